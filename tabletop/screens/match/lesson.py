"""A lesson: a scripted game at the real table, with a tutor. Nothing of it is saved or counted."""

from collections import deque

import pygame

from tabletop.bots.opponents import ScriptedMoves
from tabletop.core.game import Move
from tabletop.core.match import Match
from tabletop.screens.game_ui import standard_game, ui_of
from tabletop.screens.match.lesson_plan import Step, lesson_of
from tabletop.screens.match.lesson_tutor import dim_all_but, draw_tutor
from tabletop.screens.match.menus import Pause
from tabletop.screens.match.screen import BarButton, MatchScreen
from tabletop.screens.seating import named, usual_seats
from tabletop.session.client import SeatClient
from tabletop.session.master import Master
from tabletop.session.messages import Beat, Message
from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.controls import Action
from tabletop.ui.layout import Box, cut_right
from tabletop.ui.widgets import Ui

_PLAYER = 0
_PAUSE = 0.5
"""Seconds between the end of an animation and the tutor's next words."""
_NEXT = "Next"


def show(app: App, name: str, real_game: Action) -> None:
    app.push(LessonScreen(app, name, real_game))


class LessonScreen(MatchScreen):
    def __init__(self, app: App, name: str, real_game: Action) -> None:
        self.lesson, self._real_game = lesson_of(name), real_game
        self.speaking = False
        self._unshown: deque[Beat] = deque()
        game, seats = standard_game(name), named(usual_seats(self.lesson.players))
        match = Match(game, seats, 0, self.lesson.position)
        master = Master(match, players=ScriptedMoves(match, self.lesson.script))
        super().__init__(app, SeatClient(master.connect(_PLAYER)), _PLAYER)
        self._begin(0)

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.number]

    @property
    def asking(self) -> bool:
        return self.speaking and bool(self.step.wanted)

    @property
    def suggested(self) -> Move | None:
        return self.step.wanted[len(self.client.parts)] if self.asking else None

    @property
    def held(self) -> bool:
        """Never: the tutor's Next button stands in for the board's own."""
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
        super().play(move)
        if self.client.parts:
            self._show_beats(None)
        else:
            self.go_on()

    def back_out(self) -> None:
        super().back_out()
        self.objection = ""

    def on_message(self, message: Message) -> None:
        if isinstance(message, Beat):
            self._unshown.append(message)
        else:
            super().on_message(message)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._speak_when_still()

    def go_on(self) -> None:
        self._begin(self.number + 1)

    def _begin(self, number: int) -> None:
        self.number = number
        for _ in self.step.scripted:
            self.receive()
        self._show_beats(self.step.stop_before)

    def _show_beats(self, stop_before: str | None) -> None:
        self.speaking, self.objection = False, ""
        while self._unshown and type(self._unshown[0].event).__name__ != stop_before:
            self.queue.add(self.animate(self._unshown.popleft()))
        if self.queue:
            self.queue.add(iter([_PAUSE]))
        self._speak_when_still()

    def _speak_when_still(self) -> None:
        if self.speaking or self.animating:
            return
        self.speaking = True
        self.controls.focus = None if self.asking else _NEXT
        if self.asking:
            self.board.show(self.view())
            self.app.sound.play("your-turn")

    def lesson_targets(self) -> tuple[Box, list[Box]]:
        """Where the tutor stands, and what they point at."""
        places = ui_of(self.game.name).lesson_targets(self.board)
        return places["tutor"], [places[name] for name in self.step.point_at]

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if not self.speaking:
            return
        box, lit = self.lesson_targets()
        # A player who is choosing must be able to read the whole table.
        if lit and not self.asking:
            dim_all_but(ui, lit)
        for each in lit:
            ui.glow(each, theme.ICE)
        words = self.objection or self.step.say
        progress = f"{self.number + 1} of {len(self.lesson.steps)}"
        foot = draw_tutor(ui, box, self.lesson, words, progress, objecting=bool(self.objection))
        self._draw_task_or_buttons(ui, foot)

    def _draw_task_or_buttons(self, ui: Ui, foot: Box) -> None:
        if self.asking:
            ui.text(self.step.task, foot, theme.Style(16, theme.GOLD, "bold"))
        elif self.number + 1 < len(self.lesson.steps):
            ui.button(cut_right(foot, 120), _NEXT, self.go_on, primary=True)
        else:
            play = cut_right(foot, 170, 8)
            ui.button(cut_right(foot, min(foot.w, 120)), "Not now", self.close)
            ui.button(play, "Play a real game", self._play_for_real, key=_NEXT, primary=True)

    def bar_buttons(self) -> list[BarButton]:
        return [("Skip", self.close, pygame.K_q)]

    def show_menu(self) -> None:
        actions = {"Start the lesson again": self._start_again, "Skip the lesson": self.close}
        self.app.push(Pause(self.app, actions))

    def _start_again(self) -> None:
        self.close()
        show(self.app, self.game.name, self._real_game)

    def _play_for_real(self) -> None:
        self.close()
        self._real_game()
