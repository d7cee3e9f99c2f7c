"""The chosen card, as large as the window allows."""

from functools import partial

from pygame import K_LEFT, K_RIGHT

from tabletop.screens.card_faults import draw_faults
from tabletop.screens.workshop.details import caption, draw_entry, draw_large
from tabletop.screens.workshop.gallery import Gallery
from tabletop.screens.workshop.loaded_cards import LoadedCards
from tabletop.ui import theme
from tabletop.ui.layout import around, columns, cut_bottom, cut_left, cut_top
from tabletop.ui.scene import Dialog, Scene
from tabletop.ui.widgets import Ui


class CloseUp(Dialog):
    def __init__(self, workshop: Scene, gallery: Gallery, loaded: LoadedCards) -> None:
        """`workshop` goes on running beneath, so that a saved file shows here too."""
        super().__init__(workshop.app)
        self.workshop, self.gallery, self.loaded = workshop, gallery, loaded

    @property
    def busy(self) -> bool:
        return self.workshop.busy

    def update(self, seconds: float) -> None:
        self.workshop.update(seconds)
        if not self.gallery.chosen:
            self.close()

    def draw(self, ui: Ui) -> None:
        if not (card := self.gallery.chosen):
            return
        ui.fill(ui.box, "#1a1226d0")
        box = ui.panel(around(ui.box.center, 1120, 640), theme.SLATE, (24, 22))
        draw_large(ui, cut_left(box, 480, 24), card, self.loaded.spec.card_size)
        ui.text(card.name, cut_top(box, 42), theme.Style(30, theme.GOLD, "bold"))
        ui.text(caption(card), cut_top(box, 26, 10), theme.BODY.tinted(theme.SOFT))
        earlier, later, close = columns(cut_bottom(box, 46, 12), 3)
        if self.loaded.faults:
            box = ui.panel(box, theme.ALARM, (4, 4))
            draw_faults(ui, ui.panel(box, theme.DARK, (12, 10)), self.loaded.faults)
        else:
            draw_entry(ui, box, card, larger=5)
        for cell, label, key in ((earlier, "Previous", K_LEFT), (later, "Next", K_RIGHT)):
            ui.button(cell, label, partial(self.gallery.move, key), hotkeys=(key,), repeats=True)
        ui.button(close, "Close", self.close, primary=True)
