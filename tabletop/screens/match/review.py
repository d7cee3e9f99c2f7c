"""The coach's review: the chance to win over time, and the costliest moves."""

from collections.abc import Callable
from functools import cache, partial

import pygame

from tabletop.bots.review import GradedMove, Review
from tabletop.core.errors import possessive
from tabletop.core.game import Move
from tabletop.core.match import YOU
from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.layout import (
    CENTRE,
    RIGHT,
    Box,
    Point,
    around,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
)
from tabletop.ui.scene import Scene
from tabletop.ui.widgets import Ui


class ReviewDialog(Scene):
    overlay = True

    def __init__(
        self,
        app: App,
        review: Review,
        label: Callable[[int, Move], str],
        seek: Callable[[int], None],
        review_seat: Callable[[int], None],
    ) -> None:
        super().__init__(app)
        self.match, self.review, self.label = review.match, review, cache(label)
        self.seek, self.review_seat = seek, review_seat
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
        ui.text(progress, cut_right(top, 300), theme.SMALL, RIGHT)
        whose, who = ("Your", "you") if self.name == YOU else (possessive(self.name), "they")
        ui.text(f"{whose} chance to win, from what {who} knew at the time", top, theme.STRONG)
        self._draw_chart(ui, cut_top(box, 230, 12))
        costliest = self.review.costliest()
        for rank, mistake in enumerate(costliest, 1):
            self._draw_mistake(ui, cut_top(box, 74, 6), rank, mistake)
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
        for rank, mistake in enumerate(self.review.costliest(), 1):
            ui.tag(str(rank), point(mistake.step, mistake.made.chance), theme.ALARM)

    def _draw_mistake(self, ui: Ui, row: Box, rank: int, mistake: GradedMove) -> None:
        ui.panel(row, theme.DARK)
        row = row.inflate(-20, -12)
        ui.tag(str(rank), cut_left(row, 30, 10).center, theme.ALARM)
        go = partial(self._go_to, mistake.step)
        ui.button(cut_right(row, 110, 10).inflate(0, -20), "Show me", go, key=("show", rank))
        made, best = mistake.made, mistake.best
        when = self.match.chapter_at(mistake.step).name
        chose = (
            f"{when}. {self.name} chose: {self.label(mistake.step, made.move)} ({made.chance:.0%})"
        )
        better = f"Better: {self.label(mistake.step, best.move)} ({best.chance:.0%})"
        ui.text(chose, cut_top(row, 21), theme.LABEL)
        ui.text(better, cut_top(row, 21), theme.LABEL.tinted(theme.GOOD))
        ui.text(best.reason, row, theme.SMALL)

    def _switch(self, seat: int) -> None:
        self.close()
        self.review_seat(seat)

    def _go_to(self, step: int) -> None:
        self.seek(step)
        self.close()
