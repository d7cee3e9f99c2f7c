import pygame
import pytest

from tabletop import load_game
from tabletop.core.match import Match, Seat
from tabletop.screens.match.menus import ResultDialog
from tabletop.screens.match.play import start

ENDGAME = {"hands": [["R3", "B15"], ["B9", "Y4"], ["Y15", "B5"]], "won": [["R15"] * 5, [], []]}


def hand(app):
    return [key for key in app.controls if key[0] == "hand"]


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


def test_hovering_says_what_a_card_would_do(app):
    position = ENDGAME | {"dealer": 1, "trick": ["R15", "Y10"], "hands": [["R3", "B10"], [], []]}
    app.sit_down(load_game("slime"), "you,easy,easy", position=position)
    assert app.shows("Yellow 10 is strongest: red was led, so red is weak")
    app.hover(hand(app)[0])
    assert app.shows("Red 3 loses to yellow 10")
    app.hover(hand(app)[1])
    assert app.shows("Blue 10 takes the round, and at 110 you are over the limit")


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


def test_your_pile_and_the_last_round(app):
    app.sit_down(
        load_game("slime"), "you,easy,easy", position=ENDGAME | {"last_round": ["R3", "B4", "Y4"]}
    )
    app.press(pygame.K_w)
    assert app.shows("5 cards: your size is 75")
    app.press(pygame.K_ESCAPE, pygame.K_l)
    assert app.shows("You took it with yellow 4: of equal values the later one wins")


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


@pytest.mark.parametrize("size", [(1024, 600), (1280, 720), (1920, 1080), (900, 1200)])
@pytest.mark.parametrize("players", [3, 4, 5])
def test_nothing_is_clipped_or_overlaps(launch, size, players):
    app = launch(size)
    seats = [Seat("Alexandria Wilhelmina"), *[Seat("Marmalade", "random")] * (players - 1)]
    position = {
        "hands": [["R15", "B13"]] * players,
        "dealer": 1,
        "points": [12] * players,
        "game": 3,
    }
    start(app.app, Match(load_game("slime"), seats, 1, position))
    for _ in range(4):
        app.wait()
        assert (app.app.viewport.cut, app.overlaps()) == (set(), [])
        app.press(pygame.K_RIGHT, pygame.K_RETURN)
