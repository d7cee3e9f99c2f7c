"""Slime's `master` against three of OpenSpiel's ISMCTS bots, in single games with seats rotated.

pip install -e ".[bench]"
python benchmarks/slime_ismcts.py RESULTS.jsonl            # over an hour; stop it and resume
python benchmarks/slime_ismcts.py RESULTS.jsonl --games 0  # only the summary
"""

import argparse
import json
import math
import random
from pathlib import Path
from statistics import fmean
from time import process_time
from typing import TypedDict

import numpy as np
from open_spiel.python.algorithms import ismcts, mcts  # type: ignore[import-untyped]
from slime_spiel import SpielGame

from tabletop import load_game
from tabletop.bots.estimates import mean_of
from tabletop.bots.search import SearchBot
from tabletop.core.game import Bot
from tabletop.games.slime.bots.master import MasterAnalyst
from tabletop.games.slime.game import Slime

PLAYERS = 4
SIMULATIONS = 1000
EXPLORATION = 3.0
"""UCB1's square root of two, times the spread of a game's returns."""
TARGETS = {"hard": 0.35, "master": 0.6}


class Result(TypedDict):
    lead: float
    own_seconds: float
    """Of CPU time for a mean move, among those that offered a choice."""
    ismcts_seconds: float


def ismcts_bot(game: SpielGame, seed: int) -> ismcts.ISMCTSBot:
    luck, shuffler = np.random.RandomState(seed), random.Random(seed)
    bot = ismcts.ISMCTSBot(
        game,
        # Python's `choice` is several times quicker than NumPy's on a short list.
        mcts.RandomRolloutEvaluator(random_state=shuffler),
        EXPLORATION,
        SIMULATIONS,
        random_state=luck,
        child_selection_policy=ismcts.ChildSelectionPolicy.UCT,
    )
    bot.set_resampler(lambda state, player: state.redealt(player, shuffler))
    return bot


class HurriedAnalyst(MasterAnalyst):
    most_batches = 4
    """It stops where `master` has taken as long as ISMCTS does. A clock would not repeat."""


def challenger(game: Slime, level: str, seed: int) -> Bot:
    if level == "master":
        return SearchBot(HurriedAnalyst, seed, math.inf)
    return game.bot(level, seed, think=math.inf)


def play(game: Slime, level: str, number: int) -> Result:
    state, own_seat = game.new(PLAYERS, seed=number), number % PLAYERS
    spiel = SpielGame(state.deck, PLAYERS, game.rules)
    mirror = spiel.mirror(state)
    # The ISMCTS bot keeps nothing between moves, so one can sit in all three seats.
    own, rival = challenger(game, level, number), ismcts_bot(spiel, number)
    own_times: list[float] = []
    ismcts_times: list[float] = []
    while (seat := state.seat) is not None:
        began = process_time()
        if seat == own_seat:
            action = state.deck.index(own.choose(state.view(seat)))
        else:
            action = int(rival.step(mirror))
        if len(state.moves()) > 1:
            (own_times if seat == own_seat else ismcts_times).append(process_time() - began)
        state.play(state.deck[action])
        mirror.apply_action(action)
    if tuple(mirror.sizes) != state.counts[0].sizes:
        raise RuntimeError(f"The OpenSpiel adapter and the engine disagree in game {number}.")
    return Result(
        lead=mirror.returns()[own_seat],
        own_seconds=fmean(own_times),
        ismcts_seconds=fmean(ismcts_times),
    )


def summary(level: str, results: list[Result]) -> str:
    if not results:
        return "No game has been played yet."
    lead = mean_of([result["lead"] for result in results])
    own = fmean(result["own_seconds"] for result in results)
    rival = fmean(result["ismcts_seconds"] for result in results)
    return (
        f"{len(results)} games: {level} is {lead.value:+.2f} points a game over its rivals' mean, "
        f"95% interval [{lead.low:+.2f}, {lead.high:+.2f}]; target {TARGETS[level]:+.2f}\n"
        f"CPU time a move: {level} {own:.3f} s, ISMCTS {rival:.3f} s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Play a Slime bot against ISMCTS.")
    parser.add_argument("results", type=Path, help="gains a line a game; a run resumes from it")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--level", choices=TARGETS, default="master", help="use a file for each")
    options = parser.parse_args()
    game = load_game("slime", rules={"games": 1})
    assert isinstance(game, Slime)
    lines = options.results.read_text().splitlines() if options.results.exists() else []
    results = list(map(json.loads, lines))
    for number in range(len(results), options.games):
        results.append(play(game, options.level, number))
        with options.results.open("a") as file:
            print(json.dumps(results[-1]), file=file)
    print(summary(options.level, results))


if __name__ == "__main__":
    main()
