"""The chance to win from a table between turns, by the weights that self-play has tuned."""

import numpy as np

from tabletop.bots.network import Tensor
from tabletop.bots.weights import tuned

from ..model.state import GameState
from . import features

_DIRECT, _INNER, _BIAS, _OUTER = map(np.array, tuned("boss-monster").values())


def log_odds(rows: Tensor) -> Tensor:
    """The last axis begins with the figures of `features.rows`."""
    rows = rows[..., : len(_DIRECT)]
    return rows @ _DIRECT + np.tanh(rows @ _INNER + _BIAS) @ _OUTER


def chance_to_win(table: GameState, seat: int) -> float:
    if table.result:
        return float(seat in table.result.winners)
    if seat not in table.order:
        return 0.0
    odds = np.exp(log_odds(np.array(features.rows(table))))
    return float(odds[table.order.index(seat)] / odds.sum())
