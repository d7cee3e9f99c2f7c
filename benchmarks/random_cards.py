"""Boss Monster with cards made at random: the long version of the test of the same name.

python -m benchmarks.random_cards [--games N] [--seed N]

Each game has its own seed and cards. It fails on an exception, even one that the app would log
and play past, a stall, a lost card, or a card that is refused without a reason. It lists any verb,
event or measure that no card used.
"""

import argparse
import os
import sys
import tempfile
import traceback
from collections import Counter
from typing import get_args

from tabletop.games.boss_monster.model.amounts import Measure
from tabletop.games.boss_monster.model.triggers import When
from tabletop.games.boss_monster.model.verbs import Verb
from tests.driver import Driver
from tests.games.boss_monster import random_cards

IN_THE_WINDOW = 5
"""One set of cards in so many is also played in the window."""


def run(seed: int, unused: set[object]) -> Counter[str]:
    game, refused = random_cards.random_game(seed)
    unused -= random_cards.words_used(game)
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
    unused = {*get_args(Verb), *When, *Measure} - {When.SCORED}
    for seed in range(options.seed, options.seed + options.games):
        try:
            counts += run(seed, unused)
        except Exception:
            failed.append(seed)
            print(f"Repeat it with --seed {seed} --games 1", traceback.format_exc(), flush=True)
    print(", ".join(f"{count:,} {what}" for what, count in counts.items()))
    print("Never used:", ", ".join(getattr(w, "__name__", str(w)) for w in unused) or "nothing")
    if failed:
        sys.exit(f"Seeds that failed: {failed}")


if __name__ == "__main__":
    main()
