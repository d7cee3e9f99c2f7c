"""Drawing. Callers use the units of a 1280x720 window, and pictures are made at real size."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from tabletop.ui import art, text
from tabletop.ui.cache import PictureCache
from tabletop.ui.display_list import DisplayList
from tabletop.ui.layout import CENTRE, LEFT, Box, Point
from tabletop.ui.theme import BODY, OUTLINE, SOFT, Skin, Style

DESIGN_SIZE = 1280, 720
CACHED_WINDOWS = 5
"""The picture cache holds as many pixels as this many windows."""
_LARGE_PANEL = 200
Paint = Callable[["Canvas"], object]


class Viewport:
    """The scale and the cache that all drawing in one window shares."""

    def __init__(self, scale: float, text_scale: float = 1) -> None:
        self.scale, self.text_scale = scale, text_scale
        self.cache = PictureCache(int(CACHED_WINDOWS * math.prod(DESIGN_SIZE) * scale**2))
        self.written: list[tuple[str, Rect]] = []
        """Each text of this frame, and where it went in the window."""
        self.cut: set[str] = set()
        """The texts of this frame that did not fit their box."""


class Canvas:
    def __init__(self, surface: Surface | DisplayList, viewport: Viewport) -> None:
        self.surface, self.viewport, self.scale = surface, viewport, viewport.scale
        self._dot = max(1, round(2 * viewport.scale))

    @property
    def box(self) -> Box:
        return Box(0, 0, self.surface.width / self.scale, self.surface.height / self.scale)

    def real(self, box: Box) -> Rect:
        """`box` in the surface's pixels."""
        scale = self.scale
        width, height = round(box.w * scale), round(box.h * scale)
        size = width if width > 0 else 0, height if height > 0 else 0
        return Rect((round(box.x * scale), round(box.y * scale)), size)

    def place(self, picture: Surface, at: Point, anchor: Point = CENTRE, alpha: float = 1) -> Rect:
        width, height = size = picture.size
        corner = (
            round(at[0] * self.scale - width * anchor[0]),
            round(at[1] * self.scale - height * anchor[1]),
        )
        self.surface.blit(_faded(picture, alpha) if alpha < 1 else picture, corner)
        return Rect(corner, size)

    def cached(self, key: Hashable, size: Point, paint: Paint, *, opaque: bool = False) -> Surface:
        """What `paint` draws on a clear canvas of `size`, kept for as long as `key` is in use."""
        real = round(size[0] * self.scale), round(size[1] * self.scale)

        def draw() -> Surface:
            surface = Surface((max(0, real[0]), max(0, real[1])), 0 if opaque else pygame.SRCALPHA)
            written, self.viewport.written = self.viewport.written, []
            paint(Canvas(surface, self.viewport))
            self.viewport.written = written
            return surface

        return self.viewport.cache.get((key, real), draw)

    def clipped(self, box: Box) -> AbstractContextManager[None]:
        return self._clipped(self.real(box))

    @contextmanager
    def _clipped(self, real: Rect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(real.clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def fill(self, box: Box, colour: str) -> None:
        """A colour written as #rrggbbaa lets what is beneath show through."""
        if len(colour) == 7:
            self.surface.fill(colour, self.real(box).clip(self.surface.get_clip()))
        else:
            tint = self.cached(colour, box.size, lambda tint: tint.surface.fill(colour))
            self.surface.blit(tint, self.real(box))

    def panel(self, box: Box, skin: Skin, padding: Point = (0, 0)) -> Box:
        """Returns what is left of `box` inside `padding`."""
        picture, real = self.cached(skin, box.size, lambda it: it._bevel(skin)), self.real(box)
        middle = real.inflate(-8 * self._dot, -8 * self._dot)
        if len(skin.fill) > 7 or min(middle.size) < _LARGE_PANEL:
            self.surface.blit(picture, real)
        else:
            # Filling is quicker than blending, and what a fill hides need not be painted at all.
            self.surface.fill(skin.fill, middle.clip(self.surface.get_rect()))
            for edge in _around(middle, real):
                with self._clipped(edge):
                    self.surface.blit(picture, real)
        return box.inflate(-2 * padding[0], -2 * padding[1])

    def frame(self, box: Box, colour: str, thickness: float = 2) -> None:
        real, width = self.real(box), max(1, round(thickness * self.scale))
        self._shape(real, pygame.draw.rect, colour, tuple(real), width, self._dot * 3)

    def line(self, points: Sequence[Point], colour: str, thickness: float = 2) -> None:
        real = tuple((x * self.scale, y * self.scale) for x, y in points)
        width = max(1, round(thickness * self.scale))
        self._shape(_bounds(real, width), pygame.draw.lines, colour, False, real, width)

    def polygon(self, points: Sequence[Point], colour: str) -> None:
        real = tuple((x * self.scale, y * self.scale) for x, y in points)
        self._shape(_bounds(real, 1), pygame.draw.polygon, colour, real)

    def squares(self, centres: Iterable[Point], side: float, colours: Sequence[str]) -> None:
        """Many small ones, as one shape. That is several times quicker than a fill for each."""
        scale, width = self.scale, round(side * self.scale)
        real = tuple(
            (round(x * scale - width / 2), round(y * scale - width / 2), width, width)
            for x, y in centres
        )
        self._shape(Rect(real[0]).unionall(real), _fill_each, real, tuple(colours))

    def _shape(self, area: Rect, paint: Callable[..., object], *arguments: Hashable) -> None:
        if isinstance(self.surface, DisplayList):
            self.surface.add(area, paint, *arguments)
        else:
            paint(self.surface, *arguments)

    def text(
        self, words: str, box: Box, style: Style = BODY, align: Point = LEFT, alpha: float = 1
    ) -> Box:
        """Wrap and shrink `words` to fit `box`. Returns the part of the box that they took."""
        scale, style = self.scale, self._sized(style)
        picture, taken, cut = _typeset(words, style, box.x, box.y, box.w, box.h, align, scale)
        inked = self.surface.blit(_faded(picture, alpha) if alpha < 1 else picture, taken)
        self.viewport.written.append((words, inked))
        if cut:
            self.viewport.cut.add(words)
        return Box(taken.x / scale, taken.y / scale, taken.w / scale, taken.h / scale)

    def measure(self, words: str, style: Style, width: float = 4000) -> Point:
        room = round(width * self.scale), 1_000_000
        picture = text.block(words, self._sized(style), room, self.scale, 0).picture
        return picture.width / self.scale + 2, picture.height / self.scale + 2

    def height_of(self, words: str, style: Style, width: float) -> float:
        """The height that `measure` gives, without the cost of rendering the text."""
        style = self._sized(style)
        pixels = round(style.size * self.scale)
        lines = text.line_count(words, style.face, pixels, round(width * self.scale))
        return lines * text.line_height(style.size, self.scale) / self.scale + 2

    def zoom(self, zoom: float) -> float:
        """Screen pixels for each art pixel: a whole number wherever one is near enough."""
        exact = zoom * self.scale
        whole = math.floor(exact + 0.02)
        return whole if whole >= exact * 0.88 else exact

    def art(self, name: str, zoom: float = 2, frame: int = 0) -> Surface:
        frame %= art.frame_count(name)
        return self.viewport.cache.get(
            (name, zoom, frame), lambda: art.enlarged(art.pixels(name, frame), self.zoom(zoom))
        )

    def greyed(self, name: str, zoom: float = 2) -> Surface:
        def draw() -> Surface:
            grey = pygame.transform.grayscale(self.art(name, zoom))
            grey.fill(SOFT, special_flags=pygame.BLEND_RGB_MULT)
            return grey

        return self.viewport.cache.get((name, zoom, "greyed"), draw)

    def sprite(
        self, name: str, at: Point, zoom: float = 2, frame: int = 0, anchor: Point = CENTRE
    ) -> None:
        self.place(self.art(name, zoom, frame), at, anchor)

    def cover(self, picture: Surface, box: Box, anchor: Point = CENTRE) -> None:
        """Fill `box` with pixel art at the least whole zoom that does, cropping the rest."""
        real = self.real(box)
        zoom = math.ceil(max(real.w / picture.width, real.h / picture.height) - 0.01)
        self._blit_cropped(picture, max(zoom, 1), real, anchor)

    def backdrop(self, name: str) -> None:
        """Fill the window with one of the PNG files under assets/."""
        picture, whole = art.backdrop(name), self.surface.get_rect()
        zoom = max(whole.w / picture.width, whole.h / picture.height)
        self._blit_cropped(picture, zoom, whole, CENTRE)

    def _blit_cropped(self, picture: Surface, zoom: float, real: Rect, anchor: Point) -> None:
        def draw() -> Surface:
            large, cropped = art.enlarged(picture, zoom), Surface(real.size)
            spare = real.w - large.width, real.h - large.height
            cropped.blit(large, (spare[0] * anchor[0], spare[1] * anchor[1]))
            return cropped

        self.surface.blit(self.viewport.cache.get((picture, real.size, anchor), draw), real)

    def _sized(self, style: Style) -> Style:
        larger = self.viewport.text_scale
        return style if larger == 1 else style._replace(size=round(style.size * larger))

    def _bevel(self, skin: Skin) -> None:
        dot, whole = self._dot, self.surface.get_rect()
        inner = whole.inflate(-2 * dot, -2 * dot)
        for colour, rect in (
            (OUTLINE, whole),
            (skin.dark, inner),
            (skin.light, Rect(inner.x, inner.y, inner.w, inner.h - 2 * dot)),
            (skin.fill, Rect(inner.x, inner.y + dot, inner.w, inner.h - 2 * dot)),
        ):
            self.surface.fill(colour, rect.inflate(-2 * dot, 0))
            self.surface.fill(colour, rect.inflate(0, -2 * dot))


@lru_cache(maxsize=512)
def _typeset(
    words: str, style: Style, x: float, y: float, w: float, h: float, align: Point, scale: float
) -> tuple[Surface, Rect, bool]:
    """A text's picture, where in the surface it goes, and whether it was cut."""
    room = max(0, round(w * scale)), max(0, round(h * scale))
    picture, cut = text.block(words, style, room, scale, align[0])
    left = round((x + w * align[0]) * scale - picture.width * align[0])
    top = round((y + h * align[1]) * scale - picture.height * align[1])
    return picture, picture.get_rect(topleft=(left, top)), cut


def _faded(picture: Surface, alpha: float) -> Surface:
    faded = picture.copy()
    faded.set_alpha(max(0, int(255 * alpha)))
    return faded


def _fill_each(surface: Surface, areas: Sequence[Rect], colours: Sequence[str]) -> None:
    for area, colour in zip(areas, colours, strict=True):
        pygame.draw.rect(surface, colour, area)


def _bounds(points: Sequence[Point], margin: int) -> Rect:
    first, *rest = (Rect(x, y, 1, 1) for x, y in points)
    return first.unionall(rest).inflate(2 * margin + 2, 2 * margin + 2)


def _around(inner: Rect, outer: Rect) -> list[Rect]:
    """The four strips of `outer` that lie outside `inner`."""
    return [
        Rect(outer.x, outer.y, outer.w, inner.y - outer.y),
        Rect(outer.x, inner.bottom, outer.w, outer.bottom - inner.bottom),
        Rect(outer.x, inner.y, inner.x - outer.x, inner.h),
        Rect(inner.right, inner.y, outer.right - inner.right, inner.h),
    ]
