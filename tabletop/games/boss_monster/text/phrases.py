"""The words for each selector, sort, place and action. Card files are read by the same words."""

from dataclasses import replace

from ..model.abilities import Limit
from ..model.places import Zone
from ..model.selectors import (
    ANYONES,
    RIVALS,
    ROOM_IN_THAT_DUNGEON,
    THIS_CARD,
    THIS_ROOM,
    YOU,
    YOURS,
    Bosses,
    Cards,
    Heroes,
    Items,
    Pick,
    Players,
    Relation,
    Rooms,
    Selector,
    Spells,
)
from ..model.terms import Sort
from ..model.verbs import Aspect, Destination, Source
from .grammar import a, plural

CHOSEN, FORCED, ONE, EACH = Pick

SELECTORS: dict[Selector, str] = {
    THIS_ROOM: "this room",
    Rooms(ONE, relation=Relation.THAT): "that room",
    Rooms(CHOSEN): "any {sort}",
    Rooms(CHOSEN, relation=Relation.OTHER): "any other {sort}",
    Rooms(CHOSEN, YOURS): "{a_sort} of yours",
    Rooms(CHOSEN, YOURS, Relation.OTHER): "another {sort} of yours",
    Rooms(CHOSEN, RIVALS): "a rival's {sort}",
    ROOM_IN_THAT_DUNGEON: "another {sort} in that dungeon",
    Rooms(EACH): "each {sort}",
    Rooms(CHOSEN, relation=Relation.OF_THAT_PLAYER): "{a_sort} of that player",
    Rooms(EACH, relation=Relation.OTHER): "each other {sort}",
    Rooms(EACH, relation=Relation.OF_THAT_PLAYER): "each {sort} of that player",
    Rooms(EACH, YOURS): "each {sort} of yours",
    Rooms(EACH, YOURS, Relation.OTHER): "each other {sort} of yours",
    Rooms(EACH, RIVALS): "each {sort} of your rivals",
    Rooms(CHOSEN, YOURS, Relation.NEIGHBOUR): "a neighbouring {sort}",
    Rooms(EACH, YOURS, Relation.NEIGHBOUR): "each neighbouring {sort}",
    Rooms(ONE, YOURS, Relation.LEFT): "the {sort} to the left",
    Rooms(ONE, YOURS, Relation.RIGHT): "the {sort} to the right",
    Rooms(ONE, YOURS, Relation.FIRST): "your first {sort}",
    Rooms(ONE, YOURS, Relation.LAST): "your last {sort}",
    Rooms(EACH, RIVALS, Relation.FIRST): "each rival's first {sort}",
    Rooms(EACH, RIVALS, Relation.LAST): "each rival's last {sort}",
    Rooms(ONE, relation=Relation.UNDER_THAT_HERO): "that hero's room",
    Rooms(FORCED, YOURS, Relation.OCCUPIED): "your room with a hero in it",
    Rooms(CHOSEN, YOURS, Relation.COVERED): "a covered {sort} of yours",
    Rooms(CHOSEN, relation=Relation.UNDER_THAT_PLAYERS_ROOM): (
        "{a_sort} under an active room of that player"
    ),
    Heroes(ONE, YOURS, Relation.THIS): "this hero",
    Heroes(EACH, YOURS, Relation.THIS, Zone.DUNGEON): "this hero in your dungeon",
    Heroes(FORCED, YOURS, Relation.IN_THIS_ROOM, Zone.DUNGEON): "the hero in this room",
    Heroes(ONE, relation=Relation.THAT): "that hero",
    Heroes(ONE, ANYONES, Relation.IN_THAT_ROOM, Zone.DUNGEON): "any hero in that room",
    Heroes(CHOSEN, YOURS, zone=Zone.DUNGEON): "{a_sort} in your dungeon",
    Heroes(CHOSEN, RIVALS, zone=Zone.DUNGEON): "{a_sort} in a rival's dungeon",
    Heroes(CHOSEN, zone=Zone.DUNGEON): "{a_sort} in any dungeon",
    Heroes(EACH, YOURS, zone=Zone.DUNGEON): "each {sort} in your dungeon",
    Heroes(EACH, ANYONES, Relation.OF_THAT_PLAYER, Zone.DUNGEON): (
        "each {sort} in that player's dungeon"
    ),
    Heroes(CHOSEN, relation=Relation.ALIVE): "any living {sort}",
    Heroes(CHOSEN, relation=Relation.VISITING): "{a_sort} in any dungeon or at any entrance",
    Heroes(CHOSEN, YOURS, Relation.ALIVE): "{a_sort} in your dungeon or at your entrance",
    Heroes(EACH, YOURS, Relation.ALIVE): "each {sort} in your dungeon or at your entrance",
    Heroes(CHOSEN, zone=Zone.TOWN): "{a_sort} in town",
    Heroes(EACH, zone=Zone.TOWN): "each {sort} in town",
    Heroes(CHOSEN, YOURS, zone=Zone.ENTRANCE): "{a_sort} at your entrance",
    Heroes(CHOSEN, RIVALS, zone=Zone.ENTRANCE): "{a_sort} at a rival's entrance",
    Heroes(CHOSEN, zone=Zone.ENTRANCE): "{a_sort} at any entrance",
    Heroes(EACH, YOURS, zone=Zone.ENTRANCE): "each {sort} at your entrance",
    Heroes(EACH, RIVALS, zone=Zone.ENTRANCE): "each {sort} at a rival's entrance",
    Heroes(EACH, zone=Zone.HERO_DECK): "each {sort} in the decks",
    Heroes(EACH, YOURS, zone=Zone.SOULS): "each dead {sort} of yours",
    Heroes(CHOSEN, YOURS, zone=Zone.SOULS): "a dead {sort} of yours",
    Heroes(CHOSEN, RIVALS, zone=Zone.SOULS): "a rival's dead {sort}",
    Heroes(CHOSEN, YOURS, zone=Zone.WOUNDS): "{a_sort} that wounded you",
    Heroes(CHOSEN, RIVALS, zone=Zone.WOUNDS): "{a_sort} that wounded a rival",
    Heroes(CHOSEN, YOURS, Relation.THIS_TURN, Zone.WOUNDS): "{a_sort} that wounded you this turn",
    Heroes(CHOSEN, RIVALS, Relation.THIS_TURN, Zone.WOUNDS): (
        "{a_sort} that wounded a rival this turn"
    ),
    Items(FORCED, YOURS, zone=Zone.READY): "your face-up item",
    Items(CHOSEN, RIVALS, zone=Zone.READY): "a rival's face-up item",
    Items(CHOSEN, zone=Zone.READY): "any player's face-up item",
    Items(EACH, RIVALS, zone=Zone.READY): "each rival's face-up item",
    Items(CHOSEN, YOURS, zone=Zone.SPENT): "a face-down item of yours",
    Items(CHOSEN, zone=Zone.SPENT): "any player's face-down item",
    Items(CHOSEN, zone=Zone.TOWN_ITEMS): "an item in town",
    Items(FORCED, relation=Relation.ON_THAT_HERO): "that hero's item",
    Items(CHOSEN, relation=Relation.OTHER): "any other face-up item",
    Bosses(CHOSEN, RIVALS): "a rival's boss",
    YOU: "you",
    Players(CHOSEN, RIVALS): "a rival",
    Players(CHOSEN): "any player",
    Players(EACH, RIVALS): "each rival",
    Players(EACH): "each player",
    Players(ONE, relation=Relation.THAT): "that player",
    Players(CHOSEN, RIVALS, Relation.AHEAD): "that rival",
    Players(EACH, RIVALS, Relation.AHEAD): "each such rival",
    Players(ONE, relation=Relation.OWNER_OF_THAT): "its owner",
    THIS_CARD: "this card",
    Cards(ONE, relation=Relation.THAT): "that card",
    Cards(CHOSEN, YOURS, zone=Zone.HAND): "{a_sort}",
    Spells(FORCED, RIVALS, Relation.DECLARED): "a rival's spell",
    Spells(FORCED, RIVALS, Relation.AIMED_AT_YOUR_ROOM): "a spell aimed at a room of yours",
    Rooms(FORCED, RIVALS, Relation.DECLARED): "a rival's room ability",
}
_ON_A_CARD: dict[Selector, str] = {
    Rooms(CHOSEN): "any one {sort}",
    Rooms(CHOSEN, YOURS): "one of your {sorts}",
    Rooms(CHOSEN, YOURS, Relation.OTHER): "another of your {sorts}",
    Rooms(EACH, YOURS): "each of your {sorts}",
    Rooms(EACH, YOURS, Relation.OTHER): "each of your other {sorts}",
    Rooms(EACH, RIVALS): "each of your rivals' {sorts}",
    Heroes(CHOSEN, YOURS, zone=Zone.SOULS): "one of your dead {sorts}",
    Heroes(EACH, YOURS, zone=Zone.SOULS): "each of your dead {sorts}",
    Rooms(CHOSEN, YOURS, Relation.COVERED): "one of your covered {sorts}",
    Items(CHOSEN, YOURS, zone=Zone.SPENT): "one of your face-down items",
    Items(CHOSEN, zone=Zone.TOWN_ITEMS): "an item waiting in town",
    Spells(FORCED, RIVALS, Relation.DECLARED): "a spell that a rival is casting",
    Spells(FORCED, RIVALS, Relation.AIMED_AT_YOUR_ROOM): "a spell aimed at one of your rooms",
    Rooms(FORCED, RIVALS, Relation.DECLARED): "a room's ability that a rival is using",
    Players(CHOSEN, RIVALS): "a rival of your choice",
    Players(CHOSEN): "a player of your choice",
}

