"""How long `master` takes over a move, against the clock, at each game's fullest table.

OPENBLAS_NUM_THREADS=1 python benchmarks/thinking.py
"""

from collections.abc import Iterator
from statistics import fmean
from time import perf_counter

from tabletop import load_game
from tabletop.bots.search import MasterBot
from tabletop.core.game import Game
from tabletop.games.boss_monster.model.rules import CardSet

GAMES = 4


def seconds_a_move(game: Game, seed: int) -> Iterator[float]:
    state = game.new(game.seat_counts[-1], seed)
    master, rival = game.bot("master"), game.bot("normal")
    while (seat := state.seat) is not None:
        view, began = state.view(seat), perf_counter()
        move = (rival if seat else master).choose(view)
        if not seat and len(view.moves) > 1:
            yield perf_counter() - began
        state.play(move)


def main() -> None:
    for name, rules in (("slime", {"games": 1}), ("boss-monster", {"sets": list(CardSet)})):
        game = load_game(name, rules=rules)
        times = [each for seed in range(GAMES) for each in seconds_a_move(game, seed)]
        cut = sum(each >= MasterBot.default_think for each in times)
        print(
            f"{name}, {len(times)} moves: mean {fmean(times):.2f} s, slowest {max(times):.2f} s, "
            f"target 1 s; the deadline ended {cut}"
        )


if __name__ == "__main__":
    main()
