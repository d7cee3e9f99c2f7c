"""`normal`'s play for the many play-outs of one search, which meet the same situations often."""

from collections.abc import Hashable

from ..engine.phases.windows import Window
from ..model.cards import Phase
from ..model.moves import Act, Move
from ..model.state import GameState
from . import normal


class CachedPolicy:
    """It rates a move once for all the situations that look alike, which is close but not exact."""

    def __init__(self) -> None:
        self._merits: dict[Hashable, dict[str, float]] = {}
        self._choices: dict[Hashable, int] = {}

    def choose(self, table: GameState) -> Move:
        moves, question = table.moves, table.question
        if len(moves) == 1:
            return moves[0]
        if not isinstance(question, Window):
            key = type(question), _situation(table), *[move.text for move in moves]
            if key not in self._choices:
                self._choices[key] = moves.index(normal.choose(table))
            return moves[self._choices[key]]
        if build := self._best(table, [move for move in moves if move.act is Act.BUILD]):
            return build
        seat = normal.asked(table)
        uses = [move for move in moves if normal.could_help(table, seat, move)]
        pressing = uses and normal.calls_for_action(table, seat, question)
        return (pressing and self._best(table, uses)) or moves[-1]

    def _best(self, table: GameState, moves: list[Move]) -> Move | None:
        """The one that gains most over passing, if any gains."""
        if not moves:
            return None
        merits = self._merits.setdefault(_situation(table), {})
        if new := tuple([move for move in moves if move.text not in merits]):
            merits.update(zip([move.text for move in new], normal.merits(table, new), strict=True))
        best = max(moves, key=lambda move: merits[move.text])
        return best if merits[best.text] > 0 else None


def _situation(table: GameState) -> Hashable:
    """The dungeon that matters now, and its heroes. Guessed cards go by name, as ids differ."""
    seat, visit = normal.asked(table), table.visit
    at_home = table.phase is not Phase.ADVENTURE or table.active is None
    player = table.players[seat if at_home else table.active or 0]
    return (
        *(seat, table.phase, table.active, len(table.town), len(table.this_turn)),
        *(len(player.souls), len(player.wounds), *[hero.id for hero in player.entrance]),
        *[(stack.face_down or stack.cards[-1]).kind.name for stack in player.dungeon],
        *[use.card.kind.name for use in table.pending],
        visit and (visit.hero.id, visit.ahead, visit.damage),
    )
