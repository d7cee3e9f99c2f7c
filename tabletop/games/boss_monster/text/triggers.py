"""The words for each trigger. Card files are read by the same words."""

from ..model.selectors import ANYONES, RIVALS, YOURS
from ..model.terms import CARD, HERO, ROOM, Sort
from ..model.triggers import BUILT, DIES_HERE, ENTERS_HERE, LEVEL_UP, Scope, Trigger, When
from .phrases import filled

THIS, OTHER, HERE, THAT_ROOM, THAT_PLAYER, THAT_HERO, YOUR_DOING = Scope

TRIGGERS: dict[Trigger, str] = {
    Trigger(When.ACTIVATED): "activated",
    Trigger(When.ALWAYS): "always",
    LEVEL_UP: "level up",
    Trigger(When.LEVEL_UP, RIVALS): "a rival levels up",
    Trigger(When.TURN_STARTS): "the turn starts",
    Trigger(When.TURN_ENDS): "the turn ends",
    BUILT: "built",
    Trigger(When.BUILT, YOURS, OTHER): "you build another {sort}",
    Trigger(When.BUILT): "you build {a_sort}",
    Trigger(When.BUILT, RIVALS): "a rival builds {a_sort}",
    Trigger(When.BUILT, ANYONES): "any player builds {a_sort}",
    Trigger(When.UNCOVERED, YOURS, THIS): "uncovered",
    Trigger(When.UNCOVERED): "{a_sort} of yours is uncovered",
    Trigger(When.UNCOVERED, YOURS, YOUR_DOING): "you uncover {a_sort} of yours",
    Trigger(When.UNCOVERED, RIVALS): "a rival's {sort} is uncovered",
    Trigger(When.DESTROYED, YOURS, THIS): "destroyed",
    Trigger(When.DESTROYED, YOURS, OTHER): "another {sort} of yours is destroyed",
    Trigger(When.DESTROYED): "{a_sort} of yours is destroyed",
    Trigger(When.DESTROYED, RIVALS): "a rival's {sort} is destroyed",
    Trigger(When.DESTROYED, ANYONES): "any {sort} is destroyed",
    Trigger(When.DISCARDED): "you discard {a_sort}",
    Trigger(When.DISCARDED, RIVALS): "a rival discards {a_sort}",
    Trigger(When.DISCARDED, RIVALS, YOUR_DOING): "you make a rival discard {a_sort}",
    Trigger(When.DISCARDED, ANYONES): "any player discards {a_sort}",
    Trigger(When.TAKEN): "you take {a_sort} from the discards",
    Trigger(When.TAKEN, RIVALS): "a rival takes {a_sort} from the discards",
    Trigger(When.SPELL_RESOLVED): "you cast a spell",
    Trigger(When.SPELL_RESOLVED, RIVALS): "a rival casts a spell",
    Trigger(When.SPELL_RESOLVED, ANYONES): "any player casts a spell",
    Trigger(When.SPELL_RESOLVING, ANYONES): "a spell is about to resolve",
    Trigger(When.LURED): "{a_sort} is lured to you",
    Trigger(When.LURED, RIVALS): "{a_sort} is lured to a rival",
    Trigger(When.LURED, YOURS, THIS): "this hero is lured to you",
    Trigger(When.WAITS): "{a_sort} waits at your entrance",
    Trigger(When.WAITS, YOURS, THIS): "this hero waits at your entrance",
    Trigger(When.ENTERS_DUNGEON): "{a_sort} enters your dungeon",
    Trigger(When.ENTERS_DUNGEON, RIVALS): "{a_sort} enters a rival's dungeon",
    Trigger(When.ENTERS_DUNGEON, ANYONES, THAT_PLAYER): "{a_sort} enters that player's dungeon",
    Trigger(When.ENTERS_DUNGEON, YOURS, THIS): "this hero enters your dungeon",
    ENTERS_HERE: "{a_sort} enters",
    Trigger(When.ENTERS_ROOM): "{a_sort} enters a room of yours",
    Trigger(When.ENTERS_ROOM, ANYONES, THAT_ROOM): "{a_sort} enters that room",
    Trigger(When.ENTERS_ROOM, YOURS, THIS): "this hero enters {a_sort}",
    Trigger(When.ENTERS_ROOM, YOURS, THIS, last_room=True): "this hero enters your last room",
    Trigger(When.SURVIVES_ROOM, YOURS, HERE): "{a_sort} survives",
    Trigger(When.SURVIVES_ROOM): "{a_sort} survives a room of yours",
    Trigger(When.SURVIVES_ROOM, YOURS, THIS): "this hero survives {a_sort}",
    DIES_HERE: "{a_sort} dies here",
    Trigger(When.DIES): "you kill {a_sort}",
    Trigger(When.DIES, RIVALS): "a rival kills {a_sort}",
    Trigger(When.DIES, ANYONES, THAT_ROOM): "{a_sort} dies in that room",
    Trigger(When.DIES, YOURS, THIS): "you kill this hero",
    Trigger(When.DIES, ANYONES, THAT_HERO): "that hero dies",
    Trigger(When.WOUNDS, ANYONES, THAT_HERO): "that hero wounds a boss",
    Trigger(When.WOUNDS): "{a_sort} wounds you",
    Trigger(When.WOUNDS, RIVALS): "{a_sort} wounds a rival",
    Trigger(When.WOUNDS, YOURS, THIS): "this hero wounds you",
}
_ON_A_CARD = {
    BUILT: "you build this room",
    LEVEL_UP: "you level up",
    Trigger(When.UNCOVERED, YOURS, THIS): "this room is uncovered",
    Trigger(When.UNCOVERED): "one of your {sorts} is uncovered",
    Trigger(When.UNCOVERED, YOURS, YOUR_DOING): "you uncover one of your {sorts}",
    Trigger(When.DESTROYED, YOURS, THIS): "this room is destroyed",
    Trigger(When.DESTROYED, YOURS, OTHER): "another of your {sorts} is destroyed",
    Trigger(When.DESTROYED): "one of your {sorts} is destroyed",
    Trigger(When.WAITS): "{a_sort} is at your entrance in your Adventure step",
    Trigger(When.WAITS, YOURS, THIS): "this hero is at your entrance in your Adventure step",
    ENTERS_HERE: "{a_sort} enters this room",
    Trigger(When.ENTERS_ROOM): "{a_sort} enters one of your rooms",
    Trigger(When.SURVIVES_ROOM, YOURS, HERE): "{a_sort} survives this room",
    Trigger(When.SURVIVES_ROOM): "{a_sort} survives one of your rooms",
}
ROOM_EVENTS = (When.BUILT, When.UNCOVERED, When.DESTROYED)
CARD_EVENTS = (When.DISCARDED, When.TAKEN)


def about(trigger: Trigger) -> Sort:
    """The widest sort of card that this trigger may name."""
    when = trigger.when
    own_walk = trigger.scope is THIS and when in (When.ENTERS_ROOM, When.SURVIVES_ROOM)
    return ROOM if own_walk or when in ROOM_EVENTS else CARD if when in CARD_EVENTS else HERO


def trigger_written(trigger: Trigger) -> str:
    return filled(TRIGGERS[_form(trigger)], trigger.sort or about(trigger))


def trigger_printed(trigger: Trigger) -> str:
    words = _ON_A_CARD.get(_form(trigger), "")
    return filled(words, trigger.sort or about(trigger)) or trigger_written(trigger)


def _form(trigger: Trigger) -> Trigger:
    return trigger._replace(sort=None, referent=None)
