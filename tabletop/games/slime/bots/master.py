"""The `master` bot: `hard`'s search, over likelier deals and with a network's play."""

from collections.abc import Sequence

import numpy as np

from tabletop.bots.network import trained
from tabletop.bots.search import Budget, Deadline, Results
from tabletop.core.rng import Rng

from .. import text
from ..cards import Card
from ..state import SlimeView
from . import policy
from .batch import Array, Batch, encode, gumbel
from .hard import SlimeAnalyst
from .inference import likelihoods

_CARDS_A_BATCH = 16_000
"""How many cards are played out before the moves are compared again."""
_DRAWN_A_DEAL = 3
"""How many deals are drawn for each that is kept."""
_SEARCHED_FROM = 9
"""With more rounds left than this, play-outs are too noisy to improve on the policy."""
_MOST_MOVES = 7
_RIVAL_TEMPERATURE = 2
"""Real rivals stray from the policy, so in play-outs they draw from a softmax of its scores."""


class MasterAnalyst(SlimeAnalyst):
    value_of_a_point = 0.1
    most_batches = 15
    trust = 0.0004
    """The value that each unit of the policy's log odds adds, for each round after this one."""

    def __init__(self, view: SlimeView, rng: Rng) -> None:
        super().__init__(view, rng)
        self.weights, self.moves = trained("slime"), view.moves
        batch = self.laid_out(self.moves, super().deal(1))
        played = batch.hands[self.turn] == encode(self.moves)
        scores = np.where(played, policy.rated(self.weights, batch), -np.inf).max(axis=0)
        self.priors = dict(zip(self.moves, (scores - scores.max()).tolist(), strict=True))
        self.moves = self.shortlist(sorted(self.moves, key=lambda move: -self.priors[move]))

    def budget(self, deadline: Deadline) -> Budget:
        playouts = self.playouts_in(_CARDS_A_BATCH)
        return Budget(self.most_batches * playouts, playouts)

    def shortlist(self, ranked: list[Card]) -> list[Card]:
        return ranked[: _MOST_MOVES if self.rounds <= _SEARCHED_FROM else 1]

    def deal(self, deals: int) -> Array:
        drawn = super().deal(_DRAWN_A_DEAL * deals)
        totals = likelihoods(self.weights, self.view, self.laid_out(self.moves[:1], drawn)).cumsum()
        kept: Array = totals.searchsorted((np.arange(deals) + 0.5) * totals[-1] / deals)
        return drawn[:, kept]

    def play_turn(self, batch: Batch, deals: int) -> None:
        # Every move meets the same noise on a deal, so that it cancels when they are compared.
        noise = gumbel((len(batch.hands[len(batch.trick)]), deals), self.bits)
        is_rival = batch.seats[len(batch.trick)] != self.view.seat
        noise = np.tile(_RIVAL_TEMPERATURE * noise, len(is_rival) // deals)
        policy.play_turn(self.weights, batch, noise * is_rival)

    def play_out(self, moves: Sequence[Card], deals: int, deadline: Deadline) -> list[Results]:
        played = super().play_out(moves, deals, deadline)
        for move, results in zip(moves, played, strict=True):
            prior = self.trust * (self.rounds - 1) * max(self.priors[move], -20)
            results.value[:] = [value + prior for value in results.value]
        return played


class SlimeAdviceAnalyst(MasterAnalyst):
    value_of_a_point, trust = 0.001, 0
    """Points only break a tie, so that advice is in the order of the chances that it shows."""
    most_batches = 5
    """A review makes thirty searches, and each goes on for as long as it is in doubt."""

    def __init__(self, view: SlimeView, rng: Rng, made: Sequence[str]) -> None:
        super().__init__(view, rng)

    def shortlist(self, ranked: list[Card]) -> list[Card]:
        return ranked

    def parts(self, move: Card) -> tuple[Card]:
        return (move,)

    def reason(self, move: Card, *, best: bool) -> str:
        view = self.view
        return text.reason((*view.trick, move), view.sizes_in_play_order, self.unseen, view.rules)
