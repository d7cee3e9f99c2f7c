"""How steps and costs are written, and the effects that hold them and nest in them."""

import re
from collections.abc import Mapping
from functools import partial
from typing import Annotated, Any, ClassVar, Self

from pydantic import (
    Field,
    ModelWrapValidatorHandler,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails

from tabletop.cardfiles.schema import LOOSE_LIST, Model, YesNo, at_most, refusal
from tabletop.cardfiles.syntax import missing_space
from tabletop.core.errors import listed, quoted, suggestion

from ..model.abilities import Limit
from ..model.verbs import Span
from ..text.phrases import LIMITS
from .amounts import Conditions
from .phrases import PLAYERS, Triggers
from .spelling import phrase, read_by
from .verbs import COSTS, VERBS

MAX_STEPS = 12
MAX_PARTS = 5
_NESTED = {
    "either": "either: [draw: 2 rooms, draw: spell]",
    "then": "then: {may: true, cost: {discard: room}, do: [draw: spell]}",
    "this_turn": "this_turn: {when: you kill a hero, do: [draw: room]}",
    "next_time": "next_time: {when: you kill a hero, do: [draw: room]}",
    "this_way": "this_way: {when: a rival discards a spell, do: [draw: room]}",
}

_MEANT = {
    **dict.fromkeys(("deal", "deal_damage", "hurt", "attack", "hit"), "damage"),
    **dict.fromkeys(("move", "teleport", "lure", "revive", "return"), "send"),
    **dict.fromkeys(("search", "fetch", "bring"), "take"),
    **dict.fromkeys(("freeze", "disable"), "deactivate"),
    **dict.fromkeys(("health", "weaken"), "toughen"),
    **dict.fromkeys(("buff", "add_damage"), "boost"),
    **dict.fromkeys(("if", "if_you_do", "you_may"), "then"),
    **dict.fromkeys(("or", "choose_one", "one_of"), "either"),
    **dict.fromkeys(("ban", "prevent", "stop"), "forbid"),
    **dict.fromkeys(("gain", "gain_souls", "score"), "award"),
    "counter": "cancel",
    "remove": "banish",
}
"""Verbs that players expect, and the one to point them to."""


EXAMPLES = {name: verb.example for name, verb in VERBS.items()} | _NESTED
_COST_EXAMPLES = {name: verb.example for name, verb in COSTS.items()}


def _read_step(written: object, *, cost: bool = False) -> object:
    """A verb, or for a nested step the model that holds it."""
    name, value = _one_verb(written, _COST_EXAMPLES if cost else EXAMPLES)
    try:
        if name in NESTED:
            return NESTED[name].model_validate({"parts": value} if name == "either" else value)
        return (COSTS if cost else VERBS)[name].model_validate(value).verb()
    except ValidationError as error:
        faults = (((name, *each["loc"]), _message(each)) for each in error.errors())
        raise refusal(faults) from None


def _message(error: ErrorDetails) -> str:
    return str(error["ctx"]["error"]) if error["type"] == "value_error" else error["msg"]


def _one_verb(written: object, examples: dict[str, str]) -> tuple[str, object]:
    if isinstance(written, str):
        example = examples.get(re.split(r"\W", written.strip().lower())[0], examples["discard"])
        fix = f'Write a verb, a colon and a value, as in "{example}".'
        raise ValueError(missing_space(written) or f"{quoted(written)} is not a step. {fix}")
    if not isinstance(written, dict):
        raise ValueError(f'Write a step after this dash, as in "- {examples["discard"]}".')
    named = [key for key in written if key in examples]
    if strays := [key for key in written if key not in named][:MAX_STEPS]:
        raise refusal(((key,), _not_a_verb(key, named, examples)) for key in strays)
    if len(named) != 1:
        raise ValueError('Give each step its own line and dash, with one verb: "- discard: card".')
    if written[named[0]] is None:
        raise ValueError(f'"{named[0]}" needs a value, as in "{examples[named[0]]}".')
    return named[0], written[named[0]]


def _not_a_verb(key: str, named: list[str], examples: dict[str, str]) -> str:
    verbs = VERBS if examples is EXAMPLES else COSTS
    if named and named[0] in verbs and key in (keys := verbs[named[0]].keys()):
        inside = ", ".join(f"{each}: ..." for each in dict.fromkeys((keys[0], key)))
        return f'"{key}" belongs inside its step: "{named[0]}: {{{inside}}}".'
    if key in ("when", "limit", "may", "cost", "only_if", "unless", "phase"):
        return f'"{key}" is not a step. Move it out of this list, and line it up with "do:".'
    if key == "who" and named == ["either"]:
        return 'To let others pick, write "then: {who: each rival, they_choose: true, do: ...}".'
    if verbs is COSTS:
        return f"{quoted(key)} is not a cost. Use {listed(COSTS)}."
    fix = f'Did you mean "{examples[_MEANT[key]]}"?' if key in _MEANT else suggestion(key, examples)
    return missing_space(key) or f"{quoted(key)} is not a verb. {fix}"


_Step = Annotated[Any, read_by(_read_step, {"definition": "Step"})]
_Cost = Annotated[Any, read_by(partial(_read_step, cost=True), {"definition": "Cost"})]
Steps = Annotated[tuple[_Step, ...], at_most(MAX_STEPS, "steps"), LOOSE_LIST]
Costs = Annotated[tuple[_Cost, ...], at_most(MAX_STEPS, "steps"), LOOSE_LIST]


class Effect(Model):
    """Steps, with any conditions and costs."""

    suggestions: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("effect", "effects", "steps", "action"), 'Did you mean "do"?'),
        **dict.fromkeys(("trigger", "on"), 'Did you mean "when"?'),
        **dict.fromkeys(("once_a_turn", "once_per_turn", "once"), 'Write "limit: once a turn".'),
        **dict.fromkeys(("if", "condition"), 'Did you mean "only_if"?'),
        **dict.fromkeys((*VERBS, *_NESTED), 'A step goes in the list under "do:".'),
        "optional": 'Did you mean "may"?',
    }

    only_if: Conditions = Field((), description="All of these must hold.")
    unless: Conditions = Field((), description="None of these may hold.")
    cost: Costs = Field((), description="What its owner pays first.")
    do: Steps = Field(description="The steps, in order.")


