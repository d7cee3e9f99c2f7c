"""Deals the cards, plays the rounds and scores the games of a Slime match."""

from copy import copy
from dataclasses import dataclass, field
from functools import lru_cache, partial
from operator import add, itemgetter
from typing import Self

from tabletop.core.game import Event, Move, State, Watcher, legal_move, record_and_tell
from tabletop.core.record import quickly
from tabletop.core.rng import Rng

from .cards import HAND_SIZE, Card, Cards
from .events import Counted, Dealt, Played, Round, Taken
from .rules import Count, Rules, count_of, playing_order, size_of, strongest

_name_of = itemgetter(0, 1)


@dataclass(slots=True, eq=False, kw_only=True)
class PublicState:
    """What every seat knows."""

    rules: Rules
    deck: Cards
    """Every card of the colours in use, in the order in which a hand is held."""
    points: tuple[int, ...]
    game: int = 1
    first_dealer: int = 0
    dealer: int = 0
    trick: Cards = ()
    last_round: Round | None = None
    counts: tuple[Count, ...] = ()
    over: bool = False

    @property
    def players(self) -> int:
        return len(self.points)

    @property
    def play_order(self) -> list[int]:
        """The seats in the order in which they play this round, the dealer first."""
        return playing_order(self.dealer, self.players)


@dataclass(slots=True, eq=False)
class GameState(PublicState, State):
    """The whole table, hidden cards included. `SlimeState` adds views and positions to it."""

    rng: Rng
    hands: list[list[Card]]
    won: list[Cards]
    aside: Cards = ()
    seat: int | None = field(init=False)
    has_duplicates: bool = field(init=False)
    """Whether a hand can hold two cards of one name."""
    plays: list[dict[object, Played]] = field(init=False, repr=False)
    """Each seat's event for each card, since looking one up is quicker than making it."""

    def __post_init__(self) -> None:
        self.seat = None if self.over else (self.dealer + len(self.trick)) % self.players
        self.has_duplicates = any(map(_has_duplicates, (self.deck, *map(tuple, self.hands))))
        self.plays = _plays(() if self.has_duplicates else self.deck, self.players)

    @property
    def winners(self) -> list[int]:
        best = max(self.points)
        return [seat for seat, points in enumerate(self.points) if self.over and points == best]

    @property
    def scores(self) -> list[int]:
        return list(self.points)

    @property
    def chapter(self) -> str | None:
        if self.trick or self.over:
            return None
        return f"Game {self.game}, round {sum(map(len, self.won)) // len(self.hands) + 1}"

    def moves(self) -> Cards:
        if (seat := self.seat) is None:
            return ()
        return _distinct(self.hands[seat]) if self.has_duplicates else tuple(self.hands[seat])

    def play(self, move: Move | str, watch: Watcher | None = None) -> list[Event]:
        seat, hands = self.seat, self.hands
        if seat is None:
            return legal_move(move, ())  # It raises.
        try:
            played = self.plays[seat][move]
            hands[seat].remove(move)  # type: ignore[arg-type]
        except (KeyError, TypeError, ValueError):
            played = Played(seat, legal_move(move, self.moves()))
            hands[seat].remove(played.card)
        self.trick += (played.card,)
        self.seat = following = (seat + 1) % len(hands)
        if watch:
            watch(played)
        if following != self.dealer:
            return [played]
        trick, self.trick = self.trick, ()
        self.seat = self.dealer = taker = (following + strongest(trick)) % len(trick)
        self.last_round = last = quickly(Round, (following, trick, taker))
        self.won[taker] += trick
        events: list[Event] = [played, Taken(last)]
        if watch:
            watch(events[-1])
        if [] in hands:
            self.end_game(partial(record_and_tell, events, watch) if watch else events.append)
        return events

    def end_game(self, happened: Watcher) -> None:
        count = count_of(tuple(map(size_of, self.won)), self.rules)
        self.counts += (count,)
        self.points = tuple(map(add, self.points, count.points))
        if self.game >= self.rules.games:
            self.over, self.seat = True, None
        happened(Counted(self.game, count))
        if not self.over:
            self.game += 1
            self.deal((self.first_dealer + 1) % self.players)
            happened(Dealt(self.game, self.dealer))

    def deal(self, dealer: int) -> None:
        deck, order = self.deck, list(range(len(self.deck)))
        self.rng.shuffle(order)
        self.hands, self.won = [], [()] * self.players
        for _ in self.won:
            self.hands.append([*itemgetter(*sorted(order[:HAND_SIZE]))(deck)])
            del order[:HAND_SIZE]
        self.aside = tuple(map(deck.__getitem__, order))
        self.seat = self.first_dealer = self.dealer = dealer
        self.last_round = None

    def copy(self) -> Self:
        other = copy(self)
        other.rng, other.won = self.rng.copy(), self.won.copy()
        other.hands = list(map(list, self.hands))
        return other


def _distinct(cards: list[Card]) -> Cards:
    """A blank that repeats a printed card is the same move as that card."""
    return tuple({_name_of(card): card for card in cards}.values())


@lru_cache(maxsize=64)
def _has_duplicates(cards: Cards) -> bool:
    return len(set(map(_name_of, cards))) < len(cards)


@lru_cache(maxsize=64)
def _plays(deck: Cards, players: int) -> list[dict[object, Played]]:
    return [{card: Played(seat, card) for card in deck} for seat in range(players)]
