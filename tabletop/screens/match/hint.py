"""The coach's best few choices for the decision at hand."""

from functools import partial
from typing import Any

from tabletop.bots.advice import Advice
from tabletop.bots.review import ask_advice
from tabletop.bots.worker import Worker
from tabletop.core.game import Move, View
from tabletop.ui import theme
from tabletop.ui.board import Board
from tabletop.ui.controls import Action, Control
from tabletop.ui.layout import (
    CENTRE,
    RIGHT,
    TOP_LEFT,
    Box,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    rows,
)
from tabletop.ui.widgets import Ui

_SHOWN = 3
_Parts = tuple[Box, list[Box], Box]
"""Where the title, the suggestions and the reason go."""


def _as_panel(box: Box) -> _Parts:
    box = box.inflate(-16, -12)
    top, reason = cut_top(box, 22, 2).inflate(-8, 0), cut_bottom(box, 52, 2).inflate(-8, 0)
    return top, rows(box, _SHOWN, 2), reason


def _as_strip(box: Box) -> _Parts:
    box = box.inflate(-12, -6)
    title, reason = cut_left(box, 96).inflate(-8, 0), cut_bottom(box, 20).inflate(-8, 0)
    return title, columns(box, _SHOWN, 10), reason


class Hint:
    def __init__(self, worker: Worker, view: View) -> None:
        self._worker, self._view, self._job = worker, view, ask_advice(worker, view)
        self._place = 0
        """Which suggestion has its reason shown, and its card marked on the table."""

    @property
    def thinking(self) -> bool:
        return self._job.result is None and not self._job.failed

    @property
    def move(self) -> Move | None:
        advice = self._job.result
        return advice[self._place].move if advice else None

    def cancel(self) -> None:
        if self._job.result is None:
            self._worker.stop()

    def draw(self, ui: Ui, box: Box, board: Board[Any], close: Action) -> None:
        ui.add(Control("hint", box, close))
        ui.panel(box, theme.SLATE)
        ui.frame(box, theme.GOLD)
        wide = box.w > 4 * box.h
        title, cells, reason = _as_strip(box) if wide else _as_panel(box)
        ui.text("The coach suggests", title, theme.LABEL.tinted(theme.GOLD))
        if not (advice := self._job.result):
            waiting = "Thinking…" if self.thinking else "The coach did not answer. Try again."
            ui.text(waiting, reason.unionall(cells), theme.BODY, CENTRE)
            return
        if not wide:
            ui.text("to win", title, theme.Style(13, theme.SOFT), RIGHT)
        for place, (each, row) in enumerate(zip(advice, cells, strict=False)):
            select = partial(setattr, self, "_place", place)
            if ui.add(Control(("hint", place), row, select)):
                select()
            self._draw_row(ui, row, place, each, board, wide=wide)
        style = theme.Style(16 if wide else 13, theme.PAPER)
        ui.text(advice[self._place].reason, reason, style, TOP_LEFT)

    def _draw_row(
        self, ui: Ui, row: Box, place: int, advice: Advice, board: Board[Any], *, wide: bool
    ) -> None:
        ui.fill(row, theme.RAISED if place == self._place else theme.NIGHT)
        ui.focus_ring(("hint", place), row)
        row = row.inflate(-8, 0)
        labels = [board.name_choice(each, self._view) for each in (advice.moves, *advice.equals)]
        label = " or ".join(labels)
        if len(label) > 50 and advice.equals:
            label = f"{labels[0]}, or {len(advice.equals)} like it"
        label, ink = f"{place + 1}. {label}", theme.LABEL.tinted(theme.GOOD)
        if not wide:
            ui.text(f"{advice.chance:.0%}", cut_right(row, 40, 2), ink, RIGHT)
            ui.text(label, row, theme.Style(14, face="bold"))
            return
        # In a strip the figures keep close to their own choice, and away from the next.
        cut_left(row, ui.text(label, row, theme.Style(16, face="bold")).w, 10)
        cut_left(row, ui.text(f"{advice.chance:.0%} to win", row, ink).w, 8)
        if advice.points is not None:
            ui.text(f"scores {advice.points:.1f}", row, theme.Style(14, theme.SOFT))
