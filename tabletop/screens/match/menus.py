"""The pause menu and the result of a match."""

from collections.abc import Mapping
from typing import Any

import pygame

from tabletop.core.errors import listed
from tabletop.screens import settings
from tabletop.screens.match.sharing import Sharing
from tabletop.session.messages import Over
from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.board import Board
from tabletop.ui.controls import Action
from tabletop.ui.document import Document
from tabletop.ui.effects import Effects
from tabletop.ui.layout import CENTRE, columns, cut_bottom, cut_top
from tabletop.ui.scene import Scene, is_back
from tabletop.ui.widgets import Ui

_CONFETTI = (theme.GOLD, theme.RED, theme.BLUE, theme.GREEN, theme.WHITE)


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


class ResultDialog(Scene):
    overlay = True

    def __init__(
        self,
        app: App,
        board: Board[Any],
        over: Over,
        actions: Mapping[str, Action],
        sharing: Sharing | None = None,
    ) -> None:
        """The last of `actions` is the one that Enter takes."""
        super().__init__(app)
        self.board, self.actions, self.sharing = board, actions, sharing
        self.winners, self.conceded = over.winners, over.conceded
        self.effects = Effects()
        self._celebrating = any(board.context.seats[seat].bot is None for seat in self.winners)

    def update(self, seconds: float) -> None:
        self.effects.advance(seconds)

    def handle(self, event: pygame.Event) -> None:
        # The player may still be tapping Space to skip the last animations.
        if is_back(event):
            self.close()

    def draw(self, ui: Ui) -> None:
        box = ui.dialog("Match over", 1040, 676)
        if len(self.winners) == 1:
            headline = f"{self.board.does(self.winners[0], 'win')}!"
        else:
            headline = f"{listed(map(self.board.name, self.winners), 'and')} share the win!"
        ui.text(headline, cut_top(box, 44, 4), theme.Style(34, face="bold", outlined=True), CENTRE)
        if self.conceded:
            names = listed((self.board.context.seats[seat].name for seat in self.conceded), "and")
            ui.text(f"{names} conceded.", cut_top(box, 24, 4), theme.STRONG, CENTRE)
        buttons = columns(cut_bottom(box, 48, 12), len(self.actions))
        if self.sharing:
            self.sharing.draw(ui, cut_bottom(box, 48, 8))
        self.board.draw_result(ui, box, self.winners)
        for (label, action), button in zip(self.actions.items(), buttons, strict=True):
            ui.button(button, label, action, primary=button is buttons[-1])
        if self._celebrating and not self.app.settings.reduced_motion:
            self._celebrating = False
            for x in (box.left + 120, box.centerx, box.right - 120):
                self.effects.burst((x, box.top), _CONFETTI, 50, 300)
        self.effects.draw(ui)
