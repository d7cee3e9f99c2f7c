"""The choices that are made while an effect resolves, and cannot be backed out of."""

from dataclasses import replace

from ...model.cards import Card, Cards, one_of_each
from ...model.events import How, Looked
from ...model.moves import PASS, Act, BossPrompt, Decision, Move, Shown
from ...model.places import DECK_OF, DECKS, DISCARD, TOWN, Place, Zone, hand_of
from ...model.state import GameState, Question, Use
from ...model.terms import Family, Sort
from ...model.triggers import When
from ..actions import dungeon, heroes, memory, piles, scoring, triggers
from ..figures import damage
from .notation import pick_move

_PICK = Act.PICK


class Discarding(Question):
    seat: int
    sort: Sort
    count: int
    use: Use | None = None
    """`None` for the opening discards, which are face down."""

    def run(self, table: GameState) -> None:
        hand, cards = hand_of(self.seat), one_of_each(table.players[self.seat].hand, self.sort)
        if moves := [Move(f"discard {card.kind.name}", _PICK, card, hand) for card in cards]:
            table.ask(self, self.seat, moves)

    def prompt(self, table: GameState, seat: int) -> BossPrompt:
        return BossPrompt(Decision.DISCARD, self.use.card if self.use else None)

    def answer(self, table: GameState, seat: int, move: Move) -> None:
        assert move.card is not None
        if self.count > 1:
            table.push(Discarding(self.seat, self.sort, self.count - 1, self.use))
        piles.discard(table, table.players[seat], move.card, self.use.seat if self.use else None)


class PuttingBack(Discarding):
    """Of the cards just drawn, which are the last in the hand, `count` go under the deck."""

    keep: int = 1

    def run(self, table: GameState) -> None:
        hand, drawn = hand_of(self.seat), table.players[self.seat].hand[-self.count - self.keep :]
        moves = (Move(f"put back {card}", Act.PICK, card, hand) for card in one_of_each(drawn))
        table.ask(self, self.seat, moves)

    def answer(self, table: GameState, seat: int, move: Move) -> None:
        assert move.card is not None
        if self.count > 1:
            table.push(replace(self, count=self.count - 1))
        piles.put_back(table, table.players[seat], move.card)


class Sacrificing(Question):
    seat: int
    sort: Sort
    use: Use
    strongest: bool = False

    def run(self, table: GameState) -> None:
        rooms = [room for room in table.players[self.seat].rooms if self.sort in room.kind.sorts]
        if rooms and self.strongest:
            most = max(damage(table, room) for room in rooms)
            rooms = [room for room in rooms if damage(table, room) == most]
        if rooms:
            table.ask(self, self.seat, (pick_move(table, self.seat, room) for room in rooms))

    def prompt(self, table: GameState, seat: int) -> BossPrompt:
        return BossPrompt(Decision.DESTROY, self.use.card)

    def answer(self, table: GameState, seat: int, move: Move) -> None:
        assert move.card is not None
        dungeon.destroy(table, move.card, self.use.seat)


class BuildingNow(Question):
    use: Use
    sort: Sort
    name: str | None = None
    """The one room that may be built, if it is not a free choice."""
    must: bool = False
    on_top: bool = False

    def run(self, table: GameState) -> None:
        player = table.players[self.use.seat]
        moves = dungeon.moves_to_build(table, player, self.sort, on_top=self.on_top)
        if moves := [move for move in moves if self.name in (None, str(move.card))]:
            table.ask(self, player.seat, moves if self.must else (*moves, PASS))

    def prompt(self, table: GameState, seat: int) -> BossPrompt:
        return BossPrompt(Decision.BUILD, self.use.card)

    def answer(self, table: GameState, seat: int, move: Move) -> None:
        if move.act is Act.BUILD:
            dungeon.build(table, table.players[seat], move, face_up=True)


