"""The rivals' styles. Each picks among the few cards that `normal` likes best."""

from tabletop.core.game import Style

from ..cards import Card, value_of
from ..rules import size_of, strongest
from ..state import SlimeView
from .normal import ranked

_SHORTLIST = 3
_WARY_FROM = 0.6
"""The share of the perfect size from which a slime is thought to be getting large."""


def greedy(view: SlimeView) -> Card | None:
    """Goes for any round that it has room for."""
    taking = [card for card in ranked(view)[:_SHORTLIST] if _takes(view, card)]
    fitting = [card for card in taking if not view.rules.bursts(_size_after(view, card))]
    return max(fitting, key=value_of, default=None)


def cautious(view: SlimeView) -> Card | None:
    """Once it is large, it ducks any round but one that leaves it perfect."""
    best, *_ = cards = ranked(view)[:_SHORTLIST]
    size, perfect = _size_after(view, best), view.rules.perfect_size
    if view.trick and size >= _WARY_FROM * perfect and size != perfect:
        return next((card for card in cards if not _takes(view, card)), None)
    return None


def spiteful(view: SlimeView) -> Card | None:
    """Heaps its largest card on a round that a large rival is taking."""
    if not view.trick:
        return None
    size = view.sizes_in_play_order[strongest(view.trick)]
    if view.rules.bursts(size) or size + size_of(view.trick) < _WARY_FROM * view.rules.perfect_size:
        return None
    ducking = [card for card in ranked(view)[:_SHORTLIST] if not _takes(view, card)]
    return max(ducking, key=value_of, default=None)


def _takes(view: SlimeView, card: Card) -> bool:
    """So far. A card that is led takes nothing, since its colour is the weak one."""
    return bool(view.trick) and strongest((*view.trick, card)) == len(view.trick)


def _size_after(view: SlimeView, card: Card) -> int:
    return view.sizes_in_play_order[len(view.trick)] + size_of((*view.trick, card))


STYLES: dict[str, Style] = {"greedy": greedy, "cautious": cautious, "spiteful": spiteful}
