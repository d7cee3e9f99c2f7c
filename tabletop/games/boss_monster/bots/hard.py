"""The `hard` bot: it guesses the unseen cards, and has all play the turn out as `normal`."""

import math
from collections.abc import Callable, Sequence

from tabletop.bots.search import Budget, Deadline, Results
from tabletop.core.rng import Rng
from tabletop.games.boss_monster.bots import normal
from tabletop.games.boss_monster.bots.supposing import after_use
from tabletop.games.boss_monster.moves import Move
from tabletop.games.boss_monster.phases.turn import Turn
from tabletop.games.boss_monster.state import BossView
from tabletop.games.boss_monster.tableau import Table


class BossAnalyst:
    def __init__(self, view: BossView, rng: Rng) -> None:
        self.view, self.rng, self.seat = view, rng, normal.asked(view.table)
        merits = dict(zip(view.moves, normal.merits(view.table, view.table.moves), strict=True))
        self.moves = sorted(view.moves, key=lambda move: -merits[move])
        self.budget = Budget(24, 12) if len(self.moves) > 4 else Budget(0, 12)

    def reason(self, move: Move) -> str:
        return move.label or f"{move.text[:1].upper()}{move.text[1:88]}."

    def play_out(self, moves: Sequence[Move], deals: int, deadline: Deadline) -> list[Results]:
        results = [Results([], [], []) for _ in moves]
        for _ in range(deals):
            guess = self.view.guess(self.rng).table
            for move, result in zip(moves, results, strict=True):
                deadline.check()
                table = guess.copy()
                table.answer(move)
                finish_turn(table, normal.choose)
                result.worth.append(chance := self._chance(table))
                result.chance.append(chance)
        return results

    def _chance(self, table: Table) -> float:
        if table.result or self.seat not in table.order:
            return float(bool(table.result and self.seat in table.result.winners))
        return 0.5 + 0.5 * math.tanh(after_use(table, self.seat) / 30)


def finish_turn(table: Table, policy: Callable[[Table], Move]) -> None:
    agenda = table.agenda
    while agenda and not isinstance(agenda[-1], Turn):
        if table.asked is None:
            agenda.pop().run(table)
        else:
            table.answer(policy(table))
