"""Heroes come to town, and each player draws."""

from ...model.cards import Family, Phase
from ...model.events import HeroArrived, TurnBegan
from ...model.moves import Act, BossPrompt, Decision, Move
from ...model.places import HERO_DECKS, Place
from ...model.state import GameState, Question, Task
from ...model.verbs import Aspect
from ..actions import piles
from ..figures import bearing_on

_DRAWS = [Move(f"draw a {each}", Act.PICK, option=each) for each in (Family.ROOM, Family.SPELL)]


class Beginning(Task):
    def run(self, table: GameState) -> None:
        table.turn += 1
        table.emit(TurnBegan(table.turn))
        table.begin(Phase.BEGINNING)
        for _ in table.players:
            if zone := next((zone for zone in HERO_DECKS if table.decks[zone]), None):
                hero, table.decks[zone] = table.decks[zone][0], table.decks[zone][1:]
                table.town += (hero,)
                table.emit(HeroArrived(hero, Place(zone)))
        table.push(*map(Drawing, table.order))


class Drawing(Question):
    seat: int

    def run(self, table: GameState) -> None:
        if bearing_on(table, Aspect.DRAWING, self.seat):
            table.ask(self, self.seat, _DRAWS)
        else:
            piles.draw(table, table.players[self.seat], Family.ROOM)

    def prompt(self, table: GameState, seat: int) -> BossPrompt:
        return BossPrompt(Decision.DRAW, bearing_on(table, Aspect.DRAWING, seat)[0].use.card)

    def answer(self, table: GameState, seat: int, move: Move) -> None:
        piles.draw(table, table.players[seat], move.option or Family.ROOM)
