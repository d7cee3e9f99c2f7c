"""The grid of cards. It draws only the rows in sight, and is one stop for Tab."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from tabletop.ui import theme
from tabletop.ui.controls import Control, Controls
from tabletop.ui.layout import Box, Point, around
from tabletop.ui.widgets import Ui
from tabletop.ui.workshop_spec import NEW, WorkshopCard

KEY = "cards"
SIZES = (1, 1.5, 2)
_GAP = 12


class Gallery:
    def __init__(self, enlarge: Callable[[], object]) -> None:
        self.cards: Sequence[WorkshopCard] = ()
        self.place = self.zoom = 0
        """Indexes into `cards` and into `SIZES`."""
        self.boxes: dict[int, Box] = {}
        """Where each card in sight was drawn, by its place."""
        self.hovered: WorkshopCard | None = None
        self._enlarge = enlarge
        self._columns = self._rows = 1
        self._scroll_to_choice = False

    @property
    def chosen(self) -> WorkshopCard | None:
        return self.cards[self.place] if self.cards else None

    @property
    def shown(self) -> WorkshopCard | None:
        """The card that is shown large, and that the keys act on."""
        return self.hovered or self.chosen

    def show(self, cards: Sequence[WorkshopCard], name: str | None) -> None:
        self.cards, self.boxes, self.hovered = cards, {}, None
        self.go_to(next((place for place, card in enumerate(cards) if card.name == name), 0))

    def go_to(self, place: int) -> None:
        self.place, self._scroll_to_choice = max(0, min(place, len(self.cards) - 1)), True

    def zoom_by(self, steps: int) -> None:
        self.zoom, self._scroll_to_choice = self.zoom + steps, True

    def move(self, key: int) -> bool:
        """Returns whether the key moved the choice. Up from the top row leaves the grid."""
        page = self._columns * self._rows
        steps = {
            pygame.K_LEFT: -1,
            pygame.K_RIGHT: 1,
            pygame.K_UP: -self._columns * (self.place >= self._columns),
            pygame.K_DOWN: self._columns,
            pygame.K_PAGEUP: -page,
            pygame.K_PAGEDOWN: page,
            pygame.K_HOME: -len(self.cards),
            pygame.K_END: len(self.cards),
        }
        before = self.place
        if step := steps.get(key):
            self.go_to(self.place + step)
        return self.place != before

    def draw(self, ui: Ui, box: Box, card_size: Point) -> None:
        size = SIZES[self.zoom]
        width, height = card_size[0] * size, card_size[1] * size
        self._columns = across = max(1, int((box.w - 14) // (width + 6)))
        stride = (box.w - 14) / across, height + _GAP + 4
        self._rows = max(1, int(box.h // stride[1]))
        if self._scroll_to_choice:
            top = self.place // across * stride[1]
            offset = max(ui.controls.scrolled.get(KEY, 0), top + stride[1] + _GAP - box.h)
            ui.controls.scrolled[KEY], self._scroll_to_choice = min(offset, top), False
        self.boxes, self.hovered = {}, None
        pointing = not ui.controls.by_keyboard and box.collidepoint(ui.controls.pointer)
        with ui.pane(box, KEY, -(-len(self.cards) // across) * stride[1] + _GAP) as content:
            first = int((box.y - content.y) // stride[1]) * across
            for place in range(first, min(first + (self._rows + 2) * across, len(self.cards))):
                row, column = divmod(place, across)
                at = box.x + (column + 0.5) * stride[0], content.y + (row + 0.5) * stride[1] + 4
                self.boxes[place] = cell = around(at, width, height)
                if pointing and cell.collidepoint(ui.controls.pointer):
                    self.hovered = self.cards[place]
                self._draw_card(ui, place, cell, size)
        pane, controls = ui.controls.all.get(KEY), ui.controls
        if self.cards:
            scroll = pane.scroll if pane else None
            press = partial(self._press, controls)
            ui.add(Control(KEY, box, press, preferred=True, scroll=scroll, repeats=True))
            if not pane:
                ui.focus_ring(KEY, box)

    def _draw_card(self, ui: Ui, place: int, cell: Box, size: float) -> None:
        card = self.cards[place]
        cell = cell.move(0, -3 if card is self.hovered else 0)
        ui.place(card.front(ui, size), cell.center)
        if place == self.place:
            ui.frame(cell.inflate(8, 8), theme.GOLD, 4)
        if card.mark:
            skin = theme.BRASS if card.mark == NEW else theme.CHOSEN
            ui.tag(card.mark, (cell.centerx, cell.bottom + 1), skin)

    def _press(self, controls: Controls) -> None:
        if controls.by_keyboard:
            self._enlarge()
            return
        for place, box in self.boxes.items():
            if box.collidepoint(controls.pointer):
                if place == self.place:
                    self._enlarge()
                self.place = place


class GalleryControls(Controls):
    """Gives the arrows to the gallery, unless the keyboard is on another control."""

    def __init__(self, gallery: Gallery) -> None:
        super().__init__()
        self.gallery = gallery

    def handle(self, event: pygame.Event, point: Point) -> bool:
        free = not self.typing and (not self.by_keyboard or self.focus in (KEY, None))
        if event.type == pygame.KEYDOWN and free and self.gallery.move(event.key):
            self.focus, self.by_keyboard = KEY, True
            return True
        return super().handle(event, point)
