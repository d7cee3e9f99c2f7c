"""Matches for the tests of what is written once for every game."""

import errno
import json
import os
import random
import time
from functools import cache

import pytest

from tabletop.core.match import Match, Seat
from tabletop.games import GAMES, listing
from tabletop.screens.game_ui import standard_game
from tabletop.screens.match.hosting import carry_on
from tabletop.screens.seating import named
from tabletop.storage import saves
from tabletop.storage.saves import Save

every_game = pytest.mark.parametrize("name", [game.name for game in GAMES])
JUNK = [None, True, -1, 0, 7, 10**30, 1.5, "", "../x", "\ud800", [], [[]], ["x"], {}, {"x": 1}]
MISSING = object()


def dealt(game, roles="you,random,random", seed=1, position=None):
    """`game` may be a name."""
    seats = named([Seat("", None if role == "you" else role) for role in roles.split(",")])
    return Match(standard_game(game) if isinstance(game, str) else game, seats, seed, position)


def played(game, moves=10_000, roles="you,random,random", seed=1):
    """A match after so many random moves or, if `moves` is negative, so many from its end."""
    match = dealt(game, roles, seed)
    for move in _random_moves(match.game, len(match.seats), seed)[:moves]:
        match.play(move)
    return match


@cache
def _random_moves(game, players, seed):
    state, rng, moves = game.new(players, seed), random.Random(seed), []
    while state.seat is not None:
        moves.append(rng.choice(state.moves()))
        state.play(moves[-1])
    return moves


def saved(match, age=0):
    save = Save(match)
    save.write()
    if age:
        os.utime(save.path, (time.time() - age,) * 2)
    return save.path


def opened(path):
    return Save.open(path, lambda name: listing(name).game_class)


def save_files():
    return sorted(saves.folder().glob("*.json"))


def edit(path, /, **changes):
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


def places(data, path=()):
    """Every key, and the first item of every list."""
    keys = data if isinstance(data, dict) else [0] if data and isinstance(data, list) else []
    for key in keys:
        yield (*path, key)
        yield from places(data[key], (*path, key))


def mutants(text, each):
    """Copies of a JSON file, with every field in turn removed or replaced by junk."""
    rng = random.Random(1)
    for *route, key in places(json.loads(text)):
        for junk in rng.sample([MISSING, *JUNK], each):
            holder = data = json.loads(text)
            for step in route:
                holder = holder[step]
            if junk is MISSING:
                del holder[key]
            else:
                holder[key] = junk
            yield json.dumps(data)


def set_aside(home):
    return [path.read_bytes() for path in (home / "set-aside").glob("*")]


def standing(match):
    """All that tells one decision from another."""
    state = match.state
    return state.position(), state.seat, [str(move) for move in state.moves()]


def disk_full(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def sit_at(app, match):
    table = carry_on(app.app, Save(match))
    rest(app)
    return table


def rest(app):
    """Like `app.wait`, but past any hold, and with time for a worker to think."""
    give_up = time.monotonic() + 30
    while app.scene.busy or getattr(app.scene, "held", False):
        assert time.monotonic() < give_up, "The app never came to rest."
        if getattr(app.scene, "held", False):
            app.scene.release()
        app.scene.update(0.25)
        time.sleep(0.0002)
    app.frame(0.01)


def decide(app, table):
    """Make the asked person's first move, and wait for the next question."""
    if table.behind_curtain is not None:
        table.lift_curtain()
    table.play(table.view().moves[0])
    rest(app)


def told(app):
    return " ".join(app.app.notices.messages)
