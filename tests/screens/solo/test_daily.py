from datetime import date, timedelta

import pygame
import pytest

from tabletop.screens.match.hosting import start
from tabletop.screens.solo import daily as daily_screen
from tabletop.screens.solo.deal_code import match_of
from tabletop.solo import daily
from tabletop.solo.deals import Deal
from tabletop.solo.twists import twist_on
from tabletop.storage import files, progress
from tabletop.ui import clipboard
from tests.matches import decide, every_game, rest, save_files, standing

DAY = date(2027, 1, 7)
"""Slime's twist is a match of one game."""


@pytest.fixture(autouse=True)
def today(monkeypatch):
    def set_to(day):
        monkeypatch.setattr(daily, "today", lambda: day)

    set_to(DAY)
    return set_to


def show(app, game="slime"):
    app.app.go_home()
    daily_screen.show(app.app, game)
    app.frame()


def play(app):
    app.click("Play")
    rest(app)
    return app.scene


def concede(app, table):
    table.concede(0)
    rest(app)


def tries():
    return daily.tries_of("slime", progress.load(pytest.fail))


def test_the_first_try_is_kept_and_shared_and_the_second_is_practice(app):
    show(app)
    table = play(app)
    while table.match.seat is not None:
        decide(app, table)
    first = tries()[DAY]
    assert (first.on_the_day, first.assisted, first.score) == (
        True,
        False,
        table.match.state.scores[0],
    )
    assert (first.place == 1) == (0 in table.match.winners)
    app.click("Copy result")
    assert clipboard.pasted() == daily.share_line("slime", DAY, tries())
    show(app)
    assert app.shows("Practise")
    again = play(app)
    assert (again.match.assisted, again.match.challenge) == (True, "")
    concede(app, again)
    assert tries() == {DAY: first}


def test_leaving_and_starting_again_resumes_even_after_midnight(app, today):
    show(app)
    decide(app, table := play(app))
    today(DAY + timedelta(1))
    show(app)
    app.click(DAY)
    assert app.shows("Continue")
    again = play(app)
    assert (standing(again.match), len(save_files())) == (standing(table.match), 1)
    concede(app, again)
    assert (tries()[DAY].place, daily.streak(tries(), DAY)) == (4, 1)


def test_removing_the_save_gives_no_second_try(app):
    show(app)
    play(app)
    app.app.go_home()
    save_files()[0].unlink()
    show(app)
    concede(app, table := play(app))
    assert table.match.assisted
    assert not tries()[DAY].place


@pytest.mark.parametrize("look", ["before", "meanwhile", "removed"])
def test_a_look_at_the_deal_in_another_game_is_help(app, look):
    if look != "before":
        show(app)
        play(app)
    start(app.app, match_of(Deal.daily("slime", DAY)))
    concede(app, other := app.scene)
    app.app.go_home()
    if look == "removed":
        files.set_aside(other.host.autosave._save.path)
    show(app)
    concede(app, play(app))
    assert tries()[DAY].assisted


def test_playing_the_deal_again_is_not_the_first_try(app):
    show(app)
    start(app.app, play(app).match.same_deal())
    concede(app, app.scene)
    assert not tries()[DAY].place


@pytest.mark.parametrize("larger_text", [False, True])
@pytest.mark.parametrize("day", [DAY - timedelta(2), DAY], ids=["longest", "usual"])
def test_a_days_code_fits_the_menus(app, day, larger_text):
    app.app.settings.larger_text = larger_text
    daily_screen.play(app.app, "slime", day, lambda words: None)
    rest(app)
    table = app.scene
    app.press(pygame.K_p)
    assert (app.app.viewport.cut, app.overlaps()) == (set(), [])
    concede(app, table)
    assert (app.app.viewport.cut, app.overlaps()) == (set(), [])


def test_a_past_day_is_kept_but_adds_no_streak(app):
    show(app)
    app.press(pygame.K_PAGEUP)
    concede(app, play(app))
    assert [(day, each.on_the_day) for day, each in tries().items()] == [
        (date(2026, 12, 31), False)
    ]
    assert daily.best_streak(tries()) == 0


def test_a_day_to_come_is_only_practice(app):
    show(app)
    assert DAY + timedelta(1) not in app.controls
    daily_screen.play(app.app, "slime", DAY + timedelta(1), (told := []).append)
    assert app.scene.match.assisted
    concede(app, app.scene)
    assert "has not come" in told[0]
    assert tries() == {}


@every_game
@pytest.mark.parametrize("larger_text", [False, True])
def test_every_twist_fits_the_screen(app, name, larger_text):
    app.app.settings.larger_text = larger_text
    show(app, name)
    for day in {
        twist_on(name, DAY - timedelta(n)).name: DAY - timedelta(n) for n in range(40)
    }.values():
        app.scene.calendar.chosen = day
        app.frame()
        assert (app.app.viewport.cut, app.overlaps()) == (set(), [])


def test_the_table_tells_the_twist_and_the_cost_of_a_hint_and_leads_to_the_calendar(app):
    show(app)
    table = play(app)
    app.app.notices.messages.clear()
    app.click("Rules")
    assert app.shows(twist_on("slime", DAY).about)
    app.press(pygame.K_ESCAPE, pygame.K_h)
    assert app.shows('marked "with help"')
    app.click("Keep playing")
    concede(app, table)
    assert app.shows("1-day streak")
    app.press(pygame.K_RETURN)
    assert app.shows("Practise")
