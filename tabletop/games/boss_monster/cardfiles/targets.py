"""Numbers an ability's targets in the order written, and ties each "that" to one of them."""

from dataclasses import replace

from tabletop.cardfiles.schema import Where

from ..model.abilities import When
from ..model.places import Zone
from ..model.selectors import (
    ANYONES,
    YOURS,
    HandCards,
    Heroes,
    Pick,
    Players,
    Relation,
    Rooms,
    Selector,
)
from ..model.terms import CARD
from ..model.verbs import DiscardAsCost, Verb
from ..text.phrases import written
from .checks import check_verb

_CAUSES: dict[When, tuple[type[Selector], Zone | None]] = {
    When.HERO_ENTERS: (Heroes, Zone.DUNGEON),
    When.HERO_DIES: (Heroes, Zone.SOULS),
    When.WOUNDED: (Heroes, Zone.WOUNDS),
    When.YOU_BUILD: (Rooms, None),
    When.YOU_BUILD_MONSTER: (Rooms, None),
    When.YOU_BUILD_TRAP: (Rooms, None),
    When.ROOM_DESTROYED: (Rooms, Zone.DISCARD),
}
"""What sets off each trigger, and where that card then is."""
_NOUNS = {Rooms: "room", Heroes: "hero", Players: "player"}


class Targets:
    def __init__(self, when: When) -> None:
        self.choices: list[Selector] = []
        self.faults: list[tuple[Where, str]] = []
        self._always = when is When.ALWAYS
        if when in _CAUSES:
            kind, zone = _CAUSES[when]
            self.choices.append(kind(Pick.ONE, YOURS, Relation.THAT, zone))

    def bind(self, key: str, verbs: tuple[Verb, ...]) -> tuple[Verb, ...]:
        """The steps under "cost" or "do", with each selector's `slot` and `referent` set."""
        bound = list(verbs)
        for place, verb in enumerate(verbs):
            try:
                bound[place] = self._verb(verb, paying=key == "cost")
            except ValueError as error:
                self.faults.append(((key, place), str(error)))
        return tuple(bound)

    def _verb(self, verb: Verb, *, paying: bool) -> Verb:
        if isinstance(verb, DiscardAsCost):
            sort = None if verb.card == CARD else verb.card
            for _ in range(verb.count):
                self._selector(HandCards(Pick.CHOSEN, YOURS, None, Zone.HAND, sort), paying)
        fields = vars(verb).copy()
        fields.update((key, self._selector(each, paying)) for key, each in verb.selectors().items())
        verb = type(verb)(**fields)
        check_verb(verb)
        return verb

    def _selector(self, selector: Selector, paying: bool) -> Selector:
        if selector.refers_to:
            selector = self._referring(selector, selector.refers_to)
        if self._always and not paying:
            if selector.pick is Pick.CHOSEN:
                raise ValueError(
                    f'Nobody chooses "{written(selector)}" for an effect that is always on. '
                    'Write a phrase with "each" or "this", or change "when".'
                )
        elif paying or selector.pick in (Pick.CHOSEN, Pick.FORCED):
            selector = replace(selector, slot=len(self.choices))
            self.choices.append(selector)
        return selector

    def _referring(self, selector: Selector, kind: type[Selector]) -> Selector:
        earlier = [place for place, each in enumerate(self.choices) if isinstance(each, kind)]
        if not earlier:
            fault = f'"{written(selector)}" has no earlier {_NOUNS[kind]} to refer to.'
            raise ValueError(f"{fault} Choose one in a step above.")
        selector, meant = replace(selector, referent=earlier[-1]), self.choices[earlier[-1]]
        if isinstance(selector, kind) and selector.owner is ANYONES:
            # A step may have moved a chosen target since, so only a trigger's cause keeps its zone.
            zone = meant.zone if meant.pick is selector.pick is Pick.ONE else None
            selector = replace(selector, owner=meant.owner, zone=zone)
        return selector
