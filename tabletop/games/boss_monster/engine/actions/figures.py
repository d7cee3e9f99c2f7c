"""Damage, treasure and health as they stand, with every lasting effect counted."""

from enum import Enum, auto

from ...model.cards import Card, Treasure
from ...model.events import Target
from ...model.state import GameState, Modifier, Player


class Aspect(Enum):
    """What a lasting effect changes."""

    DAMAGE = auto()
    TREASURE = auto()
    HEALTH = auto()
    COVERING = auto()
    BUILDING = auto()
    ENTERING = auto()
    DRAWING = auto()


def bearing_on(table: GameState, aspect: Aspect, subject: Target) -> list[Modifier]:
    found = []
    for lasting in table.standing + table.this_turn:
        if lasting.verb.aspect is aspect and subject in lasting.verb.subjects(table, lasting.use):
            found.append(lasting)
    return found


def damage(table: GameState, room: Card) -> int:
    total = room.kind.damage
    for verb, use in bearing_on(table, Aspect.DAMAGE, room):
        total += verb.size(table, use)
    return max(0, total)


def damages(table: GameState, player: Player) -> dict[int, int]:
    """The `damage` of each active room, by card id, in one pass over the effects."""
    totals = {room.id: room.kind.damage for room in player.rooms}
    for verb, use in table.standing + table.this_turn:
        if verb.aspect is Aspect.DAMAGE:
            for room in verb.subjects(table, use):
                if isinstance(room, Card) and room.id in totals:
                    totals[room.id] += verb.size(table, use)
    return {room: max(0, total) for room, total in totals.items()}


def total_damage(table: GameState, player: Player) -> int:
    return sum(damages(table, player).values())


def health(table: GameState, hero: Card) -> int:
    total = hero.kind.health
    for verb, use in bearing_on(table, Aspect.HEALTH, hero):
        total += verb.size(table, use)
    return max(1, total)


def treasure_factor(table: GameState, room: Card) -> int:
    factor = 1
    for verb, use in bearing_on(table, Aspect.TREASURE, room):
        factor *= verb.size(table, use)
    return factor


_NO_TREASURE = dict.fromkeys(Treasure, 0)


def total_treasure(table: GameState, player: Player) -> dict[Treasure, int]:
    totals = _NO_TREASURE.copy()
    for icon in player.boss.kind.treasure:
        totals[icon] += 1
    multiplied = any(verb.aspect is Aspect.TREASURE for verb, _ in table.standing + table.this_turn)
    for room in player.rooms:
        factor = treasure_factor(table, room) if multiplied else 1
        for icon in room.kind.treasure:
            totals[icon] += factor
    return totals
