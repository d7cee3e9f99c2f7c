"""The ways in which an effect could never work where it is written."""

from collections.abc import Iterator

from tabletop.games.boss_monster.cards import Family, Phase
from tabletop.games.boss_monster.effects import phrases
from tabletop.games.boss_monster.effects.ability import Ability, Limit, When
from tabletop.games.boss_monster.effects.card_verbs import DrawInstead
from tabletop.games.boss_monster.effects.room_verbs import ExtraRooms, Unbuild
from tabletop.games.boss_monster.effects.selector import MINE, Pick
from tabletop.games.boss_monster.places import Zone

MAX_CHOICES = 4
_ONLY_ON = {
    When.LEVEL_UP: Family.BOSS,
    When.BUILT: Family.ROOM,
    When.HERO_ENTERS: Family.ROOM,
    When.HERO_DIES: Family.ROOM,
}
_DECLARED = (When.CAST, When.ACTIVATED)
_IN_A_WINDOW = (*_DECLARED, When.YOU_CAST, When.ROOM_DESTROYED)


def faults_of(ability: Ability, family: Family) -> Iterator[str]:
    if not ability.steps:
        yield 'This does nothing. Add a step under "do:", such as "- draw: spell".'
    if (home := _ONLY_ON.get(ability.when, family)) is not family:
        yield f'"when: {ability.when}" never happens to a {family}. It belongs on a {home}.'
    if len(ability.choices) - ability.first_cost > MAX_CHOICES:
        yield f"This asks for over {MAX_CHOICES} costs and targets. Use fewer."
    yield from _limit_faults(ability)
    yield from _timing_faults(ability)
    yield from _phrase_faults(ability, family)


def _limit_faults(ability: Ability) -> Iterator[str]:
    if ability.when is When.ALWAYS:
        if ability.cost or ability.limit or ability.may or ability.only_if:
            yield 'What is always on takes no "cost", "limit", "may" or "only_if". Remove it.'
        if len(ability.standing) < len(ability.steps):
            yield (
                "Only lasting steps, such as boost, can be always on. "
                'Give this one a trigger, such as "when: built".'
            )
    if ability.when is When.ACTIVATED and not (ability.cost or ability.limit):
        yield 'This could be used without end. Add a "cost", or "limit: once a turn".'
    if ability.limit is Limit.ONCE_A_HERO and ability.when is not When.HERO_ENTERS:
        yield '"once a hero" needs "when: a hero enters". Write "limit: once a turn".'
    for paid in ability.choices[ability.first_cost : ability.first_target]:
        if paid.side != MINE or paid.pick is Pick.EACH:
            yield f'A cost is one thing of your own, and "{paid}" is not. Move it under "do:".'


def _timing_faults(ability: Ability) -> Iterator[str]:
    when = ability.when
    if ability.cancels and when not in _DECLARED:
        yield 'Only a spell, or an ability with "when: activated", can cancel.'
    in_build_step = when in _IN_A_WINDOW and Phase.BUILD in ability.phases
    for verb in ability.steps:
        if isinstance(verb, DrawInstead) and when is not When.ALWAYS:
            yield 'draw_instead would end before the next draw. It needs "when: always".'
        if isinstance(verb, ExtraRooms | Unbuild) and not in_build_step:
            yield (
                "extra_rooms and unbuild work only while rooms are being placed. "
                "Put this on a Build spell or an activated ability."
            )


def _phrase_faults(ability: Ability, family: Family) -> Iterator[str]:
    hero_inside = ability.when in (When.HERO_ENTERS, When.ALWAYS) or (
        ability.when in _IN_A_WINDOW and Phase.ADVENTURE in ability.phases
    )
    for verb in ability.cost + ability.steps:
        for selector in verb.selectors().values():
            if selector.needs_room and family is not Family.ROOM:
                yield f'"{selector}" means nothing on a {family}. Name one that is chosen.'
            if selector.words == phrases.SUCH_A_RIVAL.words and not ability.only_if:
                yield f'"{selector}" is the one that "only_if" finds. Write "a rival".'
            if selector.zone is Zone.DISCARD:
                yield f'"{selector}" has just been destroyed. Name another room.'
            if selector.zone is Zone.DUNGEON and not hero_inside:
                yield (
                    f'There is never "{selector}" at that time. Heroes are in a dungeon only for '
                    'Adventure spells, activated abilities and "when: a hero enters".'
                )
