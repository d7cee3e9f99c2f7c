"""A run of the balance lab: plays a spec's deals, and reports the differences that it finds."""

from functools import partial
from typing import NamedTuple

from tabletop.bots.balance import SHARE, BalanceSpec, Topic, Trial
from tabletop.bots.estimates import FEWEST_DEALS, Comparison, Estimate
from tabletop.bots.pool import Pool
from tabletop.core.errors import listed
from tabletop.core.rng import Rng

RISK = 0.05
"""The greatest chance that any interval in a whole report misses the true figure."""
_EARLY_LOOKS = 10
"""An unfinished run is read many times, so its risk is divided by this, to widen the intervals."""
_QUEUED = 8
_USUAL_WORKERS = 8


class Finding(NamedTuple):
    topic: Topic
    label: str
    before: float | None
    after: float | None
    difference: Estimate | None

    @property
    def direction(self) -> int:
        """1 or -1 where the whole interval is to one side of zero."""
        return (self.difference.low > 0) - (self.difference.high < 0) if self.difference else 0

    @property
    def verdict(self) -> str:
        if not self.difference:
            return "too few games"
        return ("no clear difference", "higher", "lower")[self.direction]

    def written(self, value: float | None) -> str:
        if value is None:
            return "-"
        return f"{value:.1%}" if self.topic.unit == SHARE else f"{value:.1f}"

    @property
    def change(self) -> str:
        """Such as "+2.1 (-0.4 to +4.6)": in percentage points, for a share."""
        if not self.difference:
            return ""
        times = 100 if self.topic.unit == SHARE else 1
        value, low, high = (f"{figure * times:+z.1f}" for figure in self.difference)
        return f"{value} ({low} to {high})"


class Experiment:
    """Plays a spec's deals in worker processes. Nothing here waits for them."""

    def __init__(self, spec: BalanceSpec, workers: int | None = None) -> None:
        self.spec, self.done = spec, 0
        self._comparisons = [[Comparison() for _ in topic.labels] for topic in spec.topics]
        deals = range(spec.plan.deals)
        self._pool = Pool(partial(_trial, spec), deals, workers or _USUAL_WORKERS, batch=1)

    @property
    def running(self) -> bool:
        return self._pool.running

    def advance(self) -> None:
        """Take in the finished deals, in order, and hand out more. Raises `BadInput`."""
        for trial in self._pool.collect(_QUEUED):
            self.done += 1
            for comparisons, pairs in zip(self._comparisons, trial, strict=True):
                for comparison, pair in zip(comparisons, pairs, strict=True):
                    comparison.add(*pair)
        if not self.running:
            self.stop()

    def stop(self) -> None:
        self._pool.stop()

    def findings(self) -> list[list[Finding]]:
        """By topic. The risk is shared evenly among topics, then among each one's figures."""
        risk = RISK / len(self.spec.topics)
        if self.done < self.spec.plan.deals:
            risk /= _EARLY_LOOKS
        return [
            [
                _finding(topic, label, comparison, risk / len(comparisons))
                for label, comparison in zip(topic.labels, comparisons, strict=True)
            ]
            for topic, comparisons in zip(self.spec.topics, self._comparisons, strict=True)
        ]

    def headline(self) -> str:
        if self.done < FEWEST_DEALS:
            return "Too few games to tell yet."
        so_far = " so far" if self.done < self.spec.plan.deals else ""
        clear = [each for topic in self.findings() for each in topic if each.direction]
        if not clear:
            return f"No clear difference{so_far}."
        named = dict.fromkeys(
            each.topic.title.lower() if each.topic.spread else f"{each.label} {each.verdict}"
            for each in sorted(clear, key=lambda each: each.topic.spread)
        )
        shown = list(named) if len(named) <= 4 else [*list(named)[:3], f"{len(named) - 3} more"]
        return f"Clear differences{so_far}: {listed(shown, 'and')}."


def _finding(topic: Topic, label: str, comparison: Comparison, risk: float) -> Finding:
    if (difference := comparison.difference(risk)) and topic.unit == SHARE:
        value, low, high = difference
        difference = Estimate(value, max(low, -1), min(high, 1)) if high - low < 2 else None
    return Finding(topic, label, comparison.before, comparison.after, difference)


def _trial(spec: BalanceSpec, number: int) -> Trial:
    return spec.trial(Rng.of(spec.plan.seed, number).bits())
