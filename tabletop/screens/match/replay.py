"""Watching a finished match again, beside the coach's review of it."""

from functools import partial

import pygame

from tabletop.bots.coach import Review
from tabletop.core.match import Match
from tabletop.screens.match.menus import Pause
from tabletop.screens.match.review import ReviewDialog
from tabletop.screens.match.stage import BarButton, Stage
from tabletop.ui import theme
from tabletop.ui.animation import Script
from tabletop.ui.app import App
from tabletop.ui.controls import Action, Control
from tabletop.ui.layout import Box, Point, around, cut_left, cut_right
from tabletop.ui.tween import clamp
from tabletop.ui.widgets import Ui

_STRIP = 44
_HOLD = 2.5
_ARROW = theme.Style(20, face="bold")


class ReplayScreen(Stage):
    def __init__(self, app: App, record: Match) -> None:
        self.record, self.playing = record, False
        seat = (record.people or [0])[0]
        super().__init__(app, record.same_deal(), seat)
        self.queue.longest_hold = _HOLD
        self.review = self._review(seat)

    @property
    def step(self) -> int:
        return len(self.match.steps)

    @property
    def at_end(self) -> bool:
        return self.step == len(self.record.steps)

    @property
    def status(self) -> str:
        return "The match is over." if self.at_end and not self.queue else ""

    @property
    def busy(self) -> bool:
        return super().busy or self.playing or bool(self.review.left)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.review.work()
        if self.playing and not self.queue:
            self.playing = not self.at_end
            self._play_on()

    def _play_on(self) -> None:
        """Play the next move that shows anything."""
        while not (self.queue or self.at_end):
            self.play(self.record.steps[self.step].move)
        self.queue.add(self._come_to_rest())

    def _come_to_rest(self) -> Script:
        self.board.show(self.view())
        yield from ()

    def step_forward(self) -> None:
        self.playing = False
        self.skip()
        self._play_on()

    def step_back(self) -> None:
        earlier = (step for step in reversed(range(self.step)) if self.record.steps[step].events)
        self.seek(next(earlier, 0))

    def seek(self, step: int) -> None:
        self.playing = False
        self.match.rewind(min(step, self.step))
        for made in self.record.steps[self.step : step]:
            self.match.play(made.move)
        self.catch_up()

    def toggle_playing(self) -> None:
        if self.at_end and not self.playing:
            self.seek(0)
        self.playing = not self.playing

    def toggle_hands(self) -> None:
        self.open_hands = not self.open_hands
        self.catch_up()

    def _turn_chapter(self, direction: int) -> None:
        starts = [chapter.step for chapter in self.record.chapters] + [len(self.record.steps)]
        onward = [start for start in starts[::direction] if (start - self.step) * direction > 0]
        self.seek(onward[0] if onward else self.step)

    def bar_buttons(self) -> list[BarButton]:
        return [("Review", self._show_review, pygame.K_v), ("Leave", self.close, pygame.K_q)]

    def _show_review(self) -> None:
        dialog = ReviewDialog(self.app, self.review, self._label, self.seek, self._review_seat)
        self.app.push(dialog)

    def _review_seat(self, seat: int) -> None:
        if seat != self.viewer:
            self.review.stop()
            self.viewer, self.review = seat, self._review(seat)
            self.catch_up()
        self._show_review()

    def show_menu(self) -> None:
        self.app.push(Pause(self.app, {"Leave the replay": self.close}))

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        strip = self.board.prompt_box(ui.box)
        ui.panel(strip, theme.SLATE)
        strip = around(strip.center, strip.w - 12, min(strip.h, _STRIP) - 10)

        def arrow(sign: str, name: str, action: Action, key: int) -> None:
            box = cut_left(strip, 40, 4)
            ui.button(box, sign, action, key=name, hotkeys=(key,), style=_ARROW)
            if self.controls.focus == name:
                ui.tag(name, (box.centerx, box.y - 18))

        arrow("|<", "Earlier round or turn", partial(self._turn_chapter, -1), pygame.K_LEFTBRACKET)
        arrow("<", "One move back", self.step_back, pygame.K_COMMA)
        ui.button(
            cut_left(strip, 70, 4),
            "Pause" if self.playing else "Play",
            self.toggle_playing,
            key="Play",
            hotkeys=(pygame.K_k,),
            primary=True,
            style=theme.LABEL,
        )
        arrow(">", "One move on", self.step_forward, pygame.K_PERIOD)
        arrow(">|", "Next round or turn", partial(self._turn_chapter, 1), pygame.K_RIGHTBRACKET)
        hands = cut_right(strip, 92, 12)
        self._draw_timeline(ui, strip.inflate(-12, 0))
        ui.button(
            hands,
            "All hands",
            self.toggle_hands,
            hotkeys=(pygame.K_o,),
            chosen=self.open_hands,
            style=theme.LABEL,
        )

    def _draw_timeline(self, ui: Ui, box: Box) -> None:
        length = max(len(self.record.steps), 1)

        def x_of(step: int) -> float:
            return box.x + box.w * step / length

        def step_at(point: Point) -> int:
            step = round(clamp((point[0] - box.x) / box.w) * length)
            return step if step == length else self.record.chapter_at(step).step

        def go(point: Point) -> None:
            self.seek(step_at(point))

        pointer = self.controls.pointer
        hot = ui.add(Control("timeline", box, lambda: go(self.controls.pointer), drop=go))
        track = around(box.center, box.w, 8)
        ui.fill(track, theme.OUTLINE)
        ui.fill(Box(track.x, track.y, x_of(self.step) - track.x, track.h), "#25ada3")
        for chapter in self.record.chapters:
            ui.fill(around((x_of(chapter.step), box.centery), 1, 14), theme.FAINT)
        ui.panel(around((x_of(self.step), box.centery), 12, 24), theme.BRASS)
        for verdict in self.review.costliest():
            ui.sprite("icons/warning", (x_of(verdict.step), box.y - 4), 1.5)
        if (hot and not self.controls.by_keyboard) or self.controls.dragged == "timeline":
            ui.tag(self.record.chapter_at(step_at(pointer)).name, (pointer[0], box.y - 18))
        ui.focus_ring("timeline", box)

    def _review(self, seat: int) -> Review:
        """Of the seat's real choices."""
        state, steps = self.record.state_at(0), []
        for number, made in enumerate(self.record.steps):
            if made.seat == seat:
                view = state.view(made.seat)
                if len(view.moves) > 1 and self.board.worth_returning_to(view):
                    steps.append(number)
            state.play(made.move)
        return Review(self.record, seat, steps)

    def _label(self, step: int, move: object) -> str:
        return self.board.label(move, self.record.state_at(step).view(self.viewer))

    def removed(self) -> None:
        self.review.stop()
