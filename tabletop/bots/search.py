"""Search for any game: try each move on the same guessed deals, and drop those that fall behind.

A game supplies an `Analyst`, which plays deals out. Comparing moves deal by deal cancels most of
the luck, so a poor move is known after few play-outs and the budget goes to the close ones.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from time import monotonic
from typing import Any, NamedTuple, Protocol

from tabletop.core.game import Move, View
from tabletop.core.rng import Rng

DEFAULT_THINK = 0.5
_STANDARD_ERRORS = 2.0
"""How many standard errors a move must trail by to be dropped."""
_TOO_CLOSE_TO_MATTER = 0.001
"""A move is also dropped once it cannot be better than the leader by more than this."""
_ADVICE_SHARE = 0.1
"""The least share of the budget that advice spends on the best move, to steady its figures."""


class OutOfTime(Exception):
    """The time to think ran out."""


@dataclass(frozen=True)
class Deadline:
    moment: float

    def check(self) -> None:
        if monotonic() >= self.moment:
            raise OutOfTime


@dataclass(frozen=True)
class Advice:
    """What the search makes of one move, for a hint or the review."""

    move: Move
    chance: float
    """To win the match, from 0 to 1."""
    points: float | None
    """The points expected from this game, or `None` if a match is not scored in points."""
    reason: str
    """One plain sentence of at most 90 characters."""


class Results(NamedTuple):
    """How one move fared, with one figure a deal in each list."""

    worth: list[float]
    """What the search maximises: `chance`, or a figure on the same scale."""
    chance: list[float]
    """To win the match."""
    points: list[float]
    """From this game. Empty where a match is not scored in points."""


class Budget(NamedTuple):
    playouts: int
    """For the whole decision."""
    per_round: int
    """The play-outs of one round. Moves are dropped between rounds."""


class Analyst(Protocol):
    """What a game knows about one decision."""

    @property
    def moves(self) -> Sequence[Move]:
        """All of them, likeliest first. The first is played if there is no time to search."""

    @property
    def budget(self) -> Budget: ...

    def play_out(self, moves: Sequence[Any], deals: int, deadline: Deadline) -> list[Results]:
        """Guess new deals and try every move on each, calling `deadline.check()` often."""

    def reason(self, move: Any) -> str: ...


@dataclass
class _Candidate:
    move: Move
    results: Results = field(default_factory=lambda: Results([], [], []))

    @property
    def deals(self) -> int:
        return len(self.results.worth)

    def could_beat(self, leader: "_Candidate") -> bool:
        if self.deals < 2:
            return True
        own, best = self.results.worth, leader.results.worth
        gap = fmean(best) - fmean(own)
        variance = max(0, math.dist(own, best) ** 2 - self.deals * gap**2) / (self.deals - 1)
        return _STANDARD_ERRORS * math.sqrt(variance / self.deals) - gap > _TOO_CLOSE_TO_MATTER


class _Race:
    def __init__(self, analyst: Analyst) -> None:
        self.analyst = analyst
        self.running = [_Candidate(move) for move in analyst.moves]
        """Best first."""
        self.dropped: list[_Candidate] = []
        self.spent = 0

    def run(self, deadline: Deadline, least_deals: float = 0) -> None:
        playouts, per_round = self.analyst.budget
        try:
            while self.spent < playouts and (
                len(self.running) > 1 or self.running[0].deals < least_deals
            ):
                self.play_round(math.ceil(per_round / len(self.running)), deadline)
                self._drop_those_behind()
        except OutOfTime:
            return

    def play_round(self, deals: int, deadline: Deadline) -> None:
        deadline.check()
        moves = [candidate.move for candidate in self.running]
        played = self.analyst.play_out(moves, deals, deadline)
        for candidate, results in zip(self.running, played, strict=True):
            for figures, more in zip(candidate.results, results, strict=True):
                figures.extend(more)
        self.spent += deals * len(moves)
        self.running.sort(key=lambda candidate: -fmean(candidate.results.worth))

    def _drop_those_behind(self) -> None:
        leader, *others = self.running
        self.running = [leader]
        for other in others:
            (self.running if other.could_beat(leader) else self.dropped).append(other)


@dataclass(frozen=True)
class SearchBot:
    """Every game's `hard` bot. It keeps no memory, and only the clock can change its answer."""

    analyse: Callable[[Any, Rng], Analyst]
    seed: int
    think: float | None = None

    def choose(self, view: View) -> Move:
        if len(view.moves) == 1:
            return view.moves[0]
        deadline, race = self._deadline(), self._race(view)
        race.run(deadline)
        return race.running[0].move

    def advise(self, view: View) -> list[Advice]:
        """All of `view.moves`, best first."""
        if not view.moves:
            return []
        deadline, race = self._deadline(), self._race(view)
        race.run(deadline, least_deals=_ADVICE_SHARE * race.analyst.budget.playouts)
        if not race.spent:
            # Advice needs figures, so one small round is played even though time has run out.
            race.play_round(math.ceil(race.analyst.budget.per_round / 100), Deadline(math.inf))
        leader, *others = race.running + race.dropped
        best = leader.results
        others.sort(key=lambda other: -_paired_mean(best.worth, other.results.worth))
        return [
            Advice(
                move=each.move,
                chance=min(max(_paired_mean(best.chance, each.results.chance), 0), 1),
                points=_paired_mean(best.points, each.results.points) if best.points else None,
                reason=race.analyst.reason(each.move),
            )
            for each in (leader, *others)
        ]

    def _deadline(self) -> Deadline:
        return Deadline(monotonic() + (DEFAULT_THINK if self.think is None else self.think))

    def _race(self, view: View) -> _Race:
        return _Race(self.analyse(view, Rng.of(self.seed, view.fingerprint)))


def _paired_mean(leaders: list[float], own: list[float]) -> float:
    """A move's mean, shifted by how the leader did on all deals against the ones they shared."""
    return fmean(own) + fmean(leaders) - fmean(leaders[: len(own)])
