"""Double clicks, on every kind of screen."""

import pygame
import pytest

from tabletop import load_game
from tabletop.screens.title import Title
from tabletop.storage import saves
from tabletop.ui.controls import Control
from tabletop.ui.document import Document
from tests.matches import dealt, every_game, saved
from tests.screens.workshop.steps import workshop


def double_click_over(app, first, clicks=2):
    """Returns whether the later clicks pressed a control that the first one put under them."""
    x, y = app.point(first)
    app.pause()
    app.post_click((x, y), pygame.BUTTON_LEFT)
    app.frame(0.05)
    pressed = []
    for _ in range(clicks - 1):
        app.frame(0.1)
        box = pygame.FRect(x - 40, y - 40, 80, 80)
        app.controls["trap"] = Control("trap", box, lambda: pressed.append(True), repeats=True)
        app.post_click((x + 3, y), pygame.BUTTON_LEFT)
    app.frame()
    return bool(pressed)


@pytest.mark.parametrize("clicks", [2, 3])
@pytest.mark.parametrize("first", ["slime", "Settings", "Workshop"])
def test_a_control_that_appears_under_a_double_click_is_not_pressed(app, first, clicks):
    assert not double_click_over(app, first, clicks)


def test_showing_a_hand_plays_no_card(app):
    table = app.sit_down(load_game("slime"), "you,you,you")
    app.double_click("Show my hand")
    assert table.asking
    assert not table.match.steps


@every_game
def test_continue_makes_no_move(launch, name):
    saved(match := dealt(name))
    app = launch()
    app.double_click("Continue")
    assert len(app.scene.match.steps) == len(match.steps)
    assert not app.scene.client.parts


def test_remove_removes_one_game(app):
    for _ in range(3):
        saved(dealt("slime"))
    app.click("Saved games")
    app.double_click(next(key for key in app.controls if key[0] == "remove"))
    assert len(list(saves.summaries(pytest.fail))) == 2


def test_a_button_that_stays_acts_once_unless_it_steps(app):
    screen = workshop(app)
    app.double_click("Copy as my own card")
    assert len(screen.loaded.own) == 1
    app.double_click(("filter", "Mine"))
    assert screen.search.filters == {"Mine"}
    app.double_click("+")
    assert screen.gallery.zoom == 2


def test_a_double_right_click_goes_back_once(app):
    app.click("slime")
    app.click("Rules")
    assert isinstance(app.scene, Document)
    app.double_click("Close", pygame.BUTTON_RIGHT)
    assert not isinstance(app.scene, (Document, Title))


def test_quick_clicks_in_two_places_both_count(app):
    app.click("Settings")
    app.pause()
    for key in (("music_volume", 3), ("music_volume", 4)):
        app.post_click(app.point(key), pygame.BUTTON_LEFT)
    app.frame()
    assert app.app.settings.music_volume == 4
