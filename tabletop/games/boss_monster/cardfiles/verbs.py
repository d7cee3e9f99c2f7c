"""How each verb is written in a card file."""

import re
from dataclasses import MISSING, fields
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

from ..model import verbs
from ..model.terms import ROOM, SPELL
from ..model.verbs import Destination, Source, Verb
from ..text.phrases import DESTINATIONS
from . import phrases
from .checks import check_verb
from .phrases import HAND_SORTS, HERO_SORTS, ROOM_SORTS, amount_from, sort_among
from .spelling import phrase

_NUMBER_WORDS = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5"}
_COUNTED = re.compile(rf"\s*(\d+|{'|'.join(_NUMBER_WORDS)})\s+(.+)", re.IGNORECASE)


class WrittenVerb(Model):
    """A step of an effect. A lone value, as in `draw: spell`, stands for its first key."""

    makes: ClassVar[type[Verb]]
    example: ClassVar[str]
    """A step with this verb, for suggestions and for editors."""

    def verb(self) -> Verb:
        return self.makes(**vars(self))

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
        check_verb(self.verb())
        return self


_PILES = dict.fromkeys(("discard", "discard pile"), Source.DISCARDS)
_Source = Annotated[Source, phrase({each: each for each in Source}, "a place to take from", _PILES)]
_RoomSort = sort_among(*ROOM_SORTS)
_FIELDS: dict[str, Any] = {
    "card": sort_among(*HAND_SORTS),
    "count": Annotated[int, whole(1, 20)],
    "amount": amount_from(-99),
    "times": Annotated[int, whole(0, 9)],
    "hero": phrases.HeroPhrase,
    "spell": phrases.SpellPhrase,
    "to": Annotated[Destination, phrase(phrases.named(DESTINATIONS), "a place to send a hero")],
    "sources": Annotated[
        tuple[_Source, ...], at_most(len(Source), "places"), LOOSE_LIST, Field(min_length=1)
    ],
    **dict.fromkeys(("room", "other", "of"), phrases.RoomPhrase),
    **dict.fromkeys(("who", "victim"), phrases.PlayerPhrase),
    **dict.fromkeys(("at_random", "may_build"), YesNo),
}
"""How a verb's field is read, by its name, unless the verb says otherwise."""
_KEYS = {"victim": "from", "sources": "from", "other": "with"}
"""The fields whose keys are reserved words in Python."""


def _written(verb: type[Verb], example: str, **own: Any) -> tuple[str, type[WrittenVerb]]:
    """The verb's name, which its example starts with, and the model that reads it."""
    keys: dict[str, Any] = {
        each.name: (
            own.get(each.name) or _FIELDS[each.name],
            Field(... if each.default is MISSING else each.default, alias=_KEYS.get(each.name)),
        )
        for each in fields(verb)
    }
    model = create_model(verb.__name__, __base__=WrittenVerb, __doc__=verb.__doc__, **keys)
    model.makes, model.example = verb, example
    return example.partition(":")[0], model


VERBS = dict(
    [
        _written(verbs.Draw, "draw: 2 spells", card=sort_among(ROOM, SPELL)),
        _written(verbs.DrawInstead, "draw_instead: spell", card=sort_among(SPELL)),
        _written(verbs.Discard, "discard: {who: a rival, card: spell, at_random: true}"),
        _written(verbs.DiscardHand, "discard_hand: each rival"),
        _written(verbs.Steal, "steal: {from: a rival, at_random: true}"),
        _written(
            verbs.Take,
            "take: {card: room, from: [deck, discards]}",
            card=sort_among(*HAND_SORTS, *HERO_SORTS),
        ),
        _written(verbs.Boost, "boost: {room: each room of yours, amount: 1}"),
        _written(verbs.MultiplyTreasure, "multiply_treasure: {room: a room of yours, times: 2}"),
        _written(verbs.Destroy, "destroy: a room of yours"),
        _written(verbs.Sacrifice, "sacrifice: each rival", room=_RoomSort),
        _written(verbs.Deactivate, "deactivate: any room"),
        _written(verbs.Swap, "swap: {room: any room, with: another room in that dungeon}"),
        _written(verbs.Build, "build: room", room=_RoomSort),
        _written(verbs.ExtraRooms, "extra_rooms: 1"),
        _written(verbs.Unbuild, "unbuild: a rival"),
        _written(verbs.BanBuilding, "ban_building: each rival"),
        _written(verbs.BanOnTop, "ban_on_top: {card: trap room, of: each room}", card=_RoomSort),
        _written(
            verbs.Damage, "damage: {hero: a hero in your dungeon, amount: 2}", amount=amount_from(1)
        ),
        _written(verbs.Toughen, "toughen: {hero: a hero in any dungeon, amount: 2}"),
        _written(verbs.Kill, "kill: a hero in your dungeon"),
        _written(verbs.Send, "send: {hero: a hero in town, to: your entrance}"),
        _written(verbs.Banish, "banish: a dead hero of yours"),
        _written(verbs.BarEntrance, "bar_entrance: you"),
        _written(verbs.Cancel, "cancel: a rival's spell"),
    ]
)
COSTS = {
    "destroy": VERBS["destroy"],
    "discard": _written(verbs.DiscardAsCost, "discard: 2 rooms")[1],
    "banish": VERBS["banish"],
}
