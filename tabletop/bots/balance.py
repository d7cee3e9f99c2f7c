"""The balance lab: bots play the changed cards and the standard ones on the same deals."""

import os
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import ClassVar, NamedTuple

from tabletop.bots.comparison import FEWEST_DEALS, Comparison, Tally
from tabletop.bots.simulate import Estimate
from tabletop.bots.worker import Thought, Worker
from tabletop.cardfiles.folders import standard_files
from tabletop.core.errors import BadInput, listed
from tabletop.core.game import Game
from tabletop.core.rng import Rng

RISK = 0.05
"""The most that a whole report risks of holding even one interval that misses the truth."""
USUAL_DEALS = 400
SHARE = "%"
_EARLY_LOOKS = 10
"""An unfinished run is looked at again and again, so each look gets a part of the risk."""
_QUEUED = 8
_MOST_WORKERS = 8

Pair = tuple[Tally, Tally]
Trial = list[list[Pair]]
"""What one deal showed: for each topic, and each of its labels, before and after."""


@dataclass(frozen=True)
class Plan:
    players: int
    level: str = "normal"
    deals: int = USUAL_DEALS
    seed: int = 0
    card: str | None = None
    """The card whose worth is to be measured."""


class Topic(NamedTuple):
    title: str
    labels: Sequence[str]
    unit: str = SHARE
    sides: tuple[str, str] = ("Standard", "Yours")
    spread: bool = False
    """The labels are the ranges of a histogram."""


class BalanceSpec(ABC):
    """What a game measures. Each game's `balance` module holds one, as `BALANCE`."""

    usual_players: ClassVar[int]
    weighs_cards: ClassVar[bool] = False
    """Whether a plan may name a card."""

    topics: list[Topic]
    note: str = ""
    """Anything that a reader should know of how the games were set up."""

    def __init__(self, game: Game, plan: Plan) -> None:
        """Raises `BadInput`."""
        game.check_seats(plan.players)
        game.bot(plan.level)
        if plan.card and not self.weighs_cards:
            raise BadInput(f"The lab weighs all of {game.name}'s cards together. Name no card.")
        self.plan, self.levels = plan, [plan.level] * plan.players
        self.game, self.standard = game, type(game)(standard_files(type(game)), {})
        self.changed = (
            game.card_figures() != self.standard.card_figures() or game.rules != self.standard.rules
        )

    @abstractmethod
    def trial(self, seed: int) -> Trial: ...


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
        self.running = True
        self._comparisons = [[Comparison() for _ in topic.labels] for topic in spec.topics]
        count = min(workers or min(os.cpu_count() or 1, _MOST_WORKERS), spec.plan.deals)
        self._workers = [Worker(spec.game) for _ in range(count)]
        self._awaited: deque[Thought[Trial]] = deque()

    def advance(self) -> None:
        """Take in the finished deals, in order, and hand out more. Raises `BadInput`."""
        plan, awaited = self.spec.plan, self._awaited
        while awaited and (trial := awaited[0].answer) is not None:
            awaited.popleft()
            self.done += 1
            for comparisons, pairs in zip(self._comparisons, trial, strict=True):
                for comparison, pair in zip(comparisons, pairs, strict=True):
                    comparison.add(*pair)
        if awaited and awaited[0].lost:
            self.stop()
            raise BadInput(f"The bots could not finish deal {self.done + 1}, so the lab stopped.")
        if self.done == plan.deals:
            self.stop()
        if self.running:
            last = min(plan.deals, self.done + _QUEUED * len(self._workers))
            for number in range(self.done + len(awaited), last):
                worker = self._workers[number % len(self._workers)]
                awaited.append(worker.think(partial(_play, type(self.spec), plan, number)))

    def stop(self) -> None:
        self.running = False
        self._awaited.clear()
        for worker in self._workers:
            worker.stop()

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


def _play(kind: type[BalanceSpec], plan: Plan, number: int, game: Game) -> Trial:
    return _spec(kind, game, plan).trial(Rng.of(plan.seed, number).bits())


@lru_cache(maxsize=1)
def _spec(kind: type[BalanceSpec], game: Game, plan: Plan) -> BalanceSpec:
    return kind(game, plan)
