"""The `hard` bot's play-outs: the unseen cards are dealt at random, and all play as `normal`."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from tabletop.bots.search import Budget, Deadline, Results
from tabletop.core.rng import Rng

from ..cards import Card
from ..state import SlimeView
from . import normal, standings
from .batch import Array, Batch, best_cards, encode, points_by_title, shuffled

_CARDS_A_DECISION = 360_000
"""How many cards are played out, in all, for one decision."""
_PLAYOUTS_A_ROUND = 2500


class SlimeAnalyst:
    value_of_a_point = 0.03
    """The chance to win that a point counts as, so the bot tries even in a decided match."""

    def __init__(self, view: SlimeView, rng: Rng) -> None:
        self.view = view
        self.bits = np.random.PCG64(rng.bits())
        self.turn = len(view.trick)
        self.seats = view.play_order
        self.rounds = view.rounds_left
        self.unseen = view.unseen()
        self.moves: Sequence[Card] = normal.ranked(view)

    def budget(self, deadline: Deadline) -> Budget:
        playouts = self.playouts_in(_CARDS_A_DECISION)
        return Budget(playouts, min(playouts, _PLAYOUTS_A_ROUND))

    def playouts_in(self, cards: int) -> int:
        return cards // (max(self.rounds, 4) * self.view.players)

    def play_out(self, moves: Sequence[Card], deals: int, deadline: Deadline) -> list[Results]:
        batch = self.laid_out(moves, self.deal(deals))
        batch.play(encode(moves).repeat(deals))
        while not batch.over:
            deadline.check()
            self.play_turn(batch, deals)
        figures = np.stack(self._judge(batch)).reshape(-1, len(moves), deals)
        return [Results(*by_move) for by_move in figures.swapaxes(0, 1).tolist()]

    def play_turn(self, batch: Batch, deals: int) -> None:
        batch.play_turn(partial(best_cards, batch))

    def deal(self, deals: int) -> Array:
        """A column for each guess at the order of the unseen cards."""
        return shuffled(encode(self.unseen), deals, self.bits)

    def laid_out(self, moves: Sequence[Card], stock: Array) -> Batch:
        """The table with each of these deals, repeated once for each of `moves`."""
        deals = stock.shape[1]
        games = len(moves) * deals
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
        """The cards to play out, `move` among them. A position may give a hand too many."""
        others = list(self.view.hand)
        others.remove(move)
        return np.sort(encode([move, *others[: self.rounds - 1]]))

    def _rooms(self) -> Array:
        view = self.view
        rooms = [view.rules.perfect_size - size for size in view.sizes_in_play_order]
        in_play = sum(abs(card.value) for card in (*view.hand, *view.trick, *self.unseen))
        # 16-bit arithmetic is much faster, and safe while any two rooms' difference fits in it.
        narrow = max(map(abs, rooms)) + in_play < 2**13
        return np.array(rooms, np.int16 if narrow else np.int32)

    def _judge(self, batch: Batch) -> tuple[Array, Array, Array]:
        """For each finished game: its value to the seat, the chance to win, and the points."""
        view, seat = self.view, self.seats[self.turn]
        points = points_by_title(view.rules)[batch.titles(view.rules)]
        before = np.array(view.points)[:, None]
        leads = np.delete((before + points)[seat] - (before + points), seat, axis=0)
        chance = standings.chances(leads, max(view.rules.games - view.game, 0), view.rules.points)
        return chance + self.value_of_a_point * leads.mean(axis=0), chance, points[seat]
