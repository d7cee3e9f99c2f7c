"""What a selector, an amount or a condition comes to on the table."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from ..model.cards import Card, Family, souls_of
from ..model.places import Zone
from ..model.selectors import (
    ANYONES,
    RIVALS,
    YOURS,
    HandCards,
    Heroes,
    Players,
    Relation,
    Rooms,
    Selector,
    Spells,
)
from ..model.state import GameState, Player, Use
from ..model.verbs import Amount, Countable


def find(table: GameState, use: Use, selector: Selector) -> Sequence[Any]:
    """The cards, or for `Players` the seats, that a step of this use acts on."""
    if selector.slot is None:
        return candidates(table, use, selector)
    return (use.targets[selector.slot],)


def candidates(table: GameState, use: Use, selector: Selector) -> Sequence[Any]:
    """All that fits the selector now, whatever was chosen for it."""
    found = _FINDERS[selector.relation or type(selector)](table, use, selector)
    if sort := selector.sort:
        return [card for card in found if sort in card.kind.sorts]
    return found


def count(player: Player, things: Countable) -> int:
    if isinstance(things, Zone):
        return souls_of(getattr(player, things))
    return sum(things in room.kind.sorts for room in player.rooms)


def amount_of(table: GameState, use: Use, amount: Amount) -> int:
    return count(table.players[use.seat], amount.per) if amount.per else amount.fixed


def rivals_ahead(table: GameState, use: Use) -> list[int]:
    """The rivals who meet the ability's condition."""
    assert use.ability.only_if is not None
    things, by = use.ability.only_if
    needed = count(table.players[use.seat], things) + by
    return [seat for seat in table.rivals(use.seat) if count(table.players[seat], things) >= needed]


def _seats(table: GameState, use: Use, selector: Selector) -> Sequence[int]:
    if selector.owner is YOURS:
        return (use.seat,)
    return table.order if selector.owner is ANYONES else table.rivals(use.seat)


def _rooms(table: GameState, use: Use, selector: Selector) -> list[Card]:
    return [room for seat in _seats(table, use, selector) for room in table.players[seat].rooms]


def _heroes(table: GameState, use: Use, selector: Selector) -> Sequence[Card]:
    if selector.zone is Zone.DUNGEON:
        visit = table.visit
        left_out = visit and (RIVALS if visit.seat == use.seat else YOURS)
        return [visit.hero] if visit and selector.owner is not left_out else []
    if selector.zone is Zone.TOWN:
        return table.town
    players = (table.players[seat] for seat in _seats(table, use, selector))
    return [hero for player in players for hero in getattr(player, str(selector.zone))]


def _hand(table: GameState, use: Use, selector: Selector) -> list[Card]:
    return [card for card in table.players[use.seat].hand if card != use.card]


def _declared_spell(table: GameState, use: Use, selector: Selector) -> list[Card]:
    others = [each for each in table.pending if each.card != use.card]
    return [each.card for each in others[-1:] if each.card.kind.family is Family.SPELL]


def _this_room(table: GameState, use: Use, selector: Selector) -> list[Card]:
    return [use.card] if use.card in table.players[use.seat].rooms else []


def _other_rooms(table: GameState, use: Use, selector: Selector) -> list[Card]:
    return [room for room in table.players[use.seat].rooms if room != use.card]


def _beside(steps: tuple[int, ...], table: GameState, use: Use, selector: Selector) -> list[Card]:
    row = [None, *(stack.room for stack in table.players[use.seat].dungeon), None]
    if use.card not in row:
        return []
    return [room for step in steps if (room := row[row.index(use.card) + step])]


def _referent(use: Use, selector: Selector) -> Any:
    return use.card if selector.referent is None else use.targets[selector.referent]


def _same_dungeon(table: GameState, use: Use, selector: Selector) -> list[Card]:
    found = table.locate(that := _referent(use, selector))
    return [room for room in found[0].rooms if room != that] if found else []


def _standing_in(table: GameState, use: Use, selector: Selector) -> list[Card]:
    visit = table.visit
    return [visit.hero] if visit and visit.room == _referent(use, selector) else []


# A selector with a relation is found by that, and any other by its class.
_FINDERS: dict[object, Callable[[GameState, Use, Selector], Sequence[Any]]] = {
    Players: _seats,
    Rooms: _rooms,
    Heroes: _heroes,
    HandCards: _hand,
    Spells: _declared_spell,
    Relation.THIS: _this_room,
    Relation.OTHER: _other_rooms,
    Relation.LEFT: partial(_beside, (-1,)),
    Relation.RIGHT: partial(_beside, (1,)),
    Relation.NEIGHBOUR: partial(_beside, (-1, 1)),
    Relation.IN_THIS_ROOM: _standing_in,
    Relation.THAT: lambda table, use, selector: [_referent(use, selector)],
    Relation.IN_THAT_ROOM: _standing_in,
    Relation.IN_THAT_DUNGEON: _same_dungeon,
    Relation.AHEAD: lambda table, use, selector: rivals_ahead(table, use),
}
