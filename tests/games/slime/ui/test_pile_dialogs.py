import pygame

from tabletop import load_game
from tests.games.slime.ui.positions import ENDGAME


def test_your_pile_and_the_last_round(app):
    app.sit_down(
        load_game("slime"), "you,easy,easy", position=ENDGAME | {"last_round": ["R3", "B4", "Y4"]}
    )
    app.press(pygame.K_w)
    assert app.shows("5 cards: your size is 75")
    app.press(pygame.K_ESCAPE, pygame.K_l)
    assert app.shows("You took it with yellow 4: of equal values the later one wins")
