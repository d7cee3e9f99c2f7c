"""One sitting at a puzzle: the rivals' best replies, the player's mistake, and the answer."""

from collections.abc import Iterator
from time import perf_counter

from tabletop.bots.opponents import AutoPlayers
from tabletop.core.game import Game, Move
from tabletop.core.match import STAND_IN, Match, Seat
from tabletop.solo.proof import Line, Prover, Search, goal_met
from tabletop.solo.puzzles import Puzzle

_SLICE = 0.008
"""The seconds of a frame that go to a search."""


def finishes_this_frame(search: Iterator[None]) -> bool:
    until = perf_counter() + _SLICE
    return not any(perf_counter() >= until for _ in search)


class Attempt(AutoPlayers):
    def __init__(self, puzzle: Puzzle, game: Game, seats: list[Seat]) -> None:
        self.puzzle, self.match = puzzle, Match(game, seats, 0, puzzle.position)
        self._prover, self._bot = Prover(puzzle.goal, puzzle.seat), game.bot(STAND_IN)
        self._against_idle = Prover(puzzle.goal, puzzle.seat, idle=True)
        self._lines = [Line(self.match.state.copy())]
        self._thinking: Iterator[None] | None = None
        self._reply: Move | None = None

    @property
    def lines(self) -> list[Line]:
        """The start, and then where each move of the match has led."""
        for step in self.match.steps[len(self._lines) - 1 :]:
            self._lines.append(self._lines[-1].after(step.move))
        return self._lines

    @property
    def ended(self) -> bool:
        return self.lines[-1].ended

    @property
    def solved(self) -> bool:
        return self.ended and goal_met(self.puzzle.goal, self.puzzle.seat, self.match.state)

    def rewind(self, step: int) -> None:
        """To the start of the choice that move number `step` is part of."""
        self.match.rewind(step)
        self.match.take_back_half_choice()
        del self._lines[len(self.match.steps) + 1 :]

    def plays(self, seat: int) -> bool:
        return seat != self.puzzle.seat

    def move(self, seat: int) -> Move | None:
        if self.ended:
            return None
        self._thinking = self._thinking or self._think()
        if not finishes_this_frame(self._thinking):
            return None
        self._thinking = None
        return self._reply

    def cancel(self) -> None:
        self._thinking = None

    def _think(self) -> Search[None]:
        self._reply = yield from self.best_reply(self.lines[-1])

    def best_reply(self, line: Line) -> Search[Move]:
        """One that stops the goal or, failing that, must be answered. A bot's move is preferred."""
        natural = self._bot.choose(line.state.view(line.state.seat))
        for prover in (self._prover, self._against_idle):
            if move := (yield from prover.good_move(line, [natural])):
                return move
        return natural

    def has_an_answer(self) -> Search[bool]:
        """A puzzle that has been edited may have none."""
        return self._prover.forced(self.lines[0])

    def mistake(self) -> Search[int | None]:
        """The number of the move that threw the goal away, if one has."""
        for step, line in enumerate(self.lines[1:]):
            if not (yield from self._prover.forced(line)):
                return step
        return None

    def answer(self, line: Line) -> Search[list[tuple[Line, Move]]]:
        """The seat's decisions from here, each with its move. It does as little as it can."""
        if line.ended:
            return []
        if line.state.seat != self.puzzle.seat:
            return (yield from self.answer(line.after((yield from self.best_reply(line)))))
        answers, passing = [], line.state.window_pass
        for move in reversed(line.state.moves()):
            yield
            if (yield from self._prover.forced(after := line.after(move))):
                answers.append([(line, move), *(yield from self.answer(after))])
                if passing in (move, None):
                    break
        return min(answers, key=lambda answer: len(deeds(answer)))


def deeds(answer: list[tuple[Line, Move]]) -> list[tuple[Line, Move]]:
    """Without the passes."""
    return [(line, move) for line, move in answer if move != line.state.window_pass]