LIMITS = {Limit.ONCE_A_TURN: "once a turn", Limit.ONCE_A_HERO: "once a hero"}
DESTINATIONS = {
    Destination.TOWN: "town",
    Destination.YOUR_ENTRANCE: "your entrance",
    Destination.THEIR_ENTRANCE: "their entrance",
    Destination.RIVALS_ENTRANCE: "a rival's entrance",
    Destination.FIRST_ROOM: "the first room",
    Destination.PREVIOUS_ROOM: "the previous room",
    Destination.YOUR_SOULS: "your souls",
    Destination.YOUR_WOUNDS: "your wounds",
    Destination.THEIR_WOUNDS: "their wounds",
    Destination.BOTTOM: "the bottom of its deck",
}
SOURCES = {
    Source.TOWN: "town",
    Source.DECK: "deck",
    Source.DISCARDS: "discards",
    Source.CAST_BY_YOU: "cast this turn",
    Source.FORCED_BY_YOU: "just discarded",
}
ACTIONS = {
    Aspect.BUILDING: "build",
    Aspect.CASTING: "cast spells",
    Aspect.USING: "use abilities",
    Aspect.DRAWING: "draw",
    Aspect.ENTERING: "admit heroes",
    Aspect.WINNING: "win on souls",
    Aspect.GOING_OUT: "go out",
    Aspect.COVERING: "be built on",
    Aspect.DESTROYING: "be destroyed",
    Aspect.DEACTIVATING: "be deactivated",
    Aspect.LURING: "be lured",
    Aspect.LEAVING: "leave the entrance",
}
"""What can be forbidden."""


def sort_name(sort: Sort) -> str:
    return " ".join(filter(None, (sort.rank, sort.treasure, sort.type, sort.family)))


def written(selector: Selector) -> str:
    """As a card file names it: "a trap room of yours"."""
    return filled(template(selector), selector.sort or selector.widest)


def printed(selector: Selector) -> str:
    """As a card's text names it: "one of your trap rooms"."""
    words = _ON_A_CARD.get(_form(selector), "")
    return filled(words, selector.sort or selector.widest) or written(selector)


def template(selector: Selector) -> str:
    return SELECTORS[_form(selector)]


def _form(selector: Selector) -> Selector:
    """The selector without its sort, and without what it took from the ability around it."""
    form = replace(selector, sort=None, referent=None, slot=None)
    return replace(form, owner=ANYONES, zone=None) if type(form) in form.refers_to else form


def filled(words: str, sort: Sort) -> str:
    name = sort_name(sort)
    return words.format(sort=name, a_sort=a(name), sorts=plural(name))
