"""Which twist a date has, from assets/GAME/twists.yaml. The title screen imports this."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cache
from typing import Any

import yaml

from tabletop.core.paths import ASSETS
from tabletop.core.rng import Rng


@dataclass(frozen=True)
class Twist:
    name: str
    about: str
    levels: list[str]
    """One for each rival."""
    rivals: list[str]
    """The ids that the day's rivals are drawn from."""
    rules: dict[str, Any] = field(default_factory=dict)
    since: date = date.min

    @property
    def in_words(self) -> str:
        return f"{self.name}. {self.about}"


@cache
def twists_of(game: str) -> list[Twist]:
    data = yaml.load((ASSETS / game / "twists.yaml").read_bytes(), yaml.CSafeLoader)
    return [Twist(**{"rivals": data["rivals"]} | entry) for entry in data["twists"]]


def twist_on(game: str, day: date) -> Twist:
    return in_rotation(twists_of(game), day)


def in_rotation(twists: Sequence[Twist], day: date) -> Twist:
    """The twists come round in shuffled cycles, which start afresh on the day that one is added."""
    current = [twist for twist in twists if twist.since <= day]
    cycle, place = divmod((day - max(twist.since for twist in current)).days, len(current))
    order = _shuffled(current, cycle)
    if order[0] is _shuffled(current, cycle - 1)[-1]:
        order[:2] = order[1], order[0]
    return order[place]


def _shuffled(twists: Sequence[Twist], cycle: int) -> list[Twist]:
    Rng.of("twists", cycle).shuffle(order := list(twists))
    return order
