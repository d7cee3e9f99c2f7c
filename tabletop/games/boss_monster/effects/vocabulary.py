"""How an ability is written in a card file."""

from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Self

from pydantic import AfterValidator, Field, create_model, model_validator

from tabletop.core.cardfiles.schema import LOOSE_LIST, Model, YesNo, one_of
from tabletop.games.boss_monster.cards import Family, Phase
from tabletop.games.boss_monster.effects import card_verbs, hero_verbs, phrases, room_verbs
from tabletop.games.boss_monster.effects.ability import Ability, Limit, When
from tabletop.games.boss_monster.effects.amounts import Lead
from tabletop.games.boss_monster.effects.checks import faults_of
from tabletop.games.boss_monster.effects.english import ability_text
from tabletop.games.boss_monster.effects.selector import Choices
from tabletop.games.boss_monster.effects.spell_verbs import Cancel
from tabletop.games.boss_monster.effects.verb import LastingVerb, Verb
from tabletop.games.boss_monster.places import Zone

VERBS: dict[str, type[Verb]] = {
    "draw": card_verbs.Draw,
    "draw_instead": card_verbs.DrawInstead,
    "discard": card_verbs.Discard,
    "discard_hand": card_verbs.DiscardHand,
    "steal": card_verbs.Steal,
    "take": card_verbs.Take,
    "boost": room_verbs.Boost,
    "multiply_treasure": room_verbs.MultiplyTreasure,
    "destroy": room_verbs.Destroy,
    "sacrifice": room_verbs.Sacrifice,
    "deactivate": room_verbs.Deactivate,
    "swap": room_verbs.Swap,
    "build": room_verbs.Build,
    "extra_rooms": room_verbs.ExtraRooms,
    "unbuild": room_verbs.Unbuild,
    "ban_building": room_verbs.BanBuilding,
    "ban_on_top": room_verbs.BanOnTop,
    "damage": hero_verbs.Damage,
    "toughen": hero_verbs.Toughen,
    "kill": hero_verbs.Kill,
    "send": hero_verbs.Send,
    "banish": hero_verbs.Banish,
    "bar_entrance": hero_verbs.BarEntrance,
    "cancel": Cancel,
}
COSTS: dict[str, type[Verb]] = {
    "destroy": room_verbs.Destroy,
    "discard": card_verbs.DiscardAsCost,
    "banish": hero_verbs.Banish,
}
MAX_STEPS = 12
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


def _the_verb(step: Model) -> Verb:
    verbs: list[Verb] = [verb for _, verb in step if verb is not None]
    if len(verbs) != 1:
        raise ValueError('Give each step its own dash, one verb and a value: "- draw: spell".')
    return verbs[0]


def _steps(name: str, verbs: dict[str, type[Verb]]) -> Any:
    fields: dict[str, Any] = {key: (verb | None, None) for key, verb in verbs.items()}
    step: Any = Annotated[create_model(name, __base__=Model, **fields), AfterValidator(_the_verb)]
    return Annotated[tuple[step, ...], LOOSE_LIST, Field(max_length=MAX_STEPS)]


if TYPE_CHECKING:
    Steps = tuple[Verb, ...]
    Costs = tuple[Verb, ...]
else:
    Steps, Costs = _steps("Step", VERBS), _steps("Cost", COSTS)
PhaseName = Annotated[str, one_of(PHASES, "a phase")]


class Effect(Model):
    """What spells and abilities have in common."""

    only_if: Lead | None = None
    cost: Costs = ()
    do: Steps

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
        if when in _CAUSES:
            choices.made.append(phrases.cause(*_CAUSES[when]))
        first_cost, choices.paying = len(choices.made), True
        cost = tuple(verb.bound(choices) for verb in self.cost)
        first_target, choices.paying = len(choices.made), False
        choices.standing = when is When.ALWAYS
        steps = tuple(verb.bound(choices) for verb in self.do)
        named_phase = phase if when is When.ACTIVATED and phase != "both" else None
        ability = Ability(
            when=when,
            text=ability_text(when, limit, self.only_if, named_phase, cost, steps, may=may),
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
        if fault := next(faults_of(ability, family), None):
            raise ValueError(fault)
        return ability


class RoomAbility(Effect):
    family: ClassVar[Family] = Family.ROOM

    when: Annotated[When, one_of(TRIGGERS, "a trigger")]
    limit: Annotated[Limit, one_of(Limit, "a limit")] | None = None
    phase: PhaseName | None = None
    may: YesNo = False

    def ability(self) -> Ability:
        if self.phase and self.when is not When.ACTIVATED:
            raise ValueError('Only "when: activated" has a phase. Remove "phase".')
        may = self.may and self.when is not When.ACTIVATED
        return self.compiled(self.family, self.when, limit=self.limit, phase=self.phase, may=may)


class BossAbility(RoomAbility):
    family = Family.BOSS
