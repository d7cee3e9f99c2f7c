"""Damage, treasure and health with every lasting effect counted, and what reads or tests them."""

from collections.abc import Callable, Sequence

from ..model.amounts import Amount, Bounds, Condition, Measure, Reading
from ..model.cards import Card, Treasure
from ..model.events import Target
from ..model.rules import MOST_DAMAGE
from ..model.state import GameState, Modifier, Player, Use
from ..model.terms import HERO
from ..model.triggers import When
from ..model.verbs import (
    BAIT_ASPECTS,
    AddTreasure,
    Aspect,
    Boost,
    Bypass,
    MultiplyDamage,
    MultiplyTreasure,
    RemoveTreasure,
    Shield,
    Toughen,
)
from .selecting import find, rivals_ahead
from .tallies import tally

# Looking up an enum's member is slow, and these are read many times for each decision.
_DAMAGE, _TREASURE, _HEALTH, _TEXT = Aspect.DAMAGE, Aspect.TREASURE, Aspect.HEALTH, Aspect.TEXT
_SHIELDING, _ALWAYS = Aspect.SHIELDING, When.ALWAYS
_ADDING, _MULTIPLYING = (Boost, Toughen), (MultiplyDamage, MultiplyTreasure)
_SPARING = (Bypass, Shield)


def standing_of(seat: int, card: Card, *, in_town: bool = False) -> list[Modifier]:
    return [
        Modifier(verb, Use(seat, card, ability), subject, aspect)
        for ability, verb, subject, aspect in (
            card.kind.standing_in_town if in_town else card.kind.standing
        )
    ]


def modifiers(table: GameState, aspect: Aspect) -> tuple[Modifier, ...]:
    """All that change this aspect, among others, but for those that a card carries with it."""
    found = table.standing + table.this_turn
    return found + _of_heroes(table, aspect) if aspect in table.in_use.heroes_aspects else found


def _of_heroes(table: GameState, aspect: Aspect) -> tuple[Modifier, ...]:
    items = {}
    for hero_id, state in table.card_states.items():
        if (item := state.item) and aspect in item.kind.aspects:
            items[hero_id] = item
    if not items and aspect in table.in_use.items_aspects:
        return ()
    found: list[Modifier] = []
    for seat, hero in table.visitors():
        if aspect in hero.kind.aspects:
            found += standing_of(seat, hero)
        if hero.id in items:
            found += standing_of(seat, items[hero.id])
    for hero in table.town if items else ():
        if hero.id in items:
            found += standing_of(table.order[0], items[hero.id], in_town=True)
    for hero in table.town if table.in_use.heroes_bend_bait and aspect in BAIT_ASPECTS else ():
        found += standing_of(table.order[0], hero, in_town=True)
    return tuple(found)


def _in_force(table: GameState, modifier: Modifier) -> bool:
    use, ability = modifier.use, modifier.use.ability
    if ability.when is not _ALWAYS:
        return True
    if ability.after_level_up and not table.players[use.seat].levelled:
        return False
    if ability.only_if and unmet(table, use, ability.only_if):
        return False
    # Text that removes text keeps working, or two such rooms could each undo the other.
    return modifier.aspect is _TEXT or not forbidden(table, _TEXT, use.card)


def bearing_on(table: GameState, aspect: Aspect, subject: Target) -> list[Modifier]:
    """The modifiers that change this aspect of a card or a seat."""
    if aspect not in (in_use := table.in_use).aspects:
        return []
    found = []
    for each in table.standing + table.this_turn:
        if each.aspect is aspect and _reaches(table, each, subject):
            found.append(each)
    if aspect in in_use.heroes_aspects:
        for each in _of_heroes(table, aspect):
            if each.aspect is aspect and _reaches(table, each, subject):
                found.append(each)
    if table.card_states and isinstance(subject, Card) and subject.id in table.card_states:
        for each in table.card_states[subject.id].modifiers:
            if each.aspect is aspect:
                found.append(each)
    return found


