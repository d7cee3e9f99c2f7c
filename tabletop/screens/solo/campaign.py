"""Opens a game's campaign."""

from tabletop.screens.campaigns.map import CampaignMap, Opener
from tabletop.screens.match.hosting import carry_on, start
from tabletop.solo.campaigns import built_in
from tabletop.ui.app import App


def show(app: App, game_name: str) -> None:
    with app.reporting():
        app.push(CampaignMap(app, built_in(game_name), Opener(start, carry_on)))
