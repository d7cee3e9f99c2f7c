"""The `hard` bot's play-outs: the unseen cards are dealt at random, and all play as `normal`."""

from collections.abc import Sequence

import numpy as np

from tabletop.bots.search import Budget, Deadline, Results
from tabletop.core.rng import Rng

from ..cards import Card
from ..state import SlimeView
from . import normal, reasons, standings
from .batch import Array, Batch, best_cards, encode, points_by_title, shuffled

_CARDS_A_DECISION = 360_000
"""The work of a hard decision, in cards played out."""
_PLAYOUTS_A_ROUND = 2500
_WORTH_OF_A_POINT = 0.03
"""As a chance to win. It keeps the bot trying in a match that is all but won or lost."""


class SlimeAnalyst:
    def __init__(self, view: SlimeView, rng: Rng) -> None:
        self.view = view
        self.luck = np.random.PCG64(rng.bits())
        self.turn = len(view.trick)
        self.seats = [(view.dealer + turn) % view.players for turn in range(view.players)]
        self.rounds = normal.rounds_left(view)
        self.unseen = view.unseen()
        self.moves = normal.ranked(view)
        playouts = _CARDS_A_DECISION // (max(self.rounds, 4) * view.players)
        self.budget = Budget(playouts, min(playouts, _PLAYOUTS_A_ROUND))

    def reason(self, move: Card) -> str:
        return reasons.reason(self.view, move)

    def play_out(self, moves: Sequence[Card], deals: int, deadline: Deadline) -> list[Results]:
        batch = self.guess(moves, deals)
        batch.play(encode(moves).repeat(deals))
        while not batch.over:
            deadline.check()
            batch.play_turn(best_cards)
        figures = np.stack(self._judge(batch)).reshape(-1, len(moves), deals)
        return [Results(*by_move) for by_move in figures.swapaxes(0, 1).tolist()]

    def guess(self, moves: Sequence[Card], deals: int) -> Batch:
        """The same `deals` over again for each move."""
        games, stock = len(moves) * deals, shuffled(encode(self.unseen), deals, self.luck)
        hands = []
        for turn in range(self.view.players):
            if turn == self.turn:
                hands.append(np.column_stack([self._hand(m) for m in moves]).repeat(deals, axis=1))
            else:
                hand, stock = np.split(stock, [self.rounds - (turn < self.turn)])
                hands.append(np.tile(np.sort(hand, axis=0), len(moves)))
        return Batch(
            hands=hands,
            aside=np.tile(stock, len(moves)),
            rooms=self._rooms()[:, None].repeat(games, axis=1),
            seats=np.array(self.seats, np.int8)[:, None].repeat(games, axis=1),
            trick=[card.repeat(games) for card in encode(self.view.trick)],
        )

    def _hand(self, move: Card) -> Array:
        """A hand-made position may hold more cards than there are rounds to play them in."""
        others = list(self.view.hand)
        others.remove(move)
        return np.sort(encode([move, *others[: self.rounds - 1]]))

    def _rooms(self) -> Array:
        view = self.view
        rooms = [view.rules.perfect_size - view.sizes[seat] for seat in self.seats]
        in_play = sum(abs(card.value) for card in (*view.hand, *view.trick, *self.unseen))
        # Narrow numbers are much the faster, where the gap between any two rooms fits.
        narrow = max(map(abs, rooms)) + in_play < 2**13
        return np.array(rooms, np.int16 if narrow else np.int32)

    def _judge(self, batch: Batch) -> tuple[Array, Array, Array]:
        view, seat = self.view, self.seats[self.turn]
        points = points_by_title(view.rules)[batch.titles(view.rules)]
        before = np.array(view.points)[:, None]
        leads = np.delete((before + points)[seat] - (before + points), seat, axis=0)
        chance = standings.chances(leads, max(view.rules.games - view.game, 0), view.rules.points)
        return chance + _WORTH_OF_A_POINT * leads.mean(axis=0), chance, points[seat]
