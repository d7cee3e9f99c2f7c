"""The `hard` bot: it guesses the unseen cards, and has all play the turn out as `normal`."""

import math
from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from typing import Generic, TypeVar

from tabletop.bots.search import Budget, Deadline, Results
from tabletop.core.rng import Rng

from ..engine.actions.dungeon import could_cover
from ..engine.effects.picks import Discarding, Search
from ..engine.phases.windows import Window
from ..model.cards import Phase, without
from ..model.moves import Act, Move
from ..model.state import GameState, Player
from ..state import BossView
from . import card_values, normal
from .rollout import finish_turn
from .win_chance import chance_to_win

_WORK_A_DECISION = 3600
"""The search's budget for a close decision, counted in moves offered during play-outs."""
_WORK_A_SEAT = 6
"""A play-out's fixed cost for each seat, in the same unit."""
_ROUNDS = 3
_MOST_MOVES = 6
_FAR_BEHIND = 5.0
"""A move that `normal` rates this much below its best is not searched."""
_WASTED = -1.0
"""Nor is a spell or ability that gains less than this over passing."""
_TRUST, _TRUST_ON_CARDS = 0.02, 0.075
"""The log odds that each point of `normal`'s merit adds, to steady a few noisy play-outs.

A card taken or discarded seldom shows its worth within the turn, so there merit counts for more.
"""
_TIE_BREAK = 0.0005


M = TypeVar("M", bound=Hashable)


def shortlisting(view: BossView, rng: Rng) -> "BossAnalyst[Move]":
    """Only the likely moves are searched, so an obvious one costs no time."""
    table = view.table
    in_window = isinstance(table.question, Window)
    merits = _in_window(table) if in_window else by_merit(table, table.moves)
    best = max(merits.values())
    close = [move for move, merit in merits.items() if merit > best - _FAR_BEHIND or not move.card]
    return _MoveAnalyst(view, rng, {move: merits[move] for move in close[:_MOST_MOVES]})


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
    def __init__(self, view: BossView, rng: Rng, merits: dict[M, float]) -> None:
        self.view, self.rng, self.seat = view, rng, normal.asked(view.table)
        self.merits, self.moves = merits, list(merits)
        playouts = _WORK_A_DECISION // self._work_of_a_play_out() if len(merits) > 1 else 10
        if len(merits) == 2 and view.table.phase is Phase.ADVENTURE:
            playouts //= 2
        playouts = max(playouts, 1)
        self.budget = Budget(playouts, math.ceil(playouts / _ROUNDS))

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

    def _work_of_a_play_out(self) -> int:
        """Tried once, since it varies so much with the hands and the heroes."""
        table, offered = self._guess(), []

        def counting(table: GameState) -> Move:
            offered.append(len(table.moves))
            return normal.choose(table)

        self._make(table, self.moves[0])
        finish_turn(table, counting)
        return sum(offered) + _WORK_A_SEAT * len(table.players)

    def play_out(self, moves: Sequence[M], deals: int, deadline: Deadline) -> list[Results]:
        results = [Results([], [], []) for _ in moves]
        for _ in range(deals):
            guess = self._guess()
            for move, result in zip(moves, results, strict=True):
                deadline.check()
                table = guess.copy()
                self._make(table, move)
                self.finish(table, move)
                result.chance.append(chance := chance_to_win(table, self.seat))
                result.value.append(self._value(move, chance))
        return results

    def _guess(self) -> GameState:
        table = self.view.guess(self.rng).table
        for seat in table.rivals(self.seat):
            # A hand that the seat is looking at is no guess, and its cards are the moves.
            if all(card.hidden for card in self.view.table.players[seat].hand):
                _place_best(table, table.players[seat])
        return table

    def _value(self, move: M, chance: float) -> float:
        table, question = self.view.table, self.view.table.question
        if table.phase is Phase.ADVENTURE and isinstance(question, Window):
            # If waiting does as well, wait: a rival may act first, or a cheaper way may come.
            return chance - _TIE_BREAK * (self.parts(move)[0].act is Act.USE)
        behind = max(self.merits[move] - self.merits[self.moves[0]], -10)
        trust = _TRUST_ON_CARDS if isinstance(question, Search | Discarding) else _TRUST
        odds = chance * math.exp(trust * behind)
        return odds / (odds + 1 - chance) + _TIE_BREAK * behind


class _MoveAnalyst(BossAnalyst[Move]):
    def parts(self, move: Move) -> tuple[Move, ...]:
        return (move,)


def _place_best(table: GameState, rival: Player) -> None:
    """A face-down room was chosen, so it is likelier to be the best that fits than any other."""
    stacks = list(rival.dungeon)
    for place, stack in enumerate(stacks):
        if stack.face_down:
            held = (stack.face_down, *rival.hand)
            fitting = [card for card in held if could_cover(table.rules, stack.cards, card.kind)]
            room = max(fitting or held[:1], key=lambda card: card_values.in_hand(card.kind))
            stacks[place], rival.hand = stack._replace(face_down=room), without(held, room)
    rival.dungeon = tuple(stacks)
