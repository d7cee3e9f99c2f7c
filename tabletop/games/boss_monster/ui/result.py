"""Draws the result of a game: the bosses in order of rank."""

from collections.abc import Sequence

from tabletop.core.match import Seat
from tabletop.ui import theme
from tabletop.ui.layout import BOTTOM, CENTRE, Box, around, columns, cut_bottom, cut_left, cut_top
from tabletop.ui.widgets import Ui

from ..model.state import GameState, Player
from ..text.grammar import counted
from ..text.names import seat_name
from ..text.outcomes import ending
from . import card_art

_CAPTIONS = 142
"""The height of the names and figures under a boss."""


def draw_result(
    ui: Ui, box: Box, table: GameState, seats: Sequence[Seat], winners: Sequence[int]
) -> None:
    why = ending(table.result, table) if table.result else "Souls minus wounds decided it."
    ui.text(why, cut_top(box, 26, 10), theme.BODY.tinted(theme.SOFT), CENTRE)
    ranked = sorted(table.players, key=lambda p: (p.seat not in winners, p.out, -p.score))
    row = around(box.center, min(box.w, 250 * len(ranked)), box.h)
    for player, cell in zip(ranked, columns(row, len(ranked)), strict=True):
        won = player.seat in winners
        ui.panel(cell, theme.CHOSEN if won else theme.DARK)
        if table.five_or_more:
            ui.text(f"Score {player.score}", cut_bottom(cell, 34).move(0, -6), theme.STRONG, CENTRE)
        _draw_boss(ui, cell, player, seats[player.seat], won=won)


def _draw_boss(ui: Ui, cell: Box, player: Player, occupant: Seat, *, won: bool) -> None:
    cell = cell.inflate(-12, -12)
    stage, art_frame = (
        cut_top(cell, min(190, cell.h - _CAPTIONS), 8),
        int(ui.time * 3) % 2 if won else 0,
    )
    card_art.backdrop(ui, "rooms/throne", stage, art_frame)
    feet = stage.centerx, stage.bottom - 8
    if player.out:
        ui.sprite(card_art.asset("effects/tombstone"), feet, 3, anchor=BOTTOM)
    elif not player.boss.hidden:
        ui.place(card_art.figure(ui, player.boss.kind, 3, art_frame), feet, BOTTOM)
    if won:
        ui.sprite("icons/trophy", (stage.x + 28, stage.y + 28), 3)
    else:
        ui.fill(stage, "#1a122670")
    boss = "No boss yet" if player.boss.hidden else str(player.boss)
    ui.text(boss, cut_top(cell, 30), theme.Style(23, theme.GOLD, "bold"), CENTRE)
    ui.text(seat_name(occupant), cut_top(cell, 22, 10), theme.BODY, CENTRE)
    scores = ("soul", player.soul_total, theme.ICE), ("wound", player.wound_total, theme.BAD)
    for name, count, ink in scores:
        line = around(cut_top(cell, 36).center, min(150, cell.w), 36)
        card_art.icon(ui, name, cut_left(line, 36, 4).center, 3)
        ui.text(counted(count, name), line, theme.Style(21, ink, "bold"))
