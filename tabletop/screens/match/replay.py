"""Watching a finished match again, beside the coach's review of it."""

from collections.abc import Callable
from functools import cache, partial

import pygame

from tabletop.bots.advice import Grade
from tabletop.bots.opponents import ScriptedMoves
from tabletop.bots.review import Review
from tabletop.core.game import Move
from tabletop.core.match import Match
from tabletop.screens.match.menus import Pause
from tabletop.screens.match.review import ReviewDialog, draw_grade
from tabletop.screens.match.screen import BarButton, MatchScreen
from tabletop.screens.match.sharing import Sharing
from tabletop.session.client import SeatClient
from tabletop.session.master import Master
from tabletop.solo.branching import branch
from tabletop.ui import theme
from tabletop.ui.animation import Script
from tabletop.ui.app import App
from tabletop.ui.controls import Action, Control
from tabletop.ui.layout import Box, Point, around, cut_left, cut_right, kept_apart
from tabletop.ui.tween import clamp
from tabletop.ui.widgets import Ui

_STRIP = 44
_HOLD = 2.5
_ARROW = theme.Style(20, face="bold")


class ReplayScreen(MatchScreen):
    live = False

    def __init__(
        self, app: App, record: Match, network_seat: int | None, start: Callable[[Match], object]
    ) -> None:
        """`record` is a finished match, which holds no more secrets. `start` opens a new one."""
        self._start, self._over_network = start, network_seat is not None
        self.record, self.playing, self.open_hands = record, False, False
        seat = (record.people or [0])[0] if network_seat is None else network_seat
        self._match = record.same_deal()
        script = ScriptedMoves(self._match, [step.move for step in record.steps])
        self._master = Master(self._match, players=script)
        super().__init__(app, SeatClient(self._master.connect(seat)), seat)
        self.queue.longest_hold = _HOLD
        self.review, self._label = self._review(seat), cache(self._name_choice)

    @property
    def step(self) -> int:
        return len(self._match.steps)

    @property
    def at_end(self) -> bool:
        return self.step == len(self.record.steps)

    @property
    def status(self) -> str:
        return "The match is over." if self.at_end and not self.queue else ""

    @property
    def busy(self) -> bool:
        return super().busy or self.playing or bool(self.review.left)

    @property
    def _mistake(self) -> Grade | None:
        """The move that is about to be made, if the replay rests before a mistake."""
        grade = self.review.grades.get(self.step)
        return grade if grade and grade.better and not (self.playing or self.queue) else None

    def draw_hint(self, ui: Ui, box: Box) -> None:
        if grade := self._mistake:
            ui.panel(box, theme.SLATE)
            ui.frame(box, theme.GOLD)
            chose = f"{self.seats[self.review.seat].name} chose"
            draw_grade(ui, box.inflate(-20, -8), grade, chose, partial(self._label, self.step))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.review.work()
        if self.playing and not self.queue:
            self.playing = not self.at_end
            self._play_on()

    def _play_on(self) -> None:
        """Play the next move that shows anything."""
        while not (self.queue or self.at_end):
            self.receive()
        self.queue.add(self._show_next_decision())

    def _show_next_decision(self) -> Script:
        self.board.show(self._match.state.screen_view(self.viewer, open_hands=self.open_hands))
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
        self._match.rewind(min(step, self.step))
        for made in self.record.steps[self.step : step]:
            self._match.play(made.move)
        self._master.resync()
        self.receive(advance=False)

    def _reconnect(self) -> None:
        self._master.connections.clear()
        self.client = SeatClient(self._master.connect(self.viewer, open_hands=self.open_hands))
        self.receive(advance=False)

    def toggle_playing(self) -> None:
        if self.at_end and not self.playing:
            self.seek(0)
        self.playing = not self.playing

    def toggle_hands(self) -> None:
        self.open_hands = not self.open_hands
        self._reconnect()

    def _skip_chapter(self, direction: int) -> None:
        starts = [chapter.step for chapter in self.record.chapters] + [len(self.record.steps)]
        onward = [start for start in starts[::direction] if (start - self.step) * direction > 0]
        self.seek(onward[0] if onward else self.step)

    def bar_buttons(self) -> list[BarButton]:
        return [
            ("Play from here", lambda: self.play_from(self.step), pygame.K_f),
            ("Review", self.show_review, pygame.K_v),
            ("Leave", self.close, pygame.K_q),
        ]

    def play_from(self, step: int) -> None:
        """Leaving the new match comes back to this moment of the replay."""
        self.seek(step)
        match = branch(self.record, step, self.review.seat, over_network=self._over_network)
        words = "This is a new game, which counts as assisted."
        if len(match.steps) < step:
            words += " That seat had no move left, so it starts from its last one."
        self._start(match)
        self.app.notify(words, alarm=False)

    def show_review(self) -> None:
        actions = self.seek, self.play_from, self._review_seat
        self.app.push(ReviewDialog(self.app, self.review, self._label, *actions))

    def _review_seat(self, seat: int) -> None:
        if seat != self.viewer:
            self.review.stop()
            self.viewer, self.review = seat, self._review(seat)
            self._reconnect()
        self.show_review()

    def show_menu(self) -> None:
        sharing = Sharing(self.app, self.record)
        self.app.push(Pause(self.app, {"Leave the replay": self.close}, sharing=sharing))

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        strip = self.board.prompt_box(ui.box)
        ui.panel(strip, theme.SLATE)
        strip = around(strip.center, strip.w - 12, min(strip.h, _STRIP) - 10)

        def arrow(sign: str, name: str, action: Action, *keys: int) -> None:
            box = cut_left(strip, 40, 4)
            ui.button(box, sign, action, key=name, hotkeys=keys, repeats=True, style=_ARROW)
            if self.controls.focus == name:
                ui.tag(name, (box.centerx, box.y - 18))

        arrow("|<", "Earlier round or turn", partial(self._skip_chapter, -1), pygame.K_LEFTBRACKET)
        arrow("<", "One move back", self.step_back, pygame.K_COMMA, pygame.K_LEFT)
        ui.button(
            cut_left(strip, 70, 4),
            "Pause" if self.playing else "Play",
            self.toggle_playing,
            key="Play",
            hotkeys=(pygame.K_k,),
            primary=True,
            style=theme.LABEL,
        )
        arrow(">", "One move on", self.step_forward, pygame.K_PERIOD, pygame.K_RIGHT)
        arrow(">|", "Next round or turn", partial(self._skip_chapter, 1), pygame.K_RIGHTBRACKET)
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
        mistakes = self.review.costliest()
        for step, sign in zip(mistakes, kept_apart([*map(x_of, mistakes)], 26, box), strict=True):
            ui.line([(sign, box.y + 2), (x_of(step), track.top)], theme.GOLD)
            ui.sprite("icons/warning", at := (sign, box.y - 8), 1.5)
            if ui.add(Control(("mistake", step), around(at, 24, 24), partial(self.seek, step))):
                ui.tag("Show this mistake", (sign, box.y - 36))
        if (hot and not self.controls.by_keyboard) or self.controls.dragged == "timeline":
            ui.tag(self.record.chapter_at(step_at(pointer)).name, (pointer[0], box.y - 18))
        ui.focus_ring("timeline", box)

    def _review(self, seat: int) -> Review:
        return Review(self.record, seat, always_stop=self.app.settings.always_stop)

    def _name_choice(self, step: int, moves: tuple[Move, ...]) -> str:
        seat = self.record.steps[step].seat
        return self.board.name_choice(moves, self.record.state_at(step).view(seat))

    def removed(self) -> None:
        self.review.stop()
