"""Choosing a rival for a bot's seat."""

from collections.abc import Callable, Sequence
from functools import partial

from tabletop.bots.rivals import Rival, rivals_of
from tabletop.core.match import Seat
from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.layout import CENTRE, TOP_LEFT, Box, columns, cut_bottom, cut_left, cut_top
from tabletop.ui.portraits import draw_portrait
from tabletop.ui.scene import Dialog
from tabletop.ui.widgets import Ui

_ROW = 112
_NOTE = "A rival plays at the seat's level, in a style of their own, and never peeks."


class RivalChoice(Dialog):
    def __init__(
        self, app: App, game: str, seats: Sequence[Seat], choose: Callable[[Rival | None], object]
    ) -> None:
        super().__init__(app)
        self.rivals, self.seated, self.choose = rivals_of(game), {s.rival for s in seats}, choose

    def draw(self, ui: Ui) -> None:
        rows = (len(self.rivals) + 1) // 2
        box = ui.dialog("Choose a rival", 960, 186 + rows * (_ROW + 8))
        ui.text(_NOTE, cut_top(box, 22, 10), theme.NOTE, CENTRE)
        back, plain = columns(cut_bottom(box, 46).inflate(-400, 0), 2)
        cells = (cell for _ in range(rows) for cell in columns(cut_top(box, _ROW, 8), 2))
        for rival, cell in zip(self.rivals, cells, strict=False):
            self._draw_rival(ui, cell, rival)
        ui.button(back, "Back", self.close)
        ui.button(plain, "A plain bot", partial(self._pick, None))

    def _draw_rival(self, ui: Ui, box: Box, rival: Rival) -> None:
        pick = partial(self._pick, rival)
        ui.button(box, "", pick, key=rival.id, chosen=rival.id in self.seated)
        box = box.inflate(-20, -16)
        draw_portrait(ui, rival, cut_left(box, 96, 14))
        ui.text(rival.name, cut_top(box, 24), theme.STRONG)
        ui.text(rival.style.capitalize(), cut_top(box, 22), theme.LABEL.tinted(theme.GOLD))
        ui.text(rival.about, box, theme.Style(15), TOP_LEFT)

    def _pick(self, rival: Rival | None) -> None:
        self.close()
        self.choose(rival)
