"""Makes the print sheet a card at a time, and says where it is."""

from collections.abc import Iterator
from functools import partial

import pygame
from pygame import Surface

from tabletop.core import paths
from tabletop.core.errors import BadInput
from tabletop.screens.workshop.loaded_cards import LoadedCards
from tabletop.screens.workshop.sheet import CARD, PAGE, SIDE, page_count, write_sheet
from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.desktop import open_folder
from tabletop.ui.layout import TOP_LEFT, Box, around, columns, cut_bottom, cut_left, cut_top
from tabletop.ui.scene import Dialog
from tabletop.ui.widgets import Ui

_UNITS_PER_MM = 1.6
_ADVICE = (
    f"Print it at actual size (100%), on A4 or Letter.\nEach card is {CARD[0]} x {CARD[1]} mm.\n\n"
    "Cut from mark to mark, then sleeve each one in front of a spare card."
)


class Printing(Dialog):
    steps_per_frame = 1

    def __init__(self, app: App, loaded: LoadedCards) -> None:
        super().__init__(app)
        self.cards, self.done = loaded.own, 0
        self.file = paths.user_folder() / "print" / f"{loaded.name}-cards.pdf"
        self._first_page: list[Surface] = []
        self.task = self._write(write_sheet(self.cards, loaded.spec.card_size, self.file))

    def _write(self, pictures: Iterator[Surface | None]) -> Iterator[None]:
        try:
            for picture in pictures:
                if picture:
                    self._first_page += [picture] * self.cards[self.done].copies
                    del self._first_page[SIDE**2 :]
                    self.done += 1
                yield
        except BadInput as error:
            self.close()
            self.app.notify(str(error))

    def draw(self, ui: Ui) -> None:
        box = ui.dialog("Print my cards", 900, 550)
        self._draw_page(ui, cut_left(box, PAGE[0] * _UNITS_PER_MM, 28))
        close, folder = columns(cut_bottom(box, 46, 12), 2)
        copies, pages = sum(card.copies for card in self.cards), page_count(self.cards)
        words = f"{copies} card{'s' * (copies > 1)} on {pages} page{'s' * (pages > 1)}"
        ui.text(words, cut_top(box, 40, 8), theme.Style(26, theme.GOLD, "bold"))
        progress = f"Drawing {self.done} of {len(self.cards)}"
        state = progress if self.busy else f"Saved as {self.file}"
        ui.text(state, cut_top(box, 96, 8), theme.BODY.tinted(theme.GOOD), TOP_LEFT)
        ui.text(_ADVICE, box, theme.BODY, TOP_LEFT)
        ui.button(close, "Cancel" if self.busy else "Close", self.close)
        opener = None if self.busy else partial(open_folder, self.app, self.file.parent)
        ui.button(folder, "Open its folder", opener, primary=True)

    def _draw_page(self, ui: Ui, box: Box) -> None:
        width, height = (side * _UNITS_PER_MM for side in CARD)
        ui.fill(around(box.center, PAGE[0] * _UNITS_PER_MM, PAGE[1] * _UNITS_PER_MM), "#ffffff")
        for place, picture in enumerate(self._first_page):
            row, column = divmod(place, SIDE)
            at = box.centerx + (column - 1) * width, box.centery + (row - 1) * height
            size = ui.real(around(at, width, height)).size
            small = partial(pygame.transform.smoothscale, picture, size)
            ui.place(ui.viewport.cache.get((picture, size), small), at)
            ui.frame(around(at, width + 1, height + 1), theme.SOFT, 1)
