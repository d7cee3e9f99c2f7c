import pygame

from tabletop.core.match import Seat

FAULTY = "blanks:\n  - colour: red\n    value: eight\n"


def test_a_blank_written_while_the_set_up_screen_is_open_is_dealt(app, home):
    app.click("slime")
    (home / "cards/slime/blanks.yaml").write_text(FAULTY.replace("eight", "8"))
    app.click("Start")
    assert "red 8" in app.scene.match.game.describe()


def test_the_set_up_is_used_and_remembered(launch):
    app = launch()
    app.click("slime")
    for key in (("players", 3), (("seat", 1), None), (("seat", 2), "easy"), ("colour", "purple")):
        app.click(key)
    app.click(("name", 1))
    app.press(pygame.K_r)
    app.type("Zoë {x}!")
    app.press(pygame.K_BACKSPACE, pygame.K_RETURN)
    app.click("Start")
    seats = (Seat("Player 1"), Seat("Zoë {x}"), Seat("Marmalade", "easy"))
    assert app.scene.match.seats == seats
    again = launch()
    again.click("slime")
    again.click("Start")
    assert again.scene.match.seats == seats
    assert again.scene.match.game.rules.colours[:3] == ("purple", "red", "blue")
