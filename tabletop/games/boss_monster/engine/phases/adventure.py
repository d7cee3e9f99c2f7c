"""Heroes walk each dungeon in turn, one at a time, from the entrance to the boss."""

from ...model.abilities import When
from ...model.cards import Phase
from ...model.events import HeroEntered
from ...model.moves import Moment
from ...model.state import GameState, Task, Visit
from ...model.verbs import Aspect
from .. import figures
from ..actions import heroes, scoring, triggers
from ..effects import resolving
from .windows import opening_of


class Adventure(Task):
    def run(self, table: GameState) -> None:
        table.push(*map(AtTheEntrance, table.order))
        table.begin(Phase.ADVENTURE)


class AtTheEntrance(Task):
    seat: int

    def run(self, table: GameState) -> None:
        table.push(opening_of(Moment.ENTRANCE, table.order, self.seat), Admission(self.seat))
        table.activate(self.seat)


class Admission(Task):
    seat: int

    def run(self, table: GameState) -> None:
        player = table.players[self.seat]
        if player.entrance and not figures.bearing_on(table, Aspect.ENTERING, self.seat):
            table.visit, player.entrance = Visit(player.entrance[0], self.seat), player.entrance[1:]
            table.push(Walk(), AtTheEntrance(self.seat))


class Walk(Task):
    """The hero dies where it stands, or else goes on to the next room or the boss."""

    def run(self, table: GameState) -> None:
        if (visit := table.visit) is None:
            return
        player = table.players[visit.seat]
        if visit.damage >= figures.health(table, visit.hero) and not visit.sent:
            scoring.kill(table, visit.hero, visit.seat)
        elif visit.ahead >= len(player.dungeon):
            scoring.wound(table, visit)
        else:
            stack = player.dungeon[visit.ahead]
            hero, room = visit.hero, stack.cards[-1]
            table.visit = Visit(hero, visit.seat, stack.id, room, visit.ahead + 1, visit.damage)
            table.push(Strike(), self)
            triggers.notice(table, player, When.HERO_ENTERS, hero, only=room)
            table.emit(HeroEntered(hero, visit.seat, stack.id, room))
        resolving.release(table)


class Strike(Task):
    """The room's damage, after its entry effects, and then its window."""

    def run(self, table: GameState) -> None:
        if (visit := table.visit) and not (visit.sent or visit.evicted):
            table.visit = visit._replace(dealt=0)
            table.push(opening_of(Moment.ROOM, table.order, visit.seat))
            heroes.strike(table)
