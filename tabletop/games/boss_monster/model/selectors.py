"""How an effect names the rooms, heroes, players and cards that it acts on."""

from enum import StrEnum, auto
from typing import ClassVar

from tabletop.core.record import Record

from .places import Zone
from .terms import BOSS, CARD, HERO, ITEM, ROOM, SPELL, Family, Sort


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
    FIRST = auto()
    LAST = auto()
    IN_THIS_ROOM = auto()
    ALIVE = auto()
    """A hero in a dungeon, at an entrance or, if it may be anyone's, in town."""
    VISITING = auto()
    """A hero in a dungeon or at an entrance."""
    THIS_TURN = auto()
    """A hero that wounded its boss this turn."""
    OCCUPIED = auto()
    """The room that a hero is in."""
    COVERED = auto()
    UNDER_THAT_PLAYERS_ROOM = auto()
    ON_THAT_HERO = auto()
    DECLARED = auto()
    """The spell, or the room with an ability, that has just been declared."""
    AIMED_AT_YOUR_ROOM = auto()
    """The same, if one of its targets is a room of yours."""
    THAT = auto()
    IN_THAT_ROOM = auto()
    IN_THAT_DUNGEON = auto()
    UNDER_THAT_HERO = auto()
    OF_THAT_PLAYER = auto()
    OWNER_OF_THAT = auto()
    AHEAD = auto()
    """A rival who meets the ability's condition."""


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
    def is_own(self) -> bool:
        """Whatever has been chosen, it finds only what belongs to the player who uses it."""
        unchosen = self.referent is None and self.slot is None
        return self.owner is YOURS and unchosen and self.relation not in DECLARING

    @property
    def written_on(self) -> set[Family]:
        """The families of card on which it means something."""
        beside = (Relation.LEFT, Relation.RIGHT, Relation.NEIGHBOUR, Relation.IN_THIS_ROOM)
        if self.relation is Relation.THIS and self.widest != CARD:
            return {self.widest.family}
        return {Family.ROOM} if self.relation in beside else set(Family)

    @property
    def refers_to(self) -> "tuple[type[Selector], ...]":
        """The classes of the earlier target that it depends on, if it does."""
        match self.relation:
            case Relation.IN_THAT_ROOM | Relation.IN_THAT_DUNGEON:
                return (Rooms,)
            case Relation.UNDER_THAT_HERO | Relation.ON_THAT_HERO:
                return (Heroes,)
            case Relation.OF_THAT_PLAYER | Relation.UNDER_THAT_PLAYERS_ROOM:
                return (Players,)
            case Relation.OWNER_OF_THAT:
                return Rooms, Heroes, Spells
            case Relation.THAT:
                return (Cards, Rooms, Spells) if isinstance(self, Cards) else (type(self),)
        return ()


class Rooms(Selector):
    widest = ROOM


class Heroes(Selector):
    widest = HERO


class Cards(Selector):
    """Cards in the user's hand, the card with the ability, or one that was discarded or cast."""


class Spells(Selector):
    widest = SPELL


class Items(Selector):
    widest = ITEM


class Bosses(Selector):
    widest = BOSS


class Players(Selector):
    """It finds seat numbers, where the others find cards."""


YOU = Players(Pick.ONE, YOURS)
A_RIVAL = Players(Pick.CHOSEN, RIVALS)
THIS_ROOM = Rooms(Pick.ONE, YOURS, Relation.THIS)
THIS_CARD = Cards(Pick.ONE, YOURS, Relation.THIS)
ROOM_IN_THAT_DUNGEON = Rooms(Pick.CHOSEN, relation=Relation.IN_THAT_DUNGEON)
COVERED = (Relation.COVERED, Relation.UNDER_THAT_PLAYERS_ROOM)
DECLARING = (Relation.DECLARED, Relation.AIMED_AT_YOUR_ROOM)
