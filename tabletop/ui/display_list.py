"""Records a frame's drawing, so that only what differs from the last frame is painted.

On a dense display, painting every pixel takes longer than a frame lasts. Pictures are compared by
identity, so one that has been drawn must not be changed afterwards.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import chain, compress, filterfalse, zip_longest
from operator import ne
from typing import Any

import pygame
from pygame import Rect, Surface

_MOST_REGIONS, _FEW = 48, 24
_BLIT = Surface.blit
_Command = tuple[Callable[..., object], tuple[Any, ...], tuple[int, ...]]
"""What paints it, that call's arguments, and its area."""


class DisplayList:
    """Stands in for the window's surface, with those of its methods that drawing uses."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.width, self.height = self.size = size
        self._clip = self.get_rect()
        self._commands: list[_Command] = []
        self._areas: list[Rect] = []

    def get_rect(self) -> Rect:
        return Rect((0, 0), self.size)

    def get_clip(self) -> Rect:
        return self._clip

    def set_clip(self, rect: Rect) -> None:
        self._clip = rect

    def blit(self, picture: Surface, at: Rect | tuple[int, int] = (0, 0)) -> Rect:
        """Returns the part of the window that it covers."""
        corner = at[0], at[1]
        if area := self._clip.clip(corner, picture.size):
            self._commands.append((_BLIT, (picture, corner), (area.x, area.y, area.w, area.h)))
            self._areas.append(area)
        return area

    def fill(self, colour: str, rect: Rect | None = None, special_flags: int = 0) -> None:
        area = self._clip if rect is None else rect
        self.add(area, Surface.fill, colour, None, special_flags)

    def add(self, area: Rect, paint: Callable[..., object], *arguments: Hashable) -> None:
        """Record a call of `paint(surface, *arguments)`, which is kept within `area`."""
        if area := area.clip(self._clip):
            self._commands.append((paint, arguments, (area.x, area.y, area.w, area.h)))
            self._areas.append(area)

    def paint(self, surface: Surface, shown: "DisplayList | None") -> None:
        """Bring `surface` up to date. `shown` is what it holds now, if that is known."""
        regions = [self.get_rect()]
        if shown and shown.size == self.size:
            changed = _differences(shown._commands, self._commands)
            regions = _merged([Rect(area) for _, _, area in changed])
        for region in regions:
            showing = []
            for number in reversed(region.collidelistall(self._areas)):
                (paint, arguments, _), area = self._commands[number], self._areas[number]
                showing.append((paint, arguments, area.clip(region)))
                if area.contains(region) and _is_opaque(paint, arguments):
                    break
            for paint, arguments, clip in reversed(showing):
                surface.set_clip(clip)
                paint(surface, *arguments)
        surface.set_clip(None)


def _is_opaque(paint: Callable[..., object], arguments: tuple[Any, ...]) -> bool:
    if paint is _BLIT:
        picture = arguments[0]
        return not (picture.get_flags() & pygame.SRCALPHA or picture.get_colorkey())
    return paint is Surface.fill and not arguments[-1]


def _differences(before: list[_Command], after: list[_Command]) -> Iterator[_Command]:
    """The commands that are in only one of the lists, or that have changed their order."""
    if len(before) == len(after):
        pairs = [*compress(zip(before, after, strict=True), map(ne, before, after))]
        # Mostly a few things have moved. If many differ, one may have shifted all the others.
        if len(pairs) <= _FEW:
            yield from chain(*pairs)
            return
    changed = set(before) ^ set(after)
    yield from changed
    before, after = ([*filterfalse(changed.__contains__, each)] for each in (before, after))
    for pair in zip_longest(before, after) if before != after else ():
        if pair[0] != pair[1]:
            yield from filter(None, pair)


def _merged(rects: Sequence[Rect]) -> list[Rect]:
    """Rectangles that cover them all, and do not overlap."""
    regions: list[Rect] = []
    for rect in rects:
        while (other := rect.collidelist(regions)) >= 0:
            rect = rect.union(regions.pop(other))
        regions.append(rect)
    return regions if len(regions) <= _MOST_REGIONS else [regions[0].unionall(regions)]
