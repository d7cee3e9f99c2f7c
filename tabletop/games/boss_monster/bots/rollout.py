"""Plays a turn out quickly, on a table with nothing hidden."""

from collections.abc import Callable

from ..engine.phases.turn import Turn
from ..engine.phases.windows import Window
from ..model.moves import Move
from ..model.state import GameState
from . import normal


def finish_turn(table: GameState, policy: Callable[[GameState], Move] = normal.choose) -> None:
    """Stops with the next turn on top of the agenda, or with the game over."""
    agenda = table.agenda
    while agenda and not isinstance(task := agenda[-1], Turn):
        if table.asked is not None:
            table.answer(policy(table))
            continue
        if isinstance(task, Window):
            # Listing a seat's moves is slow, and wasted if `normal` would pass whatever they are.
            for seat in task.seats[table.passed :]:
                if normal.calls_for_action(table, seat, task):
                    break
                table.passed += 1
        agenda.pop().run(table)
