"""Tells the decisions that a person thinks about from those that are passed for them."""

from ..model.moves import Decision, Moment
from ..state import BossView
from .auto_pass import worth_stopping


def is_building(view: BossView) -> bool:
    """The seat is in its own Build step, and all can see that it may yet place a room."""
    table, seat = view.table, view.seat
    in_step = view.prompt is not None and view.prompt.moment is Moment.BUILD
    return (
        in_step and seat is not None and table.active == seat and bool(table.players[seat].builds)
    )


def is_real_choice(view: BossView, *, always_stop: bool) -> bool:
    prompt = view.prompt
    if prompt is None or prompt.can_back_out:
        return False
    if prompt.kind is not Decision.WINDOW or is_building(view):
        return True
    return len(view.moves) > 1 and (always_stop or worth_stopping(view))
