import pygame
import pytest

from tabletop.screens.match.replay import ReplayScreen
from tabletop.screens.match.result import ResultDialog
from tests.matches import dealt, every_game, played, rest, save_files, sit_at


def ask_to_concede(app):
    app.click("Menu")
    app.click("Concede")
    assert app.shows("counts as a loss")


@every_game
@pytest.mark.parametrize("moves", [0, 30])
def test_conceding_is_confirmed_and_leads_to_the_result_and_the_replay(app, name, moves):
    table = sit_at(app, played(name, moves))
    ask_to_concede(app)
    app.press(pygame.K_RETURN)
    assert table.match.conceded == {}
    app.click("Concede")
    app.click("Concede")
    rest(app)
    assert (isinstance(app.scene, ResultDialog), app.shows("You conceded.")) == (True, True)
    assert (app.app.viewport.cut, app.overlaps()) == (set(), [])
    app.press(pygame.K_ESCAPE)
    assert "Undo" not in app.controls
    app.app.go_home()
    app.frame()
    app.click("Saved games")
    app.wait()
    app.click(("tab", True))
    app.click(("Replay", *save_files()))
    assert isinstance(app.scene, ReplayScreen)


def test_conceding_before_a_boss_is_chosen(app):
    sit_at(app, dealt(dealt("boss-monster").game.with_rules({"choose_boss": True})))
    app.scene.concede(0)
    rest(app)
    assert app.shows("share the win")


@every_game
def test_at_a_shared_screen_the_other_person_plays_on_with_no_curtain(app, name):
    sit_at(app, played(name, 30, "you,you,easy"))
    ask_to_concede(app)
    app.click("Player 1 concedes")
    rest(app)
    assert (app.scene.viewer, app.scene.asking, len(save_files())) == (1, True, 1)
