"""What every screen with a board on it does: animates events, skips, and draws the top bar."""

import math
from abc import abstractmethod
from collections.abc import Sequence

import pygame

from tabletop.core.game import Event, Move, View
from tabletop.core.match import Beat, Match, Seat
from tabletop.screens.game_ui import ui_of
from tabletop.ui import theme
from tabletop.ui.animation import AnimationQueue, Script
from tabletop.ui.app import App
from tabletop.ui.controls import Action
from tabletop.ui.document import Document
from tabletop.ui.layout import Box, cut_right
from tabletop.ui.scene import Scene, is_back
from tabletop.ui.widgets import Ui

RATES = {"normal": 1, "fast": 2.2, "instant": math.inf}
BarButton = tuple[str, Action | None, int]
"""A label, what it does, and its key."""


class Stage(Scene):
    """A `BoardContext` for a board. By itself it takes no moves."""

    live = False

    def __init__(self, app: App, match: Match, viewer: int | None) -> None:
        super().__init__(app)
        self.match, self.viewer = match, viewer
        self.music = match.game.name
        self.open_hands = False
        self.hurrying = False
        self.queue = AnimationQueue()
        self._shown: list[Event] = []
        self._seen: list[Event] = []
        self.board = ui_of(match.game.name).board(self, self.view())
        self.catch_up()

    @property
    def seats(self) -> Sequence[Seat]:
        return self.match.seats

    @property
    def asking(self) -> bool:
        return False

    @property
    def held(self) -> bool:
        return self.queue.held

    @property
    def status(self) -> str:
        return ""

    @property
    def suggested(self) -> Move | None:
        return None

    def past(self) -> Sequence[Event]:
        return self._seen

    def play(self, move: Move | str) -> None:
        viewers = {None, self.viewer, *self.match.people}
        for beat in self.match.play(move, viewers, open_hands=self.open_hands):
            self.queue.add(self._perform(beat))

    def back_out(self) -> None:
        self.match.rewind(len(self.match.steps) - 1)
        self.board.show(self.view())

    def release(self) -> None:
        self.queue.release()

    def draw_curtain(self) -> None:
        """Only a match in play has a curtain."""

    def hurry(self) -> None:
        self.hurrying = True
        self.queue.longest_hold = 0
        self.queue.release()

    def view(self) -> View:
        return self.match.state.view(self.viewer, open_hands=self.open_hands)

    def catch_up(self) -> None:
        """Show the match as it stands, with nothing left to animate."""
        self.queue.clear()
        self._shown = [event for step in self.match.steps for event in step.events]
        self.onlooker_view = self.match.state.view(None)
        self.look_as(self.viewer, self.view())
        self.board.effects.finish()
        self.board.reset()

    def look_as(self, viewer: int | None, view: View) -> None:
        self.viewer = viewer
        self._seen = [seen for event in self._shown if (seen := event.seen_by(viewer))]
        self.board.show(view)

    def skip(self) -> None:
        self.queue.advance(math.inf)
        self.board.motion.finish()
        self.board.effects.finish()

    @property
    def animating(self) -> bool:
        return bool(self.queue) and not self.queue.held

    @property
    def busy(self) -> bool:
        return self.animating or self.board.motion.busy or self.board.effects.busy

    def update(self, seconds: float) -> None:
        rate, board = math.inf if self.hurrying else RATES[self.app.settings.speed], self.board
        passed = seconds * rate * board.tempo if seconds else 0
        board.motion.still = self.app.settings.reduced_motion or rate == math.inf
        board.effects.still = board.motion.still
        board.motion.advance(passed)
        board.effects.advance(passed)
        self.queue.advance(passed)

    def draw(self, ui: Ui) -> None:
        self.board.draw(ui)
        bar = Box(0, 4, ui.box.w - 8, theme.BAR - 8)
        buttons = [
            *self.bar_buttons(),
            ("Rules", self.show_rules, pygame.K_r),
            ("Menu", self.show_menu, pygame.K_p),
        ]
        boxes = [cut_right(bar, 66, 4) for _ in buttons][::-1]
        for (label, action, key), box in zip(buttons, boxes, strict=True):
            ui.button(box, label, action, hotkeys=(key,), style=theme.LABEL)

    def handle(self, event: pygame.Event) -> None:
        clicked = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if clicked or (event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE):
            if self.animating:
                self.skip()
        elif is_back(event):
            dragging = self.controls.dragged is not None
            self.controls.cancel_press()
            if not (self.cancel() or dragging) and event.type == pygame.KEYDOWN:
                self.show_menu()

    def cancel(self) -> bool:
        return self.board.cancel()

    def bar_buttons(self) -> list[BarButton]:
        return []

    def show_rules(self) -> None:
        self.app.push(Document(self.app, self.match.game.name))

    @abstractmethod
    def show_menu(self) -> None: ...

    def _perform(self, beat: Beat) -> Script:
        self._shown.append(beat.event)
        self.onlooker_view = beat.views[None]
        if seen := beat.event.seen_by(self.viewer):
            self._seen.append(seen)
            yield from self.board.perform(seen, beat.views[self.viewer])
        self.board.show(beat.views[self.viewer])
