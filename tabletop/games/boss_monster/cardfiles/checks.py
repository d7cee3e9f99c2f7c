"""The ways in which an ability could never work where it is written."""

from collections.abc import Iterator
from typing import NamedTuple

from tabletop.cardfiles.schema import Where

from ..model import verbs
from ..model.abilities import Ability, Limit
from ..model.amounts import Measure, RivalAhead
from ..model.cards import Family, Phase
from ..model.places import Zone
from ..model.selectors import YOURS, Bosses, Cards, Heroes, Pick, Relation, Rooms, Selector, Spells
from ..model.terms import HERO
from ..model.triggers import LEVEL_UP, Scope, Trigger, When
from ..model.verbs import Aspect, Source, Span, Verb
from ..text.grammar import a
from ..text.phrases import written
from ..text.triggers import ROOM_EVENTS, about, trigger_written

MAX_CHOICES = 4
_DECLARED = {When.CAST, When.ACTIVATED}
_IN_A_WINDOW = _DECLARED | {When.SPELL_RESOLVING, When.SPELL_RESOLVED, When.DESTROYED}
_IN_A_WINDOW |= {When.UNCOVERED, When.DISCARDED, When.TAKEN}
_HERO_INSIDE = {When.ENTERS_DUNGEON, When.ENTERS_ROOM, When.SURVIVES_ROOM}
_AFTER_BAIT = _HERO_INSIDE | {When.LURED, When.WAITS, When.DIES, When.WOUNDS, When.TURN_ENDS}
_CHANGEABLE = {Measure.DAMAGE, Measure.TREASURE, Measure.HEALTH, Measure.HEALTH_LEFT}
_CHANGEABLE |= {Measure.PERCENT_HURT, Measure.DAMAGE_FROM_ROOM}

Faults = Iterator[tuple[Where, str]]


class Heading(NamedTuple):
    """When a step happens: for a nested one, that goes by the ability around it."""

    family: Family
    when: When
    triggers: tuple[Trigger, ...]
    depth: int = 0
    delayed: bool = False
    """It is under "this_turn"."""
    limited: bool = False
    """An ability around it has a limit."""
    room_gone: bool = False
    """An ability around it has taken this room out of the dungeon."""

    @property
    def times(self) -> set[When]:
        return {trigger.when for trigger in self.triggers} or {self.when}


def ability_faults(ability: Ability, heading: Heading) -> Faults:
    if not ability.steps:
        yield ("do",), 'This does nothing. Add a step under "do:", such as "- draw: spell".'
    if len(ability.choices) - ability.first_cost > MAX_CHOICES:
        yield (), f"This asks for over {MAX_CHOICES} cards and players to be chosen. Use fewer."
    for trigger in ability.triggers:
        if fault := _trigger_fault(trigger, ability, heading):
            yield ("when",), fault
    yield from _limit_faults(ability, heading)
    yield from _cost_faults(ability, heading)
    for condition in ability.only_if + ability.may_if:
        yield from (
            (("only_if",), f) for f in _phrase_faults(ability, heading, condition.reading.of)
        )
    for verb in ability.steps:
        if isinstance(verb, verbs.Choose) and verb.what.slot not in ability.referents():
            yield ("do",), f'Nothing uses "choose: {written(verb.what)}". Follow it with a "that".'
    if ability.when is When.ALWAYS:
        yield from _circular_readings(ability)


def _circular_readings(ability: Ability) -> Faults:
    aspects = {verb.aspect for verb in ability.steps if isinstance(verb, verbs.LastingVerb)}
    for reading in ability.readings():
        tested = reading in [each.reading for each in ability.only_if]
        copies_damage = reading.measure is Measure.DAMAGE and not tested
        leaves_icons = aspects.isdisjoint({Aspect.TREASURE, Aspect.TEXT})
        safe = copies_damage or (reading.measure is Measure.TREASURE and leaves_icons)
        if reading.measure in _CHANGEABLE and not safe:
            fault = f'What is always on cannot read "{reading.measure}", which it might change.'
            yield (), f"{fault} Read a printed figure or a count."


def _trigger_fault(trigger: Trigger, ability: Ability, heading: Heading) -> str | None:
    name, family = f'"when: {trigger_written(trigger)}"', heading.family
    if trigger.when in (When.ACTIVATED, When.ALWAYS):
        alone = len(ability.triggers) == 1 and not heading.delayed
        return None if alone else f"{name} is not an event. Give it an ability of its own."
    if heading.delayed:
        own = trigger.scope in (Scope.THIS, Scope.HERE) and family is Family.SPELL
        too_late = trigger.when is When.TURN_STARTS
        if own or too_late:
            return (
                f'{name} never happens while this lasts. Write a trigger such as "you kill a hero".'
            )
    home = family
    if trigger.scope is Scope.HERE or (trigger.scope is Scope.THIS and trigger.when in ROOM_EVENTS):
        home = Family.ROOM
    elif trigger.scope is Scope.THIS:
        home = Family.BOSS if trigger == LEVEL_UP else Family.HERO
    elif family is Family.HERO and not heading.delayed and trigger.when not in _IN_A_WINDOW:
        return 'A hero sees only what happens in a dungeon. Write a trigger with "this hero".'
    return (
        None if home is family else f"{name} never happens to {a(family)}. It belongs on {a(home)}."
    )


