import pygame
import pytest

from tabletop.bots.rivals import rival_named
from tabletop.core import paths
from tabletop.screens import set_up
from tabletop.screens.campaigns.map import CampaignMap, along
from tabletop.screens.match.remarks import QUIET_FOR
from tabletop.screens.solo import campaign
from tabletop.solo.campaigns import built_in
from tabletop.storage import progress

# Each hand has one card, and the player is far enough ahead to win whatever it is.
SHORT = """
name: Short
game: slime
ending: All done.
stages:
  - &first
    name: One
    rivals: [{name: Dollop}, {name: Pickle}]
    rules: {games: 1}
    position:
      points: [20]
      dealer: 0
      won:
        - [R3, R4, R5, R6, R7, R9, R10, R11, R12, R13]
        - [B3, B4, B5, B6, B7, B9, B10, B11, B12, B13]
        - [Y3, Y4, Y5, Y6, Y7, Y9, Y10, Y11, Y12, Y13]
    goals: [win, {count: lead, at_least: 99}, {count: bursts, at_most: 0}]
  - <<: *first
    name: Two
"""


def open_short(app, text=SHORT):
    paths.user_campaigns().mkdir(exist_ok=True)
    (path := paths.user_campaigns() / "short.yaml").write_text(text)
    campaign.show(app.app, "slime")
    app.frame()
    app.click("Campaigns")
    if path in app.controls:
        app.click(path)
    return path


def finish(app):
    app.wait()
    table = app.scene
    table.play(table.view().moves[0])
    table.hurry()
    app.wait()


def stars():
    return progress.load(pytest.fail).stars


def test_a_win_earns_stars_opens_the_next_stage_and_the_last_ends_the_story(app):
    open_short(app)
    app.click(1)
    assert app.shows("Not reached yet") and "Play" not in app.controls
    app.click(0)
    app.click("Play")
    finish(app)
    assert stars() == {"own-short/One": [0, 2]}
    own, *others = app.app.scenes[-2].match.state.scores
    missed = f"Win by at least 99 points (you had {own - max(others)})"
    assert [each.note for each in app.scene.to_try] == [missed]
    app.press(pygame.K_RETURN)
    assert app.shows("Stage 2 of 2") and app.shows("2/6")
    app.click("Play")
    finish(app)
    app.click("To the map")
    assert app.shows("All done.")


def test_a_stage_that_was_left_carries_on_and_an_assisted_one_earns_only_the_win(app):
    open_short(app)
    app.click("Play")
    app.wait()
    seed = app.scene.match.seed
    app.click("Menu")
    app.click("Goals")
    assert app.shows("Win by at least 99 points (now 20)")
    app.click("Close")
    app.click("Save and leave")
    app.click("Continue")
    assert app.scene.match.seed == seed
    app.wait()
    app.click("Hint")
    assert app.shows("only the star for winning")
    app.click("Keep playing")
    app.scene.match.assisted = True
    finish(app)
    assert app.shows("Star 3: only without help")
    assert stars() == {"own-short/One": [0]}


def test_a_lost_stage_earns_nothing_and_is_dealt_again_as_a_stage(app):
    open_short(app, SHORT.replace("[20]", "[0, 20]"))
    app.click("Play")
    finish(app)
    app.press(pygame.K_RETURN)
    assert (stars(), app.scene.match.challenge) == ({}, "stage:own-short/One")
    assert app.scene.match.state.scores == [0, 20, 0]


def test_a_faulty_campaign_is_shown_with_its_line(app):
    path = open_short(app, SHORT.replace("Pickle", "Pikle"))
    assert app.shows(f"{path}, line 8") and app.shows('Did you mean "Pickle"?')


def test_the_keyboard_moves_along_the_map_and_plays(app):
    campaign.show(app.app, "slime")
    app.frame()
    app.press(pygame.K_RIGHT)
    app.press(pygame.K_RIGHT)
    app.frame()
    assert isinstance(app.scene, CampaignMap) and app.shows("Stage 2 of 10")
    app.press(pygame.K_LEFT)
    app.press(pygame.K_RETURN)
    assert app.scene.match.challenge == "stage:slime/A First Helping"


@pytest.mark.parametrize("game", ["slime", "boss-monster"])
def test_every_stage_fits_its_panel(app, game):
    app.app.settings.larger_text = True
    campaign.show(app.app, game)
    for stage in built_in(game).stages:
        app.scene.chosen = stage
        app.frame()
        assert (app.app.viewport.cut, app.overlaps()) == (set(), [])


def test_stages_are_spaced_from_one_end_of_the_road_to_the_other():
    road = [(0, 0), (10, 0), (10, 10), (10, 20)]
    assert along(road, 4) == road
    assert along(road, 2) == [(0, 0), (10, 20)]
    assert along(road, 7)[:4] == [(0, 0), (5, 0), (10, 0), (10, 5)]


def test_a_rival_is_picked_at_set_up_and_remarks_until_turned_off(app):
    set_up.show(app.app, "slime")
    app.frame()
    for seat in (2, 1):
        app.click(("rival", seat))
        app.click("pickle")
    app.click("Start")
    table = app.scene
    app.frame()
    assert [seat.rival for seat in table.seats][:3] == [None, "pickle", None]
    assert table.board.colours[:3] == ["pink", "green", "teal"]
    assert (greeting := table.remarks.last.words) in rival_named("pickle").remarks["greeting"]
    assert app.shows(greeting)
    app.app.settings.remarks = False
    app.frame()
    assert not app.shows(greeting)
    app.app.settings.remarks = True
    table.remarks.advance(QUIET_FOR)
    app.frame()
    assert not app.shows(greeting)
