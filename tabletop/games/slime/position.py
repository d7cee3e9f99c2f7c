"""Sets a Slime table from a position."""

from collections.abc import Callable, Mapping
from itertools import count
from typing import Annotated, Any

from pydantic import Field

from tabletop.cardfiles.reading import read_position
from tabletop.cardfiles.schema import Model, whole
from tabletop.core.errors import BadInput, quoted, suggestion
from tabletop.core.rng import Rng

from .cards import Card, Suits
from .events import Round
from .rules import Rules, strongest
from .state import Cards, SlimeState, count_of

Names = Annotated[tuple[str, ...], Field(max_length=5000)]
Seat = Annotated[int, whole(0, 4)]
Figure = Annotated[int, whole(-9_999_999, 9_999_999)]


class Position(Model):
    game: Annotated[int, whole(1, 99)] = 1
    dealer: Seat = 0
    points: tuple[Figure, ...] = ()
    hands: tuple[Names, ...] = ()
    won: tuple[Names, ...] = ()
    trick: Names = ()
    aside: Names = ()
    last_round: Names = ()
    handwritten: frozenset[int] = frozenset()
    first_dealer: Seat | None = None
    sizes: tuple[tuple[Figure, ...], ...] = ()
    over: bool = False
    random: Annotated[str, Field(pattern="^[0-9a-f]{1,16}$")] | None = None


def set_table(
    data: Mapping[str, Any], seed: int, rules: Rules, suits: Suits, deck_for: Callable[[int], Cards]
) -> SlimeState:
    position = read_position(data, Position)
    players = max(len(position.hands), len(position.won), len(position.points))
    deck, pile = deck_for(players), _pile_reader(suits, position.handwritten)
    state = SlimeState(
        rules=rules,
        deck=deck,
        rng=Rng(int(position.random, 16)) if position.random else Rng.of(seed),
        hands=[pile(hand) for hand in position.hands] + [()] * (players - len(position.hands)),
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


def _pile_reader(suits: Suits, handwritten: frozenset[int]) -> Callable[[Names], Cards]:
    """`handwritten` numbers the cards as they are read, to tell a blank from its printed twin."""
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


def _check_playable(state: SlimeState) -> None:
    players = len(state.hands)
    if max(state.dealer, state.first_dealer) >= players:
        raise BadInput(f"The dealer must be a seat from 0 to {players - 1}.")
    if len(state.trick) >= players:
        raise BadInput(f"The trick must hold fewer than {players} cards.")
    if any(len(counted.sizes) != players for counted in state.counts):
        raise BadInput(f"Each game's sizes must be {players} figures.")
    for turn in range(len(state.trick), players):
        seat = (state.dealer + turn) % players
        if not state.hands[seat] and (state.trick or any(state.hands)):
            raise BadInput(f"Seat {seat} has no card to play in this round.")
