"""Boss Monster with cards made at random: the long version of the test of the same name.

python -m benchmarks.random_cards [--games N] [--seed N]

Each game has its own seed and cards. It fails on an exception, even one that the app would log
and play past, a stall, a lost card, or a card that is refused without a reason.
"""

import argparse
import os
import sys
import tempfile
import traceback
from collections import Counter

from tests.driver import Driver
from tests.games.boss_monster import random_cards

IN_THE_WINDOW = 5
"""One set of cards in so many is also played in the window."""


def run(seed: int) -> Counter[str]:
    game, refused = random_cards.random_game(seed)
    counts = Counter({"cards loaded": sum(random_cards.KINDS.values())})
    counts["cards refused"] = len(refused)
    with tempfile.TemporaryDirectory() as home:
        os.environ["TABLETOP_HOME"] = home
        counts["bots' decisions"] = random_cards.play_with_bots(game, seed, share=0.1)
        counts["games of bots"] = 1
        if seed % IN_THE_WINDOW == 0:
            driver = Driver((800, 480))
            try:
                random_cards.play_in_the_window(driver, game, seed)
            finally:
                driver.close()
            counts["games in the window"] = 1
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description="Play Boss Monster with random cards.")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    options, counts, failed = parser.parse_args(), Counter[str](), []
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for seed in range(options.seed, options.seed + options.games):
        try:
            counts += run(seed)
        except Exception:
            failed.append(seed)
            print(f"Repeat it with --seed {seed} --games 1", traceback.format_exc(), flush=True)
    print(", ".join(f"{count:,} {what}" for what, count in counts.items()))
    if failed:
        sys.exit(f"Seeds that failed: {failed}")


if __name__ == "__main__":
    main()
