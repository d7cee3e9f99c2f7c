"""Decisions a second, for games timed side by side."""

import random
from collections.abc import Callable
from time import process_time

from tabletop.bots.estimates import mean_of

TRIALS = 30
SECONDS_A_TRIAL = 0.2

Trial = Callable[[random.Random], int]
"""Plays once, and counts the decisions."""


def rates(*games: Trial) -> list[list[float]]:
    """For each game, its rate in each trial."""
    # Taking turns spreads any slow spell of the machine over all of them.
    trials = [[_rate(game, seed) for game in games] for seed in range(TRIALS)]
    return list(map(list, zip(*trials, strict=True)))


def ratio(own: list[float], peer: list[float]) -> str:
    value, low, high = mean_of([ours / theirs for ours, theirs in zip(own, peer, strict=True)])
    return f"{value:.2f}x [{low:.2f}, {high:.2f}]"


def _rate(trial: Trial, seed: int) -> float:
    rng, decisions, began = random.Random(seed), 0, process_time()
    while (spent := process_time() - began) < SECONDS_A_TRIAL:
        decisions += trial(rng)
    return decisions / spent
