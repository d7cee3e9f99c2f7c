"""A card's text, put together from its verbs' clauses."""

from collections.abc import Sequence
from itertools import takewhile

from tabletop.core.errors import listed

from ..model.abilities import Ability, Limit
from ..model.cards import Family, Kind
from ..model.places import Zone
from ..model.selectors import YOU, Pick
from ..model.terms import Seeks
from ..model.triggers import LEVEL_UP, Scope, Trigger, When
from ..model.verbs import Nesting, Span, Then, ThisTurn, Verb
from .amounts import conditions_text
from .clauses import Clause, clause
from .grammar import opening
from .phrases import printed
from .triggers import ROOM_EVENTS, trigger_printed

_MAY = "you may "
_TRAVELLERS = (Family.HERO, Family.ITEM)
_TIMES = {When.TURN_STARTS: "at the start of each turn", When.TURN_ENDS: "at the end of each turn"}


def card_text(kind: Kind) -> str:
    abilities = [ability_text(each, kind.family) for each in kind.abilities if each.part < 2]
    if kind.family is Family.ITEM:
        *power_ups, use = abilities
        return f"{' '.join(power_ups)}\nOnce claimed: {use}".strip()
    if kind.family is not Family.HERO:
        return " ".join(["It may go on top of any room."] * kind.on_any_room + abilities)
    icons = " plus ".join(kind.treasure)
    lure = f"Goes to the one player with {f'the most {icons} treasure' if icons else kind.seeks}."
    if kind.seeks is Seeks.MOST_VOTES:
        lure = f"In Bait, each player may vote for a player. {lure}"
    worth = "2 souls if killed, or 2 wounds" if kind.epic else "1 soul if killed, or 1 wound"
    if not abilities:
        return f"{lure} Worth {worth} if not."
    # A hero's card is small, and its icon already says what it seeks.
    return " ".join(abilities if icons else [lure, *abilities])


def ability_text(ability: Ability, family: Family = Family.ROOM) -> str:
    """With all its parts, if it is the first of several."""
    if ability.when is When.ALWAYS:
        lead_in = conditions_text(ability.only_if).replace("if ", "while ", 1)
        on_its_host = any(YOU in verb.selectors().values() for verb in ability.steps)
        on_the_town = any(
            s.zone is Zone.TOWN for v in ability.steps for s in v.selectors().values()
        )
        late = (family is Family.ITEM and on_its_host) or (family in _TRAVELLERS and on_the_town)
        if late and not lead_in:
            lead_in = "once this hero has come to you"
        steps = (_joined([clause(verb, ability)], may=False) for verb in ability.steps)
        text = " ".join(f"{opening(_after(lead_in, words=step))}." for step in steps)
    else:
        text = f"{opening(_after(*_lead_in(ability, family), words=_body(ability)))}."
    if ability.may_if:
        text += f" You need not {conditions_text(ability.may_if)}."
    if ability.after_level_up:
        return f"Level Up: From now on, {text[0].lower()}{text[1:]}"
    return f"Level Up: {text}" if ability.triggers == (LEVEL_UP,) else text


def part_text(ability: Ability) -> str:
    """What this one part of an ability does, to tell it from the others."""
    return f"{opening(_conditional(ability))}."


def _conditional(ability: Ability) -> str:
    """A condition about a target follows the steps that name it."""
    conditions, words = conditions_text(ability.only_if), _paid(ability)
    late = ability.late_condition and conditions and ". " not in words
    return f"{words} {conditions}" if late else _after(conditions, words=words)


def _after(*lead_in: str, words: str) -> str:
    return ", ".join([*filter(None, lead_in), words])


def _lead_in(ability: Ability, family: Family) -> list[str]:
    triggers, activated = ability.triggers, ability.when is When.ACTIVATED
    occasion = "" if activated or triggers in ((), (LEVEL_UP,)) else _occasion(triggers)
    if ability.limit is Limit.ONCE_A_HERO:
        occasion += " for the first time in a turn"
    watches = family in _TRAVELLERS and occasion and triggers[0].scope is not Scope.THIS
    phase = f"{opening(ability.phases[0])} " * (activated and len(ability.phases) == 1)
    return [
        "while this hero is in a dungeon" if watches else "",
        "once a turn" if ability.limit is Limit.ONCE_A_TURN else "",
        f"in your own {phase}step" if ability.in_your_step else phase and f"in the {phase}phase",
        occasion,
    ]


def _occasion(triggers: Sequence[Trigger]) -> str:
    if len(triggers) > 1 and all(t.when in ROOM_EVENTS and t.scope is Scope.THIS for t in triggers):
        return f"when this room is {listed(trigger.when for trigger in triggers)}"
    events = [trigger_printed(each) for each in triggers if each.when not in _TIMES]
    times = [_TIMES[each.when] for each in triggers if each.when in _TIMES]
    return " or ".join(times + [f"when {listed(events)}"] * bool(events))