def _limit_faults(ability: Ability, heading: Heading) -> Faults:
    if ability.when is When.ALWAYS:
        for key in ("cost", "limit", "may", "may_if"):
            if getattr(ability, key):
                yield (key,), f'What is always on takes no "{key}". Remove it, or change "when".'
        if ability.part:
            yield ("do",), 'Nobody chooses for an effect that is always on. Change "when".'
    bounded = ability.cost or ability.limit or heading.family is Family.ITEM
    if ability.when is When.ACTIVATED and not bounded:
        yield ("when",), 'This could be used without end. Add a "cost", or "limit: once a turn".'
    heroes = ability.triggers and all(
        about(t) == HERO or t.scope is Scope.THIS for t in ability.triggers
    )
    cause = ability.choices[: ability.first_cost][-1:]
    if ability.limit is Limit.ONCE_A_HERO and not (
        heroes and cause and isinstance(cause[0], Heroes)
    ):
        yield ("limit",), '"once a hero" needs "when: a hero enters". Write "limit: once a turn".'
    if ability.after_level_up and (heading.family is Family.HERO or ability.from_hand):
        yield ("after_level_up",), "Only a boss or a built room waits for Level Up. Remove this."


def _cost_faults(ability: Ability, heading: Heading) -> Faults:
    for verb in ability.cost:
        for paid in verb.selectors().values():
            several = paid.pick is Pick.EACH and not isinstance(verb, verbs.Destroy)
            if paid.owner is not YOURS or several:
                fault = f'A cost is one thing of your own, and "{written(paid)}" is not.'
                yield ("cost",), f'{fault} Move it under "do:".'
        if isinstance(verb, verbs.RemoveCounters) and (
            verb.count.per or verb.off.relation is not Relation.THIS
        ):
            yield (
                ("cost",),
                'As a cost, this takes a number of its own counters: "remove_counters: 2".',
            )
    if ability.from_hand and (
        ability.when is not When.ACTIVATED or heading.family is not Family.ROOM
    ):
        yield ("cost",), 'Only a room with "when: activated" is used by discarding it.'
    only_shows = {type(verb) for verb in ability.cost} == {verbs.Show}
    if only_shows and ability.when is When.ACTIVATED and not ability.limit:
        yield ("cost",), 'Showing costs nothing, so this needs "limit: once a turn".'


def removes_this_room(verb: Verb) -> bool:
    return isinstance(verb, verbs.Destroy | verbs.PickUp) and verb.room.relation is Relation.THIS


def step_faults(ability: Ability, heading: Heading, verb: Verb) -> Iterator[str]:
    paying = verb in ability.cost
    lasts = isinstance(verb, verbs.LastingVerb) and not isinstance(verb, verbs.Nesting)
    if ability.when is When.ALWAYS and isinstance(verb, verbs.Then):
        yield 'What is always on has no nested steps. Give this an ability with its own "only_if".'
    elif ability.when is When.ALWAYS and not lasts and not paying:
        yield (
            "Only lasting steps, such as boost, can be always on. "
            'Give this one a trigger, such as "when: built".'
        )
    else:
        yield from _setting_faults(ability, heading, verb)
        yield from _timing_faults(ability, heading, verb)
    gone = heading.room_gone
    for cost in () if paying else ability.cost:
        deactivates = isinstance(cost, verbs.Deactivate) and cost.room.relation is Relation.THIS
        gone |= deactivates or removes_this_room(cost)
    read = [amount.per.of for amount in verb.amounts().values() if amount.per]
    for selector in (*verb.selectors().values(), *read):
        yield from _phrase_faults(ability, heading, selector, gone=gone)
    for selector in verb.selectors().values():
        if selector.zone is Zone.DISCARD and not isinstance(verb, verbs.Recover):
            yield f'"{written(selector)}" has just been destroyed. Name another room.'
    counters = verbs.AddCounters | verbs.RemoveCounters
    on_itself = isinstance(verb, counters) and Cards in map(type, verb.selectors().values())
    if on_itself and heading.family not in (Family.ROOM, Family.BOSS):
        yield "Only a room or a boss holds counters. Name a room."
    if isinstance(verb, verbs.Mimic):
        yield from _copy_faults(ability, heading, verb)


def _copy_faults(ability: Ability, heading: Heading, verb: verbs.Mimic) -> Iterator[str]:
    if isinstance(verb.source, Bosses):
        if heading.family is not Family.BOSS or heading.triggers != (LEVEL_UP,):
            yield 'Only a boss copies a boss, and it does so with "when: level up".'
    elif heading.family is not Family.ITEM or heading.depth or ability.part:
        yield 'Only an item copies an item, and it does so straight under "boss_ability:".'
    elif ability.steps[1:] or ability.cost or ability.only_if:
        yield "The copied ability brings its own costs and steps. Remove the others."


