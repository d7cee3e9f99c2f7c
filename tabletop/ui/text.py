"""Renders text at its real size, wrapped and shrunk to fit a box."""

import re
from functools import lru_cache
from typing import NamedTuple

import pygame

from tabletop.ui.fonts import Font
from tabletop.ui.theme import OUTLINE, SMALLEST, Style

LEADING = 1.18
_CONTROL_CHARACTER = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


class Block(NamedTuple):
    picture: pygame.Surface
    cut: bool
    """Whether the text had to end in an ellipsis."""


def line_height(size: int, scale: float) -> int:
    return max(1, int(size * scale * LEADING))


def wrap(text: str, font: Font, width: int) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line, paragraph = "", _CONTROL_CHARACTER.sub(" ", paragraph).lstrip(" ")
        # Measuring is slow, and most texts are one line.
        for word in [paragraph] if font.width(paragraph) <= width else paragraph.split(" "):
            if line and font.width(longer := f"{line} {word}") <= width:
                line = longer
                continue
            if line:
                lines.append(line)
            line = word
            while len(line) > 1 and font.width(line) > width:
                head = _start_that_fits(line, font, width)
                lines.append(head)
                line = line[len(head) :]
        lines.append(line)
    return lines


@lru_cache(maxsize=1024)
def line_count(text: str, face: str, pixels: int, width: int) -> int:
    return len(wrap(text, Font(face, pixels), width))


@lru_cache(maxsize=512)
def block(text: str, style: Style, room: tuple[int, int], scale: float, across: float) -> Block:
    """`text` wrapped into `room`, shrunk if need be. `across` aligns it: 0 left, 1 right."""
    for size in range(max(style.size, SMALLEST), SMALLEST - 1, -1):
        font, step = Font(style.face, round(size * scale)), line_height(size, scale)
        lines, most = wrap(text, font, room[0]), max(1, room[1] // step)
        words_whole = len(" ".join(lines).split()) == len(text.split())
        if len(lines) <= most and step <= room[1] + 2 and words_whole:
            break
    if cut := len(lines) > most:
        rest = " ".join(lines[most - 1 : most + 1])
        start = _start_that_fits(rest, font, room[0] - font.width("…"))
        whole_words = rest[: len(start) + 1].rpartition(" ")[0]
        lines[most - 1 :] = [f"{whole_words or start}…"]
    picture = _stacked(lines, font, style.colour, step, across)
    edge = max(1, round(size * scale / 12))
    return Block(outlined(picture, edge) if style.outlined else picture, cut)


def _start_that_fits(text: str, font: Font, width: int) -> str:
    length = 1
    while length < len(text) and font.width(text[: length + 1]) <= width:
        length += 1
    return text[:length]


def _stacked(lines: list[str], font: Font, colour: str, step: int, across: float) -> pygame.Surface:
    widths = [font.width(line) for line in lines]
    size = max(widths), step * (len(lines) - 1) + font.height
    picture = pygame.Surface(size, pygame.SRCALPHA)
    for row, (line, width) in enumerate(zip(lines, widths, strict=True)):
        font.draw(line, colour, picture, (size[0] - width) * across, row * step)
    return picture


def outlined(picture: pygame.Surface, edge: int, colour: str = OUTLINE) -> pygame.Surface:
    dark = picture.copy()
    dark.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    dark.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    result = pygame.Surface((picture.width + 2 * edge, picture.height + 2 * edge), pygame.SRCALPHA)
    result.fblits((dark, (x * edge, y * edge)) for x in range(3) for y in range(3))
    result.blit(picture, (edge, edge))
    return result
