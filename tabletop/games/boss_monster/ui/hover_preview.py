"""The move under the pointer, and the forecast that supposes it."""

from collections.abc import Hashable

from ..analysis.forecast import Forecast, forecast
from ..engine.effects.declaring import Declaring, finished
from ..model.cards import Family
from ..model.moves import Act, Move
from ..model.state import Use
from ..state import BossView
from .choosing import Choosing


def pointed_at(view: BossView, choosing: Choosing, focus: Hashable) -> Move | None:
    """`None` unless it is a move whose consequences can be shown."""
    match focus:
        case ("room" | "slot", int(slot)) if choosing.slots:
            return choosing.slots.get(slot)
    picks = (move for move in choosing.moves if move.act is Act.PICK and focus in _keys(move))
    moves = [move for move in choosing.to_confirm or picks if _finished_by(view, move)]
    return moves[0] if len(moves) == 1 else None


def outlook(view: BossView, supposed: Move | None) -> Forecast:
    if supposed is None or supposed.act is Act.BUILD:
        return forecast(view.table, build=supposed)
    return forecast(view.table, use=_finished_by(view, supposed))


def _keys(pick: Move) -> list[Hashable]:
    """The controls that stand for it on the table."""
    if pick.card is None or pick.place is None:
        return [("boss", pick.seat), ("seat", pick.seat)]
    if pick.card.kind.family is Family.HERO:
        return [("hero", pick.card.id)]
    return [("room", pick.place.stack)]


def _finished_by(view: BossView, move: Move) -> Use | None:
    table, target = view.table, move.card or move.seat
    if move.act is Act.USE and move.card and view.seat is not None:
        return finished(table, Use(view.seat, move.card, move.ability))
    if isinstance(question := table.question, Declaring) and question.begun and target is not None:
        return finished(table, question.use.choosing(target))
    return None
