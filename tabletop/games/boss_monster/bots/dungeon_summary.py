"""A dungeon's damage and treasure as the engine counts them, cached for the bots."""

import math
from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..engine import figures, look_ahead
from ..engine.actions import dungeon
from ..engine.selecting import find
from ..model.abilities import Ability, When
from ..model.cards import UNKNOWN, Card, Treasure
from ..model.places import HERO_DECKS, Zone
from ..model.selectors import YOURS
from ..model.state import GameState, Player, Stack, Visit
from ..model.verbs import Aspect, Boost, Damage
from . import card_values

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
    if any(_reaches_far(each.use.card.kind.abilities) for each in table.standing):
        return _measured(table, player, tops, lasting)
    if table.this_turn and not lasting and _changed_this_turn(table, player):
        return _measured(table, player, tops, lasting)
    kinds = [card and card.kind for card in (*tops, player.boss)]
    known = _known(tuple([k and (k.abilities, k.damage, k.treasure, k.sorts) for k in kinds]))
    if known:
        return known[0]
    summary = _measured(table, player, tops, lasting=True)
    if not any(_reaches_far(kind.abilities) for kind in kinds if kind):
        known.append(summary)
    return summary


@lru_cache(maxsize=8192)
def _known(figures: Hashable) -> list[DungeonSummary]:
    """The cache entry for rooms with these figures: empty, or their summary."""
    return []


@lru_cache(maxsize=4096)
def _reaches_far(abilities: tuple[Ability, ...]) -> bool:
    """Whether these change another dungeon, or depend on more than the rooms of their own."""
    standing = [verb for each in abilities if each.when is When.ALWAYS for verb in each.steps]
    on_others = any(s.owner is not YOURS for verb in standing for s in verb.selectors().values())
    amounts = [v.amount for a in abilities for v in a.steps if isinstance(v, Boost | Damage)]
    conditions = any(each.only_if and each.when is When.HERO_ENTERS for each in abilities)
    return conditions or on_others or any(isinstance(each.per, Zone) for each in amounts)


def _changed_this_turn(table: GameState, player: Player) -> bool:
    return any(
        use.seat == player.seat or any(room in player.rooms for room in find(table, use, subject))
        for verb, use, subject in table.this_turn
        if verb.aspect is Aspect.DAMAGE or verb.aspect is Aspect.TREASURE
    )


def _measured(table: GameState, player: Player, tops: Tops, lasting: bool) -> DungeonSummary:
    if (lasting and table.this_turn) or tops != [stack.room for stack in player.dungeon]:
        table = table.copy()
        player, table.this_turn = table.players[player.seat], () if lasting else table.this_turn
        stacks = (Stack(n, (top or UNKNOWN,), None, not top) for n, top in enumerate(tops))
        dungeon.lay(table, player, stacks)
    hits = look_ahead.hits(table, player)
    text = sum(card_values.in_play(room.kind.abilities) for room in player.rooms)
    return DungeonSummary(hits, sum(hits), figures.total_treasure(table, player), text)


def will_die(table: GameState, visit: Visit) -> bool:
    host = table.players[visit.seat]
    fresh = not any(table.state_of(room).used for room in host.rooms)
    hits = summary_of(table, host).hits if fresh else look_ahead.hits(table, host, visit.hero)
    return visit.damage + sum(hits[visit.ahead :]) >= figures.health(table, visit.hero)


@lru_cache(maxsize=65536)
def shares(pulls: tuple[float, ...], certainty: float) -> tuple[float, ...]:
    """Each dungeon's chance to lure a hero, when treasure may yet change. A tie lures nobody."""
    second, first = sorted((0, 0, *pulls))[-2:]
    leads = (pull - (second if pull == first else first) for pull in pulls)
    return tuple(0.5 + 0.5 * math.tanh(certainty * (lead - 0.5)) for lead in leads)


def turns_left(table: GameState) -> int:
    """After this one, if the heroes last."""
    heroes = sum(len(table.decks[zone]) for zone in HERO_DECKS)
    return math.ceil(heroes / len(table.players))
