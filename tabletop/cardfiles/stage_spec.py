"""What a game offers to a campaign's stages."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from tabletop.cardfiles.schema import Model
from tabletop.core.game import Event

V = TypeVar("V")


@dataclass(frozen=True)
class Played(Generic[V]):
    """A finished match, for one seat."""

    seat: int
    view: V
    events: Sequence[Event]


class Measure(NamedTuple):
    """Something that a goal can count."""

    phrase: str
    """What follows "Win", with places for the amount and a plural: " with {} wound{s}"."""
    of: Callable[[Played[Any]], int]


@dataclass(frozen=True)
class StageSpec:
    """Each game's `stages` module holds one of these, as `STAGES`."""

    measures: Mapping[str, Measure]
    start: type[Model]
    """The part of a position that a stage may give."""
    deal_round: Callable[[Any, Any, int, int], dict[str, Any]]
    """From the game, a `start`, the players and a seed: a whole position. Raises `BadInput`."""
    road: Sequence[tuple[int, int]]
    """The places for stages on the game's map, which is 1280 by 720."""
