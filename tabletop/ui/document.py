"""Shows a page of the manual."""

import pygame

from tabletop.core.paths import DOCS
from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.layout import TOP_LEFT
from tabletop.ui.markdown import Page
from tabletop.ui.scene import Dialog
from tabletop.ui.widgets import Ui


class Document(Dialog):
    def __init__(self, app: App, page: str) -> None:
        super().__init__(app)
        heading, _, self.body = (DOCS / f"{page}.md").read_text("utf-8").partition("\n")
        self.title = heading.lstrip("# ")
        self._page: Page | None = None

    def draw(self, ui: Ui) -> None:
        box = ui.dialog(self.title, 940, ui.box.h - 40)
        ui.bottom_button(box, "Close", self.close, hotkeys=(pygame.K_r,))
        if not self._page or self._page.canvas.viewport is not ui.viewport:
            self._page = Page(self.body, ui, box.w - 16)
        with ui.pane(box, "page", self._page.height) as content:
            for words, place, style in self._page.words:
                if box.colliderect(shown := place.move(content.topleft)):
                    ui.text(words, shown, style, TOP_LEFT)
            for rule in self._page.rules:
                ui.fill(rule.move(content.topleft), theme.EDGE)
