"""Numbers that are read from the table, and the conditions that test them."""

from enum import StrEnum, auto
from typing import NamedTuple

from .selectors import YOU, Selector
from .terms import Sort


class Measure(StrEnum):
    """What can be read from a player or a card. Each is also its key in a card file."""

    SOULS = auto()
    WOUNDS = auto()
    ROOMS = auto()
    CARDS_IN_HAND = auto()
    ROOMS_IN_HAND = auto()
    SPELLS_IN_HAND = auto()
    SOULS_GAINED = auto()
    HEROES_LURED = auto()
    HEROES_ENTERED = auto()
    ROOMS_DESTROYED = auto()
    SPELLS_CAST = auto()
    COUNT = auto()
    COUNTERS = auto()
    TREASURE = auto()
    DAMAGE = auto()
    PRINTED_DAMAGE = auto()
    HEALTH = auto()
    PRINTED_HEALTH = auto()
    HEALTH_LEFT = auto()
    DAMAGE_TAKEN = auto()
    PERCENT_HURT = auto()
    DAMAGE_FROM_ROOM = auto()


class Reading(NamedTuple):
    """A measure, added up over all that a selector finds."""

    measure: Measure
    of: Selector = YOU
    sort: Sort | None = None
    """Narrows `Measure.ROOMS` or, by its treasure, `Measure.TREASURE`."""


class Amount(NamedTuple):
    fixed: int = 1
    per: Reading | None = None
    """Multiplies `fixed`."""
    live: bool = False
    """A change that lasts the turn goes on following `per`, and is not fixed when it is made."""
    most: int = 0
    """A limit on its size, whatever its sign."""

    def capped(self, size: int) -> int:
        return max(-self.most, min(size, self.most)) if self.most else size


class Bounds(NamedTuple):
    reading: Reading
    least: int | None = None
    most: int | None = None
    negated: bool = False


class RivalAhead(NamedTuple):
    """Some rival has more of something than you."""

    reading: Reading
    by: int
    negated: bool = False


Condition = Bounds | RivalAhead
