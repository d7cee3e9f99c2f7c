"""Draws the count at the end of a game: each slime's size and title."""

from tabletop.ui import theme
from tabletop.ui.layout import CENTRE, RIGHT, Box, Point, around, cut_left, cut_right, cut_top
from tabletop.ui.widgets import Ui

from ..rules import Rules, Title, size_of
from ..state import SlimeView
from ..text import counted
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
        draw_gauge(ui, around((x, y + 90), 200, 34), size, view.rules, board.inks[seat])
        if seat in board.titled:
            _draw_title(ui, (x, y), view, seat)
    if board.context.held and not board.context.open_play:
        label = "See the result" if view.over else "Next game"
        box = around((table.centerx, table.centery + 250), 260, 50)
        ui.button(box, label, board.context.release, primary=True)


def _draw_title(ui: Ui, feet: Point, view: SlimeView, seat: int) -> None:
    count = view.counts[-1]
    title = count.titles[seat]
    box = around((feet[0], feet[1] + 164), 200, 96)
    ui.panel(box, theme.GLASS)
    box = box.inflate(-12, -16)
    ui.text(title, cut_top(box, 28), theme.Style(16, TITLE_COLOURS[title], "pixel"), CENTRE)
    ui.text(_reasons(view.rules)[title], cut_top(box, 20), theme.SMALL, CENTRE)
    ui.text(counted(count.points[seat], "point", "+"), box, theme.Style(22, face="bold"), CENTRE)


def draw_titles(ui: Ui, corner: Box, rules: Rules) -> None:
    """What each title is worth."""
    box = ui.panel(Box(corner.topleft, (corner.w, 16 + 21 * len(Title))), theme.GLASS, (12, 8))
    for title, points in rules.points.by_title().items():
        row = cut_top(box, 21)
        ui.text(title, cut_left(row, 84), theme.LABEL.tinted(TITLE_COLOURS[title]))
        ui.text(f"{points:+}", cut_right(row, 20), theme.LABEL, RIGHT)
        ui.text(_reasons(rules)[title], row, theme.SMALL)


def _reasons(rules: Rules) -> dict[Title, str]:
    return {
        Title.BIG_BOSS: f"Exactly {rules.perfect_size}",
        Title.BOSS: f"Largest under {rules.perfect_size}",
        Title.NONE: "",
        Title.BURST: f"{rules.burst_from} or more",
        Title.WOSS: f"Smallest under {rules.perfect_size}",
    }
