import multiprocessing

import pygame
import pytest

from tabletop.storage import results
from tests.matches import (
    dealt,
    decide,
    every_game,
    opened,
    played,
    rest,
    save_files,
    sit_at,
    standing,
)

TWO_ROUNDS = {"hands": [["R3", "B15"], ["B9", "Y4"], ["Y15", "B5"]]}


@every_game
def test_undo_and_redo_visit_each_of_your_decisions(app, name):
    table, decisions = sit_at(app, dealt(name).same_deal()), []
    assert not {"Undo", "Redo"} & set(app.controls)
    for _ in range(6):
        if table.game.is_real_choice(table.view(), always_stop=False):
            decisions.append(standing(table.match))
        decide(app, table)
    decisions.append(standing(table.match))
    for key, expected in ((pygame.K_z, decisions[-2::-1]), (pygame.K_y, decisions[1:])):
        for decision in expected:
            app.press(key)
            assert table.asking
            assert table.board.view == table.view()
            assert standing(table.match) == decision
    assert "Redo" not in app.controls


def test_undo_after_new_cards_is_saved_as_assisted_and_a_new_move_ends_redo(app):
    decide(app, table := sit_at(app, dealt("slime", position=TWO_ROUNDS)))
    app.click("Undo")
    assert app.shows("will count as assisted")
    app.click("Keep playing")
    assert (table.asking, table.match.assisted, len(table.match.steps) > 0) == (True, False, True)
    app.press(pygame.K_z, pygame.K_z)
    [kept] = [opened(path).match for path in save_files()]
    assert (kept.assisted, kept.steps) == (True, [])
    decide(app, table)
    assert not table.match.can_redo


def test_undo_that_shows_nothing_new_is_not_assisted(app):
    position = {"hands": [["B15", "R3"], ["B9"], ["B5"]], "dealer": 1, "trick": ["R4", "R5"]}
    decide(app, table := sit_at(app, dealt("slime", position=position)))
    app.click("Undo")
    assert (table.match.steps, table.match.assisted) == ([], False)


def test_taking_back_a_card_that_another_person_saw_is_assisted():
    match = dealt("slime", "you,you,easy", position=TWO_ROUNDS)
    match.play("R3")
    match.undo(0)
    assert match.assisted


def test_backing_out_leaves_nothing_to_redo():
    match = played("slime", 6)
    match.undo(3)
    match.rewind(2)
    assert not match.can_redo


def test_undoing_the_end_of_a_match_does_not_count_it_twice(app):
    decide(app, table := sit_at(app, played("slime", -3)))
    first = results.load(pytest.fail)
    app.press(pygame.K_ESCAPE)
    table.undo(may_assist=True)
    assert table.asking
    decide(app, table)
    assert app.shows("Match over")
    assert results.load(pytest.fail) == first != []


@every_game
def test_on_a_shared_screen_undo_and_redo_show_only_your_own_hand(app, monkeypatch, name):
    (match := played(name, 40, "you,you,random")).assisted = True
    table = sit_at(app, match)
    shown, show = set(), table.board.show
    monkeypatch.setattr(table.board, "show", lambda v, *a: (shown.add(v.seat), show(v, *a)))
    sitters = set()
    while len(sitters) < 2:
        if table.behind_curtain is not None:
            assert "Undo" not in app.controls
            table.lift_curtain()
            app.frame()
        sitters.add(sitter := table.viewer)
        before = standing(table.match)
        shown.clear()
        app.press(pygame.K_z, pygame.K_z)
        assert standing(table.match) != before
        app.press(pygame.K_y, pygame.K_y)
        assert (shown, standing(table.match)) == ({sitter}, before)
        decide(app, table)


def test_the_hand_dealt_after_a_count_waits_behind_the_curtain(app):
    position = {"hands": [["R3"], [], []], "dealer": 1, "first_dealer": 2, "trick": ["R4", "R5"]}
    decide(app, table := sit_at(app, dealt("slime", "you,you,easy", position=position)))
    assert (table.behind_curtain, table.board.view.hand) == (0, ())


@pytest.mark.parametrize("way", ["undo", "leave", "quit"])
def test_undo_and_quit_cancel_a_thinking_bot(app, way):
    table = sit_at(app, dealt("slime", "you,hard,hard", position=TWO_ROUNDS))
    table.play("R3")
    table.host.autosave.finish()
    table.update(0.1)
    assert len(multiprocessing.active_children()) == 1
    {"undo": table.undo, "leave": table.close, "quit": app.app.quit}[way]()
    assert multiprocessing.active_children() == []
    if way == "undo":
        rest(app)
        assert (table.asking, table.match.steps) == (True, [])


def test_in_mid_choice_a_hint_is_for_the_target_and_undo_backs_out(app):
    own = {"boss": "Draculord", "hand": ["Freeze"], "dungeon": [["Dark Altar"], ["Open Grave"]]}
    match = dealt("boss-monster", "you,easy", position={"seats": [own, {"boss": "Robobo"}]})
    match.play("cast Freeze")
    table = sit_at(app, match)
    assert "Cancel" in app.controls
    table.show_hint()
    rest(app)
    assert str(table.suggested).startswith("pick")
    app.click("Undo")
    assert (table.asking, table.hint, match.steps) == (True, None, [])
    assert not {"Cancel", "Undo"} & set(app.controls)
