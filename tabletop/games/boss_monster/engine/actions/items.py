"""Items come to town, go with heroes, and are claimed and spent."""

from ...model.cards import Card, without
from ...model.events import CardMoved, How, ItemAttached, ItemClaimed, ItemFlipped
from ...model.places import CARRIED, GONE, ITEM_DECK, TOWN_ITEMS, Place, Zone
from ...model.rules import ITEMS_A_TURN
from ...model.state import GameState, NewItem, Piled, Player
from . import triggers


def find(table: GameState, item: Card) -> Place:
    """Where an item that has been revealed is."""
    for player in table.players:
        if item in player.ready + player.spent:
            return Place(Zone.READY if item in player.ready else Zone.SPENT, player.seat)
    return TOWN_ITEMS if item in table.town_items else CARRIED


def reveal(table: GameState) -> None:
    """The turn's items come to town, once heroes that have come back have taken those that wait."""
    for hero in table.town:
        offer(table, hero)
    for item in table.decks[Zone.ITEM_DECK][: ITEMS_A_TURN[len(table.players)]]:
        table.decks[Zone.ITEM_DECK] = table.decks[Zone.ITEM_DECK][1:]
        table.town_items += (item,)
        table.emit(CardMoved(item, ITEM_DECK, TOWN_ITEMS, How.REVEAL))
        if takers := [hero for hero in table.town if _can_take(table, hero, item)]:
            attach(table, item, takers[0])


def offer(table: GameState, hero: Card) -> None:
    """The hero takes the oldest waiting item that it can."""
    if item := next((item for item in table.town_items if _can_take(table, hero, item)), None):
        attach(table, item, hero)


def _can_take(table: GameState, hero: Card, item: Card) -> bool:
    suits = not item.kind.treasure or not set(item.kind.treasure).isdisjoint(hero.kind.treasure)
    return suits and not (hero.kind.star or table.item_of(hero))


def attach(table: GameState, item: Card, hero: Card) -> None:
    table.town_items = without(table.town_items, item)
    table.set_state(hero, table.state_of(hero)._replace(item=item))
    table.emit(ItemAttached(item, hero))


def _detach(table: GameState, hero: Card) -> Card | None:
    if item := table.item_of(hero):
        table.set_state(hero, table.state_of(hero)._replace(item=None))
    return item


def award(table: GameState, hero: Card, seat: int, *, face_up: bool) -> None:
    """The seat gets any item of this hero: face up before all else, or face down after it."""
    if item := table.item_of(hero):
        triggers.queue_item(table, seat, NewItem(item, hero, face_up))


def claim(table: GameState, hero: Card, player: Player, *, face_up: bool) -> None:
    if item := _detach(table, hero):
        if face_up:
            player.ready += (item,)
        else:
            player.spent += (item,)
        table.emit(ItemClaimed(item, hero, player.seat, face_up))


def banish(table: GameState, hero: Card) -> None:
    if item := _detach(table, hero):
        table.gone += (Piled(item),)
        table.emit(CardMoved(item, CARRIED, GONE, How.BANISH))


def flip(table: GameState, item: Card) -> None:
    if (seat := find(table, item).seat) is None:
        return
    player = table.players[seat]
    if face_up := item in player.spent:
        player.spent, player.ready = without(player.spent, item), (*player.ready, item)
        triggers.queue_item(table, seat, NewItem(item))
    else:
        player.ready, player.spent = without(player.ready, item), (*player.spent, item)
    table.emit(ItemFlipped(item, seat, face_up))
