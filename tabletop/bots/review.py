"""Asks the hard bot for advice: on one decision for a hint, or on all of a seat's for a review."""

from dataclasses import dataclass
from functools import partial
from typing import cast

from tabletop.bots.opponents import SEARCHING
from tabletop.bots.search import Advice, SearchBot
from tabletop.bots.worker import Job, Worker
from tabletop.core.game import Game, View
from tabletop.core.match import Match

TIME_LIMIT = 5.0
NOISE = 0.03
"""A smaller loss of winning chance is within the search's own error."""


def ask_advice(worker: Worker, view: View) -> Job[list[Advice]]:
    return worker.submit(partial(_advise, view), TIME_LIMIT)


def adviser(game: Game, seed: int = 0, think: float | None = None) -> SearchBot:
    return cast(SearchBot, game.bots[SEARCHING](seed, think))


def _advise(view: View, game: Game) -> list[Advice]:
    return adviser(game).advise(view)


@dataclass(frozen=True)
class GradedMove:
    step: int
    made: Advice
    best: Advice

    @property
    def cost(self) -> float:
        return self.best.chance - self.made.chance


class Review:
    """Grades one seat's decisions in turn, each from what that seat knew then."""

    def __init__(self, match: Match, seat: int, *, always_stop: bool = False) -> None:
        self.match, self.seat, self._worker = match, seat, Worker(match.game)
        state, steps = match.state_at(0), []
        for number, made in enumerate(match.steps):
            if made.seat == seat and len(state.moves()) > 1:
                steps += [number] * match.is_real_choice(state, always_stop=always_stop)
            state.play(made.move)
        self._waiting, self.total = steps[::-1], len(steps)
        self._job: Job[list[Advice]] | None = None
        self.graded: list[GradedMove] = []

    @property
    def left(self) -> int:
        return len(self._waiting)

    @property
    def unanswered(self) -> int:
        return self.total - self.left - len(self.graded)

    def chances(self) -> list[tuple[int, float]]:
        """The chance to win after each decision graded so far and, at last, at the end."""
        chances = [(move.step, move.made.chance) for move in self.graded]
        if chances and not self.left:
            winners = self.match.state.winners
            chances.append((len(self.match.steps), float(self.seat in winners)))
        return chances

    def costliest(self, count: int = 3) -> list[GradedMove]:
        mistakes = [move for move in self.graded if move.cost >= NOISE]
        return sorted(mistakes, key=lambda move: -move.cost)[:count]

    def work(self) -> None:
        """Take in what the worker has finished, and give it more. Never waits."""
        if not self._waiting:
            return
        step = self._waiting[-1]
        if self._job is None:
            self._job = ask_advice(self._worker, self.match.state_at(step).view(self.seat))
        elif (advice := self._job.result) or self._job.failed:
            lost_worker, self._job = self._job.lost_worker, None
            self._waiting.pop()
            for made in advice or ():
                if str(made.move) == self.match.steps[step].move:
                    self.graded.append(GradedMove(step, made, (advice or [made])[0]))
            if lost_worker or not self._waiting:
                self.stop()

    def stop(self) -> None:
        self._worker.stop()
