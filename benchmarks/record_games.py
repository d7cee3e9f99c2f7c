"""Prints a digest of each of many seeded bot games, to show that a change alters none of them.

python benchmarks/record_games.py GAME [GAMES] > after.txt, then compare with another checkout's.
"""

import hashlib
import json
import math
import sys

from tabletop import load_game
from tabletop.core.paths import CARDDATA

PLAYERS = {"slime": (3, 4, 5), "boss-monster": (2, 3, 4)}
PACKS = {"slime": "feast-and-famine", "boss-monster": "midnight-carnival"}
RULES = {
    "slime": ({}, {"games": 1}, {"burst_from": 102, "boss_beside_big_boss": False}),
    "boss-monster": (
        {},
        {"build_over": "any", "opening": "keep-seven"},
        {"rooms_per_turn": "unlimited", "choose_boss": True},
    ),
}
LEVELS = ("normal", "easy", "normal", "random")
HARD_EVERY = 13


def variants(name):
    """The printed cards under each set of rules, then an example pack."""
    games = [load_game(name, CARDDATA, rules) for rules in RULES[name]]
    return [*games, load_game(name, CARDDATA / "examples" / PACKS[name])]


def record(game, seed):
    """Each decision's prompt, moves and choice, and the last position."""
    players = PLAYERS[game.name][seed % 3]
    levels = [LEVELS[(seat + seed // 12) % len(LEVELS)] for seat in range(players)]
    if seed % HARD_EVERY == HARD_EVERY - 1:
        levels[0] = "hard"
    bots = [game.bot(level, seed + seat, think=math.inf) for seat, level in enumerate(levels)]
    state = game.new(players, seed)
    while state.seat is not None:
        view = state.view(state.seat)
        move = bots[state.seat].choose(view)
        yield [state.seat, str(view.prompt), [str(each) for each in view.moves], str(move)]
        state.play(move)
    yield [state.winners, state.position()]


def digest(data):
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]


def lines(name, count):
    games = variants(name)
    texts = [{kind.name: kind.text for kind in getattr(g, "kinds", {}).values()} for g in games]
    yield f"{name} texts {digest(texts)}"
    for seed in range(count):
        yield f"{name} {seed} {digest(list(record(games[seed % len(games)], seed)))}"


if __name__ == "__main__":
    for line in lines(sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 500):
        print(line, flush=True)
