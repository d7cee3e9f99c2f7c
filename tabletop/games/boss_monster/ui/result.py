"""Draws the result of a game: the bosses in order of rank."""

from collections.abc import Sequence

from tabletop.bots.rivals import rival_named
from tabletop.core.match import Seat
from tabletop.ui import theme
from tabletop.ui.layout import BOTTOM, CENTRE, Box, around, columns, cut_left, cut_top
from tabletop.ui.portraits import draw_portrait
from tabletop.ui.widgets import Ui

from ..model.state import GameState, Player
from ..text.grammar import counted
from ..text.names import seat_name
from ..text.outcomes import ending
from . import card_art

_CAPTIONS = 82
"""The height of the names and figures under a boss."""


def draw_result(
    ui: Ui, box: Box, table: GameState, seats: Sequence[Seat], winners: Sequence[int]
) -> None:
    why = (
        ending(table.result, table)
        if table.result
        else "It ended early: the best score of those who stayed wins."
    )
    ui.text(why, cut_top(box, 22, 6), theme.BODY.tinted(theme.SOFT), CENTRE)
    ranked = sorted(table.players, key=lambda p: (p.seat not in winners, p.out, -p.score))
    row = around(box.center, min(box.w, 300 * len(ranked)), box.h)
    for player, cell in zip(ranked, columns(row, len(ranked)), strict=True):
        won = player.seat in winners
        cell = ui.panel(cell, theme.CHOSEN if won else theme.DARK, (6, 6))
        stage = cut_top(cell, cell.h - _CAPTIONS, 4)
        _draw_boss(ui, stage, player, won=won)
        if table.five_or_more:
            ui.tag(f"Score {player.score}", (stage.centerx, stage.y + 12))
        if rival := rival_named(seats[player.seat].rival):
            draw_portrait(ui, rival, Box(stage.right - 50, stage.bottom - 50, 48, 48))
        _draw_captions(ui, cell, player, seats[player.seat])


def _draw_boss(ui: Ui, stage: Box, player: Player, *, won: bool) -> None:
    art_frame = int(ui.time * 3) % 2 if won else 0
    card_art.backdrop(ui, "rooms/throne", stage, art_frame)
    feet = stage.centerx, stage.bottom - 6
    if player.out:
        ui.sprite(card_art.asset("effects/tombstone"), feet, 3, anchor=BOTTOM)
    elif not player.boss.hidden:
        ui.place(card_art.figure(ui, player.boss.kind, 2, art_frame), feet, BOTTOM)
    if won:
        ui.sprite("icons/trophy", (stage.x + 22, stage.y + 24), 3)
    else:
        ui.fill(stage, "#1a122670")


def _draw_captions(ui: Ui, cell: Box, player: Player, occupant: Seat) -> None:
    boss = "No boss yet" if player.boss.hidden else str(player.boss)
    ui.text(boss, cut_top(cell, 26), theme.Style(20, theme.GOLD, "bold"), CENTRE)
    ui.text(seat_name(occupant), cut_top(cell, 22), theme.BODY, CENTRE)
    scores = ("soul", player.soul_total, theme.ICE), ("wound", player.wound_total, theme.BAD)
    line = around(cell.center, min(cell.w, 230), cell.h)
    style = theme.STRONG if line.w > 200 else theme.Style(14, face="bold")
    halves = cut_left(line, line.w * 0.46), line
    for (name, count, ink), half in zip(scores, halves, strict=True):
        card_art.icon(ui, name, cut_left(half, 22, 3).center)
        ui.text(counted(count, name), half, style.tinted(ink))
