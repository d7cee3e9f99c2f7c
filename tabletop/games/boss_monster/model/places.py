"""Where a card can be, and who may know what it is."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple

from .terms import Family


class Zone(StrEnum):
    ROOM_DECK = "room deck"
    SPELL_DECK = "spell deck"
    HERO_DECK = "hero deck"
    EPIC_DECK = "epic hero deck"
    ITEM_DECK = "item deck"
    DISCARD = "discards"
    TOWN = "town"
    PENDING = "pending"
    GONE = "out of the game"
    HAND = "hand"
    BOSS = "boss"
    DUNGEON = "dungeon"
    ENTRANCE = "entrance"
    SOULS = "souls"
    WOUNDS = "wounds"
    TOWN_ITEMS = "waiting items"
    CARRIED = "carried items"
    READY = "face-up items"
    SPENT = "face-down items"


class Place(NamedTuple):
    zone: Zone
    seat: int | None = None
    stack: int | None = None
    """A stack's id, in a dungeon."""


place_at = cache(Place)
"""Looking one up is several times quicker than making it."""

DISCARD, TOWN, PENDING, GONE = map(Place, (Zone.DISCARD, Zone.TOWN, Zone.PENDING, Zone.GONE))
ITEM_DECK, TOWN_ITEMS, CARRIED = map(Place, (Zone.ITEM_DECK, Zone.TOWN_ITEMS, Zone.CARRIED))

DECKS = {
    Zone.HERO_DECK: Family.HERO,
    Zone.EPIC_DECK: Family.HERO,
    Zone.ROOM_DECK: Family.ROOM,
    Zone.SPELL_DECK: Family.SPELL,
    Zone.ITEM_DECK: Family.ITEM,
}
"""A game with no items has no item deck."""
DECK_OF = {Family.ROOM: Zone.ROOM_DECK, Family.SPELL: Zone.SPELL_DECK}
"""For the cards that go to hands."""
HERO_DECKS = (Zone.HERO_DECK, Zone.EPIC_DECK)


@cache
def hand_of(seat: int) -> Place:
    return Place(Zone.HAND, seat)


NEW_STACK = -1
"""The build slot at the left of a dungeon. Every other slot is a stack's id."""

Audience = int
"""A set of seats, one bit each."""
EVERYONE: Audience = -1


@cache
def only(*seats: int) -> Audience:
    return sum(1 << seat for seat in dict.fromkeys(seats))


def includes(audience: Audience, seat: int | None) -> bool:
    return audience == EVERYONE if seat is None else bool(audience >> seat & 1)
