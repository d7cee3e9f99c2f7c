import pygame
import pytest

from tabletop import load_game
from tabletop.core.match import Seat
from tabletop.core.paths import DOCS
from tabletop.screens.card_faults import CardFaults
from tabletop.screens.set_up import SetUpScreen
from tabletop.screens.title import Title
from tabletop.ui.document import Document

FAULTY = "blanks:\n  - colour: red\n    value: eight\n"


def test_the_error_screen_names_the_fault_and_reloads(app, home):
    blanks = home / "cards/slime/blanks.yaml"
    blanks.write_text(FAULTY)
    app.click("slime")
    assert app.shows("blanks.yaml, line 3")
    assert app.shows("Write a whole number")
    app.click("Reload")
    assert isinstance(app.scene, CardFaults)
    blanks.write_text(FAULTY.replace("eight", "8"))
    app.click("Reload")
    assert app.shows("you wrote red 8")


def test_the_built_in_cards_can_be_played_and_the_faulty_file_is_left(app, home):
    blanks = home / "cards/slime/blanks.yaml"
    blanks.write_text(FAULTY)
    app.click("slime")
    app.click("Play with the built-in cards")
    app.click("Start")
    assert app.scene.match.game.describe() == "55 cards; no blank written"
    assert blanks.read_text() == FAULTY


def test_a_blank_written_while_the_set_up_screen_is_open_is_dealt(app, home):
    app.click("slime")
    (home / "cards/slime/blanks.yaml").write_text(FAULTY.replace("eight", "8"))
    app.click("Start")
    assert "red 8" in app.scene.match.game.describe()


def test_the_set_up_is_used_and_remembered(launch):
    app = launch()
    app.click("slime")
    for key in (("players", 3), (("seat", 1), None), (("seat", 2), "easy"), ("colour", "purple")):
        app.click(key)
    app.click(("name", 1))
    app.press(pygame.K_r)
    app.type("Zoë {x}!")
    app.press(pygame.K_BACKSPACE, pygame.K_RETURN)
    app.click("Start")
    seats = (Seat("Player 1"), Seat("Zoë {x}"), Seat("Marmalade", "easy"))
    assert app.scene.match.seats == seats
    again = launch()
    again.click("slime")
    again.click("Start")
    assert again.scene.match.seats == seats
    assert again.scene.match.game.rules.colours[:3] == ("purple", "red", "blue")


def test_the_pause_menu_stops_the_game_and_sets_the_speed(app):
    table = app.sit_down(load_game("slime"), "you,easy,easy")
    app.press(pygame.K_ESCAPE)
    app.click(("speed", "fast"))
    assert app.app.settings.speed == "fast"
    app.click("Resume")
    assert app.scene is table
    app.click("Menu")
    app.click("Save and leave")
    assert isinstance(app.scene, Title)


def test_holding_enter_presses_once(app):
    for _ in range(3):
        app.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    app.frame()
    assert isinstance(app.scene, SetUpScreen)


def test_the_app_is_idle_when_nothing_happens(app):
    app.sit_down(load_game("slime"), "you,easy,easy")
    assert not app.app.idle
    app.frame(6)
    assert app.app.idle
    app.press(pygame.K_TAB)
    assert not app.app.idle


@pytest.mark.parametrize("page", sorted(path.stem for path in DOCS.glob("*.md")))
def test_every_page_of_the_manual_can_be_read_in_the_app(app, page):
    app.app.push(Document(app.app, page))
    app.frame()
    assert len(app.texts) > 30
    assert app.overlaps() == []
    assert not app.shows("**")
