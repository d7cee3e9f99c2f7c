"""Versioned JSON files that are written whole or not at all, and never thrown away."""

import errno
import json
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from tabletop.cardfiles.syntax import MAX_DEPTH
from tabletop.cardfiles.tree import MAX_NODES
from tabletop.core import paths
from tabletop.core.disk import Stamp, rename, replacing, stamp
from tabletop.core.errors import BadInput
from tabletop.core.match import Seat

T = TypeVar("T")
MAX_BYTES = 20_000_000
"""Enough for a save whose card files are all at their own limit, with every letter escaped."""
MOST_SEATS = 8
LONGEST_NAME = 20


class Damaged(BadInput):
    """The file is empty, torn or mangled. The message completes "It is damaged: ..."."""


class Unreadable(BadInput):
    """The file cannot be read now, but may not be damaged, so it must be left as it is."""


def read(path: Path, kind: str, version: int) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            written = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Unreadable(f"{path} cannot be read: {error.strerror}.") from None
    _check_size(len(written))
    try:
        data = json.loads(written)
    except (ValueError, RecursionError):
        raise Damaged("it is cut short or is not JSON" if written else "it is empty") from None
    if not isinstance(data, dict) or data.get("format") != f"tabletop-{kind}":
        raise Damaged(f"it is not a Tabletop {kind} file")
    if field(data, "version", int) > version:
        raise Unreadable(f"{path.name} is from a newer Tabletop, and was left untouched.")
    return data


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Damaged(f"it is over the limit of {MAX_BYTES // 1_000_000} MB")


def check_limits(data: dict[str, Any]) -> None:
    """Raises `Damaged` if `data` is larger or deeper than a card file may be."""
    level, nodes = list(data.values()), 0
    for _ in range(MAX_DEPTH):
        if (nodes := nodes + len(level)) > MAX_NODES:
            raise Damaged(f"it is over the limit of {MAX_NODES:,} values")
        nested = (each for each in level if isinstance(each, dict | list | tuple))
        level = [item for n in nested for item in (n.values() if isinstance(n, dict) else n)]
    if level:
        raise Damaged(f"it is over the limit of {MAX_DEPTH} levels of nesting")
    try:
        json.dumps(data, ensure_ascii=False).encode()
    except UnicodeEncodeError:
        raise Damaged("it holds text that is not Unicode") from None


def write(path: Path, kind: str, version: int, data: dict[str, Any]) -> Stamp:
    """Returns the new file's stamp, to tell later if it has been written over.

    Raises `OSError`, also for data that is past the limits and so could not be read back.
    """
    data = {"format": f"tabletop-{kind}", "version": version} | data
    text = json.dumps(data)
    try:
        _check_size(len(text))
        check_limits(data)
    except Damaged as error:
        raise OSError(errno.EFBIG, str(error)) from None
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path, text.encode()) as draft:
        return stamp(draft)


def set_aside(path: Path) -> Path:
    """Move a file into the set-aside folder, and return its new path. Raises `OSError`."""
    folder = paths.user_folder() / "set-aside"
    folder.mkdir(exist_ok=True)
    names = (folder / f"{path.stem}.{number}{path.suffix}" for number in count(1))
    return rename(path, next(name for name in names if not name.exists()))


def recover(path: Path, error: BadInput, *, own: bool = True) -> str:
    """Set the file aside if it is damaged and is the app's own. Returns what to tell the player."""
    if not isinstance(error, Damaged):
        return str(error)
    message = f"{path.name} is damaged: {str(error).rstrip('.')}."
    if own:
        with suppress(OSError):
            return f"{message} It was set aside as {set_aside(path)}"
    return message


def field(data: object, key: str, kind: type[T]) -> T:
    value = data.get(key) if isinstance(data, dict) else None
    if type(value) is not kind:
        raise Damaged(f'"{key}" is missing or of the wrong kind')
    return value


def optional(data: object, key: str, kind: type[T]) -> T | None:
    return None if isinstance(data, dict) and data.get(key) is None else field(data, key, kind)


def list_field(data: object, key: str, kind: type[T]) -> list[T]:
    return [field({key: item}, key, kind) for item in field(data, key, list)]


def seats_field(data: object) -> tuple[Seat, ...]:
    seats = list_field(data, "seats", dict)
    if not 0 < len(seats) <= MOST_SEATS:
        raise Damaged("its seats are not those of a match")
    return tuple(map(_seat, seats))


def name_field(data: object, key: str, longest: int = LONGEST_NAME) -> str:
    """A text field, cut to the length that a screen has room for."""
    return field(data, key, str)[:longest]


def _seat(data: dict[str, Any]) -> Seat:
    bot = None if data.get("bot") is None else name_field(data, "bot")
    rival = None if data.get("rival") is None or not bot else name_field(data, "rival")
    return Seat(name_field(data, "name"), bot, rival)
