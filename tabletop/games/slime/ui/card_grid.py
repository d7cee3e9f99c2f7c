"""The card grid, an assist: which of this game's cards are played, in hand and unseen."""

from collections import Counter
from functools import partial

import pygame

from tabletop.ui import theme
from tabletop.ui.canvas import Canvas
from tabletop.ui.controls import Control
from tabletop.ui.dialog import InfoDialog
from tabletop.ui.layout import CENTRE, Box, around, columns, cut_bottom, cut_left, cut_top
from tabletop.ui.widgets import Ui

from ..cards import Card, Cards
from ..counting import Seen, Suits, count_cards
from ..text import counted
from .board_state import BoardState
from .card_faces import INKS

KEY = "grid"
_WORDS = {Seen.UNSEEN: "Unseen", Seen.IN_HAND: "Yours", Seen.PLAYED: "Played"}
_ROW, _MARK = 22, 22
_LARGE_CELL, _LARGE_ROW, _PER_ROW = 58, 44, 14


def draw_grid(ui: Ui, board: BoardState) -> None:
    """The small grid that stays on the table. Pressing it opens a large one."""
    cards, box = _known_cards(board), board.layout.grid.copy()
    box.h = _ROW * (board.view.players + 1) + 16
    hot = ui.add(Control(KEY, box, partial(_show_large, board)))
    ui.place(ui.cached((KEY, cards), box.size, partial(_paint, cards)), box.center)
    if hot:
        ui.frame(box, theme.SOFT)
    ui.focus_ring(KEY, box)


def _known_cards(board: BoardState) -> tuple[Cards, Cards, Cards]:
    view = board.view
    return view.deck, view.hand, sum(view.won, view.trick + board.in_flight)


def _paint(cards: tuple[Cards, Cards, Cards], canvas: Canvas) -> None:
    suits, box = count_cards(*cards), canvas.panel(canvas.box, theme.DARK, (8, 7))
    _draw_key(canvas, cut_bottom(box, _ROW - 2, 2), theme.Style(13, theme.SOFT))
    aligned = _column_values(suits)
    for colour, suit in suits.items():
        row = cut_top(box, _ROW - 2, 2)
        canvas.sprite(f"slime/marks/{colour}", cut_left(row, _MARK).center, 1.25)
        # Equal values line up across the colours, if there is room for the gaps.
        values = aligned if _width(aligned) <= row.w else [card.value for card, _ in suit]
        if (stretch := row.w / _width(values)) < 1:
            unseen = sum(seen is Seen.UNSEEN for _, seen in suit)
            canvas.text(f"{unseen} of {len(suit)} unseen. Press for all.", row, theme.SMALL)
            continue
        waiting = list(suit)
        for value in values:
            cell = cut_left(row, _width([value]) * stretch).inflate(-2, 0)
            if waiting and waiting[0][0].value == value:
                _draw_cell(canvas, cell, *waiting.pop(0), size=13)


def _width(values: list[int]) -> int:
    """The least width in which their cells can be read."""
    return sum(8 * len(str(value)) + 4 for value in values)


def _column_values(suits: Suits) -> list[int]:
    """A column for each value, and another wherever a colour has that value twice."""
    most: Counter[int] = Counter()
    for suit in suits.values():
        most |= Counter(card.value for card, _ in suit)
    return sorted(most.elements())


def _draw_cell(canvas: Canvas, box: Box, card: Card, seen: Seen, size: int) -> None:
    _, mid, pale = INKS[card.colour]
    ink = _draw_backing(canvas, box, seen, mid, pale)
    style = theme.Style(size, ink, "regular" if seen is Seen.PLAYED else "bold")
    canvas.text(str(card.value), box.inflate(8, 0), style, CENTRE)


def _draw_backing(canvas: Canvas, box: Box, seen: Seen, mid: str, pale: str) -> str:
    """Filled, outlined or struck out, so that colour is not needed. Returns an ink to go on it."""
    match seen:
        case Seen.UNSEEN:
            canvas.fill(box, mid)
            return theme.OUTLINE
        case Seen.IN_HAND:
            canvas.frame(box, mid, 1)
            return pale
        case Seen.PLAYED:
            canvas.line([box.bottomleft, box.topright], theme.EDGE, 1)
            return theme.FAINT


def _draw_key(canvas: Canvas, box: Box, style: theme.Style) -> None:
    for (seen, word), cell in zip(_WORDS.items(), columns(box, len(_WORDS), 2), strict=True):
        sample = around(cut_left(cell, 16, 4).center, 14, 14)
        _draw_backing(canvas, sample, seen, theme.SOFT, theme.WHITE)
        canvas.text(word, cell, style)


def _show_large(board: BoardState) -> None:
    suits, aside = count_cards(*_known_cards(board)), board.view.set_aside
    lines = [
        suit[start : start + _PER_ROW]
        for suit in suits.values()
        for start in range(0, len(suit), _PER_ROW)
    ]
    unseen = sum(seen is Seen.UNSEEN for line in lines for _, seen in line)
    where = f"{aside} set aside, and the rest in hands" if aside else "all in hands"
    summary = f"{counted(unseen, 'card')} unseen in this game: {where}."

    def draw(ui: Ui, box: Box) -> None:
        ui.text(summary, cut_top(box, 26, 10), theme.BODY, CENTRE)
        _draw_key(ui, around(cut_bottom(box, 24, 8).center, 360, 24), theme.BODY)
        box = ui.panel(box, theme.DARK, (10, 8))
        with ui.pane(box, KEY, _LARGE_ROW * len(lines)) as content:
            for line in lines:
                if (row := cut_top(content, _LARGE_ROW - 4, 4)).colliderect(box):
                    ui.sprite(f"slime/marks/{line[0][0].colour}", cut_left(row, 44).center)
                    for card, seen in line:
                        _draw_cell(ui, cut_left(row, _LARGE_CELL - 4, 4), card, seen, size=20)

    size = 950, 232 + _LARGE_ROW * len(lines)
    board.context.app.push(InfoDialog(board.context.app, "Card grid", size, draw, (pygame.K_g,)))
