"""How an effect names the rooms, heroes, players and cards that it acts on."""

from enum import StrEnum, auto
from typing import ClassVar

from tabletop.core.record import Record

from .places import Zone
from .terms import CARD, HERO, ROOM, SPELL, Sort


class Pick(StrEnum):
    CHOSEN = auto()
    """A target that the player chooses."""
    FORCED = auto()
    """A target that needs no choosing, but must be there."""
    ONE = auto()
    """At most one, found when the step is carried out."""
    EACH = auto()


class Owner(StrEnum):
    YOURS = auto()
    RIVALS = auto()
    ANYONES = auto()


YOURS, RIVALS, ANYONES = Owner


class Relation(StrEnum):
    """How it stands to the card that names it ("this"), or to an earlier target ("that")."""

    THIS = auto()
    OTHER = auto()
    LEFT = auto()
    RIGHT = auto()
    NEIGHBOUR = auto()
    IN_THIS_ROOM = auto()
    THAT = auto()
    IN_THAT_ROOM = auto()
    IN_THAT_DUNGEON = auto()
    AHEAD = auto()
    """A rival who meets the ability's condition."""


_FROM_THIS_ROOM = {Relation.THIS, Relation.LEFT, Relation.RIGHT, Relation.NEIGHBOUR}


class Selector(Record):
    widest: ClassVar[Sort] = CARD
    """The sort of what it finds, when `sort` does not narrow that."""

    pick: Pick
    owner: Owner = ANYONES
    relation: Relation | None = None
    zone: Zone | None = None
    sort: Sort | None = None
    referent: int | None = None
    """The place in `Use.targets` of the earlier target that it refers to."""
    slot: int | None = None
    """Its own place in `Use.targets`, if it is a target."""

    @property
    def needs_room(self) -> bool:
        """It means nothing unless it is written on a room."""
        return self.relation in _FROM_THIS_ROOM or self.relation is Relation.IN_THIS_ROOM

    @property
    def refers_to(self) -> "type[Selector] | None":
        """The class of the earlier target that it depends on."""
        if self.relation in (Relation.IN_THAT_ROOM, Relation.IN_THAT_DUNGEON):
            return Rooms
        return type(self) if self.relation is Relation.THAT else None


class Rooms(Selector):
    widest = ROOM


class Heroes(Selector):
    widest = HERO


class HandCards(Selector):
    """Cards in the user's hand."""


class Spells(Selector):
    """The spell that has just been declared."""

    widest = SPELL


class Players(Selector):
    """It finds seat numbers, where the others find cards."""


YOU = Players(Pick.ONE, YOURS)
THIS_ROOM = Rooms(Pick.ONE, YOURS, Relation.THIS)
ROOM_IN_THAT_DUNGEON = Rooms(Pick.CHOSEN, relation=Relation.IN_THAT_DUNGEON)
