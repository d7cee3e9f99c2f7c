"""Figures measured over many games, each with its confidence interval."""

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

FEWEST_DEALS = 20
_Z95 = 1.96


class Estimate(NamedTuple):
    """A figure with its 95% interval."""

    value: float
    low: float
    high: float


def mean_of(samples: Sequence[float]) -> Estimate:
    mean = fmean(samples)
    margin = _Z95 * stdev(samples) / math.sqrt(len(samples)) if len(samples) > 1 else math.inf
    return Estimate(mean, mean - margin, mean + margin)


def share_of(hits: int, tries: int) -> Estimate:
    """With Wilson's interval, which stays accurate near 0% and 100%."""
    share, spread = hits / tries, _Z95**2 / tries
    middle = (share + spread / 2) / (1 + spread)
    margin = math.sqrt(share * (1 - share) * spread + spread**2 / 4) / (1 + spread)
    return Estimate(share, max(0, middle - margin), min(1, middle + margin))


class Tally(NamedTuple):
    """One deal's part in a figure, such as 1 burst out of 12 slimes."""

    total: int
    out_of: int = 1


class Comparison:
    """The difference between two figures that were measured on the same deals.

    One deal is one sample, since the seats of one table are not independent.
    """

    def __init__(self) -> None:
        self.deals = 0
        self._sums = [0] * 4
        self._products = [[0] * 4 for _ in range(4)]

    def add(self, before: Tally, after: Tally) -> None:
        self.deals += 1
        values = (*before, *after)
        for row, value in enumerate(values):
            self._sums[row] += value
            for column, other in enumerate(values):
                self._products[row][column] += value * other

    @property
    def before(self) -> float | None:
        return self._sums[0] / self._sums[1] if self._sums[1] else None

    @property
    def after(self) -> float | None:
        return self._sums[2] / self._sums[3] if self._sums[3] else None

    def difference(self, risk: float) -> Estimate | None:
        """With an interval that misses the truth in at most `risk` of all runs."""
        before, after, deals = self.before, self.after, self.deals
        if before is None or after is None or deals < FEWEST_DEALS:
            return None
        tries_before, tries_after = self._sums[1], self._sums[3]
        # The delta method: how far each of a deal's four numbers moves the difference.
        gradient = (-1 / tries_before, before / tries_before, 1 / tries_after, -after / tries_after)
        variance = sum(
            gradient[row] * gradient[column] * self._products[row][column]
            for row in range(4)
            for column in range(4)
        )
        z = NormalDist().inv_cdf(1 - risk / 2)
        t = z + (z**3 + z) / (4 * (deals - 1))
        # As in Wilson's interval: widened, since what has not happened yet still may.
        unseen = z**2 / (tries_before * tries_after)
        margin = t * math.sqrt(variance * deals / (deals - 1) + unseen)
        return Estimate(after - before, after - before - margin, after - before + margin)
