"""Exhaustive search: whether a seat can force its goal, with every hand open."""

from collections.abc import Generator, Sequence
from typing import Literal, NamedTuple, TypeVar

from tabletop.core.game import Move, State

T = TypeVar("T")
Goal = Literal["win", "survive"]
Search = Generator[None, None, T]
"""Yields at each position that it visits, so that a window can draw meanwhile."""


def goal_met(goal: Goal, seat: int, end: State) -> bool:
    return end.winners == [seat] if goal == "win" else seat in end.contenders


class Line(NamedTuple):
    """The moves made since the start of a puzzle, and where they have led."""

    state: State
    moves: tuple[str, ...] = ()
    ended: bool = False
    """The turn or the match is over."""

    def after(self, move: Move | str) -> "Line":
        state = self.state.copy()
        next_turn = any(event.starts_turn for event in state.play(move))
        return Line(state, (*self.moves, str(move)), next_turn or state.seat is None)


class Prover:
    def __init__(self, goal: Goal, seat: int, *, idle: bool = False) -> None:
        """An `idle` seat passes in every window."""
        self.goal, self.seat, self._idle = goal, seat, idle
        self._known: dict[tuple[str, ...], bool] = {}

    def forced(self, line: Line) -> Search[bool]:
        """Whether the seat reaches its goal from here, even if all its rivals work together."""
        if line.ended:
            return goal_met(self.goal, self.seat, line.state)
        if line.moves not in self._known:
            found = (yield from self.good_move(line)) is not None
            self._known[line.moves] = found == (line.state.seat == self.seat)
        return self._known[line.moves]

    def good_move(self, line: Line, first: Sequence[Move] = ()) -> Search[Move | None]:
        """A move that keeps the goal forced or, if a rival is to move, that stops it."""
        own, passing = line.state.seat == self.seat, line.state.window_pass
        moves = [passing] if own and self._idle and passing else line.state.moves()
        # Passing is listed last, and is most often good enough.
        for move in dict.fromkeys((*first, *reversed(moves))):
            yield
            if (yield from self.forced(line.after(move))) == own:
                return move
        return None
