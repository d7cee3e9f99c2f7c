"""The frame loop, and the stack of scenes that it runs."""

import gc
import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

import pygame

from tabletop.cardfiles.packs import PackPaths
from tabletop.core.errors import BadInput, CardFileError
from tabletop.storage.settings import SettingsFile
from tabletop.ui.canvas import CACHED_WINDOWS, DESIGN_SIZE, Canvas, Viewport
from tabletop.ui.controls import Action, Controls
from tabletop.ui.display_list import DisplayList
from tabletop.ui.keyboard import Keyboard
from tabletop.ui.mouse import Mouse
from tabletop.ui.notices import Notices
from tabletop.ui.sound import Sound
from tabletop.ui.widgets import Ui
from tabletop.ui.window import WindowSize

IDLE_AFTER = 5.0
"""Seconds with no input and no animation, after which frames are no longer drawn."""
_LONGEST_STEP = 0.1
_FADE = 0.2
_IDLE_POLL_MS = 25
_GC_THRESHOLDS = 5000, 2, 5
"""A busy frame makes more than Python's usual 700 objects, and would pay for a collection."""
_MUTED = "Sound is off. M turns it on."


class BaseScene(ABC):
    """What the frame loop asks of a scene. Screens subclass `scene.Scene`, which adds the app."""

    controls: Controls
    overlay = False
    """The scene beneath shows through, paused."""
    runs_beneath = False
    """It is not paused by the scenes above it, since other people are waiting."""
    takes_text = False
    """It reads typed text itself, with no text field."""
    shrink = 1.0
    """In a window over 1280x720 it is drawn up to this much smaller, so that more of it fits."""
    frame_rate = 60
    music = ""
    """The name of its music. With none, that of the scene beneath plays on."""
    task: Iterator[object] | None = None
    """Slow work, as a generator. It runs a few steps a frame, so that the window stays alive."""
    steps_per_frame = 25

    @property
    def busy(self) -> bool:
        """Whether it needs frames even though the player is doing nothing."""
        return self.task is not None

    def update(self, seconds: float) -> None:
        """Called before each frame while the scene is on top."""
        if self.task and len(list(islice(self.task, self.steps_per_frame))) < self.steps_per_frame:
            self.task = None

    @abstractmethod
    def draw(self, ui: Ui) -> None: ...

    @abstractmethod
    def handle(self, event: pygame.Event) -> None:
        """Called with input that no control used."""

    def hurry(self) -> None:  # noqa: B027
        """Skip every animation from now on."""

    def resumed(self) -> None:  # noqa: B027
        """Called when the scene above it has closed."""

    def removed(self) -> None:  # noqa: B027
        """Called when the scene has closed."""


