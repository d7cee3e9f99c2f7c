"""How each verb is written in a card file."""

import re
from collections.abc import Callable
from dataclasses import MISSING, fields, replace
from functools import partial
from typing import Annotated, Any, ClassVar, Self

from pydantic import (
    Field,
    ModelWrapValidatorHandler,
    ValidationError,
    create_model,
    model_validator,
)

from tabletop.cardfiles.schema import LOOSE_LIST, Model, YesNo, at_most, refusal, whole
from tabletop.core.errors import quoted
from tabletop.core.record import Record

from ..model import verbs
from ..model.places import Zone
from ..model.rules import MOST_CARDS, MOST_COUNTERS, MOST_ROOMS
from ..model.selectors import (
    A_RIVAL,
    THIS_CARD,
    THIS_ROOM,
    Players,
    Relation,
    Rooms,
    Selector,
    Spells,
)
from ..model.terms import ROOM, SPELL, Sort
from ..model.verbs import Aspect, Destination, Source, Verb
from ..text.phrases import ACTIONS, DESTINATIONS, SOURCES
from . import phrases
from .amounts import amount_from
from .phrases import (
    BOSSES,
    CARDS,
    COVERED_ROOMS,
    DECLARED,
    HAND_SORTS,
    HERO_SORTS,
    HEROES,
    ITEMS,
    MAX_ICONS,
    PLAYERS,
    ROOM_SORTS,
    ROOMS,
    Icon,
    Icons,
    selector_among,
    sort_among,
)
from .spelling import phrase
from .step_checks import check_verb

_NUMBER_WORDS = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5"}
_COUNTED = re.compile(rf"\s*(\d+|{'|'.join(_NUMBER_WORDS)})\s+(.+)", re.IGNORECASE)


