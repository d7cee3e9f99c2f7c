"""The `easy` bot: it grabs rounds while small and ducks once big, and it counts nothing."""

from tabletop.core.rng import Rng

from ..cards import Card
from ..rules import size_of, strongest
from ..state import SlimeView

_WHIM = 0.15
"""How often it plays any card at all."""
_HAZE = 0.12
"""How far off its memory of its own size may be, as a share of the perfect size."""


def plausible_card(view: SlimeView, rng: Rng) -> Card:
    if rng.random() < _WHIM:
        return rng.choice(view.moves)
    if not view.trick:
        return max(view.moves, key=_value)
    turn = len(view.trick)
    taking = [card for card in view.moves if strongest((*view.trick, card)) == turn]
    ducking = [card for card in view.moves if card not in taking]
    if _feels_hungry(view, rng):
        return max(taking or ducking, key=_value)
    return max(ducking, key=_value) if ducking else min(taking, key=_value)


def _feels_hungry(view: SlimeView, rng: Rng) -> bool:
    perfect, turn = view.rules.perfect_size, len(view.trick)
    size = view.sizes[(view.dealer + turn) % view.players]
    remembered = size + (2 * rng.random() - 1) * _HAZE * perfect
    yet_to_come = (view.players - turn) * size_of(view.deck) / len(view.deck)
    return remembered + size_of(view.trick) + yet_to_come <= perfect


def _value(card: Card) -> int:
    return card.value
