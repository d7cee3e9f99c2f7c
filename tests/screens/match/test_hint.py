import multiprocessing

import pygame
import pytest

from tests.matches import dealt, decide, every_game, opened, played, rest, save_files, sit_at

# Blue 15 takes the round and makes exactly 100.
EXACTLY_100 = {
    "game": 3,
    "dealer": 1,
    "hands": [["Y3", "B15"], ["Y15"], ["Y13"]],
    "trick": ["R5", "R5"],
    "won": [["R15"] * 5, [], []],
}


@every_game
def test_one_key_shows_the_best_moves_with_figures_and_reasons(app, name):
    table = sit_at(app, dealt(name))
    app.press(pygame.K_h, pygame.K_h)
    rest(app)
    assert table.suggested in table.match.state.moves()
    assert app.shows(f"1. {table.board.label(table.suggested, table.view())}")
    advice = table.hint._job.result[:3]
    chances = [text.removesuffix(" to win") for text in app.texts if "%" in text]
    assert chances == [f"{each.chance:.0%}" for each in advice]
    for place, each in enumerate(advice):
        app.hover(("hint", place))
        assert (app.shows(each.reason), table.suggested) == (True, each.move)
    assert app.app.viewport.cut == set()
    choices = [each.box for each in app.controls.values() if each.preferred]
    assert choices
    assert not app.controls["hint"].box.collidelistall(choices)
    assert [opened(path).match.assisted for path in save_files()] == [True]
    decide(app, table)
    assert not app.shows("The coach suggests")


def test_enter_plays_the_hinted_card_though_the_mouse_was_used_last(app):
    table = sit_at(app, dealt("slime"))
    app.press(pygame.K_h, pygame.K_h)
    rest(app)
    app.hover("Menu")
    step, hinted = len(table.match.steps), str(table.suggested)
    app.press(pygame.K_RETURN)
    assert table.match.steps[step].move == hinted


def test_a_hint_whose_worker_died_can_be_asked_for_again(app):
    table = sit_at(app, dealt("slime", position=EXACTLY_100))
    table.show_hint()
    [process] = multiprocessing.active_children()
    process.kill()
    rest(app)
    assert app.shows("The coach did not answer")
    app.press(pygame.K_h, pygame.K_h)
    rest(app)
    assert app.shows("1. Blue 15")


def test_closing_a_hint_stops_the_thinking(app):
    table = sit_at(app, dealt("slime"))
    app.press(pygame.K_h, pygame.K_h, pygame.K_ESCAPE)
    assert (app.scene, table.hint, multiprocessing.active_children()) == (table, None, [])


def test_the_first_hint_says_that_the_game_will_count_as_assisted(app):
    table = sit_at(app, dealt("slime", position=EXACTLY_100))
    app.click("Hint")
    assert app.shows("will count as assisted")
    app.click("Keep playing")
    assert (app.scene, table.hint, table.match.assisted) == (table, None, False)
    app.click("Hint")
    app.click("Show the hint")
    assert (table.hint is not None, table.match.assisted) == (True, True)
    app.press(pygame.K_h, pygame.K_h)
    assert (app.scene, table.hint is not None) == (table, True)


@pytest.mark.parametrize("moves", [0, 40])
def test_the_hint_leaves_every_status_panel_in_sight(app, moves):
    table = sit_at(app, played("boss-monster", moves, "you,random,random,random"))
    table.show_hint()
    app.frame()
    panels = [row.status for row in table.board.layout.rows.values()]
    assert not app.controls["hint"].box.collidelistall(panels)


def test_enter_plays_the_card_that_the_hint_marks(app):
    table = sit_at(app, dealt("slime", position=EXACTLY_100))
    app.tab_to("Hint")
    app.press(pygame.K_RETURN)
    rest(app)
    app.press(pygame.K_RETURN)
    assert table.match.steps[0].move == "B15"
