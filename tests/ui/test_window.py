import pygame
import pytest
from pygame import Rect

from tabletop.storage.settings import SettingsFile
from tabletop.ui import window


@pytest.mark.parametrize(
    ("size", "desktop", "opened"),
    [
        ((1280, 720), Rect(0, 0, 1920, 1040), (1280, 720)),
        ((1280, 720), Rect(0, 0, 1366, 728), (1166, 656)),
        ((1280, 720), Rect(72, 27, 1294, 741), (1189, 669)),
        ((1280, 720), Rect(0, 0, 1280, 672), (1067, 600)),
        ((1280, 720), Rect(0, 0, 3456, 2234), (2304, 1296)),
        ((1000, 700), Rect(0, 0, 3456, 2234), (1000, 700)),
        ((3000, 1000), Rect(-1920, 0, 1920, 1080), (1904, 635)),
    ],
)
def test_the_window_and_its_title_bar_fit_the_desktop(size, desktop, opened):
    place = window.fitted(size, desktop)
    assert place.size == opened
    assert desktop.contains(place.inflate(0, 2 * 32))


def test_sdl_is_asked_for_the_usable_desktop(app, monkeypatch):
    size = pygame.display.get_desktop_sizes()[0]
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1, 1)])
    assert window._usable_desktop().size == size


@pytest.mark.parametrize("order", [1, -1])
def test_a_maximised_size_is_not_stored_as_the_normal_one(launch, order):
    app = launch()
    app.post(pygame.WINDOWRESIZED, x=1100, y=650)
    app.frame(1)
    for kind in (pygame.WINDOWRESIZED, pygame.WINDOWMAXIMIZED)[::order]:
        app.post(kind, x=1920, y=1017)
        app.frame(0.016)
    app.app.quit()
    stored = SettingsFile().settings
    assert (stored.width, stored.height, stored.maximised) == (1100, 650, True)
