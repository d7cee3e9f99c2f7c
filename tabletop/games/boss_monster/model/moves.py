"""What a seat is asked, and what it may answer."""

from dataclasses import field
from enum import StrEnum
from typing import NamedTuple

from tabletop.core.game import Prompt

from .cards import Card, Cards, Family
from .places import Place


class Act(StrEnum):
    PASS = "pass"
    YES = "yes"
    BUILD = "build"
    USE = "use"
    """Start to cast a spell or to use an ability."""
    PICK = "pick"


class Move(NamedTuple):
    """What to click: a card, a card and a slot, a seat, or else a button."""

    text: str
    """The move's notation, which saves store and which never changes."""
    act: Act
    card: Card | None = None
    place: Place | None = None
    """Where the card is."""
    slot: int | None = None
    """A stack's id or `NEW_STACK`, in the mover's dungeon."""
    seat: int | None = None
    ability: int = 0
    option: Family | None = None
    """Which of a question's buttons it is."""

    def __str__(self) -> str:
        return self.text


PASS = Move("pass", Act.PASS)
YES = Move("yes", Act.YES)


class Decision(StrEnum):
    BOSS = "boss"
    DRAW = "draw"
    BUILD = "build"
    """A room outside the Build step: the first one, or one that a card allows."""
    WINDOW = "window"
    """A Build step or any other chance to cast and use abilities."""
    MAY = "may"
    TARGET = "target"
    COST = "cost"
    DISCARD = "discard"
    DESTROY = "destroy"
    SEARCH = "search"
    GIVE = "give"
    PART = "part"
    """Between the parts of an "either ... or"."""
    MULLIGAN = "mulligan"
    VOTE = "vote"
    """For the player to whom a hero goes."""
    SECOND_ITEM = "second item"
    """Which of two face-up items is to be face down."""


class Moment(StrEnum):
    """The kinds of window."""

    BUILD = "build"
    ENTRANCE = "entrance"
    ROOM = "room"
    CANCEL = "cancel"
    RESPONSE = "response"
    """The active player's chance to act before a rival's spell or ability resolves."""


class Shown(NamedTuple):
    place: Place
    cards: Cards


class BossPrompt(Prompt):
    text: str = field(default="", kw_only=True)
    """The engine leaves it empty, and a view fills it in from `text.prompts`."""
    kind: Decision
    source: Card | None = None
    """The card that asks, or the one that may be cancelled or answered."""
    shown: tuple[Shown, ...] = ()
    """Cards to lay out for this decision, those that cannot be picked included."""
    can_back_out: bool = False
    """A declaration is half made, and nobody else can tell."""
    moment: Moment | None = None
    chosen: tuple[Card | int, ...] = ()
    """The cards and seats picked so far in this declaration."""
