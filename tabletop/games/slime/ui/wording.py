"""Explains a round in words."""

from collections.abc import Sequence

from ..cards import Card
from ..rules import size_of, strongest
from ..state import SlimeView


def why_strongest(trick: Sequence[Card]) -> str:
    best, weak = trick[strongest(trick)], trick[0].colour
    rivals = [card for card in trick if (card.colour == weak) == (best.colour == weak)]
    if len(trick) == 1:
        return "it is the only card so far"
    if sum(card.value == best.value for card in rivals) > 1:
        return "of equal values the later one wins"
    if best.colour == weak:
        return f"it is the highest, and all are {weak}"
    if any(card.value >= best.value for card in trick if card.colour == weak):
        return f"{weak} was led, so {weak} is weak"
    return "it is the highest"


def _why_beaten(card: Card, trick: Sequence[Card]) -> str:
    best, weak = trick[strongest(trick)], trick[0].colour
    if card.colour == weak != best.colour:
        return f"{weak} was led, so {weak} is weak"
    return f"{best.value} is higher"


def consequence(view: SlimeView, card: Card) -> tuple[str, int | None]:
    """What playing `card` would do, and the viewer's size if it then took the round."""
    assert view.seat is not None
    trick = (*view.trick, card)
    best, size = strongest(trick), view.sizes[view.seat] + size_of(trick)
    name, to_come = card.name.capitalize(), view.players - len(trick)
    if not view.trick:
        return f"{name} makes {card.colour} weak: any card of another colour beats it.", None
    if best < len(view.trick):
        return f"{name} loses to {trick[best].name}: {_why_beaten(card, trick)}.", None
    if to_come:
        more = "the last card" if to_come == 1 else f"{to_come} more cards"
        return f"{name} is strongest so far. Taking it makes you {size}, plus {more}.", size
    if size >= view.rules.burst_from:
        return f"{name} takes the round, and at {size} you are over the limit!", size
    exact = ", exactly!" if size == view.rules.perfect_size else "."
    return f"{name} takes the round and makes your size {size}{exact}", size
