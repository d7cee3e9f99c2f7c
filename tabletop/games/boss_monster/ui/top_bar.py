"""Draws the top bar's turn number, phases and "Always stop" button."""

from functools import partial

import pygame

from tabletop.ui import theme
from tabletop.ui.layout import CENTRE, Box, cut_left
from tabletop.ui.widgets import Ui

from ..model.cards import Phase
from .board_state import BoardState

_PHASES = (Phase.BEGINNING, Phase.BUILD, Phase.BAIT, Phase.ADVENTURE, Phase.END)


def draw_top_bar(ui: Ui, board: BoardState) -> None:
    table, bar, settings = (
        board.view.table,
        board.layout.bar.inflate(-24, -10),
        board.context.app.settings,
    )
    ui.text(f"Turn {table.turn}" if table.turn else "Set-up", cut_left(bar, 164), theme.STRONG)
    cells = {phase: cut_left(bar, 104, 2) for phase in _PHASES}
    if current := cells.get(table.phase):
        x = board.motion.number("phase", current.x, 0.25)
        ui.panel(Box(x, current.y, current.w, current.h), theme.CHOSEN)
    for phase, cell in cells.items():
        ink = theme.WHITE if phase is table.phase else theme.FAINT
        ui.text(phase.capitalize(), cell, theme.LABEL.tinted(ink), CENTRE)
    if board.context.live and not board.context.open_play:
        on, box = settings.always_stop, Box(board.layout.bar.right - 520, 4, 150, theme.BAR - 8)
        label = f"Always stop: {'on' if on else 'off'}"
        toggle, keys = partial(setattr, settings, "always_stop", not on), (pygame.K_a,)
        ui.button(box, label, toggle, key="Always stop", hotkeys=keys, chosen=on, style=theme.LABEL)
