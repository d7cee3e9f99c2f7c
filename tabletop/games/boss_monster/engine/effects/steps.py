"""What each verb does to the table."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from typing import Any, assert_never, get_args

from ...model import verbs
from ...model.cards import Card
from ...model.events import Cancelled, ExtraWound, How, Looked, Modified, PowerCopied, Showed
from ...model.places import DISCARD, Zone, hand_of
from ...model.rules import MOST_CARDS
from ...model.selectors import Heroes, Pick, Rooms
from ...model.state import GameState, Modifier, Player, Use
from ...model.terms import ROOM, Sort
from ...model.triggers import LEVEL_UP, When
from ...model.verbs import Destination, Source
from ..actions import dungeon, heroes, items, memory, piles, scoring, triggers
from ..figures import amount_of, damage_taken, size_of
from ..selecting import find
from .legality import remembered_discards
from .picks import BuildingNow, Discarding, Giving, PuttingBack, Sacrificing, Search


def apply(table: GameState, use: Use, verb: verbs.Verb) -> None:
    _APPLIERS[type(verb)](table, use, verb)


def _on_heroes(table: GameState, use: Use, verb: verbs.HeroVerb) -> None:
    for hero in find(table, use, verb.hero):
        _on_hero(table, use, verb, hero)


def _on_items(table: GameState, use: Use, verb: verbs.ItemVerb) -> None:
    for item in find(table, use, verb.item):
        _on_item(table, use, verb, item)


def _modify(table: GameState, use: Use, verb: verbs.LastingVerb) -> None:
    modifier = Modifier(verb, use, subject := verb.subject, verb.aspect)
    targets, size = tuple(find(table, use, subject)), size_of(table, modifier)
    gone = isinstance(subject, Rooms) and targets and not any(map(table.locate, targets))
    if gone and table.rules.later_rulings:
        return
    if not any(amount.live for amount in verb.amounts().values()):
        modifier = Modifier(verb, use, subject, modifier.aspect, size)
    whoever_enters = subject.pick is Pick.EACH and subject.zone is Zone.DUNGEON
    if isinstance(subject, Heroes) and not whoever_enters:
        for hero in targets:
            state = table.state_of(hero)
            table.set_state(hero, state._replace(modifiers=(*state.modifiers, modifier)))
    else:
        table.this_turn += (modifier,)
    if not isinstance(verb, verbs.ThisTurn):
        table.emit(Modified(use.card, targets, verb, size))
    elif verb.span is not verbs.Span.THIS_WAY:
        table.emit(Modified(use.card, (), verb, size))


def _on_cards(table: GameState, use: Use, verb: verbs.CardVerb) -> None:  # noqa: C901
    found, players, user = partial(find, table, use), table.players, table.players[use.seat]
    match verb:
        case verbs.Draw(sort, amount, who, keep):
            count = min(amount_of(table, use, amount), MOST_CARDS)
            for player in [players[seat] for seat in found(who)]:
                held = len(player.hand)
                for _ in range(count):
                    piles.draw(table, player, sort.family)
                if keep and (spare := len(player.hand) - held - keep) > 0:
                    table.push(PuttingBack(player.seat, sort, spare, use, keep))
        case verbs.Discard(sort, amount, who) if verb.at_random:
            count = min(amount_of(table, use, amount), MOST_CARDS)
            for seat in found(who):
                for card in _at_random(table, players[seat], sort, count):
                    piles.discard(table, players[seat], card, use.seat)
        case verbs.Discard(sort, amount, who):
            if count := min(amount_of(table, use, amount), MOST_CARDS):
                table.push(*(Discarding(seat, sort, count, use) for seat in found(who)))
        case verbs.DiscardAsCost(_, _, slots):
            for card in _chosen(use, slots) or [use.card]:
                if card in user.hand:
                    piles.discard(table, user, card, use.seat)
        case verbs.Show(_, _, slots):
            memory.shown(user, cards := _chosen(use, slots))
            table.emit(Showed(use.seat, cards))
        case verbs.DiscardHand(who):
            for seat in found(who):
                for card in players[seat].hand:
                    piles.discard(table, players[seat], card, use.seat)
        case verbs.Steal():
            _steal(table, use, verb)
        case verbs.Give(sort, to, who):
            pairs = product(found(who), found(to))
            table.push(*(Giving(use, sort, b, giver=a) for a, b in pairs if a != b))
        case verbs.Look(who):
            for seat in found(who):
                piles.show(table, use.seat, hand_of(seat))
                table.emit(Looked(use.seat, (hand_of(seat),)))
        case verbs.Take(sort, count, sources, may_build, as_souls, icons):
            among, undoes = remembered_discards(table, use, verb), Source.FORCED_BY_YOU in sources
            search = partial(Search, use, verb.places, sort, count, may_build, as_souls)
            table.push(search(among=among, undoes_discard=undoes, icons=icons))
        case verbs.Recover(which):
            for card in [c for c in found(which) if c in piles.cards_at(table, DISCARD)]:
                piles.fetch(table, user, card, DISCARD, shown=True)
                triggers.notice(table, When.TAKEN, use.seat, card)
        case _:
            assert_never(verb)


def _chosen(use: Use, slots: tuple[int, ...]) -> tuple[Card, ...]:
    return tuple([card for slot in slots if isinstance(card := use.targets[slot], Card)])


def _steal(table: GameState, use: Use, verb: verbs.Steal) -> None:
    victims = [seat for seat in find(table, use, verb.victim) if seat != use.seat]
    if not verb.at_random:
        table.push(*(Search(use, (hand_of(s),), verb.card, optional=verb.may) for s in victims))
        return
    for victim in (table.players[seat] for seat in victims):
        for card in _at_random(table, victim, verb.card, 1):
            piles.pass_card(table, victim, table.players[use.seat], card, How.STEAL)


def _at_random(table: GameState, player: Player, sort: Sort, count: int) -> Iterator[Card]:
    """The caller takes each card out of the hand before the next is picked."""
    for _ in range(count):
        if cards := [card for card in player.hand if sort in card.kind.sorts]:
            yield table.rng.choice(cards)


def _on_rooms(table: GameState, use: Use, verb: verbs.RoomVerb) -> None:  # noqa: C901
    found, user = partial(find, table, use), table.players[use.seat]
    match verb:
        case verbs.Destroy(rooms) if table.rules.later_rulings:
            dungeon.destroy_together(table, found(rooms), use.seat)
        case verbs.Destroy(rooms):
            for room in found(rooms):
                dungeon.destroy(table, room, use.seat)
        case verbs.Sacrifice(who, sort, strongest):
            table.push(*(Sacrificing(seat, sort, use, strongest) for seat in found(who)))
        case verbs.Deactivate(rooms):
            for room in found(rooms):
                dungeon.deactivate(table, room)
        case verbs.Swap(one, other):
            for pair in product(found(one), found(other)):
                dungeon.swap(table, *pair)
        case verbs.Exchange(one, other):
            for pair in product(found(one), found(other)):
                dungeon.exchange(table, *pair)
        case verbs.CopyTreasure(source, rooms):
            if icons := tuple(icon for card in found(source) for icon in card.kind.treasure):
                _modify(table, use, verbs.AddTreasure(rooms, icons[:MOST_CARDS]))
        case verbs.Reverse(who):
            for seat in found(who):
                dungeon.reverse(table, table.players[seat])
        case verbs.Uncover(rooms):
            for room in found(rooms):
                dungeon.bring_to_top(table, room, use.seat)
        case verbs.PickUp(rooms):
            for room in found(rooms):
                dungeon.pick_up(table, room, use.seat)
        case verbs.Build(sort, must, on_top):
            table.push(BuildingNow(use, sort, None, must, on_top))
        case verbs.ExtraRooms(count):
            if user.builds is not None:
                user.builds += count
                table.emit(Modified(use.card, (use.seat,), verb, count))
        case verbs.PlaceOn(rooms):
            for room in found(rooms):
                if user.builds and (owned := table.locate(room)):
                    table.push(Giving(use, ROOM, owned[0].seat, room))
        case verbs.Unbuild(who):
            for seat in found(who):
                dungeon.take_back(table, table.players[seat])
        case _:
            assert_never(verb)


def _on_hero(table: GameState, use: Use, verb: verbs.HeroVerb, hero: Card) -> None:  # noqa: C901
    visit = table.visit if table.visit and table.visit.hero == hero else None
    match verb:
        case verbs.Damage(_, amount):
            scoring.damage(table, hero, amount_of(table, use, amount), use.card)
        case verbs.Heal(_, amount):
            heroes.hurt(table, hero, -amount_of(table, use, amount), use.card)
        case verbs.Kill(_, owner_scores):
            hosts = [seat for seat, each in table.visitors() if owner_scores and each == hero]
            scoring.kill(table, hero, hosts[0] if hosts else use.seat)
        case verbs.Send(_, to) if to.is_room:
            if visit:
                heroes.send_back(table, visit, to_start=to is Destination.FIRST_ROOM)
        case verbs.Send():
            taken = damage_taken(table, hero)
            _send(table, use, verb, hero)
            if verb.keep_damage and any(hero in each.entrance for each in table.players):
                table.set_state(hero, table.state_of(hero)._replace(damage=taken))
        case verbs.Skip(_, count):
            if visit:
                visit.skips += count
                table.emit(Modified(use.card, (hero,), verb, count))
        case verbs.Banish():
            heroes.banish(table, hero)
        case _:
            assert_never(verb)


def _send(table: GameState, use: Use, verb: verbs.Send, hero: Card) -> None:
    if (source := heroes.find(table, hero)) is None:
        return
    match verb.to:
        case Destination.YOUR_SOULS:
            scoring.score(table, hero, source, use.seat)
        case Destination.YOUR_WOUNDS | Destination.THEIR_WOUNDS:
            seat = use.seat if verb.to is Destination.YOUR_WOUNDS else source.seat
            if seat is not None:
                scoring.count_as_wounds(table, hero, source, seat)
        case Destination.BOTTOM:
            heroes.put_back(table, hero, source)
        case Destination.RIVALS_ENTRANCE if verb.rival:
            heroes.send(table, hero, source, find(table, use, verb.rival)[0])
        case _:
            seats = {Destination.YOUR_ENTRANCE: use.seat, Destination.TOWN: None}
            heroes.send(table, hero, source, seats.get(verb.to, source.seat))


def _on_item(table: GameState, use: Use, verb: verbs.ItemVerb, item: Card) -> None:
    match verb:
        case verbs.Flip():
            items.flip(table, item)
        case verbs.Equip(_, which):
            for hero in find(table, use, which):
                if item in table.town_items and not table.item_of(hero):
                    items.attach(table, item, hero)
        case verbs.Claim():
            for hero in [each for each in table.cards() if table.item_of(each) == item]:
                items.claim(table, hero, table.players[use.seat], face_up=False)
        case _:
            assert_never(verb)


def _copy_level_up(table: GameState, player: Player, source: Card) -> None:
    own = len(player.boss.kind.abilities)
    player.boss = boss = Card(player.boss.id, player.boss.kind.gaining(source.kind))
    dungeon.lay(table, player, player.dungeon)
    table.emit(PowerCopied(player.seat, boss, source))
    for ability in boss.kind.abilities[own:]:
        if LEVEL_UP in ability.triggers and ability.part < 2:
            triggers.queue_level_up(table, Use(player.seat, boss, ability))


def _other(table: GameState, use: Use, verb: verbs.OtherVerb) -> None:  # noqa: C901
    match verb:
        case verbs.Cancel(spell):
            for declared in table.pending:
                if declared.card in find(table, use, spell):
                    piles.retire(table, declared, Cancelled(declared.seat, declared.card, use.card))
        case verbs.Summon(count):
            for _ in range(count):
                heroes.reveal(table)
        case verbs.AddCounters(amount, on) | verbs.RemoveCounters(amount, on):
            change = amount_of(table, use, amount) * (
                1 if isinstance(verb, verbs.AddCounters) else -1
            )
            for card in find(table, use, on):
                dungeon.add_counters(table, card, change)
        case verbs.Wound(who):
            for seat in find(table, use, who):
                table.players[seat].extra_wounds += 1
                table.emit(ExtraWound(seat, use.card))
        case verbs.Award(souls, wounds, who):
            for seat in find(table, use, who):
                scoring.award(table, seat, use.card, souls, wounds)
        case verbs.Mimic(source):
            for boss in find(table, use, source):
                _copy_level_up(table, table.players[use.seat], boss)
        case verbs.Choose() | verbs.Then() | verbs.Repeat():
            pass  # The choice was made on declaring, and `resolving.Resolve` starts the others.
        case _:
            assert_never(verb)


_APPLIERS: dict[type, Callable[[GameState, Use, Any], None]] = {
    verb: applier
    for union, applier in (
        (verbs.LastingVerb, _modify),
        (verbs.CardVerb, _on_cards),
        (verbs.RoomVerb, _on_rooms),
        (verbs.HeroVerb, _on_heroes),
        (verbs.ItemVerb, _on_items),
        (verbs.OtherVerb, _other),
    )
    for verb in get_args(union)
}
