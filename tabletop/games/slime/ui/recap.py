"""The panel that recalls the last round or, at the start of a game, the last count."""

from tabletop.ui import theme
from tabletop.ui.controls import Control
from tabletop.ui.layout import RIGHT, Box, cut_left, cut_right, cut_top
from tabletop.ui.widgets import Ui

from ..events import Round
from ..rules import Count, playing_order, strongest
from .board_state import BoardState
from .card_faces import HEIGHT, WIDTH, front
from .count import TITLE_COLOURS

_ROW = 20


def draw_recap(ui: Ui, board: BoardState) -> None:
    view = board.view
    if view.last_round:
        _draw_round(ui, board, view.last_round, _draw_panel(ui, board, "Last round"))
    elif view.counts:
        _draw_count(ui, board, view.counts[-1], _draw_panel(ui, board, "Last game"))


def _draw_panel(ui: Ui, board: BoardState, title: str) -> Box:
    """Returns the room for a row for each seat."""
    box = board.layout.recap.copy()
    box.h = _ROW * (board.view.players + 1) + 18
    box = ui.panel(box, theme.DARK, (10, 8))
    ui.text(title, cut_top(box, _ROW, 1), theme.LABEL.tinted(theme.SOFT))
    return box


def _draw_name(ui: Ui, board: BoardState, row: Box, seat: int) -> None:
    ui.text(board.name(seat), row, theme.Style(14, board.inks[seat], "bold"))


def _draw_round(ui: Ui, board: BoardState, last: Round, box: Box) -> None:
    """Pointing at a row shows its card, and lights the seat that played it."""
    best = strongest(last.cards)
    for place, seat in enumerate(playing_order(last.dealer, len(last.cards))):
        card, key, row = last.cards[place], ("recap", place), cut_top(box, _ROW)
        if ui.add(Control(key, row.copy())) and ui.controls.dragged is None:
            ui.fill(row, theme.RAISED)
            ui.focus_ring(key, row.inflate(-4, -6))
            ui.glow(board.plate(seat), theme.ICE)
            beside = row.x - WIDTH / 2 - 16, board.layout.recap.y + HEIGHT / 2
            ui.place(front(card)(ui, 1), beside)
        deed, ink = ("took it", theme.GOLD) if place == best else ("led" * (not place), theme.SOFT)
        ui.text(deed, cut_right(row, 46), theme.SMALL.tinted(ink), RIGHT)
        ui.sprite(f"slime/marks/{card.colour}", cut_right(row, 22).center, 1.25)
        ui.text(str(card.value), cut_right(row, 9 * len(str(card.value)) + 2), theme.LABEL, RIGHT)
        _draw_name(ui, board, row, seat)


def _draw_count(ui: Ui, board: BoardState, count: Count, box: Box) -> None:
    for seat, (size, title) in enumerate(zip(count.sizes, count.titles, strict=True)):
        row, style = cut_top(box, _ROW), theme.SMALL.tinted(TITLE_COLOURS[title])
        _draw_name(ui, board, cut_left(row, row.w - 100), seat)
        ui.text(f"{size}: {title}", row, style, RIGHT)
