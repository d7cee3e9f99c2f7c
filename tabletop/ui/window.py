"""Opens the window."""

import os

import pygame

from tabletop.core.errors import BadInput
from tabletop.ui import art

SMALLEST_WINDOW = 800, 480
_UNSEEN_DRIVERS = {"dummy", "offscreen"}


def open_window(size: tuple[int, int], *, hidden: bool = False) -> pygame.Window:
    # Without this, Windows draws the window small and blurs it up to size.
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise _no_display(str(error)) from None
    # With no display, SDL quietly falls back to a driver that shows nothing.
    fell_back = pygame.display.get_driver() in _UNSEEN_DRIVERS - {os.environ.get("SDL_VIDEODRIVER")}
    if fell_back and not hidden:
        raise _no_display("no desktop session was found")
    pygame.font.init()
    if not hidden and pygame.display.get_driver() not in _UNSEEN_DRIVERS:
        desktop = pygame.display.get_desktop_sizes()[0]
        size = min(size[0], desktop[0]), min(size[1], desktop[1])
    window = pygame.Window("Tabletop", size, resizable=True, allow_high_dpi=True, hidden=hidden)
    window.minimum_size = SMALLEST_WINDOW
    window.set_icon(art.enlarged(art.pixels("title/icon"), 4))
    pygame.key.set_repeat(400, 60)
    return window


def _no_display(cause: str) -> BadInput:
    return BadInput(
        f"Tabletop cannot open a window, because there is no display ({cause}). "
        '"tabletop simulate" and "tabletop check" work without one.'
    )
