"""Each verb as a clause of a card's text."""

from typing import NamedTuple, assert_never

from tabletop.core.errors import listed

from ..model import verbs
from ..model.abilities import Ability
from ..model.amounts import Amount
from ..model.places import DISCARD, Zone
from ..model.rules import MOST_COUNTERS
from ..model.selectors import (
    ANYONES,
    RIVALS,
    YOU,
    YOURS,
    Bosses,
    Pick,
    Players,
    Relation,
    Selector,
    Spells,
)
from ..model.terms import CARD, HERO, ROOM, Family, Sort
from ..model.triggers import When
from ..model.verbs import Aspect, Destination, Source
from .amounts import amount_words, cards_words
from .grammar import a, counted, plural, some
from .phrases import ACTIONS, DESTINATIONS, printed, sort_name, written

_TIMES = {0: "ignore", 2: "double", 3: "triple"}
_DOING = {
    Aspect.BUILDING: "building",
    Aspect.CASTING: "casting spells",
    Aspect.USING: "using abilities",
    Aspect.DRAWING: "drawing cards",
    Aspect.WINNING: "winning on souls",
    Aspect.GOING_OUT: "going out",
    Aspect.DESTROYING: "being destroyed",
    Aspect.DEACTIVATING: "being deactivated",
    Aspect.LURING: "being lured",
    Aspect.LEAVING: "leaving the entrance",
}


class Clause(NamedTuple):
    """With no subject, it is an instruction to the card's owner."""

    verb: str
    rest: str
    subject: str = ""
    chosen: bool = False
    """The subject is a fresh choice, and so may differ from an equally worded one before it."""


def clause(verb: verbs.Verb, ability: Ability) -> Clause:
    if isinstance(verb, verbs.LastingVerb):
        return _lasting(verb, standing=ability.when is When.ALWAYS)
    if isinstance(verb, verbs.CardVerb):
        return _on_cards(verb, ability)
    if isinstance(verb, verbs.RoomVerb):
        return _on_rooms(verb)
    if isinstance(verb, verbs.ItemVerb):
        return _on_items(verb)
    return _on_heroes(verb) if isinstance(verb, verbs.HeroVerb) else _other(verb, ability)


def modifier_name(verb: verbs.LastingVerb | verbs.ExtraRooms | verbs.Skip, size: int) -> str:  # noqa: C901
    """A few words for the table, such as "+2 damage"."""
    match verb:
        case verbs.Boost() | verbs.Toughen():
            return f"{size:+} {verb.aspect}"
        case verbs.MultiplyTreasure() | verbs.MultiplyDamage():
            return f"{_TIMES.get(size, f'{size}x') if size else 'no'} {verb.aspect}"
        case verbs.AddTreasure(_, icons):
            return f"extra {listed(dict.fromkeys(icons), 'and')} treasure"
        case verbs.RemoveTreasure() | verbs.RemoveText():
            return f"no {verb.aspect}"
        case verbs.Repel():
            return "a wish for the least treasure"
        case verbs.WinTies():
            return "the win in a tie for a hero"
        case verbs.Rescue():
            return "an extra life"
        case verbs.Bypass():
            return "a way past some rooms"
        case verbs.Shield():
            return "a shield against some rooms"
        case verbs.Forbid(_, Aspect.COVERING, sort):
            return f"no {sort_name(sort)} on top"
        case verbs.Forbid(_, action):
            return f"no {_DOING[action]}" if action in _DOING else "a barred entrance"
        case verbs.DrawInstead():
            return "a choice of draw"
        case verbs.ThisTurn():
            return "an added ability"
        case verbs.ExtraRooms():
            return some(size, "extra room")
        case verbs.Skip():
            return f"a skip past {some(size, 'room')}"


