"""The phases of a turn, and the words by which cards are classed."""

from enum import StrEnum
from typing import NamedTuple


class Phase(StrEnum):
    SETUP = "set-up"
    BEGINNING = "beginning"
    BUILD = "build"
    BAIT = "bait"
    ADVENTURE = "adventure"
    END = "end"


Treasure = str
"""A treasure type's name. Card files may add to the four that every game has."""
BASE_TREASURES: tuple[Treasure, ...] = ("cleric", "fighter", "mage", "thief")


class Family(StrEnum):
    ROOM = "room"
    SPELL = "spell"
    BOSS = "boss"
    HERO = "hero"
    ITEM = "item"
    UNKNOWN = "card"


class Rank(StrEnum):
    ORDINARY = "ordinary"
    ADVANCED = "advanced"
    EPIC = "epic"


class RoomType(StrEnum):
    MONSTER = "monster"
    TRAP = "trap"


class Seeks(StrEnum):
    """Whom a hero goes to, if it seeks no treasure. A score is souls minus wounds."""

    FEWEST_SOULS = "the fewest souls"
    MOST_SOULS = "the most souls"
    FEWEST_WOUNDS = "the fewest wounds"
    MOST_WOUNDS = "the most wounds"
    LOWEST_SCORE = "the lowest score"
    HIGHEST_SCORE = "the highest score"
    MOST_VOTES = "the most votes"


class Sort(NamedTuple):
    """A class of cards that an effect may call for, such as advanced trap rooms."""

    family: Family
    rank: Rank | None = None
    type: RoomType | None = None
    treasure: Treasure | None = None
    """An icon that is printed on the card."""

    @property
    def families(self) -> set[Family]:
        return {Family.ROOM, Family.SPELL} if self == CARD else {self.family}


CARD, ROOM, SPELL, HERO = map(Sort, (Family.UNKNOWN, Family.ROOM, Family.SPELL, Family.HERO))
ITEM, BOSS = Sort(Family.ITEM), Sort(Family.BOSS)
