"""The fields of a card file that are written as phrases: selectors, sorts and amounts."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Annotated, Any, Literal, TypeVar

from pydantic import PlainValidator

from tabletop.cardfiles.schema import whole
from tabletop.core.errors import quoted, suggestion

from ..model.places import Zone
from ..model.selectors import Heroes, Players, Rooms, Selector, Spells
from ..model.terms import CARD, HERO, ROOM, SPELL, Family, Rank, RoomType, Sort
from ..model.verbs import Amount, Countable
from ..text.grammar import plural
from ..text.phrases import SELECTORS, count_name, printed, sort_name, written
from .spelling import phrase

T = TypeVar("T")

_TYPES = [ROOM._replace(type=each) for each in RoomType]
_ADVANCED = [sort._replace(rank=Rank.ADVANCED) for sort in (ROOM, *_TYPES)]
ROOM_SORTS = (ROOM, *_TYPES, Sort(Family.ROOM, Rank.ORDINARY), *_ADVANCED)
HERO_SORTS = (HERO, Sort(Family.HERO, Rank.ORDINARY), Sort(Family.HERO, Rank.EPIC))
HAND_SORTS = (CARD, SPELL, *ROOM_SORTS)
_COUNTABLE: list[Countable] = [ROOM, *_TYPES, _ADVANCED[0], Zone.SOULS, Zone.WOUNDS]
COUNTS = {str(count_name(things)): things for things in _COUNTABLE}


def named(words: Mapping[T, str]) -> dict[str, T]:
    return {name: value for value, name in words.items()}


def _selectors(kind: type[Selector], narrower: Iterable[Sort] = ()) -> dict[str, Selector]:
    """Each selector of this class, by its phrase. One that names no sort comes out unnarrowed."""
    found: dict[str, Selector] = {}
    for form in (form for form in SELECTORS if isinstance(form, kind)):
        for selector in (form, *(replace(form, sort=sort) for sort in narrower)):
            found.setdefault(written(selector), selector)
    return found


ROOMS = _selectors(Rooms, ROOM_SORTS[1:])
HEROES = _selectors(Heroes, HERO_SORTS[1:])
HEROES = {"here": HEROES["the hero in this room"]} | HEROES
PLAYERS = _selectors(Players)
_SPELLS = _selectors(Spells)


def _selector_among(selectors: Mapping[str, Selector], what: str) -> Any:
    """What a card's text says may be typed back in."""
    also = {printed(each): each for each in selectors.values()}
    return Annotated[Selector, phrase(selectors, what, also)]


def sort_among(*sorts: Sort) -> Any:
    """A sort may be written in the plural, or as in "spell card" and "trap"."""
    meanings = {sort_name(sort): sort for sort in sorts}
    also = {
        words: sort
        for name, sort in meanings.items()
        for form in (name, f"{name} card", name.removesuffix(" room"))
        for words in (form, plural(form))
    }
    return Annotated[Sort, phrase(meanings, "a sort of card that fits here", also)]


def amount_from(least: int) -> Any:
    """A number, or a count such as "your trap rooms"."""
    counts = {f"your {name}": things for name, things in COUNTS.items()}
    number = whole(least, 99)

    def read(value: object) -> Amount:
        words = " ".join(str(value).lower().split())
        if words in counts:
            return Amount(per=counts[words])
        if isinstance(value, str) and words[:1].isalpha():
            fix = f"Write a whole number, or a count. {suggestion(words, counts)}"
            raise ValueError(f"{quoted(value)} is not an amount. {fix}")
        if (fixed := number.func(value)) == 0:
            raise ValueError("An amount of 0 would do nothing. Write another number.")
        return Amount(fixed)

    literal: Any = Literal
    return Annotated[Amount, PlainValidator(read, int | literal[tuple(counts)])]


RoomPhrase = _selector_among(ROOMS, "a way to name rooms")
HeroPhrase = _selector_among(HEROES, "a way to name heroes")
PlayerPhrase = _selector_among(PLAYERS, "a way to name players")
SpellPhrase = Annotated[
    Selector, phrase(_SPELLS, "a spell", {"a spell": _SPELLS["a rival's spell"]})
]
