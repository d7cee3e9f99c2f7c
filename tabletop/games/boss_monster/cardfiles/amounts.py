"""How amounts and conditions are written."""

from typing import TYPE_CHECKING, Annotated, Any, Self

from pydantic import create_model, model_validator

from tabletop.cardfiles.schema import LOOSE_LIST, Model, at_most, whole
from tabletop.core.errors import listed, quoted, suggestion

from ..model.amounts import Amount, Bounds, Condition, Measure, Reading, RivalAhead
from ..model.places import Zone
from ..model.selectors import THIS_CARD, Pick, Relation, Selector
from ..model.terms import ROOM
from ..text.amounts import things
from ..text.phrases import written
from .phrases import CARDS, HEROES, PLAYERS, ROOM_SORTS, ROOMS, Icon, selector_among
from .spelling import phrase, read_by
from .treasures import with_added_treasure

MAX_CONDITIONS = 4
_OF_PLAYERS = list(Measure)[: list(Measure).index(Measure.COUNT)]
COUNTS = {
    things(reading): reading
    for reading in (
        *(Reading(Measure.ROOMS, sort=None if sort == ROOM else sort) for sort in ROOM_SORTS),
        *map(Reading, _OF_PLAYERS),
    )
}
"""What a player can have more of than another."""


def _unchosen(phrases: dict[str, Selector]) -> dict[str, Selector]:
    return {words: each for words, each in phrases.items() if each.pick is not Pick.CHOSEN}


_ROOMS, _HEROES, _PLAYERS = map(_unchosen, (ROOMS, HEROES, PLAYERS))
_PLAYERS["that rival"] = PLAYERS["that rival"]
_COUNTABLE = {
    words: each
    for words, each in (_ROOMS | _HEROES).items()
    if (each.pick is Pick.EACH and each.relation not in (Relation.FIRST, Relation.LAST))
    or each.relation in (Relation.LEFT, Relation.RIGHT)
}
_SEEN_HEROES = {words: each for words, each in _HEROES.items() if each.zone is not Zone.HERO_DECK}
_HINT = "something to read here, where nothing is chosen"
_OfPlayers, _OfRooms = selector_among(_HINT, _PLAYERS), selector_among(_HINT, _ROOMS)
_OF: dict[Measure, Any] = {
    **dict.fromkeys(_OF_PLAYERS, _OfPlayers),
    Measure.HEROES_ENTERED: selector_among(_HINT, _PLAYERS, _ROOMS),
    Measure.COUNT: selector_among("something to count", _COUNTABLE),
    Measure.COUNTERS: selector_among(_HINT, {written(THIS_CARD): THIS_CARD}, _ROOMS),
    Measure.DAMAGE: _OfRooms,
    **dict.fromkeys(
        (Measure.TREASURE, Measure.PRINTED_DAMAGE), selector_among(_HINT, _ROOMS, CARDS)
    ),
    **dict.fromkeys(
        list(Measure)[list(Measure).index(Measure.HEALTH) :], selector_among(_HINT, _SEEN_HEROES)
    ),
}


class _Measured(Model):
    icon: Icon | None = None

    def readings(self) -> list[Reading]:
        sort = ROOM._replace(treasure=self.icon) if self.icon else None
        found = [Reading(each, of, sort) for each in Measure if (of := getattr(self, each))]
        for each in found:
            if sort and each.measure is not Measure.TREASURE:
                raise ValueError('"icon" goes only with "treasure". Remove it.')
            if each.of.zone is Zone.HERO_DECK and each.of.sort:
                raise ValueError('The decks are hidden. Write "each hero in the decks".')
        return found


if TYPE_CHECKING:
    Measured = _Measured
else:
    _FIELDS = {str(each): (kind | None, None) for each, kind in _OF.items()}
    Measured = create_model("Measured", __base__=_Measured, **_FIELDS)


class CountedAmount(Measured):
    """One measure, and what it is read from."""

    times: Annotated[int, whole(-99, 99)] = 1
    at_most: Annotated[int, whole(1, 99)] | None = None

    @model_validator(mode="after")
    def _reads_one_thing(self) -> Self:
        if len(self.readings()) != 1 or not self.times:
            raise ValueError(
                'Write one thing to count, as in "{count: each hero in town, times: 2}".'
            )
        return self


def amount_from(least: int, most: int = 99, *, every: int = 0) -> Any:
    """A number, a count such as "your trap rooms", or a measure. `every` is what "all" means."""
    counts = {f"your {name}": reading for name, reading in COUNTS.items()}
    number = whole(least, most)

    def read(value: object) -> Amount:
        if isinstance(value, dict):
            counted = CountedAmount.model_validate(value)
            times = number.func(counted.times)
            return Amount(times, counted.readings()[0], most=counted.at_most or 0)
        words = " ".join(str(value).lower().split())
        if every and words == "all":
            return Amount(every)
        if isinstance(value, str) and words[:1].isalpha():
            if isinstance(
                per := counts.get(words) or with_added_treasure(words, counts.get), Reading
            ):
                return Amount(1, per, live=True)
            fix = f"Write a whole number, or a count. {suggestion(words, counts)}"
            raise ValueError(f"{quoted(value)} is not an amount. {fix}")
        if (fixed := number.func(value)) == 0:
            raise ValueError("An amount of 0 would do nothing. Write another number.")
        return Amount(fixed)

    choices = [
        {"type": "integer", "minimum": least, "maximum": most},
        {"enum": [*counts, *["all"] * bool(every)]},
    ]
    return Annotated[Amount, read_by(read, {"anyOf": [*choices, {"definition": "CountedAmount"}]})]


_Bound = Annotated[int, whole(0, 999)]


class WrittenCondition(Measured):
    """One measure and its bounds, or that some rival is ahead of you."""

    at_least: _Bound | None = None
    at_most: _Bound | None = None
    exactly: _Bound | None = None
    a_rival_has_more: Annotated[Reading, phrase(COUNTS, "something to count")] | None = None
    by: Annotated[int, whole(1, 99)] = 1

    @model_validator(mode="before")
    @classmethod
    def _has_keys(cls, written: object) -> object:
        if not isinstance(written, dict):
            raise ValueError(f"Write a condition as {_EXAMPLES}.")
        return written

    def condition(self) -> Condition:
        readings, bounds = self.readings(), (self.at_least, self.at_most, self.exactly)
        bounded = any(each is not None for each in bounds)
        if self.a_rival_has_more and not readings and not bounded:
            return RivalAhead(self.a_rival_has_more, self.by)
        if len(readings) != 1 or self.a_rival_has_more or "by" in self.model_fields_set:
            raise ValueError(f"A condition tests one thing. Write it as {_EXAMPLES}.")
        if not bounded or (self.exactly is not None and bounds[:2] != (None, None)):
            raise ValueError('Say how many, with "at_least", "at_most" or both, or with "exactly".')
        least, most = bounds[:2] if self.exactly is None else (self.exactly, self.exactly)
        if (most is None and not least) or (most is not None and (least or 0) > most):
            raise ValueError("These bounds would always hold, or never. Change them.")
        return Bounds(readings[0], least, most)


_EXAMPLES = listed(['"{wounds: you, at_least: 3}"', '"{a_rival_has_more: souls, by: 2}"'])


def _condition(written: object) -> Condition:
    return WrittenCondition.model_validate(written).condition()


_Condition = Annotated[Any, read_by(_condition, {"definition": "WrittenCondition"})]
Conditions = Annotated[tuple[_Condition, ...], at_most(MAX_CONDITIONS, "conditions"), LOOSE_LIST]
