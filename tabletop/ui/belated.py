"""Spreads the work that a new view brings over its first few frames."""

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class Belated(Generic[T]):
    """A value that may stay as it was for a few frames after its source has changed."""

    def __init__(self, frames: int) -> None:
        self._frames = frames
        self._known: tuple[object, T] | None = None
        self.late = 0
        """For how many frames it has been out of date."""

    def get(self, source: object, compute: Callable[[], T], *, may_wait: bool) -> T:
        """Call it once a frame. `source` is equal for as long as `compute` would give the same."""
        if self._known and self._known[0] == source:
            self.late = 0
        elif self._known and may_wait and self.late < self._frames:
            self.late += 1
        else:
            self._known, self.late = (source, compute()), 0
        return self._known[1]
