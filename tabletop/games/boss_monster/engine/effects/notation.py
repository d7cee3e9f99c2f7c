"""The moves that pick or use a card, with the text by which saves and programs know them."""

from ...model.abilities import Ability
from ...model.cards import Card, Family
from ...model.events import Target
from ...model.moves import Act, Move
from ...model.places import Place, Zone, hand_of, place_at
from ...model.state import GameState, Use
from ..actions import dungeon, heroes, items

# Looking up an enum's member is slow, and these are read for each move.
_USE, _PICK, _HERO, _ITEM, _BOSS = Act.USE, Act.PICK, Family.HERO, Family.ITEM, Family.BOSS
_QUEUES = (Zone.TOWN, Zone.ENTRANCE)
_FACES = {Zone.TOWN_ITEMS: "town", Zone.CARRIED: "hero", Zone.READY: "ready", Zone.SPENT: "spent"}


def _hero_notation(table: GameState, hero: Card, place: Place) -> str:
    """Where a hero is, as a move's text has it."""
    where = str(place.zone) if place.seat is None else f"seat {place.seat}, {place.zone}"
    if place.zone in _QUEUES:
        queue = table.town if place.seat is None else table.players[place.seat].entrance
        where = f"{where} {queue.index(hero) + 1}"
    return where


def _located(table: GameState, card: Card) -> tuple[Place, str] | None:
    """Where a card in play is, and the words for that in a move's text."""
    family = card.kind.family
    if family is _HERO and (place := heroes.find(table, card)):
        return place, _hero_notation(table, card, place)
    if family is _ITEM:
        place = items.find(table, card)
        return place, ("" if place.seat is None else f"seat {place.seat}, ") + _FACES[place.zone]
    if family is _BOSS:
        seat = [player.boss for player in table.players].index(card)
        return Place(Zone.BOSS, seat), f"seat {seat}"
    if found := dungeon.stack_with(table, card):
        player, stack = found[0], found[0].dungeon[found[1]]
        where = f"{'under ' * (card != stack.cards[-1])}room {found[1] + 1}"
        return dungeon.place_of(player, stack), f"seat {player.seat}, {where}"
    return None


def pick_move(table: GameState, seat: int, target: Target, from_hand: str = "discard") -> Move:
    if isinstance(target, int):
        return Move(f"pick seat {target}", _PICK, seat=target, place=place_at(Zone.BOSS, target))
    if found := _located(table, target):
        return Move(f"pick {target.kind.name} ({found[1]})", _PICK, target, found[0])
    return Move(f"{from_hand} {target.kind.name}", _PICK, target, hand_of(seat))


def use_move(table: GameState, use: Use) -> Move:
    card, ability, seat = use.card, use.ability, use.seat
    if use.is_spell:
        text = f"cast {card.kind.name}{_part(ability)}"
        return Move(text, _USE, card, hand_of(seat), None, None, ability.number)
    if ability.from_hand:
        where, place = " (hand)", hand_of(seat)
    elif found := table.locate(card):
        where = f" (room {found[1] + 1})"
        place = dungeon.place_of(found[0], found[0].dungeon[found[1]])
    elif card.kind.family is _ITEM:
        text = (
            f"use {card}" + "".join(f" as {other}" for other in card.kind.gained) + _part(ability)
        )
        return Move(text, _USE, card, Place(Zone.READY, seat), ability=ability.number)
    elif at := card.kind.health and heroes.find(table, card):
        where, place = f" ({_hero_notation(table, card, at)})", at
    else:
        where, place = "", Place(Zone.BOSS, seat)
    several = len(card.kind.from_hand if ability.from_hand else card.kind.activated) > 1
    text = f"use {card.kind.name}{where}" + (f", ability {ability.number + 1}" if several else "")
    return Move(text, _USE, card, place, None, None, ability.number)


def _part(ability: Ability) -> str:
    return f", part {ability.part}" if ability.part else ""
