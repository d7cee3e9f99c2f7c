"""What every screen with a board on it does: animates events, skips, and draws the top bar."""

import math
from abc import abstractmethod
from collections.abc import Sequence

import pygame

from tabletop.core.game import Event, Move, View
from tabletop.core.match import people_in
from tabletop.screens.game_ui import ui_of
from tabletop.screens.match.remarks import Remarks
from tabletop.session.client import SeatClient
from tabletop.session.messages import Beat, Message, Sync
from tabletop.ui import garbage, theme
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


class MatchScreen(Scene):
    """Shows a client's messages on the game's board, for which it is the `BoardContext`."""

    live = True
    open_play = False

    def __init__(self, app: App, client: SeatClient, viewer: int | None) -> None:
        """`viewer` is the seat whose view is shown, or `None` for an onlooker's."""
        super().__init__(app)
        garbage.collect_and_freeze()
        self.client, self.viewer = client, viewer
        self.game, self.seats, self.music = client.game, client.seats, client.game.name
        self.hurrying = False
        self.queue = AnimationQueue()
        messages = client.poll(advance=False)
        self.views = {each.seat: each.view for each in messages if isinstance(each, Sync)}
        """For each of the client's seats, the view that the animation has reached."""
        self._past: dict[int | None, list[Event]] = {}
        self.board = ui_of(self.game.name).board(self, self.views[viewer])
        self.shrink = self.board.shrink
        self.remarks = Remarks(self.board)
        for message in messages:
            self.on_message(message)

    @property
    def people(self) -> list[int]:
        return people_in(self.seats)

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
        return self._past[self.viewer]

    def play(self, move: Move | str) -> None:
        assert self.client.ask is not None
        self.client.submit(self.client.ask.id, move)
        self.receive(advance=False)

    def back_out(self) -> None:
        self.client.back_out()
        self.board.show(self.view())

    def release(self) -> None:
        self.queue.release()

    def close_curtain(self) -> None:
        if None in self.views:
            self.viewer = None
            self.board.show(self.views[None])

    def draw_hint(self, ui: Ui, box: Box) -> None:
        """Only a match in play has hints."""

    def hurry(self) -> None:
        self.hurrying = True
        self.queue.longest_hold = 0
        self.queue.release()

    def view(self) -> View:
        """The view in which the viewer is asked or, if they are not, the last that was shown."""
        ask = self.client.ask
        return ask.view if ask and ask.seat == self.viewer else self.views[self.viewer]

    def receive(self, *, advance: bool = True) -> None:
        for message in self.client.poll(advance=advance):
            self.on_message(message)

    def on_message(self, message: Message) -> None:
        match message:
            case Beat():
                self.queue.add(self.animate(message))
            case Sync(seat, view, past):
                self.views[seat], self._past[seat] = view, list(past)
                if seat == self.viewer:
                    self.queue.clear()
                    self.board.show(view)
                    self.board.effects.finish()
                    self.board.reset()

    def opening(self) -> Script:
        yield from self.board.opening()
        self.remarks.greet()

    def animate(self, beat: Beat) -> Script:
        self.views[beat.seat] = beat.view
        self._past[beat.seat].append(beat.event)
        if beat.seat == self.viewer:
            yield from self.board.perform(beat.event, beat.view)
            if self.live:
                self.remarks.notice(beat.event)
            # The curtain may have closed meanwhile, so the viewer is looked up again.
            self.board.show(self.views[self.viewer])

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

    @property
    def rate(self) -> float:
        return math.inf if self.hurrying else RATES[self.app.settings.speed]

    def update(self, seconds: float) -> None:
        rate, board = self.rate, self.board
        passed = seconds * rate * board.tempo if seconds else 0
        board.motion.still = self.app.settings.reduced_motion or rate == math.inf
        board.effects.still = board.motion.still
        board.motion.advance(passed)
        board.effects.advance(passed)
        self.remarks.advance(seconds)
        self.queue.advance(passed)

    def draw(self, ui: Ui) -> None:
        self.board.draw(ui)
        if self.app.top is self and not self.hurrying:
            self.remarks.draw(ui)
        bar = Box(0, 4, ui.box.w - 8, theme.BAR - 8)
        buttons = [
            *self.bar_buttons(),
            ("Rules", self.show_rules, pygame.K_r),
            ("Menu", self.show_menu, pygame.K_p),
        ]
        boxes = [cut_right(bar, max(66, 9 * len(label)), 4) for label, *_ in buttons[::-1]][::-1]
        for (label, action, key), box in zip(buttons, boxes, strict=True):
            repeats = key in (pygame.K_z, pygame.K_y)
            ui.button(box, label, action, hotkeys=(key,), repeats=repeats, style=theme.LABEL)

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
        self.app.push(Document(self.app, self.game.name))

    @abstractmethod
    def show_menu(self) -> None: ...
