"""What sets an ability off: an event, and a filter on whose it is, where and of what sort."""

from enum import StrEnum, auto
from typing import NamedTuple

from .selectors import YOURS, Owner
from .terms import Sort


class When(StrEnum):
    """How an ability comes into use. All but the first four are events."""

    CAST = auto()
    ACTIVATED = auto()
    ALWAYS = auto()
    THEN = auto()
    """As a step of another ability."""
    LEVEL_UP = auto()
    TURN_STARTS = auto()
    TURN_ENDS = auto()
    BUILT = auto()
    UNCOVERED = auto()
    DESTROYED = auto()
    DISCARDED = auto()
    TAKEN = auto()
    """From the discards."""
    SPELL_RESOLVING = auto()
    SPELL_RESOLVED = auto()
    LURED = auto()
    WAITS = auto()
    """A hero is at an entrance in its owner's Adventure step. It is noticed once a turn."""
    ENTERS_DUNGEON = auto()
    ENTERS_ROOM = auto()
    SURVIVES_ROOM = auto()
    DIES = auto()
    WOUNDS = auto()
    SCORED = auto()
    """A hero becomes souls, by dying or in any other way, or a soul token is gained."""


class Scope(StrEnum):
    """What the event must be about. "That" is a target of the ability that set this one up."""

    THIS = auto()
    OTHER = auto()
    HERE = auto()
    THAT_ROOM = auto()
    THAT_PLAYER = auto()
    THAT_HERO = auto()
    YOUR_DOING = auto()


class Trigger(NamedTuple):
    when: When
    owner: Owner = YOURS
    scope: Scope | None = None
    sort: Sort | None = None
    referent: int | None = None
    """The place in `Use.targets` of the room, player or hero that `scope` refers to."""
    last_room: bool = False
    """It must happen in the rightmost active room."""


LEVEL_UP = Trigger(When.LEVEL_UP, scope=Scope.THIS)
BUILT = Trigger(When.BUILT, scope=Scope.THIS)
UNCOVERED = Trigger(When.UNCOVERED, scope=Scope.THIS)
ENTERS_HERE = Trigger(When.ENTERS_ROOM, scope=Scope.HERE)
DIES_HERE = Trigger(When.DIES, scope=Scope.HERE)
ALWAYS = Trigger(When.ALWAYS)
