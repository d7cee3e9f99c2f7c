"""Many games of Slime played side by side in NumPy arrays. The last axis is always the game.

For speed, this states the rules again in array form. Tests hold it to the engine, card for card.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from operator import iadd
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..cards import Card, Colour
from ..rules import Rules, Title
from .features import Arithmetic, Choice, cells
from .normal import weights

Array = NDArray[Any]

TITLES = tuple(Title)
BATCHED = Arithmetic(np.minimum, np.maximum, lambda figures, top: figures.clip(0, top))
_COLOURS = sorted(Colour)
_CODE_OFFSET = 1 << 13
"""Enough to make any card's code positive."""


def encode(cards: Iterable[Card]) -> Array:
    """A card is one number: its value, then three bits of colour."""
    return np.array([card.value << 3 | _COLOURS.index(card.colour) for card in cards], np.int16)


def shuffled(cards: Array, games: int, bits: np.random.PCG64) -> Array:
    # NumPy promises the same raw bits in every version, but not the same shuffles.
    order: Array = bits.random_raw((games, len(cards))).argsort()
    return np.ascontiguousarray(cards[order].T)


def gumbel(shape: tuple[int, int], bits: np.random.PCG64) -> Array:
    """Noise that makes the best of several scores a draw from their softmax."""
    # From raw bits, for the same reason as `shuffled`. With 23, a float32 never rounds to 0 or 1.
    uniform = ((bits.random_raw(shape) >> 41).astype(np.float32) + 0.5) / 2**23
    noise: Array = -np.log(-np.log(uniform))
    return noise


def _strength(cards: Array, led: Array) -> Array:
    strength: Array = (cards >> 3) + ((cards & 7) != (led & 7)) * np.int16(2048)
    return strength


@dataclass
class Batch:
    """Games that are all at the same turn of the same round. Seats are listed dealer first."""

    hands: list[Array]
    """Each in rising order."""
    aside: Array
    rooms: Array
    """How far each slime is below the perfect size."""
    seats: Array
    trick: list[Array]

    @property
    def over(self) -> bool:
        return not len(self.hands[len(self.trick)])

    def play_turn(self, choose: Callable[[Array], Array]) -> None:
        """`choose` picks one card from each game's hand."""
        hand = self.hands[len(self.trick)]
        self.play(hand[0] if len(hand) == 1 else choose(hand))

    def play(self, cards: Array) -> None:
        hand = self.hands[len(self.trick)]
        # The cards above the one played move down a place. This is quicker than np.where.
        self.hands[len(self.trick)] = hand[:-1] + (hand[:-1] >= cards) * (hand[1:] - hand[:-1])
        self.trick.append(cards)
        if len(self.trick) == len(self.hands):
            self._take_round()

    def games(self, columns: Array) -> "Batch":
        """A batch of these games, which may repeat."""
        hands, trick = ([each.take(columns, -1) for each in p] for p in (self.hands, self.trick))
        aside, rooms, seats = (p.take(columns, -1) for p in (self.aside, self.rooms, self.seats))
        return Batch(hands, aside, rooms, seats, trick)

    def unseen(self) -> Array:
        """The cards that the seat to play cannot see."""
        turn = len(self.trick)
        return np.concatenate([*self.hands[:turn], *self.hands[turn + 1 :], self.aside])

    def choice(self) -> Choice:
        turn, unseen = len(self.trick), self.unseen()
        hand, behind = self.hands[turn], len(self.hands) - turn - 1
        led = self.trick[0] if turn else hand
        strength = _strength(hand, led)
        taker, to_beat = self._strongest() if turn else (np.zeros_like(hand[0]), strength)
        threats = np.zeros_like(hand, self.rooms.dtype)
        if not turn:
            threats += len(unseen) - _lower_in_colour(unseen, hand)
        elif behind:
            threats += count(_strength(unseen, led)[:, None] >= strength)
        return Choice(
            rounds_left=len(hand),
            behind=behind,
            unseen=len(unseen),
            room=self.rooms[turn],
            rival_rooms=[*self.rooms[turn + 1 :], *self.rooms[:turn]],
            taker_room=self.rooms[taker, np.arange(len(taker))],
            pot=self._pot(),
            hand_mean=(hand >> 3).sum(axis=0, dtype=self.rooms.dtype) // len(hand),
            value=hand >> 3,
            weak=(hand & 7) == (led & 7),
            beats=(strength >= to_beat).astype(np.int16),
            threats=threats,
        )

    def titles(self, rules: Rules) -> Array:
        """Each seat's title in each game, as an index into `TITLES`."""
        rooms = np.empty_like(self.rooms)
        np.put_along_axis(rooms, self.seats, self.rooms, axis=0)
        smallest = rooms.max(axis=0)
        biggest = (rooms > 0) & (rooms == np.where(rooms > 0, rooms, smallest).min(axis=0))
        has_boss = rules.boss_beside_big_boss | (rooms != 0).all(axis=0)
        earned = {
            Title.BURST: rooms <= rules.perfect_size - rules.burst_from,
            Title.BIG_BOSS: rooms == 0,
            Title.BOSS: biggest & has_boss,
            Title.WOSS: (rooms > 0) & (rooms == smallest) & ~biggest,
        }
        places = [TITLES.index(title) for title in earned]
        return np.select(list(earned.values()), places, TITLES.index(Title.NONE))

    def _pot(self) -> Array:
        return sum((cards >> 3 for cards in self.trick), np.zeros_like(self.rooms[0]))

    def _strongest(self) -> tuple[Array, Array]:
        """The turn on which the strongest card so far was played, and its strength."""
        led = self.trick[0]
        ranks = [_strength(cards, led) << 3 | turn for turn, cards in enumerate(self.trick)]
        best = np.maximum.reduce(ranks)
        return best & 7, best >> 3

    def _take_round(self) -> None:
        taker, _ = self._strongest()
        self.rooms = _rotated(taker, self.rooms)
        self.rooms[0] -= self._pot()
        self.seats = _rotated(taker, self.seats)
        self.hands = list(_rotated(taker, np.stack(self.hands)))
        self.trick = []


