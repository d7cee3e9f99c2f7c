"""A Slime match in play."""

from copy import copy
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Self

from tabletop.core.game import Event, Move, Prompt, State, Watcher, legal_move
from tabletop.core.rng import Chance, Rng

from .cards import HAND_SIZE, Card
from .events import Count, Counted, Dealt, Played, Round, Taken
from .rules import Rules, size_of, strongest, titles

Cards = tuple[Card, ...]

_LEAD = Prompt("Lead any card. Its colour is the weak one this round.")
_FOLLOW = Prompt("Play any card.")
# Events never change, and looking one up is quicker than making it.
_played = cache(Played)


def count_of(sizes: tuple[int, ...], rules: Rules) -> Count:
    earned = titles(sizes, rules)
    return Count(sizes, earned, tuple(map(rules.points.of, earned)))


@dataclass(slots=True, eq=False)
class SlimeState(State):
    rules: Rules
    deck: Cards
    """Every card of the colours in use, in the order in which a hand is held."""
    rng: Rng
    hands: list[Cards]
    won: list[Cards]
    points: tuple[int, ...]
    game: int = 1
    first_dealer: int = 0
    dealer: int = 0
    trick: Cards = ()
    aside: Cards = ()
    last_round: Round | None = None
    counts: tuple[Count, ...] = ()
    over: bool = False
    seat: int | None = field(init=False)
    twins: bool = field(init=False)
    """Whether a hand can hold two cards of one name."""

    def __post_init__(self) -> None:
        self.seat = None if self.over else (self.dealer + len(self.trick)) % len(self.hands)
        self.twins = any(len(_distinct(pile)) < len(pile) for pile in (self.deck, *self.hands))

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
        return _distinct(self.hands[seat]) if self.twins else self.hands[seat]

    def play(self, move: Move | str, watch: Watcher | None = None) -> list[Event]:
        card = legal_move(move, self.moves())
        seat, players = self.seat, len(self.hands)
        assert seat is not None
        hand = list(self.hands[seat])
        hand.remove(card)
        self.hands[seat] = tuple(hand)
        self.trick += (card,)
        self.seat = (seat + 1) % players
        events: list[Event] = [_played(seat, card)]
        if watch:
            watch(events[0])
        if len(self.trick) == players:
            self._end_round(events, watch)
        return events

    def _end_round(self, events: list[Event], watch: Watcher | None) -> None:
        def happened(event: Event) -> None:
            events.append(event)
            if watch:
                watch(event)

        happened(self._take_round())
        if not all(self.hands):
            self.end_game(happened)

    def _take_round(self) -> Taken:
        taker = (self.dealer + strongest(self.trick)) % len(self.hands)
        self.last_round = Round(self.dealer, self.trick, taker)
        self.won[taker] += self.trick
        self.seat = self.dealer = taker
        self.trick = ()
        return Taken(self.last_round)

    def end_game(self, happened: Watcher) -> None:
        count = count_of(tuple(map(size_of, self.won)), self.rules)
        self.counts += (count,)
        self.points = tuple(map(sum, zip(self.points, count.points, strict=True)))
        if self.game >= self.rules.games:
            self.over, self.seat = True, None
        happened(Counted(self.game, count))
        if not self.over:
            self.game += 1
            self.deal((self.first_dealer + 1) % len(self.hands))
            happened(Dealt(self.game, self.dealer))

    def deal(self, dealer: int) -> None:
        order = list(range(len(self.deck)))
        self.rng.shuffle(order)
        for seat in range(len(self.hands)):
            dealt = sorted(order[seat * HAND_SIZE : (seat + 1) * HAND_SIZE])
            self.hands[seat] = tuple(self.deck[place] for place in dealt)
            self.won[seat] = ()
        self.aside = tuple(self.deck[place] for place in order[len(self.hands) * HAND_SIZE :])
        self.seat = self.first_dealer = self.dealer = dealer
        self.last_round = None

    def view(self, seat: int | None, *, open_hands: bool = False) -> "SlimeView":
        asked = seat is not None and seat == self.seat and len(self.trick) < len(self.hands)
        return SlimeView(
            seat=seat,
            moves=self.moves() if asked else (),
            rules=self.rules,
            deck=self.deck,
            hand=() if seat is None else self.hands[seat],
            hand_sizes=tuple(map(len, self.hands)),
            open_hands=tuple(self.hands) if open_hands else (),
            won=tuple(self.won),
            points=self.points,
            game=self.game,
            first_dealer=self.first_dealer,
            dealer=self.dealer,
            trick=self.trick,
            set_aside=len(self.aside),
            last_round=self.last_round,
            counts=self.counts,
            over=self.over,
        )

    def copy(self) -> Self:
        twin = copy(self)
        twin.rng, twin.hands, twin.won = self.rng.copy(), self.hands.copy(), self.won.copy()
        return twin

    def position(self) -> dict[str, Any]:
        last = self.last_round
        piles = (*self.hands, *self.won, self.trick, self.aside, last.cards if last else ())
        cards = [card for pile in piles for card in pile]
        return {
            "game": self.game,
            "dealer": self.dealer,
            "points": list(self.points),
            "hands": [_names(hand) for hand in self.hands],
            "won": [_names(pile) for pile in self.won],
            "trick": _names(self.trick),
            "aside": _names(self.aside),
            "last_round": _names(last.cards) if last else [],
            "handwritten": [place for place, card in enumerate(cards) if card.written],
            "first_dealer": self.first_dealer,
            "sizes": [list(count.sizes) for count in self.counts],
            "over": self.over,
            "random": f"{self.rng.state:x}",
        }


