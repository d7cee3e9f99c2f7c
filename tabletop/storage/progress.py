"""What the player has earned in solo play."""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Any, TypeVar

from tabletop.core import paths
from tabletop.core.disk import locked
from tabletop.core.errors import BadInput
from tabletop.storage import files

T = TypeVar("T")
VERSION = 1


class Outcome(StrEnum):
    """Of a puzzle, worst first."""

    FAILED = "failed"
    HELPED = "helped"
    SOLVED = "solved"


@dataclass
class Progress:
    stars: dict[str, list[int]] = field(default_factory=dict)
    """By "CAMPAIGN/STAGE": the goals met, from 0."""
    puzzles: dict[str, str] = field(default_factory=dict)
    """By "GAME/name": the best `Outcome`."""
    dailies: dict[str, dict[str, Any]] = field(default_factory=dict)
    """By "GAME/YYYY-MM-DD": the first try."""
    achievements: dict[str, int] = field(default_factory=dict)
    """When each was earned, in nanoseconds since 1970."""
    collected: dict[str, list[str]] = field(default_factory=dict)
    """For an achievement that asks for different things, such as bosses: those found so far."""
    ratings: dict[str, list[int]] = field(default_factory=dict)
    """By game: the rating before the latest rated matches, and after each."""
    counted: list[str] = field(default_factory=list)
    """The names of the results that have gone into the ratings and the achievements."""

    def puzzle_done(self, key: str) -> bool:
        return self.puzzles.get(key) in (Outcome.HELPED, Outcome.SOLVED)


def path() -> Path:
    return paths.user_folder() / "progress.json"


def load(report: Callable[[str], object]) -> Progress:
    """A faulty file gives no progress, and `report` is given a message."""
    try:
        return _read()
    except BadInput as error:
        report(files.recover(path(), error))
        return Progress()


def update(change: Callable[[Progress], object], report: Callable[[str], object]) -> Progress:
    """Read the file, change it and write it, while any other running copy waits its turn.

    If it cannot be written, `report` is told, and the change is only in what is returned.
    """
    faults: list[str] = []
    with ExitStack() as held:
        # Where the lock cannot be made, nor can the file, and that is what is reported.
        with suppress(OSError):
            path().parent.mkdir(parents=True, exist_ok=True)
            held.enter_context(locked(path().with_name(".progress.lock")))
        progress = load(faults.append)
        before, left_in_place = asdict(progress), faults and path().exists()
        change(progress)
        try:
            if (after := asdict(progress)) != before and not left_in_place:
                files.write(path(), "progress", VERSION, after)
        except OSError as error:
            faults.append(f"Your progress cannot be saved: {error.strerror}.")
    for fault in faults:
        report(fault)
    return progress


def _read() -> Progress:
    if not path().exists():
        return Progress()
    data = files.read(path(), "progress", VERSION)
    files.check_limits(data)
    return Progress(
        _lists(data, "stars", int),
        _values(data, "puzzles", str),
        _values(data, "dailies", dict),
        _values(data, "achievements", int),
        _lists(data, "collected", str),
        _lists(data, "ratings", int),
        files.list_field(data, "counted", str) if "counted" in data else [],
    )


def _values(data: object, key: str, kind: type[T]) -> dict[str, T]:
    table = files.optional(data, key, dict) or {}
    return {name: files.field(table, name, kind) for name in table}


def _lists(data: object, key: str, kind: type[T]) -> dict[str, list[T]]:
    table = files.optional(data, key, dict) or {}
    return {name: files.list_field(table, name, kind) for name in table}
