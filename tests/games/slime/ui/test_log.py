import pygame

from tabletop import load_game
from tests.games.slime.ui.positions import hand
from tests.matches import played, sit_at


def test_a_resumed_match_has_its_whole_log_by_round(app):
    sit_at(app, played("slime", 36, "you,you,you"))
    app.press(pygame.K_l)
    lines = app.scene.lines
    rounds = [f"Game 1, round {number}" for number in range(1, 12)]
    headings = [line.words for line in lines if line.heading]
    assert headings == [*rounds, "Game 1, the count", "Game 2, round 1"]
    assert [len(line.cards) for line in lines[-5:]] == [0, 1, 1, 1, 3]
    assert [" leads " in line.words for line in lines[-4:-1]] == [True, False, False]


def test_a_log_that_starts_within_a_round_says_who_took_it_and_why(app):
    position = {
        "dealer": 1,
        "trick": ["R3", "B4"],
        "hands": [["Y4", "R5"], ["B3"], ["B5"]],
        "won": [["R15"] * 3, [], []],
    }
    app.sit_down(load_game("slime"), "you,easy,easy", position=position)
    app.click(next(key for key in hand(app) if str(key[1]) == "Y4"))
    app.wait()
    app.click("Log")
    assert [line.words for line in app.scene.lines] == [
        "Game 1, round 2",
        "You play yellow 4.",
        "You take it with yellow 4: of equal values the later one wins.",
    ]
