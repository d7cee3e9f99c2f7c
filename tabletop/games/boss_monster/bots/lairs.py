"""A dungeon boiled down to what it lures and what it kills, far quicker than a forecast."""

import math
from functools import lru_cache
from typing import NamedTuple

from tabletop.games.boss_monster.actions import figures
from tabletop.games.boss_monster.bots import worth
from tabletop.games.boss_monster.cards import Card, Treasure
from tabletop.games.boss_monster.effects.ability import Ability, When
from tabletop.games.boss_monster.effects.declaring import limit_key
from tabletop.games.boss_monster.effects.hero_verbs import Damage, Destination, Send
from tabletop.games.boss_monster.places import HERO_DECKS
from tabletop.games.boss_monster.tableau import Player, Table, Use, Visit


class Lair(NamedTuple):
    damage: int
    """To a hero that walks all of it."""
    treasure: dict[Treasure, int]
    text: float
    """The worth of its rooms' abilities."""


def lair_of(table: Table, player: Player) -> Lair:
    text = sum(worth.in_play(room.kind.abilities) for room in player.rooms)
    return Lair(sum(_blows(table, player)), figures.total_treasure(table, player), text)


def will_die(table: Table, visit: Visit) -> bool:
    ahead = _blows(table, table.players[visit.seat], visit.hero)[visit.ahead :]
    return visit.damage + sum(ahead) >= figures.health(table, visit.hero)


def _blows(table: Table, player: Player, hero: Card | None = None) -> list[int]:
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


def pulls_on(seeks: tuple[Treasure, ...], lairs: list[Lair], souls: list[int]) -> tuple[int, ...]:
    if len(seeks) == 1:
        return tuple([lair.treasure[seeks[0]] for lair in lairs])
    if seeks:
        return tuple(sum(lair.treasure[icon] for icon in seeks) for lair in lairs)
    return tuple(max(souls) - own for own in souls)


def turns_left(table: Table) -> int:
    """After this one, if the heroes last."""
    heroes = sum(len(table.decks[zone]) for zone in HERO_DECKS)
    return math.ceil(heroes / len(table.players))
