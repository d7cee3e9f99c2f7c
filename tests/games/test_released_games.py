"""The same seed and moves give the game that they gave in the first release."""

import hashlib
import random

import pytest

from tabletop import load_game
from tabletop.core.paths import CARDDATA

PUBLISHERS = {"build_over": "any", "opening": "keep-seven", "choose_boss": True}


def digest(game):
    """Of every move on offer, and the winners, in ten games of random moves."""
    told = hashlib.sha256()
    for seed in range(10):
        state, rng = game.new(game.seat_counts[0] + seed % 3, seed), random.Random(seed)
        while state.seat is not None:
            moves = [str(move) for move in state.moves()]
            told.update(f"{state.seat} {moves}".encode())
            state.play(moves[int(rng.random() * len(moves))])
        told.update(str(state.winners).encode())
    return told.hexdigest()[:12]


@pytest.mark.parametrize(
    ("name", "pack", "rules", "released"),
    [
        ("slime", "", {}, "b4286b59cb94"),
        ("slime", "examples/feast-and-famine", {}, "047c22382335"),
        ("boss-monster", "", {}, "9213b1a3ef34"),
        ("boss-monster", "", PUBLISHERS, "bcd06c682ed3"),
        (
            "boss-monster",
            "examples/midnight-carnival",
            {"rooms_per_turn": "unlimited"},
            "005b45fd89dc",
        ),
    ],
)
def test_seeded_games_have_not_changed(name, pack, rules, released):
    assert digest(load_game(name, CARDDATA / pack, rules)) == released
