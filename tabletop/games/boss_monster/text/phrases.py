"""The words for each selector, sort, trigger and limit. Card files are read by the same words."""

from dataclasses import replace

from ..model.abilities import Limit, When
from ..model.places import Zone
from ..model.selectors import (
    ANYONES,
    RIVALS,
    ROOM_IN_THAT_DUNGEON,
    THIS_ROOM,
    YOU,
    YOURS,
    HandCards,
    Heroes,
    Pick,
    Players,
    Relation,
    Rooms,
    Selector,
    Spells,
)
from ..model.terms import Sort
from ..model.verbs import Countable, Destination
from .grammar import a, plural

CHOSEN, FORCED, ONE, EACH = Pick

SELECTORS: dict[Selector, str] = {
    THIS_ROOM: "this room",
    Rooms(ONE, relation=Relation.THAT): "that room",
    Rooms(CHOSEN): "any {sort}",
    Rooms(CHOSEN, YOURS): "{a_sort} of yours",
    Rooms(CHOSEN, YOURS, Relation.OTHER): "another {sort} of yours",
    Rooms(CHOSEN, RIVALS): "a rival's {sort}",
    ROOM_IN_THAT_DUNGEON: "another {sort} in that dungeon",
    Rooms(EACH): "each {sort}",
    Rooms(EACH, YOURS): "each {sort} of yours",
    Rooms(EACH, YOURS, Relation.OTHER): "each other {sort} of yours",
    Rooms(EACH, RIVALS): "each {sort} of your rivals",
    Rooms(EACH, YOURS, Relation.NEIGHBOUR): "each neighbouring {sort}",
    Rooms(ONE, YOURS, Relation.LEFT): "the {sort} to the left",
    Rooms(ONE, YOURS, Relation.RIGHT): "the {sort} to the right",
    Heroes(FORCED, YOURS, Relation.IN_THIS_ROOM, Zone.DUNGEON): "the hero in this room",
    Heroes(ONE, relation=Relation.THAT): "that hero",
    Heroes(ONE, ANYONES, Relation.IN_THAT_ROOM, Zone.DUNGEON): "any hero in that room",
    Heroes(CHOSEN, YOURS, zone=Zone.DUNGEON): "{a_sort} in your dungeon",
    Heroes(CHOSEN, RIVALS, zone=Zone.DUNGEON): "{a_sort} in a rival's dungeon",
    Heroes(CHOSEN, zone=Zone.DUNGEON): "{a_sort} in any dungeon",
    Heroes(EACH, YOURS, zone=Zone.DUNGEON): "each {sort} in your dungeon",
    Heroes(CHOSEN, zone=Zone.TOWN): "{a_sort} in town",
    Heroes(EACH, zone=Zone.TOWN): "each {sort} in town",
    Heroes(CHOSEN, YOURS, zone=Zone.ENTRANCE): "{a_sort} at your entrance",
    Heroes(CHOSEN, RIVALS, zone=Zone.ENTRANCE): "{a_sort} at a rival's entrance",
    Heroes(EACH, YOURS, zone=Zone.ENTRANCE): "each {sort} at your entrance",
    Heroes(CHOSEN, YOURS, zone=Zone.SOULS): "a dead {sort} of yours",
    Heroes(CHOSEN, RIVALS, zone=Zone.SOULS): "a rival's dead {sort}",
    Heroes(CHOSEN, YOURS, zone=Zone.WOUNDS): "{a_sort} that wounded you",
    YOU: "you",
    Players(CHOSEN, RIVALS): "a rival",
    Players(CHOSEN): "any player",
    Players(EACH, RIVALS): "each rival",
    Players(EACH): "each player",
    Players(ONE, relation=Relation.THAT): "that player",
    Players(CHOSEN, RIVALS, Relation.AHEAD): "that rival",
    HandCards(CHOSEN, YOURS, zone=Zone.HAND): "{a_sort}",
    Spells(FORCED, RIVALS): "a rival's spell",
}
_ON_A_CARD: dict[Selector, str] = {
    Rooms(CHOSEN): "any one {sort}",
    Rooms(CHOSEN, YOURS): "one of your {sorts}",
    Rooms(CHOSEN, YOURS, Relation.OTHER): "another of your {sorts}",
    Rooms(EACH, YOURS): "each of your {sorts}",
    Rooms(EACH, YOURS, Relation.OTHER): "each of your other {sorts}",
    Rooms(EACH, RIVALS): "each of your rivals' {sorts}",
    Heroes(CHOSEN, YOURS, zone=Zone.SOULS): "one of your dead {sorts}",
    Players(CHOSEN, RIVALS): "a rival of your choice",
    Players(CHOSEN): "a player of your choice",
}

TRIGGERS = {
    When.ACTIVATED: "activated",
    When.ALWAYS: "always",
    When.LEVEL_UP: "level up",
    When.BUILT: "built",
    When.HERO_ENTERS: "a hero enters",
    When.HERO_DIES: "a hero dies here",
    When.YOU_BUILD: "you build another room",
    When.YOU_BUILD_MONSTER: "you build another monster room",
    When.YOU_BUILD_TRAP: "you build another trap room",
    When.ROOM_DESTROYED: "another room of yours is destroyed",
    When.YOU_CAST: "you cast a spell",
    When.WOUNDED: "a hero wounds you",
}
LIMITS = {Limit.ONCE_A_TURN: "once a turn", Limit.ONCE_A_HERO: "once a hero"}
DESTINATIONS = {
    Destination.TOWN: "town",
    Destination.YOUR_ENTRANCE: "your entrance",
    Destination.THEIR_ENTRANCE: "their entrance",
    Destination.FIRST_ROOM: "the first room",
    Destination.PREVIOUS_ROOM: "the previous room",
}


def sort_name(sort: Sort) -> str:
    return " ".join(filter(None, (sort.rank, sort.type, sort.family)))


def count_name(things: Countable) -> str:
    return things if isinstance(things, Zone) else plural(sort_name(things))


def written(selector: Selector) -> str:
    """As a card file names it: "a trap room of yours"."""
    return _filled(SELECTORS[_form(selector)], selector)


def printed(selector: Selector) -> str:
    """As a card's text names it: "one of your trap rooms"."""
    return _filled(_ON_A_CARD.get(_form(selector), ""), selector) or written(selector)


def _form(selector: Selector) -> Selector:
    """The selector without its sort, and without what it took from the ability around it."""
    form = replace(selector, sort=None, referent=None, slot=None)
    return replace(form, owner=ANYONES, zone=None) if form.refers_to is type(form) else form


def _filled(words: str, selector: Selector) -> str:
    sort = sort_name(selector.sort or selector.widest)
    return words.format(sort=sort, a_sort=a(sort), sorts=plural(sort))
