"""How an ability is written in a card file."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from tabletop.cardfiles.schema import Model, YesNo, refusal, whole

from ..model.abilities import Ability, Limit, RivalAhead, When
from ..model.cards import Family, Phase
from ..model.verbs import Cancel, Countable
from ..text.phrases import LIMITS, TRIGGERS
from .checks import faults_of
from .phrases import COUNTS, named
from .spelling import phrase
from .steps import Costs, Steps
from .targets import Targets
from .verbs import VERBS

PHASES = {
    "build": (Phase.BUILD,),
    "adventure": (Phase.ADVENTURE,),
    "both": (Phase.BUILD, Phase.ADVENTURE),
}
_OTHER_WORDINGS = {
    "you build this room": When.BUILT,
    "this room is built": When.BUILT,
    "you level up": When.LEVEL_UP,
    "a hero enters this room": When.HERO_ENTERS,
    "a hero enters here": When.HERO_ENTERS,
    "a hero dies in this room": When.HERO_DIES,
    "dies here": When.HERO_DIES,
    "another of your rooms is destroyed": When.ROOM_DESTROYED,
    "passive": When.ALWAYS,
}

Trigger = Annotated[When, phrase(named(TRIGGERS), "a trigger", _OTHER_WORDINGS)]
LimitName = Annotated[Limit, phrase(named(LIMITS), "a limit")]
PhaseName = Annotated[str, phrase({name: name for name in PHASES}, "a phase")]


class Condition(Model):
    """The condition that some rival is ahead of you."""

    a_rival_has_more: Annotated[Countable, phrase(COUNTS, "something to count")]
    by: Annotated[int, whole(1, 99)] = 1

    @model_validator(mode="before")
    @classmethod
    def _has_keys(cls, written: object) -> object:
        if not isinstance(written, dict):
            raise ValueError('Write a condition as "only_if: {a_rival_has_more: souls, by: 2}".')
        return written


class Effect(Model):
    """What spells and abilities have in common."""

    suggestions: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("effect", "effects", "steps", "then", "action"), 'Did you mean "do"?'),
        **dict.fromkeys(("trigger", "on"), 'Did you mean "when"?'),
        **dict.fromkeys(("once_a_turn", "once_per_turn", "once"), 'Write "limit: once a turn".'),
        **dict.fromkeys(("if", "condition"), 'Did you mean "only_if"?'),
        **dict.fromkeys(VERBS, 'A step goes in the list under "do:".'),
        "optional": 'Did you mean "may"?',
    }

    only_if: Condition | None = None
    cost: Costs = Field((), description="What its owner pays first.")
    do: Steps = Field(description="The steps, in order.")

    def ability(self) -> Ability:
        raise NotImplementedError

    @model_validator(mode="after")
    def _could_work(self) -> Self:
        self.ability()
        return self

    def compiled(
        self,
        family: Family,
        when: When,
        *,
        limit: Limit | None = None,
        phase: str | None = None,
        may: bool = False,
    ) -> Ability:
        """Raises `ValueError` if it could never work on a card of this family."""
        targets, condition = Targets(when), self.only_if
        first_cost, cost = len(targets.choices), targets.bind("cost", self.cost)
        first_target, steps = len(targets.choices), targets.bind("do", self.do)
        ability = Ability(
            when=when,
            limit=limit,
            may=may,
            phases=PHASES[phase or "both"],
            only_if=RivalAhead(condition.a_rival_has_more, condition.by) if condition else None,
            cost=cost,
            steps=steps,
            cancels=any(isinstance(verb, Cancel) for verb in steps),
            affects_heroes=not all(verb.only_changes_hands for verb in steps),
            choices=tuple(targets.choices),
            first_cost=first_cost,
            first_target=first_target,
        )
        if faults := [*targets.faults, *faults_of(ability, family)]:
            raise refusal(faults)
        return ability


class RoomAbility(Effect):
    """A trigger, and the steps to do."""

    family: ClassVar[Family] = Family.ROOM

    when: Trigger
    limit: LimitName | None = None
    phase: PhaseName | None = Field(None, description="Keeps an activated ability to one phase.")
    may: YesNo = Field(False, description="Its owner may decline it.")

    @model_validator(mode="before")
    @classmethod
    def _is_not_prose(cls, written: object) -> object:
        if not isinstance(written, dict):
            raise ValueError(
                "An ability is a trigger and steps, from which its text is made. "
                'Write "- when: built", and under it "do: [{draw: spell}]".'
            )
        return written

    def ability(self) -> Ability:
        if self.phase and self.when is not When.ACTIVATED:
            raise refusal([(("phase",), 'Only "when: activated" has a phase. Remove "phase".')])
        may = self.may and self.when is not When.ACTIVATED
        return self.compiled(self.family, self.when, limit=self.limit, phase=self.phase, may=may)


class BossAbility(RoomAbility):
    family = Family.BOSS
