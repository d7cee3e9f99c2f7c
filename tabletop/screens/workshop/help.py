"""The pages of the manual that are about writing cards."""

from functools import partial

from tabletop.ui import theme
from tabletop.ui.document import Document
from tabletop.ui.layout import cut_left, cut_top
from tabletop.ui.scene import Dialog
from tabletop.ui.widgets import Ui

PAGES = {
    "cards": ("Writing cards", "From a first blank to a room with an ability."),
    "effects": ("Effects", "Every word that an ability can use."),
    "workshop": ("The workshop", "Its keys, the balance lab and printing."),
}


class Help(Dialog):
    def draw(self, ui: Ui) -> None:
        box = ui.dialog("Help", 680, 340)
        for page, (title, blurb) in PAGES.items():
            row = cut_top(box, 48, 10)
            ui.button(cut_left(row, 200, 16), title, partial(self._open, page))
            ui.text(blurb, row, theme.BODY.tinted(theme.SOFT))
        ui.bottom_button(box, "Close", self.close)

    def _open(self, page: str) -> None:
        self.app.push(Document(self.app, page))
