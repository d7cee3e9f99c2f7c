"""Hints during a match, and the review of one that is over."""

from dataclasses import dataclass
from functools import partial
from typing import cast

from tabletop.bots.advice import Advice, Adviser
from tabletop.bots.opponents import SEARCHING
from tabletop.bots.worker import Thought, Worker
from tabletop.core.game import Game, View
from tabletop.core.match import Match

PATIENCE = 5.0
NOISE = 0.03
"""A smaller loss of winning chance is within the search's own error."""


def ask_advice(worker: Worker, view: View) -> Thought[list[Advice]]:
    return worker.think(partial(_advise, view), PATIENCE)


def _advise(view: View, game: Game) -> list[Advice]:
    return cast(Adviser, game.bot(SEARCHING)).advise(view)


@dataclass(frozen=True)
class Verdict:
    step: int
    made: Advice
    best: Advice

    @property
    def cost(self) -> float:
        return self.best.chance - self.made.chance


class Review:
    """Weighs one seat's decisions in turn, each from what that seat knew then."""

    def __init__(self, match: Match, seat: int, steps: list[int]) -> None:
        self.match, self.seat, self._worker = match, seat, Worker(match.game)
        self._waiting, self.total = steps[::-1], len(steps)
        self._thought: Thought[list[Advice]] | None = None
        self.verdicts: list[Verdict] = []

    @property
    def left(self) -> int:
        return len(self._waiting)

    @property
    def unanswered(self) -> int:
        return self.total - self.left - len(self.verdicts)

    def chances(self) -> list[tuple[int, float]]:
        """The chance to win after each decision weighed so far and, at last, at the end."""
        chances = [(verdict.step, verdict.made.chance) for verdict in self.verdicts]
        if chances and not self.left:
            winners = self.match.state.winners
            chances.append((len(self.match.steps), float(self.seat in winners)))
        return chances

    def costliest(self, count: int = 3) -> list[Verdict]:
        mistakes = [verdict for verdict in self.verdicts if verdict.cost >= NOISE]
        return sorted(mistakes, key=lambda verdict: -verdict.cost)[:count]

    def work(self) -> None:
        """Take in what the worker has finished, and give it more. Never waits."""
        if not self._waiting:
            return
        step = self._waiting[-1]
        if self._thought is None:
            self._thought = ask_advice(self._worker, self.match.state_at(step).view(self.seat))
        elif (advice := self._thought.answer) or self._thought.lost:
            self._thought = None
            self._waiting.pop()
            if advice:
                made = next(a for a in advice if str(a.move) == self.match.steps[step].move)
                self.verdicts.append(Verdict(step, made, advice[0]))
            if not (advice and self._waiting):
                self.stop()

    def stop(self) -> None:
        self._worker.stop()
