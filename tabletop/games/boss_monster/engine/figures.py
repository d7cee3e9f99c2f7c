"""Damage, treasure and health as they stand, with every lasting effect counted."""

from ..model.cards import Card, Treasure
from ..model.events import Target
from ..model.state import GameState, Modifier, Player
from ..model.verbs import Aspect, Boost, MultiplyTreasure, Toughen
from .selecting import amount_of, find

_DAMAGE, _TREASURE, _HEALTH = Aspect.DAMAGE, Aspect.TREASURE, Aspect.HEALTH
_NO_TREASURE = dict.fromkeys(Treasure, 0)
_ADDING = (Boost, Toughen)


def bearing_on(table: GameState, aspect: Aspect, subject: Target) -> list[Modifier]:
    """The modifiers that change this aspect of a card or a seat."""
    found = []
    for each in table.standing + table.this_turn:
        if each.verb.aspect is aspect and subject in find(table, each.use, each.subject):
            found.append(each)
    if table.card_states and isinstance(subject, Card):
        found += [each for each in table.state_of(subject).modifiers if each.verb.aspect is aspect]
    return found


def size_of(table: GameState, modifier: Modifier) -> int:
    """What it adds, or multiplies by."""
    verb = modifier.verb
    if isinstance(verb, _ADDING):
        return amount_of(table, modifier.use, verb.amount)
    return verb.times if isinstance(verb, MultiplyTreasure) else 1


def damage(table: GameState, room: Card) -> int:
    total = room.kind.damage
    for modifier in bearing_on(table, _DAMAGE, room):
        total += size_of(table, modifier)
    return max(0, total)


def damages(table: GameState, player: Player) -> dict[int, int]:
    """The `damage` of each active room, by card id, in one pass over the modifiers."""
    totals = {room.id: room.kind.damage for room in player.rooms}
    for modifier in table.standing + table.this_turn:
        if modifier.verb.aspect is _DAMAGE:
            for room in find(table, modifier.use, modifier.subject):
                if room.id in totals:
                    totals[room.id] += size_of(table, modifier)
    return {room: max(0, total) for room, total in totals.items()}


def total_damage(table: GameState, player: Player) -> int:
    return sum(damages(table, player).values())


def health(table: GameState, hero: Card) -> int:
    total = hero.kind.health
    for modifier in bearing_on(table, _HEALTH, hero):
        total += size_of(table, modifier)
    return max(1, total)


def treasure_factor(table: GameState, room: Card) -> int:
    factor = 1
    for modifier in bearing_on(table, _TREASURE, room):
        factor *= size_of(table, modifier)
    return factor


def total_treasure(table: GameState, player: Player) -> dict[Treasure, int]:
    totals = _NO_TREASURE.copy()
    for icon in player.boss.kind.treasure:
        totals[icon] += 1
    multiplied = any(each.verb.aspect is _TREASURE for each in table.standing + table.this_turn)
    for room in player.rooms:
        factor = treasure_factor(table, room) if multiplied else 1
        for icon in room.kind.treasure:
            totals[icon] += factor
    return totals
