"""Deals that are arranged: to try a card, or to compare two sets of cards."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from tabletop.core.rng import Rng

from .game import BossMonster
from .model.cards import Family, Kind

Position = dict[str, Any]
_DECKS = {Family.ROOM: "rooms", Family.SPELL: "spells"}


def without_boss_choice(game: BossMonster) -> BossMonster:
    """A position starts with its bosses chosen."""
    return game.with_rules({"choose_boss": False}) if game.rules.choose_boss else game


def opening(game: BossMonster, players: int, seed: int) -> Position:
    """A fresh deal in which each card draws its own lot.

    So one seed deals two sets of cards alike, but for the cards in which they differ.
    """
    position = game.new(players, seed).position()
    seats, decks = position["seats"], position["decks"]
    bosses = (name for name, kind in game.kinds.items() if kind.family is Family.BOSS)
    for seat, boss in zip(seats, _by_lot(bosses, seed), strict=False):
        seat["boss"] = boss
    for key in decks.keys() - _DECKS.values():
        decks[key] = _by_lot(decks[key], seed)
    for family, key in _DECKS.items():
        slots = [
            (pile, place)
            for pile in (*(seat["hand"] for seat in seats), position["discard"], decks[key])
            for place, name in enumerate(pile)
            if game.kinds[name].family is family
        ]
        names = _by_lot((pile[place] for pile, place in slots), seed)
        for (pile, place), name in zip(slots, names, strict=True):
            pile[place] = name
    return position


def deal_to(game: BossMonster, position: Position, kind: Kind, seat: int) -> None:
    """Make `kind` the seat's boss, or a card of its hand. A hero or item tops its deck."""
    seats, decks = position["seats"], position["decks"]
    if kind.family is Family.BOSS:
        for rival in seats:
            if rival["boss"] == kind.name:
                rival["boss"] = seats[seat]["boss"]
        seats[seat]["boss"] = kind.name
    elif kind.family not in _DECKS:
        heroes = "epic_heroes" if kind.epic else "heroes"
        deck = decks["items" if kind.family is Family.ITEM else heroes]
        if kind.name in deck:
            deck.remove(kind.name)
        deck.insert(0, kind.name)
    elif kind.name not in (hand := seats[seat]["hand"]):
        place = next(n for n, name in enumerate(hand) if game.kinds[name].family is kind.family)
        deck = decks[_DECKS[kind.family]]
        piles = (deck, position["discard"], *(rival["hand"] for rival in seats))
        if source := next((pile for pile in piles if kind.name in pile), None):
            source[source.index(kind.name)] = hand[place]
        else:
            deck.append(hand[place])
        hand[place] = kind.name


def _by_lot(names: Iterable[str], seed: int) -> list[str]:
    lots = (
        (Rng.of(seed, name, copy).bits(), name)
        for name, copies in Counter(names).items()
        for copy in range(copies)
    )
    return [name for _, name in sorted(lots)]
