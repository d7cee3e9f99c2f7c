"""The `easy` bot: it takes rounds while it is small, then avoids them. It counts no cards."""

from tabletop.core.rng import Rng

from ..cards import Card, value_of
from ..rules import size_of, strongest
from ..state import SlimeView

_RANDOM_SHARE = 0.15
"""How often it plays any card at all."""
_MEMORY_ERROR = 0.12
"""How far off its memory of its own size may be, as a share of the perfect size."""


def plausible_card(view: SlimeView, rng: Rng) -> Card:
    if rng.random() < _RANDOM_SHARE:
        return rng.choice(view.moves)
    if not view.trick:
        return max(view.moves, key=value_of)
    turn = len(view.trick)
    taking = [card for card in view.moves if strongest((*view.trick, card)) == turn]
    ducking = [card for card in view.moves if card not in taking]
    if _has_room_for_round(view, rng):
        return max(taking or ducking, key=value_of)
    return max(ducking, key=value_of) if ducking else min(taking, key=value_of)


def _has_room_for_round(view: SlimeView, rng: Rng) -> bool:
    perfect, turn = view.rules.perfect_size, len(view.trick)
    size = view.sizes_in_play_order[turn]
    remembered = size + (2 * rng.random() - 1) * _MEMORY_ERROR * perfect
    yet_to_come = (view.players - turn) * size_of(view.deck) / len(view.deck)
    return remembered + size_of(view.trick) + yet_to_come <= perfect
