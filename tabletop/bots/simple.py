"""Bots that answer at once."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tabletop.core.game import BotMaker, Move, View
from tabletop.core.rng import Rng

Policy = Callable[[Any, Rng], Move]


@dataclass(frozen=True)
class PolicyBot:
    """Keeps no memory, so undo and resume cannot change what it plays."""

    policy: Policy
    seed: int

    def choose(self, view: View) -> Move:
        return self.policy(view, Rng.of(self.seed, view.fingerprint))


@dataclass(frozen=True)
class DeterministicBot:
    """Its policy takes no chances, so it is spared the cost of seeding each move."""

    choose: Callable[[Any], Move]


def following(policy: Policy) -> BotMaker:
    """Makes bots that follow `policy`."""
    return lambda seed, think: PolicyBot(policy, seed)


def any_move(view: View, rng: Rng) -> Move:
    return rng.choice(view.moves)
