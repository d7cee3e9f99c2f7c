"""The list of puzzles, and a puzzle at the table."""

import pygame
import pytest

from tabletop.screens.solo.puzzle_table import PuzzleScreen
from tabletop.solo import puzzles
from tabletop.solo.puzzles import puzzles_of
from tabletop.storage import progress
from tests.solo.test_puzzles import duel, each_game, result


def open_first(app, game):
    app.click(("Puzzles", game))
    assert app.shows("0 of") and app.overlaps() == []
    app.press(pygame.K_RETURN)
    app.wait()
    return app.scene


def open_duel(app, *hands, **options):
    app.app.push(PuzzleScreen(app.app, duel(*hands, **options).puzzle, ()))
    app.wait()
    return app.scene


def open_named(app, game, name):
    puzzle = next(each for each in puzzles_of(game) if each.name == name)
    app.app.push(PuzzleScreen(app.app, puzzle, ()))
    app.wait()
    return app.scene


def solve(app):
    table = app.scene
    while not table.finished:
        while table.client.parts:
            table.back_out()
        answer, step = result(table.attempt.answer(table.attempt.lines[-1])), table.match.steps[:]
        for _, move in answer:
            if table.match.steps == step:
                table.play(move)
        app.wait()


def pass_to_the_end(app):
    while not app.scene.finished:
        app.press(pygame.K_n)
        app.wait()


def outcomes():
    return list(progress.load(pytest.fail).puzzles.values())


@each_game
def test_a_solved_puzzle_is_recorded_and_nothing_else_is(app, home, game):
    table = open_first(app, game)
    assert app.shows(puzzles_of(game)[0].name) and app.overlaps() == []
    solve(app)
    assert app.shows("Solved!") and outcomes() == ["solved"]
    assert not (home / "saves").exists() and not (home / "statistics").exists()
    app.press(pygame.K_RETURN)
    assert app.scene is not table and app.scene.puzzle == puzzles_of(game)[1]
    app.press(pygame.K_q)
    app.frame()
    assert app.shows("1 of")
    app.press(pygame.K_ESCAPE)
    app.wait()
    assert app.shows("1 solved so far")


@each_game
def test_the_answer_plays_itself_and_solving_it_then_counts_as_helped(app, game):
    table = open_first(app, game)
    app.click("Answer")
    app.wait()
    assert table.attempt.solved and app.shows("The answer") and outcomes() == ["failed"]
    app.click("Retry")
    app.wait()
    solve(app)
    assert outcomes() == ["helped"]


def test_a_wrong_line_fails_and_a_nudge_goes_back_to_the_slip(app):
    table = open_duel(app, ["Giant Size"], wounds=1)
    pass_to_the_end(app)
    assert app.shows("Not this time") and outcomes() == ["failed"]
    shown = table.board.view.table
    assert (shown.turn, shown.players[0].wound_total) == (5, 2)
    app.press(pygame.K_h)
    app.wait()
    assert app.shows("You will need Giant Size") and table.board.view.table.visit
    solve(app)
    assert outcomes() == ["helped"]


def test_rivals_cards_show_and_the_rival_refutes(app):
    table = open_duel(app, ["Giant Size", "Counterspell"], ["Counterspell"])
    assert app.shows("Robobo's hand")
    assert [str(card) for card in table.board.view.table.players[1].hand] == ["Counterspell"]
    while "cast Giant Size" not in map(str, table.view().moves):
        app.press(pygame.K_n)
        app.wait()
    table.play("cast Giant Size")
    table.play(table.view().moves[0])
    app.wait()
    pass_to_the_end(app)
    assert "cast Counterspell" in [step.move for step in table.match.steps if step.seat == 1]
    assert app.shows("Not this time")


def test_no_window_is_passed_for_the_player(app):
    table = open_duel(app, ["Giant Size"], goal="survive")
    presses = 0
    while not table.finished:
        app.press(pygame.K_n)
        app.wait()
        presses += 1
    assert presses == sum(step.seat == 0 for step in table.match.steps) == 6


def test_a_broken_file_is_reported(app, tmp_path, monkeypatch):
    (tmp_path / "slime.yaml").write_text("puzzles:\n- name: Half\n  grade: two\n")
    monkeypatch.setattr(puzzles, "PUZZLES", tmp_path)
    app.click(("Puzzles", "slime"))
    assert app.shows("slime.yaml, line 2") and ("Puzzles", "slime") in app.controls


@pytest.mark.parametrize("button", ["Nudge", "Answer"])
def test_a_puzzle_that_cannot_be_forced_says_so(app, button):
    open_duel(app, ["Giant Size"], ["Counterspell"])
    app.click(button)
    app.wait()
    assert app.shows("There is no answer")


def test_the_answer_lists_no_bare_refusal(app):
    open_named(app, "boss-monster", "Down the pipe")
    app.press(pygame.K_a)
    app.wait()
    assert app.scene.note.words == "In your Build step: Warp Tube as a new room."


def test_an_enter_meant_to_pass_leaves_the_verdict_showing(app):
    table = open_duel(app, ["Giant Size"], goal="survive")
    while not table.finished:
        app.press(pygame.K_RETURN)
    app.press(pygame.K_RETURN)
    assert app.scene is table and app.shows("No reply could stop that.")


def test_the_answer_can_be_watched_on_instant_and_says_when(app):
    table = open_named(app, "boss-monster", "Falling rocks")
    app.press(pygame.K_a)
    frames_watched = 0
    while not table.finished:
        table.update(0.1)
        frames_watched += table.animating
    assert frames_watched > 20
    assert table.note.words.startswith("When the ")


def test_a_lost_slime_puzzle_says_so_at_once(app):
    table = open_named(app, "slime", "Hold your breath")
    assert table.board.colours[table.viewer] == "pink"
    table.play("R10")
    app.wait()
    assert table.asking and app.shows("The wrong move: Red 10. Retry, or play on")
