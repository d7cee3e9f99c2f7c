"""Each player's Build step, and the joint reveal."""

from ...model.cards import Phase
from ...model.events import RoomsRevealed
from ...model.moves import Moment
from ...model.rules import RoomsPerTurn
from ...model.state import GameState, Task
from ..actions import dungeon
from ..effects import resolving
from .windows import opening_of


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
            again = table.placed and table.rules.rooms_per_turn is RoomsPerTurn.UNLIMITED
            table.players[table.active].builds = 1 if again else None
            waiting += (table.active,) * again
        table.placed = False
        table.activate(waiting[0] if waiting else None)
        if waiting:
            table.push(opening_of(Moment.BUILD, table.order, waiting[0]), BuildSteps(waiting[1:]))


class Reveal(Task):
    def run(self, table: GameState) -> None:
        players = [table.players[seat] for seat in table.order]
        revealed = tuple(
            (stack.face_down, dungeon.place_of(player, stack))
            for player in players
            for stack in player.dungeon
            if stack.face_down
        )
        for player in players:
            if len(player.rooms) < len(player.dungeon):
                stacks = [dungeon.turned_up(table, player, stack) for stack in player.dungeon]
                dungeon.lay(table, player, stacks)
        for player in players:
            built = [room for room, place in revealed if place.seat == player.seat]
            dungeon.note_built(table, player, built)
        resolving.release(table)
        if revealed:
            busy = [place.seat for _, place in revealed]
            table.emit(RoomsRevealed(revealed, tuple([s for s in table.order if s not in busy])))
