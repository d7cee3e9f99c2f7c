"""Random decisions a second through the public interface, beside OpenSpiel's C++ Hearts.

Needs the `bench` extra. Both games are timed from a fresh deal to their end.
"""

import random
from statistics import fmean

import pyspiel  # type: ignore[import-not-found]
from rates import rates, ratio

from tabletop import load_game

SLIME, HEARTS = load_game("slime"), pyspiel.load_game("hearts")
TARGET = 1


def slime(rng: random.Random) -> int:
    state, decisions = SLIME.new(players=4, seed=rng.getrandbits(32)), 0
    while state.seat is not None:
        state.play(rng.choice(state.moves()))
        decisions += 1
    return decisions


def hearts_steps(rng: random.Random) -> int:
    """Hearts is dealt a card at a time from Python. Each card counts, as if it were a decision."""
    state, decisions = HEARTS.new_initial_state(), 0
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
        decisions += 1
    return decisions


def hearts(rng: random.Random) -> int:
    """Only the players' decisions count, and dealing is overhead, as it is for Slime."""
    state, decisions = HEARTS.new_initial_state(), 0
    while state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
        decisions += 1
    return decisions


def main() -> None:
    own, choices, steps = rates(slime, hearts, hearts_steps)
    print(f"Slime  {fmean(own):9,.0f} decisions a second")
    print(f"Hearts {fmean(choices):9,.0f} a second: {ratio(own, choices)}; target {TARGET}x")
    print(f"Hearts {fmean(steps):9,.0f} if each card dealt counts as one too: {ratio(own, steps)}")


if __name__ == "__main__":
    main()
