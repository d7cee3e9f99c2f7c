"""Arranged deals, for trying a card in the workshop and comparing decks in the balance lab."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from tabletop.core.rng import Rng

from .cards import Card, Colour
from .game import Slime


def with_colours(game: Slime, wanted: Iterable[Colour]) -> Slime:
    """The same game, with these colours used ahead of the others when not all five are."""
    return game.with_rules(
        {"colours": list(dict.fromkeys((*wanted, *game.rules.colours, *Colour)))}
    )


def holding(game: Slime, card: Card, players: int, seed: int) -> dict[str, Any]:
    """A fresh deal in which seat 0 holds `card`, whose colour must be in play."""
    state = game.new(players, seed)
    piles = [list(pile) for pile in (*state.hands, state.aside)]
    source = next(pile for pile in piles if card in pile)
    here, there = Rng.of(seed, "swap").below(len(piles[0])), source.index(card)
    piles[0][here], source[there] = source[there], piles[0][here]
    *state.hands, aside = (sorted(pile, key=state.deck.index) for pile in piles)
    state.aside = tuple(aside)
    return state.position()


def lined_up(deck: Iterable[Card], standard: Iterable[Card]) -> tuple[Card, ...]:
    """`deck` with each card where `standard` has it, so that one shuffle deals both alike."""
    spare = Counter(deck)
    places: list[Card | None] = []
    for card in standard:
        places.append(card if spare[card] > 0 else None)
        spare[card] -= 1
    others = spare.elements()
    filled = [card or next(others, None) for card in places]
    return (*filter(None, filled), *others)
