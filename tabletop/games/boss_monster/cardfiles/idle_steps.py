"""Steps that can do nothing, because of what the cost or a step above has done."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ..model import verbs
from ..model.abilities import Ability
from ..model.places import Zone
from ..model.selectors import Heroes, Pick, Relation, Rooms, Selector
from ..model.terms import Family
from ..model.verbs import Destination, Verb
from ..text.phrases import written
from .checks import Faults
from .step_checks import check_verb

_SENT_TO = {
    Destination.TOWN: Zone.TOWN,
    Destination.YOUR_ENTRANCE: Zone.ENTRANCE,
    Destination.THEIR_ENTRANCE: Zone.ENTRANCE,
    Destination.RIVALS_ENTRANCE: Zone.ENTRANCE,
    Destination.YOUR_SOULS: Zone.SOULS,
    Destination.YOUR_WOUNDS: Zone.WOUNDS,
    Destination.THEIR_WOUNDS: Zone.WOUNDS,
}
_REMOVED = {Zone.DISCARD: "destroyed", Zone.GONE: "banished"}

Target = int | Relation
"""A place in `Use.targets`, or `Relation.THIS` for the room that the ability is on."""


def idle_steps(ability: Ability) -> Faults:
    """The first such step, since what follows may depend on it."""
    trace = _Trace(ability)
    for key, steps in (("cost", ability.cost), ("do", ability.steps)):
        for place, verb in enumerate(steps):
            if fault := next(trace.faults(verb), None):
                yield (key, place), fault
                return
            trace.follow(verb)


class _Trace:
    """Where each of an ability's targets is sure to be, step by step."""

    def __init__(self, ability: Ability) -> None:
        self.ability = ability
        self.zones: dict[Target, Zone | None] = {
            slot: each.zone for slot, each in enumerate(ability.choices)
        }
        self.picked_late: set[type[Selector]] = set()
        """What a `take` or a `build` above picks as it resolves, too late to be referred to."""

    def faults(self, verb: Verb) -> Iterator[str]:
        for key, selector in () if isinstance(verb, verbs.Recover) else verb.selectors().items():
            if fault := self._of_phrase(selector):
                yield fault + self._advice(selector)
            if isinstance(selector, Heroes) and selector.relation is Relation.THAT:
                zone = self.zones.get(self._target(selector) or 0)
                fields: dict[str, Any] = {key: replace(selector, zone=zone)}
                try:
                    check_verb(replace(verb, **fields))
                except ValueError as error:
                    yield str(error) + self._advice(selector)

    def _of_phrase(self, selector: Selector) -> str | None:
        words, slot, choices = written(selector), selector.slot, self.ability.choices
        if selector.relation is Relation.THAT:
            if how := self._removed(self._target(selector)):
                return f'"{words}" is the one that has just been {how}, so this would do nothing.'
        elif selector.relation is Relation.IN_THAT_DUNGEON and selector.referent is not None:
            paid = selector.referent < self.ability.first_target <= (slot or 0)
            if paid and self._removed(self._target(choices[selector.referent])):
                return f'"{words}" means nothing once the cost has destroyed that room.'
        elif isinstance(selector, Rooms) and selector.written_on == {Family.ROOM} and slot is None:
            if self._removed(Relation.THIS):
                return f'"{words}" means nothing once this room is destroyed. Move this step up.'
        elif selector.zone is Zone.DUNGEON and slot is not None:
            earlier = [n for n in range(self.ability.first_cost, slot) if self._walks(n)]
            if earlier and (selector.pick is Pick.CHOSEN or earlier[0] < self.ability.first_target):
                return 'Only one hero is ever in a dungeon. To name it again, write "that hero".'
        return None

    def _advice(self, selector: Selector) -> str:
        if self.picked_late.isdisjoint(selector.refers_to):
            return ""
        return ' "That" cannot mean a card from "take" or "build", which is picked too late.'

    def _walks(self, slot: int) -> bool:
        return self.ability.choices[slot].zone is Zone.DUNGEON

    def _removed(self, target: Target | None) -> str | None:
        zone = None if target is None else self.zones.get(target)
        return zone and _REMOVED.get(zone)

    def _target(self, selector: Selector) -> Target | None:
        """The one card that the selector names, if it names one."""
        if selector.relation is Relation.THAT:
            if selector.referent is None:
                return self.ability.choices.index(selector)  # What set off the trigger.
            return self._target(self.ability.choices[selector.referent])
        return Relation.THIS if selector.relation is Relation.THIS else selector.slot

    def follow(self, verb: Verb) -> None:
        match verb:
            case verbs.Destroy(room):
                self._move(room, Zone.DISCARD)
            case verbs.Banish(hero):
                self._move(hero, Zone.GONE)
            case verbs.Kill(hero):
                self._move(hero, Zone.SOULS)
            case verbs.Send(hero, to):
                self._move(hero, _SENT_TO.get(to, Zone.DUNGEON))
            case verbs.Take(sort):
                self.picked_late.add(Heroes if sort.family is Family.HERO else Rooms)
                self._lose_track()
            case verbs.Build():
                self.picked_late.add(Rooms)
            case _ if not isinstance(verb, verbs.LastingStep | verbs.HandStep | verbs.Damage):
                self._lose_track()

    def _move(self, selector: Selector, to: Zone) -> None:
        if (target := self._target(selector)) is None:
            self._lose_track()
        else:
            self.zones[target] = to

    def _lose_track(self) -> None:
        """After a step that may have moved any target that is still in the game."""
        kept = (*_REMOVED, Zone.SOULS)
        self.zones = {each: zone if zone in kept else None for each, zone in self.zones.items()}
