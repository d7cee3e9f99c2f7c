"""How often two reviews of one game, with different seeds, call the same moves mistakes.

python -m benchmarks.review_agreement GAME [--games N] [--first N] [--workers N]

The reviewed seat is the easy bot, which makes mistakes of every size, against normal bots.
"""

import argparse
from functools import partial
from time import process_time

from tabletop.bots.advice import adviser
from tabletop.bots.pool import on_all_cores
from tabletop.bots.review import steps_to_review
from tabletop.cardfiles.standard import as_printed
from tabletop.core.match import Match, Seat
from tabletop.games import listing

TARGET = 0.9
SEEDS = (1, 2)


def mistakes(name: str, first: int, number: int) -> tuple[list[set[int]], int, float]:
    """The steps that each review calls mistakes, the decisions, and one review's seconds."""
    game, seed = as_printed(listing(name).game_class), first + number
    players = game.seat_counts[seed % len(game.seat_counts)]
    match = Match(game, [Seat("", "easy")] + [Seat("", "normal")] * (players - 1), seed)
    while (seat := match.seat) is not None:
        bot = game.bot(str(match.seats[seat].bot), match.bot_seed(seat))
        match.play(bot.choose(match.state.view(seat)))
    steps, began = steps_to_review(match, 0), process_time()
    decisions = {step: (match.state_at(step).view(0), match.choice_at(step)) for step in steps}
    found = [
        {step for step in steps if adviser(game, each).grade(*decisions[step]).better}
        for each in SEEDS
    ]
    return found, len(steps), (process_time() - began) / len(SEEDS)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--first", type=int, default=0, help="the first game's seed")
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    called = confirmed = decisions = seconds = 0
    play = partial(mistakes, options.game, options.first)
    for (one, other), count, spent in on_all_cores(play, options.games, options.workers):
        called, confirmed = called + len(one) + len(other), confirmed + 2 * len(one & other)
        decisions, seconds = decisions + count, seconds + spent
        print(f"{count} decisions, {spent:.0f} s: {sorted(one)} and {sorted(other)}", flush=True)
    share = confirmed / max(called, 1)
    print(
        f"{options.game}, {options.games} games, {decisions} decisions: of {called} mistakes "
        f"called, the other review also called {confirmed}, or {share:.1%}; target {TARGET:.0%}. "
        f"A review takes {seconds / options.games:.0f} s of a core"
    )
    return int(share < TARGET)


if __name__ == "__main__":
    raise SystemExit(main())