def _setting_faults(ability: Ability, heading: Heading, verb: Verb) -> Iterator[str]:
    """Those of steps that need a certain ability around them."""
    match verb:
        case verbs.Cancel() if heading.when not in _DECLARED:
            yield 'Only a spell, or an ability with "when: activated", can cancel.'
        case verbs.Choose(Spells()) if not ability.cancels:
            yield 'A spell is chosen only by an effect that may cancel it. Add a "cancel".'
        case verbs.ThisTurn(span=Span.THIS_WAY):
            if verb is ability.steps[-1] or verb.waits_for_the_end:
                yield 'Nothing could set off this "this_way". Put it above the steps that would.'
        case verbs.Repel(hero) | verbs.Forbid(hero, Aspect.LURING) if (
            hero.relation is Relation.THIS
        ):
            if ability.when is not When.ALWAYS or ability.only_if:
                yield 'In town, a hero has only what is always on. Write "when: always" alone.'


def _timing_faults(ability: Ability, heading: Heading, verb: Verb) -> Iterator[str]:
    times = heading.times
    before_bait = Phase.BUILD in ability.phases and not times <= _AFTER_BAIT
    placing = before_bait and not times.isdisjoint(_IN_A_WINDOW)
    lasts = isinstance(verb, verbs.LastingVerb)
    match verb:
        case verbs.DrawInstead() if ability.when is not When.ALWAYS:
            yield 'draw_instead would end before the next draw. It needs "when: always".'
        case verbs.ExtraRooms() | verbs.Unbuild() if not placing:
            yield (
                "extra_rooms and unbuild work only while rooms are being placed. "
                "Put this on a Build spell or an activated ability."
            )
        case verbs.PlaceOn() if not (placing and ability.when in _DECLARED):
            yield "This works only in your Build step. Put it on a Build spell."
        case verbs.Take(sources=(Source.FORCED_BY_YOU,)) if When.DISCARDED not in times:
            yield '"just discarded" needs "when: you make a rival discard a card".'
        case _ if lasts and times == {When.TURN_ENDS}:
            yield "The turn is over by then, so this would not last. Choose an earlier trigger."
        case verbs.Forbid(_, Aspect.LURING) | verbs.Repel() | verbs.WinTies() if not before_bait:
            yield "Heroes have been lured by then. Put this on a Build spell."
        case verbs.MultiplyTreasure() if not before_bait:
            yield (
                "Treasure has been counted by the Adventure phase, so this would come too late. "
                "Put it on a Build spell, or choose an earlier trigger."
            )
        case verbs.Toughen() | verbs.Bypass() | verbs.Shield() if not _could_walk(
            ability, verb.hero
        ):
            yield (
                f'Health counts only in a dungeon, and "{written(verb.hero)}" would not have it '
                'there. Write "each hero in your dungeon".'
            )


def _could_walk(ability: Ability, hero: Selector) -> bool:
    if ability.when is When.ALWAYS:
        return hero.zone in (Zone.DUNGEON, None)
    revives = any(isinstance(verb, verbs.Send) for verb in ability.steps)
    return revives or hero.zone not in (Zone.SOULS, Zone.WOUNDS)


def _phrase_faults(
    ability: Ability, heading: Heading, selector: Selector, *, gone: bool = False
) -> Iterator[str]:
    words, of_rooms, times = written(selector), isinstance(selector, Rooms), heading.times
    own_room = of_rooms and selector.written_on == {Family.ROOM}
    destroyed = heading.triggers and all(
        trigger.when is When.DESTROYED and trigger.scope is Scope.THIS
        for trigger in heading.triggers
    )
    if heading.family not in selector.written_on:
        chosen = "a room of yours" if of_rooms else "a hero in your dungeon"
        yield f'"{words}" means nothing on {a(heading.family)}. Write a phrase such as "{chosen}".'
    elif own_room and gone:
        yield f'"{words}" means nothing once the cost has destroyed this room. Name another.'
    elif selector.written_on == {Family.ROOM} and (ability.from_hand or (destroyed and of_rooms)):
        yield f'"{words}" means nothing when this room is not in the dungeon. Name another.'
    ahead = any(isinstance(each, RivalAhead) and not each.negated for each in ability.only_if[:1])
    if selector.relation is Relation.AHEAD and not ahead:
        yield f'"{words}" is the one that "only_if" finds. Write "a rival".'
    in_a_window = not times.isdisjoint(_IN_A_WINDOW) and Phase.ADVENTURE in ability.phases
    hero_inside = in_a_window or When.ALWAYS in times or not times.isdisjoint(_HERO_INSIDE)
    whoever_enters = selector.pick is Pick.EACH and When.WAITS in times
    if selector.zone is Zone.DUNGEON and not (hero_inside or whoever_enters):
        yield (
            f'There is never "{words}" at that time. Heroes are in a dungeon only for '
            'Adventure spells, activated abilities and "when: a hero enters".'
        )
