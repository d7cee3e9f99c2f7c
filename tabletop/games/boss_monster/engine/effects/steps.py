"""What each verb does to the table."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import assert_never

from ...model import verbs
from ...model.cards import Card
from ...model.events import Cancelled, Modified
from ...model.places import Zone, hand_of
from ...model.selectors import Pick
from ...model.state import GameState, Modifier, Player, Use
from ...model.terms import Sort
from ...model.verbs import Destination
from ..actions import dungeon, heroes, piles, scoring
from ..figures import size_of
from ..selecting import amount_of, find
from .picks import BuildingNow, Discarding, Sacrificing, Search


def apply(table: GameState, use: Use, verb: verbs.Verb) -> None:
    if isinstance(verb, verbs.LastingVerb):
        _modify(table, use, verb)
    elif isinstance(verb, verbs.CardVerb):
        _on_cards(table, use, verb)
    elif isinstance(verb, verbs.RoomVerb):
        _on_rooms(table, use, verb)
    else:
        _on_heroes(table, use, verb)


def _modify(table: GameState, use: Use, verb: verbs.LastingVerb) -> None:
    modifier = Modifier(verb, use, subject := verb.subject)
    targets = tuple(find(table, use, subject))
    whoever_enters = subject.pick is Pick.EACH and subject.zone is Zone.DUNGEON
    if isinstance(verb, verbs.Toughen) and not whoever_enters:
        for hero in targets:
            state = table.state_of(hero)
            table.set_state(hero, state._replace(modifiers=(*state.modifiers, modifier)))
    else:
        table.this_turn += (modifier,)
    table.emit(Modified(use.card, targets, verb, size_of(table, modifier)))


def _on_cards(table: GameState, use: Use, verb: verbs.CardVerb) -> None:  # noqa: C901
    found, players = partial(find, table, use), table.players
    match verb:
        case verbs.Draw(sort, count, who):
            for seat, _ in product(found(who), range(count)):
                piles.draw(table, players[seat], sort.family)
        case verbs.Discard(sort, count, who) if verb.at_random:
            for seat in found(who):
                for card in _at_random(table, players[seat], sort, count):
                    piles.discard(table, players[seat], card)
        case verbs.Discard(sort, count, who):
            table.push(*(Discarding(seat, sort, count, use.card) for seat in found(who)))
        case verbs.DiscardAsCost():
            for paid in use.paid:
                if isinstance(paid, Card) and paid in players[use.seat].hand:
                    piles.discard(table, players[use.seat], paid)
        case verbs.DiscardHand(who):
            for seat in found(who):
                for card in players[seat].hand:
                    piles.discard(table, players[seat], card)
        case verbs.Steal():
            _steal(table, use, verb)
        case verbs.Take(sort, count):
            table.push(Search(use, verb.places, sort, count, verb.may_build))
        case verbs.Cancel(spell):
            for declared in table.pending:
                if declared.card in found(spell):
                    piles.retire(table, declared, Cancelled(declared.seat, declared.card, use.card))
        case _:
            assert_never(verb)


def _steal(table: GameState, use: Use, verb: verbs.Steal) -> None:
    victims = [table.players[seat] for seat in find(table, use, verb.victim) if seat != use.seat]
    if not verb.at_random:
        table.push(*(Search(use, (hand_of(victim.seat),), verb.card) for victim in victims))
        return
    for victim in victims:
        for card in _at_random(table, victim, verb.card, 1):
            piles.steal(table, table.players[use.seat], victim, card)


def _at_random(table: GameState, player: Player, sort: Sort, count: int) -> Iterator[Card]:
    """The caller takes each card out of the hand before the next is picked."""
    for _ in range(count):
        if cards := [card for card in player.hand if sort in card.kind.sorts]:
            yield table.rng.choice(cards)


def _on_rooms(table: GameState, use: Use, verb: verbs.RoomVerb) -> None:  # noqa: C901
    found, user = partial(find, table, use), table.players[use.seat]
    match verb:
        case verbs.Destroy(rooms):
            for room in found(rooms):
                dungeon.destroy(table, room)
        case verbs.Sacrifice(who, sort):
            table.push(*(Sacrificing(seat, sort, use.card) for seat in found(who)))
        case verbs.Deactivate(rooms):
            for room in found(rooms):
                dungeon.deactivate(table, room)
        case verbs.Swap(one, other):
            for pair in product(found(one), found(other)):
                dungeon.swap(table, *pair)
        case verbs.Build(sort):
            table.push(BuildingNow(use, sort))
        case verbs.ExtraRooms(count):
            if user.builds is not None:
                user.builds += count
                table.emit(Modified(use.card, (use.seat,), verb, count))
        case verbs.Unbuild(who):
            for seat in found(who):
                dungeon.take_back(table, table.players[seat])
        case _:
            assert_never(verb)


def _on_heroes(table: GameState, use: Use, verb: verbs.HeroVerb) -> None:
    for hero in find(table, use, verb.hero):
        match verb:
            case verbs.Damage(_, amount):
                heroes.hurt(table, hero, amount_of(table, use, amount), use.card)
            case verbs.Kill():
                scoring.kill(table, hero, use.seat)
            case verbs.Send(_, to) if to.is_room:
                if table.visit and table.visit.hero == hero:
                    heroes.send_back(table, table.visit, to_start=to is Destination.FIRST_ROOM)
            case verbs.Send(_, to):
                if source := heroes.find(table, hero):
                    seats = {Destination.YOUR_ENTRANCE: use.seat, Destination.TOWN: None}
                    heroes.send(table, hero, source, seats.get(to, source.seat))
            case verbs.Banish():
                heroes.banish(table, hero)
            case _:
                assert_never(verb)
