import pygame

from tabletop import load_game
from tabletop.screens.title import Title


def test_the_pause_menu_stops_the_game_and_sets_the_speed(app):
    table = app.sit_down(load_game("slime"), "you,easy,easy")
    app.press(pygame.K_ESCAPE)
    app.click(("speed", "fast"))
    assert app.app.settings.speed == "fast"
    app.click("Resume")
    assert app.scene is table
    app.click("Menu")
    app.click("Save and leave")
    assert isinstance(app.scene, Title)
