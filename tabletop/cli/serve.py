"""`tabletop serve`, which hosts with no window."""

import gc
import json
import sys
from argparse import Namespace
from functools import partial

from tabletop.cli.dealing import match_for, seats_for
from tabletop.core.errors import BadInput
from tabletop.core.log import errors_logged
from tabletop.games import game_named, load_game
from tabletop.net.host import Host, Options
from tabletop.net.invite import THIS_COMPUTER, USUAL_PORT
from tabletop.net.server import Server, listen
from tabletop.storage.saves import Save


@errors_logged()
def run(options: Namespace) -> int:
    save = _save(options)
    save.seat = None
    host = Host(save, Options(partial(print, file=sys.stderr), bool(options.save), options.pace))
    # Guests come back to the port that they know, so a resumed game tries that one first.
    last = host.hosting.port
    ports = {None: [last or USUAL_PORT], 0: [last, 0]}.get(options.port, [options.port])
    server = Server(host, listen(options.bind or THIS_COMPUTER, *ports))
    print(json.dumps({"invite": server.invites[0]}))
    if not options.bind:
        print("Only this machine can join. To let others in, add --bind 0.0.0.0", file=sys.stderr)
    gc.freeze()  # Or each full collection would hold up a move, to look through all that is loaded.
    server.run()
    print(json.dumps({"winners": save.match.winners}))
    return 0


def _save(options: Namespace) -> Save:
    if options.save and options.save.exists():
        save = Save.open(options.save, game_named, in_place=True)
        if (name := save.match.game.name) != options.game:
            raise BadInput(f"{options.save} is a game of {name}, not of {options.game}.")
        return save
    if not options.seats:
        raise BadInput("List the seats, as in --seats guest,guest,normal")
    game = load_game(options.game, options.cards, dict(options.rule))
    save = Save(match_for(game, seats_for(type(game), options.seats, "guest"), options))
    save.path = options.save or save.path
    return save
