"""How a list of steps or costs is written."""

import re
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Self

from pydantic import AfterValidator, ModelWrapValidatorHandler, create_model, model_validator

from tabletop.cardfiles.schema import LOOSE_LIST, Model, at_most, refusal
from tabletop.cardfiles.syntax import missing_space
from tabletop.core.errors import listed, quoted, suggestion

from ..model.verbs import Verb
from .verbs import COSTS, VERBS, WrittenVerb

MAX_STEPS = 12

_MEANT = {
    **dict.fromkeys(("deal", "deal_damage", "hurt", "attack", "hit"), "damage"),
    **dict.fromkeys(("move", "teleport", "lure", "revive", "return"), "send"),
    **dict.fromkeys(("search", "fetch", "bring"), "take"),
    **dict.fromkeys(("freeze", "disable"), "deactivate"),
    **dict.fromkeys(("heal", "health", "weaken"), "toughen"),
    **dict.fromkeys(("give", "buff", "add_damage"), "boost"),
    "counter": "cancel",
    "remove": "banish",
}
"""Verbs that players expect, and the one to point them to."""


class _Step(Model):
    verbs: ClassVar[dict[str, type[WrittenVerb]]]

    @model_validator(mode="wrap")
    @classmethod
    def _has_one_verb(cls, written: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        if isinstance(written, str):
            verb = cls.verbs.get(re.split(r"\W", written.strip().lower())[0])
            example = (verb or cls.verbs["discard"]).example
            fix = f'Write a verb, a colon and a value, as in "{example}".'
            raise ValueError(missing_space(written) or f"{quoted(written)} is not a step. {fix}")
        if not isinstance(written, dict):
            raise ValueError(
                f'Write a step after this dash, as in "- {cls.verbs["discard"].example}".'
            )
        named = [key for key in written if key in cls.verbs]
        if strays := [key for key in written if key not in named][:MAX_STEPS]:
            raise refusal(((key,), cls._not_a_verb(key, named)) for key in strays)
        if len(named) != 1:
            raise ValueError(
                'Give each step its own line and dash, with one verb: "- discard: card".'
            )
        if written[named[0]] is None:
            raise ValueError(f'"{named[0]}" needs a value, as in "{cls.verbs[named[0]].example}".')
        return validate(written)

    @classmethod
    def _not_a_verb(cls, key: str, named: list[str]) -> str:
        if named and key in (keys := cls.verbs[named[0]].keys()):
            inside = ", ".join(f"{each}: ..." for each in dict.fromkeys((keys[0], key)))
            return f'"{key}" belongs inside its step: "{named[0]}: {{{inside}}}".'
        if key in ("when", "limit", "may", "cost", "only_if", "phase"):
            return f'"{key}" is not a step. Move it out of this list, and line it up with "do:".'
        if cls.verbs is COSTS:
            return f"{quoted(key)} is not a cost. Use {listed(COSTS)}."
        fix = (
            f'Did you mean "{VERBS[_MEANT[key]].example}"?'
            if key in _MEANT
            else suggestion(key, VERBS)
        )
        return missing_space(key) or f"{quoted(key)} is not a verb. {fix}"


def _the_verb(step: _Step) -> Verb:
    return next(written.verb() for _, written in step if isinstance(written, WrittenVerb))


def _list_of(name: str, verbs: dict[str, type[WrittenVerb]]) -> Any:
    fields: dict[str, Any] = {key: (verb | None, None) for key, verb in verbs.items()}
    model = create_model(name, __base__=_Step, **fields)
    model.verbs = verbs
    step: Any = Annotated[model, AfterValidator(_the_verb)]
    return Annotated[tuple[step, ...], at_most(MAX_STEPS, "steps"), LOOSE_LIST]


if TYPE_CHECKING:
    Steps = tuple[Verb, ...]
    Costs = tuple[Verb, ...]
else:
    Steps, Costs = _list_of("Step", VERBS), _list_of("Cost", COSTS)
