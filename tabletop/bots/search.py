"""Search for any game: try each move on the same guessed deals, and drop those that fall behind.

A game supplies an `Analyst`, which plays deals out. Comparing moves deal by deal cancels most of
the luck, so a poor move is known after few play-outs and the budget goes to the close ones.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from time import monotonic
from typing import Any, ClassVar, NamedTuple, Protocol, cast

from tabletop.core.game import Move, View
from tabletop.core.rng import Rng

_STANDARD_ERRORS = 2.0
"""How many standard errors a move must trail by to be dropped."""
_TOO_CLOSE_TO_MATTER = 0.001
"""A move is also dropped once it cannot be better than the leader by more than this."""


class OutOfTime(Exception):
    """The time to think ran out."""


@dataclass(frozen=True)
class Deadline:
    moment: float

    def check(self) -> None:
        if monotonic() >= self.moment:
            raise OutOfTime


NO_DEADLINE = Deadline(math.inf)


class Results(NamedTuple):
    """How one move fared, with one figure a deal in each list."""

    value: list[float]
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
    def moves(self) -> Sequence[Any]:
        """All of them, likeliest first. The first is played if there is no time to search."""

    def budget(self, deadline: Deadline) -> Budget:
        """The same at each call. The first may be slow, and so may raise `OutOfTime`."""

    def play_out(self, moves: Sequence[Any], deals: int, deadline: Deadline) -> list[Results]:
        """Guess new deals and try every move on each, calling `deadline.check()` often."""


class AdviceAnalyst(Analyst, Protocol):
    """An analyst whose moves are whole choices, valued by the chance to win."""

    def parts(self, move: Any) -> tuple[Move, ...]:
        """The view's move that begins it, then any costs and targets."""

    def reason(self, move: Any, *, best: bool) -> str:
        """Called after the play-outs. `best` is whether the move is the one recommended."""


@dataclass
class Candidate:
    move: Any
    results: Results = field(default_factory=lambda: Results([], [], []))

    @property
    def deals(self) -> int:
        return len(self.results.value)

    def gap_over(self, other: "Candidate") -> tuple[float, float]:
        """Its mean lead in value on the deals that both were tried on, and the standard error."""
        deals = min(self.deals, other.deals)
        own, others = self.results.value[:deals], other.results.value[:deals]
        gap = fmean(own) - fmean(others)
        if deals < 2:
            return gap, math.inf
        variance = max(0, math.dist(own, others) ** 2 - deals * gap**2) / (deals - 1)
        return gap, math.sqrt(variance / deals)

    def could_beat(self, leader: "Candidate") -> bool:
        gap, error = self.gap_over(leader)
        return _STANDARD_ERRORS * error + gap > _TOO_CLOSE_TO_MATTER


class Race:
    """One search: rounds of play-outs, after each of which some moves are dropped."""

    def __init__(self, analyst: Analyst) -> None:
        self.analyst = analyst
        self.running = [Candidate(move) for move in analyst.moves]
        """Best first."""
        self.dropped: list[Candidate] = []
        self.spent = 0

    def run(self, deadline: Deadline, least_deals: float = 0) -> None:
        try:
            playouts, per_round = self.analyst.budget(deadline)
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
        self.running.sort(key=lambda candidate: -fmean(candidate.results.value))

    def _drop_those_behind(self) -> None:
        leader, *others = self.running
        self.running = [leader]
        for other in others:
            (self.running if other.could_beat(leader) else self.dropped).append(other)


@dataclass(frozen=True)
class SearchBot:
    """Every game's `hard` bot. It keeps no memory, and only the clock can change its answer."""

    default_think: ClassVar[float] = 0.5

    analyse: Callable[[Any, Rng], Analyst]
    seed: int
    think: float | None

    def choose(self, view: View) -> Move:
        if len(view.moves) == 1:
            return view.moves[0]
        return cast(Move, self.search(view).running[0].move)

    def search(self, view: View) -> Race:
        deadline = self.deadline()
        race = Race(self.analyse(view, Rng.of(self.seed, view.fingerprint)))
        race.run(deadline)
        return race

    def deadline(self) -> Deadline:
        return Deadline(monotonic() + (self.default_think if self.think is None else self.think))


@dataclass(frozen=True)
class MasterBot(SearchBot):
    """Every game's `master` bot, which also gives the hints and the review."""

    default_think = 0.85
    """It leaves time to finish a play-out and to answer, within a second."""

    analyse_for_advice: Callable[[Any, Rng, Sequence[str]], AdviceAnalyst]
    """It is also given a choice that was made, if any, which must be among its moves."""
