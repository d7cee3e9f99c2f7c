"""The rule options, who takes a round, and who earns which title."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated, NamedTuple, Self

from pydantic import Field, field_validator, model_validator

from tabletop.cardfiles.schema import LOOSE_LIST, Model, YesNo, whole

from .cards import MOST_VALUE, Card, Colour, ColourName, value_of


class Title(StrEnum):
    """Results store these values, so they must not change."""

    BIG_BOSS = "BIG-BOSS"
    BOSS = "BOSS"
    NONE = "No title"
    BURST = "Burst"
    WOSS = "WOSS"


_BIG_BOSS, _BOSS, _NONE, _BURST, _WOSS = Title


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
        return {
            _BIG_BOSS: self.big_boss,
            _BOSS: self.boss,
            _NONE: self.none,
            _BURST: self.burst,
            _WOSS: self.woss,
        }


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
    weak, best, place = weak or cards[0].colour, 0, 0
    most, most_is_weak = -MOST_VALUE, True
    for card in cards:
        if card.colour is not weak:
            if (value := card.value) >= most or most_is_weak:
                best, most, most_is_weak = place, value, False
        elif most_is_weak and (value := card.value) >= most:
            best, most = place, value
        place += 1  # noqa: SIM113
    return best


def threats(trick: Sequence[Card], unseen: Sequence[Card]) -> int:
    """How many of `unseen` would beat the last card of `trick`."""
    card, weak = trick[-1], trick[0].colour
    return sum(strongest((card, other), weak) for other in unseen)


def size_of(cards: Sequence[Card]) -> int:
    return sum(map(value_of, cards))


def count_of(sizes: tuple[int, ...], rules: Rules) -> Count:
    """The titles and points that these sizes earn at the end of a game."""
    perfect, points = rules.perfect_size, rules.points.by_title()
    below = sorted(filter(perfect.__gt__, sizes))
    has_boss = rules.boss_beside_big_boss or perfect not in sizes
    titles = []
    for size in sizes:
        if size >= perfect:
            titles.append(_BURST if rules.bursts(size) else _BIG_BOSS if size == perfect else _NONE)
        elif size == below[-1]:
            titles.append(_BOSS if has_boss else _NONE)
        else:
            titles.append(_WOSS if size == below[0] else _NONE)
    return Count(sizes, tuple(titles), tuple([points[title] for title in titles]))
