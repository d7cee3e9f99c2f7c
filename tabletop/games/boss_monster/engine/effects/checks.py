"""The ways in which an effect could never work where it is written."""

from collections.abc import Iterator

from tabletop.cardfiles.schema import Where

from ...model.cards import Family, Phase
from ...model.places import Zone
from . import phrases
from .ability import Ability, Limit, When
from .card_verbs import DrawInstead
from .hero_verbs import Send, Toughen
from .room_verbs import ExtraRooms, MultiplyTreasure, Unbuild
from .selector import MINE, Pick
from .spell_verbs import Cancel
from .verb import LastingVerb, Verb

MAX_CHOICES = 4
_ONLY_ON = {
    When.LEVEL_UP: Family.BOSS,
    When.BUILT: Family.ROOM,
    When.HERO_ENTERS: Family.ROOM,
    When.HERO_DIES: Family.ROOM,
}
_DECLARED = (When.CAST, When.ACTIVATED)
_IN_A_WINDOW = (*_DECLARED, When.YOU_CAST, When.ROOM_DESTROYED)
_IN_ADVENTURE = (When.HERO_ENTERS, When.HERO_DIES, When.WOUNDED)


Faults = Iterator[tuple[Where, str]]


def faults_of(ability: Ability, family: Family) -> Faults:
    if not ability.steps:
        yield ("do",), 'This does nothing. Add a step under "do:", such as "- draw: spell".'
    if (home := _ONLY_ON.get(ability.when, family)) is not family:
        yield (
            ("when",),
            f'"when: {ability.when}" never happens to a {family}. It belongs on a {home}.',
        )
    if len(ability.choices) - ability.first_cost > MAX_CHOICES:
        yield (), f"This asks for over {MAX_CHOICES} cards and players to be chosen. Use fewer."
    yield from _limit_faults(ability)
    for key, verbs in (("cost", ability.cost), ("do", ability.steps)):
        for place, verb in enumerate(verbs):
            faults = [*_timing_faults(ability, verb), *_phrase_faults(ability, family, verb)]
            yield from (((key, place), fault) for fault in faults)


def _limit_faults(ability: Ability) -> Faults:
    if ability.when is When.ALWAYS:
        for key in ("cost", "limit", "may", "only_if"):
            if getattr(ability, key):
                yield (key,), f'What is always on takes no "{key}". Remove it, or change "when".'
    if ability.when is When.ACTIVATED and not (ability.cost or ability.limit):
        yield ("when",), 'This could be used without end. Add a "cost", or "limit: once a turn".'
    if ability.limit is Limit.ONCE_A_HERO and ability.when is not When.HERO_ENTERS:
        yield ("limit",), '"once a hero" needs "when: a hero enters". Write "limit: once a turn".'
    for paid in ability.choices[ability.first_cost : ability.first_target]:
        if paid.side != MINE or paid.pick is Pick.EACH:
            yield (
                ("cost",),
                f'A cost is one thing of your own, and "{paid}" is not. Move it under "do:".',
            )


def _timing_faults(ability: Ability, verb: Verb) -> Iterator[str]:
    when = ability.when
    if when is When.ALWAYS and not isinstance(verb, LastingVerb) and verb not in ability.cost:
        yield (
            "Only lasting steps, such as boost, can be always on. "
            'Give this one a trigger, such as "when: built".'
        )
        return
    if isinstance(verb, Cancel) and when not in _DECLARED:
        yield 'Only a spell, or an ability with "when: activated", can cancel.'
    if isinstance(verb, DrawInstead) and when is not When.ALWAYS:
        yield 'draw_instead would end before the next draw. It needs "when: always".'
    before_bait = Phase.BUILD in ability.phases and when not in _IN_ADVENTURE
    if isinstance(verb, ExtraRooms | Unbuild) and not (before_bait and when in _IN_A_WINDOW):
        yield (
            "extra_rooms and unbuild work only while rooms are being placed. "
            "Put this on a Build spell or an activated ability."
        )
    if isinstance(verb, MultiplyTreasure) and not before_bait:
        yield (
            "Treasure has been counted by the Adventure phase, so this would come too late. "
            "Put it on a Build spell, or choose an earlier trigger."
        )
    if isinstance(verb, Toughen) and not _could_walk(ability, verb.hero.zone):
        yield (
            f'Health counts only in a dungeon, and "{verb.hero}" would not have it there. '
            'Write "each hero in your dungeon".'
        )


def _could_walk(ability: Ability, zone: Zone | None) -> bool:
    if ability.when is When.ALWAYS:
        return zone in (Zone.DUNGEON, None)
    revives = any(isinstance(verb, Send) for verb in ability.steps)
    return revives or zone not in (Zone.SOULS, Zone.WOUNDS)


def _phrase_faults(ability: Ability, family: Family, verb: Verb) -> Iterator[str]:
    hero_inside = ability.when in (When.HERO_ENTERS, When.ALWAYS) or (
        ability.when in _IN_A_WINDOW and Phase.ADVENTURE in ability.phases
    )
    costs = ability.choices[ability.first_cost : ability.first_target]
    gone = verb not in ability.cost and any(paid.words == "this room" for paid in costs)
    for selector in verb.selectors().values():
        if selector.needs_room and family is not Family.ROOM:
            chosen = "a room of yours" if selector.noun == "room" else "a hero in your dungeon"
            yield f'"{selector}" means nothing on a {family}. Write a phrase such as "{chosen}".'
        elif selector.needs_room and selector.noun == "room" and gone:
            yield f'"{selector}" means nothing once the cost has destroyed this room. Name another.'
        if selector.words == phrases.SUCH_A_RIVAL.words and not ability.only_if:
            yield f'"{selector}" is the one that "only_if" finds. Write "a rival".'
        if selector.zone is Zone.DISCARD:
            yield f'"{selector}" has just been destroyed. Name another room.'
        if selector.zone is Zone.DUNGEON and not hero_inside:
            yield (
                f'There is never "{selector}" at that time. Heroes are in a dungeon only for '
                'Adventure spells, activated abilities and "when: a hero enters".'
            )