class App:
    def __init__(self, window: pygame.Window, stored: SettingsFile, cards: PackPaths) -> None:
        self.window, self.cards = window, cards
        self._stored, self.settings = stored, stored.settings
        self.scenes: list[BaseScene] = []
        self.viewport = Viewport(1)
        self._time = self._seconds_still = self._fade = 0.0
        self.notices = Notices()
        self.sound = Sound(self.settings)
        self.shortcuts: dict[int, Action] = {
            pygame.K_F11: lambda: self.set_full_screen(not self.settings.full_screen)
        }
        """Keys that work on every screen."""
        self.on_drop: Callable[[Path], object] = lambda path: None
        """Called with each file or folder that is dropped on the window."""
        self.open_daily: Callable[[str], object] = lambda game: None
        """Opens a game's calendar. A match cannot import that screen, which starts matches."""
        self._focused = True
        self._shown: DisplayList | None = None
        self._keyboard, self._mouse = Keyboard(), Mouse()
        self._window_size = WindowSize(self.settings)
        self._report_settings_problem()
        gc.set_threshold(*_GC_THRESHOLDS)

    @property
    def top(self) -> BaseScene:
        return self.scenes[-1]

    @property
    def _running(self) -> list[BaseScene]:
        return [scene for scene in self.scenes if scene.runs_beneath or scene is self.top]

    @property
    def _busy(self) -> bool:
        return any(scene.busy for scene in self._running)

    def push(self, scene: BaseScene) -> None:
        if self.scenes:
            self._switch_input(self.top, scene)
        self.scenes.append(scene)

    def remove(self, scene: BaseScene) -> None:
        """Remove `scene` and all above it."""
        while scene in self.scenes:
            gone = self.scenes.pop()
            gone.removed()
            if self.scenes:
                self._switch_input(gone, self.top)
                self.top.resumed()

    def go_home(self) -> None:
        if len(self.scenes) > 1:
            self.remove(self.scenes[1])

    def quit(self) -> None:
        if self.scenes:
            self.remove(self.scenes[0])
        self.sound.stop()
        self._window_size.store(math.inf)
        self.save_settings()

    def save_settings(self) -> None:
        with self.reporting("Your settings cannot be saved"):
            self._stored.save()
        self._report_settings_problem()

    def _report_settings_problem(self) -> None:
        if self._stored.problem:
            self.notify(self._stored.problem)
            self._stored.problem = None

    def notify(self, message: str, *, alarm: bool = True) -> None:
        self.notices.add(message, self._time, alarm=alarm)
        if alarm:
            self.sound.play("refuse")

    @contextmanager
    def reporting(self, failure: str = "") -> Iterator[None]:
        """Show bad input as a notice. With `failure`, an `OSError` too, after those words."""
        try:
            yield
        except CardFileError as error:
            self.notify(f"Fix this first. {error.faults[0]}")
        except BadInput as error:
            self.notify(str(error))
        except OSError as error:
            if not failure:
                raise
            self.notify(f"{failure}: {error.strerror}.")

    def toggle_mute(self) -> None:
        self.settings.muted = not self.settings.muted
        self.notices.messages.pop(_MUTED, None)
        if self.settings.muted:
            self.notify(_MUTED, alarm=False)
        self.sound.play("click")
        self.save_settings()

    def set_full_screen(self, on: bool) -> None:
        self.settings.full_screen = on
        if on:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    @property
    def idle(self) -> bool:
        """Nothing is happening, so there is no need to draw until something does."""
        wait = IDLE_AFTER if self._focused else 0.1
        return self._seconds_still > wait and not self.notices.messages

    def run(self) -> None:
        clock = pygame.Clock()
        while self.scenes:
            if not self.idle:
                # With no pause between late frames, the threads that talk to the bots, the disk
                # and the network would never get the GIL.
                pygame.time.wait(1)
                self.step(min(clock.tick(self.top.frame_rate) / 1000, _LONGEST_STEP))
            elif (event := pygame.event.poll()).type != pygame.NOEVENT or self._busy:
                clock.tick()
                self._handle(event)
            else:
                # pygame.event.wait wakes every millisecond, which costs more CPU than polling.
                pygame.time.wait(_IDLE_POLL_MS)

    def fast_forward(self) -> None:
        """Run with no animation until only the player can move things on."""
        self.top.hurry()
        while self.top.busy:
            self.top.update(_LONGEST_STEP)
            pygame.time.wait(1)
        self._fade = 0
        self.draw()

    def step(self, seconds: float) -> None:
        """One frame: input, then time, then the picture."""
        for event in pygame.event.get():
            self._handle(event)
        if self.scenes:
            self._time += seconds
            self._seconds_still = 0 if self._busy else self._seconds_still + seconds
            self._fade -= seconds
            self.notices.expire(self._time)
            self._window_size.store(self._time)
            for scene in self._running:
                if scene in self.scenes:
                    scene.update(seconds)
            self.draw()
            self.window.flip()
            music = next((scene.music for scene in reversed(self.scenes) if scene.music), "")
            self.sound.update(self._time, music, focused=self._focused)

    def draw(self) -> None:
        surface = self.window.get_surface()
        frame = DisplayList(surface.size)
        lowest = max(place for place, scene in enumerate(self.scenes) if not scene.overlay)
        scale = fill = min(surface.width / DESIGN_SIZE[0], surface.height / DESIGN_SIZE[1])
        if fill > 1 and not self.settings.larger_text:
            scale = max(1, fill * self.scenes[lowest].shrink)
        text_scale = 1.2 if self.settings.larger_text else 1
        if (scale, text_scale) != (self.viewport.scale, self.viewport.text_scale):
            self.viewport = Viewport(scale, text_scale)
        self.viewport.cache.most_pixels = int(CACHED_WINDOWS * math.prod(DESIGN_SIZE) * fill**2)
        time = 0 if self.settings.reduced_motion else self._time
        self.viewport.cut = set()
        for scene in self.scenes[lowest:]:
            self.viewport.written = []
            controls = scene.controls if scene is self.top else Controls()
            scene.draw(Ui(frame, self.viewport, controls, time))
        self.top.controls.update_focus()
        self._keyboard.set_typing(self.top.controls.typing or self.top.takes_text)
        self.notices.draw(Canvas(frame, self.viewport))
        self.viewport.cache.end_frame()
        if self._fade > 0 and not self.settings.reduced_motion:
            shade = int(255 * (1 - self._fade / _FADE))
            frame.fill("#" + f"{shade:02x}" * 3, special_flags=pygame.BLEND_RGB_MULT)
        frame.paint(surface, self._shown)
        self._shown = frame

    def _handle(self, raw: pygame.Event) -> None:
        self._seconds_still = 0
        if not self.scenes or (event := self._keyboard.translate(raw)) is None:
            return
        self._window_size.handle(event, self._time)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.WINDOWSIZECHANGED:
            # SDL makes a new surface, even if the window has returned to the size that it had.
            self._shown = None
        elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self._focused = event.type == pygame.WINDOWFOCUSGAINED
            self.top.controls.cancel_press()
        elif event.type == pygame.KEYDOWN and event.key in self.shortcuts:
            self.shortcuts[event.key]()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_m:
            if not (self.top.controls.typing or self.top.takes_text):
                self.toggle_mute()
        else:
            self._send_to_scene(event)

    def _send_to_scene(self, event: pygame.Event) -> None:
        # On a high-density display the mouse counts in points, and the surface in pixels.
        per_unit = self.viewport.scale * self.window.size[0] / self.window.get_surface().width
        x, y = getattr(event, "pos", (0, 0))
        scene, point = self.top, (x / per_unit, y / per_unit)
        if event.type == pygame.MOUSEBUTTONDOWN:
            event.second = self._mouse.is_second_click(event, point, self._time)
        if event.type == pygame.DROPFILE:
            self.on_drop(Path(event.file))
        elif not scene.controls.handle(event, point):
            scene.handle(event)
        if scene.controls.clicked:
            scene.controls.clicked = False
            self.sound.play("click")
        if self.scenes and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONUP):
            # The next event of this frame must not reach a control that this one removed.
            self.draw()
            self.save_settings()

    def _switch_input(self, old: BaseScene, new: BaseScene) -> None:
        new.controls.take_over(old.controls)
        if not (old.overlay or new.overlay):
            self._fade = _FADE
