"""The `hard` bot: it guesses the unseen cards, and has all play the turn out as `normal`."""

import math
from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from tabletop.bots.search import Budget, Deadline, Results
from tabletop.core.rng import Rng

from ..engine.actions.dungeon import could_cover
from ..engine.effects.picks import Discarding, Search
from ..engine.phases.windows import Window
from ..model.cards import Card, Phase, without
from ..model.moves import Act, Move
from ..model.state import GameState, Player
from ..state import BossView
from . import card_values, normal
from .rollout import finish_turn
from .win_chance import chance_to_win

_WORK_A_SEAT = 6
"""A play-out's fixed cost for each seat, in the unit of `Effort.work`."""
_FAR_BEHIND = 5.0
"""A move that `normal` rates this much below its best is not searched."""
_WASTED = -1.0
"""Nor is a spell or ability that gains less than this over passing."""
_TIE_BREAK = 0.0005


M = TypeVar("M", bound=Hashable)


class Effort(NamedTuple):
    work: int
    """The search's budget for a close decision, counted in moves offered during play-outs."""
    rounds: int
    moves: int
    trust: float
    """The log odds that each point of `normal`'s merit adds, to steady a few noisy play-outs."""
    trust_on_cards: float
    """A card taken or discarded seldom shows its worth within the turn, so merit counts more."""


def _shortlist(table: GameState, most: int) -> dict[Move, float]:
    """Only the likely moves are searched, so an obvious one costs no time."""
    in_window = isinstance(table.question, Window)
    merits = _in_window(table) if in_window else by_merit(table, table.moves)
    best = max(merits.values())
    close = [move for move, merit in merits.items() if merit > best - _FAR_BEHIND or not move.card]
    return {move: merits[move] for move in close[:most]}


def by_merit(table: GameState, moves: tuple[Move, ...]) -> dict[Move, float]:
    """Best first."""
    merits = [max(merit, -99) for merit in normal.merits(table, moves)]
    return dict(sorted(zip(moves, merits, strict=True), key=lambda pair: -pair[1]))


def _in_window(table: GameState) -> dict[Move, float]:
    seat, window, passing = normal.asked(table), table.question, table.moves[-1]
    assert isinstance(window, Window)
    if builds := [move for move in table.moves if move.act is Act.BUILD]:
        merits = by_merit(table, (*builds, passing))
        if max(merits.values()) > 0:
            return merits
    uses = [move for move in table.moves if normal.could_help(table, seat, move)]
    pressing = normal.calls_for_action(table, seat, window)
    if not (pressing or table.phase is Phase.BUILD):
        return {passing: 0}
    # A card that falls short alone may do with another, which `normal` never sees.
    teamwork = pressing and table.visit is not None and len(uses) > 1
    merits = by_merit(table, (passing, *builds, *uses))
    least = -_FAR_BEHIND if teamwork else _WASTED
    return {move: merit for move, merit in merits.items() if merit > least}


