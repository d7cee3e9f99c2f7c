"""The coach's best few moves for the decision at hand."""

from typing import Any

from tabletop.bots.advice import Advice
from tabletop.bots.coach import ask_advice
from tabletop.bots.worker import Worker
from tabletop.core.game import Move, View
from tabletop.ui import theme
from tabletop.ui.board import Board
from tabletop.ui.controls import Action, Control
from tabletop.ui.layout import RIGHT, TOP_LEFT, Box, cut_bottom, cut_right, cut_top
from tabletop.ui.widgets import Ui

_SHOWN = 3
_ROW = 84


def figures(advice: Advice) -> str:
    points = "" if advice.points is None else f"{advice.points:.1f} points this game, "
    return f"{points}{advice.chance:.0%} to win the match"


class Hint:
    def __init__(self, worker: Worker, view: View) -> None:
        self._worker, self._thought = worker, ask_advice(worker, view)

    @property
    def thinking(self) -> bool:
        return self._thought.answer is None and not self._thought.lost

    @property
    def best(self) -> Move | None:
        advice = self._thought.answer
        return advice[0].move if advice else None

    def cancel(self) -> None:
        if self._thought.answer is None:
            self._worker.stop()

    def draw(self, ui: Ui, board: Board[Any], close: Action) -> None:
        advice = (self._thought.answer or [])[:_SHOWN]
        box = Box(ui.box.w - 368, theme.BAR + 6, 360, 76 + max(_ROW * len(advice), 44))
        ui.add(Control("hint", box, close))
        ui.panel(box, theme.SLATE)
        ui.frame(box, theme.GOLD)
        box = box.inflate(-28, -20)
        top = cut_top(box, 28, 6)
        ui.text("H to close", cut_right(top, 100), theme.SMALL, RIGHT)
        ui.text("The coach suggests", top, theme.STRONG.tinted(theme.GOLD))
        ui.text("A game with hints counts as assisted.", cut_bottom(box, 20), theme.SMALL)
        if not advice:
            ui.text("Thinking…" if self.thinking else "The coach did not answer. Try again.", box)
        for place, each in enumerate(advice, 1):
            row = cut_top(box, _ROW)
            ui.text(
                f"{place}. {board.label(each.move, board.view)}", cut_top(row, 22), theme.STRONG
            )
            ui.text(figures(each), cut_top(row, 19), theme.LABEL.tinted(theme.GOOD))
            ui.text(each.reason, row, theme.SMALL, TOP_LEFT)
