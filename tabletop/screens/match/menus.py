"""The pause menu."""

from collections.abc import Mapping

import pygame

from tabletop.screens import settings
from tabletop.screens.match.sharing import Sharing
from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.controls import Action
from tabletop.ui.document import Document
from tabletop.ui.layout import CENTRE, cut_bottom, cut_top
from tabletop.ui.scene import Scene
from tabletop.ui.widgets import Ui


class Pause(Scene):
    overlay = True

    def __init__(
        self,
        app: App,
        actions: Mapping[str, Action],
        title: str = "Paused",
        sharing: Sharing | None = None,
    ) -> None:
        super().__init__(app)
        self.title, self.sharing = title, sharing
        self.actions = {
            "Controls": lambda: app.push(Document(app, "controls")),
            "Settings": lambda: app.push(settings.SettingsScreen(app)),
            **actions,
        }

    def draw(self, ui: Ui) -> None:
        twist = self.sharing.twist if self.sharing else ""
        height = 232 + 54 * len(self.actions) + 66 * bool(self.sharing) + 70 * bool(twist)
        box = ui.dialog(self.title, 440, height)
        if twist:
            ui.text(twist, cut_top(box, 62, 8), theme.NOTE.tinted(theme.PAPER), CENTRE)
        ui.button(cut_top(box, 46, 10), "Resume", self.close, primary=True, hotkeys=(pygame.K_p,))
        ui.text("Animation speed", cut_top(box, 22, 4), theme.SMALL, CENTRE)
        settings.draw_speed(ui, cut_top(box, 42, 18), self.app)
        for label, action in self.actions.items():
            ui.button(cut_top(box, 46, 8), label, action)
        if self.sharing:
            self.sharing.draw(ui, cut_bottom(box, 56))
