"""The `easy` bot: it builds for damage and for the heroes in town, and only ever defends itself.

It never asks whether it can kill what it lures, nor looks at a rival's dungeon.
"""

from tabletop.core.rng import Rng

from ..engine.phases.windows import Window
from ..model.cards import Kind
from ..model.moves import Act, Move
from ..model.state import GameState
from ..state import BossView
from . import normal

_NOISE = 1.5
"""The most that chance adds to a room's appeal, in points of damage."""


def plausible_move(view: BossView, rng: Rng) -> Move:
    table = view.table
    if builds := [move for move in view.moves if move.act is Act.BUILD]:
        best = max(builds, key=lambda move: _appeal(table, move) + _NOISE * rng.random())
        return best if _appeal(table, best) >= 0 else view.moves[-1]
    if isinstance(table.question, Window) and table.active != view.seat:
        return view.moves[-1]
    return normal.choose(table)


def _appeal(table: GameState, move: Move) -> float:
    def of(room: Kind) -> float:
        lured = sum(not set(hero.kind.treasure).isdisjoint(room.treasure) for hero in table.town)
        return room.damage + 2 * room.damage_varies + 0.5 * lured

    assert move.card is not None
    stacks = table.players[normal.asked(table)].dungeon
    covered = sum(of(stack.cards[-1].kind) + 0.5 for stack in stacks if stack.id == move.slot)
    return of(move.card.kind) - covered
