import pygame
import pytest

from tabletop import load_game
from tabletop.games import GAMES
from tabletop.ui.canvas import Canvas, Viewport
from tabletop.ui.display_list import DisplayList
from tests.monkey import Monkey


@pytest.mark.parametrize("name", [None, *(game.name for game in GAMES)])
def test_painting_the_changes_gives_the_same_picture_as_painting_it_all(launch, monkeypatch, name):
    paint, wrong = DisplayList.paint, []

    def checked(frame, surface, shown):
        paint(frame, surface, shown)
        paint(frame, whole := surface.copy(), None)
        wrong.append(whole.get_buffer().raw != surface.get_buffer().raw)

    monkeypatch.setattr(DisplayList, "paint", checked)
    monkeypatch.setattr("tabletop.ui.desktop.show_folder", lambda folder: None)
    app = launch(size=(800, 480), speed="normal")
    if name:
        app.sit_down(load_game(name), "you,easy,easy")
    Monkey(app, seed=2).run(80)
    assert len(wrong) > 40
    assert not any(wrong)


def test_only_what_changed_or_changed_its_order_is_painted():
    def frame(*squares):
        drawn = DisplayList((40, 10))
        drawn.fill("black")
        for colour, x in squares:
            drawn.fill(colour, pygame.Rect(x, 0, 10, 10))
        return drawn

    surface = pygame.Surface((40, 10))
    surface.fill("white")
    frame(("blue", 5), ("red", 0), ("green", 30)).paint(
        surface, frame(("red", 0), ("blue", 5), ("green", 30))
    )
    colours = [surface.get_at((x, 0)) for x in (7, 12, 20, 35)]
    assert colours == [pygame.Color(name) for name in ("red", "blue", "white", "white")]


def test_squares_are_each_painted_in_their_colour_even_across_the_edge():
    frame, surface = DisplayList((40, 10)), pygame.Surface((40, 10))
    Canvas(frame, Viewport(2)).squares([(0, 2), (10, 2)], 4, ["red", "blue"])
    frame.paint(surface, None)
    colours = [surface.get_at((x, 4)) for x in (3, 4, 16, 23, 24)]
    assert colours == [pygame.Color(name) for name in ("red", "black", "blue", "blue", "black")]
