"""The chance to win a match from its standings."""

from functools import lru_cache

import numpy as np

from tabletop.bots.weights import tuned

from ..rules import Points, Title
from .batch import Array, shuffled

_SAMPLES = 1000


def chances(leads: Array, games_left: int, points: Points) -> Array:
    """A seat's chance to win, alone or not, for each column of its `leads` over each rival."""
    if not games_left:
        return np.where((leads >= 0).all(axis=0), 1.0, 0.0)
    # Most columns are repeats, so each different one is worked out once.
    gains = leads - leads.min(axis=1, keepdims=True)
    keys = np.ravel_multi_index(gains, gains.max(axis=1) + 1)
    _, firsts, places = np.unique(keys, return_index=True, return_inverse=True)
    worked_out = [_chance(tuple(sorted(s)), games_left, points) for s in leads.T[firsts].tolist()]
    return np.array(worked_out)[places]


@lru_cache(maxsize=4096)
def _chance(leads: tuple[int, ...], games_left: int, points: Points) -> float:
    losses = _future_losses(len(leads) + 1, games_left, points)
    return float((losses <= np.array(leads, np.int32)[:, None]).all(axis=0).mean())


@lru_cache(maxsize=32)
def _future_losses(players: int, games: int, points: Points) -> Array:
    """Samples of the points that each rival gains on a seat over the `games` still to come."""
    bits, outcomes = np.random.PCG64(0), tuned("slime")[str(players)]["titles"]
    scored, titles = points.by_title(), (names.split(", ") for names in outcomes)
    earned = np.array([[scored[Title(name)] for name in names] for names in titles], np.int32)
    ends = earned.repeat(list(outcomes.values()), axis=0)
    totals = np.zeros((players, _SAMPLES), np.int32)
    for _ in range(games):
        drawn = bits.random_raw(_SAMPLES) % len(ends)
        totals += ends[drawn, shuffled(np.arange(players), _SAMPLES, bits)]
    # Each sample is used from every seat, so that equal standings get equal chances.
    totals = np.hstack([np.roll(totals, seat, axis=0) for seat in range(players)])
    losses: Array = totals[1:] - totals[0]
    return losses
