"""What a selector finds on the table."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from ..model.amounts import RivalAhead
from ..model.cards import Card, Family, without
from ..model.places import Zone
from ..model.selectors import (
    ANYONES,
    YOURS,
    Bosses,
    Cards,
    Heroes,
    Items,
    Players,
    Relation,
    Rooms,
    Selector,
    Spells,
)
from ..model.state import GameState, Use
from ..model.terms import Sort
from ..model.triggers import When
from .tallies import tally

# Looking up an enum's member is slow, and these are read for each card in each window.
_DUNGEON, _TOWN, _HERO_DECK = Zone.DUNGEON, Zone.TOWN, Zone.HERO_DECK
_ITEM = Family.ITEM


def find(table: GameState, use: Use, selector: Selector) -> Sequence[Any]:
    """The cards, or for `Players` the seats, that a step of this use acts on."""
    if selector.slot is None:
        return candidates(table, use, selector)
    return (use.targets[selector.slot],)


def candidates(table: GameState, use: Use, selector: Selector) -> Sequence[Any]:
    """All that fits the selector now, whatever was chosen for it."""
    found = _FINDERS[selector.relation or type(selector)](table, use, selector)
    return _of_sort(found, selector.sort) if found and selector.sort else found


def all_exist(table: GameState, use: Use, selectors: Iterable[Selector]) -> bool:
    """Whether each has some `candidates`. This is quicker, since it stops at the first."""
    for selector in selectors:
        sort = selector.sort
        for each in _FINDERS[selector.relation or type(selector)](table, use, selector):
            if sort is None or sort in each.kind.sorts:
                break
        else:
            return False
    return True


def _of_sort(cards: Sequence[Card], sort: Sort) -> list[Card]:
    return [card for card in cards if sort in card.kind.sorts]


def rivals_ahead(table: GameState, seat: int, condition: RivalAhead) -> list[int]:
    needed = tally(table, seat, condition.reading) + condition.by
    return [each for each in table.rivals(seat) if tally(table, each, condition.reading) >= needed]


def _that_rival(table: GameState, use: Use, selector: Selector) -> list[int]:
    condition = next(each for each in use.ability.only_if if isinstance(each, RivalAhead))
    return rivals_ahead(table, use.seat, condition)


def _seats(table: GameState, use: Use, selector: Selector) -> Sequence[int]:
    if selector.referent is not None:
        return (_referent(use, selector),)
    if selector.owner is YOURS:
        return (use.seat,)
    return table.order if selector.owner is ANYONES else table.rivals(use.seat)


def _rooms(table: GameState, use: Use, selector: Selector) -> list[Card]:
    found: list[Card] = []
    for seat in _seats(table, use, selector):
        found += table.players[seat].rooms
    return found


def _heroes(table: GameState, use: Use, selector: Selector) -> Sequence[Card]:
    if (zone := selector.zone) is _DUNGEON:
        visit = table.visit
        return [visit.hero] if visit and visit.seat in _seats(table, use, selector) else []
    if zone is _TOWN:
        return table.town
    if zone is _HERO_DECK:
        return table.decks[zone] + table.decks[Zone.EPIC_DECK]
    found: list[Card] = []
    for seat in _seats(table, use, selector):
        found += getattr(table.players[seat], zone or "")
    return found


def _wounded_this_turn(table: GameState, use: Use, selector: Selector) -> list[Card]:
    survivors = [each.card for each in table.history if each.when is When.WOUNDS]
    return [hero for hero in _heroes(table, use, selector) if hero in survivors]


def _covered(table: GameState, use: Use, selector: Selector) -> list[Card]:
    stacks = (s for seat in _seats(table, use, selector) for s in table.players[seat].dungeon)
    inactive_too = selector.relation is Relation.COVERED
    tops = (stack for stack in stacks if stack.room or (inactive_too and not stack.face_down))
    return [room for stack in tops for room in stack.cards[:-1]]


def _occupied(table: GameState, use: Use, selector: Selector) -> list[Card]:
    visit = table.visit
    return [room for room in _rooms(table, use, selector) if visit and room == visit.room]


def _items(table: GameState, use: Use, selector: Selector) -> Sequence[Card]:
    if selector.zone is Zone.TOWN_ITEMS:
        return table.town_items
    players = [table.players[seat] for seat in _seats(table, use, selector)]
    if selector.zone:
        face_up = selector.zone is Zone.READY
        return [item for each in players for item in (each.ready if face_up else each.spent)]
    carried = filter(None, map(table.item_of, _alive(table, use, selector)))
    return [*table.town_items, *carried, *(item for each in players for item in each.ready)]


def _on_that_hero(table: GameState, use: Use, selector: Selector) -> list[Card]:
    return [item] if (item := table.item_of(_referent(use, selector))) else []


def _bosses(table: GameState, use: Use, selector: Selector) -> list[Card]:
    return [table.players[seat].boss for seat in _seats(table, use, selector)]


def _hand(table: GameState, use: Use, selector: Selector) -> Sequence[Card]:
    hand = table.players[use.seat].hand
    return without(hand, use.card) if use.card in hand else hand


def _declared(table: GameState, use: Use, selector: Selector) -> list[Card]:
    last = [each for each in table.pending if each.card != use.card][-1:]
    if selector.relation is Relation.AIMED_AT_YOUR_ROOM:
        last = [each for each in last if set(each.aims) & set(table.players[use.seat].rooms)]
    if isinstance(selector, Spells):
        return [each.card for each in last if each.is_spell]
    used = (each for each in last if each.ability.when is When.ACTIVATED and each.seat != use.seat)
    return [each.card for each in used if each.card.kind.family is Family.ROOM]


def _this(table: GameState, use: Use, selector: Selector) -> list[Card]:
    if isinstance(selector, Rooms):
        return [use.card] if use.card in table.players[use.seat].rooms else []
    carried = use.card.kind.family is _ITEM and isinstance(selector, Heroes)
    found = _carriers(table, use) if carried else [use.card]
    if selector.zone is _DUNGEON:
        return [hero for hero in found if table.visit and table.visit.hero == hero]
    return found


def _carriers(table: GameState, use: Use) -> list[Card]:
    """The hero with this item or, once that is scored, the one that set off the power-up."""
    if (visit := table.visit) and table.item_of(visit.hero) == use.card:
        return [visit.hero]
    living = (*(hero for _, hero in table.visitors()), *table.town)
    causes = [each for each in use.targets if isinstance(each, Card) and each.kind.health]
    return [hero for hero in living if table.item_of(hero) == use.card] or causes[:1]


def _others(table: GameState, use: Use, selector: Selector) -> list[Card]:
    return [each for each in _FINDERS[type(selector)](table, use, selector) if each != use.card]


def _at_one_end(end: int, table: GameState, use: Use, selector: Selector) -> list[Card]:
    found = []
    for seat in _seats(table, use, selector):
        rooms: Sequence[Card] = table.players[seat].rooms
        if rooms := _of_sort(rooms, selector.sort) if selector.sort else rooms:
            found.append(rooms[end])
    return found


def _alive(table: GameState, use: Use, selector: Selector) -> list[Card]:
    seats = _seats(table, use, selector)
    anywhere = selector.owner is ANYONES and selector.relation is not Relation.VISITING
    town = table.town if anywhere else ()
    return [*(hero for seat, hero in table.visitors() if seat in seats), *town]


def _beside(steps: tuple[int, ...], table: GameState, use: Use, selector: Selector) -> list[Card]:
    player = table.players[use.seat]
    if use.card not in player.rooms:
        return []
    all_active = len(player.rooms) == len(player.dungeon)
    row = [None, *(player.rooms if all_active else [stack.room for stack in player.dungeon]), None]
    found, place = [], row.index(use.card)
    for step in steps:
        if room := row[place + step]:
            found.append(room)
    return found


def _referent(use: Use, selector: Selector) -> Any:
    return use.card if selector.referent is None else use.targets[selector.referent]


def _same_dungeon(table: GameState, use: Use, selector: Selector) -> list[Card]:
    found = table.locate(that := _referent(use, selector))
    return [room for room in found[0].rooms if room != that] if found else []


def _standing_in(table: GameState, use: Use, selector: Selector) -> list[Card]:
    visit = table.visit
    return [visit.hero] if visit and visit.room == _referent(use, selector) else []


def _under(table: GameState, use: Use, selector: Selector) -> list[Card]:
    if (visit := table.visit) and visit.hero == _referent(use, selector):
        return [room for room in table.players[visit.seat].rooms if room == visit.room]
    return []


def _owner(table: GameState, use: Use, selector: Selector) -> list[int]:
    card = _referent(use, selector)
    owned = [*table.visitors()]
    for player in table.players:
        owned += [(player.seat, each) for each in player.rooms + player.souls + player.wounds]
    owned += [(each.seat, each.card) for each in table.pending if each.is_spell]
    owned += [(each.seat, each.card) for each in table.history if each.card]
    return [seat for seat, each in owned if each == card and seat in table.order][:1]


# A selector with a relation is found by that, and any other by its class.
_FINDERS: dict[object, Callable[[GameState, Use, Selector], Sequence[Any]]] = {
    Players: _seats,
    Rooms: _rooms,
    Heroes: _heroes,
    Cards: _hand,
    Items: _items,
    Bosses: _bosses,
    Relation.DECLARED: _declared,
    Relation.AIMED_AT_YOUR_ROOM: _declared,
    Relation.THIS: _this,
    Relation.OTHER: _others,
    Relation.FIRST: partial(_at_one_end, 0),
    Relation.LAST: partial(_at_one_end, -1),
    Relation.ALIVE: _alive,
    Relation.VISITING: _alive,
    Relation.THIS_TURN: _wounded_this_turn,
    Relation.OCCUPIED: _occupied,
    Relation.COVERED: _covered,
    Relation.UNDER_THAT_PLAYERS_ROOM: _covered,
    Relation.ON_THAT_HERO: _on_that_hero,
    Relation.LEFT: partial(_beside, (-1,)),
    Relation.RIGHT: partial(_beside, (1,)),
    Relation.NEIGHBOUR: partial(_beside, (-1, 1)),
    Relation.IN_THIS_ROOM: _standing_in,
    Relation.THAT: lambda table, use, selector: [_referent(use, selector)],
    Relation.IN_THAT_ROOM: _standing_in,
    Relation.IN_THAT_DUNGEON: _same_dungeon,
    Relation.UNDER_THAT_HERO: _under,
    Relation.OF_THAT_PLAYER: lambda *given: _FINDERS[type(given[2])](*given),
    Relation.OWNER_OF_THAT: _owner,
    Relation.AHEAD: _that_rival,
}
