"""Slime in a campaign: what a goal can count, and the deal round a stage's position."""

from typing import Any

from tabletop.cardfiles.schema import Model
from tabletop.cardfiles.stage_spec import Measure, Played, StageSpec
from tabletop.core.errors import BadInput, quoted, suggestion

from .cards import HAND_SIZE, Cards
from .events import Counted, Taken
from .game import Slime
from .position import Figure, Names, Seat
from .rules import Count, Title, size_of
from .state import SlimeView

Match = Played[SlimeView]


class Start(Model):
    """The first game's. Each hand is filled up from the cards that are not named."""

    dealer: Seat | None = None
    points: tuple[Figure, ...] = ()
    hands: tuple[Names, ...] = ()
    won: tuple[Names, ...] = ()


def deal_round(game: Slime, start: Start, players: int, seed: int) -> dict[str, Any]:
    if max(map(len, (start.points, start.hands, start.won))) > players:
        raise BadInput(f"This position has more seats than the stage's {players}. Remove the rest.")
    state = game.new(players, seed)
    stock, in_play = list(state.deck), [str(card) for card in state.deck]
    state.rng.shuffle(stock)

    def taken(piles: tuple[Names, ...], seat: int) -> Cards:
        cards = []
        for name in piles[seat] if seat < len(piles) else ():
            if name not in in_play:
                raise BadInput(f"{quoted(name)} is not in this deck. {suggestion(name, in_play)}")
            if name not in (left := [str(card) for card in stock]):
                raise BadInput(
                    f"{quoted(name)} is named more often than the deck has it. Drop one."
                )
            cards.append(stock.pop(left.index(name)))
        return tuple(cards)

    state.won = [taken(start.won, seat) for seat in range(players)]
    size = min(HAND_SIZE, len(stock) // players)
    hands = [taken(start.hands, seat) for seat in range(players)]
    if not 0 < size >= max(map(len, hands)):
        raise BadInput(f"There are cards enough for hands of only {size}. Name fewer.")
    hands = [(*hand, *(stock.pop() for _ in range(size - len(hand)))) for hand in hands]
    state.hands = [sorted(hand, key=state.deck.index) for hand in hands]
    state.aside, state.points = tuple(stock), start.points + (0,) * (players - len(start.points))
    if start.dealer is not None:
        state.dealer = state.first_dealer = start.dealer
    return state.position()


def _counts(match: Match) -> list[Count]:
    return [event.count for event in match.events if isinstance(event, Counted)]


def _titles(match: Match, *titles: Title) -> int:
    return sum(count.titles[match.seat] in titles for count in _counts(match))


def _rivals_titles(match: Match, title: Title) -> int:
    return sum(count.titles.count(title) for count in _counts(match)) - _titles(match, title)


def _rounds(match: Match) -> list[Cards]:
    rounds = (event.round for event in match.events if isinstance(event, Taken))
    return [each.cards for each in rounds if each.taker == match.seat]


def _lead(match: Match) -> int:
    points = list(match.view.points)
    return points.pop(match.seat) - max(points)


_MEASURES = {
    "points": Measure(" with {} point{s}", lambda m: m.view.points[m.seat]),
    "lead": Measure(" by {} point{s}", _lead),
    "size": Measure(", ending at a size of {}", lambda m: m.view.sizes[m.seat]),
    "rounds": Measure(", taking {} round{s}", lambda m: len(_rounds(m))),
    "largest round": Measure(
        ", with your largest round worth {}", lambda m: max(map(size_of, _rounds(m)), default=0)
    ),
    "sour cards": Measure(
        ", eating {} sour card{s}",
        lambda m: sum(card.value < 0 for cards in _rounds(m) for card in cards),
    ),
    "big-boss titles": Measure(" with {} BIG-BOSS title{s}", lambda m: _titles(m, Title.BIG_BOSS)),
    "boss titles": Measure(" with {} BOSS title{s}", lambda m: _titles(m, Title.BOSS)),
    "bursts": Measure(" with {} burst{s} of your own", lambda m: _titles(m, Title.BURST)),
    "rival bursts": Measure(
        " with {} burst{s} among your rivals", lambda m: _rivals_titles(m, Title.BURST)
    ),
}
_ROAD = (
    *((110, 620), (300, 590), (500, 635), (720, 570), (700, 420)),
    *((490, 400), (260, 420), (190, 260), (450, 230), (740, 190)),
)
STAGES = StageSpec(_MEASURES, Start, deal_round, _ROAD)
