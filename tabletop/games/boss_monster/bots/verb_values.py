"""Roughly what each verb gains its user, without a look at the table. A card in hand is 1."""

from typing import assert_never

from ..model import verbs
from ..model.abilities import Ability
from ..model.amounts import Amount, Measure
from ..model.places import Zone
from ..model.selectors import RIVALS, YOURS, Pick, Players, Selector
from ..model.terms import SPELL, Family, Sort
from ..model.verbs import Aspect, Destination

SOUL = 4.0
_BUILT_ROOM = 2.0
_TYPICAL_COUNT = 3
_TYPICAL = {Measure.PRINTED_HEALTH: 6, Measure.HEALTH: 6, Measure.SPELLS_IN_HAND: 2}
_FORBIDDING = {
    Aspect.BUILDING: -_BUILT_ROOM,
    Aspect.COVERING: -0.15,
    Aspect.GOING_OUT: 1.0,
    Aspect.DESTROYING: 0.3,
    Aspect.DEACTIVATING: 0.3,
}
"""To the one on whom the ban is laid. Any other ban costs them a card."""
_SENDING = {Destination.PREVIOUS_ROOM: 0.3, Destination.FIRST_ROOM: 0.6}


def ability_value(ability: Ability) -> float:
    """Of its best part, if it is the first of several."""
    return max(sum(map(verb_value, part.cost + part.steps)) for part in ability.parts)


def typical(amount: Amount) -> int:
    size = amount.fixed * (_TYPICAL.get(amount.per.measure, _TYPICAL_COUNT) if amount.per else 1)
    return amount.capped(size)


def verb_value(verb: verbs.Verb) -> float:  # noqa: C901
    match verb:
        case verbs.Draw(sort, count, who, keep):
            return _done_to(who, (1.3 * keep or typical(count)) * _card(sort))
        case verbs.DrawInstead():
            return 0.4
        case verbs.Discard(sort, count, who, at_random):
            return _done_to(who, -typical(count) * _card(sort) * (0.7 + at_random / 3))
        case verbs.DiscardAsCost(sort, count):
            return -0.6 * count * _card(sort)
        case verbs.DiscardHand(who):
            return _done_to(who, -3)
        case verbs.Steal():
            return 1.5 if verb.at_random else 2.2
        case verbs.Take(sort, count):
            hero = sort.family is Family.HERO
            return count * (
                SOUL / 2 * (1 + 2 * verb.as_souls)
                if hero
                else 1.4 * _card(sort) + 2 * verb.may_build
            )
        case verbs.Boost(room, amount):
            return _done_to(room, 0.6 * typical(amount))
        case verbs.MultiplyTreasure(room, times):
            return _done_to(room, min(times - 1, 2))
        case verbs.Destroy(it) | verbs.Sacrifice(it) | verbs.Unbuild(it):
            return _done_to(it, -_BUILT_ROOM)
        case verbs.Deactivate(room):
            return _done_to(room, -1.6)
        case verbs.Swap():
            return 0.2
        case verbs.Build():
            return _BUILT_ROOM
        case verbs.ExtraRooms(count):
            return 0.6 * _BUILT_ROOM * count
        case verbs.Forbid(_, Aspect.ENTERING | Aspect.LURING | Aspect.LEAVING):
            return 1.0
        case verbs.WinTies(who):
            return _done_to(who, 1)
        case verbs.Forbid(whom, action):
            return _done_to(whom, _FORBIDDING.get(action, -1))
        case verbs.MultiplyDamage(room, times):
            return _done_to(room, 1.2 * min(times - 1, 3))
        case verbs.AddTreasure(room, icons):
            return _done_to(room, 0.7 * len(icons))
        case verbs.RemoveTreasure(room) | verbs.RemoveText(room) | verbs.PickUp(room):
            return _done_to(room, -1)
        case verbs.PlaceOn():
            return 0.5
        case verbs.Heal(heroes, amount):
            return _done_to(heroes, -0.6 * typical(amount))
        case verbs.Skip(heroes) | verbs.Bypass(heroes) | verbs.Shield(heroes):
            return _done_to(heroes, -2)
        case verbs.Recover():
            return 1.0
        case verbs.Give(sort, _, who):
            return _done_to(who, -0.8 * _card(sort))
        case verbs.Exchange() | verbs.Repel() | verbs.CopyTreasure():
            return 1.0
        case verbs.Reverse():
            return 0.2
        case verbs.Uncover() | verbs.Equip() | verbs.Claim():
            return 0.6
        case verbs.Repeat() | verbs.Mimic():
            return 1.5
        case verbs.Rescue(heroes):
            return _done_to(heroes, -SOUL / 2)
        case verbs.Wound(who):
            return _done_to(who, -1)
        case verbs.Award(souls, wounds, who):
            return _done_to(who, SOUL * (souls - wounds))
        case verbs.Flip(item):
            return _done_to(item, 1.2 if item.zone is Zone.SPENT else -1.2)
        case verbs.Look() | verbs.Summon():
            return 0.3
        case verbs.AddCounters(count):
            return 0.5 * typical(count)
        case verbs.RemoveCounters(count):
            return -0.4 * typical(count)
        case verbs.Show() | verbs.Choose():
            return 0
        case verbs.Then(ability):
            value = ability_value(ability)
            return max(value, 0) if ability.may else value
        case verbs.ThisTurn(ability):
            return ability_value(ability)
        case verbs.Damage(heroes, amount):
            return _done_to(heroes, min(SOUL, 0.6 * typical(amount)))
        case verbs.Toughen(heroes, amount):
            return _done_to(heroes, -0.8 * typical(amount))
        case verbs.Kill(heroes):
            return _done_to(heroes, SOUL) if heroes.zone is Zone.DUNGEON else SOUL
        case verbs.Send(heroes, Destination.YOUR_SOULS):
            return SOUL
        case verbs.Send(heroes, Destination.YOUR_WOUNDS):
            return -SOUL
        case verbs.Send(heroes, Destination.THEIR_WOUNDS):
            return _done_to(heroes, -SOUL)
        case verbs.Send(heroes, to):
            revives = heroes.zone is Zone.SOULS
            return _done_to(heroes, -SOUL / 2) if revives else SOUL * _SENDING.get(to, 0.45)
        case verbs.Banish(heroes):
            return _done_to(heroes, -SOUL) if heroes.zone is Zone.SOULS else SOUL / 2
        case verbs.Cancel():
            return 1.6
    assert_never(verb)


def _card(sort: Sort | Selector) -> float:
    return 1.3 if sort == SPELL else 0.8


def _done_to(selector: Selector, gain: float) -> float:
    """The value to the user of something that is worth `gain` to the selected thing's owner."""
    reach = 2.5 if selector.pick is Pick.EACH and not isinstance(selector, Players) else 1
    if selector.owner is YOURS:
        return gain * reach
    if selector.owner is RIVALS:
        return -0.7 * gain * reach
    return abs(gain) if selector.pick is Pick.CHOSEN else 0.2 * abs(gain)
