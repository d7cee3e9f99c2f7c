"""What an ability does in two or three words, for where its full text does not fit."""

from ..model import verbs
from ..model.abilities import Ability
from ..model.amounts import Amount, Measure, Reading
from ..model.places import Zone
from ..model.selectors import Owner, Pick, Players, Relation, Rooms
from ..model.terms import ROOM, Family, Sort
from ..model.verbs import Aspect, Destination, Source
from .clauses import clause, modifier_name
from .grammar import plural, some

_FIXED: dict[type[verbs.Step], str] = {
    verbs.DrawInstead: "may draw spells",
    verbs.DiscardHand: "discard hands",
    verbs.Sacrifice: "rooms are lost",
    verbs.Destroy: "destroy a room",
    verbs.Deactivate: "freeze a room",
    verbs.Swap: "swap two rooms",
    verbs.Build: "build again",
    verbs.ExtraRooms: "build more",
    verbs.Unbuild: "undo building",
    verbs.Banish: "banish a hero",
    verbs.Give: "give a card",
    verbs.Look: "see a hand",
    verbs.Recover: "take it back",
    verbs.AddTreasure: "more treasure",
    verbs.RemoveTreasure: "remove treasure",
    verbs.RemoveText: "stop abilities",
    verbs.PickUp: "room to hand",
    verbs.PlaceOn: "build on a rival",
    verbs.Heal: "heal a hero",
    verbs.Skip: "hero skips ahead",
    verbs.Bypass: "hero skips rooms",
    verbs.Shield: "shield a hero",
    verbs.WinTies: "win ties",
    verbs.Reverse: "reverse rooms",
    verbs.Uncover: "uncover a room",
    verbs.Repeat: "repeat an effect",
    verbs.Rescue: "extra life",
    verbs.Wound: "extra wound",
    verbs.Award: "souls or wounds",
    verbs.Flip: "flip an item",
    verbs.Equip: "equip a hero",
    verbs.Claim: "take an item",
    verbs.Mimic: "copy a power",
    verbs.Summon: "more heroes",
    verbs.AddCounters: "gain counters",
    verbs.RemoveCounters: "lose counters",
}
_BOOSTED: dict[Relation | Pick | None, str] = {
    Relation.LEFT: "to the left",
    Relation.RIGHT: "to the right",
    Relation.NEIGHBOUR: "to neighbours",
    Pick.EACH: "to each room",
}
_SENT = {
    Destination.TOWN: "hero to town",
    Destination.YOUR_ENTRANCE: "lure a hero",
    Destination.THEIR_ENTRANCE: "hero to entrance",
    Destination.RIVALS_ENTRANCE: "hero to a rival",
    Destination.BOTTOM: "hero to the deck",
    Destination.FIRST_ROOM: "hero starts again",
    Destination.PREVIOUS_ROOM: "hero back a room",
}


def summary(ability: Ability) -> str:
    """Its first step, without its trigger or cost. A verb with no phrase here gives its clause."""
    verb = next((v for v in ability.steps if not isinstance(v, verbs.Choose)), ability.steps[0])
    if isinstance(verb, verbs.Nesting):
        return summary(verb.ability)
    words = _FIXED.get(type(verb)) or _of_cards(verb) or _of_rooms(verb) or _of_heroes(verb)
    return words or " ".join(clause(verb, ability)[:2])


def _noun(sort: Sort) -> str:
    return sort.type or sort.family


def _number_of(count: Amount, sort: Sort) -> str:
    return plural(_noun(sort)) if count.per else some(count.fixed, _noun(sort))


def _for(who: Players, action: str) -> str:
    """The action with its subject, as in "rival discards"."""
    if who.owner is Owner.YOURS:
        return ""
    if who.pick is Pick.EACH:
        return f"{'rivals' if who.owner is Owner.RIVALS else 'all'} {action}"
    return f"rival {action}s"


def _of_cards(verb: verbs.Verb) -> str | None:
    match verb:
        case verbs.Draw(card, count, who):
            return _for(who, "draw") or f"draw {_number_of(count, card)}"
        case verbs.Discard(card, count, who):
            return _for(who, "discard") or f"discard {_number_of(count, card)}"
        case verbs.Cancel(spell):
            return "cancel an ability" if isinstance(spell, Rooms) else "cancel a spell"
        case verbs.Steal(_, card):
            return f"steal {some(1, _noun(card))}"
        case verbs.Take(card, count, sources):
            action = "recover" if sources == (Source.DISCARDS,) else "fetch"
            return f"{'lure' if card.family is Family.HERO else action} {some(count, _noun(card))}"
    return None


def _of_rooms(verb: verbs.Verb) -> str | None:
    match verb:
        case verbs.Boost(_, Amount(size, Reading(Measure.ROOMS, _, sort))):
            return f"{size:+} per {_noun(sort or ROOM)}"
        case verbs.Boost(_, Amount(size, Reading(Measure.SOULS | Measure.WOUNDS as measure))):
            return f"{size:+} per {measure.removesuffix('s')}"
        case verbs.Boost(room, Amount(size, None)):
            return f"{size:+} {_BOOSTED.get(room.relation) or _BOOSTED.get(room.pick, 'damage')}"
        case verbs.Boost():
            return "damage varies"
        case verbs.MultiplyTreasure(_, times) | verbs.MultiplyDamage(_, times):
            return f"{verb.aspect} x{times}"
        case verbs.Forbid(_, Aspect.COVERING, card):
            return f"no {card.rank or _noun(card)} on top"
        case verbs.Forbid():
            return modifier_name(verb, 0)
    return None


def _of_heroes(verb: verbs.Verb) -> str | None:
    match verb:
        case verbs.Damage(_, Amount(size, per)):
            return "damage a hero" if per else f"deal {size} damage"
        case verbs.Toughen(_, Amount(size, per)):
            return "change health" if per else f"hero {size:+} health"
        case verbs.Kill(hero):
            return "wound to soul" if hero.zone is Zone.WOUNDS else "kill a hero"
        case verbs.Send(hero, to):
            return "revive a hero" if hero.zone is Zone.SOULS else _SENT.get(to)
    return None
