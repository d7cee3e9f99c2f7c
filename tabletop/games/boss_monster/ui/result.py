"""The bosses on parade: as the game opens, and when it is over."""

from collections.abc import Sequence

from tabletop.core.match import Seat
from tabletop.ui import theme
from tabletop.ui.layout import BOTTOM, CENTRE, Box, around, columns, cut_left, cut_top, spread
from tabletop.ui.sprites import draw_card
from tabletop.ui.tween import Pose
from tabletop.ui.widgets import Ui

from ..model.cards import souls_of
from ..model.state import GameState, Player
from ..text.grammar import counted
from . import scenery, wording
from .faces import HEIGHT, WIDTH, back, front
from .frame import Frame


def draw_introductions(frame: Frame, seats: Sequence[Seat]) -> None:
    ui, order, turned = frame.ui, frame.table.order, frame.cues.introduced or 0
    ui.fill(ui.box, "#1a1226d8")
    row = around(ui.box.center, 1200, HEIGHT * 1.5)
    ui.text("The bosses", around((row.centerx, row.y - 90), 800, 40), theme.HEADING, CENTRE)
    line = around((row.centerx, row.y - 48), 800, 26)
    ui.text("The highest XP plays first.", line, theme.BODY.tinted(theme.SOFT), CENTRE)
    for place, cell in enumerate(spread(row, len(order), WIDTH * 1.5, 28)):
        seat = order[place]
        kind = frame.table.players[seat].boss.kind
        rest = Pose(*cell.center, 1.5, face=1 if place < turned else -1)
        draw_card(ui, frame.motion.pose(("introduced", seat), rest, 0.5), front(kind), back(kind))
        sitter, caption = seats[seat], around((cell.centerx, cell.bottom + 30), cell.w + 20, 36)
        style = theme.Style(22, theme.SOFT if sitter.bot else theme.GOLD, "bold")
        ui.text(wording.sitter_in_words(sitter), caption, style, CENTRE)


def draw_result(ui: Ui, box: Box, table: GameState, seats: Sequence[Seat]) -> None:
    if table.result is None:
        return
    winners = table.result.winners
    why = wording.ending(table.result, table)
    ui.text(why, cut_top(box, 26, 10), theme.BODY.tinted(theme.SOFT), CENTRE)
    ranked = sorted(
        table.players, key=lambda each: (each.seat not in winners, each.out, -each.score)
    )
    row = around(box.center, min(box.w, 250 * len(ranked)), box.h)
    for player, cell in zip(ranked, columns(row, len(ranked)), strict=True):
        _draw_boss(ui, cell, player, seats[player.seat], won=player.seat in winners)


def _draw_boss(ui: Ui, cell: Box, player: Player, sitter: Seat, *, won: bool) -> None:
    ui.panel(cell, theme.CHOSEN if won else theme.DARK)
    cell = cell.inflate(-12, -12)
    stage, beat = cut_top(cell, 190, 8), int(ui.time * 3) % 2 if won else 0
    scenery.backdrop(ui, "rooms/throne", stage, beat)
    feet = stage.centerx, stage.bottom - 8
    if player.out:
        ui.sprite(scenery.named("effects/tombstone"), feet, 3, anchor=BOTTOM)
    else:
        ui.place(scenery.figure(ui, player.boss.kind, 3, beat), feet, BOTTOM)
    if won:
        ui.sprite("icons/trophy", (stage.x + 28, stage.y + 28), 3)
    else:
        ui.fill(stage, "#1a122670")
    ui.text(str(player.boss), cut_top(cell, 30), theme.Style(23, theme.GOLD, "bold"), CENTRE)
    ui.text(wording.sitter_in_words(sitter), cut_top(cell, 22, 10), theme.BODY, CENTRE)
    for name, heroes, ink in (
        ("soul", player.souls, theme.ICE),
        ("wound", player.wounds, theme.BAD),
    ):
        line = around(cut_top(cell, 36).center, 150, 36)
        scenery.icon(ui, name, cut_left(line, 36, 4).center, 3)
        ui.text(counted(souls_of(heroes), name), line, theme.Style(21, ink, "bold"))
