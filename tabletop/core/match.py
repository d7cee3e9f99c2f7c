"""A match with its history, from which undo, saves and replays are all made."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from tabletop.core.game import Event, Game, Move, State, View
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


class Beat(NamedTuple):
    """An event, and the table just after it as each viewer sees it."""

    event: Event
    views: Mapping[int | None, View]


class Step(NamedTuple):
    seat: int
    move: str
    events: Sequence[Event]


class Chapter(NamedTuple):
    """A round or turn, and the state in which it began."""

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
        return [number for number, seat in enumerate(self.seats) if seat.bot is None]

    def bot_seed(self, seat: int) -> int:
        return Rng.of(self.seed, "bot", seat).bits()

    def play(
        self, move: Move | str, viewers: Iterable[int | None] = (), *, open_hands: bool = False
    ) -> list[Beat]:
        beats: list[Beat] = []

        def watch(event: Event) -> None:
            views = {viewer: self.state.view(viewer, open_hands=open_hands) for viewer in viewers}
            beats.append(Beat(event, views))

        seat, events = self.state.seat, self.state.play(move, watch if viewers else None)
        assert seat is not None
        self.steps.append(Step(seat, str(move), events))
        if name := self.state.chapter:
            self.chapters.append(Chapter(name, len(self.steps), self.state.copy()))
        self._undone = []
        return beats

    def chapter_at(self, step: int) -> Chapter:
        return self.chapters[bisect_right(self.chapters, step, key=lambda c: c.step) - 1]

    def state_at(self, step: int) -> State:
        """The state in which move number `step` was chosen."""
        chapter = self.chapter_at(step)
        state = chapter.state.copy()
        for made in self.steps[chapter.step : step]:
            state.play(made.move)
        return state

    def rewind(self, step: int) -> None:
        self.state = self.state_at(step)
        self.steps = self.steps[:step]
        self.chapters = [chapter for chapter in self.chapters if chapter.step <= step]
        self._undone = []

    def undo(self, step: int) -> None:
        """Rewind in a way that `redo` takes back, and note if it leaves a person wiser."""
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
