"""The ways in which an effect could never work where it is written."""

from collections.abc import Iterator

from tabletop.cardfiles.schema import Where

from ..model import verbs
from ..model.abilities import Ability, Limit, When
from ..model.cards import Family, Phase
from ..model.places import Zone
from ..model.selectors import RIVALS, YOURS, Pick, Relation, Rooms, Selector
from ..model.verbs import Destination, Source, Verb
from ..text.phrases import DESTINATIONS, TRIGGERS, written

MAX_CHOICES = 4
_ONLY_ON = {
    When.LEVEL_UP: Family.BOSS,
    When.BUILT: Family.ROOM,
    When.HERO_ENTERS: Family.ROOM,
    When.HERO_DIES: Family.ROOM,
}
_DECLARED = (When.CAST, When.ACTIVATED)
_IN_A_WINDOW = (*_DECLARED, When.YOU_CAST, When.ROOM_DESTROYED)
_IN_ADVENTURE = (When.HERO_ENTERS, When.HERO_DIES, When.WOUNDED)


Faults = Iterator[tuple[Where, str]]


def check_verb(verb: Verb) -> None:
    """Raises `ValueError` if this step could never do anything, in any ability."""
    match verb:
        case verbs.Steal(victim) if victim.owner is not RIVALS and not victim.refers_to:
            raise ValueError('Cards are stolen from rivals. Write "a rival" or "each rival".')
        case verbs.MultiplyTreasure(times=1):
            raise ValueError('"times: 1" would change nothing. Write 2 to double, or 0 for none.')
        case verbs.Kill(hero) if hero.zone is Zone.SOULS:
            raise ValueError(f'This could do nothing to "{written(hero)}". Name a living hero.')
        case verbs.Damage(hero):
            _check_in_dungeon(hero, "take damage")
        case verbs.Send(hero, to) if to.is_room:
            _check_in_dungeon(hero, f"go to {DESTINATIONS[to]}")
        case verbs.Send(hero, to) if hero.zone is Zone.TOWN and to != Destination.YOUR_ENTRANCE:
            raise ValueError('A hero in town can only be sent to "your entrance".')
        case verbs.Take():
            _check_take(verb)
        case verbs.Swap(room, other):
            _check_swap(room, other)


def _check_in_dungeon(hero: Selector, what: str) -> None:
    if hero.zone not in (Zone.DUNGEON, None):
        fault = f'Only a hero in a dungeon can {what}, and "{written(hero)}" is not.'
        raise ValueError(f'{fault} Write "here" or "a hero in your dungeon".')


def _check_take(verb: verbs.Take) -> None:
    heroes = verb.card.family is Family.HERO
    if heroes and Source.DISCARDS in verb.sources:
        raise ValueError('No hero is ever in the discards. Write "from: [town, deck]".')
    if not heroes and Source.TOWN in verb.sources:
        raise ValueError('Only heroes are in town. Write "from: [deck, discards]".')
    if verb.may_build and verb.card.family is not Family.ROOM:
        raise ValueError('Only a room can be built. Take a room, or remove "may_build".')


def _check_swap(room: Selector, other: Selector) -> None:
    if Pick.EACH in (room.pick, other.pick):
        raise ValueError('One room is swapped with one other. Write phrases without "each".')
    if room.pick is Pick.ONE and (room.relation, room.sort) == (other.relation, other.sort):
        raise ValueError('A room cannot swap with itself. Name another after "with:".')
    if other.refers_to and room.needs_room and other.pick is Pick.CHOSEN:
        raise ValueError(f'Say what "{written(room)}" swaps with: "with: another room of yours".')
    if {room.owner, other.owner} == {YOURS, RIVALS}:
        raise ValueError('Rooms swap within one dungeon. Write "another room in that dungeon".')


def faults_of(ability: Ability, family: Family) -> Faults:
    if not ability.steps:
        yield ("do",), 'This does nothing. Add a step under "do:", such as "- draw: spell".'
    if (home := _ONLY_ON.get(ability.when, family)) is not family:
        trigger = f'"when: {TRIGGERS[ability.when]}"'
        yield ("when",), f"{trigger} never happens to a {family}. It belongs on a {home}."
    if len(ability.choices) - ability.first_cost > MAX_CHOICES:
        yield (), f"This asks for over {MAX_CHOICES} cards and players to be chosen. Use fewer."
    yield from _limit_faults(ability)
    for key, steps in (("cost", ability.cost), ("do", ability.steps)):
        for place, verb in enumerate(steps):
            faults = [*_timing_faults(ability, verb), *_phrase_faults(ability, family, verb)]
            yield from (((key, place), fault) for fault in faults)


