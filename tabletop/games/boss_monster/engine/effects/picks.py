"""The choices that are made while an effect resolves, and cannot be backed out of."""

from dataclasses import replace

from ...model.cards import Card, one_of_each
from ...model.events import Looked
from ...model.moves import PASS, Act, BossPrompt, Decision, Move, Shown
from ...model.places import DECKS, EVERYONE, TOWN, Place, Zone, hand_of, only
from ...model.state import GameState, Question, Use
from ...model.terms import Family, Sort
from ..actions import dungeon, heroes, piles
from .declaring import pick_move


class Discarding(Question):
    seat: int
    sort: Sort
    count: int
    source: Card | None = None
    """`None` for the opening discards, which are face down."""

    def run(self, table: GameState) -> None:
        hand = hand_of(self.seat)
        cards = [card for card in table.players[self.seat].hand if self.sort in card.kind.sorts]
        if moves := [Move(f"discard {c}", Act.PICK, c, hand) for c in one_of_each(cards)]:
            table.ask(self, self.seat, moves)

    def prompt(self, table: GameState, seat: int) -> BossPrompt:
        return BossPrompt(Decision.DISCARD, self.source)

    def answer(self, table: GameState, seat: int, move: Move) -> None:
        assert move.card is not None
        if self.count > 1:
            table.push(replace(self, count=self.count - 1))
        piles.discard(
            table, table.players[seat], move.card, EVERYONE if self.source else only(seat)
        )


class Sacrificing(Question):
    seat: int
    sort: Sort
    source: Card

    def run(self, table: GameState) -> None:
        built = table.players[self.seat].rooms
        if rooms := [room for room in built if self.sort in room.kind.sorts]:
            table.ask(self, self.seat, (pick_move(table, self.seat, room) for room in rooms))

    def prompt(self, table: GameState, seat: int) -> BossPrompt:
        return BossPrompt(Decision.DESTROY, self.source)

    def answer(self, table: GameState, seat: int, move: Move) -> None:
        assert move.card is not None
        dungeon.destroy(table, move.card)


class BuildingNow(Question):
    use: Use
    sort: Sort
    name: str | None = None
    """The one room that may be built, if it is not a free choice."""

    def run(self, table: GameState) -> None:
        player = table.players[self.use.seat]
        cards = [
            card
            for card in player.hand
            if self.sort in card.kind.sorts and self.name in (None, card.kind.name)
        ]
        if moves := dungeon.build_moves(table, player, cards):
            table.ask(self, player.seat, (*moves, PASS))

    def prompt(self, table: GameState, seat: int) -> BossPrompt:
        return BossPrompt(Decision.BUILD, self.use.card)

    def answer(self, table: GameState, seat: int, move: Move) -> None:
        if move.act is Act.BUILD:
            dungeon.build(table, table.players[seat], move, face_up=True)


class Search(Question):
    """Look through a hand, the discards, decks or the town, and take cards from them."""

    use: Use
    places: tuple[Place, ...]
    sort: Sort
    count: int = 1
    may_build: bool = False
    looking: bool = False

    def run(self, table: GameState) -> None:
        if not any(piles.cards_at(table, place) for place in self.places):
            return
        if not self.looking:
            table.push(replace(self, looking=True))
            for place in self.places:
                piles.show(table, self.use.seat, place)
            table.emit(Looked(self.use.seat, self.places))
            return
        moves = [move for place in self.places for move in self._moves(table, place)]
        if not moves or self._decks():
            moves.append(PASS)
        table.ask(self, self.use.seat, moves)

    def _moves(self, table: GameState, place: Place) -> list[Move]:
        cards = [
            card
            for card in piles.cards_at(table, place)
            if self.sort in card.kind.sorts and card not in self.use.paid
        ]
        if place == TOWN:
            return [pick_move(table, self.use.seat, hero) for hero in cards]
        return [Move(f"take {c} ({place.zone})", Act.PICK, c, place) for c in one_of_each(cards)]

    def _decks(self) -> list[Zone]:
        return [place.zone for place in self.places if place.zone in DECKS]

    def looks_at(self) -> tuple[Place, ...]:
        return self.places

    def prompt(self, table: GameState, seat: int) -> BossPrompt:
        shown = tuple(Shown(place, piles.cards_at(table, place)) for place in self.places)
        return BossPrompt(Decision.SEARCH, self.use.card, shown)

    def answer(self, table: GameState, seat: int, move: Move) -> None:
        if move.card and self.count > 1:
            table.push(replace(self, count=self.count - 1))
        if move.card and move.place:
            self._take(table, seat, move.card, move.place)
        if not move.card or self.count == 1:
            for deck in self._decks():
                piles.shuffle(table, deck)

    def _take(self, table: GameState, seat: int, card: Card, source: Place) -> None:
        player = table.players[seat]
        if card.kind.family is Family.HERO:
            heroes.send(table, card, source, seat)
        elif source.seat is not None:
            piles.steal(table, player, table.players[source.seat], card)
        else:
            piles.fetch(table, player, card, source, shown=self.may_build)
        if self.may_build:
            table.push(BuildingNow(self.use, self.sort, card.kind.name))
