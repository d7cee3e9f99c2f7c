"""The ways in which a step could never work, in any ability."""

from ..model import verbs
from ..model.cards import Family
from ..model.places import DISCARD, Zone
from ..model.selectors import (
    RIVALS,
    YOURS,
    Heroes,
    Pick,
    Players,
    Relation,
    Rooms,
    Selector,
    Spells,
)
from ..model.terms import ROOM, SPELL
from ..model.verbs import Aspect, Destination, Source, Verb
from ..text.phrases import ACTIONS, DESTINATIONS, SOURCES, written

_FORBIDDEN_TO = {
    **dict.fromkeys((Aspect.COVERING, Aspect.DESTROYING, Aspect.DEACTIVATING), Rooms),
    **dict.fromkeys((Aspect.LURING, Aspect.LEAVING), Heroes),
}
_NOT_FROM_TOWN = (Destination.TOWN, Destination.THEIR_ENTRANCE, Destination.THEIR_WOUNDS)
_ENTRANCES = (Destination.YOUR_ENTRANCE, Destination.THEIR_ENTRANCE, Destination.RIVALS_ENTRANCE)
_FIXED = (Relation.THIS, Relation.LEFT, Relation.RIGHT, Relation.FIRST, Relation.LAST)
_SCORED = (Zone.SOULS, Zone.WOUNDS)
_FOR_EXAMPLE = {Players: "each rival", Rooms: "a room of yours", Heroes: "a hero in town"}


def check_verb(verb: Verb) -> None:  # noqa: C901
    """Raises `ValueError`."""
    for each in verb.selectors().values():
        if each.zone is Zone.HERO_DECK:
            raise ValueError(f'"{written(each)}" can only be counted. Use "take" to get at one.')
    match verb:
        case verbs.Steal(victim) if victim.owner is not RIVALS and not victim.refers_to:
            raise ValueError('Cards are stolen from rivals. Write "a rival" or "each rival".')
        case verbs.Give(_, to, who) if to.owner is YOURS and who.owner is YOURS:
            raise ValueError('You cannot give a card to yourself. Write "to: a rival".')
        case verbs.Exchange(room, other) if {room.owner, other.owner} != {
            YOURS,
            RIVALS,
        } or Pick.EACH in (room.pick, other.pick):
            raise ValueError('Exchange one room of yours with "a rival\'s room".')
        case verbs.Draw(_, count, keep=keep) if keep >= count.fixed and not count.per:
            raise ValueError('"keep" must be fewer than are drawn. Lower it, or remove it.')
        case verbs.Award(0, 0):
            raise ValueError('Say what is awarded, as in "award: {souls: 1}".')
        case verbs.Repel(hero) if hero.zone not in (Zone.TOWN, None):
            raise ValueError('Only a hero in town is lured. Write "a hero in town".')
        case verbs.Send(_, to, True) if to not in _ENTRANCES:
            raise ValueError('"keep_damage" goes only with an entrance. Remove it.')
        case verbs.Look(who) if who.owner is not RIVALS and not who.refers_to:
            raise ValueError('This works only on rivals. Write "a rival" or "each rival".')
        case verbs.PlaceOn(room) if room.owner is not RIVALS or room.pick is not Pick.CHOSEN:
            raise ValueError('This needs one room of a rival. Write "a rival\'s room".')
        case verbs.Repeat(room) if room.owner is not YOURS or room.pick is not Pick.CHOSEN:
            raise ValueError('This needs one room of your choice. Write "another room of yours".')
        case verbs.Equip(_, hero) if hero.pick is not Pick.CHOSEN or hero.zone in _SCORED:
            raise ValueError('An item goes to one living hero. Write "a hero in town".')
        case verbs.Choose(what) if what.pick is not Pick.CHOSEN and not isinstance(what, Spells):
            raise ValueError(f'Nobody chooses "{written(what)}". Write "a rival" or "any room".')
        case verbs.Bypass(_, room) | verbs.Shield(_, room) if (
            room.relation is Relation.UNDER_THAT_HERO
        ):
            raise ValueError("The hero has already entered that room. Name another.")
        case verbs.Forbid():
            _check_forbid(verb)
        case verbs.MultiplyTreasure(times=1) | verbs.MultiplyDamage(times=1):
            raise ValueError('"times: 1" would change nothing. Write 2 to double, or 0 for none.')
        case verbs.Kill(hero) | verbs.Rescue(hero) if hero.zone is Zone.SOULS:
            raise ValueError(f'This could do nothing to "{written(hero)}". Name a living hero.')
        case verbs.Damage(hero) | verbs.Heal(hero) if hero.zone is not Zone.ENTRANCE:
            _check_in_dungeon(hero, "take damage", "in a dungeon or at an entrance")
        case verbs.Skip(hero):
            _check_in_dungeon(hero, "skip rooms")
        case verbs.Send(hero, to) if to.is_room:
            _check_in_dungeon(hero, f"go to {DESTINATIONS[to]}")
        case verbs.Send(hero, to) if hero.zone is Zone.TOWN and to in _NOT_FROM_TOWN:
            raise ValueError(
                f'A hero in town cannot be sent to "{DESTINATIONS[to]}". Write "your entrance".'
            )
        case verbs.Take():
            _check_take(verb)
        case verbs.Swap(room, other):
            _check_swap(room, other)


