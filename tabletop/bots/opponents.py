"""Whatever makes the moves that no person is asked for: bots, or a script."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from statistics import mode
from time import monotonic

from tabletop.bots.pool import worker_count
from tabletop.bots.styles import bot_for
from tabletop.bots.worker import Job, Worker
from tabletop.core.game import Game, Move, View, legal_move
from tabletop.core.log import attempt
from tabletop.core.match import STAND_IN, Match, Seat

MASTER = "master"
SEARCHING = ("hard", MASTER)
TIME_LIMIT = 2.0
"""The seconds after which the `STAND_IN` bot moves for a `SEARCHING` one."""
_VOTERS = 3
"""How many searches vote on a `MASTER` move, where each can have a core beside the window's."""


class AutoPlayers(ABC):
    def plays(self, seat: int) -> bool:
        """Whether the present decision, which is `seat`'s, is made here and not by a person."""
        return True

    @abstractmethod
    def move(self, seat: int) -> Move | str | None:
        """The move for the present decision, or `None` until it is ready."""

    def cancel(self) -> None:  # noqa: B027
        """Drop any thinking that is under way."""

    def close(self) -> None:  # noqa: B027
        """End any process that was started."""


class ScriptedMoves(AutoPlayers):
    def __init__(self, match: Match, moves: Sequence[str | None]) -> None:
        """`moves` are the whole match's, with `None` for each that a person is to make."""
        self._match, self._moves = match, dict(enumerate(moves))

    def plays(self, seat: int) -> bool:
        return self.move(seat) is not None

    def move(self, seat: int) -> str | None:
        return self._moves.get(len(self._match.steps))


class Opponents(AutoPlayers):
    """The bots seated in a match. One that searches does so in another process."""

    def __init__(self, match: Match, clock: Callable[[], float] = monotonic) -> None:
        self._match, self.worker = match, Worker(match.game, clock)
        self.standing_in: set[int] = set()
        """The people for whom the `STAND_IN` bot moves while they are away."""
        self.secret_think: float | None = None
        """The most seconds to think when rivals must not learn that the seat is asked."""
        self._voters = [self.worker]
        if worker_count(None) > _VOTERS:
            self._voters += [Worker(match.game, clock) for _ in range(1, _VOTERS)]
        self._jobs: list[Job[str]] = []

    def plays(self, seat: int) -> bool:
        return self._match.seats_now[seat].bot is not None or seat in self.standing_in

    def move(self, seat: int) -> str | None:
        level = self._match.seats_now[seat].bot or STAND_IN
        if not self._jobs:
            if level not in SEARCHING or len(self._match.state.moves()) == 1:
                return self._move_at_once(level, seat)
            self._jobs = [
                worker.submit(self._choice(level, seat, voter), TIME_LIMIT)
                for voter, worker in enumerate(self._voters if level == MASTER else [self.worker])
            ]
        if any(job.failed for job in self._jobs):
            self.cancel()
            return self._move_at_once(STAND_IN, seat)
        if None in (votes := [job.result for job in self._jobs]):
            return None
        self._jobs = []
        return mode(votes)

    def cancel(self) -> None:
        if self._jobs:
            self.close()

    def close(self) -> None:
        self._jobs = []
        for worker in self._voters:
            worker.stop()

    def _choice(self, level: str, seat: int, voter: int = 0) -> Callable[[Game], str]:
        state = self._match.state
        think = None if state.asked_openly else self.secret_think
        player = Seat("", level, self._match.seats[seat].rival)
        return partial(_choose, player, self._match.bot_seed(seat) + voter, think, state.view(seat))

    def _move_at_once(self, level: str, seat: int) -> str:
        """If the bot has a fault, the stand-in's move or, failing that, the last legal one."""
        moves = self._match.state.moves()
        for each in dict.fromkeys((level, STAND_IN) if len(moves) > 1 else ()):
            if move := attempt(partial(self._choice(each, seat), self._match.game), None):
                return move
        return str(moves[-1])


def _choose(player: Seat, seed: int, think: float | None, view: View, game: Game) -> str:
    return str(legal_move(bot_for(game, player, seed, think).choose(view), view.moves))
