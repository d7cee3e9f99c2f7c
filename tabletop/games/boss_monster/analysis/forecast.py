"""What will become of each hero if nobody acts: the engine's own rules, run on a seat's view."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from tabletop.core.game import Event

from ..engine import figures, look_ahead
from ..engine.actions import dungeon
from ..engine.effects.declaring import Declaring
from ..engine.effects.resolving import LevelUp, Resolve, Trigger, release
from ..engine.phases.bait import Bait, Treasures, lures, treasures
from ..engine.phases.end import Expiry
from ..engine.phases.turn import FROM_REVEAL
from ..engine.phases.windows import declare
from ..model.cards import Card, Family, Phase
from ..model.events import HeroDamaged, HeroDied, HeroEntered, HeroWounded, LevelledUp, Triggered
from ..model.moves import Decision, Move
from ..model.state import GameState, Use
from ..model.verbs import Aspect

_IN_A_TURN = (Phase.BUILD, Phase.BAIT, Phase.ADVENTURE)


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
    sure: bool = True
    """No choice that is still to come is made before it."""


class Choice(NamedTuple):
    """A choice that a card will give a seat."""

    seat: int
    card: Card


@dataclass(frozen=True)
class Forecast:
    fates: dict[Card, Fate]
    treasure: Treasures
    damage: dict[int, int]
    """Each dungeon's total, once the rooms that the seat knows are face up."""
    levelling: frozenset[int]
    after: GameState
    """The table at the end of the Adventure phase."""
    choices: tuple[Choice, ...] = ()
    """Those still to come, which are left out as if they were declined."""
    failed: bool = False
    """It could not be made, so it has no fates, and its figures are the present ones."""
    set_off: tuple[Card, ...] = ()
    """The cards that were triggered by the use that it supposes."""
    spell_bans: dict[int, Card] = field(default_factory=dict)
    """By seat, a hero or item that will stop it from casting spells."""

    @cached_property
    def next_lures(self) -> dict[Card, int | None]:
        """Where the heroes left in town would go, once this turn's effects have worn off."""
        table = look_ahead.copy_of(self.after)
        Expiry().run(table)
        return lures(table, treasures(table))

    def puts_out(self, seat: int) -> bool:
        table = self.after
        spared = figures.forbidden(table, Aspect.GOING_OUT, seat)
        return not spared and table.players[seat].wound_total >= table.losing_wounds

    def souls_and_wounds(self, seat: int) -> tuple[int, int]:
        """Those that the rest of the turn brings the seat."""
        own = [(hero, fate.dies) for hero, fate in self.fates.items() if fate.seat == seat]
        souls, wounds = (sum(h.kind.souls for h, dies in own if dies is it) for it in (True, False))
        return souls, wounds


def forecast(seen: GameState, *, build: Move | None = None, use: Use | None = None) -> Forecast:
    """As if `build` or `use` answered the question. Rivals' face-down rooms are left out."""
    table = look_ahead.copy_of(seen)
    recorder = _Recorder(table)
    for player in table.players:
        if any(stack.face_down and stack.face_down.hidden for stack in player.dungeon):
            dungeon.take_back(table, player)
    if seen.asked is not None and (build or use or _can_back_out(seen, seen.asked)):
        table.agenda.pop()
    if table.phase not in _IN_A_TURN:
        effects = [task for task in table.agenda if isinstance(task, Resolve | Trigger | LevelUp)]
        table.agenda = [*reversed(FROM_REVEAL), *effects]
    release(table)
    table.emit = recorder.note
    if build and seen.asked is not None:
        seen.question.answer(table, seen.asked, build)
    if use:
        declare(table, use)
    while not _is_settled(table):
        recorder.step()
    treasure, damage, set_off = treasures(table), _damage(table), tuple(recorder.triggered)
    while table.agenda:
        recorder.step()
    sure = not recorder.choices
    voted_on = {card for _, card in recorder.choices}
    fates = {hero: Fate(None, sure=hero not in voted_on) for hero in table.town}
    fates |= {hero: Fate(p.seat, sure=sure) for p in table.players for hero in p.entrance}
    levelling, choices = frozenset(recorder.levelling), tuple(recorder.choices)
    fates |= recorder.fates
    return Forecast(
        fates,
        treasure,
        damage,
        levelling,
        table,
        choices,
        set_off=set_off,
        spell_bans=recorder.spell_bans,
    )


def _can_back_out(seen: GameState, seat: int) -> bool:
    return isinstance(seen.question, Declaring) and seen.question.prompt(seen, seat).can_back_out


def _is_settled(table: GameState) -> bool:
    """No effect is resolving and, before the bait, nothing else is left to happen first."""
    if table.agenda and isinstance(table.agenda[-1], Bait):
        return True
    return not any(isinstance(task, Resolve | Trigger | Declaring | Bait) for task in table.agenda)


def failed_forecast(table: GameState) -> Forecast:
    return Forecast({}, treasures(table), _damage(table), frozenset(), table, failed=True)


def _damage(table: GameState) -> dict[int, int]:
    return {seat: figures.total_damage(table, table.players[seat]) for seat in table.order}


def _is_about_hands(decision: Decision, source: Card) -> bool:
    if decision is Decision.VOTE:
        return False
    only_hands = all(ability.only_changes_hands for ability in source.kind.abilities)
    return only_hands or decision in (Decision.DISCARD, Decision.DRAW, Decision.SECOND_ITEM)


def _meaning(move: Move) -> object:
    """What is the same for two moves that differ only in which of two equal cards they name."""
    return move._replace(text="", card=None), move.card and move.card.kind


class _Recorder:
    def __init__(self, table: GameState) -> None:
        self.fates: dict[Card, Fate] = {}
        self.levelling: set[int] = set()
        self.choices: list[Choice] = []
        self.spell_bans: dict[int, Card] = {}
        self.triggered: list[Card] = []
        self._table = table
        self._damage = {table.visit.hero: table.visit.damage} if table.visit else {}

    def step(self) -> None:
        """Run the next task. A question is answered if every answer comes to the same."""
        table = self._table
        table.agenda.pop().run(table)
        if table.asked is None:
            return
        prompt = table.question.prompt(table, table.asked)
        if prompt.source and not _is_about_hands(prompt.kind, prompt.source):
            if len(set(map(_meaning, table.moves))) == 1:
                table.answer(table.moves[0])
                return
            self.choices.append(Choice(table.asked, prompt.source))
        table.agenda.pop()
        table.asked = None

    def note(self, event: Event) -> None:
        sure = not self.choices
        match event:
            case HeroDamaged(hero, amount):
                self._damage[hero] = self._damage.get(hero, 0) + amount
            case HeroDied(hero, seat, source):
                taken = self._damage.pop(hero, 0)
                self.fates[hero] = Fate(seat, True, taken, source.stack, sure=sure)
            case HeroWounded(hero, seat):
                taken = self._damage.pop(hero, 0)
                left = figures.health(self._table, hero) - taken
                self.fates[hero] = Fate(seat, False, taken, left=left, sure=sure)
            case HeroEntered(seat=seat):
                for ban in figures.forbidden(self._table, Aspect.CASTING, seat):
                    if ban.use.card.kind.family in (Family.HERO, Family.ITEM):
                        self.spell_bans[seat] = ban.use.card
            case Triggered(_, card):
                self.triggered.append(card)
            case LevelledUp(seat):
                self.levelling.add(seat)