def _reaches(table: GameState, modifier: Modifier, subject: Target) -> bool:
    return subject in find(table, modifier.use, modifier.subject) and _in_force(table, modifier)


forbidden = bearing_on
"""The modifiers that forbid an action, such as `Aspect.BUILDING`, to a card or a seat."""


def spares(table: GameState, aspect: Aspect, hero: Card, room: Card) -> list[Bypass | Shield]:
    """The steps by which the hero skips the room, or is shielded from it, as `aspect` asks."""
    return [
        verb
        for each in bearing_on(table, aspect, hero)
        if isinstance(verb := each.verb, _SPARING)
        and room in find(table, each.use, verb.room)[: verb.first or None]
    ]


def size_of(table: GameState, modifier: Modifier) -> int:
    """What it adds, or multiplies by."""
    verb = modifier.verb
    if modifier.size is not None:
        return modifier.size
    if isinstance(verb, _ADDING):
        return amount_of(table, modifier.use, verb.amount)
    return verb.times if isinstance(verb, _MULTIPLYING) else 1


def _damage_with(
    table: GameState, room: Card, changes: Sequence[Modifier], hero: Card | None = None
) -> int:
    total, factor = room.kind.damage, 1
    if not changes:
        return total
    for each in changes:
        if isinstance(verb := each.verb, MultiplyDamage):
            factor *= verb.times
        elif isinstance(verb, Boost) and verb.against in (hero.kind.sorts if hero else (HERO,)):
            times = icons(table, room).count(verb.per_icon) if verb.per_icon else 1
            total += size_of(table, each) * times
    return min(max(0, total) * factor, MOST_DAMAGE)


def damage(table: GameState, room: Card) -> int:
    return _damage_with(table, room, bearing_on(table, _DAMAGE, room))


def damage_to(table: GameState, room: Card, hero: Card) -> int:
    changes = bearing_on(table, _DAMAGE, room)
    dealt = _damage_with(table, room, changes, hero) if changes else room.kind.damage
    for verb in spares(table, _SHIELDING, hero, room) if _SHIELDING in table.in_use.aspects else ():
        if isinstance(verb, Shield):
            dealt = min(dealt, verb.at_most)
    return dealt


def _uncopied_damage(table: GameState, room: Card) -> int:
    """Without what it always copies from other rooms, or two could read each other for ever."""
    changes = bearing_on(table, _DAMAGE, room)
    return _damage_with(table, room, [each for each in changes if not _copies_damage(each)])


def _copies_damage(modifier: Modifier) -> bool:
    readings = (each.per for each in modifier.verb.amounts().values() if modifier.size is None)
    return any(each and each.measure is Measure.DAMAGE for each in readings)


def damages(table: GameState, player: Player) -> dict[int, int]:
    """The `damage` of each active room, by card id, in one pass over the modifiers."""
    changes: dict[int, list[Modifier]] = {}
    for each in modifiers(table, _DAMAGE):
        if each.aspect is _DAMAGE and (each.use.seat == player.seat or not each.subject.is_own):
            rooms = [room for room in find(table, each.use, each.subject) if room in player.rooms]
            for room in rooms if rooms and _in_force(table, each) else ():
                changes.setdefault(room.id, []).append(each)
    return {room.id: _damage_with(table, room, changes.get(room.id, ())) for room in player.rooms}


def total_damage(table: GameState, player: Player) -> int:
    return sum(damages(table, player).values())


def health(table: GameState, hero: Card) -> int:
    total = hero.kind.health
    for modifier in bearing_on(table, _HEALTH, hero):
        total += size_of(table, modifier)
    return total if total > 0 else 1


def damage_taken(table: GameState, hero: Card) -> int:
    visit = table.visit
    return visit.damage if visit and visit.hero == hero else table.state_of(hero).damage


