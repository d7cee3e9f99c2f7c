"""Records a frame's drawing, so that only what differs from the last frame is painted.

On a dense display, painting every pixel takes longer than a frame lasts. Pictures are compared by
identity, so one that has been drawn must not be changed afterwards.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

_MOST_REGIONS = 48


class _Command(NamedTuple):
    paint: Callable[..., object]
    arguments: tuple[Hashable, ...]
    area: tuple[int, ...]
    opaque: bool
    """It hides all that is beneath its area."""


class DisplayList:
    """Stands in for the window's surface, with those of its methods that drawing uses."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.width, self.height = self.size = size
        self._clip = self.get_rect()
        self._commands: list[_Command] = []

    def get_rect(self) -> Rect:
        return Rect((0, 0), self.size)

    def get_clip(self) -> Rect:
        return self._clip

    def set_clip(self, rect: Rect) -> None:
        self._clip = rect

    def blit(self, picture: Surface, at: Rect | tuple[int, int] = (0, 0)) -> None:
        corner = at[0], at[1]
        opaque = not (picture.get_flags() & pygame.SRCALPHA or picture.get_colorkey())
        self.add(Rect(corner, picture.size), Surface.blit, picture, corner, opaque=opaque)

    def fill(self, colour: str, rect: Rect | None = None, special_flags: int = 0) -> None:
        area = self._clip if rect is None else rect
        self.add(area, Surface.fill, colour, None, special_flags, opaque=not special_flags)

    def add(
        self, area: Rect, paint: Callable[..., object], *arguments: Hashable, opaque: bool = False
    ) -> None:
        """Record a call of `paint(surface, *arguments)`, which is kept within `area`."""
        if area := area.clip(self._clip):
            self._commands.append(_Command(paint, arguments, tuple(area), opaque))

    def paint(self, surface: Surface, shown: "DisplayList | None") -> None:
        """Bring `surface` up to date. `shown` is what it holds now, if that is known."""
        regions = [self.get_rect()]
        if shown and shown.size == self.size:
            regions = _merged([Rect(each.area) for each in _differences(shown, self)])
        areas = [Rect(command.area) for command in self._commands] if regions else []
        for region in regions:
            touching = [(self._commands[i], areas[i]) for i in region.collidelistall(areas)]
            hiding = [
                i for i, (it, area) in enumerate(touching) if it.opaque and area.contains(region)
            ]
            for command, area in touching[max(hiding, default=0) :]:
                surface.set_clip(area.clip(region))
                command.paint(surface, *command.arguments)
        surface.set_clip(None)


def _differences(old: DisplayList, new: DisplayList) -> Iterator[_Command]:
    """The commands that are in only one of the lists, or that have changed their order."""
    before, after = old._commands, new._commands
    if before == after:
        return
    changed = set(before) ^ set(after)
    yield from changed
    for pair in zip_longest(*([c for c in each if c not in changed] for each in (before, after))):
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
