"""A dungeon boiled down to what it lures and what it kills, far quicker than a forecast."""

import math
from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..engine.actions import dungeon, figures
from ..engine.actions.figures import Aspect
from ..engine.effects.ability import Ability, When
from ..engine.effects.declaring import limit_key
from ..engine.effects.hero_verbs import Damage, Destination, Send
from ..engine.effects.room_verbs import Boost
from ..engine.effects.selector import MINE
from ..model.cards import UNKNOWN, Card, Treasure
from ..model.places import HERO_DECKS
from ..model.state import GameState, Player, Stack, Use, Visit
from . import card_values

Tops = Sequence[Card | None]
"""A dungeon's rooms from the left, with `None` for one that is deactivated."""


class DungeonSummary(NamedTuple):
    blows: list[int]
    damage: int
    """To a hero that walks all of it."""
    treasure: dict[Treasure, int]
    text: float
    """The worth of its rooms' abilities."""


def lair_of(table: GameState, player: Player) -> DungeonSummary:
    return supposed_lair(table, player, [stack.room for stack in player.dungeon])


def supposed_lair(
    table: GameState, player: Player, tops: Tops, *, lasting: bool = False
) -> DungeonSummary:
    """If the player had these rooms. `lasting` leaves out the effects that end with the turn."""
    if any(_reaches_far(use.card.kind.abilities) for _, use in table.standing):
        return _measured(table, player, tops, lasting)
    if table.this_turn and not lasting and _touched(table, player):
        return _measured(table, player, tops, lasting)
    kinds = [card and card.kind for card in (*tops, player.boss)]
    known = _known(tuple([k and (k.abilities, k.damage, k.treasure, k.sorts) for k in kinds]))
    if known:
        return known[0]
    lair = _measured(table, player, tops, lasting=True)
    if not any(_reaches_far(kind.abilities) for kind in kinds if kind):
        known.append(lair)
    return lair


@lru_cache(maxsize=8192)
def _known(figures: Hashable) -> list[DungeonSummary]:
    """A place to keep the lair of rooms with these figures. Play-outs meet the same few often."""
    return []


@lru_cache(maxsize=4096)
def _reaches_far(abilities: tuple[Ability, ...]) -> bool:
    """It bears on another dungeon, or turns on more than the rooms of its own."""
    verbs = [verb for ability in abilities for verb in ability.standing]
    verbs_on_others = (s.side != MINE for verb in verbs for s in verb.selectors().values())
    amounts = [v.amount for a in abilities for v in a.steps if isinstance(v, Boost | Damage)]
    conditions = any(ability.only_if and ability.standing for ability in abilities)
    return conditions or any(verbs_on_others) or any(a.per in ("souls", "wounds") for a in amounts)


def _touched(table: GameState, player: Player) -> bool:
    """One of this turn's effects may change the dungeon's figures."""
    return any(
        use.seat == player.seat or any(room in player.rooms for room in verb.subjects(table, use))
        for verb, use in table.this_turn
        if verb.aspect is Aspect.DAMAGE or verb.aspect is Aspect.TREASURE
    )


def _measured(table: GameState, player: Player, tops: Tops, lasting: bool) -> DungeonSummary:
    if (lasting and table.this_turn) or tops != [stack.room for stack in player.dungeon]:
        table = table.copy()
        player, table.this_turn = table.players[player.seat], () if lasting else table.this_turn
        stacks = (Stack(n, (top or UNKNOWN,), None, not top) for n, top in enumerate(tops))
        dungeon.lay(table, player, stacks)
    blows = _blows(table, player)
    text = sum(card_values.in_play(room.kind.abilities) for room in player.rooms)
    return DungeonSummary(blows, sum(blows), figures.total_treasure(table, player), text)


def will_die(table: GameState, visit: Visit) -> bool:
    host = table.players[visit.seat]
    blows = _blows(table, host, visit.hero) if table.spent else lair_of(table, host).blows
    return visit.damage + sum(blows[visit.ahead :]) >= figures.health(table, visit.hero)


def _blows(table: GameState, player: Player, hero: Card | None = None) -> list[int]:
    """What each stack deals, with the effects of entering it."""
    damages, before = figures.damages(table, player), 0
    blows: list[int] = []
    for stack in player.dungeon:
        blow = own = 0
        if room := stack.room:
            blow = own = damages[room.id]
            for number, verb in _on_entering(room.kind.abilities):
                if hero and limit_key(Use(player.seat, room, number, (hero,))) in table.spent:
                    continue
                if isinstance(verb, Damage):
                    blow += verb.amount.of(player)
                elif verb.to is Destination.PREVIOUS_ROOM:
                    blow += before
                elif verb.to is Destination.FIRST_ROOM:
                    blow += sum(blows)
        blows.append(blow)
        before = own
    return blows


@lru_cache(maxsize=4096)
def _on_entering(abilities: tuple[Ability, ...]) -> list[tuple[int, Damage | Send]]:
    return [
        (number, verb)
        for number, ability in enumerate(abilities)
        if ability.when is When.HERO_ENTERS
        for verb in ability.steps
        if isinstance(verb, Damage | Send)
    ]


@lru_cache(maxsize=65536)
def shares(pulls: tuple[float, ...], certainty: float) -> tuple[float, ...]:
    """Each dungeon's chance to lure a hero, when treasure may yet change. A tie lures nobody."""
    second, first = sorted((0, 0, *pulls))[-2:]
    leads = (pull - (second if pull == first else first) for pull in pulls)
    return tuple(0.5 + 0.5 * math.tanh(certainty * (lead - 0.5)) for lead in leads)


def pulls_on(
    seeks: tuple[Treasure, ...], lairs: list[DungeonSummary], souls: list[int]
) -> tuple[int, ...]:
    if len(seeks) == 1:
        return tuple([lair.treasure[seeks[0]] for lair in lairs])
    if seeks:
        return tuple(sum(lair.treasure[icon] for icon in seeks) for lair in lairs)
    return tuple(max(souls) - own for own in souls)


def turns_left(table: GameState) -> int:
    """After this one, if the heroes last."""
    heroes = sum(len(table.decks[zone]) for zone in HERO_DECKS)
    return math.ceil(heroes / len(table.players))
