"""The rule options, who takes a round, and who earns which title."""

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


class Count(NamedTuple):
    """How one game ended, by seat."""

    sizes: tuple[int, ...]
    titles: tuple[Title, ...]
    points: tuple[int, ...]


Score = Annotated[int, whole(-99, 99)]


class Points(Model):
    big_boss: Score = 6
    boss: Score = 4
    none: Score = 2
    burst: Score = 1
    woss: Score = 0

    def by_title(self) -> dict[Title, int]:
        points = self.big_boss, self.boss, self.none, self.burst, self.woss
        return dict(zip(Title, points, strict=True))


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


def beats(later: Card, earlier: Card, weak: Colour) -> bool:
    """The weak colour, which is the one led, loses to any other. A tie goes to the later card."""
    if (earlier.colour == weak) != (later.colour == weak):
        return earlier.colour == weak
    return later.value >= earlier.value


def strongest(trick: Sequence[Card]) -> int:
    """The place in `trick` of the card that is taking it."""
    best, weak = 0, trick[0].colour
    for place in range(1, len(trick)):
        if beats(trick[place], trick[best], weak):
            best = place
    return best


def threats(trick: Sequence[Card], unseen: Sequence[Card]) -> int:
    """How many of `unseen` would beat the last card of `trick`."""
    card, weak = trick[-1], trick[0].colour
    return sum(beats(other, card, weak) for other in unseen)


def size_of(cards: Sequence[Card]) -> int:
    return sum(map(value_of, cards))


def count_of(sizes: tuple[int, ...], rules: Rules) -> Count:
    """The titles and points that these sizes earn at the end of a game."""
    below = [size for size in sizes if size < rules.perfect_size]
    has_boss = rules.boss_beside_big_boss or rules.perfect_size not in sizes

    def title(size: int) -> Title:
        if rules.bursts(size):
            return Title.BURST
        if size >= rules.perfect_size:
            return Title.BIG_BOSS if size == rules.perfect_size else Title.NONE
        if size == max(below):
            return Title.BOSS if has_boss else Title.NONE
        return Title.WOSS if size == min(below) else Title.NONE

    titles, points = tuple(map(title, sizes)), rules.points.by_title()
    return Count(sizes, titles, tuple(points[each] for each in titles))
