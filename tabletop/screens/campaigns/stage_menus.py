"""What a stage adds to the pause menu and the result of its match."""

from dataclasses import dataclass

from tabletop.core.errors import CardFileError
from tabletop.core.match import Match
from tabletop.screens.campaigns.choice import show_faults
from tabletop.screens.campaigns.map import CampaignMap, Hosting
from tabletop.screens.campaigns.stage_panel import draw_goals
from tabletop.screens.seating import short_seed
from tabletop.solo.campaign_files import spec_of
from tabletop.solo.campaigns import Stage, stage_of
from tabletop.solo.goals import played
from tabletop.solo.stars import stars_of
from tabletop.storage import progress
from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.controls import Action
from tabletop.ui.dialog import InfoDialog
from tabletop.ui.layout import CENTRE, Box, cut_top
from tabletop.ui.widgets import Ui

Menu = dict[str, Action]


def stage_menus(app: App, match: Match, hosting: Hosting) -> tuple[Menu, Menu]:
    """For the pause menu and for the result. Both are empty unless the match is a stage."""
    with app.reporting():
        if stage := stage_of(match.challenge):
            menus = _StageMenus(app, match, hosting, stage)
            afterwards: Menu = {"Play again": menus.deal_again, "To the map": menus.show_map}
            return {"Goals": menus.show_goals}, afterwards
    return {}, {}


@dataclass(frozen=True)
class _StageMenus:
    app: App
    match: Match
    hosting: Hosting
    stage: Stage

    def show_goals(self) -> None:
        stage, so_far, goals = self.stage, played(self.match), []
        stars = stars_of(stage, progress.load(self.app.notify))
        for goal, words in zip(stage.entry.goals, stage.goals_in_words, strict=True):
            measure = goal.measure(spec_of(stage.campaign.game).measures)
            goals.append(f"{words} (now {measure.of(so_far)})" if measure else words)

        def draw(ui: Ui, box: Box) -> None:
            ui.text(stage.entry.twist, cut_top(box, 50, 8), theme.BODY, CENTRE)
            draw_goals(ui, box, goals, stars)

        self.app.push(InfoDialog(self.app, stage.entry.name, (680, 330), draw))

    def deal_again(self) -> None:
        try:
            match = self.stage.deal(short_seed())
        except CardFileError as error:
            show_faults(self.app, error)
        else:
            self._open_map(self.stage)
            self.hosting.start(self.app, match)

    def show_map(self) -> None:
        stage, ending = self.stage, self.stage.campaign.ending
        won = bool(stage.goals_met(self.match))
        self._open_map((stage.following or stage) if won else stage)
        if won and ending and not stage.following:

            def draw(ui: Ui, box: Box) -> None:
                ui.sprite("icons/trophy", cut_top(box, 76, 8).center, 6)
                ui.text(ending, box, theme.Style(19, theme.PAPER), CENTRE)

            self.app.push(InfoDialog(self.app, "The End", (680, 380), draw))

    def _open_map(self, chosen: Stage) -> None:
        self.app.go_home()
        self.app.push(CampaignMap(self.app, chosen.campaign, self.hosting, chosen))
