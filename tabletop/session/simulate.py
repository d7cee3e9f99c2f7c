"""Plays many matches between bots, on every core."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from tabletop.bots.opponents import AutoPlayers
from tabletop.bots.pool import on_all_cores
from tabletop.core.game import Game, Move, State, Watcher
from tabletop.core.match import Match, Seat
from tabletop.core.rng import Rng
from tabletop.session.master import Master


@dataclass(frozen=True)
class Outcome:
    """One match, by entrant and not by seat."""

    won: tuple[bool, ...]
    scores: tuple[int, ...]

    def lead(self, entrant: int) -> float:
        """The entrant's score over the mean of its rivals'."""
        own = self.scores[entrant]
        return own - (sum(self.scores) - own) / (len(self.scores) - 1)


class _UnrecordedMatch(Match):
    """Plays on in a given state and keeps no history, which would slow a simulation."""

    def __init__(self, game: Game, seats: Sequence[Seat], state: State) -> None:
        self.game, self.seats, self.state, self.steps = game, tuple(seats), state, []
        self.conceded = {}

    def play(self, move: Move | str, watch: Watcher | None = None) -> None:
        self.state.play(move, watch)


class _UntimedBots(AutoPlayers):
    """With no time limit, a search is bounded by its play-outs alone and so repeats exactly."""

    def __init__(self, game: Game, state: State, levels: Sequence[str], seed: int) -> None:
        self._bots = [game.bot(level, seed + seat, math.inf) for seat, level in enumerate(levels)]
        self._state = state

    def move(self, seat: int) -> Move:
        moves = self._state.moves()
        return moves[0] if len(moves) == 1 else self._bots[seat].choose(self._state.view(seat))


def play_out(game: Game, state: State, levels: Sequence[str], seed: int) -> State:
    """Let bots of these levels play `state` to its end, in place."""
    match = _UnrecordedMatch(game, [Seat(level, level) for level in levels], state)
    master = Master(match, players=_UntimedBots(game, state, levels, seed))
    while state.seat is not None:
        master.update()
    return state


def play_match(game: Game, entrants: Sequence[str], seed: int, number: int) -> Outcome:
    """Match `number` of a run. The entrants move round one seat with each match."""
    players, match_seed = len(entrants), Rng.of(seed, number).bits()
    levels = [entrants[(seat - number) % players] for seat in range(players)]
    state = play_out(game, game.new(players, match_seed), levels, match_seed)
    seats = [(entrant + number) % players for entrant in range(players)]
    return Outcome(tuple(s in state.winners for s in seats), tuple(state.scores[s] for s in seats))


def simulate(
    game: Game, entrants: Sequence[str], matches: int, seed: int, workers: int | None = None
) -> Iterator[Outcome]:
    return on_all_cores(partial(play_match, game, entrants, seed), matches, workers)
