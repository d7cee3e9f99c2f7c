"""A game in play, and what one seat sees of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

from tabletop.core.checks import check_seat
from tabletop.core.game import Event, State, Watcher, legal_move, record_and_tell
from tabletop.core.rng import Chance, Rng

from . import position
from .analysis.determinize import determinized
from .analysis.masking import as_seen_by
from .engine.effects import declaring
from .engine.phases.windows import Window
from .model.cards import UNKNOWN, Phase
from .model.moves import PASS, BossPrompt, Decision, Move
from .model.state import GameState, ignore
from .text.prompts import prompt_text

_ASKED_WHATEVER_IS_HELD = (Decision.BOSS, Decision.DRAW, Decision.DESTROY, Decision.SEARCH)


@dataclass(frozen=True)
class BossView:
    seat: int | None
    table: GameState
    """A copy with a card's back in place of all that the seat may not know. Only read it."""

    @property
    def moves(self) -> Sequence[Move]:
        return self.table.moves

    @cached_property
    def prompt(self) -> BossPrompt | None:
        table, asked = self.table, self.table.asked
        if asked is None:
            return None
        return replace(table.question.prompt(table, asked), text=prompt_text(table, asked))

    @property
    def fingerprint(self) -> str:
        table = self.table
        moves = "|".join(move.text for move in table.moves)
        return f"{self.seat} {table.turn} {table.windows} {len(table.discard)} {moves}"

    @property
    def in_sight(self) -> set[int]:
        bosses = [card for player in self.table.players for card in (player.boss, *player.offered)]
        return {card.id for card in (*self.table.cards(), *bosses)} - {UNKNOWN.id}

    def part_way(self, move: Move) -> "BossView | None":
        use = declaring.use_after(self.table, move)
        if use is None or declaring.finished(self.table, use):
            return None
        table = self.table.copy()
        table.answer(move)
        table.advance()
        return BossView(self.seat, table)

    def guess(self, rng: Chance) -> "BossState":
        table = determinized(self.table, self.seat, Rng.drawn_from(rng))
        table.advance()
        return BossState(table)

    def position(self) -> dict[str, Any]:
        return position.written(self.table) | {"random": None}


class BossState(State):
    __slots__ = ("table",)

    def __init__(self, table: GameState) -> None:
        self.table = table

    @property
    def seat(self) -> int | None:
        return self.table.asked

    @property
    def winners(self) -> list[int]:
        return list(self.table.result.winners) if self.table.result else []

    @property
    def scores(self) -> list[int]:
        return [player.score for player in self.table.players]

    @property
    def contenders(self) -> list[int]:
        return [player.seat for player in self.table.players if not player.out]

    @property
    def chapter(self) -> str | None:
        table = self.table
        untouched = table.phase is Phase.BUILD and table.windows == 1 and not table.passed
        # A position holds nothing of what happened earlier in its turn.
        untouched = untouched and not (table.uses or table.history)
        return f"Turn {table.turn}" if untouched and isinstance(table.question, Window) else None

    @property
    def asked_openly(self) -> bool:
        if (seat := (table := self.table).asked) is None:
            return False
        if isinstance(table.question, Window):
            return table.question.is_build_step_of(table, seat)
        prompt = table.question.prompt(table, seat)
        by_the_rules = prompt.source is None and prompt.kind in (Decision.BUILD, Decision.DISCARD)
        return by_the_rules or prompt.kind in _ASKED_WHATEVER_IS_HELD

    @property
    def window_pass(self) -> Move | None:
        return PASS if self.seat is not None and isinstance(self.table.question, Window) else None

    def moves(self) -> Sequence[Move]:
        return self.table.moves

    def play(self, move: object, watch: Watcher | None = None) -> list[Event]:
        table, chosen = self.table, legal_move(move, self.table.moves)
        events: list[Event] = []

        table.emit = partial(record_and_tell, events, watch) if watch else events.append
        table.answer(chosen)
        table.advance()
        table.emit = ignore
        return events

    def view(self, seat: int | None, *, open_hands: bool = False) -> BossView:
        check_seat(seat, len(self.table.players))
        return BossView(seat, as_seen_by(self.table, seat, open_hands=open_hands))

    def screen_view(self, seat: int | None, *, open_hands: bool = False) -> BossView:
        return BossView(seat, as_seen_by(self.table, seat, open_hands=open_hands, backs=True))

    def copy(self) -> "BossState":
        return BossState(self.table.copy())

    def position(self) -> dict[str, Any]:
        return position.written(self.table)