def _body(ability: Ability) -> str:
    """Its conditions, costs and steps."""
    first, *others = parts = ability.parts
    if others and not others[0].extends:
        return _either(parts)
    text = _conditional(first)
    for more in others:
        price = _price(more.cost[len(first.cost) :], more)
        steps = _steps(more.steps[len(first.steps) :], more, may=False)
        text += f". You may also {price}. If you do, {steps}"
    return text


def _paid(ability: Ability) -> str:
    free_use = (
        ability.when is When.ACTIVATED and ability.limit is not None and not ability.by_rivals
    )
    steps = _steps(ability.steps, ability, may=(ability.may or free_use) and not ability.cost)
    if not ability.cost:
        return f"a rival may choose this: {steps}" if ability.by_rivals else steps
    price = _price(ability.cost, ability)
    if ability.by_rivals:
        return f"a rival may {price.replace('your hand', 'their hand')}: {steps}"
    if ability.when is When.THEN:
        return f"{_MAY * ability.may}{price}. If you do, {steps}"
    return f"{_MAY * ability.may}{price}: {steps}"


def _either(parts: Sequence[Ability]) -> str:
    first = parts[0]
    shared = first.only_if if all(part.only_if == first.only_if for part in parts) else ()
    same_price = first.cost and len({_price(part.cost, part) for part in parts}) == 1
    texts, conditions = [], ["" if shared else conditions_text(part.only_if) for part in parts]
    for part in parts:
        text = _steps(part.steps, part, may=False)
        texts.append(f"{_price(part.cost, part)}: {text}" if part.cost and not same_price else text)
    may = "a rival may " if first.by_rivals else _MAY * first.may
    price = f"{_price(first.cost, first)}: " if same_price else ""
    return _after(conditions_text(shared), words=may + price + _choices(texts, conditions))


def _choices(texts: Sequence[str], conditions: Sequence[str]) -> str:
    """Says once what the choices share, as in "draw a room or spell"."""
    if len(set(texts)) == 1 and all(conditions):
        return f"{texts[0]} {', or '.join(conditions)}"
    split = [text.split() for text in texts]
    same = len(list(takewhile(lambda column: len(set(column)) == 1, zip(*split, strict=False))))
    rests = {" ".join(words[same + 1 :]) for words in split}
    after_article = same and split[0][same - 1] in ("a", "an")
    if after_article and len(rests) == 1 and min(map(len, split)) > same and not any(conditions):
        differing = listed(words[same] for words in split)
        return " ".join([*split[0][:same], differing, *filter(None, rests)])
    rest = " ".join(split[1][same:])
    if same > 3 and len(texts) == 2 and not conditions[0] and rest and ":" not in rest:
        return f"{texts[0]}, or {rest} {conditions[1]}".rstrip()
    each = (" ".join(filter(None, pair)) for pair in zip(texts, conditions, strict=True))
    simple = not any(conditions) and not any(mark in text for text in texts for mark in ",.:")
    return f"either {(', or ' if simple else '; or ').join(each)}"


def _price(cost: Sequence[Verb], ability: Ability) -> str:
    return listed((" ".join(clause(verb, ability)[:2]) for verb in cost), "and")


def _steps(steps: Sequence[Verb], ability: Ability, *, may: bool) -> str:
    """Plain steps make one sentence, and each nested ability another."""
    sentences: list[str | list[Clause]] = []
    # What happens "this way" is set up before the steps that it watches, but is read after them.
    for verb in sorted(steps, key=lambda each: getattr(each, "span", None) is Span.THIS_WAY):
        if isinstance(verb, Nesting):
            when = _while_it_lasts(verb) if isinstance(verb, ThisTurn) else ""
            body, who = _body(verb.ability), verb.who if isinstance(verb, Then) else None
            if who and verb.ability.they_choose and who.pick is not Pick.EACH:
                body = f"{printed(who)} chooses: {body}"
            elif who:
                picks = "that player chooses: " * verb.ability.they_choose
                body = f"for {printed(who)}, {picks}{body}"
            sentences.append(_after(when, words=body))
        elif sentences and isinstance(sentences[-1], list):
            sentences[-1].append(clause(verb, ability))
        else:
            sentences.append([clause(verb, ability)])
    first, *rest = sentences
    if isinstance(first, str):
        text = f"you may choose this: {first}" if may else first
    else:
        text = _joined(first, may=may)
    later = (each if isinstance(each, str) else f"then {_joined(each, may=False)}" for each in rest)
    return ". ".join([text, *map(opening, later)])


def _while_it_lasts(verb: ThisTurn) -> str:
    when = _occasion(verb.ability.triggers)
    when += " for the first time" * (verb.ability.limit is Limit.ONCE_A_HERO)
    if when == _TIMES[When.TURN_ENDS]:
        return "at the end of this turn"
    when = when.replace("each turn", "it")
    if verb.span is Span.NEXT_TIME:
        return f"{when.replace('when', 'the next time', 1)} this turn"
    return f"{when} this way" if verb.span is Span.THIS_WAY else f"this turn, {when}"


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
