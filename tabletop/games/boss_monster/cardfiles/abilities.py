"""How a spell or an ability is written in a card file."""

from collections.abc import Iterable
from typing import Annotated, ClassVar, Self

from pydantic import Field, field_validator, model_validator

from tabletop.cardfiles.schema import YesNo, refusal

from ..model.abilities import Ability, Limit
from ..model.cards import Family, Phase
from ..model.triggers import Trigger, When
from ..text.phrases import LIMITS
from .amounts import Conditions
from .checks import Heading
from .compiling import Compiler, Draft, placed
from .phrases import Triggers, named
from .spelling import phrase
from .steps import Costs, Effect, Steps

PHASES = {
    "build": (Phase.BUILD,),
    "adventure": (Phase.ADVENTURE,),
    "both": (Phase.BUILD, Phase.ADVENTURE),
}
LimitName = Annotated[Limit, phrase(named(LIMITS), "a limit")]
PhaseName = Annotated[str, phrase({name: name for name in PHASES}, "a phase")]


class Printed(Effect):
    """What spells and abilities have in common."""

    optional_cost: Costs = Field((), description="What may be paid as well, on declaring.")
    if_you_do: Steps = Field((), description="The further steps that the optional cost buys.")

    def base(self, number: int) -> tuple[Family, Ability]:
        """Its card's family, and the ability without its conditions, costs and steps."""
        raise NotImplementedError

    @model_validator(mode="after")
    def _could_work(self) -> Self:
        self.compiled(0)
        return self

    def compiled(self, number: int) -> tuple[Ability, ...]:
        """An ability for each part, from this number on. Raises `ValueError` if it cannot work."""
        draft, compiler, (family, base) = Draft.of(self, ()), Compiler(), self.base(number)
        parts = draft.parts()
        if bool(self.optional_cost) != bool(self.if_you_do):
            fault = '"optional_cost" and "if_you_do" go together. Write both, or neither.'
            raise refusal([(("optional_cost" if self.optional_cost else "if_you_do",), fault)])
        if self.optional_cost:
            cost = draft.cost + placed((), "optional_cost", self.optional_cost)
            steps = draft.steps + placed((), "if_you_do", self.if_you_do)
            parts = [draft, Draft(draft.conditions, cost, steps, extends=True)]
        ability = compiler.ability(parts, base, Heading(family, base.when, base.triggers))
        if compiler.faults:
            raise refusal(dict.fromkeys(compiler.faults))
        return ability.parts


class RoomAbility(Printed):
    """A trigger, and the steps to do."""

    family: ClassVar[Family] = Family.ROOM

    when: Triggers
    limit: LimitName | None = None
    phase: PhaseName | None = Field(None, description="Keeps an activated ability to one phase.")
    may: YesNo = Field(False, description="Its owner may decline it.")
    may_if: Conditions = Field((), description="Its owner may decline it if these hold.")
    after_level_up: YesNo = Field(False, description="It works only once the boss has levelled up.")

    @model_validator(mode="before")
    @classmethod
    def _is_not_prose(cls, written: object) -> object:
        if not isinstance(written, dict):
            raise ValueError(
                "An ability is a trigger and steps, from which its text is made. "
                'Write "- when: built", and under it "do: [{draw: spell}]".'
            )
        return written

    def base(self, number: int) -> tuple[Family, Ability]:
        triggers = tuple(dict.fromkeys(self.when))
        when, rivals = triggers[0].when, getattr(self, "used_by_rivals", False)
        for key, given in (("phase", self.phase), ("used_by_rivals", rivals)):
            if given and when is not When.ACTIVATED:
                raise refusal(
                    [((key,), f'Only "when: activated" has {_KEYS[key]}. Remove "{key}".')]
                )
        return self.family, Ability(
            number,
            when,
            triggers,
            PHASES[self.phase or "both"],
            self.limit,
            may=self.may and when is not When.ACTIVATED,
            may_if=() if self.may or when is When.ACTIVATED else self.may_if,
            after_level_up=self.after_level_up,
            by_rivals=rivals,
        )


_KEYS = {"phase": "a phase", "used_by_rivals": "a user"}


class BossAbility(RoomAbility):
    family = Family.BOSS


class HeroAbility(RoomAbility):
    """On a hero, "you" is the player to whom it has come."""

    family = Family.HERO

    used_by_rivals: YesNo = Field(False, description="That player's rivals use it, and not they.")


class PowerUp(RoomAbility):
    """It works as if the hero that carries the item had it."""

    family = Family.HERO

    @field_validator("when")
    @classmethod
    def _is_not_activated(cls, triggers: tuple[Trigger, ...]) -> tuple[Trigger, ...]:
        if any(each.when is When.ACTIVATED for each in triggers):
            raise ValueError(
                'A power-up works by itself. What a player uses goes under "boss_ability:".'
            )
        return triggers


class ItemAbility(Printed):
    """What the player who holds an item face up may do, once, by flipping it."""

    phase: PhaseName = "both"
    in_your_step: YesNo = Field(False, description="Only in its user's own step of that phase.")

    @model_validator(mode="before")
    @classmethod
    def _is_one_ability(cls, written: object) -> object:
        if not isinstance(written, dict):
            raise ValueError(
                "An item has one boss ability, from which its text is made. "
                'Under "boss_ability:", write "do: [draw: spell]", with no dash before it.'
            )
        return written

    def base(self, number: int) -> tuple[Family, Ability]:
        triggers, phases = (Trigger(When.ACTIVATED),), PHASES[self.phase]
        ability = Ability(number, When.ACTIVATED, triggers, phases, in_your_step=self.in_your_step)
        return Family.ITEM, ability


def numbered(written: Iterable[Printed]) -> tuple[Ability, ...]:
    abilities: tuple[Ability, ...] = ()
    for each in written:
        abilities += each.compiled(len(abilities))
    return abilities
