"""A fault in a bot or in any help is logged once, and the game goes on without it."""

import pytest

from tabletop.bots import review
from tabletop.bots.simple import PolicyBot, following
from tabletop.games.boss_monster.game import BossMonster
from tabletop.games.boss_monster.ui import auto_pass, hover_preview
from tabletop.games.slime.game import Slime
from tabletop.screens.match.hosting import replay
from tabletop.screens.match.result import ResultDialog
from tests.bots.jobs import fault
from tests.matches import dealt, decide, every_game, played, rest, sit_at

HERO_AT_THE_DOOR = {
    "turn": 3,
    "seats": [
        {"boss": "Xyzax", "hand": ["Fear"], "dungeon": [["Open Grave"]], "entrance": ["Mage 8"]},
        {"boss": "Robobo"},
    ],
    "town": ["The Fool", "Thief 4"],
    "decks": {"heroes": ["Thief 4"] * 6},
}


@pytest.fixture
def logs(home):
    return lambda: [log.read_text("utf-8") for log in (home / "logs").iterdir()]


def play_the_turn(app, table):
    """Pass until the next turn. Returns how often the person was asked."""
    asked = 0
    while table.match.state.table.turn == 3:
        if table.behind_curtain is not None:
            table.lift_curtain()
        table.play("pass")
        rest(app)
        asked += 1
    return asked


@every_game
def test_a_match_is_finished_though_every_bot_fails(app, monkeypatch, logs, name):
    monkeypatch.setattr(PolicyBot, "choose", fault)
    sit_at(app, played(name, -12, "easy,normal,random"))
    assert isinstance(app.scene, ResultDialog)
    assert ["a fault" in log for log in logs()] == [True]


@pytest.mark.parametrize("policy", [fault, lambda view, rng: "no such move"])
def test_the_normal_bot_moves_for_one_that_fails(app, monkeypatch, logs, policy):
    expected = sit_at(app, played("slime", -9, "normal,normal,normal")).match.steps
    monkeypatch.setitem(Slime.bots, "easy", following(policy))
    assert sit_at(app, played("slime", -9, "easy,easy,easy")).match.steps == expected
    assert len(logs()) == 1


def test_a_hint_or_review_that_fails_says_so(app, monkeypatch, logs):
    monkeypatch.setattr(review, "_advise", fault)
    monkeypatch.setattr(review, "_grade", fault)
    table = sit_at(app, dealt("slime"))
    table.show_hint()
    rest(app)
    assert app.shows("The coach did not answer")
    decide(app, table)
    assert table.asking
    replay(app.app, played("slime"))
    app.frame()
    app.click("Review")
    rest(app)
    assert app.shows("The coach did not answer for 30 of 30 moves")
    assert ["a fault" in log for log in logs()] == [True]


def test_a_move_that_cannot_be_put_in_words_is_hinted_by_its_text(app, monkeypatch, logs):
    table = sit_at(app, dealt("slime"))
    monkeypatch.setattr(table.board, "label", fault)
    table.show_hint()
    rest(app)
    assert app.shows(f"1. {table.suggested}")
    assert len(logs()) == 1


@pytest.mark.parametrize(
    ("roles", "where", "what"),
    [
        ("you,easy", auto_pass, "weighing"),
        ("you,easy", auto_pass.AutoPass, "move"),
        ("you,you", auto_pass, "forecast"),
    ],
)
def test_when_auto_pass_fails_the_person_is_asked(app, monkeypatch, logs, roles, where, what):
    usually = play_the_turn(app, sit_at(app, dealt("boss-monster", roles, 1, HERO_AT_THE_DOOR)))
    monkeypatch.setattr(where, what, fault)
    table = sit_at(app, dealt("boss-monster", roles, 1, HERO_AT_THE_DOOR))
    assert play_the_turn(app, table) >= usually
    assert len(logs()) == 1


def test_undo_works_when_the_game_cannot_tell_which_decisions_matter(app, monkeypatch, logs):
    monkeypatch.setattr(BossMonster, "is_real_choice", fault)
    decide(app, table := sit_at(app, dealt("boss-monster")))
    made = len(table.match.steps)
    table.undo(may_assist=True)
    assert (len(table.match.steps) < made, len(logs())) == (True, 1)


def test_the_table_is_drawn_and_played_with_no_forecast(app, monkeypatch, logs):
    monkeypatch.setattr(hover_preview, "forecast", fault)
    table = sit_at(app, dealt("boss-monster", "you,easy", 1, HERO_AT_THE_DOOR))
    assert app.shows("no forecast could be made")
    assert play_the_turn(app, table)
    assert len(logs()) == 1
