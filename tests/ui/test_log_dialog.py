import pygame

from tabletop.ui.log_dialog import LogDialog, LogLine
from tabletop.ui.sprites import art_side


def open_log(app):
    lines = []
    for turn in range(1, 6):
        lines.append(LogLine(f"Turn {turn}", heading=True))
        lines += [LogLine(f"Deed {turn}.{n}", cards=[art_side("slime/back")]) for n in range(30)]
    app.app.push(LogDialog(app.app, lines))
    app.frame()


def test_it_opens_at_the_end_and_steps_by_section(app):
    open_log(app)
    assert app.shows("Deed 5.29")
    app.press(pygame.K_LEFTBRACKET)
    app.press(pygame.K_LEFTBRACKET)
    app.frame()
    assert app.shows("Log: Turn 4")
    app.press(pygame.K_RIGHTBRACKET)
    app.frame()
    assert app.shows("Log: Turn 5")


def test_the_arrow_keys_reach_lines_that_were_out_of_sight(app):
    open_log(app)
    app.press(pygame.K_TAB)
    for _ in range(40):
        app.press(pygame.K_UP)
    assert app.scene.controls.focus[0] == "line"
    assert app.scene.controls.focus[1] < 125
    assert not app.shows("Point at a line")
