"""Bosses, opening hands and first rooms."""

from collections import Counter

from ...model.cards import Card, Family
from ...model.events import BossChosen, How, Showed
from ...model.moves import PASS, Act, BossPrompt, Decision, Move, Shown
from ...model.places import DECK_OF, Place, Zone
from ...model.rules import MULLIGAN_ROOMS, OPENING_DISCARDS, OPENING_HAND, SEEDED_DISCARDS, Opening
from ...model.state import GameState, Player, Question, Task
from ...model.terms import CARD
from ..actions import dungeon, piles
from ..effects.picks import Discarding
from .build import Reveal
from .end import Expiry


def seat_in_order(table: GameState) -> None:
    remaining = [player for player in table.players if not player.out]
    remaining.sort(key=lambda player: player.boss.kind.rank, reverse=True)
    table.order = tuple(player.seat for player in remaining)
    for player in table.players:
        dungeon.lay(table, player, player.dungeon)


class ChoosingBoss(Question):
    seat: int

    def run(self, table: GameState) -> None:
        offered, place = table.players[self.seat].offered, Place(Zone.BOSS, self.seat)
        if len(offered) == 1:
            self._keep(table, offered[0])
        else:
            table.ask(self, self.seat, (Move(f"keep {b}", Act.PICK, b, place) for b in offered))

    def prompt(self, table: GameState, seat: int) -> BossPrompt:
        shown = Shown(Place(Zone.BOSS, seat), table.players[seat].offered)
        return BossPrompt(Decision.BOSS, shown=(shown,))

    def answer(self, table: GameState, seat: int, move: Move) -> None:
        assert move.card is not None
        self._keep(table, move.card)

    def _keep(self, table: GameState, boss: Card) -> None:
        player = table.players[self.seat]
        player.boss, player.offered = boss, ()
        table.emit(BossChosen(self.seat, boss))


class Deal(Task):
    def run(self, table: GameState) -> None:
        seat_in_order(table)
        for seat in table.order:
            _deal_hand(table, table.players[seat])
        if table.rules.mulligan:
            table.push(Mulligan(table.order))
        if table.rules.opening is Opening.KEEP_SEVEN:
            for family, count in SEEDED_DISCARDS.items():
                for _ in range(count):
                    _turn_up(table, family)


def _deal_hand(table: GameState, player: Player) -> None:
    for family, count in OPENING_HAND.items():
        for _ in range(count):
            piles.draw(table, player, family)


class Mulligan(Question):
    """Goes round like a window, so that nobody learns who was offered one and declined."""

    seats: tuple[int, ...]

    def run(self, table: GameState) -> None:
        for seat in self.seats[table.passed :]:
            kinds = [card.kind for card in table.players[seat].hand]
            alike = Counter(icon for kind in kinds for icon in set(kind.treasure))
            if max(sum(kind.advanced for kind in kinds), *alike.values(), 0) >= MULLIGAN_ROOMS:
                table.ask(self, seat, (Move("mulligan", Act.YES), PASS))
                return
            table.passed += 1

    def prompt(self, table: GameState, seat: int) -> BossPrompt:
        return BossPrompt(Decision.MULLIGAN)

    def answer(self, table: GameState, seat: int, move: Move) -> None:
        if move.act is Act.PASS:
            table.passed += 1
            table.push(self)
            return
        table.passed = 0
        table.push(Mulligan(self.seats[self.seats.index(seat) + 1 :]))
        player = table.players[seat]
        hand, player.hand, player.known = player.hand, (), ((),) * len(player.known)
        for card in hand:
            table.decks[DECK_OF[card.kind.family]] += (card,)
        table.emit(Showed(seat, hand, mulligan=True))
        for zone in DECK_OF.values():
            piles.shuffle(table, zone)
        _deal_hand(table, player)


def _turn_up(table: GameState, family: Family) -> None:
    zone = DECK_OF[family]
    top, table.decks[zone] = table.decks[zone][0], table.decks[zone][1:]
    piles.to_discard(table, top, Place(zone), How.DISCARD)


class OpeningMoves(Task):
    def run(self, table: GameState) -> None:
        table.push(*map(FirstRoom, table.order), Reveal(), Expiry())
        if table.rules.opening is Opening.DISCARD_TWO:
            table.push(*(Discarding(seat, CARD, OPENING_DISCARDS) for seat in table.order))


class FirstRoom(Question):
    seat: int

    def run(self, table: GameState) -> None:
        player = table.players[self.seat]
        rooms = dungeon.build_moves(table, player, player.hand)
        table.ask(self, self.seat, (*rooms, PASS))

    def prompt(self, table: GameState, seat: int) -> BossPrompt:
        return BossPrompt(Decision.BUILD)

    def answer(self, table: GameState, seat: int, move: Move) -> None:
        if move.act is Act.BUILD:
            dungeon.build(table, table.players[seat], move)
