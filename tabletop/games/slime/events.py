"""What happens in a Slime match. All of it happens in the open."""

from dataclasses import dataclass
from typing import NamedTuple

from tabletop.core.game import Event

from .cards import Card
from .rules import Title


class Round(NamedTuple):
    dealer: int
    cards: tuple[Card, ...]
    taker: int


class Count(NamedTuple):
    """How one game ended, by seat."""

    sizes: tuple[int, ...]
    titles: tuple[Title, ...]
    points: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Dealt(Event):
    game: int
    dealer: int


@dataclass(frozen=True, slots=True)
class Played(Event):
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Taken(Event):
    round: Round


@dataclass(frozen=True, slots=True)
class Counted(Event):
    game: int
    count: Count
