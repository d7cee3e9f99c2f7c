"""Tells the second click of a double click from a new click."""

import math

import pygame

from tabletop.ui.layout import Point

DOUBLE_CLICK_SECONDS = 0.5
_DOUBLE_CLICK_DISTANCE = 12


class Mouse:
    def __init__(self) -> None:
        self._first_clicks: dict[int, tuple[Point, float]] = {}
        """For each button, where and when its last new click was."""

    def is_second_click(self, event: pygame.Event, point: Point, now: float) -> bool:
        """`now` is on the app's clock, which nearly stops while a first click's work is done.

        SDL's own count would miss the second click after a slow first one. But it knows if the
        player has set a longer time for double clicks.
        """
        where, when = self._first_clicks.get(event.button, (point, -math.inf))
        soon = now - when < DOUBLE_CLICK_SECONDS or getattr(event, "clicks", 1) == 2
        if soon and math.dist(point, where) <= _DOUBLE_CLICK_DISTANCE:
            return True
        self._first_clicks[event.button] = point, now
        return False
