"""The coach's best few moves for the decision at hand."""

from typing import Any

from tabletop.bots.review import ask_advice
from tabletop.bots.search import Advice
from tabletop.bots.worker import Worker
from tabletop.core.game import Move, View
from tabletop.ui import theme
from tabletop.ui.board import Board
from tabletop.ui.controls import Action, Control
from tabletop.ui.layout import TOP_LEFT, Box, cut_top
from tabletop.ui.widgets import Ui

_SHOWN = 3
_WIDTH = 264


def figures(advice: Advice) -> str:
    points = "" if advice.points is None else f"{advice.points:.1f} points expected, "
    return f"{points}{advice.chance:.0%} to win"


class Hint:
    def __init__(self, worker: Worker, view: View) -> None:
        self._worker, self._job = worker, ask_advice(worker, view)

    @property
    def thinking(self) -> bool:
        return self._job.result is None and not self._job.failed

    @property
    def best(self) -> Move | None:
        advice = self._job.result
        return advice[0].move if advice else None

    def cancel(self) -> None:
        if self._job.result is None:
            self._worker.stop()

    def draw(self, ui: Ui, board: Board[Any], close: Action) -> None:
        lines = [("The coach suggests", theme.STRONG.tinted(theme.GOLD), 4)]
        for place, each in enumerate((self._job.result or [])[:_SHOWN], 1):
            lines += [
                (f"{place}. {board.name_move(each.move, board.view)}", theme.LABEL, 0),
                (figures(each), theme.SMALL.tinted(theme.GOOD), 0),
                (each.reason, theme.SMALL, 6),
            ]
        if len(lines) == 1:
            waiting = "Thinking…" if self.thinking else "The coach did not answer. Try again."
            lines.append((waiting, theme.BODY, 6))
        lines.append(("H closes. The game is now assisted.", theme.Style(13, theme.FAINT), 0))
        heights = [ui.measure(words, style, _WIDTH - 24)[1] for words, style, _ in lines]
        size = _WIDTH, sum(heights) + sum(gap for *_, gap in lines) + 20
        box = Box(board.hint_corner(ui.box, size), size)
        ui.add(Control("hint", box, close))
        ui.panel(box, theme.SLATE)
        ui.frame(box, theme.GOLD)
        box = box.inflate(-24, -20)
        for (words, style, gap), height in zip(lines, heights, strict=True):
            ui.text(words, cut_top(box, height, gap), style, TOP_LEFT)
