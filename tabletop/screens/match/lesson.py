"""A lesson: a scripted game at the real table, with a tutor. Nothing of it is saved or counted."""

from collections import deque

import pygame

from tabletop.core.game import Move
from tabletop.core.match import Beat, Match
from tabletop.screens.game_ui import standard_game, ui_of
from tabletop.screens.match.lesson_plan import Step, lesson_of
from tabletop.screens.match.lesson_tutor import dim_all_but, draw_tutor
from tabletop.screens.match.menus import Pause
from tabletop.screens.match.stage import BarButton, Stage
from tabletop.screens.seating import named, usual_seats
from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.controls import Action
from tabletop.ui.layout import Box, cut_right
from tabletop.ui.widgets import Ui

_PLAYER = 0
_BREATH = 0.5
"""Seconds between the end of an animation and the tutor's next words."""
_ONWARD = "Next"


def show(app: App, name: str, real_game: Action) -> None:
    app.push(LessonScreen(app, name, real_game))


class LessonScreen(Stage):
    live = True

    def __init__(self, app: App, name: str, real_game: Action) -> None:
        self.lesson, self._real_game = lesson_of(name), real_game
        self.speaking = False
        self._unshown: deque[Beat] = deque()
        game, seats = standard_game(name), named(usual_seats(self.lesson.players))
        match = Match(game, seats, 0, self.lesson.position)
        super().__init__(app, match, _PLAYER)
        self._begin(0)

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.number]

    @property
    def asking(self) -> bool:
        return self.speaking and bool(self.step.wanted)

    @property
    def suggested(self) -> Move | None:
        return self.step.wanted[self._parts_made] if self.asking else None

    @property
    def held(self) -> bool:
        """The tutor's button is the only way on, so the board offers none."""
        return False

    @property
    def status(self) -> str:
        return f"{self.lesson.tutor} is talking. Take your time." if self.speaking else ""

    @property
    def busy(self) -> bool:
        return super().busy or not self.speaking

    def play(self, move: Move | str) -> None:
        if str(move) != self.suggested:
            self.objection = self.step.objection_to(str(move))
            self.app.sound.play("refuse")
            return
        self._unshown += self.match.play(move, {None, _PLAYER})
        self._parts_made += 1
        if self._parts_made == len(self.step.wanted):
            self.go_on()
        else:
            self._show_beats(None)

    def back_out(self) -> None:
        super().back_out()
        self._parts_made -= 1
        self.objection = ""

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._speak_when_still()

    def go_on(self) -> None:
        self._begin(self.number + 1)

    def _begin(self, number: int) -> None:
        self.number, self._parts_made = number, 0
        for move in self.step.scripted:
            self._unshown += self.match.play(move, {None, _PLAYER})
        self._show_beats(self.step.stop_before)

    def _show_beats(self, stop_before: str | None) -> None:
        self.speaking, self.objection = False, ""
        while self._unshown and type(self._unshown[0].event).__name__ != stop_before:
            self.queue.add(self._perform(self._unshown.popleft()))
        if self.queue:
            self.queue.add(iter([_BREATH]))
        self._speak_when_still()

    def _speak_when_still(self) -> None:
        if self.speaking or self.animating:
            return
        self.speaking = True
        self.controls.focus = None if self.asking else _ONWARD
        if self.asking:
            self.board.show(self.view())
            self.app.sound.play("your-turn")

    def landmarks(self) -> tuple[Box, list[Box]]:
        """Where the tutor stands, and what they point at."""
        places = ui_of(self.match.game.name).landmarks(self.board)
        return places["tutor"], [places[name] for name in self.step.point_at]

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if not self.speaking:
            return
        box, lit = self.landmarks()
        # A player who is choosing must be able to read the whole table.
        if lit and not self.asking:
            dim_all_but(ui, lit)
        for each in lit:
            ui.glow(each, theme.ICE)
        words = self.objection or self.step.say
        progress = f"{self.number + 1} of {len(self.lesson.steps)}"
        foot = draw_tutor(ui, box, self.lesson, words, progress, objecting=bool(self.objection))
        self._draw_way_on(ui, foot)

    def _draw_way_on(self, ui: Ui, foot: Box) -> None:
        if self.asking:
            ui.text(self.step.task, foot, theme.Style(16, theme.GOLD, "bold"))
        elif self.number + 1 < len(self.lesson.steps):
            ui.button(cut_right(foot, 120), _ONWARD, self.go_on, primary=True)
        else:
            play = cut_right(foot, 170, 8)
            ui.button(cut_right(foot, min(foot.w, 120)), "Not now", self.close)
            ui.button(play, "Play a real game", self._play_for_real, key=_ONWARD, primary=True)

    def bar_buttons(self) -> list[BarButton]:
        return [("Skip", self.close, pygame.K_q)]

    def show_menu(self) -> None:
        actions = {"Start the lesson again": self._start_again, "Skip the lesson": self.close}
        self.app.push(Pause(self.app, actions))

    def _start_again(self) -> None:
        self.close()
        show(self.app, self.match.game.name, self._real_game)

    def _play_for_real(self) -> None:
        self.close()
        self._real_game()
