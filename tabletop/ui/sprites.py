"""Draws a card in any pose."""

from collections.abc import Callable, Hashable
from functools import partial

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
    angle = round(pose.angle)
    if size != picture.size:
        picture = pygame.transform.scale(picture, size)
        if angle and size[0]:
            # It is moving, so nobody could see the smooth edges, which are slow to make.
            picture = pygame.transform.rotate(picture, angle)
    elif angle:
        turned = partial(pygame.transform.rotozoom, picture, angle, 1)
        picture = canvas.viewport.cache.get((picture, angle), turned)
    canvas.place(picture, pose.at)


def art_side(name: str) -> Side:
    return lambda canvas, size: canvas.art(name, 2 * size)


def painted_side(key: Hashable, card: Point, paint: Callable[[Canvas, float], None]) -> Side:
    """A side of a card of that width and height. `paint` draws it once a size, kept under `key`."""
    return lambda canvas, size: canvas.cached(
        key, (card[0] * size, card[1] * size), lambda face: paint(face, size)
    )
