"""A card's text, put together from its verbs' clauses."""

from tabletop.core.errors import listed

from ..model.abilities import Ability, Limit, RivalAhead, When
from ..model.cards import Family, Kind
from ..model.places import Zone
from .clauses import Clause, clause
from .grammar import opening
from .phrases import TRIGGERS, count_name

_MAY = "you may "
_OCCASIONS = {
    **{when: f"when {words}" for when, words in TRIGGERS.items()},
    **dict.fromkeys((When.CAST, When.ACTIVATED, When.LEVEL_UP), ""),
    When.BUILT: "when you build this room",
    When.HERO_ENTERS: "when a hero enters this room",
    When.ROOM_DESTROYED: "when another of your rooms is destroyed",
}


def card_text(kind: Kind) -> str:
    if kind.family is not Family.HERO:
        return " ".join(map(ability_text, kind.abilities))
    icons = " plus ".join(kind.treasure)
    lure = f"the most {icons} treasure" if icons else "the fewest souls"
    worth = "2 souls if killed, or 2 wounds" if kind.epic else "1 soul if killed, or 1 wound"
    return f"Goes to the one player with {lure}. Worth {worth} if not."


def ability_text(ability: Ability) -> str:
    when, may, cost = ability.when, ability.may, ability.cost
    steps = [clause(verb, ability) for verb in ability.steps]
    if when is When.ALWAYS:
        return " ".join(f"{opening(_joined([step], may=False))}." for step in steps)
    occasion, activated = _OCCASIONS[when], when is When.ACTIVATED
    if ability.limit is Limit.ONCE_A_HERO:
        occasion = "when a hero enters this room for the first time in a turn"
    one_phase = activated and len(ability.phases) == 1
    lead_in = [
        "once a turn" if ability.limit is Limit.ONCE_A_TURN else "",
        f"in the {opening(ability.phases[0])} phase" if one_phase else "",
        occasion,
        f"if {condition_text(ability.only_if)}" if ability.only_if else "",
    ]
    effect = _joined(steps, may=(may or activated) and not cost)
    if cost:
        price = listed((" ".join(clause(verb, ability)[:2]) for verb in cost), "and")
        effect = f"{_MAY if may else ''}{price}: {effect}"
    text = opening(", ".join([*filter(None, lead_in), effect]))
    return f"Level Up: {text}." if when is When.LEVEL_UP else f"{text}."


def condition_text(condition: RivalAhead) -> str:
    margin = f"at least {condition.by} " if condition.by > 1 else ""
    more = f"{margin}more {count_name(condition.things)}"
    if isinstance(condition.things, Zone):
        return f"a rival has {more} than you"
    return f"a rival's dungeon has {more} than yours"


def _joined(clauses: list[Clause], *, may: bool) -> str:
    text, last = "", None
    for each in clauses:
        verb = each.verb + ("s" if each.subject and not may else "")
        same_subject = last and each.subject == last.subject and not each.chosen
        if last and same_subject and each.verb == last.verb == "draw":
            text += f" and {each.rest}"
        else:
            subject = f"have {each.subject}" if may and each.subject else each.subject
            if last and last.subject and not subject and not verb.startswith(_MAY):
                subject = "you"
            words = [", then" if last else "", "" if same_subject else subject, verb, each.rest]
            text += " ".join(filter(None, words))
        last = each
    return _MAY + text if may and not text.startswith(_MAY) else text
