"""A match with its history, from which undo, saves and replays are all made."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from tabletop.core.errors import IllegalMove
from tabletop.core.game import Event, Game, Move, State, Watcher, legal_move
from tabletop.core.log import attempt
from tabletop.core.rng import Rng

YOU = "You"
"""The name of a lone person who has not given one."""
STAND_IN = "normal"
"""The bot that plays on for a person who has conceded, or for a bot that fails."""
DAILY = "daily:"
"""How the `challenge` of a first try at a daily deal begins."""


@dataclass(frozen=True)
class Seat:
    name: str
    bot: str | None = None
    """The bot's level, or `None` for a person."""
    rival: str | None = None
    """The id of the character that the bot plays as, if any."""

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
        self.challenge = ""
        """Such as "daily:2026-12-29" or "stage:CAMPAIGN/STAGE". Free play has none."""
        self.conceded: dict[int, int] = {}
        """The people who gave up, each with the number of moves that had been made by then."""
        self._undone: list[list[str]] = []

    @property
    def people(self) -> list[int]:
        return people_in(self.seats)

    @property
    def events(self) -> list[Event]:
        return [event for step in self.steps for event in step.events]

    @property
    def given_up(self) -> bool:
        """Conceding has left only one seat that can win, or no person who can."""
        if not self.conceded or self.state.seat is None:
            return False
        left = self._not_conceded(self.state.contenders)
        return len(left) < 2 or all(self.seats[seat].bot for seat in left)

    @property
    def seat(self) -> int | None:
        """Whose decision it is; `None` when the match is over, by the rules or by conceding."""
        return None if self.conceded and self.given_up else self.state.seat

    @property
    def winners(self) -> list[int]:
        """Whoever conceded cannot win. If that leaves nobody, the best score of the rest wins."""
        if (winners := self._not_conceded(self.state.winners)) or self.seat is not None:
            return winners
        scores = self.state.scores
        left = self._not_conceded(self.state.contenders) or self._not_conceded(range(len(scores)))
        return [seat for seat in left if scores[seat] == max(scores[each] for each in left)]

    @property
    def seats_now(self) -> tuple[Seat, ...]:
        """With a bot in the place of each person who conceded while others play on."""
        replaced = () if self.given_up else self.conceded
        return tuple(
            Seat(s.name, STAND_IN) if n in replaced else s for n, s in enumerate(self.seats)
        )

    def can_concede(self, seat: int) -> bool:
        playing = self._not_conceded(self.state.contenders)
        return self.seat is not None and seat in self.people and seat in playing

    def concede(self, seat: int) -> None:
        self.conceded[seat], self._undone = len(self.steps), []

    def _not_conceded(self, seats: Iterable[int]) -> list[int]:
        return [seat for seat in seats if seat not in self.conceded]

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
        while step and self.steps[step - 1].seat == seat and seat in people_in(self.seats_now):
            if not _is_part(self.state_at(step - 1), self.steps[step - 1].move):
                break
            step -= 1
        if parts := tuple(made.move for made in self.steps[step:]):
            self.rewind(step)
        return parts

    def choice_at(self, step: int) -> tuple[str, ...]:
        """The move made at `step`, with any costs and targets that finished it."""
        state, moves = self.state_at(step), []
        for made in self.steps[step:]:
            moves.append(made.move)
            if not _is_part(state, made.move):
                break
            state.play(made.move)
        return tuple(moves)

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
        self.conceded = {seat: min(when, step) for seat, when in self.conceded.items()}
        self._undone = []

    def shown_since(self, step: int) -> bool:
        """Whether any person who plays on has seen a new card since move number `step`."""
        state = self.state_at(step)
        known = {seat: state.view(seat).in_sight for seat in people_in(self.seats_now)}
        for made in self.steps[step:]:
            state.play(made.move)
            if any(not state.view(seat).in_sight <= known[seat] for seat in known):
                return True
        return False

    def undo(self, step: int) -> None:
        """Rewind so that `redo` can return. If a person has since seen a card, it is assisted."""
        self.assisted = self.assisted or self.shown_since(step)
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
        again.challenge = "" if self.challenge.startswith(DAILY) else self.challenge
        return again


def _is_part(state: State, move: str) -> bool:
    """Whether the move leaves its choice unfinished. Raises `IllegalMove`."""
    view = state.view(state.seat)
    return view.part_way(legal_move(move, view.moves)) is not None
