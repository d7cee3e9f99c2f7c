"""What happens in a Slime match, all of it in the open, and what a seat can be asked."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from tabletop.core.game import Event

from .cards import Card, Cards
from .rules import Count


class Decision(Enum):
    LEAD = auto()
    FOLLOW = auto()


class Round(NamedTuple):
    dealer: int
    cards: Cards
    taker: int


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
