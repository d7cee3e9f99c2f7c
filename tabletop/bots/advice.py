"""What a searching bot thinks of each move: the source of hints and of the review."""

from dataclasses import dataclass
from typing import Any, Protocol

from tabletop.core.game import Move


@dataclass(frozen=True)
class Advice:
    move: Move
    chance: float
    """To win the match, from 0 to 1."""
    points: float | None
    """The points expected from this game, or `None` if a match is not scored in points."""
    reason: str
    """One plain sentence of at most 90 characters."""


class Adviser(Protocol):
    """Every game's `hard` bot is one."""

    def advise(self, view: Any) -> list[Advice]:
        """All of `view.moves`, best first."""
