"""The queue that plays a match's events one after another."""

import math
from collections import deque
from collections.abc import Iterator

Script = Iterator[float]
"""An animation: a generator that changes the picture, and yields the seconds to wait."""

HOLD = math.inf
"""Yield this to wait for `release`."""


class AnimationQueue:
    def __init__(self) -> None:
        self._scripts: deque[Script] = deque()
        self._wait = 0.0
        self.longest_hold = HOLD

    def __len__(self) -> int:
        return len(self._scripts)

    @property
    def held(self) -> bool:
        return self._wait == HOLD

    def add(self, script: Script) -> None:
        self._scripts.append(script)

    def advance(self, seconds: float) -> None:
        """Run the scripts for that long. `math.inf` runs to the end, or to the next hold."""
        while self._scripts and not self.held:
            if seconds < self._wait:
                self._wait -= seconds
                return
            seconds -= self._wait
            if (wait := next(self._scripts[0], None)) is None:
                self._scripts.popleft()
            self._wait = min(wait or 0, self.longest_hold)

    def release(self) -> None:
        self._wait = 0

    def clear(self) -> None:
        self._scripts.clear()
        self._wait = 0
