"""The count at the end of a game, and the result of a match."""

from collections.abc import Sequence

from tabletop.core.match import Seat
from tabletop.ui import theme
from tabletop.ui.layout import CENTRE, Box, Point, around, columns, cut_top
from tabletop.ui.widgets import Ui

from ..rules import Title
from ..state import SlimeView
from .pets import Pet

TITLE_COLOURS = {
    Title.BIG_BOSS: theme.GOLD,
    Title.BOSS: theme.GOOD,
    Title.NONE: theme.SOFT,
    Title.BURST: theme.BAD,
    Title.WOSS: theme.ICE,
}


def podium(table: Box, players: int) -> list[Point]:
    """Where the slimes stand for the count."""
    row = around((table.centerx, table.centery - 20), 236 * players, 0)
    return [cell.center for cell in columns(row, players)]


def draw_title(ui: Ui, feet: Point, view: SlimeView, seat: int) -> None:
    count, perfect = view.counts[-1], view.rules.perfect_size
    title = count.titles[seat]
    reason = {
        Title.BIG_BOSS: f"Exactly {perfect}",
        Title.BOSS: f"Largest under {perfect}",
        Title.NONE: "",
        Title.BURST: f"{view.rules.burst_from} or more",
        Title.WOSS: f"Smallest under {perfect}",
    }[title]
    box = around((feet[0], feet[1] + 164), 200, 96)
    ui.panel(box, theme.GLASS)
    box = box.inflate(-12, -16)
    ui.text(title, cut_top(box, 28), theme.Style(16, TITLE_COLOURS[title], "pixel"), CENTRE)
    ui.text(reason, cut_top(box, 20), theme.SMALL, CENTRE)
    ui.text(points_in_words(count.points[seat], "+"), box, theme.Style(22, face="bold"), CENTRE)


def points_in_words(points: int, sign: str = "") -> str:
    return f"{points:{sign}} point{'' if points == 1 else 's'}"


def draw_result(
    ui: Ui, box: Box, view: SlimeView, seats: Sequence[Seat], winners: Sequence[int]
) -> None:
    ranked = sorted(range(view.players), key=lambda seat: -view.points[seat])
    row = around(box.center, min(box.w, 220 * view.players), box.h)
    for seat, cell in zip(ranked, columns(row, view.players), strict=True):
        ui.panel(cell, theme.CHOSEN if seat in winners else theme.DARK)
        last = view.points[seat] == min(view.points)
        title = Title.BIG_BOSS if seat in winners else Title.WOSS if last else None
        growth = view.points[seat] / max(*view.points, 1)
        stage = cut_top(cell, 208)
        Pet(seat, growth * 0.9, "happy", title=title).draw(
            ui, (stage.centerx, stage.bottom - 30), ui.time
        )
        cell = cell.inflate(-12, 0)
        ui.text(seats[seat].name, cut_top(cell, 34), theme.STRONG, CENTRE)
        total = theme.FIGURE.tinted(theme.GOLD)
        ui.text(points_in_words(view.points[seat]), cut_top(cell, 36, 6), total, CENTRE)
        pitch = min(26, (cell.h - 6) / max(len(view.counts), 1))
        for count in view.counts[-int(cell.h // 17) :]:
            title = count.titles[seat]
            words = f"{count.sizes[seat]}: {title}, {count.points[seat]:+}"
            style = theme.LABEL.tinted(TITLE_COLOURS[title])
            ui.text(words, cut_top(cell, max(pitch, 17)), style, CENTRE)
