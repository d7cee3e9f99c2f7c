"""Plays a turn out quickly, on a table with nothing hidden."""

from collections.abc import Callable

from tabletop.games.boss_monster.bots import normal
from tabletop.games.boss_monster.moves import Move
from tabletop.games.boss_monster.phases.turn import Turn
from tabletop.games.boss_monster.phases.windows import Window
from tabletop.games.boss_monster.tableau import Table


def finish_turn(table: Table, policy: Callable[[Table], Move] = normal.choose) -> None:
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
