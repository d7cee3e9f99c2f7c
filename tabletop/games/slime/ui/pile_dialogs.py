"""The dialogs that show the viewer's won pile, and the last round."""

from collections.abc import Sequence

import pygame

from tabletop.ui import theme
from tabletop.ui.dialog import InfoDialog
from tabletop.ui.layout import CENTRE, Box, around, cut_top, spread
from tabletop.ui.sprites import draw_card
from tabletop.ui.tween import Pose
from tabletop.ui.widgets import Ui

from ..cards import Card
from ..rules import playing_order, size_of, strongest
from ..text import why_strongest
from .board_state import BoardState
from .card_faces import HEIGHT, WIDTH, front

_PER_ROW = 14


def show_own_pile(board: BoardState) -> None:
    pile = board.view.won[board.view.seat or 0]
    summary = f"{len(pile)} cards: your size is {size_of(pile)}."
    _show(board, "Your pile", summary if pile else "You have won no round yet.", pile)


def show_last_round(board: BoardState) -> None:
    assert board.view.last_round
    dealer, cards, taker = board.view.last_round
    best, why = cards[strongest(cards)], why_strongest(cards)
    names = [board.name(seat) for seat in playing_order(dealer, len(cards))]
    _show(
        board, "Last round", f"{board.name(taker)} took it with {best.name}: {why}.", cards, names
    )


def _show(
    board: BoardState, title: str, summary: str, cards: Sequence[Card], names: Sequence[str] = ()
) -> None:
    """With the `names` of those who played them, the cards are a round, and the strongest glows."""
    lines = [cards[start : start + _PER_ROW] for start in range(0, len(cards), _PER_ROW)]

    def draw(ui: Ui, box: Box) -> None:
        ui.text(summary, cut_top(box, 26, 12), theme.BODY, CENTRE)
        for line in lines:
            cells = spread(cut_top(box, HEIGHT, 6), len(line), WIDTH, 60 if names else 4)
            for card, cell in zip(line, cells, strict=True):
                draw_card(ui, Pose(*cell.center), front(card))
        if names:
            ui.glow(cells[strongest(cards)], theme.GOLD)
            for name, cell in zip(names, cells, strict=True):
                ui.text(
                    name, around((cell.centerx, cell.bottom + 24), 138, 36), theme.LABEL, CENTRE
                )

    size = 1160 if len(cards) > 8 else 820, 190 + (HEIGHT + (44 if names else 6)) * len(lines)
    app = board.context.app
    app.push(InfoDialog(app, title, size, draw, (pygame.K_w, pygame.K_l)))
