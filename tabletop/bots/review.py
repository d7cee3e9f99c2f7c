"""Asks for advice in a worker: on one decision for a hint, or on all of a seat's for a review."""

from functools import partial

from tabletop.bots.advice import Advice, Grade, adviser
from tabletop.bots.worker import Job, Worker
from tabletop.core.game import Game, View
from tabletop.core.match import Match

_MOST_SECONDS = 60.0


def ask_advice(worker: Worker, view: View) -> Job[list[Advice]]:
    return worker.submit(partial(_advise, view), _MOST_SECONDS)


def _advise(view: View, game: Game) -> list[Advice]:
    return adviser(game).advise(view)


def _grade(view: View, made: tuple[str, ...], game: Game) -> Grade:
    return adviser(game).grade(view, made)


def steps_to_review(match: Match, seat: int, *, always_stop: bool = False) -> list[int]:
    """Those at which the seat had a real choice, up to when it conceded."""
    state, steps = match.state_at(0), []
    for number, made in enumerate(match.steps[: match.conceded.get(seat)]):
        if made.seat == seat and len(state.moves()) > 1:
            steps += [number] * match.is_real_choice(state, always_stop=always_stop)
        state.play(made.move)
    return steps


class Review:
    """Grades one seat's decisions in turn, each from what that seat knew then."""

    def __init__(self, match: Match, seat: int, *, always_stop: bool = False) -> None:
        self.match, self.seat, self._worker = match, seat, Worker(match.game)
        self._waiting = steps_to_review(match, seat, always_stop=always_stop)[::-1]
        self.total = len(self._waiting)
        self._job: Job[Grade] | None = None
        self.grades: dict[int, Grade] = {}
        """By step."""

    @property
    def left(self) -> int:
        return len(self._waiting)

    @property
    def unanswered(self) -> int:
        return self.total - self.left - len(self.grades)

    def chances(self) -> list[tuple[int, float]]:
        """The chance to win after each decision graded so far and, at last, at the end."""
        chances = [(step, grade.made.chance) for step, grade in self.grades.items()]
        if chances and not self.left:
            chances.append((len(self.match.steps), float(self.seat in self.match.winners)))
        return chances

    def costliest(self, count: int = 3) -> list[int]:
        """The steps of the worst mistakes, worst first."""
        # A play that was missed at several decisions of one turn counts once, at the last.
        mistakes = {
            (self.match.chapter_at(step).step, *map(str, grade.better.moves)): step
            for step, grade in self.grades.items()
            if grade.better
        }
        return sorted(mistakes.values(), key=lambda step: -self.grades[step].cost)[:count]

    def work(self) -> None:
        """Take in what the worker has finished, and give it more. Never waits."""
        if not self._waiting:
            return
        step = self._waiting[-1]
        if self._job is None:
            view, made = self.match.state_at(step).view(self.seat), self.match.choice_at(step)
            self._job = self._worker.submit(partial(_grade, view, made), _MOST_SECONDS)
        elif (grade := self._job.result) or self._job.failed:
            lost_worker, self._job = self._job.lost_worker, None
            self._waiting.pop()
            if grade:
                self.grades[step] = grade
            if lost_worker or not self._waiting:
                self.stop()

    def stop(self) -> None:
        self._worker.stop()
