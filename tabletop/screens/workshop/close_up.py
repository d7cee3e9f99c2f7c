"""The chosen card, as large as the window allows."""

from functools import partial
from typing import TYPE_CHECKING

import pygame

from tabletop.screens.card_faults import draw_faults
from tabletop.screens.workshop.details import caption, draw_entry, draw_large
from tabletop.ui import theme
from tabletop.ui.layout import around, columns, cut_bottom, cut_left, cut_top
from tabletop.ui.scene import Scene
from tabletop.ui.widgets import Ui

if TYPE_CHECKING:
    from tabletop.screens.workshop.screen import Workshop


class CloseUp(Scene):
    overlay = True

    def __init__(self, workshop: "Workshop") -> None:
        super().__init__(workshop.app)
        self.workshop = workshop

    @property
    def busy(self) -> bool:
        return self.workshop.busy

    def update(self, seconds: float) -> None:
        self.workshop.update(seconds)
        if not self.workshop.gallery.chosen:
            self.close()

    def draw(self, ui: Ui) -> None:
        gallery, loaded = self.workshop.gallery, self.workshop.loaded
        if not (card := gallery.chosen):
            return
        ui.fill(ui.box, "#1a1226d0")
        ui.panel(box := around(ui.box.center, 1120, 640), theme.SLATE)
        box = box.inflate(-48, -44)
        draw_large(ui, cut_left(box, 480, 24), card, loaded.spec.card_size)
        ui.text(card.name, cut_top(box, 42), theme.Style(30, theme.GOLD, "bold"))
        ui.text(caption(card), cut_top(box, 26, 10), theme.BODY.tinted(theme.SOFT))
        earlier, later, close = columns(cut_bottom(box, 46, 12), 3)
        if loaded.faults:
            ui.panel(box, theme.ALARM)
            ui.panel(box.inflate(-8, -8), theme.DARK)
            draw_faults(ui, box.inflate(-32, -28), loaded.faults)
        else:
            draw_entry(ui, box, card, larger=5)
        for cell, label, key in (
            (earlier, "Previous", pygame.K_LEFT),
            (later, "Next", pygame.K_RIGHT),
        ):
            ui.button(cell, label, partial(gallery.move, key), hotkeys=(key,))
        ui.button(close, "Close", self.close, primary=True)
