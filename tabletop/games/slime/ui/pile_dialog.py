"""The dialog that shows the cards that the viewer has won."""

import pygame

from tabletop.ui import theme
from tabletop.ui.dialog import InfoDialog
from tabletop.ui.layout import CENTRE, Box, cut_top, spread
from tabletop.ui.sprites import draw_card
from tabletop.ui.tween import Pose
from tabletop.ui.widgets import Ui

from ..rules import size_of
from .board_state import BoardState
from .card_faces import HEIGHT, WIDTH, front

_PER_ROW = 14


def show_own_pile(board: BoardState) -> None:
    pile = board.view.won[board.view.seat or 0]
    summary = f"{len(pile)} cards: your size is {size_of(pile)}."
    summary = summary if pile else "You have won no round yet."
    lines = [pile[start : start + _PER_ROW] for start in range(0, len(pile), _PER_ROW)]

    def draw(ui: Ui, box: Box) -> None:
        ui.text(summary, cut_top(box, 26, 12), theme.BODY, CENTRE)
        for line in lines:
            cells = spread(cut_top(box, HEIGHT, 6), len(line), WIDTH)
            for card, cell in zip(line, cells, strict=True):
                draw_card(ui, Pose(*cell.center), front(card))

    size = 1160 if len(pile) > 8 else 820, 190 + (HEIGHT + 6) * len(lines)
    board.context.app.push(InfoDialog(board.context.app, "Your pile", size, draw, (pygame.K_w,)))
