"""The dialog for counting cards: the heroes still to come, above the discards."""

from collections import Counter

import pygame

from tabletop.ui import theme
from tabletop.ui.dialog import InfoDialog
from tabletop.ui.layout import BOTTOM, CENTRE, Box, columns, cut_left, cut_top, rows
from tabletop.ui.widgets import Ui

from ..analysis.counting import heroes_to_come
from ..model.cards import Family, Kind
from ..model.moves import Shown
from ..model.places import DISCARD
from . import card_art
from .board_state import BoardState
from .card_faces import draw_icons
from .card_grid import browse_piles

_ROW = 64


def show_card_count(board: BoardState) -> None:
    table, app = board.view.table, board.context.app
    left = heroes_to_come(table)
    heroes = dict.fromkeys(kind for kind in table.printed if kind.family is Family.HERO)
    seeking: dict[object, list[Kind]] = {}
    for kind in sorted(heroes, key=lambda kind: (not kind.treasure, kind.treasure, kind.health)):
        seeking.setdefault(kind.treasure, []).append(kind)
    discards = [Shown(DISCARD, tuple(card for card, _ in reversed(table.discard)))]

    def draw(ui: Ui, box: Box) -> None:
        heading = f"Heroes still to come: {left.total() or 'none'}"
        ui.text(heading, cut_top(box, 28), theme.STRONG.tinted(theme.GOLD), CENTRE)
        strip, groups = cut_top(box, 2 * _ROW + 10, 6), list(seeking.values())
        with ui.pane(strip, "heroes", (strip.h + 4) * -(-len(groups) // 5) - 4) as content:
            for start in range(0, len(groups), 5):
                cells = columns(cut_top(content, strip.h, 4), 5, 6)
                for kinds, cell in zip(groups[start:], cells, strict=False):
                    _draw_class(ui, ui.panel(cell, theme.DARK, (8, 5)), kinds, left)
        browse_piles(ui, box, discards, board.names, {})

    app.push(InfoDialog(app, "Heroes and discards", (1220, 780), draw, (pygame.K_d,)))


def _draw_class(ui: Ui, box: Box, kinds: list[Kind], left: Counter[Kind]) -> None:
    """The heroes who seek one treasure: a row of ordinary ones, and a row of epic ones."""
    for epic, row in zip((False, True), rows(box, 2, 0), strict=True):
        if not (ranked := [kind for kind in kinds if kind.epic is epic]):
            continue
        stand, any_left = cut_left(row, 52), any(left[kind] for kind in ranked)
        sprite = card_art.figure(ui, ranked[0])
        ui.place(sprite, stand.move(0, -6).midbottom, BOTTOM, alpha=1 if any_left else 0.3)
        draw_icons(ui, list(ranked[0].treasure) or ["fool"], cut_left(row, 24))
        for kind, cell in zip(ranked, columns(row, max(len(ranked), 3), 0), strict=False):
            health, copies = rows(cell.inflate(0, -16), 2, 0)
            ink = theme.WHITE if left[kind] else theme.EDGE
            card_art.icon(
                ui, "heart" if left[kind] else "heart-empty", cut_left(health, 20).center, 1.5
            )
            ui.text(str(kind.health), health, theme.STRONG.tinted(ink))
            ui.text(f"{left[kind]} left", copies.move(4, 0), theme.Style(14, ink))
