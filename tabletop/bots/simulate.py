"""Plays many matches between bots, on every core."""

import math
import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from multiprocessing import get_context
from statistics import fmean, stdev
from time import monotonic
from typing import NamedTuple, TypeVar

from tabletop.bots.worker import end_with_parent
from tabletop.core.game import Game, State
from tabletop.core.rng import Rng

T = TypeVar("T")
_Z95 = 1.96


class Estimate(NamedTuple):
    """A figure with its 95% interval."""

    value: float
    low: float
    high: float


def mean_of(samples: Sequence[float]) -> Estimate:
    mean = fmean(samples)
    margin = _Z95 * stdev(samples) / math.sqrt(len(samples)) if len(samples) > 1 else math.inf
    return Estimate(mean, mean - margin, mean + margin)


def share_of(hits: int, tries: int) -> Estimate:
    """Wilson's interval, which stays honest near 0% and 100%."""
    share, spread = hits / tries, _Z95**2 / tries
    middle = (share + spread / 2) / (1 + spread)
    margin = math.sqrt(share * (1 - share) * spread + spread**2 / 4) / (1 + spread)
    return Estimate(share, max(0, middle - margin), min(1, middle + margin))


@dataclass(frozen=True)
class Outcome:
    """One match, by entrant and not by seat."""

    won: tuple[bool, ...]
    scores: tuple[int, ...]

    def lead(self, entrant: int) -> float:
        """The entrant's score over the mean of its rivals'."""
        own = self.scores[entrant]
        return own - (sum(self.scores) - own) / (len(self.scores) - 1)


def play_out(game: Game, state: State, levels: Sequence[str], seed: int) -> State:
    # With no clock, a search is bounded by its play-outs alone and so repeats exactly.
    bots = [game.bot(level, seed + seat, think=math.inf) for seat, level in enumerate(levels)]
    while (seat := state.seat) is not None:
        state.play(bots[seat].choose(state.view(seat)))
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


_job: Callable[[int], object]


def on_all_cores(job: Callable[[int], T], count: int, workers: int | None = None) -> Iterator[T]:
    """`job(0)`, `job(1)` and so on, in order. Closing the iterator ends the workers."""
    workers = min(workers or os.cpu_count() or 1, count)
    done, began = 0, monotonic()
    # A short run is over before workers could start.
    while done < count and (workers == 1 or monotonic() - began < 0.3):
        yield job(done)
        done += 1
    if done < count:
        with get_context("spawn").Pool(workers, _take_job, (job,)) as pool:
            yield from pool.imap(_do_job, range(done, count), chunksize=max(1, done // 3))


def _take_job(job: Callable[[int], object]) -> None:
    global _job
    _job = job
    end_with_parent()


def _do_job(number: int) -> object:
    return _job(number)
