"""What a stage adds to the pause menu and the result of its match."""

from dataclasses import dataclass

from tabletop.core.match import Match
from tabletop.screens.campaigns.map import CampaignMap, Opener
from tabletop.screens.campaigns.stage_panel import draw_goals
from tabletop.solo.campaigns import Stage, stage_of
from tabletop.solo.stars import stars_of
from tabletop.storage import progress
from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.controls import Action
from tabletop.ui.dialog import InfoDialog
from tabletop.ui.layout import CENTRE, Box, cut_top
from tabletop.ui.widgets import Ui

Menu = dict[str, Action]


def stage_menus(app: App, match: Match, opener: Opener) -> tuple[Menu, Menu]:
    """For the pause menu and for the result. Both are empty unless the match is a stage."""
    with app.reporting():
        if stage := stage_of(match.challenge):
            menus = _StageMenus(app, match, opener, stage)
            afterwards: Menu = {"Play again": menus.deal_again, "To the map": menus.show_map}
            return {"Goals": menus.show_goals}, afterwards
    return {}, {}


@dataclass(frozen=True)
class _StageMenus:
    app: App
    match: Match
    opener: Opener
    stage: Stage

    def show_goals(self) -> None:
        stage, goals = self.stage, self.stage.goals_with_figures(self.match, "now")
        stars = stars_of(stage, progress.load(self.app.notify))

        def draw(ui: Ui, box: Box) -> None:
            ui.text(stage.entry.twist, cut_top(box, 50, 8), theme.BODY, CENTRE)
            draw_goals(ui, box, goals, stars)

        self.app.push(InfoDialog(self.app, stage.entry.name, (680, 330), draw))

    def deal_again(self) -> None:
        self._open_map(self.stage).deal()

    def show_map(self) -> None:
        stage, ending = self.stage, self.stage.campaign.ending
        won = bool(stage.goals_met(self.match))
        self._open_map((stage.following or stage) if won else stage)
        if won and ending and not stage.following:

            def draw(ui: Ui, box: Box) -> None:
                ui.sprite("icons/trophy", cut_top(box, 76, 8).center, 6)
                ui.text(ending, box, theme.Style(19, theme.PAPER), CENTRE)

            self.app.push(InfoDialog(self.app, "The End", (680, 380), draw))

    def _open_map(self, chosen: Stage) -> CampaignMap:
        self.app.go_home()
        self.app.push(screen := CampaignMap(self.app, chosen.campaign, self.opener, chosen))
        return screen
