"""Each verb as a clause of a card's text."""

from typing import NamedTuple, assert_never

from tabletop.core.errors import listed

from ..model import verbs
from ..model.abilities import Ability, When
from ..model.places import DISCARD, Zone
from ..model.selectors import ANYONES, RIVALS, YOU, YOURS, Pick, Players, Selector
from ..model.terms import CARD, HERO, Family, Sort
from ..model.verbs import Amount, Destination, Source
from .grammar import a, plural, some
from .phrases import DESTINATIONS, count_name, printed, sort_name

_TIMES = {0: "ignore", 2: "double", 3: "triple"}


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
    return _on_rooms(verb) if isinstance(verb, verbs.RoomVerb) else _on_heroes(verb)


def modifier_name(verb: verbs.LastingVerb | verbs.ExtraRooms, size: int) -> str:
    """A few words for the table, such as "+2 damage"."""
    match verb:
        case verbs.Boost() | verbs.Toughen():
            return f"{size:+} {verb.aspect}"
        case verbs.MultiplyTreasure():
            return f"{_TIMES.get(size, f'{size}x') if size else 'no'} treasure"
        case verbs.BanOnTop(sort):
            return f"no {sort_name(sort)} on top"
        case verbs.BanBuilding():
            return "no building"
        case verbs.BarEntrance():
            return "a barred entrance"
        case verbs.DrawInstead():
            return "a choice of draw"
        case verbs.ExtraRooms():
            return some(size, "extra room")


def _lasting(verb: verbs.LastingVerb, *, standing: bool) -> Clause:
    subject, duration = printed(verb.subject), "" if standing else " this turn"
    match verb:
        case verbs.Boost() | verbs.Toughen():
            change = _amount(verb.amount, verb.aspect, "+")
            if standing:
                return Clause("get", change, subject)
            return Clause("give", f"{subject} {change}{duration}")
        case verbs.MultiplyTreasure(_, times):
            by = "" if times in _TIMES else f" by {times}"
            return Clause(_TIMES.get(times, "multiply"), f"the treasure of {subject}{by}{duration}")
        case verbs.BanOnTop(sort, rooms) if standing and rooms.pick is not Pick.EACH:
            return Clause(f"no {sort_name(sort)} may be built", f"on top of {subject}")
        case verbs.BanOnTop(sort):
            rooms_of_it = plural(sort_name(sort))
            return Clause("stop", f"{rooms_of_it} from being built on {subject}{duration}")
        case verbs.BanBuilding(who) if _is_everyone(who):
            return Clause("stop", f"all building{duration}")
        case verbs.BanBuilding(who):
            stopped = "yourself" if who.owner is YOURS else subject
            return Clause("stop", f"{stopped} from building{duration}")
        case verbs.BarEntrance(who):
            return Clause("keep", f"heroes out of {_whose(who, 'dungeon')}{duration}")
        case verbs.DrawInstead():
            return Clause("you may draw", "a spell instead of a room at the start of each turn")
    assert_never(verb)


def _on_cards(verb: verbs.CardVerb, ability: Ability) -> Clause:
    match verb:
        case verbs.Draw(sort, count, who):
            return _by(who, "draw", some(count, sort_name(sort)))
        case verbs.Discard(sort, count, who, at_random):
            cards = some(count, "random " * at_random + sort_name(sort))
            return _discarding(cards, sort, who)
        case verbs.DiscardAsCost(sort, count):
            return _discarding(some(count, sort_name(sort)), sort)
        case verbs.DiscardHand(who):
            return _by(who, "discard", f"{_their(who)} hand")
        case verbs.Steal(victim, sort) if verb.at_random:
            return Clause("take", f"a random {sort_name(sort)} from {_whose(victim, 'hand')}")
        case verbs.Steal(victim, sort):
            hand = _whose(victim, "hand")
            return Clause("look", f"at {hand} and take {a(sort_name(sort))} from it")
        case verbs.Take():
            return _taking(verb, ability)
        case verbs.Cancel():
            return Clause("cancel", "a spell that a rival is casting")
    assert_never(verb)


def _discarding(cards: str, sort: Sort, who: Players = YOU) -> Clause:
    # "Discard a room" alone could be read as a room in the dungeon.
    hand = f" from {_their(who)} hand" if sort.family is Family.ROOM else ""
    return _by(who, "discard", cards + hand)


