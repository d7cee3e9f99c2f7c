"""Effects wear off, the wounded go out, and the game may end."""

from collections.abc import Callable
from functools import partial

from ...model.amounts import Measure, Reading
from ...model.cards import Phase
from ...model.events import EffectsEnded, Eliminated, Ending, GameOver, TieBreak
from ...model.places import HERO_DECKS, Place, Zone, only
from ...model.state import CardState, GameState, Modifier, Piled, Player, Task, Waiting
from ...model.triggers import When
from ...model.verbs import Aspect, ThisTurn
from ..actions import dungeon, heroes, triggers
from ..effects import resolving
from ..figures import forbidden
from ..tallies import tally
from .beginning import Drawing

_WINNING, _GOING_OUT, _TURN_ENDS = Aspect.WINNING, Aspect.GOING_OUT, When.TURN_ENDS


class End(Task):
    def run(self, table: GameState) -> None:
        if table.looking_ahead:
            table.agenda.clear()
            return
        table.begin(Phase.END)
        barred = _forbidden_to(table, _WINNING), _forbidden_to(table, _GOING_OUT)
        table.push(_EXPIRIES[table.rules.later_rulings], *_END_EFFECTS, Outcome(*barred))


def _forbidden_to(table: GameState, aspect: Aspect) -> tuple[int, ...]:
    if aspect not in table.in_use.aspects:
        return ()
    return tuple(seat for seat in table.order if forbidden(table, aspect, seat))


class EndEffects(Task):
    """Starts the next in order. That is found afresh each time, since one may swap rooms."""

    waiting: tuple[Waiting, ...] | None = None
    """`None` until they have been set off."""

    def run(self, table: GameState) -> None:
        if (waiting := self.waiting) is None:
            for seat in table.order:
                triggers.notice(table, _TURN_ENDS, seat)
            waiting, table.triggered = table.triggered, ()
        if waiting:
            first, *rest = sorted(waiting, key=partial(_rank_now, table))
            table.push(EndEffects(tuple(rest)))
            table.triggered += (first,)
            resolving.release(table)


def _rank_now(table: GameState, waiting: Waiting) -> tuple[int, int]:
    found = table.locate(waiting.use.card) if waiting.use and waiting.in_play else None
    return (waiting.rank[0], found[1]) if found else waiting.rank


class Machinations(Task):
    def run(self, table: GameState) -> None:
        if table.rules.machinations:
            idle = (s for s in table.order if not tally(table, s, Reading(Measure.SOULS_GAINED)))
            table.push(*(Drawing(seat, optional=True) for seat in idle))


class Expiry(Task):
    before_end_effects: bool = False
    keeps_limits: bool = False
    """What has been used once this turn stays used, for the End effects that follow."""

    def run(self, table: GameState) -> None:
        changed = bool(table.this_turn)
        if states := table.card_states:
            changed |= any(s.modifiers or s.damage for s in states.values())
            table.card_states = {
                id: CardState(s.used if self.keeps_limits else (), counters=s.counters, item=s.item)
                for id, s in states.items()
                if s.counters or s.item or self.keeps_limits
            }
        kept = filter(_waits_for_the_end, table.this_turn) if self.before_end_effects else ()
        table.this_turn, table.uses = tuple(kept), {}
        for player in table.players:
            if len(player.rooms) < len(player.dungeon):
                changed = True
                dungeon.lay(table, player, [s._replace(deactivated=False) for s in player.dungeon])
        if changed:
            table.emit(EffectsEnded())


def _waits_for_the_end(modifier: Modifier) -> bool:
    return isinstance(modifier.verb, ThisTurn) and modifier.verb.waits_for_the_end


class HeldBackLevelUps(Task):
    """A dungeon that was full but for a deactivated room levels up once that room works again."""

    def run(self, table: GameState) -> None:
        for seat in table.order:
            triggers.check_level_up(table, table.players[seat])
        resolving.release(table)


_EXPIRIES = Expiry(before_end_effects=True), Expiry(before_end_effects=True, keeps_limits=True)
# These may start other effects, which must not outlive the turn either.
_END_EFFECTS = HeldBackLevelUps(), EndEffects(), Machinations(), Expiry()


class Outcome(Task):
    """Puts out the players with too many wounds, and ends the game if it is over."""

    cannot_win: tuple[int, ...]
    cannot_go_out: tuple[int, ...]

    def run(self, table: GameState) -> None:
        before = [table.players[seat] for seat in table.order]
        losing_wounds, winning_souls = table.losing_wounds, table.rules.winning_souls
        remaining, rich = [], []
        for player in before:
            if player.wound_total >= losing_wounds and player.seat not in self.cannot_go_out:
                _eliminate(table, player)
                continue
            remaining.append(player)
            if player.soul_total >= winning_souls and player.seat not in self.cannot_win:
                rich.append(player)
        if not remaining:
            _finish(table, before, Ending.ALL_OUT)
        elif rich:
            _finish(table, remaining if table.five_or_more else rich, Ending.SOULS)
        elif len(remaining) == 1:
            _finish(table, remaining, Ending.LAST_STANDING)
        elif not any(map(table.decks.get, HERO_DECKS)):
            _finish(table, remaining, Ending.NO_HEROES)
        elif wounded := [player for player in remaining if player.extra_wounds]:
            for player in wounded:
                player.extra_wounds = 0
            table.emit(EffectsEnded())


def _eliminate(table: GameState, player: Player) -> None:
    for hero in player.entrance:
        heroes.send(table, hero, Place(Zone.ENTRANCE, player.seat), None)
    table.gone += tuple(Piled(card, only(player.seat)) for card in player.hand)
    table.gone += tuple(Piled(card) for stack in player.dungeon for card in stack.cards)
    table.gone += tuple(map(Piled, player.ready + player.spent))
    player.ready = player.spent = ()
    player.out, player.hand, player.known = True, (), ((),) * len(player.known)
    table.order = table.rivals(player.seat)
    dungeon.lay(table, player, ())
    table.emit(Eliminated(player.seat))


_TIE_BREAKS: dict[TieBreak, Callable[[Player], tuple[int, ...]]] = {
    TieBreak.SCORE: lambda player: (player.score,),
    TieBreak.XP: lambda player: tuple(-each for each in player.boss.kind.rank),
}


def _finish(table: GameState, winners: list[Player], reason: Ending) -> None:
    decided_by = None
    for name, measure in _TIE_BREAKS.items():
        if len(winners) > 1:
            best, decided_by = max(map(measure, winners)), name
            winners = [player for player in winners if measure(player) == best]
    table.result = GameOver(tuple(sorted(each.seat for each in winners)), reason, decided_by)
    table.agenda.clear()
    table.emit(table.result)
