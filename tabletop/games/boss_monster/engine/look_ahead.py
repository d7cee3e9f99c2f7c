"""Runs the rules on a copy of the table with nobody acting, to see what would happen."""

from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

from ..model.abilities import Ability
from ..model.cards import UNKNOWN, Card, Family, Kind, without
from ..model.state import GameState, Player, Stack, Visit
from ..model.triggers import When
from . import figures
from .actions import triggers
from .effects.resolving import Trigger, release
from .phases.adventure import Walk, announce
from .walk_keys import cards_in_walk, may_be_cut_off, rest_of_walk_key, stays_inside, walk_key

_ENDLESS = 10**9
_ENTERS, _SURVIVES = When.ENTERS_ROOM, When.SURVIVES_ROOM


@lru_cache(maxsize=256)
def _unkillable(abilities: tuple[Ability, ...]) -> Kind:
    return Kind(" hero", Family.HERO, health=_ENDLESS, abilities=abilities)


_ANYONE = Card(_ENDLESS, _unkillable(()))


def copy_of(seen: GameState) -> GameState:
    table = seen.copy()
    table.looking_ahead, table.asked = True, None
    return table


def step(table: GameState) -> None:
    """Run the next task. Nobody can say what a player would choose, so a question is dropped."""
    table.agenda.pop().run(table)
    if table.asked is not None:
        table.agenda.pop()
        table.asked = None


def acts_on_the_way(card: Card) -> bool:
    """Whether a hero's walk through the dungeon can set it off."""
    return _ENTERS in card.kind.triggers or _SURVIVES in card.kind.triggers


def hits(seen: GameState, player: Player, hero: Card | None = None) -> list[int]:
    """The damage that each stack costs a hero who walks the whole dungeon and cannot die.

    Given a hero, all that bears on it counts, and abilities that are used up on it do not.
    """
    if hero or any(map(acts_on_the_way, (*player.rooms, player.boss))):
        return list(_walk(seen, player, hero).dealt)
    damages = figures.damages(seen, player)
    return [damages[room.id] if (room := stack.room) else 0 for stack in player.dungeon]


def overkill(seen: GameState, player: Player, hero: Card) -> int:
    """By how much the whole dungeon would pass the hero's health. It is negative if it lives."""
    dealt, bonus, _ = _walk(seen, player, hero)
    return seen.state_of(hero).damage + sum(dealt) - hero.kind.health - bonus


class _Walked(NamedTuple):
    dealt: list[int]
    """By each stack."""
    bonus: int
    """The health that the hero has gained by the end."""
    local: bool
    """All that it triggered stayed inside the dungeon."""


@lru_cache(maxsize=8192)
def _known(key: Hashable) -> list[_Walked]:
    """The cache entry for a walk: empty, or how it went."""
    return []


def _walk(seen: GameState, player: Player, hero: Card | None) -> _Walked:
    key = walk_key(seen, player, hero)
    if known := [] if key is None else _known(key):
        return known[0]
    if (walked := _walk_afresh(seen, player, hero)).local:
        known.append(walked)
    return walked


def _walk_afresh(seen: GameState, player: Player, hero: Card | None) -> _Walked:
    table, seat = copy_of(seen), player.seat
    if hero is None:
        table.card_states = {key: s._replace(used=()) for key, s in table.card_states.items()}
    walker = Card(hero.id, _unkillable(hero.kind.abilities)) if hero else _ANYONE
    blanked = (s if s.room else Stack(s.id, (UNKNOWN,), None, True) for s in player.dungeon)
    table.players[seat].dungeon = tuple(blanked)
    table.visit, table.agenda, table.triggered = Visit(walker, seat), [Walk()], ()
    if hero and not (seen.visit and seen.visit.hero == hero):
        if hero in table.town:
            table.town = without(table.town, hero)
        table.players[seat].entrance = tuple(each for each in player.entrance if each != hero)
        announce(table, seat, [hero])
        triggers.notice(table, When.ENTERS_DUNGEON, seat, walker)
        release(table)
    dealt, furthest, bonus = [0] * len(player.dungeon), 0, 0
    cards, local = [*cards_in_walk(seen, player, hero), walker], True
    while table.agenda and (visit := table.visit):
        before = visit.damage
        if hero and visit.ahead >= len(dealt):
            bonus = figures.health(table, walker) - _ENDLESS
        local = local and _next_stays_inside(table, seat, cards)
        step(table)
        if dealt and (visit := table.visit):
            furthest = min(max(furthest, visit.ahead - 1), len(dealt) - 1)
            dealt[furthest] += visit.damage - before
    return _Walked(dealt, bonus, local and not may_be_cut_off(table))


def dies(seen: GameState, visit: Visit) -> bool:
    """Whether the hero in a dungeon will be stopped before it reaches the boss."""
    key = rest_of_walk_key(seen, visit)
    if known := [] if key is None else _known_fate(key):
        return known[0]
    table = copy_of(seen)
    table.agenda, player = [Walk()], table.players[visit.seat]
    cards, local = cards_in_walk(seen, player, visit.hero), True
    while table.agenda and table.visit:
        local = local and _next_stays_inside(table, visit.seat, cards)
        step(table)
    stopped = visit.hero not in player.wounds
    if local and not may_be_cut_off(table):
        known.append(stopped)
    return stopped


@lru_cache(maxsize=4096)
def _known_fate(key: Hashable) -> list[bool]:
    """The cache entry for `dies`: empty, or the answer."""
    return []


def _next_stays_inside(table: GameState, seat: int, cards: list[Card]) -> bool:
    task = table.agenda[-1]
    return not isinstance(task, Trigger) or stays_inside(task.use, seat, cards)
