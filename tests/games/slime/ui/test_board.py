import pygame
import pytest

from tabletop import load_game
from tabletop.games.slime.ui.card_faces import HEIGHT, WIDTH
from tabletop.screens.match.result import ResultDialog
from tabletop.ui.layout import around
from tests.games.slime.ui.positions import ENDGAME, hand


def test_two_clicks_start_a_match_that_the_mouse_can_finish(app):
    app.click("slime")
    app.click("Start")
    table = app.scene
    for _ in range(3):
        for cards in range(11, 0, -1):
            app.wait()
            assert len(hand(app)) == cards
            assert table.board.view == table.match.state.view(0)
            app.click(hand(app)[-1])
        app.wait()
        assert app.shows("the count")
        app.click("See the result" if table.match.state.seat is None else "Next game")
    app.wait()
    assert isinstance(app.scene, ResultDialog)
    app.click("Play again")
    assert app.scene.match.seed != table.match.seed
    assert app.scene.match.state.scores == [0] * 4


def test_the_keyboard_alone_plays_a_whole_match(app):
    app.press(pygame.K_RETURN)
    app.press(pygame.K_RETURN)
    table = app.scene
    app.wait()
    while app.scene is table:
        app.press(*([] if table.held else [pygame.K_RIGHT, pygame.K_LEFT]), pygame.K_RETURN)
        app.wait()
    assert isinstance(app.scene, ResultDialog)
    assert len(table.match.steps) == 3 * 44


def test_a_dragged_card_is_played_on_the_table_but_not_back_in_the_hand(app):
    table = app.sit_down(load_game("slime"), "you,easy,easy", position=ENDGAME)
    app.drag(hand(app)[0], hand(app)[1])
    assert table.match.steps == []
    app.drag(hand(app)[0], pygame.Vector2(640, 400))
    assert table.match.steps[0].move == "R3"


def test_numbers_wait_for_the_animation_and_space_skips_it(launch):
    app = launch(speed="normal")
    position = ENDGAME | {
        "dealer": 1,
        "trick": ["R4", "R5"],
        "hands": [["B15", "R3"], ["B3"], ["B4"]],
    }
    table = app.sit_down(load_game("slime"), "you,easy,easy", position=position)
    app.click(hand(app)[0])
    assert table.match.state.view(0).sizes[0] == 99
    assert app.shows("75 / 100")
    app.press(pygame.K_SPACE)
    assert app.shows("99 / 100")


def test_rivals_sizes_are_hidden_unless_counted_for_you(app):
    position = ENDGAME | {"won": [[], ["R15", "B13", "Y9"], []]}
    app.sit_down(load_game("slime"), "you,easy,easy", position=position)
    assert not app.shows("37")
    app.app.settings.count_for_me = True
    app.frame()
    assert app.shows("size 37")


def test_a_curtain_hides_each_hand_until_its_owner_is_ready(app):
    table = app.sit_down(load_game("slime"), "you,you,easy", position=ENDGAME)
    for seat, cards in ((0, ["R3", "B15"]), (1, ["B9", "Y4"])):
        assert table.board.view.hand == ()
        assert app.shows(f"Player {seat + 1}, it is your move")
        app.click("Show my hand")
        assert [str(key[1]) for key in hand(app)] == cards
        app.click(hand(app)[0])
        assert table.board.view.seat is None
        app.wait()


@pytest.mark.parametrize("players", [3, 4, 5])
def test_a_hint_covers_nothing_that_the_choice_needs(app, players):
    table = app.sit_down(load_game("slime"), "you" + ",easy" * (players - 1))
    table.show_hint()
    app.frame()
    board, hint = table.board, app.controls["hint"].box
    cards = [around(board.layout.played(seat)[:2], WIDTH, HEIGHT) for seat in range(1, players)]
    corners = [box.move_to(h=200) for box in (board.layout.grid, board.layout.recap)]
    plates = [board.plate(seat) for seat in range(players)]
    assert hint.collidelistall([*cards, *corners, *plates, board.layout.prompt]) == []
