"""Short-lived pictures laid over a table: flying cards, rising words, sparks."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tabletop.core.rng import Rng
from tabletop.ui import theme
from tabletop.ui.canvas import Canvas
from tabletop.ui.layout import CENTRE, Point, around
from tabletop.ui.sprites import Side, draw_card
from tabletop.ui.tween import Pose, clamp, ease_in_out, ease_out

Painter = Callable[[Canvas, float], object]
"""Draws an effect as it is at a time from 0 to 1."""


@dataclass(slots=True)
class _Effect:
    paint: Painter
    seconds: float
    elapsed: float


class Effects:
    def __init__(self) -> None:
        self._running: list[_Effect] = []
        self._rng = Rng(0)
        self.still = False
        """Motion is reduced: words appear, but nothing flies."""

    @property
    def busy(self) -> bool:
        return bool(self._running)

    def add(self, paint: Painter, seconds: float, delay: float = 0) -> None:
        self._running.append(_Effect(paint, seconds, -delay))

    def add_moving(self, paint: Painter, seconds: float, delay: float = 0) -> None:
        """As `add`, for an effect that is left out when motion is reduced."""
        if not self.still:
            self.add(paint, seconds, delay)

    def advance(self, seconds: float) -> None:
        for effect in self._running:
            effect.elapsed += seconds
        self._running = [effect for effect in self._running if effect.elapsed < effect.seconds]

    def finish(self) -> None:
        self._running.clear()

    def draw(self, canvas: Canvas) -> None:
        for effect in self._running:
            if effect.elapsed >= 0:
                effect.paint(canvas, effect.elapsed / effect.seconds)

    def fly(
        self,
        front: Side,
        start: Pose,
        end: Pose,
        seconds: float,
        *,
        back: Side | None = None,
        delay: float = 0,
        arc: float = 30,
    ) -> None:
        def paint(canvas: Canvas, t: float) -> None:
            pose = start.toward(end, ease_in_out(t))
            draw_card(canvas, pose._replace(y=pose.y - arc * math.sin(math.pi * t)), front, back)

        self.add_moving(paint, seconds, delay)

    def say(self, words: str, at: Point, colour: str = theme.WHITE, size: int = 24) -> None:
        style = theme.Style(size, colour, "bold", outlined=True)

        def paint(canvas: Canvas, t: float) -> None:
            width, height = canvas.measure(words, style)
            box = around((at[0], at[1] - (0 if self.still else 34 * ease_out(t))), width, height)
            canvas.text(words, box.clamp(canvas.box), style, CENTRE, alpha=clamp(4 - 4 * t))

        self.add(paint, 1.0)

    def burst(self, at: Point, colours: Sequence[str], count: int = 16, reach: float = 90) -> None:
        inks, throws = [], []
        for _ in range(count):
            inks.append(self._rng.choice(colours))
            angle, speed = self._rng.random() * math.tau, reach * (0.3 + self._rng.random())
            throws.append((math.cos(angle) * speed, math.sin(angle) * speed))

        def paint(canvas: Canvas, t: float) -> None:
            side, flown, fallen = 2 * math.ceil(4 * (1 - t)), ease_out(t), reach * (t * t - t / 2)
            sparks = ((at[0] + x * flown, at[1] + y * flown + fallen) for x, y in throws)
            canvas.squares(sparks, side, inks)

        self.add_moving(paint, 0.5 + reach / 300)
