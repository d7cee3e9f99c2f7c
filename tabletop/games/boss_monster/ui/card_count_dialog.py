"""The dialog for counting cards: the heroes still to come, above the discards."""

from collections import Counter

import pygame

from tabletop.ui import theme
from tabletop.ui.controls import Control
from tabletop.ui.dialog import InfoDialog
from tabletop.ui.layout import BOTTOM, CENTRE, Box, columns, cut_left, cut_top, rows, spread
from tabletop.ui.widgets import Ui

from ..analysis.counting import heroes_to_come
from ..model.cards import Card, Family, Kind
from ..model.moves import Shown
from ..model.places import DISCARD
from . import card_art
from .board_state import BoardState
from .card_faces import draw_icons
from .card_grid import Labels, browse_piles

_ROW, _CLASS = 64, 128
_CLASSES, _SPECIALS = 5, 12
"""How many go side by side."""


def show_card_count(board: BoardState) -> None:
    table, app = board.view.table, board.context.app
    left = heroes_to_come(table)
    heroes = dict.fromkeys(kind for kind in table.printed if kind.family is Family.HERO)
    plain = [kind for kind in heroes if len(kind.treasure) == 1 and not kind.abilities]
    special = [kind for kind in heroes if kind not in plain]
    seeking: dict[object, list[Kind]] = {}
    for kind in sorted(plain, key=lambda kind: kind.health):
        seeking.setdefault(kind.treasure, []).append(kind)
    classes = [seeking[treasure] for treasure in dict.fromkeys(kind.treasure for kind in plain)]
    heights = [_CLASS] * -(-len(classes) // _CLASSES) + [_ROW] * -(-len(special) // _SPECIALS)
    discards = [Shown(DISCARD, tuple(card for card, _ in reversed(table.discard)))]

    def draw(ui: Ui, box: Box) -> None:
        heading = f"Heroes still to come: {left.total() or 'none'}"
        ui.text(heading, cut_top(box, 28), theme.STRONG.tinted(theme.GOLD), CENTRE)
        total, hovered = sum(heights) + 4 * len(heights), None
        with ui.pane(cut_top(box, min(total, _CLASS + _ROW + 8), 2), "heroes", total) as content:
            for kinds, cell in zip(
                classes, _cells(content, len(classes), _CLASSES, _CLASS), strict=True
            ):
                _draw_class(ui, ui.panel(cell, theme.DARK, (8, 5)), kinds, left)
            for kind, cell in zip(
                special, _cells(content, len(special), _SPECIALS, _ROW), strict=True
            ):
                hovered = Card(0, kind) if _draw_special(ui, cell, kind, left[kind]) else hovered
        browse_piles(ui, box, discards, Labels(table, board.names, {}), hovered)

    app.push(InfoDialog(app, "Heroes and discards", (1220, 780), draw, (pygame.K_d,)))


def _cells(box: Box, count: int, across: int, height: float) -> list[Box]:
    """Cuts their rows off the top of `box`."""
    strips = [cut_top(box, height, 4) for _ in range(0, count, across)]
    width = (box.w + 4) / across - 4
    return [
        cell
        for number, strip in enumerate(strips)
        for cell in spread(strip, min(across, count - number * across), width)
    ]


def _draw_special(ui: Ui, cell: Box, kind: Kind, left: int) -> bool:
    """A hero of no plain class. Returns whether it is pointed at."""
    key, box = ("to come", kind.name), ui.panel(cell, theme.DARK, (3, 5))
    ink = theme.WHITE if left else theme.EDGE
    ui.place(card_art.figure(ui, kind), cut_left(box, 48).center, alpha=1 if left else 0.3)
    health, seeks, copies = rows(box, 3, 0)
    card_art.icon(ui, "heart" if left else "heart-empty", cut_left(health, 17).center, 1.5)
    ui.text(str(kind.health), health, theme.LABEL.tinted(ink))
    draw_icons(ui, card_art.treasure_icons(kind) or ["fool"], seeks, 1.5)
    ui.text(f"{left} left", copies, theme.Style(14, ink))
    ui.focus_ring(key, cell.inflate(-8, -8))
    return ui.add(Control(key, cell))


def _draw_class(ui: Ui, box: Box, kinds: list[Kind], left: Counter[Kind]) -> None:
    """The heroes who seek one treasure: a row of ordinary ones, and a row of epic ones."""
    for epic, row in zip((False, True), rows(box, 2, 0), strict=True):
        if not (ranked := [kind for kind in kinds if kind.epic is epic]):
            continue
        stand, any_left = cut_left(row, 52), any(left[kind] for kind in ranked)
        sprite = card_art.figure(ui, ranked[0])
        ui.place(sprite, stand.move(0, -6).midbottom, BOTTOM, alpha=1 if any_left else 0.3)
        draw_icons(ui, card_art.treasure_icons(ranked[0]), cut_left(row, 24))
        for kind, cell in zip(ranked, columns(row, max(len(ranked), 3), 0), strict=False):
            health, copies = rows(cell.inflate(0, -16), 2, 0)
            ink = theme.WHITE if left[kind] else theme.EDGE
            card_art.icon(
                ui, "heart" if left[kind] else "heart-empty", cut_left(health, 20).center, 1.5
            )
            ui.text(str(kind.health), health, theme.STRONG.tinted(ink))
            ui.text(f"{left[kind]} left", copies.move(4, 0), theme.Style(14, ink))
