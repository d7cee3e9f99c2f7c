"""Turns the master bot's search into hints, and into grades for the moves that a player made."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import cast

from tabletop.bots.opponents import MASTER
from tabletop.bots.search import NO_DEADLINE, AdviceAnalyst, Candidate, MasterBot, Race
from tabletop.core.game import Game, Move, View
from tabletop.core.rng import Rng

MISTAKE = 0.04
"""The chance to win that a move must lose to be called a mistake."""
_STANDARD_ERRORS = 2.5
_UNSEEN = 0.15
"""Stands for a rare swing that few deals have not yet shown, so that no gap looks sure too soon."""
_LEAST_SHARE = 0.1
"""The least share of the search's budget that goes to the move whose figures anchor the rest."""
_MOST_BUDGETS = 20
"""A grade that stays in doubt may take this many times the search's budget."""
_FEWEST_DEALS = 4


@dataclass(frozen=True)
class Advice:
    """What the search makes of one choice."""

    moves: tuple[Move, ...]
    """A move, followed by any costs and targets that finish it."""
    chance: float
    """To win the match, from 0 to 1."""
    points: float | None
    """The points expected from this game, or `None` if a match is not scored in points."""
    reason: str
    """Plain words, of which a hint has room for three short lines."""
    equals: tuple[tuple[Move, ...], ...] = ()
    """Other choices that have the same reason, and fared the same on every deal."""

    @property
    def move(self) -> Move:
        return self.moves[0]


@dataclass(frozen=True)
class Grade:
    made: Advice
    better: Advice | None
    """Given only for a mistake: a loss of `MISTAKE` or more, which is clear of the noise."""

    @property
    def cost(self) -> float:
        return self.better.chance - self.made.chance if self.better else 0


class Adviser:
    """It judges only from the view that it is given."""

    def __init__(self, bot: MasterBot) -> None:
        self._bot = bot

    def advise(self, view: View) -> list[Advice]:
        """The choices that differ, best first."""
        if not view.moves:
            return []
        deadline, analyst = self._bot.deadline(), self._analyst(view, ())
        race, budget = Race(analyst), analyst.budget(NO_DEADLINE)
        race.run(deadline, least_deals=_LEAST_SHARE * budget.playouts)
        if not race.spent:
            # Advice needs figures, so one small round is played even though time has run out.
            race.play_round(math.ceil(budget.per_round / 100), NO_DEADLINE)
        leader, *others = race.running + race.dropped
        others.sort(key=lambda other: leader.gap_over(other)[0])
        listed: dict[object, Advice] = {}
        ceiling, deals = 1.0, min(each.deals for each in (leader, *others))
        for candidate in (leader, *others):
            advice = _advice(analyst, candidate, leader, best=candidate is leader)
            # A move that was dropped early has rough figures, which must not put it higher.
            ceiling = min(ceiling, advice.chance)
            key = analyst.reason(candidate.move, best=False), tuple(candidate.results.value[:deals])
            if first := listed.get(key):
                listed[key] = replace(first, equals=(*first.equals, advice.moves))
            else:
                listed[key] = replace(advice, chance=ceiling)
        return list(listed.values())

    def grade(self, view: View, made: Sequence[str]) -> Grade:
        """Try every choice against the one made, until it is clear whether that was a mistake."""
        analyst = self._analyst(view, made)
        race, (playouts, per_round) = Race(analyst), analyst.budget(NO_DEADLINE)
        own = next(c for c in race.running if [*map(str, analyst.parts(c.move))] == [*made])
        rivals = [each for each in race.running if each is not own]
        while race.spent < _MOST_BUDGETS * playouts:
            race.running = [own, *rivals]
            deals = max(_FEWEST_DEALS, math.ceil(per_round / len(race.running)))
            race.play_round(deals, NO_DEADLINE)
            rivals = [each for each in race.running if each is not own]
            rivals = [each for each in rivals if _gain(each, own)[1] > MISTAKE]
            rivals[1:] = [each for each in rivals[1:] if _gain(each, rivals[0])[1] > MISTAKE / 4]
            settled = not rivals or (_gain(rivals[0], own)[0] > MISTAKE and race.spent >= playouts)
            if settled and own.deals >= _LEAST_SHARE * playouts:
                break
        better = None
        if rivals and rivals[0].gap_over(own)[0] > MISTAKE and _gain(rivals[0], own)[0] > 0:
            better = _advice(analyst, rivals[0], own, best=True)
        return Grade(_advice(analyst, own, own, best=not better), better)

    def _analyst(self, view: View, made: Sequence[str]) -> AdviceAnalyst:
        return self._bot.analyse_for_advice(view, Rng.of(self._bot.seed, view.fingerprint), made)


def adviser(game: Game, seed: int = 0, think: float | None = None) -> Adviser:
    return Adviser(cast(MasterBot, game.bots[MASTER](seed, think)))


def _gain(candidate: Candidate, other: Candidate) -> tuple[float, float]:
    """The least and the most by which `candidate` can fairly be said to beat `other`."""
    gap, error = candidate.gap_over(other)
    margin = _STANDARD_ERRORS * math.hypot(error, _UNSEEN / other.deals)
    return gap - margin, gap + margin


def _advice(
    analyst: AdviceAnalyst, candidate: Candidate, anchor: Candidate, *, best: bool
) -> Advice:
    """`anchor` was tried on all the deals, and so corrects for the luck of the first few."""

    def mean(own: list[float], anchors: list[float]) -> float:
        return fmean(own) + fmean(anchors) - fmean(anchors[: len(own)])

    own, anchors = candidate.results, anchor.results
    return Advice(
        moves=analyst.parts(candidate.move),
        chance=min(max(mean(own.chance, anchors.chance), 0), 1),
        points=mean(own.points, anchors.points) if own.points else None,
        reason=analyst.reason(candidate.move, best=best),
    )
