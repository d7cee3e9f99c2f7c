"""Proves every puzzle, and checks all that docs/solo.md says of them.

    python -m benchmarks.puzzles [GAME...]

The checks use only the public library, and share no code with the miner or the table's own search.
"""

import os
import random
import sys
from collections import Counter
from copy import deepcopy
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

import yaml

from tabletop import load_game
from tabletop.core.paths import PUZZLES
from tabletop.solo.attempt import Attempt
from tabletop.solo.puzzles import Puzzle

FEWEST = {"boss-monster": 60, "slime": 40}
KEYS = ["name", "grade", "rules", "seat", "goal", "position"]
MOST_POSITIONS, MOST_BY_CHANCE, RANDOM_TRIES = 50_000, 0.2, 200


class Check:
    def __init__(self, game, puzzle, seed=0):
        self.puzzle, self.seat = puzzle, puzzle["seat"]
        self.start = game.from_position(puzzle["position"], seed)
        self.first = self.start.position()
        self.positions, self.met_luck = 0, False

    def outcome(self, state):
        """Whether the goal is met, or `None` while play goes on."""
        now = state.position()
        if now.get("turn") == self.first.get("turn"):
            self.met_luck |= any(now.get(k) != self.first.get(k) for k in ("decks", "random"))
            if state.seat is not None:
                return None
        if self.puzzle["goal"] == "win":
            return state.winners == [self.seat]
        return not now["seats"][self.seat]["out"]

    def forced(self, state):
        self.positions += 1
        if (outcome := self.outcome(state)) is not None:
            return outcome
        lines = (self.forced(after(state, move)) for move in state.moves())
        return any(lines) if state.seat == self.seat else all(lines)

    def played_by(self, choose):
        state = self.start.copy()
        while (outcome := self.outcome(state)) is None:
            state.play(choose(state))
        return outcome

    def stumps(self, bot):
        """The rivals play as the bot would, unless another move stops the goal."""

        def choose(state):
            natural = bot.choose(state.view(state.seat))
            moves = () if state.seat == self.seat else (natural, *state.moves())
            return next((move for move in moves if not self.forced(after(state, move))), natural)

        return not self.played_by(choose)


def after(state, move):
    state = state.copy()
    state.play(move)
    return state


def is_undecided(game, position):
    """No boss has the souls to have won, or the wounds to have gone out, a turn ago."""
    return all(
        sum(game.kinds[name].souls for name in seat[pile]) < getattr(game.rules, limit)
        for seat in position.get("seats", ())
        for pile, limit in (("souls", "souls_to_win"), ("wounds", "wounds_to_lose"))
    )


def with_decks_shuffled(puzzle, rng):
    puzzle = deepcopy(puzzle)
    for deck in puzzle["position"].get("decks", {}).values():
        rng.shuffle(deck)
    return puzzle


def seconds_to_answer(name, puzzle):
    """At the table. It takes longer than any one reply, as it works out those too."""
    puzzle = Puzzle(name, **puzzle)
    attempt, began = Attempt(puzzle, *puzzle.table()), process_time()
    for _ in attempt.answer(attempt.lines[0]):
        pass
    return process_time() - began


def measured(name, puzzle):
    game, rng = load_game(name, rules=puzzle["rules"]), random.Random(0)
    check, other = Check(game, puzzle), Check(game, with_decks_shuffled(puzzle, rng), seed=1)
    forced, positions = check.forced(check.start), check.positions
    alike = other.forced(other.start) and other.positions == positions
    tries = [check.played_by(lambda state: rng.choice(state.moves())) for _ in range(RANDOM_TRIES)]
    normal = game.bot("normal")
    figures = {
        "positions": positions,
        "chance": sum(tries) / len(tries),
        "stumps": check.stumps(normal),
        "stumps among equals": not check.played_by(lambda s: normal.choose(s.view(s.seat))),
        "seconds": seconds_to_answer(name, puzzle),
    }
    holds = {
        "has just the usual keys": list(puzzle) == KEYS,
        "starts with the match undecided": is_undecided(game, check.first),
        "can be forced": forced,
        "needs no luck": alike and not check.met_luck,
        "is quick to prove": positions <= MOST_POSITIONS,
        "is hard to guess": figures["chance"] < MOST_BY_CHANCE,
    }
    faults = [f"{puzzle['name']} fails: {claim}" for claim, true in holds.items() if not true]
    return puzzle | figures | {"faults": faults}


def faults_of(name):
    text = (PUZZLES / f"{name}.yaml").read_bytes()
    puzzles = [measured(name, each) for each in yaml.safe_load(text)["puzzles"]]
    grades = {grade: [p for p in puzzles if p["grade"] == grade] for grade in (1, 2, 3)}
    stumped = {grade: sum(p["stumps"] for p in each) for grade, each in grades.items()}
    print(name, len(puzzles), dict(Counter(p["goal"] for p in puzzles)))
    for grade, each in grades.items():
        among_equals = sum(p["stumps among equals"] for p in each)
        fails = f"{stumped[grade]} against best replies, and {among_equals} against itself"
        print(f"  grade {grade}: {len(each)}, of which normal fails {fails}")
    for figure in ("positions", "chance", "seconds"):
        values = [p[figure] for p in puzzles]
        print(f"  {figure}: median {median(values):.5g}, most {max(values):.5g}")
    holds = {
        "has enough puzzles": len(puzzles) >= FEWEST[name] and all(grades.values()),
        "has distinct names": len({p["name"] for p in puzzles}) == len(puzzles),
        "has a top grade that normal mostly fails": 2 * stumped[3] >= len(grades[3]),
    }
    faults = [f"{name} fails: {claim}" for claim, true in holds.items() if not true]
    return faults + [fault for p in puzzles for fault in p["faults"]]


if __name__ == "__main__":
    with TemporaryDirectory() as os.environ["TABLETOP_HOME"]:
        found = [fault for name in sys.argv[1:] or FEWEST for fault in faults_of(name)]
    sys.exit("\n".join(found) or None)