def _limit_faults(ability: Ability) -> Faults:
    if ability.when is When.ALWAYS:
        for key in ("cost", "limit", "may", "only_if"):
            if getattr(ability, key):
                yield (key,), f'What is always on takes no "{key}". Remove it, or change "when".'
    if ability.when is When.ACTIVATED and not (ability.cost or ability.limit):
        yield ("when",), 'This could be used without end. Add a "cost", or "limit: once a turn".'
    if ability.limit is Limit.ONCE_A_HERO and ability.when is not When.HERO_ENTERS:
        yield ("limit",), '"once a hero" needs "when: a hero enters". Write "limit: once a turn".'
    for paid in ability.payments:
        if paid.owner is not YOURS or paid.pick is Pick.EACH:
            fault = f'A cost is one thing of your own, and "{written(paid)}" is not.'
            yield ("cost",), f'{fault} Move it under "do:".'


def _timing_faults(ability: Ability, verb: Verb) -> Iterator[str]:
    when = ability.when
    if when is When.ALWAYS and not isinstance(verb, verbs.LastingVerb) and verb not in ability.cost:
        yield (
            "Only lasting steps, such as boost, can be always on. "
            'Give this one a trigger, such as "when: built".'
        )
        return
    if isinstance(verb, verbs.Cancel) and when not in _DECLARED:
        yield 'Only a spell, or an ability with "when: activated", can cancel.'
    if isinstance(verb, verbs.DrawInstead) and when is not When.ALWAYS:
        yield 'draw_instead would end before the next draw. It needs "when: always".'
    before_bait = Phase.BUILD in ability.phases and when not in _IN_ADVENTURE
    if isinstance(verb, verbs.ExtraRooms | verbs.Unbuild) and not (
        before_bait and when in _IN_A_WINDOW
    ):
        yield (
            "extra_rooms and unbuild work only while rooms are being placed. "
            "Put this on a Build spell or an activated ability."
        )
    if isinstance(verb, verbs.MultiplyTreasure) and not before_bait:
        yield (
            "Treasure has been counted by the Adventure phase, so this would come too late. "
            "Put it on a Build spell, or choose an earlier trigger."
        )
    if isinstance(verb, verbs.Toughen) and not _could_walk(ability, verb.hero.zone):
        yield (
            f'Health counts only in a dungeon, and "{written(verb.hero)}" would not have it '
            'there. Write "each hero in your dungeon".'
        )


def _could_walk(ability: Ability, zone: Zone | None) -> bool:
    if ability.when is When.ALWAYS:
        return zone in (Zone.DUNGEON, None)
    revives = any(isinstance(verb, verbs.Send) for verb in ability.steps)
    return revives or zone not in (Zone.SOULS, Zone.WOUNDS)


def _phrase_faults(ability: Ability, family: Family, verb: Verb) -> Iterator[str]:
    hero_inside = ability.when in (When.HERO_ENTERS, When.ALWAYS) or (
        ability.when in _IN_A_WINDOW and Phase.ADVENTURE in ability.phases
    )
    destroys_itself = any(paid.relation is Relation.THIS for paid in ability.payments)
    gone = destroys_itself and verb not in ability.cost
    for selector in verb.selectors().values():
        words, of_rooms = written(selector), isinstance(selector, Rooms)
        if selector.needs_room and family is not Family.ROOM:
            chosen = "a room of yours" if of_rooms else "a hero in your dungeon"
            yield f'"{words}" means nothing on a {family}. Write a phrase such as "{chosen}".'
        elif selector.needs_room and of_rooms and gone:
            yield f'"{words}" means nothing once the cost has destroyed this room. Name another.'
        if selector.relation is Relation.AHEAD and not ability.only_if:
            yield f'"{words}" is the one that "only_if" finds. Write "a rival".'
        if selector.zone is Zone.DISCARD:
            yield f'"{words}" has just been destroyed. Name another room.'
        if selector.zone is Zone.DUNGEON and not hero_inside:
            yield (
                f'There is never "{words}" at that time. Heroes are in a dungeon only for '
                'Adventure spells, activated abilities and "when: a hero enters".'
            )