def _lasting(verb: verbs.LastingVerb, *, standing: bool) -> Clause:  # noqa: C901
    subject, duration = printed(verb.subject), "" if standing else " this turn"
    match verb:
        case verbs.Boost() | verbs.Toughen():
            sort = getattr(verb, "against", HERO)
            against = f" against {plural(sort_name(sort))}" * (sort != HERO)
            change = amount_words(verb.amount, verb.aspect, "+", against + duration)
            if icon := getattr(verb, "per_icon", None):
                change += f" for each {icon} icon that it has"
            return (
                Clause("give", f"{subject} {change}") if duration else _getting(subject, change, "")
            )
        case verbs.Rescue():
            return Clause("return", f"to town if it would die{duration}", subject, True)
        case verbs.WinTies(who):
            return _by(who, "win", f"each tie to lure a hero{duration}")
        case verbs.Repel():
            return Clause(
                "seek",
                f"the least treasure, not the most{',' * bool(duration)}{duration}",
                subject,
                True,
            )
        case verbs.AddTreasure(_, icons):
            named = (some(icons.count(icon), f"{icon} icon") for icon in dict.fromkeys(icons))
            return _getting(subject, listed(named, "and"), duration)
        case verbs.MultiplyDamage(_, 0):
            return Clause("make", f"{subject} deal no damage{duration}")
        case verbs.MultiplyTreasure(_, times) | verbs.MultiplyDamage(_, times):
            by, what = "" if times in _TIMES else f" by {times}", f"the {verb.aspect} of {subject}"
            return Clause(_TIMES.get(times, "multiply"), f"{what}{by}{duration}")
        case verbs.RemoveTreasure() | verbs.RemoveText():
            return Clause("lose", f"its {verb.aspect}{duration}", subject, True)
        case verbs.Bypass(_, room, first):
            return Clause("skip", f"{_leftmost(room, first)}{duration}", subject, True)
        case verbs.Shield(_, room, first, at_most):
            rooms = _leftmost(room, first).replace("each ", "any ", 1)
            limit = f"at most {at_most}" if at_most else "no"
            return Clause("take", f"{limit} damage from {rooms}{duration}", subject, True)
        case verbs.Forbid():
            return _forbidding(verb, duration)
        case verbs.DrawInstead():
            return Clause("you may draw", "a spell instead of a room at the start of each turn")
        case verbs.ThisTurn():
            return Clause("gain", "an ability this turn")
    assert_never(verb)


def _leftmost(rooms: Selector, first: int) -> str:
    words = printed(rooms)
    return f"the first {first} of {words.removeprefix('each of ')}" if first else words


def _getting(subject: str, change: str, duration: str) -> Clause:
    return (
        Clause("give", f"{subject} {change}{duration}")
        if duration
        else Clause("get", change, subject)
    )


def _forbidding(verb: verbs.Forbid, duration: str) -> Clause:
    who, sort = verb.who, sort_name(verb.card)
    if verb.to is Aspect.COVERING:
        if duration or who.pick is Pick.EACH:
            return Clause("stop", f"{plural(sort)} from being built on {printed(who)}{duration}")
        return Clause(f"no {sort} may be built", f"on top of {printed(who)}")
    if verb.to is Aspect.ENTERING and isinstance(who, Players):
        return Clause("keep", f"heroes out of {_whose(who, 'dungeon')}{duration}")
    if not duration and verb.to is not Aspect.BUILDING:
        return Clause(f"{printed(who)} cannot", ACTIONS[verb.to])
    doing = _DOING[verb.to] + ("" if verb.card == ROOM else f" {plural(sort)}")
    if _is_everyone(who) and verb.to is Aspect.BUILDING:
        return Clause("stop", f"all {doing.replace(' ', ' of ', 1)}{duration}")
    return Clause("stop", f"{'yourself' if who == YOU else printed(who)} from {doing}{duration}")


