from tabletop import load_game
from tests.games.slime.ui.positions import ENDGAME, hand


def test_hovering_says_what_a_card_would_do(app):
    position = ENDGAME | {"dealer": 1, "trick": ["R15", "Y10"], "hands": [["R3", "B10"], [], []]}
    app.sit_down(load_game("slime"), "you,easy,easy", position=position)
    assert app.shows("Yellow 10 is strongest: red was led, so red is weak")
    app.hover(hand(app)[0])
    assert app.shows("Red 3 loses to yellow 10")
    app.hover(hand(app)[1])
    assert app.shows("Blue 10 takes the round, and at 110 you are over the limit")
