"""A dungeon's damage and treasure as the engine counts them, cached for the bots."""

import math
from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..engine import figures, look_ahead
from ..engine.actions import dungeon
from ..engine.selecting import find
from ..model.amounts import Measure
from ..model.cards import UNKNOWN, Card, Kind, Treasure, by_strength
from ..model.places import HERO_DECKS
from ..model.selectors import YOU, YOURS
from ..model.state import GameState, Player, Stack, Visit
from ..model.triggers import When
from ..model.verbs import Aspect
from . import card_values

_WHILE_WALKING = (When.ALWAYS, When.ENTERS_ROOM, When.SURVIVES_ROOM)
_ON_THE_WAY = {Aspect.SKIPPING, Aspect.SHIELDING, Aspect.TRIGGER}
_OF_ROOMS = {Aspect.DAMAGE, Aspect.TREASURE, Aspect.TEXT}
Tops = Sequence[Card | None]
"""A dungeon's rooms from the left, with `None` for one that is deactivated."""


class DungeonSummary(NamedTuple):
    hits: list[int]
    """What each stack deals."""
    damage: int
    """To a hero that walks all of it."""
    treasure: dict[Treasure, int]
    text: float
    """The worth of its rooms' abilities."""


def summary_of(table: GameState, player: Player) -> DungeonSummary:
    return summary_with(table, player, [stack.room for stack in player.dungeon])


def summary_with(
    table: GameState, player: Player, tops: Tops, *, lasting: bool = False
) -> DungeonSummary:
    """If the player had these rooms. `lasting` leaves out the effects that end with the turn."""
    if _reached_from_afar(table, player) or (table.visit and _has_an_item_in(table, player)):
        return _measured(table, player, tops, lasting)
    if table.this_turn and not lasting and _changed_this_turn(table, player):
        return _measured(table, player, tops, lasting)
    cards = (*tops, player.boss)
    known = _known((*[card and card.kind.strength_key for card in cards], table.in_use.treasures))
    if known:
        return known[0]
    summary = _measured(table, player, tops, lasting=True)
    if not any(_reaches_far(card.kind) for card in cards if card):
        known.append(summary)
    return summary


def _has_an_item_in(table: GameState, player: Player) -> bool:
    """The item of a hero inside may change the rooms, so this summary must not be cached."""
    visit = table.visit
    return bool(visit and visit.seat == player.seat and table.item_of(visit.hero))


def _reached_from_afar(table: GameState, player: Player) -> bool:
    """Whether some modifier makes this dungeon differ from another with the same rooms."""
    for each in table.standing:
        here = each.use.seat == player.seat or each.subject.owner is not YOURS
        if here and _reaches_far(each.use.card.kind):
            return True
    return False


@lru_cache(maxsize=8192)
def _known(figures: Hashable) -> list[DungeonSummary]:
    """The cache entry for rooms with these figures: empty, or their summary."""
    return []


@by_strength
def _reaches_far(kind: Kind) -> bool:
    """Whether it changes another dungeon, or depends on more than the rooms of its own."""
    ongoing = [each for each in kind.abilities if each.when in _WHILE_WALKING]
    standing = [verb for each in ongoing if each.when is When.ALWAYS for verb in each.steps]
    on_others = any(s.owner is not YOURS for verb in standing for s in verb.selectors().values())
    readings = [reading for each in ongoing for reading in each.readings()]
    changeable = any(each.measure is not Measure.ROOMS or each.of != YOU for each in readings)
    return on_others or changeable or any(each.only_if or each.after_level_up for each in ongoing)


def _changed_this_turn(table: GameState, player: Player) -> bool:
    for each in table.this_turn:
        if each.aspect in _OF_ROOMS and (
            each.use.seat == player.seat
            or any(map(player.rooms.__contains__, find(table, each.use, each.subject)))
        ):
            return True
    return False


def _measured(table: GameState, player: Player, tops: Tops, lasting: bool) -> DungeonSummary:
    if (lasting and table.this_turn) or tops != [stack.room for stack in player.dungeon]:
        table = table.copy()
        player, table.this_turn = table.players[player.seat], () if lasting else table.this_turn
        stacks = (Stack(n, (top or UNKNOWN,), None, not top) for n, top in enumerate(tops))
        dungeon.lay(table, player, stacks)
    hits = look_ahead.hits(table, player)
    text = sum([_text_of(room.kind) for room in player.rooms])
    return DungeonSummary(hits, sum(hits), figures.total_treasure(table, player), text)


@by_strength
def _text_of(room: Kind) -> float:
    return card_values.in_play(room.abilities)


def will_die(table: GameState, visit: Visit) -> bool:
    host, hero = table.players[visit.seat], visit.hero
    if table.item_of(hero):
        return look_ahead.dies(table, visit)
    spent = (room for room in host.rooms if table.state_of(room).used)
    usual = not (_is_unusual(table, hero) or any(map(look_ahead.acts_on_the_way, spent)))
    hits = summary_of(table, host).hits if usual else look_ahead.hits(table, host, hero)
    ahead = zip(hits[visit.ahead :], host.dungeon[visit.ahead :], strict=True)
    met = [hit for hit, stack in ahead if stack.room][visit.skips :]
    return visit.damage + sum(met) >= figures.health(table, hero)


def dies_in(table: GameState, player: Player, summary: DungeonSummary, hero: Card) -> bool:
    """Whether a hero at the player's entrance would die in the dungeon that `summary` is of."""
    if not _is_unusual(table, hero):
        return summary.damage >= figures.health_left(table, hero)
    return summary.damage - spared(table, player, hero) >= hero.kind.health


def _is_unusual(table: GameState, hero: Card) -> bool:
    """Whether the rooms might deal it more or less than they deal any other hero."""
    if table.item_of(hero) or _acts_unasked(hero.kind):
        return True
    modifiers = table.this_turn + table.state_of(hero).modifiers
    return bool(modifiers) and any(each.aspect in _ON_THE_WAY for each in modifiers)


@by_strength
def _acts_unasked(hero: Kind) -> bool:
    return any(each.when is not When.ACTIVATED for each in hero.abilities)


def spared(table: GameState, player: Player, hero: Card) -> int:
    """How much more than its printed health it takes to kill this hero in the player's dungeon."""
    damage = summary_of(table, player).damage
    return damage - look_ahead.overkill(table, player, hero) - hero.kind.health


@lru_cache(maxsize=65536)
def shares(pulls: tuple[float, ...], certainty: float) -> tuple[float, ...]:
    """Each dungeon's chance to lure a hero, when treasure may yet change. A tie lures nobody."""
    second, first = sorted((0, 0, *pulls))[-2:]
    leads = (pull - (second if pull == first else first) for pull in pulls)
    return tuple(0.5 + 0.5 * math.tanh(certainty * (lead - 0.5)) for lead in leads)


def turns_left(table: GameState) -> int:
    """After this one, if the heroes last."""
    ordinary, epic = HERO_DECKS
    return math.ceil((len(table.decks[ordinary]) + len(table.decks[epic])) / len(table.players))
