"""Each player's Build step, and the joint reveal."""

from functools import cache

from ...model.cards import Card, Phase
from ...model.events import RoomsRevealed
from ...model.moves import Moment
from ...model.rules import RoomsPerTurn
from ...model.state import GameState, Task
from ..actions import dungeon
from ..effects import resolving
from .windows import opening_of

_UNLIMITED = RoomsPerTurn.UNLIMITED


class Build(Task):
    def run(self, table: GameState) -> None:
        table.windows = 0
        for seat in table.order:
            table.players[seat].builds = 1
        table.push(BuildSteps(table.order))
        table.begin(Phase.BUILD)


class BuildSteps(Task):
    """Ends the step under way, if there is one, and starts the next."""

    waiting: tuple[int, ...]

    def run(self, table: GameState) -> None:
        waiting = self.waiting
        if table.active is not None:
            again = table.placed and table.rules.rooms_per_turn is _UNLIMITED
            table.players[table.active].builds = 1 if again else None
            waiting += (table.active,) * again
        table.placed = False
        table.activate(waiting[0] if waiting else None)
        if waiting:
            table.agenda += _step_tasks(table.order, waiting)


@cache
def _step_tasks(order: tuple[int, ...], waiting: tuple[int, ...]) -> tuple[Task, ...]:
    """The last is done first."""
    return BuildSteps(waiting[1:]), opening_of(Moment.BUILD, order, waiting[0])


class Reveal(Task):
    def run(self, table: GameState) -> None:
        revealed = []
        built: dict[int, list[Card]] = {}
        for seat in table.order:
            player = table.players[seat]
            built[seat] = rooms = []
            if len(player.rooms) < len(player.dungeon):
                stacks = list(player.dungeon)
                for place, stack in enumerate(stacks):
                    if room := stack.face_down:
                        rooms.append(room)
                        revealed.append((room, dungeon.place_of(player, stack)))
                        stacks[place] = dungeon.turned_up(table, player, stack)
                dungeon.lay(table, player, stacks)
        for seat, rooms in built.items():
            dungeon.note_built(table, table.players[seat], rooms)
        resolving.release(table)
        if revealed:
            idle = [seat for seat, rooms in built.items() if not rooms]
            table.emit(RoomsRevealed(tuple(revealed), tuple(idle)))