class WrittenVerb(Model):
    """A step of an effect. A lone value, as in `draw: spell`, stands for its first key."""

    makes: ClassVar[Callable[..., Verb]]
    example: ClassVar[str]
    """A step with this verb, for suggestions and for editors."""

    def verb(self) -> Verb:
        verb = type(self).makes(**vars(self))
        if isinstance(verb, verbs.Send) and verb.to is Destination.RIVALS_ENTRANCE:
            return replace(verb, rival=A_RIVAL)
        return verb

    @model_validator(mode="wrap")
    @classmethod
    def _with_example(cls, written: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        in_full = cls._in_full(written)
        try:
            return validate(in_full)
        except ValidationError as error:
            faults = [(each["loc"], each["msg"]) for each in error.errors()]
            # A list of what is allowed does not show where it goes, so an example follows it.
            if ". Use " in faults[-1][1]:
                faults[-1] = faults[-1][0], f'{faults[-1][1]} For example: "{cls.example}".'
            raise refusal(faults) from None

    @classmethod
    def _in_full(cls, written: Any) -> dict[str, Any]:
        keys = cls.keys()
        if isinstance(written, str):
            bare_number = written.strip(" +-").isdigit() and keys[0] != "count"
            if bare_number or not cls.has_short_form():
                raise ValueError(f'{quoted(written)} does not say enough. Write "{cls.example}".')
            written = {keys[0]: written}
        if not isinstance(written, dict):
            raise ValueError(f'A list is not allowed here. Write "{cls.example}".')
        several = _COUNTED.match(str(written.get("card")))
        if several and "count" in keys and "count" not in written:
            count = _NUMBER_WORDS.get(several[1].lower(), several[1])
            return written | {"card": several[2], "count": count}
        return written

    @classmethod
    def has_short_form(cls) -> bool:
        return sum(field.is_required() for field in cls.model_fields.values()) == 1

    @model_validator(mode="after")
    def _checked(self) -> Self:
        try:
            check_verb(self.verb())
        except ValueError as error:
            raise refusal([((), str(error))]) from None
        return self


_PILES = dict.fromkeys(("discard", "discard pile"), Source.DISCARDS)
_Source = Annotated[Source, phrase(phrases.named(SOURCES), "a place to take from", _PILES)]
_RoomSort = sort_among(*ROOM_SORTS)
_Count, _Damage = amount_from(1, MOST_CARDS), amount_from(1)
_Anything = selector_among("a way to name players, rooms or heroes", PLAYERS, ROOMS, HEROES)
_FIELDS: dict[str, Any] = {
    "card": sort_among(*HAND_SORTS),
    "count": Annotated[int, whole(1, MOST_CARDS)],
    "amount": amount_from(-99),
    "times": Annotated[int, whole(0, 9)],
    "treasure": Annotated[Icons, Field(min_length=1)],
    "hero": phrases.HeroPhrase,
    "spell": Annotated[
        Selector, phrase(DECLARED, "a spell", {"a spell": DECLARED["a rival's spell"]})
    ],
    "to": Annotated[Destination, phrase(phrases.named(DESTINATIONS), "a place to send a hero")],
    "sources": Annotated[
        tuple[_Source, ...], at_most(3, "places"), LOOSE_LIST, Field(min_length=1)
    ],
    **dict.fromkeys(
        ("onto", "off"), selector_among("a way to name rooms", {"this card": THIS_CARD}, ROOMS)
    ),
    "what": selector_among(
        "a way to name players, rooms, heroes or a spell",
        PLAYERS,
        ROOMS,
        HEROES,
        {words: each for words, each in DECLARED.items() if isinstance(each, Spells)},
    ),
    **dict.fromkeys(("keep", "souls", "wounds"), Annotated[int, whole(1, MOST_CARDS)]),
    "at_most": Annotated[int, whole(1, 99)],
    "per_icon": Icon,
    "icons": Annotated[int, whole(1, MAX_ICONS)],
    "first": Annotated[int, whole(1, MOST_ROOMS)],
    "against": sort_among(*HERO_SORTS),
    "source": selector_among("a room or a card", CARDS, ROOMS),
    **dict.fromkeys(("room", "other", "of"), phrases.RoomPhrase),
    **dict.fromkeys(("who", "victim"), phrases.PlayerPhrase),
    **dict.fromkeys(("at_random", "may_build", "may", "must", "on_top", "as_souls"), YesNo),
    **dict.fromkeys(("keep_damage", "owner_scores", "strongest"), YesNo),
}
"""How a verb's field is read, by its name, unless the verb says otherwise."""
_KEYS = {
    "victim": "from",
    "sources": "from",
    "source": "from",
    "other": "with",
    "onto": "to",
    "off": "from",
}
"""The fields whose keys differ from their names, mostly since those are reserved words."""


class _BanBuilding(Record):
    """Stop players from building."""

    who: Players


class _BanOnTop(Record):
    """Stop a sort of room from being built on top of rooms."""

    card: Sort
    of: Rooms = THIS_ROOM


class _BarEntrance(Record):
    """Keep heroes waiting at an entrance."""

    who: Players


_SHORTHANDS: dict[type[Record], Callable[..., Verb]] = {
    _BanBuilding: partial(verbs.Forbid, to=Aspect.BUILDING),
    _BanOnTop: lambda card, of: verbs.Forbid(of, Aspect.COVERING, card),
    _BarEntrance: partial(verbs.Forbid, to=Aspect.ENTERING),
}
"""Verbs that are short for a `forbid`."""


def _items(fits: Callable[[Selector], bool]) -> dict[str, Selector]:
    return {words: each for words, each in ITEMS.items() if fits(each)}


_Claimed = selector_among("a claimed item", _items(lambda s: s.zone in (Zone.READY, Zone.SPENT)))
_Waiting = selector_among("an item in town", _items(lambda s: s.zone is Zone.TOWN_ITEMS))
_Carried = selector_among("a hero's item", _items(lambda s: s.relation is Relation.ON_THAT_HERO))
_Copied = selector_among("a card to copy", BOSSES, _items(lambda s: s.relation is Relation.OTHER))


def _written(verb: Any, example: str, **own: Any) -> tuple[str, type[WrittenVerb]]:
    """The verb's name, which its example starts with, and the model that reads it."""
    keys: dict[str, Any] = {
        each.name: (
            own.get(each.name) or _FIELDS[each.name],
            Field(... if each.default is MISSING else each.default, alias=_KEYS.get(each.name)),
        )
        for each in fields(verb)
        if each.name not in ("slots", "rival")
    }
    model = create_model(
        verb.__name__.lstrip("_"), __base__=WrittenVerb, __doc__=verb.__doc__, **keys
    )
    model.makes, model.example = _SHORTHANDS.get(verb, verb), example
    return example.partition(":")[0], model


VERBS = dict(
    [
        _written(verbs.Draw, "draw: 2 spells", card=sort_among(ROOM, SPELL), count=_Count),
        _written(verbs.DrawInstead, "draw_instead: spell", card=sort_among(SPELL)),
        _written(
            verbs.Discard, "discard: {who: a rival, card: spell, at_random: true}", count=_Count
        ),
        _written(verbs.DiscardHand, "discard_hand: each rival"),
        _written(verbs.Steal, "steal: {from: a rival, at_random: true}"),
        _written(verbs.Give, "give: {card: room, to: a rival}", to=phrases.PlayerPhrase),
        _written(verbs.Look, "look: a rival"),
        _written(
            verbs.Take,
            "take: {card: room, from: [deck, discards]}",
            card=sort_among(*HAND_SORTS, *HERO_SORTS),
        ),
        _written(
            verbs.Recover,
            "recover: that card",
            card=selector_among("a card to take back", CARDS, {"that room": ROOMS["that room"]}),
        ),
        _written(verbs.Boost, "boost: {room: each room of yours, amount: 1}"),
        _written(verbs.MultiplyDamage, "multiply_damage: {room: any room, times: 0}"),
        _written(verbs.MultiplyTreasure, "multiply_treasure: {room: a room of yours, times: 2}"),
        _written(verbs.AddTreasure, "add_treasure: {room: a room of yours, treasure: mage}"),
        _written(
            verbs.CopyTreasure, "copy_treasure: {from: a rival's room, room: a room of yours}"
        ),
        _written(verbs.RemoveTreasure, "remove_treasure: a rival's room"),
        _written(verbs.RemoveText, "remove_text: any room"),
        _written(verbs.Destroy, "destroy: a room of yours"),
        _written(verbs.Sacrifice, "sacrifice: each rival", room=_RoomSort),
        _written(verbs.Deactivate, "deactivate: any room"),
        _written(verbs.Swap, "swap: {room: any room, with: another room in that dungeon}"),
        _written(verbs.Exchange, "exchange: {room: a room of yours, with: a rival's room}"),
        _written(verbs.Reverse, "reverse: a rival"),
        _written(
            verbs.Uncover,
            "uncover: a covered room of yours",
            room=selector_among("a covered room", COVERED_ROOMS),
        ),
        _written(verbs.Repeat, "repeat: another room of yours"),
        _written(verbs.PickUp, "pick_up: a room of yours"),
        _written(verbs.Build, "build: room", room=_RoomSort),
        _written(verbs.ExtraRooms, "extra_rooms: 1"),
        _written(verbs.PlaceOn, "place_on: a rival's room"),
        _written(verbs.Unbuild, "unbuild: a rival"),
        _written(verbs.AddCounters, "add_counters: {count: 1, to: a room of yours}", count=_Count),
        _written(
            verbs.RemoveCounters,
            "remove_counters: {count: 1, from: any room}",
            count=amount_from(1, MOST_CARDS, every=MOST_COUNTERS),
        ),
        _written(verbs.Damage, "damage: {hero: a hero in your dungeon, amount: 2}", amount=_Damage),
        _written(verbs.Heal, "heal: {hero: a hero in any dungeon, amount: 2}", amount=_Damage),
        _written(verbs.Toughen, "toughen: {hero: a hero in any dungeon, amount: 2}"),
        _written(verbs.Kill, "kill: a hero in your dungeon"),
        _written(verbs.Send, "send: {hero: a hero in town, to: your entrance}"),
        _written(verbs.Skip, "skip: a hero in any dungeon"),
        _written(verbs.Bypass, "bypass: {hero: a hero in any dungeon, room: each trap room}"),
        _written(verbs.Shield, "shield: {hero: a hero in any dungeon, room: each trap room}"),
        _written(verbs.Banish, "banish: a dead hero of yours"),
        _written(verbs.Repel, "repel: each hero in town"),
        _written(verbs.WinTies, "win_ties: you"),
        _written(verbs.Rescue, "rescue: a hero in any dungeon"),
        _written(verbs.Wound, "wound: a rival"),
        _written(verbs.Award, "award: {souls: 1, who: you}"),
        _written(verbs.Flip, "flip: a face-down item of yours", item=_Claimed),
        _written(
            verbs.Equip, "equip: {item: an item in town, hero: a hero in town}", item=_Waiting
        ),
        _written(verbs.Claim, "claim: that hero's item", item=_Carried),
        _written(verbs.Mimic, "mimic: a rival's boss", source=_Copied),
        _written(verbs.Summon, "summon: 1"),
        _written(verbs.Cancel, "cancel: a rival's spell"),
        _written(verbs.Choose, "choose: a rival"),
        _written(
            verbs.Forbid,
            "forbid: {who: each rival, to: cast spells}",
            who=_Anything,
            to=Annotated[Aspect, phrase(phrases.named(ACTIONS), "something to forbid")],
            card=_RoomSort,
        ),
        _written(_BanBuilding, "ban_building: each rival"),
        _written(_BanOnTop, "ban_on_top: {card: trap room, of: each room}", card=_RoomSort),
        _written(_BarEntrance, "bar_entrance: you"),
    ]
)
COSTS = dict(
    [
        ("destroy", VERBS["destroy"]),
        _written(
            verbs.DiscardAsCost, "discard: 2 rooms", card=sort_among(*HAND_SORTS, this=THIS_CARD)
        ),
        ("banish", VERBS["banish"]),
        _written(verbs.Show, "show: monster room"),
        _written(verbs.Deactivate, "deactivate: another room of yours"),
        ("pick_up", VERBS["pick_up"]),
        _written(verbs.Flip, "flip: your face-up item", item=_Claimed),
        _written(verbs.RemoveCounters, "remove_counters: 2", count=_Count),
    ]
)
