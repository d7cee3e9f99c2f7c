"""What will become of each hero if nobody acts: the engine's own rules, run on a seat's view."""

from dataclasses import dataclass
from typing import NamedTuple

from tabletop.core.game import Event

from ..engine import figures, look_ahead
from ..engine.actions import dungeon
from ..engine.effects.resolving import Resolve, release
from ..engine.phases.bait import Treasures, treasures
from ..engine.phases.build import Reveal
from ..engine.phases.turn import FROM_REVEAL
from ..engine.phases.windows import declare
from ..model.cards import Card, Phase
from ..model.events import HeroDamaged, HeroDied, HeroWounded, LevelledUp
from ..model.moves import Move
from ..model.state import GameState, Use


class Fate(NamedTuple):
    seat: int | None
    """`None` if it stays in town."""
    dies: bool | None = None
    """`None` if it enters no dungeon this turn."""
    damage: int = 0
    """All that it will have taken."""
    stack: int | None = None
    """Where it dies."""
    left: int = 0
    """The health with which it wounds."""


@dataclass(frozen=True)
class Forecast:
    fates: dict[Card, Fate]
    treasure: Treasures
    damage: dict[int, int]
    """Each dungeon's total, once the rooms that the seat knows are face up."""
    levelling: frozenset[int]
    after: GameState
    """The table at the end of the Adventure phase."""
    failed: bool = False
    """It could not be made, so it has no fates, and its figures are the present ones."""

    def souls_and_wounds(self, seat: int) -> tuple[int, int]:
        """Those that the rest of the turn brings the seat."""
        own = [(hero, fate.dies) for hero, fate in self.fates.items() if fate.seat == seat]
        souls, wounds = (sum(h.kind.souls for h, dies in own if dies is it) for it in (True, False))
        return souls, wounds


def forecast(seen: GameState, *, build: Move | None = None, use: Use | None = None) -> Forecast:
    """As if `build` or `use` were played first. Rivals' face-down rooms are left out."""
    table = look_ahead.copy_of(seen)
    for player in table.players:
        if any(stack.face_down and stack.face_down.hidden for stack in player.dungeon):
            dungeon.take_back(table, player)
    if table.phase not in (Phase.BAIT, Phase.ADVENTURE):
        resolving = [task for task in table.agenda if isinstance(task, Resolve)]
        table.agenda = [*reversed(FROM_REVEAL), *resolving]
    release(table)
    if build and build.place and build.place.seat is not None:
        dungeon.build(table, table.players[build.place.seat], build)
    if use:
        declare(table, use)
    recorder = _Recorder(table)
    table.emit = recorder.note
    while any(isinstance(task, Reveal | Resolve) for task in table.agenda):
        look_ahead.step(table)
    treasure, damage = treasures(table), _damage(table)
    while table.agenda:
        look_ahead.step(table)
    fates = dict.fromkeys(table.town, Fate(None))
    fates |= {hero: Fate(player.seat) for player in table.players for hero in player.entrance}
    return Forecast(fates | recorder.fates, treasure, damage, frozenset(recorder.levelling), table)


def failed_forecast(table: GameState) -> Forecast:
    return Forecast({}, treasures(table), _damage(table), frozenset(), table, failed=True)


def _damage(table: GameState) -> dict[int, int]:
    return {seat: figures.total_damage(table, table.players[seat]) for seat in table.order}


class _Recorder:
    def __init__(self, table: GameState) -> None:
        self.fates: dict[Card, Fate] = {}
        self.levelling: set[int] = set()
        self._table = table
        self._damage = {table.visit.hero: table.visit.damage} if table.visit else {}

    def note(self, event: Event) -> None:
        match event:
            case HeroDamaged(hero, amount):
                self._damage[hero] = self._damage.get(hero, 0) + amount
            case HeroDied(hero, seat, source):
                self.fates[hero] = Fate(seat, True, self._damage.pop(hero, 0), source.stack)
            case HeroWounded(hero, seat):
                taken = self._damage.pop(hero, 0)
                left = figures.health(self._table, hero) - taken
                self.fates[hero] = Fate(seat, False, taken, left=left)
            case LevelledUp(seat):
                self.levelling.add(seat)
