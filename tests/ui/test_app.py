import pygame

from tabletop import load_game
from tabletop.screens.set_up import SetUpScreen


def test_holding_enter_presses_once(app):
    for _ in range(3):
        app.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    app.frame()
    assert isinstance(app.scene, SetUpScreen)


def test_the_app_is_idle_when_nothing_happens(app):
    app.sit_down(load_game("slime"), "you,easy,easy")
    assert not app.app.idle
    app.frame(6)
    assert app.app.idle
    app.press(pygame.K_TAB)
    assert not app.app.idle


def test_frames_that_leave_no_time_to_spare_still_pause_for_other_threads(app, monkeypatch):
    calls = []

    def step(seconds):
        calls.append("frame")
        if calls.count("frame") == 2:
            app.app.quit()

    monkeypatch.setattr(app.app.top, "frame_rate", 0)
    monkeypatch.setattr(app.app, "step", step)
    monkeypatch.setattr(pygame.time, "wait", lambda milliseconds: calls.append("pause"))
    app.app.run()
    assert calls == ["pause", "frame"] * 2
