"""Amounts and conditions in words."""

from tabletop.core.errors import listed

from ..model.amounts import Amount, Bounds, Condition, Measure, Reading
from ..model.selectors import YOU, Pick, Players, Relation, Selector
from ..model.terms import ROOM
from .grammar import opening, plural, some
from .phrases import filled, printed, sort_name, template

_COUNTED = {
    Measure.SOULS: ("soul", "{who} {has} {n}", "of {whose} {nouns}"),
    Measure.WOUNDS: ("wound", "{who} {has} {n}", "of {whose} {nouns}"),
    Measure.ROOMS: ("room", "{whose} dungeon has {n}", "of {whose} {nouns}"),
    Measure.CARDS_IN_HAND: ("card", "{who} {has} {n} in hand", "card in {whose} hand"),
    Measure.ROOMS_IN_HAND: ("room", "{who} {has} {n} in hand", "room in {whose} hand"),
    Measure.SPELLS_IN_HAND: ("spell", "{who} {has} {n} in hand", "spell in {whose} hand"),
    Measure.SOULS_GAINED: ("soul", "{who} gained {n} this turn", "soul {who} gained this turn"),
    Measure.HEROES_LURED: ("hero", "{who} lured {n} this turn", "hero {who} lured this turn"),
    Measure.HEROES_ENTERED: (
        "hero",
        "{n} entered {place} this turn",
        "hero that entered {place} this turn",
    ),
    Measure.ROOMS_DESTROYED: ("room", "{who} lost {n} this turn", "room {who} lost this turn"),
    Measure.SPELLS_CAST: ("spell", "{who} cast {n} this turn", "spell {who} cast this turn"),
    Measure.COUNTERS: ("counter", "{who} {has} {n}", "counter on {who}"),
    Measure.TREASURE: ("treasure icon", "{who} {has} {n}", "treasure icon on {who}"),
}
"""What is counted, how a condition says so, and what follows "for each"."""


def amount_words(amount: Amount, noun: str, sign: str = "", to: str = "") -> str:
    """As in "+1 damage for each of your rooms". `to` is the phrase for what it is dealt to."""
    if (per := amount.per) is None:
        return f"{amount.fixed:{sign}} {noun}{to}"
    if amount.fixed == 1 and per.measure not in (*_COUNTED, Measure.COUNT):
        return f"{'extra ' if sign else ''}{noun} equal to {_figure(per)}{to}{_limit(amount)}"
    return f"{amount.fixed:{sign}} {noun}{to} for {_each(per)}{_limit(amount)}"


def cards_words(amount: Amount, noun: str, rest: str = "") -> str:
    """As in "a spell for each of your wounds"."""
    per = f" for {_each(amount.per)}{_limit(amount)}" if amount.per else ""
    return some(amount.fixed, noun) + rest + per


def _limit(amount: Amount) -> str:
    return f" (at most {amount.most})" * bool(amount.most)


def things(reading: Reading) -> str:
    """What a player's reading counts, as a card file names it: "trap rooms", "souls gained"."""
    if reading.measure is Measure.ROOMS:
        return plural(sort_name(reading.sort or ROOM))
    return reading.measure.replace("_", " ")


def conditions_text(conditions: tuple[Condition, ...]) -> str:
    """As in "if you have 3 or more wounds"."""
    groups = (
        (word, [_holds(each) for each in conditions if each.negated == negated])
        for word, negated in (("if", False), ("unless", True))
    )
    joined = {"if": "and", "unless": "or"}
    return ", ".join(f"{word} {listed(each, joined[word])}" for word, each in groups if each)


def needs_text(condition: Condition) -> str:
    if condition.negated:
        return f"It does not work if {_holds(condition)}."
    return opening(f"it works only if {_holds(condition)}.")


def _holds(condition: Condition) -> str:
    reading = condition.reading
    if not isinstance(condition, Bounds):
        margin = f"at least {condition.by} " if condition.by > 1 else ""
        more = _sentence(reading, f"{margin}more {plural(_noun(reading))}", "a rival")
        return f"{more} than {'yours' if reading.measure is Measure.ROOMS else 'you'}"
    if reading.measure is Measure.COUNT and reading.of.relation is Relation.THIS:
        return f"this hero is {'not ' * (condition.most == 0)}in your dungeon"
    if reading.measure is Measure.COUNT:
        number, one = _number(condition)
        return f"there {'is' if one else 'are'} {_among(reading.of, number, one)}"
    if reading.measure in _COUNTED:
        number, one = _number(condition)
        return _sentence(reading, f"{number} {_noun(reading) if one else plural(_noun(reading))}")
    if reading.measure is Measure.HEALTH_LEFT and reading.of.pick is not Pick.EACH:
        return f"{printed(reading.of)} has {_number(condition)[0]} health left"
    if reading.measure is Measure.PERCENT_HURT:
        return f"{printed(reading.of)} has lost {_number(condition, zero='0')[0]}% of its health"
    return f"{_figure(reading)} is {_number(condition, zero='0')[0]}"


def _number(bounds: Bounds, zero: str = "no") -> tuple[str, bool]:
    """Its words, and whether a noun after them is singular."""
    least, most = bounds.least, bounds.most
    if most is None:
        return f"at least {least}", least == 1
    if most == 0:
        return zero, False
    if least is None:
        return f"at most {most}", most == 1
    return f"exactly {most}" if least == most else f"from {least} to {most}", most == 1


def _among(selector: Selector, number: str, one: bool) -> str:
    """From "each hero in town" to "at least 2 heroes in town"."""
    words = template(selector).partition(" ")[2]
    sort = selector.sort or selector.widest
    return f"{number} {filled(words if one else words.replace('{sort}', '{sorts}'), sort)}"


def _noun(reading: Reading) -> str:
    if reading.sort and reading.measure is Measure.TREASURE:
        return f"{reading.sort.treasure} icon"
    return sort_name(reading.sort) if reading.sort else _COUNTED[reading.measure][0]


def _sentence(reading: Reading, number: str, who: str = "") -> str:
    return _fill(_COUNTED[reading.measure][1], reading, who, n=number)


def _each(reading: Reading) -> str:
    if reading.measure is Measure.COUNT:
        every = reading.of.pick is Pick.EACH
        return printed(reading.of) if every else f"each {_among(reading.of, '', True).strip()}"
    if reading.measure is Measure.TREASURE:
        return f"each {_noun(reading)} on {printed(reading.of)}"
    if reading.measure in _COUNTED:
        return f"each {_fill(_COUNTED[reading.measure][2], reading, nouns=plural(_noun(reading)))}"
    return f"each point of {_figure(reading)}"


def _figure(reading: Reading) -> str:
    if reading.measure is Measure.DAMAGE_FROM_ROOM:
        return f"the damage that {printed(reading.of)} takes from its room"
    figure = reading.measure.replace("_", " ")
    if reading.of.relation in (Relation.THIS, Relation.THAT):
        return f"{printed(reading.of)}'s {figure}"
    return f"the {'total ' * (reading.of.pick is Pick.EACH)}{figure} of {printed(reading.of)}"


def _fill(words: str, reading: Reading, who: str = "", **more: str) -> str:
    yours = not who and reading.of == YOU
    who = who or printed(reading.of)
    whose = "your" if yours else f"{who}'s"
    if reading.of.pick is Pick.EACH and "n" in more:
        words += " in all"
        if not yours and who.startswith("each of "):
            who, words = who.removeprefix("each of "), words.replace("{has}", "have")
    place = f"{whose} dungeon" if isinstance(reading.of, Players) else who
    return words.format(who=who, whose=whose, has="have" if yours else "has", place=place, **more)
