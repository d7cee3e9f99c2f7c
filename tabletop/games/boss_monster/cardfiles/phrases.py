"""The fields of a card file that are written as phrases: selectors, sorts and triggers."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Annotated, Any, TypeVar

from pydantic import Field

from tabletop.cardfiles.schema import LOOSE_LIST, at_most

from ..model.places import Zone
from ..model.selectors import (
    COVERED,
    DECLARING,
    Bosses,
    Cards,
    Heroes,
    Items,
    Players,
    Rooms,
    Selector,
)
from ..model.terms import BASE_TREASURES, CARD, HERO, ROOM, SPELL, Rank, RoomType, Sort, Treasure
from ..model.triggers import Trigger
from ..text.grammar import plural
from ..text.phrases import SELECTORS, printed, sort_name, written
from ..text.triggers import TRIGGERS, about, trigger_printed, trigger_written
from .spelling import phrase
from .treasures import added_treasures

T = TypeVar("T")

MAX_ICONS = 6

_TYPES = [ROOM._replace(type=each) for each in RoomType]
_RANKED = [
    sort._replace(rank=rank) for rank in (Rank.ORDINARY, Rank.ADVANCED) for sort in (ROOM, *_TYPES)
]
ROOM_SORTS = (ROOM, *_TYPES, *_RANKED, *(ROOM._replace(treasure=each) for each in BASE_TREASURES))
HERO_SORTS = (
    HERO,
    *(HERO._replace(rank=rank) for rank in (Rank.ORDINARY, Rank.EPIC)),
    *(HERO._replace(treasure=each) for each in BASE_TREASURES),
)
HAND_SORTS = (CARD, SPELL, *ROOM_SORTS)
_NARROWER = {ROOM: ROOM_SORTS[1:], HERO: HERO_SORTS[1:], CARD: HAND_SORTS[1:]}


def named(words: Mapping[T, str]) -> dict[str, T]:
    return {name: value for value, name in words.items()}


def _selectors(kind: type[Selector]) -> dict[str, Selector]:
    """Each selector of this class that a step may name, by its phrase."""
    found: dict[str, Selector] = {}
    for form, words in SELECTORS.items():
        if isinstance(form, kind) and form.relation not in DECLARING and form.zone != Zone.HAND:
            for sort in (None, *_NARROWER.get(kind.widest, ()) * ("{" in words)):
                selector = replace(form, sort=sort)
                found[written(selector)] = selector
    return found


ROOMS, PLAYERS, CARDS = _selectors(Rooms), _selectors(Players), _selectors(Cards)
COVERED_ROOMS = {words: ROOMS.pop(words) for words, s in [*ROOMS.items()] if s.relation in COVERED}
HEROES, ITEMS, BOSSES = _selectors(Heroes), _selectors(Items), _selectors(Bosses)
HEROES = {"here": HEROES["the hero in this room"]} | HEROES
DECLARED = {written(each): each for each in SELECTORS if each.relation in DECLARING}
TRIGGER_NAMES: dict[str, Trigger] = {
    trigger_written(form._replace(sort=sort)): form._replace(sort=sort)
    for form, words in TRIGGERS.items()
    for sort in (None, *_NARROWER[about(form)] * ("{" in words))
}


_printed = cache(printed)


def selector_among(what: str, *groups: Mapping[str, Selector]) -> Any:
    """What a card's text says may be typed back in."""
    selectors = {words: each for group in groups for words, each in group.items()}
    also = {_printed(each): each for each in selectors.values()}
    if "that card" in selectors:
        also["that spell"] = selectors["that card"]
    return Annotated[Selector, phrase(selectors, what, also)]


def sort_among(*sorts: Sort, this: Selector | None = None) -> Any:
    """A sort may be written in the plural, or as in "spell card" and "trap"."""
    meanings: dict[str, object] = {sort_name(sort): sort for sort in sorts}
    also = {
        words: sort
        for name, sort in meanings.items()
        for form in (name, f"{name} card", name.removesuffix(" room"))
        for words in (form, plural(form))
    }
    if this:
        meanings[written(this)], also["this room"] = this, this
    return Annotated[Sort, phrase(meanings, "a sort of card that fits here", also)]


SYMBOLS = dict(zip(("holy symbol", "sword", "book", "money bag"), BASE_TREASURES, strict=True))
_EACH_ICON = 'List each icon, as in "[mage, mage, thief]".'
Icon = Annotated[
    Treasure,
    phrase(
        {icon: icon for icon in BASE_TREASURES},
        "a treasure type",
        SYMBOLS,
        _EACH_ICON,
        added_treasures,
    ),
]
Icons = Annotated[tuple[Icon, ...], at_most(MAX_ICONS, "icons"), LOOSE_LIST]
RoomPhrase = selector_among("a way to name rooms", ROOMS)
HeroPhrase = selector_among("a way to name heroes", HEROES)
PlayerPhrase = selector_among("a way to name players", PLAYERS)
_OTHER_WORDINGS = {trigger_printed(each): each for each in TRIGGER_NAMES.values()} | {
    other: TRIGGER_NAMES[words]
    for words, others in {
        "built": ["this room is built"],
        "a hero enters": ["a hero enters here"],
        "a hero dies here": ["a hero dies in this room", "dies here"],
        "you kill a hero": ["a hero dies in your dungeon", "you score a hero"],
        "you kill this hero": ["this hero dies"],
        "the turn starts": ["start of turn", "at the start of each turn"],
        "the turn ends": ["end of turn", "at the end of each turn"],
        "always": ["passive"],
    }.items()
    for other in others
}
_Trigger = Annotated[Trigger, phrase(TRIGGER_NAMES, "a trigger", _OTHER_WORDINGS)]
Triggers = Annotated[tuple[_Trigger, ...], at_most(4, "triggers"), LOOSE_LIST, Field(min_length=1)]
