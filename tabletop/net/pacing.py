"""Holds back what a seat is told, so that the time a window takes shows nothing of any hand."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

T = TypeVar("T")
SLOT_SECONDS = 0.15
"""What each seat of a window is given, whether or not it is asked."""


class Pacer(Generic[T]):
    def __init__(self, slot: float, clock: Callable[[], float]) -> None:
        self._slot, self._clock, self._ready_at = slot, clock, 0.0
        self._queue: deque[T | None] = deque()
        """`None` is one slot's pause."""
        self._unasked: list[int] = []
        """The seats of the open window whose slots are still to come."""

    def __bool__(self) -> bool:
        return bool(self._queue)

    @property
    def wait(self) -> float:
        return max(0, self._ready_at - self._clock())

    def add(self, item: T, window: tuple[int, ...] = ()) -> None:
        """Queue something that follows the open window, and may open another for these seats."""
        self._queue += [*[None] * len(self._unasked), item]
        self._unasked = list(window)

    def add_in_slot(self, seat: int, item: T | None) -> None:
        """The open window has reached `seat`. Its slot begins with `item`, if there is one."""
        if seat in self._unasked:
            earlier = self._unasked.index(seat)
            self._unasked = self._unasked[earlier + 1 :]
            self._queue += [*[None] * earlier, *filter(None, [item]), None]
        elif item:
            self.add_now(item)

    def add_now(self, item: T) -> None:
        """Queue something that leaves the window open."""
        self._queue.append(item)

    def end_window(self) -> None:
        """A seat has acted, which everyone sees, so the rest are not asked."""
        self._unasked = []
        if not self._queue:
            self._ready_at = 0

    def due(self) -> Iterator[T]:
        while self._queue and not self.wait:
            if (item := self._queue.popleft()) is not None:
                yield item
            elif self._slot:
                self._ready_at = self._clock() + self._slot
