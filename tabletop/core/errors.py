"""Errors whose messages are written for the player."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import SequenceMatcher, get_close_matches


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


def nearest(word: object, known: Iterable[str]) -> str | None:
    """The one of `known` that `word` is a slip for, or `None` if none is that close."""
    spellings, typed = {option.casefold(): option for option in known}, str(word).casefold()[:60]
    close = get_close_matches(typed, spellings, n=5)
    return next((spellings[option] for option in close if _is_slip(typed, option)), None)


def _is_slip(typed: str, meant: str) -> bool:
    """Whether they differ by a letter in four, by their ending, or by a word added or left out."""
    short, long = sorted((typed, meant), key=len)
    shared = sum(block.size for block in SequenceMatcher(None, typed, meant).get_matching_blocks())
    if len(short) < 3:
        return shared == len(short) >= len(long) - 1
    words_fit = set(re.split(r"[\W_]+", short)) <= set(re.split(r"[\W_]+", long))
    return len(long) - shared <= max(1, len(long) // 4) or long.startswith(short) or words_fit


def possessive(name: str) -> str:
    """As in "Ann's", "Cerebellus's" and "The Twins'"."""
    like_a_plural = name.lower().endswith("s") and not name.lower().endswith(("ss", "us"))
    return f"{name}'" if like_a_plural else f"{name}'s"


def suggestion(word: object, known: Iterable[str]) -> str:
    """The right spelling of `word`, if one is close, or else what may be written."""
    spellings = {option.casefold(): option for option in known}
    if meant := nearest(word, spellings.values()):
        return f'Did you mean "{meant}"?'
    if not spellings:
        return "Remove it."
    if len(spellings) > 16:
        return f"Use one such as {listed(list(spellings.values())[:5])}."
    return f"Use {listed(spellings.values())}."
