"""The coach's review: the chance to win over time, and the costliest moves."""

from collections.abc import Callable
from functools import partial

import pygame

from tabletop.bots.advice import Grade
from tabletop.bots.review import Review
from tabletop.core.errors import possessive
from tabletop.core.game import Move
from tabletop.core.match import YOU
from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.controls import Control
from tabletop.ui.layout import (
    CENTRE,
    RIGHT,
    TOP_LEFT,
    Box,
    Point,
    around,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    kept_apart,
    rows,
)
from tabletop.ui.scene import Scene
from tabletop.ui.widgets import Ui

_TWO_LINES = 36
_KEY = "Costliest first. A chance is for the whole game, so a better move may gain less at once."


def draw_grade(
    ui: Ui, box: Box, grade: Grade, chose: str, label: Callable[[tuple[Move, ...]], str]
) -> None:
    """The move that was made and the better one, each with its reason."""
    choices = (chose, grade.made, theme.WHITE), ("Better", grade.better or grade.made, theme.GOOD)
    for half, (heading, advice, ink) in zip(rows(box, 2, 2), choices, strict=True):
        words = f"{heading}: {label(advice.moves)} ({advice.chance:.0%})"
        style = theme.LABEL.tinted(ink)
        if half.h < _TWO_LINES:
            ui.text(words, cut_left(half, half.w / 3), style)
            ui.text(advice.reason, half, theme.SMALL)
        else:
            top = cut_top(half, min(ui.height_of(words, style, half.w), half.h / 2))
            ui.text(words, top, style)
            ui.text(advice.reason, half, theme.SMALL, TOP_LEFT)


class ReviewDialog(Scene):
    overlay = True

    def __init__(
        self,
        app: App,
        review: Review,
        label: Callable[[int, tuple[Move, ...]], str],
        seek: Callable[[int], None],
        play_from: Callable[[int], None],
        review_seat: Callable[[int], None],
    ) -> None:
        super().__init__(app)
        self.match, self.review, self.label = review.match, review, label
        self.seek, self.play_from, self.review_seat = seek, play_from, review_seat
        self.name = self.match.seats[review.seat].name

    @property
    def busy(self) -> bool:
        return bool(self.review.left)

    def update(self, seconds: float) -> None:
        self.review.work()

    def draw(self, ui: Ui) -> None:
        box = ui.dialog("The coach's review", 1040, 670)
        close = cut_bottom(box, 42, 8)
        seats = self.match.people or range(len(self.match.seats))
        if len(seats) > 1:
            names = {seat: self.match.seats[seat].name for seat in seats}
            ui.choice(cut_left(close, 760, 24), "seat", names, self.review.seat, self._switch)
        done = self.review.total - self.review.left
        progress = f"Weighing decision {done + 1} of {self.review.total}…" if self.busy else ""
        if self.review.unanswered and not self.busy:
            progress = f"The coach did not answer for {self.review.unanswered} of {done} moves."
        top = cut_top(box, 24, 6)
        if self.busy:
            ui.fill(track := cut_right(top, 200, 10).inflate(0, -10), theme.OUTLINE)
            ui.fill(cut_left(track, track.w * done / self.review.total), theme.GREEN)
        ui.text(progress, cut_right(top, 300), theme.SMALL, RIGHT)
        whose, who = ("Your", "you") if self.name == YOU else (possessive(self.name), "they")
        ui.text(f"{whose} chance to win, from what {who} knew at the time", top, theme.STRONG)
        self._draw_chart(ui, cut_top(box, 166, 4))
        if costliest := self.review.costliest():
            ui.text(_KEY, cut_top(box, 22, 4), theme.SMALL)
        for rank, step in enumerate(costliest, 1):
            self._draw_mistake(ui, cut_top(box, 92, 6), rank, step)
        if not (costliest or self.busy or self.review.unanswered):
            ui.text("The coach found no move that was clearly a mistake.", box, theme.BODY, CENTRE)
        close = around(close.center, 200, 42)
        ui.button(close, "Close", self.close, primary=True, hotkeys=(pygame.K_v,))

    def _draw_chart(self, ui: Ui, box: Box) -> None:
        ui.panel(box, theme.DARK)
        plot = Box(box.x + 58, box.y + 18, box.w - 80, box.h - 50)
        length = max(len(self.match.steps), 1)

        def point(step: int, chance: float) -> Point:
            return plot.x + plot.w * step / length, plot.bottom - plot.h * chance

        for chance in (0, 0.5, 1):
            y = point(0, chance)[1]
            ui.fill(Box(plot.x, y, plot.w, 1), theme.RAISED)
            ui.text(f"{chance:.0%}", Box(box.x + 6, y - 10, 44, 20), theme.SMALL, RIGHT)
        chapters = self.match.chapters
        for chapter in chapters[:: len(chapters) // 6 + 1]:
            x = point(chapter.step, 0)[0]
            ui.fill(Box(x, plot.y, 1, plot.h + 6), theme.RAISED)
            ui.text(chapter.name, Box(x, plot.bottom + 6, 130, 20).clamp(box), theme.SMALL)
        points = [point(step, chance) for step, chance in self.review.chances()]
        if len(points) > 1:
            ui.line(points, theme.GOOD, 3)
        costliest = self.review.costliest()
        tags = kept_apart([point(step, 0)[0] for step in costliest], 34, plot)
        for rank, (step, x) in enumerate(zip(costliest, tags, strict=True), 1):
            on_line = point(step, self.review.grades[step].made.chance)
            tag = x, on_line[1] + (26 if on_line[1] < plot.centery else -26)
            ui.line([on_line, tag], theme.BAD)
            ui.tag(str(rank), tag, theme.ALARM)
        if self.review.grades and not self.controls.by_keyboard:
            self._offer_to_play(ui, plot, lambda step: point(step, 0)[0])

    def _offer_to_play(self, ui: Ui, plot: Box, x_of: Callable[[int], float]) -> None:
        """From the decision that is nearest to the pointer."""
        step = min(self.review.grades, key=lambda step: abs(x_of(step) - self.controls.pointer[0]))
        if ui.add(Control("chart", plot, partial(self._play_from, step))):
            ui.fill(Box(x_of(step), plot.y, 2, plot.h), theme.GOLD)
            ui.tag(f"Play from here: {self.match.chapter_at(step).name}", (x_of(step), plot.y - 4))

    def _draw_mistake(self, ui: Ui, row: Box, rank: int, step: int) -> None:
        ui.panel(row, theme.DARK)
        row, grade = row.inflate(-20, -8), self.review.grades[step]
        ui.tag(str(rank), cut_left(row, 30, 10).center, theme.ALARM)
        show, play = rows(cut_right(row, 140, 10).inflate(0, -8), 2, 4)
        ui.button(
            show, "Show me", partial(self._go_to, step), key=("show", rank), style=theme.LABEL
        )
        go = partial(self._play_from, step)
        ui.button(play, "Play from here", go, key=("play", rank), style=theme.LABEL)
        chose = f"{self.match.chapter_at(step).name}. {self.name} chose"
        draw_grade(ui, row, grade, chose, partial(self.label, step))

    def _switch(self, seat: int) -> None:
        self.close()
        self.review_seat(seat)

    def _play_from(self, step: int) -> None:
        self.close()
        self.play_from(step)

    def _go_to(self, step: int) -> None:
        self.seek(step)
        self.close()
