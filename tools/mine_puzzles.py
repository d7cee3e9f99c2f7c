"""Finds puzzles in games between bots, and prints them as entries for carddata/puzzles/GAME.yaml.

    python -m tools.mine_puzzles GAME [--seconds 300] [--seed 0]

Each has a comment with its answer, in which ~ marks a rival's move. Keep the best, name them, and
run `python -m benchmarks.puzzles`.
"""

import argparse
from time import process_time

import yaml

from tabletop.core.rng import Rng
from tools.mining import boss_monster, slime

KEYS = ("grade", "rules", "seat", "goal", "position")
MINERS = {"boss-monster": boss_monster.candidates, "slime": slime.candidates}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=MINERS)
    parser.add_argument("--seconds", type=float, default=300, help="of CPU time")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    for number, found in enumerate(MINERS[arguments.game](Rng.of(arguments.seed))):
        if found:
            entry = {"name": f"{arguments.seed}-{number}"} | {k: getattr(found, k) for k in KEYS}
            print(f"# {found.note}")
            text = yaml.safe_dump([entry], sort_keys=False, default_flow_style=None, width=200)
            print(text, flush=True)
        if process_time() > arguments.seconds:
            break


if __name__ == "__main__":
    main()