def health_left(table: GameState, hero: Card) -> int:
    return health(table, hero) - damage_taken(table, hero)


def _changes_treasure(table: GameState, seat: int) -> bool:
    for each in modifiers(table, _TREASURE):
        if each.aspect is _TREASURE and (each.use.seat == seat or not each.subject.is_own):
            return True
    return False


def icons(table: GameState, room: Card) -> tuple[Treasure, ...]:
    """A room's treasure as it counts for building on top: added and removed, but not multiplied."""
    held = room.kind.treasure
    for each in bearing_on(table, _TREASURE, room) if table.in_use.changes_icons else ():
        if isinstance(each.verb, AddTreasure):
            held += each.verb.treasure
        elif isinstance(each.verb, RemoveTreasure):
            held = ()
    return held


def treasure_factor(table: GameState, room: Card) -> int:
    factor = 1
    for modifier in bearing_on(table, _TREASURE, room):
        factor *= size_of(table, modifier)
    return factor


def total_treasure(table: GameState, player: Player) -> dict[Treasure, int]:
    totals = dict.fromkeys(table.in_use.treasures, 0)
    for icon in player.boss.kind.treasure:
        totals[icon] += 1
    changed = _changes_treasure(table, player.seat)
    for room in player.rooms:
        factor = treasure_factor(table, room) if changed else 1
        for icon in icons(table, room) if changed else room.kind.treasure:
            totals[icon] += factor
    return totals


def _entries(table: GameState, room: Card) -> int:
    return len({h.card for h in table.history if h.when is When.ENTERS_ROOM and h.room == room})


def _from_its_room(table: GameState, hero: Card) -> int:
    visit = table.visit
    if visit and visit.hero == hero and visit.room and table.locate(visit.room):
        return damage_to(table, visit.room, hero)
    return 0


_OF_A_CARD: dict[Measure, Callable[[GameState, Card], int]] = {
    Measure.COUNT: lambda table, card: 1,
    Measure.COUNTERS: lambda table, card: table.state_of(card).counters,
    Measure.TREASURE: lambda table, card: len(icons(table, card)),
    Measure.DAMAGE: damage,
    Measure.PRINTED_DAMAGE: lambda table, card: card.kind.damage,
    Measure.HEROES_ENTERED: _entries,
    Measure.HEALTH: health,
    Measure.PRINTED_HEALTH: lambda table, card: card.kind.health,
    Measure.HEALTH_LEFT: health_left,
    Measure.DAMAGE_TAKEN: damage_taken,
    Measure.PERCENT_HURT: lambda *hero: 100 * damage_taken(*hero) // health(*hero),
    Measure.DAMAGE_FROM_ROOM: _from_its_room,
}


def read(table: GameState, use: Use, reading: Reading) -> int:
    total = 0
    for each in find(table, use, reading.of):
        if reading.measure is Measure.DAMAGE and use.ability.when is _ALWAYS:
            total += _uncopied_damage(table, each)
        elif reading.sort and reading.sort.treasure and reading.measure is Measure.TREASURE:
            total += icons(table, each).count(reading.sort.treasure)
        elif isinstance(each, Card):
            total += _OF_A_CARD[reading.measure](table, each)
        else:
            total += tally(table, each, reading)
    return total


def amount_of(table: GameState, use: Use, amount: Amount) -> int:
    if amount.per is None:
        return amount.fixed
    return amount.capped(amount.fixed * min(max(0, read(table, use, amount.per)), MOST_DAMAGE))


def unmet(table: GameState, use: Use, conditions: Sequence[Condition]) -> Condition | None:
    """The first of the conditions that does not hold."""
    for each in conditions:
        if isinstance(each, Bounds):
            value = read(table, use, each.reading)
            holds = (each.least is None or value >= each.least) and (
                each.most is None or value <= each.most
            )
        else:
            holds = bool(rivals_ahead(table, use.seat, each))
        if holds == each.negated:
            return each
    return None