def _lower_in_colour(unseen: Array, hand: Array) -> Array:
    """For each card in hand, how many unseen cards of its colour are lower."""
    colours, own_colours = (unseen & 7).astype(np.int8), (hand & 7).astype(np.int8)
    return count((colours[:, None] == own_colours) & (unseen[:, None] < hand))


def count(flags: Array) -> Array:
    """Bytes add up several times faster than wider numbers."""
    counts: Array = flags.view(np.uint8).sum(axis=0, dtype=np.min_scalar_type(len(flags)))
    return counts


def _rotated(first: Array, rows: Array) -> Array:
    """`rows` rotated, for each game, so that row `first` comes first."""
    twice, turned = np.concatenate([rows, rows]), np.zeros_like(rows)
    for start in range(len(rows)):
        turned += twice[start : start + len(rows)] * (first == start).astype(rows.dtype)
    return turned


def scores(tables: Sequence[Array], places: Sequence[Array]) -> Array:
    return reduce(iadd, (table.take(place) for table, place in zip(tables, places, strict=True)))


def best_cards(batch: Batch, hand: Array) -> Array:
    """What `normal` would play."""
    choice = batch.choice()
    score = scores(_tables(len(choice.rival_rooms) + 1), cells(choice, BATCHED))
    # With the card packed below its score, one max finds it and breaks ties, faster than argmax.
    best = (score.astype(np.int32) << 16 | (hand + _CODE_OFFSET)).max(axis=0)
    cards: Array = (best & 0xFFFF).astype(hand.dtype) - _CODE_OFFSET
    return cards


@cache
def _tables(players: int) -> list[Array]:
    return [np.array(table, np.int16) for table in weights(players)]


def points_by_title(rules: Rules) -> Array:
    return np.array(list(rules.points.by_title().values()))
