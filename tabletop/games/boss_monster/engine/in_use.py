"""Works out which parts of the vocabulary a game's cards use."""

from collections.abc import Collection, Iterable

from ..model.amounts import Measure
from ..model.cards import Family, Kind
from ..model.rules import Rules
from ..model.selectors import YOURS, Relation, Rooms
from ..model.state import InUse
from ..model.terms import BASE_TREASURES, Treasure
from ..model.triggers import Scope, When
from ..model.verbs import (
    BAIT_ASPECTS,
    AddTreasure,
    Aspect,
    Cancel,
    CopyTreasure,
    LastingVerb,
    RemoveTreasure,
    Source,
    Take,
    ThisTurn,
)
from .tallies import EVENTS, IN_HAND

_SEARCHED = {Source.CAST_BY_YOU: When.SPELL_RESOLVED, Source.FORCED_BY_YOU: When.DISCARDED}
_LOOKS_BACK = {Relation.OWNER_OF_THAT: When.DESTROYED, Relation.THIS_TURN: When.WOUNDS}


def in_use(kinds: Collection[Kind], rules: Rules, treasures: Iterable[Treasure]) -> InUse:
    printed = [(kind, ability) for kind in kinds for ability in kind.abilities]
    abilities = [each for _, ability in printed for each in ability.and_nested()]
    steps = [verb for ability in abilities for verb in ability.steps]
    triggers = [trigger for ability in abilities for trigger in ability.triggers]
    measures = {reading.measure for ability in abilities for reading in ability.readings()}
    sources = {source for verb in steps if isinstance(verb, Take) for source in verb.sources}
    remembered = {EVENTS[each] for each in measures if each in EVENTS}
    remembered |= {_SEARCHED[each] for each in sources if each in _SEARCHED}
    if Measure.HEROES_ENTERED in measures:
        remembered.add(When.ENTERS_ROOM)
    costs = [verb for ability in abilities for verb in ability.cost]
    relations = {each.relation for verb in costs + steps for each in verb.selectors().values()}
    remembered |= {when for relation, when in _LOOKS_BACK.items() if relation in relations}
    remembered |= {trigger.when for trigger in triggers if trigger.when is When.WAITS}
    if rules.machinations:
        remembered.add(When.SCORED)
    aspects = {verb.aspect for verb in steps if isinstance(verb, LastingVerb)}
    changes_icons = any(isinstance(v, AddTreasure | CopyTreasure | RemoveTreasure) for v in steps)
    if changes_icons:
        aspects.add(Aspect.TREASURE)
    shown = {*BASE_TREASURES, *(icon for kind in kinds for icon in kind.treasure)}
    shown |= {icon for verb in steps if isinstance(verb, AddTreasure) for icon in verb.treasure}
    events = remembered | {trigger.when for trigger in triggers}
    travellers = [kind for kind, _ in printed if kind.family in (Family.HERO, Family.ITEM)]
    heroes_aspects = frozenset(aspect for kind in travellers for aspect in kind.aspects)
    watched = {each.when for each in triggers if each.scope not in (Scope.THIS, Scope.HERE)}
    watched |= {t.when for v in steps if isinstance(v, ThisTurn) for t in v.ability.triggers}
    return InUse(
        events=frozenset(events),
        local_events=frozenset(() if travellers else events - watched - remembered),
        rivals_events=frozenset(each.when for each in triggers if each.owner is not YOURS),
        remembered=frozenset(remembered),
        aspects=frozenset(aspects),
        heroes_aspects=heroes_aspects,
        items_aspects=heroes_aspects.difference(
            *(k.aspects for k in travellers if k.family is Family.HERO)
        ),
        hero_abilities=bool(travellers),
        heroes_bend_bait=any(
            aspect in BAIT_ASPECTS for kind in kinds for *_, aspect in kind.standing_in_town
        ),
        changes_icons=changes_icons,
        counts_hands=not measures.isdisjoint(IN_HAND),
        cancels_abilities=any(isinstance(v, Cancel) and isinstance(v.spell, Rooms) for v in steps),
        items=any(kind.family is Family.ITEM for kind in kinds),
        treasures=tuple(each for each in treasures if each in shown),
    )
