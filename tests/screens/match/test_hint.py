import multiprocessing

import pygame

from tests.matches import dealt, decide, every_game, opened, rest, save_files, sit_at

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
    app.press(pygame.K_h)
    rest(app)
    assert table.suggested in table.match.state.moves()
    assert app.shows(f"1. {table.board.label(table.suggested, table.view())}")
    figures = [place for place, text in enumerate(app.texts) if "% to win" in text]
    assert len(figures) == min(3, len(table.match.state.moves()))
    assert all(len(app.texts[place + 1].split()) > 1 for place in figures)
    assert app.app.viewport.cut == set()
    choices = [each.box for each in app.controls.values() if each.preferred]
    assert choices
    assert not app.controls["hint"].box.collidelistall(choices)
    assert [opened(path).match.assisted for path in save_files()] == [True]
    decide(app, table)
    assert not app.shows("The coach suggests")


def test_a_hint_whose_worker_died_can_be_asked_for_again(app):
    table = sit_at(app, dealt("slime", position=EXACTLY_100))
    table.toggle_hint()
    [process] = multiprocessing.active_children()
    process.kill()
    rest(app)
    assert app.shows("The coach did not answer")
    app.press(pygame.K_h, pygame.K_h)
    rest(app)
    assert app.shows("1. Blue 15")


def test_closing_a_hint_stops_the_thinking(app):
    table = sit_at(app, dealt("slime"))
    app.press(pygame.K_h, pygame.K_ESCAPE)
    assert (app.scene, table.hint, multiprocessing.active_children()) == (table, None, [])
