"""Errors whose messages are written for the player."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


class BadInput(ValueError):
    """Something that was asked for cannot be done. The message says why."""


class IllegalMove(BadInput):
    """The move is not one of `state.moves()`."""


@dataclass(frozen=True)
class Fault:
    file: str
    line: int | None
    message: str

    @property
    def place(self) -> str:
        return f"{self.file}, line {self.line}" if self.line else self.file

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"


class CardFileError(BadInput):
    """Every fault found in a game's card files."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = sorted(dict.fromkeys(faults), key=lambda fault: (fault.file, fault.line or 0))
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


def quoted(text: object) -> str:
    """A player's text for a message, cut short if it would swamp it."""
    shown = " ".join(str(text).split())
    return f'"{shown}"' if len(shown) <= 60 else f'"{shown[:57]}..."'


def listed(words: Iterable[object], joint: str = "or") -> str:
    *first, last = [str(word) for word in words] or [""]
    return f"{', '.join(first)} {joint} {last}" if first else last


def suggestion(word: object, known: Iterable[str]) -> str:
    """The nearest right spelling of `word`, or else what may be written."""
    spellings = {option.casefold(): option for option in known}
    if nearest := get_close_matches(str(word).casefold()[:60], spellings, n=1):
        return f'Did you mean "{spellings[nearest[0]]}"?'
    if not spellings:
        return "Remove it."
    if len(spellings) > 16:
        return f"Use one such as {listed(list(spellings.values())[:5])}."
    return f"Use {listed(spellings.values())}."