def _taking(verb: verbs.Take, ability: Ability) -> Clause:
    sort, count, heroes = sort_name(verb.card), verb.count, verb.card.family is Family.HERO
    decks = {HERO: "either hero deck", CARD: "either deck"}
    deck = decks.get(verb.card, f"the {sort} deck" if heroes else "the deck")
    named = {Source.TOWN: "town", Source.DECK: deck, Source.DISCARDS: "the discards"}
    where = listed(dict.fromkeys(map(named.get, verb.sources))).replace("deck or the", "deck or")
    cards = some(count, sort)
    if heroes:
        return Clause("bring", f"{cards} from {where} to your entrance")
    paid = (each.sort or each.widest for each in ability.payments)
    if DISCARD in verb.places and any(each.families & verb.card.families for each in paid):
        cards = f"any other {sort}" if count == 1 else some(count, f"other {sort}")
    then = f". You may build {'it' if count == 1 else 'them'} at once"
    return Clause("take", f"{cards} from {where}{then if verb.may_build else ''}")


def _on_rooms(verb: verbs.RoomVerb) -> Clause:
    match verb:
        case verbs.Destroy(room):
            return Clause("destroy", printed(room))
        case verbs.Sacrifice(who, sort) if who.owner is YOURS:
            return Clause("destroy", f"one of your {count_name(sort)}")
        case verbs.Sacrifice(who, sort):
            return _by(who, "choose", f"one of their {count_name(sort)} to destroy")
        case verbs.Deactivate(room):
            return Clause("deactivate", f"{printed(room)} this turn")
        case verbs.Swap(room, other):
            return _swapping(room, other)
        case verbs.Build(sort):
            return Clause("you may build", f"{a(sort_name(sort))} from your hand at once, face up")
        case verbs.ExtraRooms(count):
            return Clause("you may build", f"{some(count, 'extra room')} this turn")
        case verbs.Unbuild(who) if _is_everyone(who):
            return Clause("return", "all face-down rooms to their owners' hands")
        case verbs.Unbuild(who):
            return Clause("return", f"{_whose(who, 'face-down rooms')} to {_their(who)} hand")
    assert_never(verb)


def _swapping(room: Selector, other: Selector) -> Clause:
    if not (other.refers_to and other.pick is Pick.CHOSEN):
        return Clause("swap", f"{printed(room)} with {printed(other)}")
    if room.owner is ANYONES and not (room.relation or room.sort or other.sort):
        return Clause("swap", "two rooms within any one dungeon")
    sort = sort_name(other.sort or other.widest)
    return Clause("swap", f"{printed(room)} with another {sort} in the same dungeon")


def _on_heroes(verb: verbs.HeroVerb) -> Clause:
    hero, zone = printed(verb.hero), verb.hero.zone
    match verb:
        case verbs.Damage(_, amount):
            return Clause("deal", _amount(amount, f"damage to {hero}"))
        case verbs.Kill() if zone is Zone.WOUNDS:
            return Clause("move", f"{_from_its_place(verb.hero)} to your souls")
        case verbs.Kill():
            scored = zone in (Zone.TOWN, Zone.ENTRANCE)
            return Clause("kill", hero + (" and take its souls" if scored else ""))
        case verbs.Send(_, to):
            back, place = "" if to is Destination.YOUR_ENTRANCE else "back ", DESTINATIONS[to]
            if to is Destination.THEIR_ENTRANCE:
                owners = {YOURS: "your", RIVALS: "that rival's", ANYONES: "its"}
                place = f"{owners[verb.hero.owner]} entrance"
            return Clause("send", f"{_from_its_place(verb.hero)} {back}to {place}")
        case verbs.Banish():
            loss = f", {zone} and all" if zone in (Zone.SOULS, Zone.WOUNDS) else ""
            return Clause("remove", f"{hero} from the game{loss}")
    assert_never(verb)


def _from_its_place(hero: Selector) -> str:
    """Names the pile that a scored hero leaves, since its souls or wounds go with it."""
    if hero.zone not in (Zone.SOULS, Zone.WOUNDS):
        return printed(hero).replace(" in town", " from town")
    which = printed(hero) if hero.refers_to else a(sort_name(hero.sort or HERO))
    owner = "your" if hero.owner is YOURS else "a rival's"
    return f"{which} from {owner} {hero.zone}"


def _amount(amount: Amount, noun: str, sign: str = "") -> str:
    each = f" for each of your {count_name(amount.per)}" if amount.per else ""
    return f"{amount.fixed:{sign}} {noun}{each}"


def _is_everyone(who: Players) -> bool:
    return who.pick is Pick.EACH and who.owner is ANYONES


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
