"""The messages of docs/protocol.md, and the reader that both sides use."""

import json
import logging
from collections.abc import Mapping
from functools import partial
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from tabletop.core.errors import BadInput
from tabletop.net import limits
from tabletop.storage.files import LONGEST_NAME, MOST_SEATS

PROTOCOL = 1
FINAL, GOING_AWAY, OVER_A_LIMIT = 1000, 1001, 1008
"""WebSocket close codes. After `FINAL` a guest does not try again."""
QUIET = logging.Logger("tabletop.net", logging.CRITICAL + 1)
"""For the library, which would print a traceback for each broken link."""
Reason = Literal["stale", "illegal", "malformed", "full", "protocol"]


class Refusal(BadInput):
    def __init__(self, reason: Reason, message: str) -> None:
        super().__init__(message)
        self.reason = reason


def plain(text: str, longest: int) -> str:
    """One short line, with no control or invisible characters."""
    return "".join(filter(str.isprintable, " ".join(text[: 8 * longest].split())))[:longest].strip()


Name = Annotated[str, AfterValidator(partial(plain, longest=LONGEST_NAME))]
Words = Annotated[str, AfterValidator(partial(plain, longest=limits.LONGEST_CHAT))]
SeatNumber = Annotated[int, Field(ge=0, lt=MOST_SEATS)]
Token = Annotated[str, Field(min_length=16, max_length=64)]


class Message(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True, defer_build=True)

    def text(self, **more: object) -> str:
        given = self.model_fields_set
        keys = {name: value for name, value in vars(self).items() if name in given}
        whole = {"type": type(self).__name__.lower(), **keys, **more}
        return json.dumps(whole, separators=(",", ":"), default=vars)


class Hello(Message):
    protocol: int
    name: Name = ""
    token: str | None = None
    table: bool = False
    """Send all that a window needs."""
    offer: Token | None = None
    """The token that the guest would like, so that a lost `welcome` does not lose the seat."""
    earlier: list[str] = Field(default_factory=list)
    """The tokens of earlier runs. One takes its seat back only if nobody is connected to it."""


class Move(Message):
    id: int
    move: str
    parts: list[str] = Field(default_factory=list)
    """The steps of the same choice that come before `move`."""


class Rename(Message):
    name: Name


class Undo(Message):
    always_stop: bool = False


class Consent(Message):
    agree: bool


class Concede(Message):
    pass


class Hint(Message):
    pass


class Rematch(Message):
    pass


class Chat(Message):
    words: Words
    name: Name = ""
    """The host fills it in. It is empty for the table's own announcements."""


class Welcome(Message):
    protocol: int
    game: Name
    seat: SeatNumber
    token: Annotated[str, Field(max_length=200)]


class Ask(Message):
    id: int
    prompt: str = ""
    moves: Annotated[list[str], Field(min_length=1)]
    view: Any = None
    table: Any = None


class Error(Message):
    reason: str
    message: Words = ""
    id: int | None = None


class Over(Message):
    winners: list[SeatNumber]
    table: Any = None
    record: dict[str, Any] | None = None


class Occupant(Message):
    name: Name
    """Empty for a seat that waits for a guest."""
    bot: Name | None = None
    away: bool = False
    stand_in: bool = False
    """A bot moves for this person."""


class Lobby(Message):
    seats: Annotated[list[Occupant], Field(max_length=MOST_SEATS)]
    summary: Annotated[list[Words], Field(max_length=40)]
    """The rules and the packs, in words."""
    started: bool
    hints: bool
    assisted: bool
    undo: SeatNumber | None
    """Who has asked to undo."""
    undecided: list[SeatNumber]
    """Who has yet to consent to that."""
    rematch: list[SeatNumber] | None
    """Who wants one; `None` if this host plays only one match."""


class Waiting(Message):
    seat: SeatNumber | None


class Start(Message):
    deal: int
    fingerprint: str
    seats: list[Occupant]
    rules: dict[str, Any]
    cards: dict[str, Any]


class Sync(Message):
    view: Any = None
    table: Any = None
    past: list[Any] = Field(default_factory=list)


class Beat(Message):
    event: Any
    table: Any


def _by_type(*classes: type[Message]) -> dict[str, type[Message]]:
    return {cls.__name__.lower(): cls for cls in classes}


FROM_GUEST = _by_type(Hello, Move, Rename, Chat, Undo, Consent, Concede, Hint, Rematch)
FROM_HOST = _by_type(Welcome, Ask, Error, Over, Lobby, Chat, Waiting, Start, Sync, Beat)


def read(text: str | bytes, known: Mapping[str, type[Message]]) -> tuple[Message | None, Any]:
    """The message, or `None` if its type is unknown, and its "n". Raises `Refusal`."""
    try:
        data = json.loads(text) if isinstance(text, str) else None
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict) or not isinstance(data.get("type"), str):
        raise Refusal("malformed", 'Send one JSON object with a "type", in a text frame.')
    if data["type"] in ("hello", "welcome") and data.get("protocol", PROTOCOL) != PROTOCOL:
        words = f"This side speaks protocol {PROTOCOL}, and the other does not."
        raise Refusal("protocol", f"{words} Use the same release of Tabletop on both.")
    try:
        cls = known.get(data["type"])
        return cls.model_validate(data) if cls else None, data.get("n")
    except ValidationError as error:
        key = next(iter(error.errors()[0]["loc"]), "A key")
        raise Refusal("malformed", f'"{key}" is missing or wrong in "{data["type"]}".') from None
