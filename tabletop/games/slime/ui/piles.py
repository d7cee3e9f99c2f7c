"""Looking back: your own won pile, and the last round."""

from collections.abc import Sequence

import pygame

from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.layout import CENTRE, around, cut_bottom, cut_top, spread
from tabletop.ui.scene import Scene
from tabletop.ui.sprites import draw_card
from tabletop.ui.tween import Pose
from tabletop.ui.widgets import Ui

from ..cards import Card
from .faces import HEIGHT, WIDTH, front

_PER_ROW = 14


class PileDialog(Scene):
    overlay = True

    def __init__(
        self,
        app: App,
        title: str,
        summary: str,
        cards: Sequence[Card],
        captions: Sequence[str] = (),
        marked: int | None = None,
    ) -> None:
        super().__init__(app)
        self.title, self.summary = title, summary
        self.cards, self.captions, self.marked = cards, captions, marked

    def draw(self, ui: Ui) -> None:
        lines = [
            self.cards[start : start + _PER_ROW] for start in range(0, len(self.cards), _PER_ROW)
        ]
        pitch = HEIGHT + (44 if self.captions else 6)
        box = ui.dialog(
            self.title,
            1160 if len(self.cards) > 8 else 820,
            min(ui.box.h, 190 + pitch * len(lines)),
        )
        close = around(cut_bottom(box, 42, 8).center, 200, 42)
        ui.text(self.summary, cut_top(box, 26, 12), theme.BODY, CENTRE)
        for line in lines:
            cells = spread(cut_top(box, HEIGHT, 6), len(line), WIDTH, 60 if self.captions else 4)
            for place, (card, cell) in enumerate(zip(line, cells, strict=True)):
                draw_card(ui, Pose(*cell.center), front(card))
                if place == self.marked:
                    ui.glow(cell, theme.GOLD)
                if self.captions:
                    caption = around((cell.centerx, cell.bottom + 24), 138, 36)
                    ui.text(self.captions[place], caption, theme.LABEL, CENTRE)
        ui.button(close, "Close", self.close, primary=True, hotkeys=(pygame.K_w, pygame.K_l))
