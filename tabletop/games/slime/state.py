"""A Slime match as programs, screens and bots get it: a state, and each seat's view of it."""

from dataclasses import dataclass, fields
from typing import Any

from tabletop.core.checks import check_seat
from tabletop.core.game import Prompt
from tabletop.core.rng import Chance, Rng

from . import text
from .cards import Card, Cards
from .engine import GameState, PublicState
from .events import Decision
from .position import position_of
from .rules import size_of

_PUBLIC = [field.name for field in fields(PublicState)]


def _public(source: PublicState) -> dict[str, Any]:
    return {name: getattr(source, name) for name in _PUBLIC}


class SlimeState(GameState):
    __slots__ = ()

    def view(self, seat: int | None, *, open_hands: bool = False) -> "SlimeView":
        check_seat(seat, len(self.hands))
        asked = seat is not None and seat == self.seat and len(self.trick) < self.players
        return SlimeView(
            **_public(self),
            seat=seat,
            moves=self.moves() if asked else (),
            hand=() if seat is None else tuple(self.hands[seat]),
            hand_sizes=tuple(map(len, self.hands)),
            open_hands=tuple(map(tuple, self.hands)) if open_hands else (),
            won=tuple(self.won),
            set_aside=len(self.aside),
        )

    def position(self) -> dict[str, Any]:
        return position_of(self, self.hands, self.won, self.aside, self.rng)


@dataclass(slots=True, unsafe_hash=True)
class SlimeView(PublicState):
    seat: int | None
    moves: Cards
    hand: Cards
    hand_sizes: tuple[int, ...]
    open_hands: tuple[Cards, ...]
    won: tuple[Cards, ...]
    """Every seat's pile: each card in them was played face up, so it may be remembered."""
    set_aside: int

    @property
    def sizes(self) -> tuple[int, ...]:
        return tuple(map(size_of, self.won))

    @property
    def sizes_in_play_order(self) -> list[int]:
        return [size_of(self.won[seat]) for seat in self.play_order]

    @property
    def rounds_left(self) -> int:
        """This round included. A game ends when any hand is empty."""
        turns = enumerate(self.play_order)
        return min(self.hand_sizes[seat] + (turn < len(self.trick)) for turn, seat in turns)

    @property
    def prompt(self) -> Prompt | None:
        decision = Decision.FOLLOW if self.trick else Decision.LEAD
        return Prompt(text.PROMPTS[decision]) if self.moves else None

    @property
    def fingerprint(self) -> str:
        return " ".join(map(str, (self.game, self.seat, *self.hand, *self.trick)))

    @property
    def in_sight(self) -> set[tuple[int, Card]]:
        return {(self.game, card) for pile in (self.hand, self.trick, *self.won) for card in pile}

    def part_way(self, move: Card) -> None:
        """Every Slime move is final."""

    def position(self) -> dict[str, Any]:
        sizes = enumerate(self.hand_sizes)
        hands = [self.hand if seat == self.seat else (None,) * size for seat, size in sizes]
        return position_of(self, hands, self.won, (None,) * self.set_aside, None)

    def unseen(self) -> list[Card]:
        """The cards that are in rivals' hands or set aside."""
        cards = list(self.deck)
        for pile in (self.hand, self.trick, *self.won):
            for card in pile:
                if card in cards:
                    cards.remove(card)
        # A position may hold more cards than the deck does.
        while len(cards) < sum(self.hand_sizes) - len(self.hand) + self.set_aside:
            cards += self.deck
        return cards

    def guess(self, rng: Chance) -> SlimeState:
        shuffler, unseen = Rng.drawn_from(rng), self.unseen()
        shuffler.shuffle(unseen)
        hands = [
            list(self.hand) if seat == self.seat else [unseen.pop() for _ in range(size)]
            for seat, size in enumerate(self.hand_sizes)
        ]
        aside = tuple(unseen[: self.set_aside])
        return SlimeState(shuffler, hands, list(self.won), aside, **_public(self))
