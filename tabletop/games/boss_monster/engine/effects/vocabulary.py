"""How an ability is written in a card file."""

from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from tabletop.cardfiles.schema import Model, Where, YesNo, refusal

from ...model.cards import Family, Phase
from ...model.places import Zone
from . import phrases
from .ability import Ability, Limit, When
from .amounts import Lead
from .checks import faults_of
from .english import ability_text
from .selector import Choices
from .spell_verbs import Cancel
from .spelling import phrase
from .steps import VERBS, Costs, Steps
from .verb import LastingVerb, Verb

PHASES = {
    "build": (Phase.BUILD,),
    "adventure": (Phase.ADVENTURE,),
    "both": (Phase.BUILD, Phase.ADVENTURE),
}
TRIGGERS = [when for when in When if when is not When.CAST]

_CAUSES: dict[When, tuple[str, Zone | None]] = {
    When.HERO_ENTERS: ("hero", Zone.DUNGEON),
    When.HERO_DIES: ("hero", Zone.SOULS),
    When.WOUNDED: ("hero", Zone.WOUNDS),
    When.YOU_BUILD: ("room", None),
    When.YOU_BUILD_MONSTER: ("room", None),
    When.YOU_BUILD_TRAP: ("room", None),
    When.ROOM_DESTROYED: ("room", Zone.DISCARD),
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

Trigger = Annotated[When, phrase({when: when for when in TRIGGERS}, "a trigger", _OTHER_WORDINGS)]
LimitName = Annotated[Limit, phrase({limit: limit for limit in Limit}, "a limit")]
PhaseName = Annotated[str, phrase({name: name for name in PHASES}, "a phase")]


def _bound(
    key: str, verbs: tuple[Verb, ...], choices: Choices, faults: list[tuple[Where, str]]
) -> Iterator[Verb]:
    for place, verb in enumerate(verbs):
        try:
            yield verb.bound(choices)
        except ValueError as error:
            faults.append(((key, place), str(error)))
            yield verb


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

    only_if: Lead | None = None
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
        choices = Choices()
        faults: list[tuple[Where, str]] = []
        if when in _CAUSES:
            choices.made.append(phrases.cause(*_CAUSES[when]))
        first_cost, choices.paying = len(choices.made), True
        cost = tuple(_bound("cost", self.cost, choices, faults))
        first_target, choices.paying = len(choices.made), False
        choices.standing = when is When.ALWAYS
        steps = tuple(_bound("do", self.do, choices, faults))
        named_phase = phase if when is When.ACTIVATED and phase != "both" else None
        given_up = choices.made[first_cost:first_target]
        paid = frozenset().union(*(phrases.families(each.sort or each.noun) for each in given_up))
        ability = Ability(
            when=when,
            text=ability_text(
                when, limit, self.only_if, named_phase, cost, steps, may=may, paid=paid
            ),
            limit=limit,
            may=may,
            phases=PHASES[phase or "both"],
            only_if=self.only_if,
            cost=cost,
            steps=steps,
            standing=tuple(v for v in steps if choices.standing and isinstance(v, LastingVerb)),
            cancels=any(isinstance(verb, Cancel) for verb in steps),
            choices=tuple(choices.made),
            first_cost=first_cost,
            first_target=first_target,
        )
        if faults := [*faults, *faults_of(ability, family)]:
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
