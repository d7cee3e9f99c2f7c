"""The fronts of Slime cards: printed, hand-written and blank."""

import math
from functools import partial

from tabletop.ui import theme
from tabletop.ui.canvas import Canvas
from tabletop.ui.layout import BOTTOM, LEFT, Box
from tabletop.ui.sprites import Side, art_side, painted_side

from ..cards import Card, Colour

WIDTH, HEIGHT = 84, 116
BACK = art_side("slime/back")

# Each colour's dark, middle and pale shade.
INKS = {
    Colour.RED: ("#8c1f3a", "#f76558", "#ffcfa8"),
    Colour.BLUE: ("#25439c", "#5cb2f7", "#b0e4ff"),
    Colour.YELLOW: ("#874d2f", "#dba520", "#fff29a"),
    Colour.GREEN: ("#1d5a3c", "#62c64f", "#c8fff0"),
    Colour.PURPLE: ("#632b9e", "#c58bf5", "#ebcdff"),
}
_LARGER_SLIME_FROM = (6, 10, 13)


def front(card: Card, blink: bool = False) -> Side:
    paint = partial(_paint_written, card) if card.written else partial(_paint_printed, card, blink)
    return painted_side((card, blink), (WIDTH, HEIGHT), paint)


def blank_front(colour: Colour) -> Side:
    def paint(face: Canvas, size: float) -> None:
        _paint_ruled_paper(face, size)
        face.sprite(f"slime/marks/{colour}", (62 * size, 20 * size), 2 * size)
        face.sprite("slime/props/pencil", (42 * size, 74 * size), 3 * size)

    return painted_side(("blank", colour), (WIDTH, HEIGHT), paint)


def blinks(card: Card, time: float) -> bool:
    return (time + card.value * 0.73 + len(card.colour) * 1.3) % 5 < 0.14 < time


def _paint_printed(card: Card, blink: bool, face: Canvas, size: float) -> None:
    (dark, mid, pale), box = INKS[card.colour], face.box
    face.panel(box, theme.CARD)
    face.fill(Box(6 * size, 38 * size, box.w - 12 * size, box.h - 44 * size), pale)
    face.fill(Box(6 * size, box.h - 22 * size, box.w - 12 * size, 16 * size), mid)
    stage = 1 + sum(card.value >= least for least in _LARGER_SLIME_FROM)
    feet = box.centerx, box.h - 6 * size
    face.sprite(f"slime/cards/{card.colour}-{stage}", feet, 2 * size, int(blink), BOTTOM)
    number = theme.Style(round(30 * size), dark, "bold")
    face.text(str(card.value), Box(7 * size, 2 * size, 44 * size, 36 * size), number, LEFT)
    face.sprite(f"slime/marks/{card.colour}", (62 * size, 20 * size), 2 * size)


def _paint_ruled_paper(face: Canvas, size: float) -> None:
    face.panel(face.box, theme.CARD)
    for y in range(40, HEIGHT - 6, 14):
        face.fill(Box(4 * size, y * size, face.box.w - 8 * size, 1), theme.ICE)


def _paint_written(card: Card, face: Canvas, size: float) -> None:
    _paint_ruled_paper(face, size)
    face.sprite(f"slime/ink/{card.colour}", (42 * size, 76 * size), size)
    digits = str(card.value)
    zoom = size * min(1, 2.4 / len(digits))
    for place, digit in enumerate(digits):
        at = 6 * size + (9 + 18 * place) * zoom, (21 + 2 * math.sin(place * 2.5)) * size
        face.sprite(f"slime/ink/{'minus' if digit == '-' else digit}", at, zoom)
    face.sprite(f"slime/marks/{card.colour}", (62 * size, 20 * size), 2 * size)
    face.sprite("slime/props/pencil", (70 * size, 102 * size), 1.5 * size)
