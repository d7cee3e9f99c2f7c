"""Random decisions a second through the public interface, beside RLCard's UNO.

Needs the `bench` extra. Both games are timed at two seats, from a fresh deal to their end.
"""

import random
from statistics import fmean

import rlcard  # type: ignore[import-untyped]
from rates import rates, ratio

from tabletop import load_game

BOSS_MONSTER, UNO = load_game("boss-monster"), rlcard.make("uno", {"seed": 0})
TARGET = 0.6


def boss_monster(rng: random.Random) -> int:
    state, decisions = BOSS_MONSTER.new(players=2, seed=rng.getrandbits(32)), 0
    while state.seat is not None:
        state.play(rng.choice(state.moves()))
        decisions += 1
    return decisions


def boss_monster_seen(rng: random.Random) -> int:
    """With the asked seat's view made for each decision, as UNO makes its observation."""
    state, decisions = BOSS_MONSTER.new(players=2, seed=rng.getrandbits(32)), 0
    while (seat := state.seat) is not None:
        state.play(rng.choice(state.view(seat).moves))
        decisions += 1
    return decisions


def uno(rng: random.Random) -> int:
    (observation, _), decisions = UNO.reset(), 0
    while not UNO.is_over():
        observation, _ = UNO.step(rng.choice(list(observation["legal_actions"])))
        decisions += 1
    return decisions


def main() -> None:
    peer, own, seen = rates(uno, boss_monster, boss_monster_seen)
    print(f"UNO          {fmean(peer):7,.0f} decisions a second")
    print(f"Boss Monster {fmean(own):7,.0f} a second: {ratio(own, peer)}; target {TARGET}x")
    print(f"Boss Monster {fmean(seen):7,.0f} with a view for each: {ratio(seen, peer)}")


if __name__ == "__main__":
    main()
