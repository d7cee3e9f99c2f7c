"""Decisions a second, for games timed side by side."""

import random
from collections.abc import Callable
from statistics import median
from time import process_time

TRIALS = 9
SECONDS_A_TRIAL = 0.5

Trial = Callable[[random.Random], int]
"""Plays once, and counts the decisions."""


def rates(*games: Trial) -> list[float]:
    # Taking turns spreads any slow spell of the machine over all of them.
    trials = [[_rate(game, seed) for game in games] for seed in range(TRIALS)]
    return list(map(median, zip(*trials, strict=True)))


def _rate(trial: Trial, seed: int) -> float:
    rng, decisions, began = random.Random(seed), 0, process_time()
    while (spent := process_time() - began) < SECONDS_A_TRIAL:
        decisions += trial(rng)
    return decisions / spent
