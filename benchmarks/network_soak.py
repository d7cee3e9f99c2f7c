"""The tests of hidden cards and of mangled messages, on many more seeds than the suite has.

python -m benchmarks.network_soak
"""

import os
import tempfile
from collections import Counter

from tabletop.games import GAMES
from tests.net.test_fuzzing import fuzz_guest, fuzz_host
from tests.net.test_secrets import TABLES, compare_twins

TWINS, MESSAGES = 10, 5000

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["TABLETOP_HOME"] = home
        seeds = range(100, 100 + TWINS)
        twins = (compare_twins(*table, seed, longest=60) for table in TABLES for seed in seeds)
        print(dict(sum(twins, Counter())))
        for game in GAMES:
            for fuzz in (fuzz_host, fuzz_guest):
                found = sum((fuzz(game.name, seed, MESSAGES // 5) for seed in range(5)), Counter())
                print(game.name, fuzz.__name__, MESSAGES, dict(found))
