"""Easing, and things that glide to wherever the layout puts them."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    return t * t * (3 - 2 * t)


def clamp(value: float, low: float = 0, high: float = 1) -> float:
    return max(low, min(value, high))


def mix(start: float, end: float, t: float) -> float:
    return start + (end - start) * t


class Pose(NamedTuple):
    x: float
    y: float
    size: float = 1
    angle: float = 0
    face: float = 1
    """1 is face up and -1 face down; between them a card is turning over."""

    @property
    def at(self) -> tuple[float, float]:
        return self.x, self.y

    def toward(self, other: "Pose", t: float) -> "Pose":
        return Pose(*(mix(start, end, t) for start, end in zip(self, other, strict=True)))


@lru_cache(maxsize=256)
def _on_a_line(x: float) -> Pose:
    return Pose(x, 0)


@dataclass(slots=True)
class _Tween:
    start: Pose
    end: Pose
    seconds: float
    elapsed: float = 0
    steady: bool = False

    @property
    def now(self) -> Pose:
        if self.elapsed >= self.seconds:
            return self.end
        t = clamp(self.elapsed / self.seconds)
        return self.start.toward(self.end, t if self.steady else ease_out(t))


class Motion:
    """Each frame, `pose` takes where a thing belongs and returns where to draw it on its way."""

    def __init__(self) -> None:
        self._tweens: dict[Hashable, _Tween] = {}
        self._drawn: set[Hashable] = set()
        self.still = False
        """Motion is reduced: everything jumps to where it belongs."""

    @property
    def busy(self) -> bool:
        return any(tween.elapsed < tween.seconds for tween in self._tweens.values())

    def pose(self, key: Hashable, end: Pose, seconds: float = 0.3, *, steady: bool = False) -> Pose:
        self._drawn.add(key)
        tween = self._tweens.get(key)
        if tween is None or self.still:
            tween = self._tweens[key] = _Tween(end, end, 0)
        elif tween.end != end:
            delay = min(tween.elapsed, 0)
            tween = self._tweens[key] = _Tween(tween.now, end, seconds, delay, steady)
        return end if tween.elapsed >= tween.seconds else tween.now

    def number(self, key: Hashable, end: float, seconds: float = 0.4) -> float:
        return self.pose(key, _on_a_line(end), seconds).x

    def launch(self, key: Hashable, start: Pose, delay: float = 0) -> None:
        """Make `key` glide from `start` when it is next drawn."""
        self._drawn.add(key)
        self._tweens[key] = _Tween(start, start, 1e-9, -delay)

    def where(self, key: Hashable) -> Pose | None:
        return self._tweens[key].now if key in self._tweens else None

    def advance(self, seconds: float) -> None:
        """Also forgets whatever has not been drawn since the last call."""
        self._tweens = {key: self._tweens[key] for key in self._drawn}
        self._drawn = set()
        for tween in self._tweens.values():
            tween.elapsed += seconds

    def finish(self) -> None:
        self._tweens, self._drawn = {}, set()