class BossAnalyst(ABC, Generic[M]):
    effort = Effort(work=3600, rounds=3, moves=6, trust=0.02, trust_on_cards=0.075)

    def __init__(self, view: BossView, rng: Rng, merits: dict[M, float]) -> None:
        self.view, self.rng, self.seat = view, rng, normal.asked(view.table)
        self.merits, self.moves = merits, list(merits)
        self._work: int | None = None

    def budget(self, deadline: Deadline) -> Budget:
        playouts = 10
        if len(self.moves) > 1:
            self._work = self._work or self._work_of_a_play_out(deadline)
            playouts = self.effort.work // self._work
        if len(self.moves) == 2 and self.view.table.phase is Phase.ADVENTURE:
            playouts //= 2
        return self.budget_of(max(playouts, 1))

    def budget_of(self, playouts: int) -> Budget:
        return Budget(playouts, math.ceil(playouts / self.effort.rounds))

    @abstractmethod
    def parts(self, move: M) -> tuple[Move, ...]:
        """The moves that one of `moves` stands for."""

    def finish(self, table: GameState, move: M) -> None:
        """Play out the rest of the turn, after `move`."""
        finish_turn(table)

    def _make(self, table: GameState, move: M) -> None:
        for number, part in enumerate(self.parts(move)):
            if number:
                table.advance()
            table.answer(part)

    def _work_of_a_play_out(self, deadline: Deadline) -> int:
        """Tried once, since it varies so much with the hands and the heroes."""
        table, offered = self._guess(), []

        def counting(table: GameState) -> Move:
            deadline.check()
            offered.append(len(table.moves))
            return normal.choose(table)

        self._make(table, self.moves[0])
        finish_turn(table, counting)
        return sum(offered) + _WORK_A_SEAT * len(table.players)

    def play_out(self, moves: Sequence[M], deals: int, deadline: Deadline) -> list[Results]:
        tables = [table for _ in range(deals) for table in self.play_deal(moves, deadline)]
        return self.results(moves, [chance_to_win(table, self.seat) for table in tables])

    def play_deal(self, moves: Sequence[M], deadline: Deadline) -> list[GameState]:
        """Guess the unseen cards. Returns how each move leaves the table at the turn's end."""
        guess = self._guess()
        tables = [guess.copy() for _ in moves]
        for table, move in zip(tables, moves, strict=True):
            deadline.check()
            self._make(table, move)
            self.finish(table, move)
        return tables

    def results(self, moves: Sequence[M], chances: list[float]) -> list[Results]:
        """`chances` has one for each move, deal after deal."""
        by_move = {move: chances[n :: len(moves)] for n, move in enumerate(moves)}
        return [Results([self.value(m, c) for c in own], own, []) for m, own in by_move.items()]

    def appeal(self, table: GameState, rival: Player, place: int, room: Card) -> float:
        """How much the rival would like to build this room at that place of its dungeon."""
        return card_values.in_hand(room.kind)

    def _guess(self) -> GameState:
        table = self.view.guess(self.rng).table
        for seat in table.rivals(self.seat):
            # A hand that the seat is looking at is no guess, and its cards are the moves.
            if all(card.hidden for card in self.view.table.players[seat].hand):
                self._place_best(table, table.players[seat])
        return table

    def _place_best(self, table: GameState, rival: Player) -> None:
        """A face-down room was chosen, so it is likeliest to be the best that fits."""
        stacks = list(rival.dungeon)
        for place, stack in enumerate(stacks):
            if stack.face_down:
                held = (stack.face_down, *rival.hand)
                fitting = [c for c in held if could_cover(table.rules, stack.cards, c.kind)]
                room = max(fitting or held[:1], key=partial(self.appeal, table, rival, place))
                stacks[place], rival.hand = stack._replace(face_down=room), without(held, room)
        rival.dungeon = tuple(stacks)

    def value(self, move: M, chance: float) -> float:
        table = self.view.table
        if can_wait(table):
            # If waiting does as well, wait: a rival may act first, or a cheaper way may come.
            return chance - _TIE_BREAK * (self.parts(move)[0].act is Act.USE)
        behind = max(self.merits[move] - self.merits[self.moves[0]], -10)
        on_cards = isinstance(table.question, Search | Discarding)
        trust = self.effort.trust_on_cards if on_cards else self.effort.trust
        return shifted(chance, trust * behind) + _TIE_BREAK * behind


def can_wait(table: GameState) -> bool:
    return table.phase is Phase.ADVENTURE and isinstance(table.question, Window)


def shifted(chance: float, log_odds: float) -> float:
    odds = chance * math.exp(log_odds)
    return odds / (odds + 1 - chance)


class MoveAnalyst(BossAnalyst[Move]):
    def __init__(self, view: BossView, rng: Rng) -> None:
        # Only `master` remembers the decks that it has seen.
        view = BossView(view.seat, replace(view.table, seen_in_decks={}))
        super().__init__(view, rng, _shortlist(view.table, self.effort.moves))

    def parts(self, move: Move) -> tuple[Move, ...]:
        return (move,)
