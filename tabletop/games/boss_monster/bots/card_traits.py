"""A card as a row of figures for a network: what is printed on it, and what its effects do."""

from enum import IntEnum, auto
from functools import lru_cache
from typing import get_args

from ..model.abilities import Ability
from ..model.cards import Card, Family, Kind, Phase
from ..model.selectors import Owner, Pick
from ..model.state import Player
from ..model.triggers import BUILT, LEVEL_UP, When
from ..model.verbs import Verb
from . import card_values
from .verb_values import ability_value, typical

_VERBS = get_args(Verb)


class Where(IntEnum):
    HAND = 0
    DUNGEON = auto()
    BOSS = auto()
    LEVELLED = auto()
    READY = auto()
    SPENT = auto()


def holdings(player: Player) -> list[tuple[Where, Card]]:
    return [
        (Where.LEVELLED if player.levelled else Where.BOSS, player.boss),
        *[(Where.HAND, card) for card in player.hand],
        *[(Where.DUNGEON, card) for card in player.rooms],
        *[(Where.READY, card) for card in player.ready],
        *[(Where.SPENT, card) for card in player.spent],
    ]


def traits(where: Where, kind: Kind) -> list[float]:
    return [
        *(where is each for each in Where),
        *(kind.family is Family.SPELL, kind.monster, kind.trap, kind.advanced, kind.on_any_room),
        *(min(kind.damage, 8) / 3, kind.damage_varies, min(len(kind.treasure), 4) / 2),
        len(set(kind.treasure)) > 1,
        *_of_effects(kind.abilities),
    ]


@lru_cache(maxsize=4096)
def _of_effects(abilities: tuple[Ability, ...]) -> list[float]:
    steps = [verb for ability in abilities for verb in ability.all_steps()]
    costs = [verb for ability in abilities for verb in ability.cost]
    selectors = [each for verb in steps for each in verb.selectors().values()]
    amounts = [typical(each) for verb in steps for each in verb.amounts().values()]
    worths = (
        sum(map(ability_value, abilities)),
        card_values.in_play(abilities),
        card_values.once(abilities, BUILT),
        card_values.once(abilities, LEVEL_UP),
        max(amounts, default=0),
        min(amounts, default=0),
    )
    return [
        *(min(max(worth, -6), 6) / 3 for worth in worths),
        *(any(isinstance(step, verb) for step in steps) for verb in _VERBS),
        *(any(each.when is when for each in abilities) for when in When),
        *(any(each.owner is owner for each in selectors) for owner in Owner),
        *(any(each.pick is pick for each in selectors) for pick in Pick),
        *(any(p in each.phases for each in abilities) for p in (Phase.BUILD, Phase.ADVENTURE)),
        any(verb.only_changes_hands for verb in costs),
        any(not verb.only_changes_hands for verb in costs),
        any(each.only_if for each in abilities),
        any(each.limit for each in abilities),
    ]
