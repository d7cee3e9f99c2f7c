"""Time and memory to load and play Boss Monster, with its cards once and ten times over.

Every copy is a kind of its own, with another name. More heroes can make a longer game, so
play is counted by the decision.
"""

import gc
import json
import tracemalloc
from collections.abc import Callable
from functools import partial
from statistics import median
from time import process_time

import yaml

from tabletop.cardfiles.folders import standard_files
from tabletop.core.game import CardFile
from tabletop.games.boss_monster.game import BossMonster

TIMES = 10
TRIALS = 7
GAMES = 3
DECISIONS_A_GAME = 150


def multiplied(times: int) -> dict[str, CardFile]:
    files = standard_files(BossMonster)
    for name in BossMonster.fixed_files:
        key = name.removesuffix(".yaml")
        printed = yaml.safe_load(files[name].data)[key]
        cards = [card | {"name": f"{card['name']} #{n}"} for n in range(times) for card in printed]
        # Through JSON, so that no list is shared and written as an alias.
        text = yaml.safe_dump({key: json.loads(json.dumps(cards))}, sort_keys=False)
        files[name] = CardFile(name, text.encode())
    return files


def play(game: BossMonster, level: str) -> int:
    """The decisions made, each from a fresh view."""
    decisions = 0
    for seed in range(GAMES):
        state, bot = game.new(players=3, seed=seed), game.bot(level, seed)
        for _ in range(DECISIONS_A_GAME):
            if state.seat is not None:
                state.play(bot.choose(state.view(state.seat)))
                decisions += 1
    return decisions


def load(files: dict[str, CardFile]) -> int:
    BossMonster(files, {})
    return 1


def milliseconds(work: Callable[[], int]) -> float:
    began = process_time()
    units = work()
    return 1000 * (process_time() - began) / units


def peak_kilobytes(work: Callable[[], int]) -> float:
    # This empties Python's free lists, whose reuse would go uncounted.
    gc.collect()
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1000


def main() -> None:
    sets = [multiplied(1), multiplied(TIMES)]
    games = [BossMonster(files, {}) for files in sets]
    jobs = {
        "load": [partial(load, files) for files in sets],
        "a random decision": [partial(play, game, "random") for game in games],
        "a normal decision": [partial(play, game, "normal") for game in games],
    }
    cards = [sum(kind.copies for kind in game.kinds.values()) for game in games]
    print(f"{'cards':28}{cards[0]:10,}{cards[1]:10,}   target: at most {TIMES}x")
    for name, pair in jobs.items():
        # Taking turns spreads any slow spell of the machine over both.
        trials = [[milliseconds(work) for work in pair] for _ in range(TRIALS)]
        for unit, (few, many) in (
            ("ms", map(median, zip(*trials, strict=True))),
            ("peak kB", map(peak_kilobytes, pair)),
        ):
            print(f"{f'{name}, {unit}':28}{few:10,.2f}{many:10,.2f}   {many / few:.1f}x")


if __name__ == "__main__":
    main()
