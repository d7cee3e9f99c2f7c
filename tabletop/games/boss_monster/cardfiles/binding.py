"""Numbers an ability's targets in the order written, and ties each "that" to one of them."""

from collections.abc import Sequence
from dataclasses import replace

from ..model.amounts import Amount, Condition, Reading
from ..model.places import Zone
from ..model.selectors import (
    ANYONES,
    YOURS,
    Cards,
    Heroes,
    Pick,
    Players,
    Relation,
    Rooms,
    Selector,
)
from ..model.terms import CARD, Sort
from ..model.triggers import Scope, Trigger, When
from ..model.verbs import DiscardAsCost, Recover, Show, Verb
from ..text.phrases import written
from ..text.triggers import trigger_written
from .step_checks import check_verb

_CARDS: dict[When, tuple[type[Selector], Zone | None]] = {
    When.BUILT: (Rooms, None),
    When.UNCOVERED: (Rooms, None),
    When.DESTROYED: (Rooms, Zone.DISCARD),
    When.DISCARDED: (Cards, Zone.DISCARD),
    When.TAKEN: (Cards, Zone.HAND),
    When.SPELL_RESOLVED: (Cards, Zone.DISCARD),
    When.LURED: (Heroes, Zone.ENTRANCE),
    When.WAITS: (Heroes, Zone.ENTRANCE),
    When.ENTERS_DUNGEON: (Heroes, Zone.DUNGEON),
    When.ENTERS_ROOM: (Heroes, Zone.DUNGEON),
    When.SURVIVES_ROOM: (Heroes, Zone.DUNGEON),
    When.DIES: (Heroes, Zone.SOULS),
    When.WOUNDS: (Heroes, Zone.WOUNDS),
}
"""The card that each event is about, and where it then is."""
_SCOPES: dict[Scope | None, type[Selector]] = {
    Scope.THAT_ROOM: Rooms,
    Scope.THAT_PLAYER: Players,
    Scope.THAT_HERO: Heroes,
}
_NOUNS = {Rooms: "room", Heroes: "hero", Players: "player", Cards: "card"}


def causes(triggers: Sequence[Trigger]) -> list[Selector]:
    """What "that" can mean under all of these triggers: a player, a room and a card, in order."""
    found: list[Selector] = []
    owners = {trigger.owner for trigger in triggers}
    owner = owners.pop() if len(owners) == 1 else ANYONES
    if triggers and owner is not YOURS:
        found.append(Players(Pick.ONE, owner, Relation.THAT))
    in_a_room = (When.ENTERS_ROOM, When.SURVIVES_ROOM)
    if triggers and all(t.when in in_a_room and t.scope is not Scope.HERE for t in triggers):
        found.append(Rooms(Pick.ONE, owner, Relation.THAT))
    cards = {_CARDS.get(trigger.when) for trigger in triggers}
    kinds, zones = ({card[part] for card in cards if card} for part in (0, 1))
    own_room = kinds == {Rooms} and all(trigger.scope is Scope.THIS for trigger in triggers)
    if kinds and None not in cards and not own_room and (len(kinds) == 1 or Heroes not in kinds):
        kind, zone = _CARDS[triggers[0].when]
        kind = kind if len(kinds) == 1 else Cards
        found.append(kind(Pick.ONE, owner, Relation.THAT, zone if len(zones) == 1 else None))
    return found


class Binder:
    """Its methods raise `ValueError` for a phrase that could mean nothing where it stands."""

    def __init__(self, known: Sequence[Selector], *, always: bool) -> None:
        self.choices, self._always = list(known), always
        self._paid: list[int] = []
        self._skipped: list[int] = []

    def trigger(self, trigger: Trigger) -> Trigger:
        if (kind := _SCOPES.get(trigger.scope)) is None:
            return trigger
        return trigger._replace(referent=self._last((kind,), trigger_written(trigger)))

    def verb(self, verb: Verb, *, paying: bool) -> Verb:
        fields, before = vars(verb).copy(), len(self.choices)
        # A card that was paid as the cost cannot be taken back.
        self._skipped = self._paid if isinstance(verb, Recover) else []
        if isinstance(verb, DiscardAsCost | Show):
            fields["slots"] = self._from_hand(verb.card, verb.count)
            self._paid += fields["slots"]
            return type(verb)(**fields)
        # In an amount, "that" means an earlier target if there is one, and else the step's own.
        early = {key: each for key, each in verb.amounts().items() if self._knows(each)}
        fields.update((key, self._amount(each)) for key, each in early.items())
        fields.update((key, self._selector(s, paying)) for key, s in verb.selectors().items())
        fields.update(
            (k, self._amount(each)) for k, each in verb.amounts().items() if k not in early
        )
        verb = type(verb)(**fields)
        self._paid += range(before, len(self.choices)) if paying else ()
        self._skipped = []
        check_verb(verb)
        return verb

    def players(self, who: Players) -> Players:
        bound = self._selector(who, paying=False)
        assert isinstance(bound, Players)
        return bound

    def condition(self, condition: Condition) -> Condition:
        return condition._replace(reading=self._reading(condition.reading))

    def _from_hand(self, sort: Sort | Selector, count: int) -> tuple[int, ...]:
        if isinstance(sort, Selector):
            return ()
        card = Cards(Pick.CHOSEN, YOURS, None, Zone.HAND, None if sort == CARD else sort)
        return tuple(self._choose(card).slot or 0 for _ in range(count))

    def _knows(self, amount: Amount) -> bool:
        kinds = amount.per.of.refers_to if amount.per else ()
        return not kinds or any(isinstance(each, kinds) for each in self.choices)

    def _amount(self, amount: Amount) -> Amount:
        return amount._replace(per=self._reading(amount.per)) if amount.per else amount

    def _reading(self, reading: Reading) -> Reading:
        of = reading.of
        if of.relation is Relation.AHEAD:
            of = Players(Pick.ONE, relation=Relation.THAT)
        return reading._replace(of=self._referring(of)) if of.refers_to else reading

    def _selector(self, selector: Selector, paying: bool) -> Selector:
        if selector.refers_to:
            selector = self._referring(selector)
        if self._always and not paying:
            if selector.pick is Pick.CHOSEN:
                raise ValueError(
                    f'Nobody chooses "{written(selector)}" for an effect that is always on. '
                    'Write a phrase with "each" or "this", or change "when".'
                )
        elif selector.pick in (Pick.CHOSEN, Pick.FORCED) or (paying and selector.pick is Pick.ONE):
            return self._choose(selector)
        return selector

    def _choose(self, selector: Selector) -> Selector:
        self.choices.append(selector := replace(selector, slot=len(self.choices)))
        return selector

    def _last(self, kinds: tuple[type[Selector], ...], words: str) -> int:
        earlier = [
            place
            for place, each in enumerate(self.choices)
            if isinstance(each, kinds) and place not in self._skipped
        ]
        if not earlier:
            fault = f'"{words}" has no earlier {_NOUNS[kinds[0]]} to refer to.'
            raise ValueError(f"{fault} Choose one in a step above.")
        return earlier[-1]

    def _referring(self, selector: Selector) -> Selector:
        place = self._last(selector.refers_to, written(selector))
        selector, meant = replace(selector, referent=place), self.choices[place]
        if type(selector) in selector.refers_to and selector.owner is ANYONES:
            # A step may have moved a chosen target since, so only a trigger's cause keeps its zone.
            zone = meant.zone if meant.pick is selector.pick is Pick.ONE else None
            selector = replace(selector, owner=meant.owner, zone=zone)
        return selector
