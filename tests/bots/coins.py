import math
from collections import Counter
from types import SimpleNamespace

from tabletop.bots.advice import Adviser
from tabletop.bots.search import Budget, MasterBot, Results

STEP = 0.001
STEPS_A_ROUND = 10


class Coins:
    """A game in which each move is a chance to win, blurred by the deal and by its own luck."""

    def __init__(self, chances, blur=0.3, scored=True):
        self.chances, self.blur, self.scored = chances, blur, scored
        self.moves = list(chances)
        self.view = SimpleNamespace(moves=sorted(chances), fingerprint="")
        self.allowed = Budget(playouts=6000, per_round=300)
        self.tried = Counter()
        self.now = 0.0

    def bot(self, think=math.inf, seed=0):
        def analyse(view, rng, made=()):
            self.rng = rng
            return self

        return MasterBot(analyse, seed, think, analyse)

    def adviser(self, think=math.inf, seed=0):
        return Adviser(self.bot(think, seed))

    def budget(self, deadline):
        return self.allowed

    def play_out(self, moves, deals, deadline):
        for _ in range(STEPS_A_ROUND):
            deadline.check()
            self.now += STEP
        luck = [0.4 * (self.rng.random() - 0.5) for _ in range(deals)]
        return [self.results(move, luck) for move in moves]

    def results(self, move, luck):
        self.tried[move] += len(luck)
        won = [self.chances[move] + deal + self.blur * (self.rng.random() - 0.5) for deal in luck]
        return Results(won, won, [10 * chance for chance in won] if self.scored else [])

    def parts(self, move):
        return (move,)

    def reason(self, move, best):
        return f"Because {move.split()[0]}"
