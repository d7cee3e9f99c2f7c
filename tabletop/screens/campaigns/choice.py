"""Choosing between a game's own campaign and those that the player has written."""

from collections.abc import Callable
from functools import partial

import pygame

from tabletop.core.errors import CardFileError, Fault
from tabletop.games import TITLES
from tabletop.screens.card_faults import draw_faults
from tabletop.solo import campaigns
from tabletop.solo.campaigns import Campaign
from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.desktop import open_folder
from tabletop.ui.dialog import InfoDialog
from tabletop.ui.document import Document
from tabletop.ui.layout import CENTRE, columns, cut_bottom, cut_top
from tabletop.ui.scene import Dialog
from tabletop.ui.widgets import Ui

_ADVICE = "Write your own: the folder has an example. Save it there, then press Reload."


def show_faults(app: App, error: CardFileError) -> None:
    body = partial(draw_faults, faults=error.faults)
    app.push(InfoDialog(app, "This campaign needs fixing", (900, 440), body))


class CampaignChoice(Dialog):
    def __init__(self, app: App, game: str, choose: Callable[[Campaign], object]) -> None:
        super().__init__(app)
        self.game, self.choose = game, choose
        self._reload()

    def _reload(self) -> None:
        self.faults: list[Fault] = []
        self.campaigns = [campaigns.built_in(self.game), *campaigns.own(self.faults)]

    def draw(self, ui: Ui) -> None:
        box = ui.dialog("Campaigns", 900, 600 if self.faults else 420)
        ui.text(_ADVICE, cut_top(box, 24, 12), theme.BODY.tinted(theme.SOFT), CENTRE)
        back, manual, folder, reload = columns(cut_bottom(box, 46, 14), 4)
        if self.faults:
            draw_faults(ui, ui.panel(cut_bottom(box, 200, 10), theme.DARK, (14, 12)), self.faults)
        with ui.pane(box, "campaigns", 54 * len(self.campaigns)) as content:
            for each in self.campaigns:
                label = each.name if each.is_built_in else f"{each.name} ({TITLES[each.game]})"
                ui.button(cut_top(content, 46, 8), label, partial(self._open, each), key=each.path)
        ui.button(back, "Back", self.close)
        ui.button(
            manual, "How to write one", lambda: self.app.push(Document(self.app, "campaigns"))
        )
        ui.button(folder, "Open folder", self._open_folder)
        ui.button(reload, "Reload", self._reload, hotkeys=(pygame.K_F5,))

    def _open(self, campaign: Campaign) -> None:
        self.close()
        self.choose(campaign)

    def _open_folder(self) -> None:
        with self.app.reporting("The campaign folder cannot be made"):
            open_folder(self.app, campaigns.editable_folder())
        self._reload()
