import random

import pygame
import pytest

from tabletop.games.boss_monster.engine import figures
from tabletop.games.boss_monster.model.cards import souls_of
from tabletop.games.boss_monster.ui.board_state import Cues
from tabletop.screens.match.result import ResultDialog
from tests.games.boss_monster.ui.making_moves import make
from tests.games.boss_monster.ui.positions import (
    dungeon,
    held,
    position,
    say,
    status,
)


def assert_picture_agrees(table):
    board, real = table.board, table.match.state.table
    assert board.view == table.view()
    assert board.cues == Cues(news=board.cues.news)
    for player in real.players:
        shown = status(board, player.seat)
        assert sum(shown.hand[:3]) == len(player.hand)
        if not player.boss.hidden:
            assert shown.souls == (souls_of(player.souls), real.rules.souls_to_win)
            assert shown.wounds == (souls_of(player.wounds), real.rules.wounds_to_lose)
        if real.phase == "adventure" and not board.choosing.selected and not real.pending:
            assert (
                shown.damage == figures.total_damage(real, player) or board.view.prompt.can_back_out
            )


@pytest.mark.parametrize(
    ("roles", "how", "rules"),
    [
        ("you,normal", "click", {"choose_boss": True}),
        ("you,easy,normal,random", "tab_to", {"opening": "keep-seven", "wounds_to_lose": 3}),
    ],
)
def test_a_whole_game_by_mouse_and_by_keyboard(launch, game, roles, how, rules):
    app, rng = launch(size=(1024, 600)), random.Random(3)
    table = app.sit_down(game.with_rules(rules | {"souls_to_win": 6}), roles, seed=4)
    while not isinstance(app.scene, ResultDialog):
        assert_picture_agrees(table)
        make(app, table, rng.choice(table.view().moves), getattr(app, how))
    assert table.match.state.winners
    assert app.shows("Play again")


def test_the_forecast_follows_a_room_over_a_slot(app, game):
    own = {"hand": ["Neanderthal Cave"], "dungeon": dungeon("Open Grave")}
    table = app.sit_down(game, "you,easy", position=position(own, town=["Cleric 4"]))
    assert app.shows("2 damage. You take 1 wound")
    app.click(held(table, "Neanderthal Cave"))
    app.hover(("slot", -1))
    assert app.shows("5 damage. You win 1 soul")
    assert status(table.board, 0).treasure == (2, 1, 0, 0)


def test_a_player_who_is_out_can_skip_to_the_result(launch, game):
    app, doomed = launch(speed="normal"), {"wounds": ["Epic Mage 11"] * 3}
    start_at = position(doomed)
    start_at["seats"].append({"boss": "Xyzax"})
    table = app.sit_down(game, "you,easy,easy", position=start_at)
    app.press(pygame.K_n)
    while "Skip to the result" not in app.controls:
        app.frame(0.5)
    assert "Leave" in app.controls
    assert table.match.state.seat is not None
    app.click("Skip to the result")
    app.wait()
    assert isinstance(app.scene, ResultDialog)


def test_space_does_not_dismiss_the_result(app, game):
    app.sit_down(game, "easy,easy", position=position({}, decks={}))
    app.press(pygame.K_SPACE)
    assert isinstance(app.scene, ResultDialog)


def test_the_forecast_line_describes_the_dungeon_that_is_aimed_at(app, game):
    rival = {"dungeon": dungeon("Open Grave", "Open Grave"), "entrance": ["Mage 4"]}
    table = app.sit_down(game, "you,easy", position=position({"hand": ["Freeze"]}, rival))
    say(app, table, "cast Freeze")
    app.hover(("room", table.board.view.table.players[1].dungeon[0].id))
    assert app.shows("With that: Robobo has 2 damage and takes 1 wound this turn.")
