"""Heroes come to town, and each player draws."""

from functools import cache

from ...model.cards import Family, Phase
from ...model.events import TurnBegan
from ...model.moves import PASS, Act, BossPrompt, Decision, Move
from ...model.state import GameState, Question, Task
from ...model.triggers import When
from ...model.verbs import Aspect
from ..actions import heroes, items, piles, triggers
from ..effects import resolving
from ..figures import bearing_on

_ROOM, _CHOICE_OF_DRAW, _TURN_STARTS = Family.ROOM, Aspect.CHOICE_OF_DRAW, When.TURN_STARTS
_DRAWS = [Move(f"draw a {each}", Act.PICK, option=each) for each in (Family.ROOM, Family.SPELL)]


class Beginning(Task):
    def run(self, table: GameState) -> None:
        table.turn, table.history = table.turn + 1, ()
        table.emit(TurnBegan(table.turn))
        table.begin(Phase.BEGINNING)
        if table.in_use.items:
            items.reveal(table)
        for _ in table.players:
            heroes.reveal(table)
        table.agenda += _tasks_for(table.order)


@cache
def _tasks_for(order: tuple[int, ...]) -> tuple[Task, ...]:
    """The last is done first."""
    return StartEffects(), *map(Drawing, reversed(order))


class StartEffects(Task):
    def run(self, table: GameState) -> None:
        for seat in table.order:
            triggers.notice(table, _TURN_STARTS, seat)
        resolving.release(table)


class Drawing(Question):
    seat: int
    optional: bool = False
    """It is the extra draw that Machinations offers, and not the turn's own."""

    def run(self, table: GameState) -> None:
        if self.optional or bearing_on(table, _CHOICE_OF_DRAW, self.seat):
            table.ask(self, self.seat, _DRAWS + [PASS] * self.optional)
        else:
            piles.draw(table, table.players[self.seat], _ROOM)

    def prompt(self, table: GameState, seat: int) -> BossPrompt:
        source = None if self.optional else bearing_on(table, _CHOICE_OF_DRAW, seat)[0]
        return BossPrompt(Decision.DRAW, source.use.card if source else None)

    def answer(self, table: GameState, seat: int, move: Move) -> None:
        if move.option:
            piles.draw(table, table.players[seat], move.option)
