"""The move under the pointer, and the forecast as if it were made."""

from collections.abc import Hashable

from tabletop.core.log import attempt

from ..analysis.forecast import Forecast, failed_forecast, forecast
from ..engine.effects.declaring import finished, use_after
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
        case ("option", str(text)):
            uses = (move for move in choosing.moves if move.act is Act.USE and move.text == text)
            return next((move for move in uses if _finished_by(view, move)), None)
    if choosing.abilities or choosing.parts or choosing.slots:
        return None
    picks = (move for move in choosing.moves if move.act is Act.PICK and focus in _keys(move))
    moves = [move for move in choosing.to_confirm or picks if _finished_by(view, move)]
    return moves[0] if len(moves) == 1 else None


def outlook(view: BossView, supposed: Move | None) -> Forecast:
    return attempt(lambda: _forecast(view, supposed), None) or failed_forecast(view.table)


def _forecast(view: BossView, supposed: Move | None) -> Forecast:
    if supposed is None or supposed.act is Act.BUILD:
        return forecast(view.table, build=supposed)
    return forecast(view.table, use=_finished_by(view, supposed))


def concerned(move: Move, mover: int, idle: Forecast, supposed: Forecast) -> list[int]:
    """The one or two seats whose forecast to tell: the one aimed at, then one that is affected."""
    if move.act is Act.BUILD:
        return [mover]
    place = move.place if move.act is Act.PICK else None
    aimed = [place.seat] if place and place.seat is not None else []
    affected = [
        seat
        for seat in (mover, *idle.after.rivals(mover))
        if idle.souls_and_wounds(seat) != supposed.souls_and_wounds(seat)
        or idle.damage.get(seat) != supposed.damage.get(seat)
    ]
    return list(dict.fromkeys(aimed + affected))[:2] or [mover]


def _keys(pick: Move) -> list[Hashable]:
    """The controls that stand for it on the table."""
    if pick.card is None or pick.place is None:
        return [("boss", pick.seat), ("seat", pick.seat)]
    if pick.card.kind.family is Family.HERO:
        return [("hero", pick.card.id)]
    return [("room", pick.place.stack), ("item", pick.card.id)]


def _finished_by(view: BossView, move: Move) -> Use | None:
    """The whole use, if this move is the last of its choices."""
    use = use_after(view.table, move)
    return use and finished(view.table, use)