def _on_cards(verb: verbs.CardVerb, ability: Ability) -> Clause:  # noqa: C901
    match verb:
        case verbs.Draw(sort, count, who, keep):
            rest = f", keeping {keep} and putting the rest under the deck" * bool(keep)
            return _by(who, "draw", cards_words(count, sort_name(sort)) + rest)
        case verbs.Discard(sort, count, who, at_random):
            return _discarding(count, "random " * at_random + sort_name(sort), sort, who)
        case verbs.DiscardAsCost(Sort() as sort, count):
            return _discarding(Amount(count), sort_name(sort), sort, YOU)
        case verbs.DiscardAsCost():
            return Clause("discard", "this card from your hand")
        case verbs.Show(sort, count):
            return Clause("show", f"{some(count, sort_name(sort))} from your hand")
        case verbs.DiscardHand(who):
            return _by(who, "discard", f"{_their(who)} hand")
        case verbs.Steal(victim, sort) if verb.at_random:
            return Clause("take", f"a random {sort_name(sort)} from {_whose(victim, 'hand')}")
        case verbs.Steal(victim, sort):
            take = ". You may take" if verb.may else " and take"
            return Clause("look", f"at {_whose(victim, 'hand')}{take} {a(sort_name(sort))} from it")
        case verbs.Give(sort, to, who):
            return _by(
                who, "give", f"{a(sort_name(sort))} from {_their(who)} hand to {printed(to)}"
            )
        case verbs.Look(who):
            return Clause("look", f"at {_whose(who, 'hand')}")
        case verbs.Recover(card):
            return Clause("take", f"{printed(card)} from the discards")
        case verbs.Take():
            return _taking(verb, ability)
    assert_never(verb)


def _discarding(count: Amount, noun: str, sort: Sort, who: Players) -> Clause:
    # "Discard a room" alone could be read as a room in the dungeon.
    hand = f" from {_their(who)} hand" if sort.family is Family.ROOM else ""
    return _by(who, "discard", cards_words(count, noun, hand))


def _taking(verb: verbs.Take, ability: Ability) -> Clause:
    sort, count, heroes = sort_name(verb.card), verb.count, verb.card.family is Family.HERO
    decks = {HERO: "either hero deck", CARD: "either deck"}
    deck = decks.get(verb.card, f"the {sort} deck" if heroes else "the deck")
    named = {Source.TOWN: "town", Source.DECK: deck}
    places = dict.fromkeys(named.get(source, "the discards") for source in verb.sources)
    where, cards = listed(places).replace("deck or the", "deck or"), some(count, sort)
    rich = f" with at least {counted(verb.icons, 'treasure icon')}" * bool(verb.icons)
    cards += rich
    if Source.FORCED_BY_YOU in verb.sources:
        return Clause("take", "it instead" if count == 1 else f"{count} of them instead")
    if Source.CAST_BY_YOU in verb.sources:
        return Clause("take", f"back {cards} that you cast this turn")
    if verb.as_souls:
        return Clause("add", f"{cards} from {where} to your souls")
    if heroes:
        return Clause("bring", f"{cards} from {where} to your entrance")
    paid = (each.sort or each.widest for each in ability.payments)
    if DISCARD in verb.places and any(each.families & verb.card.families for each in paid):
        cards = (f"any other {sort}" if count == 1 else some(count, f"other {sort}")) + rich
    then = f". You may build {'it' if count == 1 else 'them'} at once"
    return Clause("take", f"{cards} from {where}{then if verb.may_build else ''}")