def _distinct(cards: Cards) -> Cards:
    """A blank that repeats a printed card is the same move as that card."""
    return tuple({card[:2]: card for card in cards}.values())


def _names(cards: Cards) -> list[str]:
    return list(map(str, cards))


@dataclass(frozen=True, slots=True)
class SlimeView:
    seat: int | None
    moves: Cards
    rules: Rules
    deck: Cards
    hand: Cards
    hand_sizes: tuple[int, ...]
    open_hands: tuple[Cards, ...]
    won: tuple[Cards, ...]
    """Every seat's pile: each card in them was played face up, so it may be remembered."""
    points: tuple[int, ...]
    game: int
    first_dealer: int
    dealer: int
    trick: Cards
    set_aside: int
    last_round: Round | None
    counts: tuple[Count, ...]
    over: bool

    @property
    def players(self) -> int:
        return len(self.hand_sizes)

    @property
    def sizes(self) -> tuple[int, ...]:
        return tuple(map(size_of, self.won))

    @property
    def prompt(self) -> Prompt | None:
        return (_FOLLOW if self.trick else _LEAD) if self.moves else None

    @property
    def fingerprint(self) -> str:
        return " ".join(map(str, (self.game, self.seat, *self.hand, *self.trick)))

    @property
    def in_sight(self) -> set[tuple[int, Card]]:
        return {(self.game, card) for pile in (self.hand, self.trick, *self.won) for card in pile}

    def part_way(self, move: Card) -> None:
        """Every Slime move is final."""

    def unseen(self) -> list[Card]:
        """The cards that are in rivals' hands or set aside."""
        cards = list(self.deck)
        for pile in (self.hand, self.trick, *self.won):
            for card in pile:
                if card in cards:
                    cards.remove(card)
        # A position may hold more cards than the deck does.
        while len(cards) < sum(self.hand_sizes) - len(self.hand) + self.set_aside:
            cards += self.deck
        return cards

    def guess(self, rng: Chance) -> SlimeState:
        luck, unseen = Rng.drawn_from(rng), self.unseen()
        luck.shuffle(unseen)
        hands = [
            self.hand if seat == self.seat else tuple(unseen.pop() for _ in range(size))
            for seat, size in enumerate(self.hand_sizes)
        ]
        return SlimeState(
            rules=self.rules,
            deck=self.deck,
            rng=luck,
            hands=hands,
            won=list(self.won),
            points=self.points,
            game=self.game,
            first_dealer=self.first_dealer,
            dealer=self.dealer,
            trick=self.trick,
            aside=tuple(unseen[: self.set_aside]),
            last_round=self.last_round,
            counts=self.counts,
            over=self.over,
        )
