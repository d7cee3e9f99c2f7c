"""Renders text at its real size, wrapped and shrunk to fit a box."""

import re
from functools import lru_cache
from typing import NamedTuple

import fontpkg_atkinson_hyperlegible
import fontpkg_press_start_2p
import pygame

from tabletop.ui.theme import OUTLINE, SMALLEST, Style

_FILES = {
    "regular": fontpkg_atkinson_hyperlegible.ROOT / "files/AtkinsonHyperlegible-Regular.ttf",
    "bold": fontpkg_atkinson_hyperlegible.ROOT / "files/AtkinsonHyperlegible-Bold.ttf",
    "pixel": fontpkg_press_start_2p.ROOT / "files/PressStart2P-Regular.ttf",
}
LEADING = 1.18
_CONTROL_CHARACTER = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


class Block(NamedTuple):
    picture: pygame.Surface
    cut: bool
    """Whether the text had to end in an ellipsis."""


@lru_cache(maxsize=96)
def font(face: str, pixels: int) -> pygame.Font:
    return pygame.Font(_FILES[face], max(pixels, 1))


def line_height(size: int, scale: float) -> int:
    return max(1, int(size * scale * LEADING))


def wrap(text: str, type_: pygame.Font, width: int) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in _CONTROL_CHARACTER.sub(" ", paragraph).split(" "):
            if line and type_.size(f"{line} {word}")[0] > width:
                lines.append(line)
                line = ""
            line = f"{line} {word}" if line else word
            while len(line) > 1 and type_.size(line)[0] > width:
                head = _start_that_fits(line, type_, width)
                lines.append(head)
                line = line[len(head) :]
        lines.append(line)
    return lines


@lru_cache(maxsize=1024)
def block(text: str, style: Style, room: tuple[int, int], scale: float, across: float) -> Block:
    """`text` wrapped into `room`, shrunk if need be. `across` aligns it: 0 left, 1 right."""
    for size in range(max(style.size, SMALLEST), SMALLEST - 1, -1):
        type_, step = font(style.face, round(size * scale)), line_height(size, scale)
        lines, most = wrap(text, type_, room[0]), max(1, room[1] // step)
        words_whole = len(" ".join(lines).split()) == len(text.split())
        if len(lines) <= most and step <= room[1] + 2 and words_whole:
            break
    if cut := len(lines) > most:
        rest = " ".join(lines[most - 1 : most + 1])
        lines[most - 1 :] = [_start_that_fits(rest, type_, room[0] - type_.size("…")[0]) + "…"]
    picture = _stacked(lines, type_, style.colour, step, across)
    edge = max(1, round(size * scale / 12))
    return Block(outlined(picture, edge) if style.outlined else picture, cut)


def _start_that_fits(text: str, type_: pygame.Font, width: int) -> str:
    length = 1
    while length < len(text) and type_.size(text[: length + 1])[0] <= width:
        length += 1
    return text[:length]


def _stacked(
    lines: list[str], type_: pygame.Font, colour: str, step: int, across: float
) -> pygame.Surface:
    widths = [type_.size(line)[0] for line in lines]
    size = max(widths), step * (len(lines) - 1) + type_.get_height()
    picture = pygame.Surface(size, pygame.SRCALPHA)
    for row, (line, width) in enumerate(zip(lines, widths, strict=True)):
        if width:
            left = (size[0] - width) * across
            picture.blit(type_.render(line, True, colour), (left, row * step))
    return picture


def outlined(picture: pygame.Surface, edge: int, colour: str = OUTLINE) -> pygame.Surface:
    dark = picture.copy()
    dark.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    dark.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    result = pygame.Surface((picture.width + 2 * edge, picture.height + 2 * edge), pygame.SRCALPHA)
    result.fblits((dark, (x * edge, y * edge)) for x in range(3) for y in range(3))
    result.blit(picture, (edge, edge))
    return result
