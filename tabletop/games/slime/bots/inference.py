"""How well a guessed deal explains the cards that the rivals chose to play."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from tabletop.bots.network import Weights

from ..events import Round
from ..rules import playing_order, size_of, strongest
from ..state import SlimeView
from . import policy
from .batch import Array, Batch, encode

_ROUNDS = 2
"""How many finished rounds are looked back on."""
_SHARPNESS = 0.3
"""Rivals do not play as the policy does, so its log odds count for only this much."""
_CARELESS = 0.3
"""The share of their cards that are taken to be played at random."""


def likelihoods(weights: Weights, view: SlimeView, now: Batch) -> Array:
    """For each game of `now`, which are guesses at `view`, the chance of the rivals' last plays."""
    earlier = list(islice(_rounds_taken(view), _ROUNDS))[::-1]
    rounds = [*((each.dealer, each.cards) for each in earlier), (view.dealer, view.trick)]
    plays = [
        play
        for dealer, cards in rounds
        for play in zip(playing_order(dealer, view.players), encode(cards), strict=False)
    ]
    games, order = now.rooms.shape[1], playing_order(rounds[0][0], view.players)
    turns = [view.play_order.index(seat) for seat in order]
    batch = Batch([now.hands[n] for n in turns], now.aside, now.rooms[turns], now.seats[turns], [])
    for each in earlier:
        batch.rooms[order.index(each.taker)] += size_of(each.cards)
    for seat, card in plays:
        held = np.vstack([batch.hands[order.index(seat)], card.repeat(games)])
        batch.hands[order.index(seat)] = np.sort(held, axis=0)
    found = np.ones(games)
    for seat, card in plays:
        if seat != view.seat:
            found *= _chance_of(card, batch.hands[len(batch.trick)], policy.rated(weights, batch))
        batch.play(card.repeat(games))
    return found


def _chance_of(card: Array, hand: Array, scores: Array) -> Array:
    odds = np.exp(_SHARPNESS * (scores - scores.max(axis=0)))
    chosen: Array = (odds * (hand == card)).sum(axis=0) / odds.sum(axis=0)
    return (1 - _CARELESS) * chosen + _CARELESS / len(hand)


def _rounds_taken(view: SlimeView) -> Iterator[Round]:
    """Latest first. Each is the last in the pile of the seat that led the next."""
    piles, taker, players = list(view.won), view.dealer, view.players
    while len(piles[taker]) >= players:
        piles[taker], cards = piles[taker][:-players], piles[taker][-players:]
        dealer = (taker - strongest(cards)) % players
        yield Round(dealer, cards, taker)
        taker = dealer
