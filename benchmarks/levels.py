"""Each level of both games against weaker ones, with seats rotated, and the time a move takes.

python benchmarks/levels.py RESULTS.jsonl                    # hours; stop it and resume
python benchmarks/levels.py RESULTS.jsonl boss-normal-easy   # only the rows named
python benchmarks/levels.py RESULTS.jsonl --games 0          # only the summary
"""

import argparse
import json
import math
from functools import cache, partial
from pathlib import Path
from time import process_time
from typing import NamedTuple, TypedDict

from tabletop import load_game
from tabletop.bots.estimates import mean_of, share_of
from tabletop.bots.pool import on_all_cores
from tabletop.core.game import Game
from tabletop.core.rng import Rng
from tabletop.games.boss_monster.model.rules import CardSet


class Row(NamedTuple):
    """One seat of `level` against `rivals` seats of `against`."""

    game: str
    level: str
    against: str
    rivals: int
    games: int
    target: float | None = None
    """A share of wins or, for Slime, points a game. Without one, the target is to be ahead."""
    sets: str = "base"
    first: int = 0
    """The number of the first game. Those before it were used in tuning."""


ROWS = {
    "slime-easy-random": Row("slime", "easy", "random", 3, 2000),
    "slime-normal-random": Row("slime", "normal", "random", 3, 2000, 1.1),
    "slime-normal-easy": Row("slime", "normal", "easy", 3, 2000),
    "boss-easy-random": Row("boss-monster", "easy", "random", 1, 1000),
    "boss-normal-random": Row("boss-monster", "normal", "random", 1, 1000, 0.9),
    "boss-normal-easy": Row("boss-monster", "normal", "easy", 1, 1000, 0.65),
    "slime-hard-normal": Row("slime", "hard", "normal", 3, 400),
    "boss-hard-normal": Row("boss-monster", "hard", "normal", 1, 400, 0.65),
    "boss-hard-three": Row("boss-monster", "hard", "normal", 3, 400, 0.4),
    "next-normal-easy": Row("boss-monster", "normal", "easy", 1, 400, 0.65, "next-level"),
    "next-hard-normal": Row("boss-monster", "hard", "normal", 1, 400, 0.65, "next-level"),
    "slime-master-hard": Row("slime", "master", "hard", 3, 1000, 0.3, first=600),
    "boss-master-hard": Row("boss-monster", "master", "hard", 1, 600, 0.62),
    "boss-master-three": Row("boss-monster", "master", "normal", 3, 600, 0.5),
    "all-master-hard": Row("boss-monster", "master", "hard", 1, 600, 0.62, ",".join(CardSet)),
}


class Result(TypedDict):
    row: str
    won: bool
    lead: float
    """The level's score over its rivals' mean."""
    moves: int
    """The level's, among those that offered a choice. Times are of CPU, in seconds."""
    thinking: float
    slowest: float
    seconds: float


@cache
def loaded(name: str, sets: str) -> Game:
    return load_game(name, rules={"games": 1} if name == "slime" else {"sets": sets.split(",")})


def play(name: str, played: int, later: int) -> Result:
    row = ROWS[name]
    number = row.first + played + later
    game, players, seed = loaded(row.game, row.sets), row.rivals + 1, Rng.of(name, number).bits()
    own = number % players
    # With no clock, a search is bounded by its play-outs alone and so repeats exactly.
    levels = [row.level if seat == own else row.against for seat in range(players)]
    bots = [game.bot(level, seed + seat, think=math.inf) for seat, level in enumerate(levels)]
    state, times, dealt = game.new(players, seed), [], process_time()
    while (seat := state.seat) is not None:
        view, began = state.view(seat), process_time()
        move = bots[seat].choose(view)
        if seat == own and len(view.moves) > 1:
            times.append(process_time() - began)
        state.play(move)
    scores = state.scores
    return Result(
        row=name,
        won=own in state.winners,
        lead=scores[own] - (sum(scores) - scores[own]) / row.rivals,
        moves=len(times),
        thinking=sum(times),
        slowest=max(times, default=0),
        seconds=process_time() - dealt,
    )


def summary(name: str, results: list[Result]) -> str:
    row = ROWS[name]
    if not results:
        return f"{name}: no game has been played yet"
    if row.game == "slime":
        figure, even, form = mean_of([each["lead"] for each in results]), 0.0, "{:+.2f}".format
        what = "points a game over its rivals' mean"
    else:
        figure = share_of(sum(each["won"] for each in results), len(results))
        even, form, what = 1 / (row.rivals + 1), "{:.1%}".format, "won"
    met = figure.low > even and figure.value >= (row.target or even)
    target = form(row.target) if row.target else f"an interval above {form(even)}"
    mean = sum(each["thinking"] for each in results) / sum(each["moves"] for each in results)
    slowest = max(each["slowest"] for each in results)
    cost = sum(each["seconds"] for each in results) / len(results)
    return (
        f"{name}: {row.level} against {row.rivals} {row.against}, "
        f"{len(results)} of {row.games} games at {cost:.2f} s each\n"
        f"  {form(figure.value)} {what}, 95% interval [{form(figure.low)}, {form(figure.high)}]; "
        f"target {target}: {'met' if met else 'not met'}\n"
        f"  CPU time a move: mean {1000 * mean:.2f} ms, slowest {1000 * slowest:.0f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Play each level against weaker ones.")
    parser.add_argument("results", type=Path, help="gains a line a game; a run resumes from it")
    parser.add_argument("rows", nargs="*", help=f"any of {', '.join(ROWS)}; all if none is named")
    parser.add_argument("--games", type=int, help="for each row, in place of its own number")
    parser.add_argument("--workers", type=int, default=1, help="more make the timings noisier")
    options = parser.parse_intermixed_args()
    if unknown := [name for name in options.rows if name not in ROWS]:
        parser.error(f"there is no row {unknown[0]}")
    lines = options.results.read_text().splitlines() if options.results.exists() else []
    for name in options.rows or ROWS:
        results = [result for result in map(json.loads, lines) if result["row"] == name]
        left = (ROWS[name].games if options.games is None else options.games) - len(results)
        for result in on_all_cores(partial(play, name, len(results)), left, options.workers):
            results.append(result)
            with options.results.open("a") as file:
                print(json.dumps(result), file=file)
        print(summary(name, results), flush=True)


if __name__ == "__main__":
    main()
