"""Random clicks, drags, keys, resizes and focus changes across all screens.

python -m benchmarks.random_input [--inputs N] [--seed N]

It fails on an exception or a dead end. Each run of 500 inputs has its own seed and user folder.
"""

import argparse
import os
import sys
import tempfile
import traceback
from collections import Counter
from pathlib import Path
from unittest.mock import patch

from tabletop import load_game
from tabletop.games import GAMES
from tests.driver import Driver
from tests.monkey import Monkey

RUN = 500
TABLES = ["you,normal,easy", "you,you,random", "you,normal,normal,easy", "easy,you,hard"]
STARTS = [*TABLES, "Workshop", "Workshop", "Saved games", "Statistics", "Settings", "Replay", ""]
"""Left to itself, random input would seldom find its way to some screens."""


def begin(driver: Driver, start: str, seed: int) -> None:
    name = GAMES[seed % len(GAMES)].name
    short = {"slime": {"games": 1}, "boss-monster": {"souls_to_win": 4}}
    game = load_game(name, rules=short.get(name))
    if start in TABLES:
        driver.sit_down(game, start, seed)
    elif start == "Replay":
        driver.sit_down(game, "easy,normal,random", seed)
        driver.click("Replay and review")
    elif start:
        driver.click(start)


def run(seed: int) -> Counter[str]:
    with tempfile.TemporaryDirectory() as home:
        os.environ["TABLETOP_HOME"] = home
        # Without these, the workshop would write on the cards of the checkout.
        for listing in GAMES:
            (Path(home) / "cards" / listing.name).mkdir(parents=True)
        driver = Driver((800, 480), speed=("instant", "fast", "normal")[seed % 3])
        try:
            begin(driver, STARTS[seed % len(STARTS)], seed)
            monkey = Monkey(driver, seed)
            monkey.run(RUN)
            monkey.go_home()
        except Exception as error:
            error.add_note(f"Repeat it with --seed {seed} --inputs {RUN}")
            raise
        finally:
            driver.close()
    return monkey.screens


def main() -> None:
    parser = argparse.ArgumentParser(description="Give the app random input.")
    parser.add_argument("--inputs", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    options, screens = parser.parse_args(), Counter[str]()
    failures = 0
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with patch("tabletop.ui.desktop.show_folder"):
        for seed in range(options.seed, options.seed + options.inputs // RUN):
            try:
                screens += run(seed)
            except Exception:
                failures += 1
                traceback.print_exc()
    print(", ".join(f"{name} {count:,}" for name, count in screens.most_common()))
    if failures:
        sys.exit(f"{failures} runs failed.")
    print(f"{screens.total():,} inputs on {len(screens)} screens: no exception and no dead end")


if __name__ == "__main__":
    main()
