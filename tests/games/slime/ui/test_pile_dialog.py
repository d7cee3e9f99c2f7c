import pygame

from tabletop import load_game
from tests.games.slime.ui.positions import ENDGAME


def test_your_pile(app):
    app.sit_down(load_game("slime"), "you,easy,easy", position=ENDGAME)
    app.press(pygame.K_w)
    assert app.shows("5 cards: your size is 75")
