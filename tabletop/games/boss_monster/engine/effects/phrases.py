"""Every phrase by which a card may name rooms, heroes, players and sorts of card."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Annotated, Any

from pydantic import PlainValidator

from ...model.cards import Card, Family
from ...model.places import Zone
from ...model.state import GameState, Player, Use
from ...text.grammar import plural
from ..actions import dungeon
from .selector import ANYONES, MINE, THEIRS, Pick, Selector
from .spelling import phrase

ROOM_SORTS = (
    "room",
    "monster room",
    "trap room",
    "ordinary room",
    "advanced room",
    "advanced monster room",
    "advanced trap room",
)
HERO_SORTS = ("hero", "ordinary hero", "epic hero")
HAND_SORTS = ("card", "spell", *ROOM_SORTS)

_PRINTED = {
    "any {}": "any one {sort}",
    "a {} of yours": "one of your {sorts}",
    "another {} of yours": "another of your {sorts}",
    "each {} of yours": "each of your {sorts}",
    "each other {} of yours": "each of your other {sorts}",
    "each {} of your rivals": "each of your rivals' {sorts}",
    "a dead {} of yours": "one of your dead {sorts}",
}


def _players(side: int, table: GameState, use: Use) -> list[Player]:
    if side == MINE:
        return [table.players[use.seat]]
    return [table.players[seat] for seat in table.order if side == ANYONES or seat != use.seat]


def _seats(side: int, table: GameState, use: Use, that: object) -> list[int]:
    return [player.seat for player in _players(side, table, use)]


def _leaders(table: GameState, use: Use, that: object) -> list[int]:
    return use.ability.only_if.rivals(table, use.seat) if use.ability.only_if else []


def _that(table: GameState, use: Use, that: Any) -> list[Any]:
    return [that]


def _rooms(side: int, table: GameState, use: Use, that: object) -> list[Card]:
    return [room for player in _players(side, table, use) for room in player.rooms]


def _this_room(table: GameState, use: Use, that: object) -> list[Card]:
    return [use.card] if use.card in table.players[use.seat].rooms else []


def _other_rooms(table: GameState, use: Use, that: object) -> list[Card]:
    return [room for room in table.players[use.seat].rooms if room != use.card]


def _beside(steps: tuple[int, ...], table: GameState, use: Use, that: object) -> list[Card]:
    row = [None, *(stack.room for stack in table.players[use.seat].dungeon), None]
    if use.card not in row:
        return []
    return [room for step in steps if (room := row[row.index(use.card) + step])]


def _same_dungeon(table: GameState, use: Use, that: Card) -> list[Card]:
    found = dungeon.find(table, that)
    return [room for room in found[0].rooms if room != that] if found else []


def _standing_in(table: GameState, use: Use, that: Card | None) -> list[Card]:
    return [table.visit.hero] if table.visit and table.visit.room == (that or use.card) else []


def _heroes(zone: Zone, side: int, table: GameState, use: Use, that: object) -> Iterable[Card]:
    if zone is Zone.TOWN:
        return table.town
    if zone is not Zone.DUNGEON:
        return [hero for player in _players(side, table, use) for hero in getattr(player, zone)]
    if (visit := table.visit) and side in (ANYONES, MINE if visit.seat == use.seat else THEIRS):
        return [visit.hero]
    return []


def _hand(table: GameState, use: Use, that: object) -> list[Card]:
    return [card for card in table.players[use.seat].hand if card != use.card]


def _declared_spell(table: GameState, use: Use, that: object) -> list[Card]:
    others = [each for each in table.pending if each.card != use.card]
    return [each.card for each in others[-1:] if each.card.kind.family is Family.SPELL]


def _hero_phrase(words: str, zone: Zone, side: int) -> Selector[Card]:
    pick = Pick.EACH if words.startswith("each") else Pick.CHOSEN
    return Selector(words, "hero", partial(_heroes, zone, side), pick, side, zone=zone)


ROOM_FORMS: tuple[Selector[Card], ...] = (
    Selector("this room", "room", _this_room, Pick.ONE, MINE, needs_room=True),
    Selector("that room", "room", _that, Pick.ONE, refers_to="room"),
    Selector("any {}", "room", partial(_rooms, ANYONES), Pick.CHOSEN),
    Selector("a {} of yours", "room", partial(_rooms, MINE), Pick.CHOSEN, MINE),
    Selector("another {} of yours", "room", _other_rooms, Pick.CHOSEN, MINE),
    Selector("a rival's {}", "room", partial(_rooms, THEIRS), Pick.CHOSEN, THEIRS),
    Selector("another {} in that dungeon", "room", _same_dungeon, Pick.CHOSEN, refers_to="room"),
    Selector("each {}", "room", partial(_rooms, ANYONES), Pick.EACH),
    Selector("each {} of yours", "room", partial(_rooms, MINE), Pick.EACH, MINE),
    Selector("each other {} of yours", "room", _other_rooms, Pick.EACH, MINE),
    Selector("each {} of your rivals", "room", partial(_rooms, THEIRS), Pick.EACH, THEIRS),
    *(
        Selector(words, "room", partial(_beside, steps), pick, MINE, needs_room=True)
        for words, steps, pick in (
            ("each neighbouring {}", (-1, 1), Pick.EACH),
            ("the {} to the left", (-1,), Pick.ONE),
            ("the {} to the right", (1,), Pick.ONE),
        )
    ),
)
HERE = Selector(
    "the hero in this room", "hero", _standing_in, Pick.FORCED, MINE, "", Zone.DUNGEON, True
)
HERO_FORMS: tuple[Selector[Card], ...] = (
    HERE,
    Selector("that hero", "hero", _that, Pick.ONE, refers_to="hero"),
    Selector(
        "any hero in that room", "hero", _standing_in, Pick.ONE, zone=Zone.DUNGEON, refers_to="room"
    ),
    _hero_phrase("a {} in your dungeon", Zone.DUNGEON, MINE),
    _hero_phrase("a {} in a rival's dungeon", Zone.DUNGEON, THEIRS),
    _hero_phrase("a {} in any dungeon", Zone.DUNGEON, ANYONES),
    _hero_phrase("each {} in your dungeon", Zone.DUNGEON, MINE),
    _hero_phrase("a {} in town", Zone.TOWN, ANYONES),
    _hero_phrase("each {} in town", Zone.TOWN, ANYONES),
    _hero_phrase("a {} at your entrance", Zone.ENTRANCE, MINE),
    _hero_phrase("a {} at a rival's entrance", Zone.ENTRANCE, THEIRS),
    _hero_phrase("each {} at your entrance", Zone.ENTRANCE, MINE),
    _hero_phrase("a dead {} of yours", Zone.SOULS, MINE),
    _hero_phrase("a rival's dead {}", Zone.SOULS, THEIRS),
    _hero_phrase("a {} that wounded you", Zone.WOUNDS, MINE),
)
YOU = Selector("you", "player", partial(_seats, MINE), Pick.ONE, MINE)
SUCH_A_RIVAL = Selector("that rival", "player", _leaders, Pick.CHOSEN, THEIRS)
PLAYER_FORMS: tuple[Selector[int], ...] = (
    YOU,
    Selector(
        "a rival",
        "player",
        partial(_seats, THEIRS),
        Pick.CHOSEN,
        THEIRS,
        printed="a rival of your choice",
    ),
    Selector(
        "any player",
        "player",
        partial(_seats, ANYONES),
        Pick.CHOSEN,
        printed="a player of your choice",
    ),
    Selector("each rival", "player", partial(_seats, THEIRS), Pick.EACH, THEIRS),
    Selector("each player", "player", partial(_seats, ANYONES), Pick.EACH),
    Selector("that player", "player", _that, Pick.ONE, refers_to="player"),
    SUCH_A_RIVAL,
)
DECLARED_SPELL = Selector("a rival's spell", "spell", _declared_spell, Pick.FORCED, THEIRS)


def _sorted_by(form: Selector[Card], sort: str) -> Selector[Card]:
    words = form.words.replace("a {}", "an {}") if sort[0] in "aeiou" else form.words
    printed = _PRINTED.get(form.words, "").format(sort=sort, sorts=plural(sort))
    narrowing = "" if sort == form.noun else sort
    return replace(form, words=words.format(sort), sort=narrowing, printed=printed)


def _spelled(forms: Iterable[Selector[Card]], sorts: Iterable[str]) -> Iterator[Selector[Card]]:
    for form in forms:
        yield from (_sorted_by(form, sort) for sort in sorts) if "{}" in form.words else [form]


def families(sort: str) -> frozenset[str]:
    return frozenset(("room", "spell") if sort == "card" else sort.split()[-1:])


def in_hand(sort: str) -> Selector[Card]:
    return _sorted_by(Selector("a {}", "card", _hand, Pick.CHOSEN, MINE, zone=Zone.HAND), sort)


def cause(noun: str, zone: Zone | None) -> Selector[Card]:
    """Stands for the hero or room that sets off a trigger."""
    return Selector(f"that {noun}", noun, _that, Pick.ONE, MINE, zone=zone)


ROOMS = {each.words: each for each in _spelled(ROOM_FORMS, ROOM_SORTS)}
HEROES = {"here": HERE} | {each.words: each for each in _spelled(HERO_FORMS, HERO_SORTS)}
PLAYERS = {each.words: each for each in PLAYER_FORMS}


def sort_among(sorts: Iterable[str]) -> PlainValidator:
    """A sort may be written in the plural, or as in "spell card" and "trap"."""
    meanings = {sort: sort for sort in sorts}
    forms = (
        (form, sort)
        for sort in meanings
        for form in (sort, f"{sort} card", sort.removesuffix(" room"))
    )
    also = {words: sort for form, sort in forms for words in (form, plural(form))}
    return phrase(meanings, "a sort of card that fits here", also)


def _naming(selectors: Mapping[str, Selector[Any]], what: str) -> PlainValidator:
    """Whatever a card says may be typed back in."""
    return phrase(selectors, what, {each.text: each for each in selectors.values()})


Rooms = Annotated[Selector[Card], _naming(ROOMS, "a way to name rooms")]
Heroes = Annotated[Selector[Card], _naming(HEROES, "a way to name heroes")]
Players = Annotated[Selector[int], _naming(PLAYERS, "a way to name players")]
RoomSort = Annotated[str, sort_among(ROOM_SORTS)]
HandSort = Annotated[str, sort_among(HAND_SORTS)]
