"""The achievements, earned and still to earn."""

from datetime import datetime

from tabletop.games import TITLES
from tabletop.solo import achievements
from tabletop.solo.achievements import Achievement
from tabletop.solo.counting import up_to_date
from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.layout import (
    RIGHT,
    TOP_LEFT,
    Box,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
)
from tabletop.ui.scene import Scene
from tabletop.ui.widgets import Ui

_ACROSS, _HEIGHT, _GAP = 3, 114, 8
_ANY_GAME = ""


class Achievements(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.progress = up_to_date(app.notify)
        self.groups = {
            game: [each for each in achievements.every() if (each.game or _ANY_GAME) == game]
            for game in (_ANY_GAME, *TITLES)
        }
        self.game = _ANY_GAME

    def draw(self, ui: Ui) -> None:
        box = ui.page("Achievements", 1200, 690)
        ui.bottom_button(box, "Back", self.close)
        tabs = {
            game: f"{TITLES.get(game, 'Any game')}: {self._earned(group)} of {len(group)}"
            for game, group in self.groups.items()
        }
        ui.choice(cut_top(box, 38, 10), "game", tabs, self.game, self._open)
        group = self.groups[self.game]
        rows = [group[first : first + _ACROSS] for first in range(0, len(group), _ACROSS)]
        with ui.pane(box, self.game, len(rows) * (_HEIGHT + _GAP) - _GAP) as inside:
            inside.centerx = box.centerx
            for row in rows:
                cells = columns(cut_top(inside, _HEIGHT, _GAP), _ACROSS)
                for each, cell in zip(row, cells, strict=False):
                    self._draw_achievement(ui, cell, each)

    def _open(self, game: str) -> None:
        self.game = game

    def _earned(self, group: list[Achievement]) -> int:
        return sum(each.name in self.progress.achievements for each in group)

    def _draw_achievement(self, ui: Ui, box: Box, each: Achievement) -> None:
        when = self.progress.achievements.get(each.name)
        box = ui.panel(box, theme.DARK if when is None else theme.CHOSEN, (8, 8))
        badge, foot = cut_left(box, 96, 10).center, cut_bottom(box, 20)
        if when is None:
            ui.place(ui.greyed(each.badge), badge)
            _draw_share(ui, foot, each.so_far(self.progress), each.needs)
        else:
            ui.sprite(each.badge, badge)
            ui.text(_earned_on(when), foot, theme.SMALL.tinted(theme.GOOD))
        ink = theme.WHITE if when is None else theme.GOLD
        ui.text(each.title, cut_top(box, 24), theme.STRONG.tinted(ink))
        ui.text(each.goal, box, theme.NOTE if when is None else theme.Style(15), TOP_LEFT)


def _earned_on(nanoseconds: int) -> str:
    try:
        day = datetime.fromtimestamp(nanoseconds // 10**9)
    except (OSError, OverflowError, ValueError):
        return "Earned"
    return f"Earned {day.day} {day:%B %Y}"


def _draw_share(ui: Ui, box: Box, so_far: int, needs: int) -> None:
    if needs > 1:
        ui.text(f"{so_far} of {needs}", cut_right(box, 90, 4), theme.SMALL, RIGHT)
        ui.fill(track := box.inflate(0, -10), theme.OUTLINE)
        ui.fill(cut_left(track, track.w * so_far / needs), theme.GREEN)
