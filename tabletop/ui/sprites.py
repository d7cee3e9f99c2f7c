"""Draws a card in any pose."""

from collections.abc import Callable, Hashable

import pygame
from pygame import Surface

from tabletop.ui.canvas import Canvas
from tabletop.ui.layout import Point
from tabletop.ui.tween import Pose

Side = Callable[[Canvas, float], Surface]
"""Paints one side of a card at a multiple of its usual size."""


def draw_card(canvas: Canvas, pose: Pose, front: Side, back: Side | None = None) -> None:
    # Sides are cached at sizes 0.5, 1, 1.5 and so on. A card in motion is scaled from the nearest.
    step = max(0.5, round(pose.size * 2) / 2)
    picture = (front if pose.face >= 0 else back or front)(canvas, step)
    stretch = pose.size / step
    size = round(picture.width * stretch * abs(pose.face)), round(picture.height * stretch)
    if size != picture.size:
        picture = pygame.transform.scale(picture, size)
    if (angle := round(pose.angle)) and size[0]:
        upright = picture

        def turned() -> Surface:
            return pygame.transform.rotozoom(upright, angle, 1)

        at_rest = stretch == 1 and abs(pose.face) == 1
        picture = canvas.viewport.cache.get((upright, angle), turned) if at_rest else turned()
    canvas.place(picture, pose.at)


def art_side(name: str) -> Side:
    return lambda canvas, size: canvas.art(name, 2 * size)


def painted_side(key: Hashable, card: Point, paint: Callable[[Canvas, float], None]) -> Side:
    """A side of a card of that width and height. `paint` draws it once a size, kept under `key`."""
    return lambda canvas, size: canvas.cached(
        key, (card[0] * size, card[1] * size), lambda face: paint(face, size)
    )
