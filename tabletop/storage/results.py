"""Statistics: one small file for each finished match, so that no two writers share a file."""

import time
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path

from tabletop.core import paths
from tabletop.core.errors import BadInput
from tabletop.core.game import Facts
from tabletop.core.match import Seat, people_in
from tabletop.storage import files

VERSION = 1
_LONGEST_WORD = 60


@dataclass(frozen=True)
class Result:
    game: str
    seats: tuple[Seat, ...]
    winners: list[int]
    facts: list[Facts]
    assisted: bool
    custom: bool
    finished: int = field(default_factory=time.time_ns)
    seat: int | None = None
    """In a match over a network, the seat of this machine's player."""
    challenge: str = ""

    @property
    def player(self) -> int:
        """Whose statistics these are: `seat`, or else the first person at the table."""
        return people_in(self.seats)[0] if self.seat is None else self.seat

    @property
    def won(self) -> bool:
        return self.player in self.winners


def folder() -> Path:
    return paths.user_folder() / "statistics"


def record(name: str, result: Result) -> None:
    """Keep the result, unless one is already kept under this name. Raises `OSError`."""
    if not (path := folder() / f"{name}.json").exists():
        files.write(path, "result", VERSION, asdict(result))


def load(report: Callable[[str], object]) -> list[Result]:
    """Every result, oldest first. `report` is given a message for each faulty file."""
    return oldest_first(each(report))


def each(report: Callable[[str], object]) -> Iterator[Result]:
    """As `load`, but read one at a time and in no order."""
    return (result for _, result in named(report))


def named(
    report: Callable[[str], object], but: Container[str] = ()
) -> Iterator[tuple[str, Result]]:
    """As `each`, with the name that it is kept under. Those named in `but` are not read."""
    for path in folder().glob("[!.]*.json"):
        try:
            if path.stem not in but:
                yield path.stem, _read(path)
        except BadInput as error:
            report(files.recover(path, error))


def oldest_first(results: Iterable[Result]) -> list[Result]:
    return sorted(results, key=lambda result: result.finished)


def streaks(results: Sequence[Result]) -> tuple[int, int]:
    """The wins in a row up to now, and the most there have been."""
    current = best = 0
    for result in results:
        current = current + 1 if result.won else 0
        best = max(best, current)
    return current, best


def _read(path: Path) -> Result:
    data = files.read(path, "result", VERSION)
    files.check_limits(data)
    result = Result(
        files.field(data, "game", str),
        files.seats_field(data),
        files.list_field(data, "winners", int),
        [_facts(facts) for facts in files.list_field(data, "facts", dict)],
        files.field(data, "assisted", bool),
        files.field(data, "custom", bool),
        files.field(data, "finished", int),
        files.optional(data, "seat", int),
        files.optional(data, "challenge", str) or "",
    )
    people = people_in(result.seats)
    if len(result.facts) != len(result.seats) or not people or result.player not in people:
        raise files.Damaged("its seats are not those of a match")
    return result


def _facts(data: object) -> Facts:
    numbers, words = files.field(data, "numbers", dict), files.field(data, "words", dict)
    return Facts(
        {key: files.list_field(numbers, key, int) for key in numbers},
        {key: [w[:_LONGEST_WORD] for w in files.list_field(words, key, str)] for key in words},
    )
