"""A question that is asked before a step that cannot be taken back."""

from collections.abc import Mapping
from functools import partial

from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.controls import Action
from tabletop.ui.layout import CENTRE, columns, cut_bottom
from tabletop.ui.scene import Dialog
from tabletop.ui.widgets import Ui


class Confirm(Dialog):
    def __init__(
        self, app: App, title: str, words: str, answers: Mapping[str, Action | None], key: int = 0
    ) -> None:
        """Each answer closes it. Enter, or `key`, gives the last."""
        super().__init__(app)
        self.title, self.words, self.answers, self._key = title, words, answers, key

    def draw(self, ui: Ui) -> None:
        box = ui.dialog(self.title, max(620, 200 * len(self.answers)), 250)
        cells = columns(cut_bottom(box, 46, 10), len(self.answers))
        ui.text(self.words, box, theme.BODY, CENTRE)
        for (label, action), cell in zip(self.answers.items(), cells, strict=True):
            last = cell is cells[-1]
            keys = (self._key,) if last and self._key else ()
            ui.button(cell, label, partial(self._answer, action), primary=last, hotkeys=keys)

    def _answer(self, action: Action | None) -> None:
        self.close()
        if action:
            action()
