"""Boss Monster in a campaign: what a goal can count, and the deal round a stage's position."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Any

from tabletop.cardfiles.schema import Model, whole
from tabletop.cardfiles.stage_spec import Measure, Played, StageSpec
from tabletop.core.errors import BadInput

from .dealing import Position, deal_to, without_boss_choice
from .engine import figures
from .game import BossMonster
from .model import events
from .model.cards import Family, Kind
from .model.events import How
from .model.rules import OPENING_HAND
from .model.state import Player
from .position import Decks, Names, SeatPosition
from .state import BossView

Match = Played[BossView]
_DECKS = {Family.ROOM: "rooms", Family.SPELL: "spells"}


class SeatStart(SeatPosition):
    boss: str = ""


class Start(Model):
    """A boss, hand or deck that is left out is dealt, from the cards that are not named."""

    turn: Annotated[int, whole(0, 99)] = 0
    seats: tuple[SeatStart, ...] = ()
    town: Names = ()
    town_items: Names = ()
    decks: Decks | None = None
    discard: Names = ()


def deal_round(game: BossMonster, start: Start, players: int, seed: int) -> Position:
    if len(start.seats) > players:
        raise BadInput(f"This position has more seats than the stage's {players}. Remove the rest.")
    given = start.model_dump(mode="json", exclude_unset=True)
    fresh = without_boss_choice(game).new(players, seed).position()
    decks: dict[str, list[str]] = fresh["decks"]
    for name in (*fresh["discard"], *(name for seat in fresh["seats"] for name in seat["hand"])):
        decks[_DECKS[game.kinds[name].family]].insert(0, name)
    for name in _names_in(given):
        if deck := next((deck for deck in decks.values() if name in deck), None):
            deck.remove(name)
    for number, seat in enumerate(start.seats):
        if (boss := game.kinds.get(seat.boss)) and boss.family is Family.BOSS:
            deal_to(game, fresh, boss, number)
    given_seats = given.get("seats", []) + [{}] * players
    seats = [{"boss": s["boss"]} | own for s, own in zip(fresh["seats"], given_seats, strict=False)]
    for each in seats:
        if "hand" not in each:
            each["hand"] = [*_opening_hand(decks)]
    decks |= given.get("decks", {})
    return given | {"turn": start.turn, "seats": seats, "decks": decks, "random": fresh["random"]}


def _opening_hand(decks: dict[str, list[str]]) -> Iterator[str]:
    for family, count in OPENING_HAND.items():
        deck = decks[_DECKS[family]]
        yield from deck[:count]
        del deck[:count]


def _names_in(given: Any) -> Iterator[str]:
    """A hero and the item that it carries are two."""
    if isinstance(given, str):
        yield from given.split(" + ")
    elif isinstance(given, dict | list):
        for part in given.values() if isinstance(given, dict) else given:
            yield from _names_in(part)


def _player(match: Match) -> Player:
    return match.view.table.players[match.seat]


def _rivals(match: Match) -> list[Player]:
    return [each for each in match.view.table.players if each.seat != match.seat]


def _rooms(match: Match) -> list[Kind]:
    return [room.kind for room in _player(match).rooms]


def _moved(match: Match, *ways: How) -> int:
    moves = (each for each in match.events if isinstance(each, events.CardMoved))
    return sum(m.how in ways and match.seat in (m.source.seat, m.to.seat) for m in moves)


def _best_turn(match: Match) -> int:
    souls, turn = Counter[int](), 0
    for event in match.events:
        if isinstance(event, events.TurnBegan):
            turn = event.turn
        elif isinstance(event, events.HeroDied) and event.seat == match.seat:
            souls[turn] += event.hero.kind.souls
    return max(souls.values(), default=0)


_MEASURES = {
    "souls": Measure(" with {} soul{s}", lambda m: _player(m).soul_total),
    "wounds": Measure(" with {} wound{s}", lambda m: _player(m).wound_total),
    "lead": Measure(
        " by {} soul{s}", lambda m: _player(m).soul_total - max(r.soul_total for r in _rivals(m))
    ),
    "turns": Measure(" in {} turn{s}", lambda m: m.view.table.turn),
    "best turn": Measure(", taking {} soul{s} in your best turn", _best_turn),
    "epic souls": Measure(
        " with {} epic kill{s}", lambda m: sum(hero.kind.epic for hero in _player(m).souls)
    ),
    "spells": Measure(", casting {} spell{s}", lambda m: _moved(m, How.CAST)),
    "rooms built": Measure(", building {} room{s}", lambda m: _moved(m, How.PLACE, How.BUILD)),
    "rooms lost": Measure(" with {} room{s} of yours destroyed", lambda m: _moved(m, How.DESTROY)),
    "trap rooms": Measure(
        " with {} trap room{s} showing", lambda m: sum(r.trap for r in _rooms(m))
    ),
    "monster rooms": Measure(
        " with {} monster room{s} showing", lambda m: sum(r.monster for r in _rooms(m))
    ),
    "advanced rooms": Measure(
        " with {} advanced room{s} showing", lambda m: sum(r.advanced for r in _rooms(m))
    ),
    "damage": Measure(
        " with a dungeon that deals {} damage",
        lambda m: figures.total_damage(m.view.table, _player(m)),
    ),
    "treasure": Measure(
        " with {} treasure icon{s} in your rooms", lambda m: sum(len(r.treasure) for r in _rooms(m))
    ),
    "items": Measure(
        ", claiming {} item{s}",
        lambda m: sum(isinstance(e, events.ItemClaimed) and e.seat == m.seat for e in m.events),
    ),
    "rivals out": Measure(" with {} rival{s} out", lambda m: sum(r.out for r in _rivals(m))),
}
_ROAD = (
    *((90, 640), (230, 610), (370, 645), (510, 605), (650, 640), (790, 580), (760, 460)),
    *((610, 440), (460, 470), (310, 430), (150, 440), (110, 310), (270, 270), (430, 300)),
    *((590, 250), (760, 190)),
)
STAGES = StageSpec(_MEASURES, Start, deal_round, _ROAD)
