"""The choices that hints and the review compare: each move, with its costs and targets."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from tabletop.bots.search import Deadline, Results
from tabletop.core.rng import Rng

from ..model.moves import Act, Move
from ..model.state import GameState
from ..state import BossView
from ..text.grammar import plural
from ..text.names import Names
from ..text.prompts import move_label
from . import reasons
from .hard import by_merit
from .master import MasterAnalyst
from .rollout import finish_turn

Choice = tuple[Move, ...]
_MOST_TARGETS = 2
"""How many of the options for each cost or target are tried, the likeliest first."""


class _Option(NamedTuple):
    choice: Choice
    merit: float
    """What the `normal` bot thinks of it."""
    clauses: list[reasons.Clause]


class _Turn(NamedTuple):
    """What the rest of the turn brought the seat, in one play-out."""

    souls: int
    wounds: int
    used: list[str]


class BossAdviceAnalyst(MasterAnalyst[Choice]):
    effort = MasterAnalyst.effort._replace(work=6000, rounds=4)
    """A review searches every decision of a game, and repeats those that stay in doubt."""

    def __init__(self, view: BossView, rng: Rng, made: Sequence[str]) -> None:
        table = view.table
        names = Names(tuple(str(player.seat) for player in table.players), None)
        options = sorted(_options(view, made, len(view.moves)), key=lambda each: -each.merit)
        # Of choices that read the same, such as two equal heroes, only one is tried.
        distinct: dict[object, _Option] = {}
        for option in options:
            key = *option.clauses, *(move_label(table, move, names) for move in option.choice)
            if key not in distinct or [*map(str, option.choice)] == [*made]:
                distinct[key] = option
        self._clauses = {option.choice: option.clauses for option in distinct.values()}
        self._turns: dict[Choice, list[_Turn]] = {choice: [] for choice in self._clauses}
        super().__init__(view, rng, {option.choice: option.merit for option in distinct.values()})

    def parts(self, move: Choice) -> Choice:
        return move

    def reason(self, move: Choice, *, best: bool) -> str:
        """What it does, then what the turn brought in the play-outs that gave its figures."""
        clauses, turns = self._clauses[move], self._turns[move]
        used = Counter(card for turn in turns for card in turn.used).most_common(1)
        if move[0].act is Act.PASS and used and 2 * used[0][1] > len(turns):
            clauses = [reasons.Clause(f"waits to use {used[0][0]} later this turn")]
        souls, wounds = fmean(t.souls for t in turns), fmean(t.wounds for t in turns)
        scores = [_about(n, noun) for n, noun in ((souls, "soul"), (wounds, "wound")) if n > 0.05]
        ending = f". Expect {' and '.join(scores)} this turn" if scores else ""
        return reasons.sentence(clauses, ending, best=best)

    def finish(self, table: GameState, move: Choice) -> None:
        used = set()

        def choose(table: GameState) -> Move:
            chosen = self.choose(table)
            if table.asked == self.seat and chosen.act is Act.USE:
                used.add(str(chosen.card))
            return chosen

        finish_turn(table, choose)
        before, after = self.view.table.players[self.seat], table.players[self.seat]
        souls = after.soul_total - before.soul_total
        wounds = after.wound_total - before.wound_total
        self._turns[move].append(_Turn(souls, wounds, sorted(used)))

    def play_out(self, moves: Sequence[Choice], deals: int, deadline: Deadline) -> list[Results]:
        # The chance that a player is shown is the very figure by which the choices are ranked.
        played = super().play_out(moves, deals, deadline)
        return [each._replace(chance=list(each.value)) for each in played]


def _about(count: float, noun: str) -> str:
    return f"{round(count, 1):g} {noun if round(count, 1) == 1 else plural(noun)}"


def _options(view: BossView, made: Sequence[str], most: int) -> Iterator[_Option]:
    """Whole choices that start with one of the `most` likeliest moves, or that match `made`."""
    for place, (move, merit) in enumerate(by_merit(view.table, view.table.moves).items()):
        was_made = move.text in made[:1]
        if place >= most and not was_made:
            continue
        if (part := view.part_way(move)) is None:
            yield _Option((move,), merit, reasons.clauses_of(view.table, move))
            continue
        rests = list(_options(part, made[1:] if was_made else (), _MOST_TARGETS))
        best = max(rest.merit for rest in rests)
        for rest in rests:
            yield _Option((move, *rest.choice), merit + rest.merit - best, rest.clauses)
