"""Draws the count at the end of a game: each slime's size and title."""

from tabletop.ui import theme
from tabletop.ui.layout import CENTRE, Point, around, cut_top
from tabletop.ui.widgets import Ui

from ..rules import Title, size_of
from ..state import SlimeView
from ..text import counted
from .avatars import COLOURS
from .board_state import BoardState
from .gauge import draw_gauge

TITLE_COLOURS = {
    Title.BIG_BOSS: theme.GOLD,
    Title.BOSS: theme.GOOD,
    Title.NONE: theme.SOFT,
    Title.BURST: theme.BAD,
    Title.WOSS: theme.ICE,
}


def draw_count(ui: Ui, board: BoardState) -> None:
    view, table = board.view, board.layout.table
    heading = around((table.centerx, table.centery - 250), 800, 50)
    ui.text(f"Game {view.game}: the count", heading, theme.HEADING, CENTRE)
    for seat in range(view.players):
        x, y = board.feet(seat)
        size = size_of(view.won[seat][: board.counted])
        draw_gauge(ui, around((x, y + 90), 200, 34), size, view.rules, COLOURS[seat])
        if seat in board.titled:
            _draw_title(ui, (x, y), view, seat)
    if board.context.held:
        label = "See the result" if view.over else "Next game"
        box = around((table.centerx, table.centery + 250), 260, 50)
        ui.button(box, label, board.context.release, primary=True)


def _draw_title(ui: Ui, feet: Point, view: SlimeView, seat: int) -> None:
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
    ui.text(counted(count.points[seat], "point", "+"), box, theme.Style(22, face="bold"), CENTRE)
