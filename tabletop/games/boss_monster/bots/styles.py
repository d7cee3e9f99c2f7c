"""The rivals' styles. Each adds its own liking to the merit that `normal` gives a move."""

from collections.abc import Callable
from dataclasses import dataclass

from tabletop.core.game import Style

from ..engine.phases.windows import Window
from ..model.cards import Family, Kind
from ..model.moves import Act, Move
from ..model.selectors import RIVALS
from ..model.state import GameState
from ..model.verbs import Draw, DrawInstead
from ..state import BossView
from . import normal


@dataclass(frozen=True)
class Taste:
    """Likings are in `normal`'s unit, which is about a card in hand."""

    for_room: Callable[[Kind], float] = lambda room: 0
    for_using: Callable[[Kind], float] = lambda card: 0
    for_building: float = 0

    def __call__(self, view: BossView) -> Move | None:
        """The move that it likes best, where that is not the one of most merit."""
        table = view.table
        moves = _worth_weighing(table)
        likings = [self._liking(table, move) for move in moves]
        if not any(likings):
            return None
        merits = normal.merits(table, moves)
        totals = [merit + liking for merit, liking in zip(merits, likings, strict=True)]
        liked = totals.index(max(totals))
        return moves[liked] if merits[liked] < max(merits) else None

    def _liking(self, table: GameState, move: Move) -> float:
        if move.card is None:
            return 0
        if move.act is Act.USE:
            return self.for_using(move.card.kind)
        stacks = table.players[normal.asked(table)].dungeon
        covered = sum(self.for_room(s.cards[-1].kind) for s in stacks if s.id == move.slot)
        return self.for_building + self.for_room(move.card.kind) - covered


def _worth_weighing(table: GameState) -> tuple[Move, ...]:
    """Passing, with the builds or else with the spells and abilities that could help now."""
    seat, question, passing = normal.asked(table), table.question, table.moves[-1]
    if builds := [move for move in table.moves if move.act is Act.BUILD]:
        return (passing, *builds) if passing.act is Act.PASS else tuple(builds)
    if isinstance(question, Window) and normal.calls_for_action(table, seat, question):
        return passing, *(move for move in table.moves if normal.could_help(table, seat, move))
    return ()


def harms_rivals(card: Kind) -> bool:
    steps = (step for ability in card.abilities for step in ability.all_steps())
    return any(each.owner is RIVALS for step in steps for each in step.selectors().values())


def _brings_spells(room: Kind) -> bool:
    steps = (step for ability in room.abilities for step in ability.all_steps())
    return any(isinstance(s, Draw | DrawInstead) and s.card.family is Family.SPELL for s in steps)


STYLES: dict[str, Style] = {
    "eager": Taste(for_building=4),
    "greedy": Taste(lambda room: 3 * len(room.treasure)),
    "cautious": Taste(lambda room: 1.5 * room.damage - 2 * len(room.treasure)),
    "spiteful": Taste(lambda room: 4 * harms_rivals(room), lambda card: 3 * harms_rivals(card)),
    "bookish": Taste(
        lambda room: 5 * _brings_spells(room), lambda card: 2 * (card.family is Family.SPELL)
    ),
    "tinkering": Taste(lambda room: 4 * room.trap),
}
