"""Turns the SVG files under assets/ into pixel art. docs/art.md gives the format."""

import io
import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from xml.etree import ElementTree

import pygame

from tabletop.core.paths import ASSETS
from tabletop.ui.theme import OUTLINE

# Drawing larger and keeping one sample a pixel gives hard edges without blended colours.
_OVERSAMPLE = 5
_CROSS = pygame.Mask((3, 3))
for _point in ((1, 0), (0, 1), (1, 1), (2, 1), (1, 2)):
    _CROSS.set_at(_point)


def exists(name: str) -> bool:
    return (ASSETS / f"{name}.svg").is_file()


def names_in(folder: str) -> list[str]:
    files = sorted((ASSETS / folder).rglob("[!.]*.svg"))
    return [file.relative_to(ASSETS).with_suffix("").as_posix() for file in files]


@lru_cache(maxsize=512)
def _drawing(name: str) -> ElementTree.Element:
    return ElementTree.parse(ASSETS / f"{name}.svg").getroot()


@lru_cache(maxsize=512)
def frame_count(name: str) -> int:
    return int(_drawing(name).get("data-frames", "1"))


@lru_cache(maxsize=512)
def native_size(name: str) -> tuple[int, int]:
    svg = _drawing(name)
    return int(svg.attrib["width"]), int(svg.attrib["height"])


@lru_cache(maxsize=1024)
def pixels(name: str, frame: int = 0, size: tuple[int, int] | None = None) -> pygame.Surface:
    """One frame of a drawing, at its own size in art pixels or redrawn to fill `size`."""
    picture = pygame.Surface(size or native_size(name), pygame.SRCALPHA)
    shown = str(frame % frame_count(name))
    for layer in _drawing(name):
        if shown in layer.get("data-frame", shown).split():
            picture.blit(_paint(name, layer, picture.size))
    return picture


@lru_cache(maxsize=256)
def cut_out(name: str, height: int) -> pygame.Surface:
    """A drawing without its flat layers, such as its backdrop, redrawn at that height."""
    across, down = native_size(name)
    picture = pygame.Surface((across * height // down, height), pygame.SRCALPHA)
    for layer in _drawing(name):
        if layer.get("class") != "flat":
            picture.blit(_paint(name, layer, picture.size))
    return picture


def preparing(names: Iterable[str]) -> Iterator[None]:
    """Fills the cache with these drawings, one layer a step, before they are needed."""
    for name in names:
        for layer in _drawing(name):
            _paint(name, layer, native_size(name))
            yield


@lru_cache(maxsize=4)
def backdrop(name: str) -> pygame.Surface:
    """A whole-window picture. These are PNG files: drawing one from SVG would take a second."""
    return pygame.image.load(ASSETS / f"{name}.png")


def enlarged(picture: pygame.Surface, zoom: float) -> pygame.Surface:
    """Art pixels stay sharp: at a fractional zoom, only their edges are blended."""
    whole = pygame.transform.scale_by(picture, math.ceil(zoom))
    shrink = zoom / math.ceil(zoom)
    return whole if shrink == 1 else pygame.transform.smoothscale_by(whole, shrink)


@lru_cache(maxsize=2048)
def _paint(name: str, layer: ElementTree.Element, size: tuple[int, int]) -> pygame.Surface:
    width, height = native_size(name)
    markup = (
        f'<svg width="{size[0] * _OVERSAMPLE}" height="{size[1] * _OVERSAMPLE}">'
        f'<g transform="scale({size[0] * _OVERSAMPLE / width} {size[1] * _OVERSAMPLE / height})">'
        f"{_markup(layer)}</g></svg>"
    )
    large = pygame.image.load(io.BytesIO(markup.encode()), "layer.svg")
    small = pygame.Surface(size, pygame.SRCALPHA)
    small.blit(pygame.transform.scale(large, size))
    return small if layer.get("class") == "flat" else _outlined(small)


def _markup(element: ElementTree.Element) -> str:
    # SDL's SVG reader does not know the namespace prefixes that ElementTree writes.
    return ElementTree.tostring(element, encoding="unicode").replace("ns0:", "")


def _outlined(layer: pygame.Surface) -> pygame.Surface:
    shape = pygame.mask.from_surface(layer)
    edge = shape.convolve(_CROSS, pygame.Mask(layer.size), (-1, -1))
    result = edge.to_surface(setcolor=OUTLINE, unsetcolor=(0, 0, 0, 0))
    layer.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MAX)
    return shape.to_surface(result, setsurface=layer, unsetcolor=None)
