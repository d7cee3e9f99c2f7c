"""Heroes come to town, and each player draws."""

from dataclasses import dataclass

from ...model.cards import Family, Phase
from ...model.events import HeroArrived, TurnBegan
from ...model.moves import Act, BossPrompt, Decision, Move
from ...model.places import HERO_DECKS, Place
from ...model.state import GameState, Question, Task
from ..actions import piles
from ..actions.figures import Aspect, bearing_on

_DRAWS = {
    Move(f"draw a {family}", Act.PICK, label=f"Draw a {family}"): family
    for family in (Family.ROOM, Family.SPELL)
}


@dataclass(frozen=True, slots=True)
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


@dataclass(frozen=True, slots=True)
class Drawing(Question):
    seat: int

    def run(self, table: GameState) -> None:
        if bearing_on(table, Aspect.DRAWING, self.seat):
            table.ask(self, self.seat, _DRAWS)
        else:
            piles.draw(table, table.players[self.seat], Family.ROOM)

    def prompt(self, table: GameState, seat: int) -> BossPrompt:
        source = bearing_on(table, Aspect.DRAWING, seat)[0].use.card
        return BossPrompt(f"{source}: draw a room, or a spell instead?", Decision.DRAW, source)

    def answer(self, table: GameState, seat: int, move: Move) -> None:
        piles.draw(table, table.players[seat], _DRAWS[move])
