"""Heroes walk each dungeon in turn, one at a time, from the entrance to the boss."""

from collections.abc import Iterable
from functools import cache

from ...model.cards import Card, Phase
from ...model.events import HeroEntered, HeroSkipped
from ...model.moves import Moment
from ...model.places import Zone, place_at
from ...model.state import GameState, Happening, Stack, Task, Visit
from ...model.triggers import When
from ...model.verbs import Aspect
from .. import figures
from ..actions import heroes, scoring, triggers
from ..effects import resolving
from .windows import opening_of

# Looking up an enum's member is slow, and these are read at each step of each hero.
_ENTERS, _SURVIVES, _WAITS = When.ENTERS_ROOM, When.SURVIVES_ROOM, When.WAITS
_COMES_IN, _QUEUE, _ADVENTURE = When.ENTERS_DUNGEON, Zone.ENTRANCE, Phase.ADVENTURE
_ROOM, _ENTRANCE, _SKIPPING = Moment.ROOM, Moment.ENTRANCE, Aspect.SKIPPING


class Adventure(Task):
    def run(self, table: GameState) -> None:
        table.push(*map(_at_the_entrance, table.order))
        table.begin(_ADVENTURE)
        resolving.release(table)


class AtTheEntrance(Task):
    seat: int

    def run(self, table: GameState) -> None:
        table.agenda += _entrance_tasks(table.order, self.seat)
        table.activate(self.seat)
        if announce(table, self.seat, table.players[self.seat].entrance):
            resolving.release(table)


_at_the_entrance = cache(AtTheEntrance)


@cache
def _entrance_tasks(order: tuple[int, ...], seat: int) -> tuple[Task, ...]:
    """The last is done first."""
    return Admission(seat), opening_of(_ENTRANCE, order, seat)


def announce(table: GameState, seat: int, waiting: Iterable[Card]) -> bool:
    """Notice the heroes that are new to this entrance. Returns whether that set anything off."""
    if _WAITS not in table.in_use.events:
        return False
    before = table.triggered
    for hero in waiting:
        if Happening(_WAITS, seat, hero) not in table.history:
            triggers.notice(table, _WAITS, seat, hero)
    return table.triggered is not before


class Admission(Task):
    seat: int

    def run(self, table: GameState) -> None:
        player = table.players[self.seat]
        if not player.entrance:
            return
        if announce(table, self.seat, player.entrance):
            table.push(self)
            resolving.release(table)
        elif free := heroes.free_to_enter(table, player):
            hero = free[0]
            visit = Visit(hero, self.seat, damage=figures.damage_taken(table, hero))
            heroes.lift(table, hero, place_at(_QUEUE, self.seat))
            table.visit = visit
            table.agenda += _at_the_entrance(self.seat), _WALK
            triggers.notice(table, _COMES_IN, self.seat, hero)
            resolving.release(table)


class Walk(Task):
    """The hero dies where it stands, or else goes on to the next room or the boss."""

    def run(self, table: GameState) -> None:
        if (visit := table.visit) is None:
            return
        player = table.players[visit.seat]
        may_die = not visit.sent or (not player.dungeon and table.rules.later_rulings)
        if may_die and visit.damage and visit.damage >= figures.health(table, visit.hero):
            scoring.kill(table, visit.hero, visit.seat)
        elif _SURVIVES in table.in_use.events and _leaves_a_room(table, visit):
            visit.survived, visit.dealt = True, None
            table.agenda.append(self)
            triggers.notice(table, _SURVIVES, visit.seat, visit.hero, visit.room)
        elif visit.ahead >= len(player.dungeon):
            scoring.wound(table, visit)
        else:
            table.agenda.append(self)
            _go_on(table, visit, player.dungeon[visit.ahead])
        if table.triggered:
            resolving.release(table)


def _leaves_a_room(table: GameState, visit: Visit) -> bool:
    return not (visit.survived or visit.sent) and visit.room in table.players[visit.seat].rooms


def _go_on(table: GameState, visit: Visit, stack: Stack) -> None:
    hero, seat, room, active = visit.hero, visit.seat, stack.cards[-1], stack.room
    bypasses = _SKIPPING in table.in_use.aspects and figures.spares(table, _SKIPPING, hero, room)
    visit.stack, visit.dealt, visit.ahead = stack.id, None, visit.ahead + 1
    visit.sent = visit.evicted = visit.survived = False
    if active and (visit.skips or bypasses):
        visit.room, visit.skips = None, max(visit.skips - 1, 0)
        table.emit(HeroSkipped(hero, seat, stack.id, room))
        return
    visit.room = room
    table.agenda.append(_STRIKE)
    if active:
        triggers.notice(table, _ENTERS, seat, hero, room)
    table.emit(HeroEntered(hero, seat, stack.id, room))


class Strike(Task):
    """The room's damage, after its entry effects, and then its window."""

    def run(self, table: GameState) -> None:
        if (visit := table.visit) and not (visit.sent or visit.evicted):
            table.agenda.append(opening_of(_ROOM, table.order, visit.seat))
            heroes.strike(table, entering=True)


_WALK, _STRIKE = Walk(), Strike()
