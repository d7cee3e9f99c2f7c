"""Turns an effect as it is written into the abilities that the engine runs."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

from tabletop.cardfiles.schema import Where

from ..model import verbs
from ..model.abilities import Ability
from ..model.amounts import Condition
from ..model.places import Zone
from ..model.selectors import THIS_CARD, Pick, Players, Relation, Selector
from ..model.triggers import When
from .binding import Binder, causes
from .checks import Heading, ability_faults, removes_this_room, step_faults
from .steps import Effect, Either, Nested, Then, ThisTurn

MAX_DEPTH = 3
Placed = list[tuple[Where, Any]]
"""Steps, costs or conditions, each after where it is written."""


class Draft(NamedTuple):
    """One part of an effect, before its targets are numbered."""

    conditions: Placed
    cost: Placed
    steps: Placed
    extends: bool = False

    @classmethod
    def of(cls, effect: Effect, where: Where) -> "Draft":
        unless = [each._replace(negated=True) for each in effect.unless]
        conditions = placed(where, "only_if", effect.only_if) + placed(where, "unless", unless)
        return cls(conditions, placed(where, "cost", effect.cost), placed(where, "do", effect.do))

    def parts(self) -> list["Draft"]:
        """Itself or, if its one step is an "either", a draft for each choice."""
        if len(self.steps) != 1 or not isinstance(either := self.steps[0][1], Either):
            return [self]
        inner = (
            Draft.of(each, (*self.steps[0][0], "either", n)) for n, each in enumerate(either.parts)
        )
        return [
            Draft(self.conditions + each.conditions, self.cost + each.cost, each.steps)
            for each in inner
        ]


def placed(where: Where, key: str, items: Sequence[Any]) -> Placed:
    return [((*where, key, place), item) for place, item in enumerate(items)]


def _cancels(verb: verbs.Verb) -> bool:
    if isinstance(verb, verbs.Then):
        return any(part.cancels for part in verb.ability.parts)
    return isinstance(verb, verbs.Cancel)


class Compiler:
    def __init__(self) -> None:
        self.faults: list[tuple[Where, str]] = []

    def ability(
        self,
        parts: Sequence[Draft],
        base: Ability,
        heading: Heading,
        known: Sequence[Selector] = (),
        where: Where = (),
    ) -> Ability:
        """The first part, with the rest as its alternatives. `base` has what they all share."""
        several, nested = len(parts) > 1, bool(where)
        made = [
            self._part(
                draft,
                replace(base, number=base.number + n * (not nested), part=(n + 1) * several),
                heading,
                known,
                where,
            )
            for n, draft in enumerate(parts)
        ]
        matters = any(each.affects_heroes for each in made)
        matters = (
            matters if base.when not in (When.CAST, When.ACTIVATED) else made[0].affects_heroes
        )
        return replace(made[0], alternatives=tuple(made[1:]), affects_heroes=matters)

    def _part(
        self, draft: Draft, base: Ability, heading: Heading, known: Sequence[Selector], where: Where
    ) -> Ability:
        binder, triggers = Binder(known, always=base.when is When.ALWAYS), base.triggers
        with self._at((*where, "when")):
            triggers = tuple(map(binder.trigger, triggers))
        binder.choices += causes(triggers) or base.choices
        first_cost = len(binder.choices)
        may_if = self._conditions(placed(where, "may_if", base.may_if), binder)
        cost = [self._step(at, verb, binder, base, heading, paying=True) for at, verb in draft.cost]
        first_target = len(binder.choices)
        steps: list[verbs.Verb] = []
        for at, each in draft.steps:
            gone = heading.room_gone or any(map(removes_this_room, cost + steps))
            steps.append(self._step(at, each, binder, base, heading._replace(room_gone=gone)))
        only_if = self._conditions(draft.conditions, binder)
        referents = [each.reading.of.referent for each in only_if]
        ability = replace(
            base,
            triggers=triggers,
            only_if=only_if,
            may_if=may_if,
            cost=tuple(cost),
            steps=tuple(steps),
            from_hand=any(
                THIS_CARD in vars(v).values() for v in cost if isinstance(v, verbs.HandStep)
            ),
            cancels=any(map(_cancels, steps)),
            affects_heroes=not all(verb.only_changes_hands for verb in steps),
            choices=tuple(binder.choices),
            first_cause=len(known),
            first_cost=first_cost,
            first_target=first_target,
            late_condition=any(each is not None and each >= first_cost for each in referents)
            or any(isinstance(verb, verbs.PlaceOn | verbs.Repeat | verbs.Equip) for verb in steps),
            needs_a_visit=any(each.zone is Zone.DUNGEON for each in binder.choices[first_cost:]),
            extends=draft.extends,
        )
        self.faults += (((*where, *key), fault) for key, fault in ability_faults(ability, heading))
        for (at, _), verb in zip(draft.cost + draft.steps, cost + steps, strict=True):
            self.faults += ((at, fault) for fault in step_faults(ability, heading, verb))
        return ability

    def _conditions(self, conditions: Placed, binder: Binder) -> tuple[Condition, ...]:
        bound = []
        for at, condition in conditions:
            with self._at(at):
                bound.append(binder.condition(condition))
        return tuple(bound)

    def _step(
        self,
        at: Where,
        step: Any,
        binder: Binder,
        base: Ability,
        heading: Heading,
        *,
        paying: bool = False,
    ) -> verbs.Verb:
        if isinstance(step, verbs.Verb):
            with self._at(at):
                return binder.verb(step, paying=paying)
            return step
        inner = Ability(base.number, When.THEN, (), base.phases)
        heading = heading._replace(
            depth=heading.depth + 1, limited=heading.limited or bool(base.limit)
        )
        if heading.depth > MAX_DEPTH:
            self.faults.append((at, f"Steps may be nested {MAX_DEPTH} deep. Make this simpler."))
            return verbs.Then(inner)
        draft = Draft([], [], [(at, step)])
        if isinstance(step, Nested):
            at = (*at, str(step.span) if isinstance(step, ThisTurn) else "then")
            draft, inner = Draft.of(step, at), replace(inner, may=step.may)
        if isinstance(step, ThisTurn):
            inner = replace(inner, when=step.when[0].when, triggers=step.when, limit=step.limit)
            if step.limit and heading.limited:
                self.faults.append(((*at, "limit"), 'An ability has one "limit". Remove this.'))
            heading = heading._replace(when=inner.when, triggers=step.when, delayed=True)
        who = None
        if isinstance(step, Then) and step.who:
            with self._at((*at, "who")):
                who = binder.players(step.who)
            each = Players(Pick.ONE, step.who.owner, Relation.THAT)
            inner = replace(inner, choices=(each,), they_choose=step.they_choose)
        if isinstance(step, Then) and step.they_choose and not (who and draft.parts()[1:]):
            self.faults.append((at, '"they_choose" needs "who", and one "either" under "do:".'))
        nested = self.ability(draft.parts(), inner, heading, binder.choices, at)
        if isinstance(step, ThisTurn):
            return verbs.ThisTurn(nested, step.span)
        return verbs.Then(nested, who)

    @contextmanager
    def _at(self, where: Where) -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            self.faults.append((where, str(error)))
