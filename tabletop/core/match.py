"""A match with its history, from which undo, saves and replays are all made."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from tabletop.core.errors import IllegalMove
from tabletop.core.game import Event, Game, Move, State, Watcher, legal_move
from tabletop.core.log import attempt
from tabletop.core.rng import Rng

YOU = "You"
"""The name of a lone person who has not given one."""


@dataclass(frozen=True)
class Seat:
    name: str
    bot: str | None = None
    """The bot's level, or `None` for a person."""

    @property
    def role(self) -> str:
        return f"{self.bot.capitalize()} bot" if self.bot else "Person"


def people_in(seats: Sequence[Seat]) -> list[int]:
    return [number for number, seat in enumerate(seats) if seat.bot is None]


class Step(NamedTuple):
    """A move that was made, and the events that followed."""

    seat: int
    move: str
    events: Sequence[Event]


class Chapter(NamedTuple):
    """A round or turn, with the number of its first step and the state in which it began."""

    name: str
    step: int
    state: State


class Match:
    def __init__(
        self, game: Game, seats: Sequence[Seat], seed: int, start: Mapping[str, Any] | None = None
    ) -> None:
        """`start` is the position to begin from, in place of a fresh deal."""
        self.game, self.seats, self.seed, self.start = game, tuple(seats), seed, start
        self.state = (
            game.new(len(seats), seed) if start is None else game.from_position(start, seed)
        )
        self.steps: list[Step] = []
        self.chapters = [Chapter(self.state.chapter or "Set-up", 0, self.state.copy())]
        self.assisted = False
        self._undone: list[list[str]] = []

    @property
    def people(self) -> list[int]:
        return people_in(self.seats)

    def bot_seed(self, seat: int) -> int:
        return Rng.of(self.seed, "bot", seat).bits()

    def play(self, move: Move | str, watch: Watcher | None = None) -> None:
        seat, events = self.state.seat, self.state.play(move, watch)
        assert seat is not None
        self.steps.append(Step(seat, str(move), events))
        if name := self.state.chapter:
            self.chapters.append(Chapter(name, len(self.steps), self.state.copy()))
        self._undone = []

    def check_choice(self, moves: Sequence[str]) -> None:
        """Raises `IllegalMove` unless the moves are one whole choice: any parts, then its end."""
        trial = self.state.copy()
        for move in moves[:-1]:
            if not _is_part(trial, move):
                raise IllegalMove("Make one choice at a time.")
            trial.play(move)
        if not moves or _is_part(trial, moves[-1]):
            raise IllegalMove("That choice is not finished.")

    def take_back_half_choice(self) -> tuple[str, ...]:
        """If a person is in the middle of a choice, rewind to its start. Returns its parts."""
        step, seat = len(self.steps), self.state.seat
        while step and self.steps[step - 1].seat == seat and seat in self.people:
            if not _is_part(self.state_at(step - 1), self.steps[step - 1].move):
                break
            step -= 1
        if parts := tuple(made.move for made in self.steps[step:]):
            self.rewind(step)
        return parts

    def chapter_at(self, step: int) -> Chapter:
        return self.chapters[bisect_right(self.chapters, step, key=lambda c: c.step) - 1]

    def state_at(self, step: int) -> State:
        """The state in which move number `step` was chosen."""
        chapter = self.chapter_at(step)
        state = chapter.state.copy()
        for made in self.steps[chapter.step : step]:
            state.play(made.move)
        return state

    def last_choice(self, seat: int, *, always_stop: bool) -> int | None:
        """The step of the seat's latest decision that `Game.is_real_choice` accepts."""
        for step in reversed(range(len(self.steps))):
            if self.steps[step].seat == seat and self.is_real_choice(
                self.state_at(step), always_stop=always_stop
            ):
                return step
        return None

    def is_real_choice(self, state: State, *, always_stop: bool) -> bool:
        """What the game says of the decision in `state`, or true if it has a fault."""
        view = state.view(state.seat)
        return attempt(lambda: self.game.is_real_choice(view, always_stop=always_stop), True)

    def rewind(self, step: int) -> None:
        self.state = self.state_at(step)
        self.steps = self.steps[:step]
        self.chapters = [chapter for chapter in self.chapters if chapter.step <= step]
        self._undone = []

    def undo(self, step: int) -> None:
        """Rewind so that `redo` can return. If a person has since seen a card, it is assisted."""
        state = self.state_at(step)
        known = {seat: state.view(seat).in_sight for seat in self.people}
        for made in self.steps[step:]:
            if self.assisted:
                break
            state.play(made.move)
            self.assisted = any(not state.view(s).in_sight <= known[s] for s in known)
        undone = [*self._undone, [made.move for made in self.steps[step:]]]
        self.rewind(step)
        self._undone = undone

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def redo(self) -> None:
        *earlier, moves = self._undone
        for move in moves:
            self.play(move)
        self._undone = earlier

    def same_deal(self) -> "Match":
        again = Match(self.game, self.seats, self.seed, self.start)
        again.assisted = True
        return again


def _is_part(state: State, move: str) -> bool:
    """Whether the move leaves its choice unfinished. Raises `IllegalMove`."""
    view = state.view(state.seat)
    return view.part_way(legal_move(move, view.moves)) is not None