def _on_rooms(verb: verbs.RoomVerb) -> Clause:  # noqa: C901
    match verb:
        case verbs.Destroy(room):
            return Clause("destroy", printed(room))
        case verbs.Sacrifice(who, sort, True):
            return _by(who, "destroy", f"{_their(who)} {sort_name(sort)} with the most damage")
        case verbs.Sacrifice(who, sort) if who.owner is YOURS:
            return Clause("destroy", f"one of your {plural(sort_name(sort))}")
        case verbs.Sacrifice(who, sort):
            return _by(who, "choose", f"one of their {plural(sort_name(sort))} to destroy")
        case verbs.Deactivate(room):
            return Clause("deactivate", f"{printed(room)} this turn")
        case verbs.Swap(room, other):
            return _swapping(room, other)
        case verbs.Exchange(room, other):
            return Clause("exchange", f"{printed(room)} for {printed(other)}")
        case verbs.CopyTreasure(source, room):
            return Clause("give", f"{printed(room)} the treasure of {printed(source)} this turn")
        case verbs.Reverse(who):
            return Clause("reverse", f"the order of {_whose(who, 'rooms')}")
        case verbs.Uncover(room):
            return Clause("bring", f"{printed(room)} to the top of its stack")
        case verbs.PickUp(room):
            hand = "your hand" if room.owner is YOURS else "its owner's hand"
            return Clause("return", f"{printed(room)} to {hand}")
        case verbs.Build(sort, must, on_top):
            where = "face up, on top of one of your rooms" if on_top else "face up"
            rest = f"{a(sort_name(sort))} from your hand at once, {where}"
            return Clause("build" if must else "you may build", rest)
        case verbs.PlaceOn(room):
            return Clause("place", f"this turn's room on top of {printed(room)}. It becomes theirs")
        case verbs.ExtraRooms(count):
            return Clause("you may build", f"{some(count, 'extra room')} this turn")
        case verbs.Unbuild(who) if _is_everyone(who):
            return Clause("return", "all face-down rooms to their owners' hands")
        case verbs.Unbuild(who):
            return Clause("return", f"{_whose(who, 'face-down rooms')} to {_their(who)} hand")
    assert_never(verb)


def _swapping(room: Selector, other: Selector) -> Clause:
    if other.relation is not Relation.IN_THAT_DUNGEON:
        return Clause("swap", f"{printed(room)} with {printed(other)}")
    if (
        room.owner is ANYONES
        and room.pick is Pick.CHOSEN
        and not (room.relation or room.sort or other.sort)
    ):
        return Clause("swap", "two rooms within any one dungeon")
    sort = sort_name(other.sort or other.widest)
    return Clause("swap", f"{printed(room)} with another {sort} in the same dungeon")


def _on_heroes(verb: verbs.HeroVerb) -> Clause:
    hero, zone = printed(verb.hero), verb.hero.zone
    match verb:
        case verbs.Damage(_, amount):
            return Clause("deal", amount_words(amount, "damage", to=f" to {hero}"))
        case verbs.Heal(_, amount):
            return Clause("remove", amount_words(amount, "damage", to=f" from {hero}"))
        case verbs.Skip(_, count):
            rooms = "room" if count == 1 else f"{count} rooms"
            return Clause("make", f"{hero} skip its next {rooms}")
        case verbs.Kill() if zone is Zone.WOUNDS:
            return Clause("move", f"{_from_its_place(verb.hero)} to your souls")
        case verbs.Kill(_, True):
            return Clause("kill", f"{hero} (that dungeon's owner scores it)")
        case verbs.Kill():
            scored = zone in (Zone.TOWN, Zone.ENTRANCE)
            return Clause("kill", hero + (" and take its souls" if scored else ""))
        case verbs.Send(whom, to):
            sending = _sending(whom, to)
            return sending._replace(rest=sending.rest + ", with its damage" * verb.keep_damage)
        case verbs.Banish():
            loss = f", {zone} and all" if zone in (Zone.SOULS, Zone.WOUNDS) else ""
            return Clause("remove", f"{hero} from the game{loss}")
    assert_never(verb)


def _sending(hero: Selector, to: Destination) -> Clause:
    owner = {YOURS: "your", RIVALS: "that rival's", ANYONES: "its"}[hero.owner]
    theirs = {
        Destination.THEIR_ENTRANCE: f"{owner} entrance",
        Destination.THEIR_WOUNDS: "that player's wounds"
        if hero.owner is ANYONES
        else f"{owner} wounds",
    }
    back = "back " * (to.is_room or to in (Destination.TOWN, Destination.THEIR_ENTRANCE))
    scored = to in (Destination.YOUR_SOULS, Destination.YOUR_WOUNDS, Destination.THEIR_WOUNDS)
    rest = f"{_from_its_place(hero)} {back}to {theirs.get(to, DESTINATIONS[to])}"
    return Clause("move" if scored else "send", rest)


