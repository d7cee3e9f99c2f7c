"""The bots of a match in play."""

from functools import partial

from tabletop.bots.worker import Thought, Worker
from tabletop.core.game import Game, View
from tabletop.core.match import Match

SEARCHING, STAND_IN = "hard", "normal"
PATIENCE = 1.5
"""The seconds after which a searching bot's move is made by its stand-in."""


class Opponents:
    def __init__(self, match: Match) -> None:
        self._match, self.worker = match, Worker(match.game)
        self._thought: Thought[str] | None = None

    def move(self, seat: int) -> str | None:
        """The move of the bot at `seat`, or `None` while it is thinking. Never waits."""
        game, level = self._match.game, str(self._match.seats[seat].bot)
        seed = self._match.bot_seed(seat)
        if self._thought is None:
            view = self._match.state.view(seat)
            if len(view.moves) == 1:
                return str(view.moves[0])
            if level != SEARCHING:
                return _choose(level, seed, view, game)
            self._thought = self.worker.think(partial(_choose, level, seed, view), PATIENCE)
        if self._thought.lost:
            self.cancel()
            return _choose(STAND_IN, seed, self._match.state.view(seat), game)
        if (move := self._thought.answer) is not None:
            self._thought = None
        return move

    def cancel(self) -> None:
        """Drop the thought under way, if there is one."""
        if self._thought:
            self._thought = None
            self.worker.stop()


def _choose(level: str, seed: int, view: View, game: Game) -> str:
    return str(game.bot(level, seed).choose(view))
