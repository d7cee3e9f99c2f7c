"""`tabletop host`, which opens a lobby."""

import json
from argparse import Namespace
from dataclasses import replace

from tabletop.cli import window
from tabletop.cli.dealing import match_for, seats_for
from tabletop.core.errors import BadInput
from tabletop.core.log import errors_logged
from tabletop.games import load_game
from tabletop.screens.friends.lobby import Lobby
from tabletop.screens.friends.menu import hosts_party
from tabletop.screens.game_ui import ui_of
from tabletop.ui.app import App


@errors_logged()
def run(options: Namespace) -> int:
    game = load_game(options.game, options.cards, dict(options.rule))
    roles = options.seats or ["you", *["guest"] * (ui_of(game.name).usual_players - 1)]
    if roles.count("you") != 1:
        raise BadInput('List "you" once, as in --seats you,guest,hard')
    match = match_for(game, seats_for(type(game), roles, "you", "guest"), options)

    def open_lobby(app: App) -> None:
        settings = replace(app.settings, name=options.name or app.settings.name)
        party = hosts_party(settings, match, roles.index("you"), options.bind, options.port)
        print(json.dumps({"invite": party.invites[0]}))
        app.push(Lobby(app, party))

    return window.run(options.cards, open_lobby)
