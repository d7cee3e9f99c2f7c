"""What a master and its clients say to each other.

A message with a `seat` holds only what that seat may know. The seat `None` is an onlooker.
"""

from dataclasses import dataclass
from typing import Literal

from tabletop.core.game import Event, View


@dataclass(frozen=True)
class Sync:
    """The match as it stands, in place of all that was sent before."""

    seat: int | None
    view: View
    past: tuple[Event, ...]


@dataclass(frozen=True)
class Beat:
    """An event, and the view just after it."""

    seat: int | None
    event: Event
    view: View


@dataclass(frozen=True)
class Ask:
    """The seat must make one of the view's moves."""

    seat: int
    id: int
    view: View
    begun: tuple[str, ...] = ()
    """The half-made choice in which a resumed save ended, for the client to take up again."""


@dataclass(frozen=True)
class Refused:
    """A request changed nothing. The open ask stays open."""

    reason: Literal["stale", "illegal", "assisted"]
    message: str


@dataclass(frozen=True)
class Over:
    seat: int | None
    view: View
    winners: tuple[int, ...]
    conceded: tuple[int, ...]


@dataclass(frozen=True)
class Status:
    can_undo: frozenset[int] = frozenset()
    """Those of the client's seats that have made a move."""
    can_concede: frozenset[int] = frozenset()
    can_redo: bool = False
    assisted: bool = False


@dataclass(frozen=True)
class Submit:
    """The answer to an ask: one move, or all the parts of one, such as a spell and its target."""

    ask_id: int
    moves: tuple[str, ...]


@dataclass(frozen=True)
class Undo:
    """Go back to the seat's last decision that `Game.is_real_choice` accepts."""

    seat: int
    always_stop: bool = False
    may_assist: bool = True
    """If false, an undo that would make the match count as assisted is refused."""


@dataclass(frozen=True)
class Redo:
    """Take back the last undo."""


@dataclass(frozen=True)
class Assist:
    """Count the match as assisted, because a hint was asked for."""


@dataclass(frozen=True)
class Concede:
    """Give up for good. A bot plays on in the seat while another person can still win."""

    seat: int


Message = Sync | Beat | Ask | Refused | Over | Status
Request = Submit | Undo | Redo | Assist | Concede
