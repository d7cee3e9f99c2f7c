"""Turns clicks and drags on cards, slots and seats into the view's moves."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tabletop.ui.board import BoardContext

from ..engine.effects.picks import Discarding
from ..model.abilities import Ability
from ..model.cards import Card, Family
from ..model.moves import Act, Decision, Move
from ..model.places import NEW_STACK, Zone
from ..model.selectors import Pick
from ..model.state import Stack
from ..state import BossView
from ..text.why_not import slot_refusal, why_not

IN_WORDS = (Decision.PART, Decision.SECOND_ITEM)
"""The decisions whose answers are listed in words."""


def _has_targets(move: Move) -> bool:
    assert move.card is not None
    return any(each.pick is Pick.CHOSEN for each in move.card.kind.abilities[move.ability].choices)


class Way(NamedTuple):
    """One way to use a card."""

    ability: Ability
    move: Move | None
    """`None` if it cannot be used now."""


def _ways_to_use(uses: Sequence[Move]) -> list[Way]:
    """Given a card's moves, its abilities where it now lies. None, if there is no choice."""
    kinds = [move.card.kind for move in uses if move.card]
    if not kinds:
        return []
    ways = [Way(kind.abilities[move.ability], move) for kind, move in zip(kinds, uses, strict=True)]
    if kinds[0].family is Family.ITEM and kinds[0].gained:
        return ways
    printed = kinds[0].from_hand if ways[0].ability in kinds[0].from_hand else kinds[0].activated
    return [Way(each, dict(ways).get(each)) for each in printed] if printed[1:] else []


class Choosing:
    def __init__(self, context: BoardContext, view: Callable[[], BossView]) -> None:
        self.context, self._view = context, view
        self.queued: list[Card] = []
        """Confirmed discards that have yet to be asked for."""
        self.forget()

    def forget(self) -> None:
        self.selected: Card | None = None
        """A room that waits for its slot, or a spell or ability that waits to be confirmed."""
        self.marked: list[Card] = []
        """The opening discards, until they are confirmed."""
        self.skipping_build = False
        """The key that passes was pressed while a room could be built, and must be confirmed."""
        self.refusal = ""
        self.peeking = False
        """The cards or parts laid out for this decision are put aside, to show what they cover."""

    @property
    def moves(self) -> Sequence[Move]:
        return self._view().moves if self.context.asking else ()

    def moves_of(self, card: Card | None) -> list[Move]:
        if card is None or not self.context.asking or self.parts:
            return []
        view = self._view()
        if view.seat is not None and card in view.table.players[view.seat].hand:
            # Equal cards in a hand are one move.
            held = (move for move in self.moves if move.place and move.place.zone is Zone.HAND)
            return [move for move in held if move.card and move.card.kind == card.kind]
        return [move for move in self.moves if move.card == card]

    def seat_move(self, seat: int) -> Move | None:
        return next((move for move in self.moves if move.seat == seat), None)

    @property
    def slots(self) -> dict[int, Move]:
        return {move.slot: move for move in self.moves_of(self.selected) if move.slot is not None}

    @property
    def to_confirm(self) -> list[Move]:
        return [move for move in self.moves_of(self.selected) if move.act is Act.USE]

    @property
    def abilities(self) -> list[Way]:
        """Those of the selected card, if it has several to choose between."""
        return _ways_to_use(self.to_confirm)

    @property
    def parts(self) -> list[Move]:
        """The answers, if they are listed in words."""
        prompt = self._view().prompt if self.moves else None
        asked = prompt is not None and prompt.kind in IN_WORDS
        return [move for move in self.moves if asked and move.act is not Act.PASS]

    @property
    def to_mark(self) -> int:
        """How many opening discards are asked for, or 0 at any other decision."""
        question = self._view().table.question if self.moves else None
        return question.count if isinstance(question, Discarding) and not question.use else 0

    @property
    def awaits_button(self) -> bool:
        """The next step of the choice is not a card in the hand."""
        return bool(self.selected) or self.skipping_build or 0 < self.to_mark == len(self.marked)

    def discard_marked(self) -> None:
        first, *self.queued = self.marked
        self.play(self.moves_of(first)[0])

    def queued_move(self, view: BossView) -> Move | None:
        kind = self.queued.pop(0).kind if self.queued else None
        return next((move for move in view.moves if move.card and move.card.kind == kind), None)

    def play(self, move: Move) -> None:
        self.forget()
        self.context.play(move)

    def click(self, card: Card) -> None:
        moves = self.moves_of(card)
        if not moves:
            self.refuse(why_not(self._view().table, card))
        elif card in self.marked:
            self.marked.remove(card)
        elif self.to_mark:
            self.marked = [*self.marked, card][-self.to_mark :]
        elif moves[0].act is Act.PICK:
            self.play(moves[0])
        elif moves[0].act is Act.USE and len(moves) == 1 and not _ways_to_use(moves):
            # Choosing a target is confirmation enough, and can be backed out of.
            if _has_targets(moves[0]) or card == self.selected:
                self.play(moves[0])
            else:
                self.select(card)
        else:
            self.select(None if card == self.selected else card)

    def select(self, card: Card | None) -> None:
        self.selected, self.refusal, self.skipping_build = card, "", False

    def lift(self, card: Card) -> None:
        """A drag begins."""
        moves = self.moves_of(card)
        if not moves or (moves[0].act is not Act.PICK and card != self.selected):
            self.click(card)

    def build_on(self, seat: int, stack: Stack | None) -> None:
        assert self.selected is not None
        view = self._view()
        if seat != view.seat:
            self.refuse("You can build only in your own dungeon.")
        elif move := self.slots.get(stack.id if stack else NEW_STACK):
            self.play(move)
        else:
            self.refuse(slot_refusal(view.table, seat, self.selected, stack) or "")

    def refuse(self, reason: str) -> None:
        self.refusal = reason
        self.context.app.sound.play("refuse")

    def back_out(self) -> bool:
        """Take back one step of a half-made choice. Returns whether there was one."""
        prompt = self._view().prompt if self.context.asking else None
        had_selected = bool(self.selected or self.marked or self.skipping_build)
        self.forget()
        if not had_selected and prompt and prompt.can_back_out:
            self.context.back_out()
            return True
        return had_selected
