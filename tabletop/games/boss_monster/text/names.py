"""What players, targets and places are called."""

from dataclasses import dataclass

from tabletop.core.errors import listed, possessive
from tabletop.core.match import Seat

from ..model.cards import Card, Family
from ..model.events import Target
from ..model.places import TOWN, Place
from ..model.state import GameState
from .grammar import bare, the_hero

ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th")


@dataclass(frozen=True)
class Names:
    """Players go by their bosses, as in the prompts, and a lone person is "you"."""

    bosses: tuple[str, ...]
    you: int | None

    def of(self, seat: int) -> str:
        return "you" if seat == self.you else self.bosses[seat]

    def whose(self, seat: int) -> str:
        return "your" if seat == self.you else possessive(self.bosses[seat])

    def owned(self, seat: int, *cards: Card) -> str:
        """As in "Seducia's Crushinator"."""
        return f"{self.whose(seat)} {listed(map(bare, cards), 'and')}"

    def target(self, target: Target) -> str:
        if isinstance(target, int):
            return self.of(target)
        return the_hero(target) if target.kind.family is Family.HERO else str(target)

    def place(self, place: Place) -> str:
        if place.seat is not None:
            return f"{self.whose(place.seat)} {place.zone}"
        return "town" if place == TOWN else f"the {place.zone}"


def names_for(table: GameState, seat: int) -> Names:
    """As they are said to this seat."""
    return Names(tuple(str(player.boss) for player in table.players), seat)


def seat_name(seat: Seat) -> str:
    return f"{seat.name} ({seat.bot})" if seat.bot else seat.name
