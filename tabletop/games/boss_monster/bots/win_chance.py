"""The chance to win from a table between turns, by the weights that self-play has tuned."""

import numpy as np

from tabletop.bots.weights import tuned

from ..model.state import GameState
from . import features

_DIRECT, _INNER, _BIAS, _OUTER = map(np.array, tuned("boss-monster").values())


def chance_to_win(table: GameState, seat: int) -> float:
    if table.result:
        return float(seat in table.result.winners)
    if seat not in table.order:
        return 0.0
    rows = np.array(features.rows(table))
    hidden = np.tanh(rows @ _INNER + _BIAS)
    odds = np.exp(rows @ _DIRECT + hidden @ _OUTER)
    return float(odds[table.order.index(seat)] / odds.sum())
