"""Writes a Slime table as a position, which is plain data, and reads it back."""

from collections.abc import Callable, Sequence
from itertools import chain, count
from typing import Annotated, Any, TypeVar

from pydantic import Field

from tabletop.cardfiles.schema import Model, whole
from tabletop.core.errors import BadInput, quoted, suggestion
from tabletop.core.rng import Rng

from .cards import Card, Cards, Suits
from .engine import GameState, PublicState
from .events import Round
from .rules import Rules, count_of, strongest

S = TypeVar("S", bound=GameState)
Pile = Sequence[Card | None]
"""With `None` for each card that the viewer may not know."""
Names = Annotated[tuple[str, ...], Field(max_length=5000)]
Seat = Annotated[int, whole(0, 4)]
Figure = Annotated[int, whole(-9_999_999, 9_999_999)]


class Position(Model):
    game: Annotated[int, whole(1, 99)] = 1
    dealer: Seat = 0
    points: tuple[Figure, ...] = ()
    hands: tuple[Names, ...] = ()
    won: tuple[tuple[str, ...], ...] = ()
    trick: Names = ()
    aside: Names = ()
    last_round: Names = ()
    handwritten: frozenset[int] = frozenset()
    first_dealer: Seat | None = None
    sizes: tuple[tuple[Figure, ...], ...] = ()
    over: bool = False
    random: Annotated[str, Field(pattern="^[0-9a-f]{1,16}$")] | None = None

    @property
    def players(self) -> int:
        return max(len(self.hands), len(self.won), len(self.points))


def position_of(
    state: PublicState, hands: Sequence[Pile], won: Sequence[Pile], aside: Pile, rng: Rng | None
) -> dict[str, Any]:
    last = state.last_round.cards if state.last_round else ()
    cards = chain(*hands, *won, state.trick, aside, last)
    return {
        "game": state.game,
        "dealer": state.dealer,
        "points": list(state.points),
        "hands": [_names(hand) for hand in hands],
        "won": [_names(pile) for pile in won],
        "trick": _names(state.trick),
        "aside": _names(aside),
        "last_round": _names(last),
        "handwritten": [place for place, card in enumerate(cards) if card and card.written],
        "first_dealer": state.first_dealer,
        "sizes": [list(count.sizes) for count in state.counts],
        "over": state.over,
        "random": rng and f"{rng.state:x}",
    }


def state_from(
    state_class: type[S], position: Position, rng: Rng, rules: Rules, suits: Suits, deck: Cards
) -> S:
    """Raises `BadInput` if the position names an unknown card, or play cannot go on from it."""
    players, pile = position.players, _pile_reader(suits, position.handwritten)
    state = state_class(
        rules=rules,
        deck=deck,
        rng=Rng(int(position.random, 16)) if position.random else rng,
        hands=[[*pile(hand)] for hand in position.hands]
        + [[] for _ in range(len(position.hands), players)],
        won=[pile(won) for won in position.won] + [()] * (players - len(position.won)),
        trick=pile(position.trick),
        aside=pile(position.aside),
        points=position.points + (0,) * (players - len(position.points)),
        game=position.game,
        dealer=position.dealer,
        first_dealer=position.dealer if position.first_dealer is None else position.first_dealer,
        counts=tuple(count_of(sizes, rules) for sizes in position.sizes),
        over=position.over,
    )
    if last := pile(position.last_round):
        state.last_round = Round((state.dealer - strongest(last)) % players, last, state.dealer)
    _check_playable(state)
    if not (state.over or any(state.hands)):
        state.end_game(lambda event: None)
    return state


def _names(cards: Pile) -> list[str | None]:
    return [str(card) if card else None for card in cards]


def _pile_reader(suits: Suits, handwritten: frozenset[int]) -> Callable[[Names], Cards]:
    """A function from card names to cards, to be given the piles in the order of `position_of`.

    A blank may have a printed card's name, so `handwritten` lists the places of the blanks.
    """
    named: dict[str, list[Card]] = {}
    for suit in suits.values():
        for card in suit:
            named.setdefault(str(card), []).append(card)
    places = count()

    def read(name: str) -> Card:
        if name not in named:
            raise BadInput(f"There is no card {quoted(name)}. {suggestion(name, named)}")
        return named[name][-1 if next(places) in handwritten else 0]

    return lambda names: tuple(map(read, names))


def _check_playable(state: GameState) -> None:
    players = state.players
    if max(state.dealer, state.first_dealer) >= players:
        raise BadInput(f"The dealer must be a seat from 0 to {players - 1}.")
    if len(state.trick) >= players:
        raise BadInput(f"The trick must hold fewer than {players} cards.")
    if any(len(counted.sizes) != players for counted in state.counts):
        raise BadInput(f"Each game's sizes must be {players} figures.")
    for seat in state.play_order[len(state.trick) :]:
        if not state.hands[seat] and (state.trick or any(state.hands)):
            raise BadInput(f"Seat {seat} has no card to play in this round.")
