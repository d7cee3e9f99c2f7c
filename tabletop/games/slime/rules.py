"""The rule options, who takes a round, and who earns which title."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field, field_validator, model_validator

from tabletop.cardfiles.schema import LOOSE_LIST, Model, YesNo, whole

from .cards import Card, Colour, ColourName


class Title(StrEnum):
    BIG_BOSS = "BIG-BOSS"
    BOSS = "BOSS"
    NONE = "No title"
    BURST = "Burst"
    WOSS = "WOSS"


Score = Annotated[int, whole(-99, 99)]


class Points(Model):
    big_boss: Score = 6
    boss: Score = 4
    none: Score = 2
    burst: Score = 1
    woss: Score = 0

    def of(self, title: Title) -> int:
        return int(getattr(self, title.name.lower()))


class Rules(Model):
    games: Annotated[int, whole(1, 9)] = 3
    perfect_size: Annotated[int, whole(1, 9998)] = 100
    burst_from: Annotated[int, whole(2, 9999)] = 101
    boss_beside_big_boss: YesNo = True
    colours: Annotated[tuple[ColourName, ...], LOOSE_LIST] = tuple(Colour)
    points: Points = Field(default_factory=Points)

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


def strongest(trick: Sequence[Card]) -> int:
    """The place in `trick` of the card that is taking it."""
    weak = trick[0].colour
    best, best_strength = 0, (False, trick[0].value)
    for place, card in enumerate(trick):
        if (strength := (card.colour != weak, card.value)) >= best_strength:
            best, best_strength = place, strength
    return best


def size_of(cards: Sequence[Card]) -> int:
    return sum(card.value for card in cards)


def titles(sizes: Sequence[int], rules: Rules) -> tuple[Title, ...]:
    below = [size for size in sizes if size < rules.perfect_size]
    has_boss = rules.boss_beside_big_boss or rules.perfect_size not in sizes

    def title(size: int) -> Title:
        if size >= rules.burst_from:
            return Title.BURST
        if size >= rules.perfect_size:
            return Title.BIG_BOSS if size == rules.perfect_size else Title.NONE
        if size == max(below):
            return Title.BOSS if has_boss else Title.NONE
        return Title.WOSS if size == min(below) else Title.NONE

    return tuple(map(title, sizes))
