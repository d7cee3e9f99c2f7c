"""Opens the window where it fits, and keeps its size in the settings."""

import ctypes
import os
import sys

import pygame

from tabletop.core.errors import BadInput
from tabletop.storage.settings import Settings
from tabletop.ui import art
from tabletop.ui.canvas import DESIGN_SIZE

SMALLEST_WINDOW = 800, 480
_UNSEEN_DRIVERS = {"dummy", "offscreen"}
_FRAME = 16, 72
"""Room for the borders, and for a title bar twice: systems move either it or the window."""
_USUAL_DESKTOP = 1920, 1080
_RESIZE_SECONDS = 0.3


def open_window(size: tuple[int, int], *, hidden: bool = False) -> pygame.Window:
    # Without this, Windows draws the window small and blurs it up to size.
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    # Without this, Windows hides an input method's list of candidates.
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise _no_display(str(error)) from None
    # With no display, SDL quietly falls back to a driver that shows nothing.
    fell_back = pygame.display.get_driver() in _UNSEEN_DRIVERS - {os.environ.get("SDL_VIDEODRIVER")}
    if fell_back and not hidden:
        raise _no_display("no desktop session was found")
    pygame.font.init()
    place = pygame.Rect((0, 0), size)
    if not hidden and pygame.display.get_driver() not in _UNSEEN_DRIVERS:
        place = fitted(size, _usable_desktop())
    window = pygame.Window(
        "Tabletop", place.size, place.topleft, resizable=True, allow_high_dpi=True, hidden=True
    )
    window.minimum_size = min(SMALLEST_WINDOW[0], place.w), min(SMALLEST_WINDOW[1], place.h)
    window.set_icon(art.enlarged(art.pixels("title/icon"), 4))
    # SDL may make the window anew along with its surface, which would move one that is showing.
    window.get_surface()
    if not hidden:
        window.show()
    pygame.key.set_repeat(400, 60)
    return window


def fitted(size: tuple[int, int], desktop: pygame.Rect) -> pygame.Rect:
    """Where a window of `size` goes. The default size grows with a large desktop."""
    grow = max(1, min(desktop.w / _USUAL_DESKTOP[0], desktop.h / _USUAL_DESKTOP[1]))
    room = (desktop.w - _FRAME[0]) / size[0], (desktop.h - _FRAME[1]) / size[1]
    scale = min(grow if size == DESIGN_SIZE else 1, *room)
    place = pygame.Rect(0, 0, round(size[0] * scale), round(size[1] * scale))
    return place.move_to(center=desktop.center)


def _usable_desktop() -> pygame.Rect:
    """The desktop less its panels, in the units of a window's size.

    pygame offers only the whole desktop, in pixels, so this asks the SDL that it has loaded.
    """
    sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.display.__file__)
    bounds = (ctypes.c_int * 4)(0, 0, *pygame.display.get_desktop_sizes()[0])
    sdl.SDL_GetDisplayUsableBounds(0, bounds)
    return pygame.Rect(*bounds)


def _no_display(cause: str) -> BadInput:
    return BadInput(
        f"Tabletop cannot open a window, because there is no display ({cause}). "
        '"tabletop simulate" and "tabletop check" work without one.'
    )


class WindowSize:
    """Stores the size that the player gives the window, but never a maximised or full one."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._resized: tuple[int, int] | None = None
        self._resized_at = 0.0

    def handle(self, event: pygame.Event, now: float) -> None:
        if event.type == pygame.WINDOWRESIZED and not self._settings.full_screen:
            self._resized, self._resized_at = (event.x, event.y), now
        elif event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            self._settings.maximised = event.type == pygame.WINDOWMAXIMIZED

    def store(self, now: float) -> None:
        """It waits a moment, since the new size may arrive before the news that it is maximised."""
        if self._resized and now - self._resized_at > _RESIZE_SECONDS:
            if not self._settings.maximised:
                self._settings.width, self._settings.height = self._resized
            self._resized = None
