"""The slime that sits at each player's seat, and grows with the cards that they win."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import median

import pygame

from tabletop.bots.rivals import Mood, rival_named
from tabletop.core.match import Seat, people_in
from tabletop.ui import art
from tabletop.ui.canvas import Canvas
from tabletop.ui.layout import BOTTOM, Point
from tabletop.ui.tween import clamp

from ..rules import Rules, Title

INKS = {
    "pink": "#ff8ac2",
    "teal": "#6fe5cb",
    "orange": "#ffae4d",
    "white": "#e4eaf0",
    "brown": "#dba362",
    "green": "#62c64f",
    "blue": "#b0e4ff",
    "red": "#f76558",
    "purple": "#a974ff",
}
"""By the colour of a slime: that of its name, its gauge and its line on a chart."""
_BODIES = [(width, round(width * 0.8)) for width in range(38, 80, 2)]
_FACES: dict[Mood | None, str] = {Mood.PLEASED: "proud", Mood.HURT: "sulk"}


def mood_of(title: Title, rules: Rules) -> Mood | None:
    """By whether the title scores more or less than the middle one."""
    points = rules.points.by_title()
    above = points[title] - median(points.values())
    return Mood.PLEASED if above > 0 else Mood.HURT if above < 0 else None


def colours_of(seats: Sequence[Seat]) -> list[str]:
    """A rival has the colour of its portrait, and the first person is pink."""
    own = [rival.colour if (rival := rival_named(seat.rival)) else None for seat in seats]
    left = (colour for colour in INKS if colour not in own)
    colours = [colour or next(left) for colour in own]
    for person in people_in(seats)[:1]:
        colours[colours.index("pink")], colours[person] = colours[person], "pink"
    return colours


def preparing(colours: Sequence[str]) -> Iterator[pygame.Surface]:
    """Draws the slimes at each size, one a step, before they grow to it."""
    return (_body(colour, size) for size in _BODIES for colour in colours)


def _body(colour: str, size: tuple[int, int]) -> pygame.Surface:
    return art.pixels(f"slime/pets/{colour}", size=size)


@dataclass(frozen=True)
class Avatar:
    seat: int
    colour: str
    growth: float
    """1 at the perfect size."""
    face: str = "idle"
    wobble: float = 0
    title: Title | None = None
    mood: Mood | None = None

    @property
    def body(self) -> tuple[int, int]:
        """Width and height in art pixels. It grows in steps, as each size must be drawn anew."""
        return _BODIES[round(17 * clamp(self.growth, 0, 1.2))]

    def mouth(self, feet: Point) -> Point:
        return feet[0], feet[1] - self.body[1] * 0.8

    def draw(self, canvas: Canvas, feet: Point, time: float) -> None:
        x, y = feet
        canvas.sprite("slime/props/stump", (x, y + 2))
        if self.title is Title.BURST:
            canvas.sprite(f"slime/props/puddle-{self.colour}", (x, y + 14), anchor=BOTTOM)
            return
        face = _FACES.get(self.mood, self.face)
        if face == "idle" and (time + self.seat * 1.7) % 4 < 0.15 < time:
            face = "blink"
        squash = round(1.2 * math.sin(time * 2.4 + self.seat * 2) + 7 * self.wobble)
        size = self.body[0] + squash, self.body[1] - squash

        def paint() -> pygame.Surface:
            picture = pygame.transform.scale(_body(self.colour, self.body), size)
            features = art.pixels(f"slime/faces/{face}")
            picture.blit(features, features.get_rect(center=(size[0] // 2, size[1] * 0.6)))
            return art.enlarged(picture, canvas.zoom(2))

        picture = canvas.viewport.cache.get(("avatar", self.colour, self.body, squash, face), paint)
        canvas.place(picture, (x, y + 2), BOTTOM)
        self._draw_accessories(canvas, (x, y + 2 - picture.height / canvas.scale), face, time)

    def _draw_accessories(self, canvas: Canvas, top: Point, face: str, time: float) -> None:
        x, y = top
        if self.title in (Title.BIG_BOSS, Title.BOSS):
            crown = "big-crown" if self.title is Title.BIG_BOSS else "crown"
            canvas.sprite(f"slime/props/{crown}", (x, y + 12), anchor=BOTTOM)
        elif self.mood is Mood.HURT:
            canvas.sprite("slime/props/cloud", (x, y - 2), frame=int(time * 4), anchor=BOTTOM)
        elif face in ("worried", "panic"):
            for side in (1, -1) if face == "panic" else (1,):
                drip = (time * 0.9 + side / 4) % 1
                at = x + side * self.body[0] * (0.55 + 0.2 * drip), y + 20 + 26 * drip
                canvas.sprite("slime/props/sweat", at)
