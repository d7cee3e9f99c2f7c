"""The rule options, who takes a round, and who earns which title."""

import math
from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated, NamedTuple, Self

from pydantic import Field, field_validator, model_validator

from tabletop.cardfiles.schema import LOOSE_LIST, Model, YesNo, whole

from .cards import Card, Colour, ColourName, value_of


class Title(StrEnum):
    """Results store these values, so they must not change."""

    BIG_BOSS = "BIG-BOSS"
    BOSS = "BOSS"
    NONE = "No title"
    BURST = "Burst"
    WOSS = "WOSS"


_TITLES = _BIG_BOSS, _BOSS, _NONE, _BURST, _WOSS = tuple(Title)


class Count(NamedTuple):
    """How one game ended, by seat."""

    sizes: tuple[int, ...]
    titles: tuple[Title, ...]
    points: tuple[int, ...]


_WEAKEST = (False, -math.inf)
Score = Annotated[int, whole(-99, 99)]


class Points(Model):
    big_boss: Score = 6
    boss: Score = 4
    none: Score = 2
    burst: Score = 1
    woss: Score = 0

    def by_title(self) -> dict[Title, int]:
        points = self.big_boss, self.boss, self.none, self.burst, self.woss
        return dict(zip(_TITLES, points, strict=True))


class Rules(Model):
    games: Annotated[int, whole(1, 9)] = 3
    perfect_size: Annotated[int, whole(1, 9998)] = 100
    burst_from: Annotated[int, whole(2, 9999)] = 101
    boss_beside_big_boss: YesNo = True
    colours: Annotated[tuple[ColourName, ...], LOOSE_LIST] = tuple(Colour)
    points: Points = Field(default_factory=Points)

    def bursts(self, size: int) -> bool:
        return size >= self.burst_from

    @field_validator("colours")
    @classmethod
    def _enough_different_colours(cls, colours: tuple[Colour, ...]) -> tuple[Colour, ...]:
        if colours and not 3 <= len(set(colours)) == len(colours):
            raise ValueError("List three to five colours, each once: one for each player.")
        return colours or tuple(Colour)

    @model_validator(mode="after")
    def _perfect_does_not_burst(self) -> Self:
        if self.burst_from <= self.perfect_size:
            raise ValueError(
                f"burst_from ({self.burst_from}) must be more than perfect_size "
                f"({self.perfect_size}). Write burst_from: {self.perfect_size + 1}."
            )
        return self


def playing_order(dealer: int, players: int) -> list[int]:
    """The seats in the order in which they play a round."""
    return [(dealer + place) % players for place in range(players)]


def strongest(cards: Sequence[Card], weak: Colour | None = None) -> int:
    """The place of the card that is taking the others.

    The weak colour, which is the one led, loses to any other. A tie goes to the later card.
    """
    weak, best, most = weak or cards[0].colour, 0, _WEAKEST
    for place, card in enumerate(cards):
        if (strength := (card.colour != weak, card.value)) >= most:
            best, most = place, strength
    return best


def threats(trick: Sequence[Card], unseen: Sequence[Card]) -> int:
    """How many of `unseen` would beat the last card of `trick`."""
    card, weak = trick[-1], trick[0].colour
    return sum(strongest((card, other), weak) for other in unseen)


def size_of(cards: Sequence[Card]) -> int:
    return sum(map(value_of, cards))


def count_of(sizes: tuple[int, ...], rules: Rules) -> Count:
    """The titles and points that these sizes earn at the end of a game."""
    perfect = rules.perfect_size
    below = [size for size in sizes if size < perfect]
    has_boss = rules.boss_beside_big_boss or perfect not in sizes

    def title(size: int) -> Title:
        if rules.bursts(size):
            return _BURST
        if size >= perfect:
            return _BIG_BOSS if size == perfect else _NONE
        if size == max(below):
            return _BOSS if has_boss else _NONE
        return _WOSS if size == min(below) else _NONE

    titles, points = tuple(map(title, sizes)), rules.points.by_title()
    return Count(sizes, titles, tuple(map(points.__getitem__, titles)))
