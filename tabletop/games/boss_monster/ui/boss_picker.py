"""The dialog in which a seat's boss is picked before the game."""

from collections.abc import Callable, Sequence
from functools import partial

from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.controls import Control
from tabletop.ui.layout import CENTRE, Box, columns, cut_bottom, cut_right, cut_top, spread
from tabletop.ui.scene import Dialog
from tabletop.ui.sprites import draw_card
from tabletop.ui.tween import Pose
from tabletop.ui.widgets import Ui

from ..model.cards import Kind
from .card_faces import HEIGHT, WIDTH, front

_ACROSS, _GAP = 4, 12


class BossPicker(Dialog):
    def __init__(
        self, app: App, title: str, bosses: Sequence[Kind], pick: Callable[[Kind | None], None]
    ) -> None:
        """`pick` is given `None` if the boss is to be left to the deal."""
        super().__init__(app)
        self.title, self.bosses, self._pick = title, bosses, pick

    def draw(self, ui: Ui) -> None:
        box = ui.dialog(self.title, 990, 560)
        back, dealt = columns(cut_bottom(box, 44, 10).inflate(-300, 0), 2)
        side, hovered = cut_right(box, WIDTH * 1.6, 8), None
        lines = [self.bosses[at : at + _ACROSS] for at in range(0, len(self.bosses), _ACROSS)]
        with ui.pane(box, "bosses", len(lines) * (HEIGHT + _GAP) + 6) as content:
            cut_top(content, 6)
            for line in lines:
                cells = spread(cut_top(content, HEIGHT, _GAP), len(line), WIDTH, _GAP)
                for boss, cell in zip(line, cells, strict=True):
                    hovered = boss if self._draw_boss(ui, cell, boss, box) else hovered
        if hovered:
            draw_card(ui, Pose(*side.center, 1.6), front(hovered))
        else:
            ui.text("Point at a boss to see it large.", side.inflate(-50, 0), theme.SMALL, CENTRE)
        ui.button(back, "Back", self.close)
        ui.button(dealt, "Leave it to the deal", partial(self._choose, None))

    def _draw_boss(self, ui: Ui, cell: Box, boss: Kind, pane: Box) -> bool:
        """Returns whether it is pointed at."""
        # The rows just out of sight are there for the keyboard to move on to.
        if not cell.colliderect(pane.inflate(0, 2 * HEIGHT)):
            return False
        key = "boss", boss.name
        hot = ui.add(Control(key, cell, partial(self._choose, boss), preferred=True))
        draw_card(ui, Pose(*cell.center), front(boss))
        ui.focus_ring(key, cell)
        return hot

    def _choose(self, boss: Kind | None) -> None:
        self.close()
        self._pick(boss)
