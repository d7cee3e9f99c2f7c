"""The network by which `master` rates the cards in a hand, from what that seat can see."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

import numpy as np

from tabletop.bots.network import Tensor, Weights, hidden, linear

from .batch import Array, Batch, count

MOST_SEATS = 5
_ROOM = (-1, 0, 1, 10, 20, 30, 42, 55, 75, 100)
_LEAD = (-30, -12, -1, 1, 12, 30)
_LANDING = (-15, -6, -1, 0, 1, 5, 12, 22, 35, 55)
_FLAG = _SHARE = (0, 1)
_NEVER = -999
_VALUES = np.array([4, 5, 6, 7, 8, 10, 11, 12, 13, 14], np.int16)[:, None, None]

Figure = tuple[Array | int, tuple[float, ...]]
"""A number, and the points on its scale between which the network reads it."""


def scores(weights: Weights, table: Tensor, cards: Tensor) -> Tensor:
    """The log odds of playing each card. The table decides which of a card's traits matter."""
    summary = hidden(weights, "summary", hidden(weights, "table", table))
    traits = linear(weights, "card", cards)
    traits += linear(weights, "shift", summary)[:, None]
    return (traits.clip(min=0) * linear(weights, "worth", summary)[:, None]).sum(0)


def rated(weights: Weights, batch: Batch) -> Array:
    """The `scores` of the hand that is to play."""
    rating: Array = scores(weights, *inputs(batch))
    return rating


def play_turn(weights: Weights, batch: Batch, noise: Array | float = 0) -> None:
    def best(hand: Array) -> Array:
        cards: Array = hand[(rated(weights, batch) + noise).argmax(0), np.arange(hand.shape[1])]
        return cards

    batch.play_turn(best)


def inputs(batch: Batch) -> tuple[Array, Array]:
    """The features of the table, and those of each card in hand."""
    choice, hand, unseen = batch.choice(), batch.hands[len(batch.trick)], batch.unseen()
    room, beats, behind, values = choice.room, choice.beats, choice.behind, unseen >> 3
    rooms = padded([room, *choice.rival_rooms])
    growing = np.where(rooms[1:] > 0, rooms[1:], -_NEVER).min(0)
    unseen_total = values.sum(0, dtype=room.dtype)
    in_play = choice.pot + choice.value.sum(0, dtype=room.dtype) + unseen_total
    led = batch.trick[0] & 7 if batch.trick else _NEVER
    table: list[Figure] = [
        (choice.rounds_left, (2, 3, 4, 5, 6, 8, 11)),
        (behind, (0, 1, 2, 3, 4)),
        (len(batch.trick), (0, 1, 2, 3, 4)),
        (choice.pot, (0, 15, 30, 50)),
        (choice.taker_room - choice.pot, _ROOM),
        (growing - room, _LEAD),
        (rooms[1:].max(0) - room, _LEAD),
        *seat_figures(rooms, in_play),
    ]
    shares = [
        shares_from(choice.value),
        shares_from(choice.value * ((hand & 7) == led)),
        shares_from(values),
        shares_from(values * ((unseen & 7) == led)),
    ]

    # The seats still to play are taken to add an average card each.
    mean = unseen_total // max(len(unseen), 1)
    pot = choice.pot + choice.value + behind * mean
    landing = np.where(beats, room, choice.taker_room) - pot
    last_landing = choice.rival_rooms[behind - 1] - pot if behind else _NEVER
    perfecting = [
        count(values[:, None] == each + mean) if behind == 1 else 0
        for each in (landing, last_landing)
    ]
    cards: list[Figure] = [
        (choice.value, (-10, 3, 5, 7, 10, 12, 13, 15, 30)),
        (choice.weak, _FLAG),
        (beats, _FLAG),
        (choice.threats / max(len(unseen), 1), (0, 0.02, 0.2, 0.5, 1)),
        (count((unseen & 7)[:, None] == (hand & 7)) / max(len(unseen), 1), _SHARE),
        (count((hand & 7)[:, None] == (hand & 7)), (1, 5)),
        (np.where(beats, landing, _NEVER), _LANDING),
        (np.where(beats, _NEVER, landing), _LANDING),
        (landing - np.where(beats, growing, room), (-20, -1, 1, 20)),
        (last_landing, (-10, -3, 3, 10, 25)),
        *((each, (0, 2)) for each in perfecting),
    ]
    return np.concatenate([ramps(table, room.shape), *shares]), ramps(cards, hand.shape)


def padded(rooms: Sequence[Array]) -> Array:
    """An empty seat counts as a burst slime, which no title depends on."""
    return np.stack([*rooms, *[np.full_like(rooms[0], -1)] * (MOST_SEATS - len(rooms))])


def seat_figures(rooms: Array, in_play: Array) -> list[Figure]:
    return [
        *((room, _ROOM) for room in rooms),
        *((room - in_play, (-60, -25, 0, 15)) for room in rooms),
        *((room - rooms[0], _LEAD) for room in rooms[1:]),
    ]


def shares_from(values: Array) -> Array:
    """The share of these cards that reach each of several values."""
    reaching = count((values >= _VALUES).swapaxes(0, 1))
    return reaching * np.float32(1 / max(len(values), 1))


def ramps(figures: Sequence[Figure], shape: tuple[int, ...]) -> Array:
    """A feature for each step of each figure's scale, which rises from 0 to 1 along that step."""
    numbers = np.empty((len(figures), *shape), np.float32)
    for row, (number, _) in zip(numbers, figures, strict=True):
        row[...] = number
    rows, lows, slopes = _steps(tuple(scale for _, scale in figures))
    features: Array = numbers.reshape(len(figures), -1)[rows]
    features -= lows
    features *= slopes
    return features.clip(0, 1, out=features).reshape(-1, *shape)


@cache
def _steps(scales: tuple[tuple[float, ...], ...]) -> tuple[Array, Array, Array]:
    steps = [(n, low, 1 / (high - low)) for n, s in enumerate(scales) for low, high in pairwise(s)]
    rows, lows, slopes = np.array(steps, np.float32).T
    return rows.astype(np.intp), lows[:, None], slopes[:, None]
