"""Card counting: where each card of the deck is, as far as one seat can tell."""

from collections import Counter
from enum import Enum, auto

from .cards import Card, Cards, Colour


class Seen(Enum):
    UNSEEN = auto()
    """In a rival's hand, or set aside."""
    IN_HAND = auto()
    PLAYED = auto()


Suits = dict[Colour, list[tuple[Card, Seen]]]


def count_cards(deck: Cards, hand: Cards, played: Cards) -> Suits:
    """Each colour in use, with its cards in rising order. Equal cards are listed one by one."""
    left = {Seen.PLAYED: Counter(played), Seen.IN_HAND: Counter(hand)}
    suits: Suits = {card.colour: [] for card in deck}
    for card in sorted(deck):
        seen = next((seen for seen, cards in left.items() if cards[card]), Seen.UNSEEN)
        if seen in left:
            left[seen][card] -= 1
        suits[card.colour].append((card, seen))
    return suits
