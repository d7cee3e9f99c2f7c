"""Draws the result of a match: the players in order of points."""

from collections.abc import Sequence

from tabletop.core.match import Seat
from tabletop.ui import theme
from tabletop.ui.layout import CENTRE, Box, around, columns, cut_top
from tabletop.ui.widgets import Ui

from ..rules import Title
from ..state import SlimeView
from ..text import counted
from .avatars import Avatar
from .count import TITLE_COLOURS


def draw_result(
    ui: Ui, box: Box, view: SlimeView, seats: Sequence[Seat], winners: Sequence[int]
) -> None:
    ranked = sorted(range(view.players), key=lambda s: (s not in winners, -view.points[s]))
    row = around(box.center, min(box.w, 220 * view.players), box.h)
    for seat, cell in zip(ranked, columns(row, view.players), strict=True):
        ui.panel(cell, theme.CHOSEN if seat in winners else theme.DARK)
        last = view.points[seat] == min(view.points)
        title = Title.BIG_BOSS if seat in winners else Title.WOSS if last else None
        growth = view.points[seat] / max(*view.points, 1)
        stage = cut_top(cell, 208)
        avatar = Avatar(seat, growth * 0.9, "happy", title=title)
        avatar.draw(ui, (stage.centerx, stage.bottom - 30), ui.time)
        cell = cell.inflate(-12, 0)
        ui.text(seats[seat].name, cut_top(cell, 34), theme.STRONG, CENTRE)
        total = theme.FIGURE.tinted(theme.GOLD)
        ui.text(counted(view.points[seat], "point"), cut_top(cell, 36, 6), total, CENTRE)
        pitch = min(26, (cell.h - 6) / max(len(view.counts), 1))
        for count in view.counts[-int(cell.h // 17) :]:
            title = count.titles[seat]
            words = f"{count.sizes[seat]}: {title}, {count.points[seat]:+}"
            style = theme.LABEL.tinted(TITLE_COLOURS[title])
            ui.text(words, cut_top(cell, max(pitch, 17)), style, CENTRE)