def _on_items(verb: verbs.ItemVerb) -> Clause:
    item = printed(verb.item)
    match verb:
        case verbs.Flip():
            return Clause("turn", f"{item} face {'up' if verb.item.zone is Zone.SPENT else 'down'}")
        case verbs.Equip(_, hero):
            return Clause("attach", f"{item} to {printed(hero)} that has none")
        case verbs.Claim():
            return Clause("take", f"{item}, face down")
    assert_never(verb)


def _other(verb: verbs.OtherVerb, ability: Ability) -> Clause:  # noqa: C901
    match verb:
        case verbs.Wound(who):
            return _by(who, "take", "1 more wound until the turn has ended")
        case verbs.Award(souls, wounds, who):
            return _by(who, "gain", tokens(souls, wounds))
        case verbs.Repeat(room):
            return Clause("use", f"the built or uncovered effect of {printed(room)}")
        case verbs.Mimic(Bosses() as boss):
            return Clause("gain", f"the Level Up of {printed(boss)}")
        case verbs.Mimic(item):
            return Clause("use", f"the boss ability of {printed(item)}")
        case verbs.Cancel(spell):
            named = any(isinstance(each, Spells) for each in ability.choices[: spell.slot])
            return Clause("cancel", "that spell" if named else printed(spell))
        case verbs.Summon(count):
            return Clause("reveal", f"{some(count, 'extra hero')} in town")
        case verbs.AddCounters(count, on):
            return Clause("put", cards_words(count, "counter", f" on {printed(on)}"))
        case verbs.RemoveCounters(Amount(fixed=fixed), on) if fixed == MOST_COUNTERS:
            return Clause("remove", f"all counters from {printed(on)}")
        case verbs.RemoveCounters(count, on):
            return Clause("remove", cards_words(count, "counter", f" from {printed(on)}"))
        case verbs.Choose(what):
            return Clause("choose", written(what) if isinstance(what, Players) else printed(what))
        case verbs.Then():
            return Clause("go", "on to further steps")
    assert_never(verb)


def tokens(souls: int, wounds: int) -> str:
    gained = ((souls, "soul"), (wounds, "wound"))
    return listed((counted(number, noun) for number, noun in gained if number), "and")


def _from_its_place(hero: Selector) -> str:
    """Names the pile that a scored hero leaves, since its souls or wounds go with it."""
    if hero.zone not in (Zone.SOULS, Zone.WOUNDS) or hero.relation is Relation.THIS_TURN:
        return printed(hero).replace(" in town", " from town")
    sort = sort_name(hero.sort or HERO)
    which = (
        printed(hero) if hero.relation else f"each {sort}" if hero.pick is Pick.EACH else a(sort)
    )
    owner = "your" if hero.owner is YOURS else "a rival's"
    return f"{which} from {owner} {hero.zone}"


def _is_everyone(who: Selector) -> bool:
    return isinstance(who, Players) and who.pick is Pick.EACH and who.owner is ANYONES


def _is_free_choice(who: Players) -> bool:
    return who.pick is Pick.CHOSEN and not who.relation


def _by(who: Players, verb: str, rest: str) -> Clause:
    return Clause(verb, rest, "" if who.owner is YOURS else printed(who), _is_free_choice(who))


def _their(who: Players) -> str:
    return "your" if who.owner is YOURS else "their"


def _whose(who: Players, thing: str) -> str:
    if who.owner is YOURS:
        return f"your {thing}"
    return f"the {thing} of {printed(who)}" if _is_free_choice(who) else f"{printed(who)}'s {thing}"