class Giving(Question):
    """A card from the hand goes to a rival's hand or, given `onto`, face down on that room."""

    use: Use
    sort: Sort
    rival: int
    onto: Card | None = None
    giver: int | None = None
    """The seat whose card it is, if not the user."""

    def run(self, table: GameState) -> None:
        player = table.players[self.use.seat if self.giver is None else self.giver]
        cards = one_of_each(player.hand, self.sort)
        if self.onto:
            cards = dungeon.placeable_on(table, player, self.onto)
        if moves := [pick_move(table, player.seat, card, "give") for card in cards]:
            table.ask(self, player.seat, moves)

    def prompt(self, table: GameState, seat: int) -> BossPrompt:
        return BossPrompt(Decision.GIVE, self.use.card, chosen=(self.onto or self.rival,))

    def answer(self, table: GameState, seat: int, move: Move) -> None:
        assert move.card is not None
        player, rival = table.players[seat], table.players[self.rival]
        piles.pass_card(table, player, rival, move.card, How.GIVE)
        if found := self.onto and table.locate(self.onto):
            player.builds, table.placed = (player.builds or 1) - 1, True
            dungeon.build(table, rival, move._replace(slot=rival.dungeon[found[1]].id))


class Search(Question):
    """Look through a hand, the discards, decks or the town, and take cards from them."""

    use: Use
    places: tuple[Place, ...]
    sort: Sort
    count: int = 1
    may_build: bool = False
    as_souls: bool = False
    optional: bool = False
    among: Cards | None = None
    """The only cards of those places that are looked at, if not all are."""
    undoes_discard: bool = False
    icons: int = 0
    looking: bool = False

    def run(self, table: GameState) -> None:
        if not any(self._cards(table, place) for place in self.places):
            return
        if not self.looking:
            table.push(replace(self, looking=True))
            for place in self.looks_at():
                piles.show(table, self.use.seat, place)
            if self.among is None:
                table.emit(Looked(self.use.seat, self.places))
            return
        moves = [move for place in self.places for move in self._moves(table, place)]
        if not moves or self.optional or (self._decks() and not self.as_souls):
            moves.append(PASS)
        table.ask(self, self.use.seat, moves)

    def _moves(self, table: GameState, place: Place) -> list[Move]:
        sort, paid = self.sort, self.use.paid
        cards = [
            card
            for card in self._cards(table, place)
            if sort in card.kind.sorts
            and len(card.kind.treasure) >= self.icons
            and card not in paid
        ]
        if place == TOWN:
            return [pick_move(table, self.use.seat, hero) for hero in cards]
        where = str(place.zone)
        return [Move(f"take {c.kind.name} ({where})", _PICK, c, place) for c in one_of_each(cards)]

    def _cards(self, table: GameState, place: Place) -> Cards:
        cards = piles.cards_at(table, place)
        return cards if self.among is None else tuple(c for c in cards if c in self.among)

    def _decks(self) -> list[Zone]:
        return [place.zone for place in self.places if place.zone in DECKS]

    def looks_at(self) -> tuple[Place, ...]:
        return self.places if self.among is None else ()

    def prompt(self, table: GameState, seat: int) -> BossPrompt:
        shown = tuple(Shown(place, self._cards(table, place)) for place in self.places)
        return BossPrompt(Decision.SEARCH, self.use.card, shown)

    def answer(self, table: GameState, seat: int, move: Move) -> None:
        if move.card and self.count > 1:
            table.push(replace(self, count=self.count - 1))
        if move.card and move.place:
            self._take(table, seat, move.card, move.place)
        if not move.card or self.count == 1:
            for deck in self._decks():
                if self.among is None and DECKS[deck] in DECK_OF:
                    memory.saw_shuffled(table, seat, DECKS[deck], table.decks[deck])
                piles.shuffle(table, deck)

    def _take(self, table: GameState, seat: int, card: Card, source: Place) -> None:
        player = table.players[seat]
        if self.as_souls:
            scoring.score(table, card, source, seat)
        elif card.kind.family is Family.HERO:
            heroes.send(table, card, source, seat)
        elif source.seat is not None:
            piles.pass_card(table, table.players[source.seat], player, card, How.STEAL)
        else:
            piles.fetch(table, player, card, source, shown=self.may_build)
            if source == DISCARD and not self.undoes_discard:
                triggers.notice(table, When.TAKEN, seat, card)
        if self.may_build:
            table.push(BuildingNow(self.use, self.sort, card.kind.name))
