"""Draws the result of a match: the players in order of points."""

from collections.abc import Sequence

from tabletop.bots.rivals import Mood, rival_named
from tabletop.core.match import Seat
from tabletop.ui import theme
from tabletop.ui.layout import CENTRE, RIGHT, Box, around, columns, cut_bottom
from tabletop.ui.portraits import draw_portrait
from tabletop.ui.widgets import Ui

from ..rules import Count, Title
from ..state import SlimeView
from ..text import counted
from .avatars import Avatar, colours_of
from .count import TITLE_COLOURS


def draw_result(
    ui: Ui, box: Box, view: SlimeView, seats: Sequence[Seat], winners: Sequence[int]
) -> None:
    ranked = sorted(range(view.players), key=lambda s: (s not in winners, -view.points[s]))
    row = around(box.center, min(box.w, 300 * view.players), box.h)
    for seat, cell in zip(ranked, columns(row, view.players), strict=True):
        cell = ui.panel(cell, theme.CHOSEN if seat in winners else theme.DARK, (8, 6))
        _draw_counts(ui, cut_bottom(cell, 40), view.counts, seat)
        name, total = columns(cut_bottom(cell, 28), 2, 12)
        ui.text(seats[seat].name, name, theme.STRONG, RIGHT)
        ui.text(counted(view.points[seat], "point"), total, theme.Style(22, theme.GOLD, "bold"))
        if rival := rival_named(seats[seat].rival):
            draw_portrait(ui, rival, Box(cell.topleft, (48, 48)))
        last = view.points[seat] == min(view.points)
        title = Title.BIG_BOSS if seat in winners else None
        mood = Mood.PLEASED if seat in winners else Mood.HURT if last else None
        growth = view.points[seat] / max(*view.points, 1)
        avatar = Avatar(
            seat, colours_of(seats)[seat], growth * 0.8, "happy", title=title, mood=mood
        )
        avatar.draw(ui, (cell.centerx, cell.bottom - 24), ui.time)


def _draw_counts(ui: Ui, box: Box, counts: Sequence[Count], seat: int) -> None:
    """Each game's points and, as room allows, its size and its title."""
    for count, cell in zip(counts, columns(box, len(counts), 0), strict=True):
        size, title, points = count.sizes[seat], count.titles[seat], count.points[seat]
        if len(counts) <= 3:
            words = f"{size}, {points:+}\n{title}"
        else:
            words = f"{size}\n{points:+}" if len(counts) <= 6 else f"{points:+}"
        ui.text(words, cell, theme.LABEL.tinted(TITLE_COLOURS[title]), CENTRE)
