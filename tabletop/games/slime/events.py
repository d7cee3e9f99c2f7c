"""What happens in a Slime match, all of it in the open, and what a seat can be asked."""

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


class Dealt(Event):
    game: int
    dealer: int


class Played(Event):
    seat: int
    card: Card


class Taken(Event):
    round: Round


class Counted(Event):
    game: int
    count: Count
