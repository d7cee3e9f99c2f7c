"""The chance to win a match from its standings."""

from functools import lru_cache

import numpy as np

from ..rules import Points, Title
from .batch import Array, shuffled
from .tuned import LINE_UPS

_FUTURES = 1000


def chances(leads: Array, games_left: int, points: Points) -> Array:
    """`leads` has a row for each rival and a column for each standing. A shared win counts."""
    if not games_left:
        return np.where((leads >= 0).all(axis=0), 1.0, 0.0)
    # Few standings differ, so each is worked out once.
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
    """How much each rival gains on a seat, in matches whose games end as in self-play."""
    luck, line_ups = np.random.PCG64(0), LINE_UPS[players]
    earned = np.array([[points.of(Title(name)) for name in names] for names in line_ups], np.int32)
    ends = earned.repeat(list(line_ups.values()), axis=0)
    totals = np.zeros((players, _FUTURES), np.int32)
    for _ in range(games):
        drawn = luck.random_raw(_FUTURES) % len(ends)
        totals += ends[drawn, shuffled(np.arange(players), _FUTURES, luck)]
    # Seeing each future from every seat makes level standings come out level.
    totals = np.hstack([np.roll(totals, seat, axis=0) for seat in range(players)])
    losses: Array = totals[1:] - totals[0]
    return losses
