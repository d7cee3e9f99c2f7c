import threading

import pygame
import pytest

from tabletop.ui import own_pictures
from tests.pictures import picture, turned


def test_a_large_picture_loads_without_holding_up_the_frame(tmp_path, monkeypatch):
    (path := tmp_path / "photo.jpg").write_bytes(picture("jpg", (2048, 300)))
    go, load = threading.Event(), pygame.image.load
    monkeypatch.setattr(pygame.image, "load", lambda path: go.wait(10) and load(path))
    before = own_pictures.version(path)
    assert (own_pictures.get(path), own_pictures.finish(0)) == (None, False)
    go.set()
    assert own_pictures.finish()
    assert own_pictures.version(path) != before
    assert own_pictures.get(path).size == (1024, 150)


@pytest.mark.parametrize(
    ("orientation", "corner"),
    [*enumerate(("topleft", "topright", "bottomright", "bottomleft") * 2, 1)],
)
def test_a_photograph_is_turned_as_its_camera_says(tmp_path, orientation, corner):
    (path := tmp_path / "photo.jpg").write_bytes(turned(picture("jpg", (64, 32)), orientation))
    shown = own_pictures.get(path)
    assert shown.size == ((64, 32) if orientation < 5 else (32, 64))
    assert shown.get_at(getattr(shown.get_rect().inflate(-6, -6), corner)).r < 60
