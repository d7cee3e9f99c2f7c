"""Draws the recap in the table's corner, and lights the cards that its hovered line names."""

from functools import partial

import pygame

from tabletop.ui import theme
from tabletop.ui.canvas import Canvas
from tabletop.ui.controls import Control
from tabletop.ui.layout import TOP_LEFT, Box, columns, cut_right, cut_top, spread
from tabletop.ui.sprites import draw_card
from tabletop.ui.tween import Pose
from tabletop.ui.widgets import Ui

from ..text.log import Tone
from ..text.recap import Line
from .card_faces import WIDTH, front
from .frame import Frame
from .history import COLOURS, History

_MOST_CARDS = 4
_COLUMN = 240
_STYLES = {
    tone: theme.Style(14, colour, "bold" if tone is Tone.HEADLINE else "regular")
    for tone, colour in COLOURS.items()
}


def draw_recap(frame: Frame, history: History) -> Line | None:
    """Returns the line that is hovered or focused."""
    ui, box, lines = frame.ui, frame.layout.log.inflate(-12, -10), history.recap()
    head = cut_top(box, 26, 1)
    log = cut_right(head, 56)
    ui.button(log, "Log", history.open_log, hotkeys=(pygame.K_l,), style=theme.LABEL)
    title = "Just now" if frame.view.seat is None else "Since your last move"
    ui.text(title, head.move(4, 0), theme.LABEL.tinted(theme.FAINT))
    hovered, key = None, (lines, ui.viewport, box)
    if history.fitted[0] != key:
        history.fitted = key, _fitted(ui, lines, box)
    for number, (line, row) in enumerate(history.fitted[1]):
        if ui.add(Control(("recap", number), row, history.open_log)):
            hovered = line
            ui.fill(row, theme.RAISED)
        _draw_line(ui, line, row)
        ui.focus_ring(("recap", number), row.inflate(-6, -6))
    if hovered and lines and hovered not in lines:
        frame.overlays.append(partial(_draw_whole, frame, lines))
    return hovered


def _draw_line(ui: Ui, line: Line, row: Box) -> None:
    ui.text(line.words, row.inflate(-8, 0), _STYLES[line.tone], TOP_LEFT)


def _draw_whole(frame: Frame, lines: list[Line]) -> None:
    """A recap that its corner cannot hold, over the table."""
    ui, upper = frame.ui, frame.layout.upper

    def fit() -> list[tuple[Line, Box]]:
        for width in (460, 860, upper.w):
            rows = _fitted(ui, lines, cut_right(upper.copy(), width).inflate(-20, -20))
            if rows[-1][0] in lines:
                break
        return rows

    rows = frame.board.cached(("whole recap", *lines, ui.viewport), fit)
    panel = rows[0][1].unionall([row for _, row in rows]).inflate(20, 20)
    panel.w, spare = upper.right - panel.x, upper.bottom - panel.bottom
    ui.panel(panel.move(0, spare), theme.SLATE)
    for line, row in rows:
        _draw_line(ui, line, row.move(0, spare))


def _fitted(ui: Ui, lines: list[Line], box: Box) -> list[tuple[Line, Box]]:
    """Each line that fits, with its box. A wide box takes a second column before any line goes."""
    lines = lines or [Line("Nothing new.", Tone.PLAIN)]
    for count in range(1, max(1, int(box.w // _COLUMN)) + 1):
        cells = columns(box, count, 0)
        kept = [(line, _height(ui, line, cells[0])) for line in lines]
        if rows := _flowed(kept, cells):
            return rows
    for dropped, least in enumerate(sorted(kept, key=lambda each: each[0].importance), 1):
        kept.remove(least)
        more = Line(f"…and {dropped} more. Point here.", Tone.PLAIN)
        if rows := _flowed([*kept, (more, _height(ui, more, cells[0]))], cells):
            return rows
    return [(more, cells[0])]


def _height(ui: Ui, line: Line, column: Box) -> float:
    return ui.height_of(line.words, _STYLES[line.tone], column.w - 8)


def _flowed(lines: list[tuple[Line, float]], cells: list[Box]) -> list[tuple[Line, Box]] | None:
    """The boxes of lines of these heights, down each column in turn, if they all fit."""
    rows, free = [], [cell.copy() for cell in cells]
    for line, height in lines:
        if height > free[0].h:
            del free[0]
        if not free or height > free[0].h:
            return None
        rows.append((line, cut_top(free[0], height)))
    return rows


def light_up(frame: Frame, line: Line) -> None:
    """Dims the table but for the line's cards, and shows their faces beside the recap."""
    if not line.cards:
        return
    ui, layout = frame.ui, frame.layout
    places = (frame.in_hand.get(card) or layout.box_of(frame.table, card) for card in line.cards)
    lit = [box for box in places if box]

    def paint(shade: Canvas) -> None:
        for area in (layout.upper, layout.hand):
            shade.surface.fill("#1a122690", shade.real(area))
        for box in lit:
            shade.surface.fill("#00000000", shade.real(box))

    ui.place(ui.cached(("shade", *map(tuple, lit)), ui.box.size, paint), ui.box.center)
    for box in lit:
        ui.glow(box.inflate(-2, -2), theme.ICE)
    shown = [card for card in line.cards if card not in frame.in_hand][:_MOST_CARDS]
    for card, cell in zip(shown, spread(layout.hand, len(shown), WIDTH, 4, across=1), strict=True):
        ui.fill(cell.inflate(8, 4), theme.OUTLINE)
        draw_card(ui, Pose(*cell.center), front(card.kind))