def _check_in_dungeon(hero: Selector, what: str, where: str = "in a dungeon") -> None:
    if hero.zone not in (Zone.DUNGEON, None):
        fault = f'Only a hero {where} can {what}, and "{written(hero)}" is not.'
        raise ValueError(f'{fault} Write "here" or "a hero in your dungeon".')


def _check_take(verb: verbs.Take) -> None:
    heroes = verb.card.family is Family.HERO
    for source in (Source.CAST_BY_YOU, Source.FORCED_BY_YOU):
        if source in verb.sources and len(verb.sources) > 1:
            raise ValueError(f'"{SOURCES[source]}" goes with no other place. Keep one.')
    if Source.CAST_BY_YOU in verb.sources and verb.card != SPELL:
        raise ValueError('Only spells are cast. Write "card: spell".')
    if verb.as_souls and not heroes:
        raise ValueError('Only a hero is worth souls. Take a hero, or remove "as_souls".')
    if heroes and DISCARD in verb.places:
        raise ValueError('No hero is ever in the discards. Write "from: [town, deck]".')
    if not heroes and Source.TOWN in verb.sources:
        raise ValueError('Only heroes are in town. Write "from: [deck, discards]".')
    if verb.icons and verb.card == SPELL:
        raise ValueError('A spell shows no treasure. Take a room, or remove "icons".')
    if verb.may_build and verb.card.family is not Family.ROOM:
        raise ValueError('Only a room can be built. Take a room, or remove "may_build".')


def _check_swap(room: Selector, other: Selector) -> None:
    if Pick.EACH in (room.pick, other.pick):
        raise ValueError('One room is swapped with one other. Write phrases without "each".')
    if room.pick is Pick.ONE and (room.relation, room.sort) == (other.relation, other.sort):
        raise ValueError('A room cannot swap with itself. Name another after "with:".')
    if other.refers_to and room.relation in _FIXED and other.pick is Pick.CHOSEN:
        raise ValueError(f'Say what "{written(room)}" swaps with: "with: another room of yours".')
    if {room.owner, other.owner} == {YOURS, RIVALS}:
        raise ValueError('Rooms swap within one dungeon. For two dungeons, use "exchange".')


def _check_forbid(verb: verbs.Forbid) -> None:
    kind, action = _FORBIDDEN_TO.get(verb.to, Players), ACTIONS[verb.to]
    if not isinstance(verb.who, kind):
        fault = f'"{written(verb.who)}" could never {action} anyway.'
        raise ValueError(f'{fault} Write a phrase such as "{_FOR_EXAMPLE[kind]}".')
    if verb.to is Aspect.LURING and verb.who.zone not in (Zone.TOWN, None):
        raise ValueError('Only a hero in town can be lured. Write "a hero in town".')
    if verb.to is Aspect.LEAVING and verb.who.zone in (Zone.DUNGEON, *_SCORED):
        raise ValueError('That hero is past the entrance. Write "a hero at any entrance".')
    if verb.card != ROOM and verb.to not in (Aspect.BUILDING, Aspect.COVERING):
        raise ValueError('"card" goes only with "build" and "be built on". Remove it.')
