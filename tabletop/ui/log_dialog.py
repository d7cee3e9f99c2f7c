"""A game's whole log, in sections, beside the cards that the line under the pointer names."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import pygame

from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.controls import Control
from tabletop.ui.layout import CENTRE, Box, around, columns, cut_bottom, cut_right, cut_top, spread
from tabletop.ui.scene import Dialog
from tabletop.ui.sprites import Side
from tabletop.ui.widgets import Ui

_ROW = 26
_CARDS_WIDTH = 340
_MOST_CARDS = 6


class LogLine(NamedTuple):
    words: str
    colour: str = theme.WHITE
    cards: Sequence[Side] = ()
    """The fronts of the cards that it names."""
    heading: bool = False
    """It begins a section, such as a turn."""


class LogDialog(Dialog):
    def __init__(self, app: App, lines: Sequence[LogLine], section: str = "turn") -> None:
        """It opens at the last of `lines`. `section` is the word for what a heading begins."""
        super().__init__(app)
        self.lines, self.section = lines, section
        self._headings = [number for number, line in enumerate(lines) if line.heading]
        self._title = "Log"

    def draw(self, ui: Ui) -> None:
        box = ui.dialog(self._title, 1120, ui.box.h - 30)
        earlier, later, _, close = columns(cut_bottom(box, 42, 12), 4)
        side = cut_right(box, _CARDS_WIDTH, 12)
        ui.panel(box, theme.DARK)
        ui.panel(side, theme.DARK)
        box = box.inflate(-12, -12)
        box.h -= box.h % _ROW
        with ui.pane(box, "log", _ROW * len(self.lines), end=True) as content:
            top = round((box.y - content.y) / _ROW)
            hovered = self._draw_lines(ui, content, top, int(box.h // _ROW))
        if pane := ui.controls.all.get("log"):
            # Only its bar is a control, so that the arrow keys go from line to line.
            pane.box = cut_right(box.copy(), 14)
        _draw_cards(ui, side.inflate(-20, -20), hovered)
        begun = [number for number in self._headings if number <= top]
        self._title = f"Log: {self.lines[begun[-1]].words}" if begun and top else "Log"
        before = max((number for number in self._headings if number < top), default=0)
        after = min((number for number in self._headings if number > top), default=len(self.lines))
        for cell, label, line, key in (
            (earlier, "Previous", before, pygame.K_LEFTBRACKET),
            (later, "Next", after, pygame.K_RIGHTBRACKET),
        ):
            scroll = partial(self._scroll_to, line, box.h)
            ui.button(cell, f"{label} {self.section}", scroll, hotkeys=(key,))
        ui.button(close, "Close", self.close, primary=True, hotkeys=(pygame.K_l,))

    def _draw_lines(self, ui: Ui, content: Box, top: int, count: int) -> LogLine | None:
        """Draws `count` lines from number `top`. Returns the one that is hovered or focused."""
        hovered = None
        # The lines just out of sight are there for the keyboard to move on to.
        for number in range(max(top - 2, 0), min(top + count + 2, len(self.lines))):
            line = self.lines[number]
            row = Box(content.x, content.y + _ROW * number, content.w, _ROW)
            if ui.add(Control(("line", number), row)):
                hovered = line
                ui.fill(row, theme.RAISED)
                ui.frame(row, theme.SOFT, 1)
            elif line.heading:
                ui.fill(row.inflate(0, -2), theme.OUTLINE)
            style = theme.Style(16, line.colour, "bold" if line.heading else "regular")
            ui.text(line.words, row.inflate(-16 if line.heading else -40, 0), style)
        return hovered

    def _scroll_to(self, line: int, height: float) -> None:
        self.controls.scrolled["log"] = max(0, _ROW * (len(self.lines) - line) - height)
        self.controls.focus = None


def _draw_cards(ui: Ui, box: Box, line: LogLine | None) -> None:
    """One card is drawn large, and several in rows of two."""
    if line is None:
        ui.text("Point at a line to see its cards.", box.inflate(-80, 0), theme.SMALL, CENTRE)
        return
    ui.text(line.words, cut_top(box, 64, 6), theme.Style(16, line.colour), CENTRE)
    faces = [side(ui, 1 if line.cards[1:] else 2) for side in line.cards[:_MOST_CARDS]]
    rows = math.ceil(len(faces) / 2)
    for row in range(rows):
        pair = faces[2 * row : 2 * row + 2]
        width, height = pair[0].width / ui.scale, pair[0].height / ui.scale
        step = min(height + 6, (box.h - height) / max(rows - 1, 1))
        strip = around((box.centerx, box.centery + step * (row - (rows - 1) / 2)), box.w, height)
        for face, cell in zip(pair, spread(strip, len(pair), width, 6), strict=True):
            ui.place(face, cell.center)
