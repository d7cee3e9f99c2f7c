"""The `master` bot: `hard`'s search, over more moves, with quicker play-outs and a better judge."""

import math
from collections.abc import Hashable, Sequence
from contextlib import suppress
from itertools import islice
from typing import TypeVar

from tabletop.bots.network import trained
from tabletop.bots.search import NO_DEADLINE, Budget, Deadline, OutOfTime, Results
from tabletop.core.rng import Rng

from ..engine.phases.windows import Window
from ..model.cards import BACKS, Card, Family
from ..model.moves import Act, Move
from ..model.state import GameState, Player
from ..state import BossView
from . import judge, normal
from .cached_policy import CachedPolicy
from .evaluation import Evaluation
from .hard import BossAnalyst, Effort, by_merit, can_wait, shifted
from .rollout import finish_turn

M = TypeVar("M", bound=Hashable)
_PATIENCE = 0.03
"""The log odds by which a card must beat waiting, since the judge errs in some cards' favour."""
_FIRST_DEALS, _FIRST_DEALS_IF_IT_CAN_WAIT = 6, 3
"""How many deals every move is tried on, before any is dropped."""


class MasterAnalyst(BossAnalyst[M]):
    effort = Effort(work=10_000, rounds=6, moves=10, trust=0.012, trust_on_cards=0.04)

    def __init__(self, view: BossView, rng: Rng, merits: dict[M, float]) -> None:
        self._policy, self._deadline = CachedPolicy(), NO_DEADLINE
        self._room_merits: dict[tuple[int, int, str], float] = {}
        super().__init__(view, rng, merits)

    def finish(self, table: GameState, move: M) -> None:
        finish_turn(table, self.choose)

    def choose(self, table: GameState) -> Move:
        """A move in a play-out. One at six seats is long, so the clock is read throughout."""
        self._deadline.check()
        return self._policy.choose(table)

    def play_out(self, moves: Sequence[M], deals: int, deadline: Deadline) -> list[Results]:
        """If time runs out, the deals that were finished still count."""
        self._deadline = deadline
        chances = self._judged_deal(moves)
        with suppress(OutOfTime):
            for _ in range(deals - 1):
                chances += self._judged_deal(moves)
        return self.results(moves, chances)

    def _judged_deal(self, moves: Sequence[M]) -> list[float]:
        tables = self.play_deal(moves, self._deadline)
        return judge.chances(trained("boss-monster"), tables, self.seat)

    def value(self, move: M, chance: float) -> float:
        hasty = can_wait(self.view.table) and self.parts(move)[0].act is Act.USE
        return super().value(move, shifted(chance, -_PATIENCE) if hasty else chance)

    def appeal(self, table: GameState, rival: Player, place: int, room: Card) -> float:
        """What `normal` would think of the room, in the rival's seat."""
        if (key := (rival.seat, place, room.kind.name)) not in self._room_merits:
            evaluation, stacks = Evaluation(table, rival.seat), list(rival.dungeon)
            # Its merit is taken over that of a blank room, so that the rest of the guess cancels.
            merits = []
            for card in (room, BACKS[Family.ROOM]):
                stacks[place] = stacks[place]._replace(face_down=card)
                evaluation.rebuild(stacks)
                merits.append(evaluation.merit())
            self._room_merits[key] = merits[0] - merits[1]
        return self._room_merits[key]


class MoveAnalyst(MasterAnalyst[Move]):
    def __init__(self, view: BossView, rng: Rng) -> None:
        table, usual = view.table, normal.choose(view.table)
        moves = _worth_trying(table)
        rated = by_merit(table, moves) if moves[1:] else {usual: 0.0}
        likeliest = (usual, *islice(rated, self.effort.moves - 1), moves[-1])
        super().__init__(view, rng, {move: rated[move] for move in likeliest})

    def budget_of(self, playouts: int) -> Budget:
        deals = _FIRST_DEALS
        if can_wait(self.view.table):
            playouts, deals = math.ceil(playouts / 3), _FIRST_DEALS_IF_IT_CAN_WAIT
        return Budget(playouts, min(deals * len(self.moves), playouts))

    def parts(self, move: Move) -> tuple[Move, ...]:
        return (move,)


def _worth_trying(table: GameState) -> tuple[Move, ...]:
    """A hero's walk has many windows, so cards that do not bear on it wait until it is over."""
    seat, window, (*uses, passing) = normal.asked(table), table.question, table.moves
    if not (isinstance(window, Window) and table.visit):
        return table.moves
    if not normal.calls_for_action(table, seat, window):
        return (passing,)
    return (*(use for use in uses if normal.could_help(table, seat, use)), passing)