class Part(Effect):
    """One choice of an "either": a step, or an entry with its own "do"."""

    @model_validator(mode="wrap")
    @classmethod
    def _may_be_bare(cls, written: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        whole = isinstance(written, dict) and not written.keys().isdisjoint(cls.keys())
        return validate(written if whole else {"do": written})


class Nested(Effect):
    may: YesNo = Field(False, description="Its owner may decline it.")


class Then(Nested):
    """Steps with a condition, a cost or a choice of their own, settled when they are reached."""

    who: Annotated[Any, phrase(PLAYERS, "a way to name players")] = Field(
        None, description="It happens for each."
    )
    they_choose: YesNo = Field(False, description="Each of those picks from the either.")


_ONCE_A_HERO = {LIMITS[Limit.ONCE_A_HERO]: Limit.ONCE_A_HERO}


class ThisTurn(Nested):
    """A triggered ability that lasts until the end of the turn."""

    span: ClassVar[Span] = Span.THIS_TURN

    when: Triggers
    limit: Annotated[Limit, phrase(_ONCE_A_HERO, "a limit that fits here")] | None = None


class NextTime(ThisTurn):
    """A triggered ability that fires once, this turn."""

    span = Span.NEXT_TIME


class ThisWay(ThisTurn):
    """A triggered ability that only the steps below it set off."""

    span = Span.THIS_WAY


class Either(Model):
    """Its user picks one of these."""

    parts: Annotated[tuple[Part, ...], at_most(MAX_PARTS, "choices"), LOOSE_LIST]

    @model_validator(mode="after")
    def _two_or_more(self) -> Self:
        if len(self.parts) < 2:
            raise ValueError(f'List two or more choices, as in "{_NESTED["either"]}".')
        return self


NESTED: dict[str, type[Model]] = {"either": Either, "then": Then}
NESTED |= {str(each.span): each for each in (ThisTurn, NextTime, ThisWay)}
