"""`tabletop join`: in a window, or with a bot and none."""

import json
import random
from argparse import Namespace

from tabletop.core.errors import BadInput, quoted, suggestion
from tabletop.core.log import errors_logged
from tabletop.games import GAMES, game_named
from tabletop.net import limits
from tabletop.net.bot import play_as_bot
from tabletop.net.invite import read_invite
from tabletop.net.link import join


@errors_logged()
def run(options: Namespace) -> int:
    return _in_a_window(options) if options.bot is None else _with_a_bot(options)


def _in_a_window(options: Namespace) -> int:
    # A bot needs no pygame.
    from tabletop.cli import window
    from tabletop.screens.friends import menu

    read_invite(options.invite)
    return window.run(options.cards, lambda app: menu.join(app, options.invite, options.name))


def _with_a_bot(options: Namespace) -> int:
    # Every game has the same levels, and a wrong one must not take a seat.
    if (level := options.bot.lower()) not in (levels := GAMES[0].game_class.bots):
        raise BadInput(f"There is no {quoted(level)} bot. {suggestion(level, levels)}")
    name = options.name or f"{level.capitalize()} bot"
    link = join(options.invite, name, game_named, limits.BOT_RETRY_SECONDS)
    try:
        print(json.dumps({"winners": play_as_bot(link, level, random.Random())}))
    finally:
        link.close(wait=2)
    return 0
