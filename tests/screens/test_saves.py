import itertools
import json
import os
import threading

import pygame
import pytest

from tabletop.cli import main
from tabletop.screens.crash import Crash
from tabletop.screens.match.hosting import carry_on, start
from tabletop.screens.match.play import PlayScreen
from tabletop.screens.match.replay import ReplayScreen
from tabletop.screens.match.result import ResultDialog
from tabletop.screens.title import Title
from tabletop.storage import results, saves
from tabletop.storage.saves import Save
from tabletop.ui import art
from tabletop.ui.app import App
from tests.matches import (
    dealt,
    decide,
    disk_full,
    edit,
    every_game,
    opened,
    played,
    rest,
    save_files,
    saved,
    sit_at,
    standing,
    told,
)


@every_game
def test_a_game_is_saved_at_its_start_and_after_every_move_and_continues(launch, monkeypatch, name):
    app, kept, store = launch(), [], Save.store

    def noting(save, snapshot):
        store(save, snapshot)
        kept.append(len(json.loads(save.path.read_text())["moves"]))

    monkeypatch.setattr(Save, "store", noting)
    start(app.app, match := dealt(name))
    table = app.scene
    rest(app)
    for _ in range(3):
        decide(app, table)
    assert kept == list(range(len(match.steps) + 1))
    again = launch()
    again.click("Continue")
    rest(again)
    assert again.scene.asking
    assert standing(again.scene.match) == standing(match)


def test_the_list_parts_unfinished_from_finished_games(app):
    unfinished, finished = saved(played("slime", 7)), saved(over := played("slime"))
    app.click("Saved games")
    app.wait()
    assert app.shows("Game 1, round 3")
    assert app.shows("You, 2 random bots")
    assert (app.app.viewport.cut, app.overlaps()) == (set(), [])
    app.click(("Continue", unfinished))
    assert isinstance(app.scene, PlayScreen)
    app.scene.close()
    app.wait()
    app.click(("tab", True))
    assert app.shows(f"{over.seats[over.state.winners[0]].name} won")
    app.click(("Replay", finished))
    assert isinstance(app.scene, ReplayScreen)
    app.click("Leave")
    app.wait()
    app.click(("again", finished))
    assert app.scene.match.assisted
    assert app.scene.match.state_at(0).position() == over.state_at(0).position()
    assert len(save_files()) == 3


def test_the_title_reads_a_few_saves_a_frame_and_finds_an_old_unfinished_one(launch):
    saved(played("slime", 7), age=1000)
    finished = saved(played("slime"))
    for number in range(50):
        finished.with_stem(str(number)).write_bytes(finished.read_bytes())
    app = launch()
    assert "Continue" not in app.controls
    app.wait()
    assert app.shows("Continue Best of the Super Slime: Game 1, round 3")


def test_the_title_loads_the_unfinished_game_and_stops_when_a_screen_opens(launch, monkeypatch):
    saved(dealt("boss-monster"))
    begun, loaders = threading.Event(), []

    def endless(names):
        loaders.append((threading.current_thread(), names))
        begun.set()
        return itertools.repeat(None)

    monkeypatch.setattr(art, "preparing", endless)
    app = launch()
    app.frame()
    assert begun.wait(30)
    app.click("Settings")
    ((thread, names),) = loaders
    assert "boss-monster/town" in names
    assert not thread.is_alive()


def test_continue_moves_on_from_a_save_that_turns_out_damaged(launch):
    saved(played("slime", 7), age=1000)
    edit(saved(dealt("slime")), cards={})
    app = launch()
    app.click("Continue")
    assert "set aside" in told(app)
    app.click("Continue")
    assert len(app.scene.match.steps) >= 7


def test_a_game_resumed_from_its_position_says_so(launch):
    edit(saved(played("slime", 7)), seed=2)
    app = launch()
    app.click("Continue")
    assert "from the position saved at Game 1, round 3" in told(app)


def test_play_goes_on_with_a_warning_until_the_disk_has_room(app, monkeypatch):
    table = sit_at(app, dealt("slime"))
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", disk_full)
        decide(app, table)
        assert "cannot be saved: No space left on device" in told(app)
        app.frame(60)
        decide(app, table)
        assert (told(app), app.shows("Not saved: No space left on device")) == ("", True)
        app.click("Menu")
        assert "Leave without saving" in app.controls
    app.click("Leave without saving")
    assert [standing(opened(path).match) for path in save_files()] == [standing(table.match)]


def test_a_slow_disk_holds_up_the_next_move_but_not_the_picture(app, monkeypatch):
    table, disk = sit_at(app, dealt("slime", "you,you,you")), threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _: disk.wait(10))
    table.play(table.match.state.moves()[0])
    app.frame()
    assert not save_files()
    threading.Timer(0.05, disk.set).start()
    table.play(table.match.state.moves()[0])
    assert opened(save_files()[0]).match.steps


@pytest.mark.parametrize("moves", [0, -1])
def test_neither_a_bot_nor_the_result_goes_ahead_of_the_save(app, monkeypatch, moves):
    match, disk = played("slime", moves, "easy,easy,easy"), threading.Event()
    table, steps = carry_on(app.app, Save(match)), len(match.steps)
    monkeypatch.setattr(Save, "store", lambda *_: disk.wait(1))
    for _ in range(5):
        app.frame(10)
    assert (app.scene, len(match.steps)) == (table, steps + 1)
    disk.set()
    rest(app)
    assert isinstance(app.scene, ResultDialog)


def test_a_match_can_be_finished_with_no_user_folder(launch, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("TABLETOP_HOME", str(tmp_path / "file" / "home"))
    app = launch()
    table = sit_at(app, played("slime", -3))
    decide(app, table)
    assert isinstance(app.scene, ResultDialog)
    app.app.save_settings()
    for loss in ("game cannot be saved", "cannot go in your statistics", "settings cannot be"):
        assert loss in told(app)


def test_a_result_that_cannot_be_written_does_not_stop_the_save(app):
    results.folder().touch()
    decide(app, table := sit_at(app, played("slime", -3)))
    assert [standing(opened(path).match) for path in save_files()] == [standing(table.match)]


def test_two_copies_that_finish_one_save_each_keep_a_result(launch):
    path = saved(played("slime", -1, "you,you,you"))
    for app, save in [(launch(), opened(path)) for _ in range(2)]:
        table = carry_on(app.app, save)
        table.play(save.match.state.moves()[0])
        table.host.autosave.finish()
    assert len(results.load(pytest.fail)) == len(save_files()) == 2


def test_settings_and_the_window_size_persist(launch):
    app = launch()
    app.click("Settings")
    for key in (("speed", "fast"), ("reduced_motion", True), ("count_for_me", True)):
        app.click(key)
    app.app.window.size = 1100, 650
    app.post(pygame.WINDOWRESIZED, x=1100, y=650)
    app.frame()
    app.app.quit()
    settings = launch(speed=None).app.settings
    assert (settings.speed, settings.reduced_motion, settings.count_for_me) == ("fast", True, True)
    assert (settings.width, settings.height) == (1100, 650)


def test_damaged_settings_are_told_of(launch, home):
    (home / "settings.json").write_text("{")
    assert "settings.json is damaged" in told(launch())


def fault(*_):
    raise RuntimeError("a fault")


def test_an_exception_keeps_the_save_and_says_where_the_log_is(home, monkeypatch, capsys):
    shown = []

    def read_and_quit(crash, seconds):
        shown.append((crash.message, [type(scene) for scene in crash.app.scenes]))
        crash.app.draw()
        pygame.event.post(pygame.Event(pygame.QUIT))

    monkeypatch.setattr(PlayScreen, "draw", fault)
    monkeypatch.setattr(Crash, "update", read_and_quit)
    assert main(["play", "slime", "--seed", "5"]) == 1
    [log], [path] = (home / "logs").iterdir(), save_files()
    assert "RuntimeError: a fault" in log.read_text("utf-8")
    assert str(log) in shown[0][0]
    assert str(log) in capsys.readouterr().err
    assert shown[0][1] == [Title, Crash]
    assert opened(path).match.seed == 5


@pytest.mark.parametrize("command", ["", "resume", "play slime --screenshot unwritten.png"])
def test_an_exception_before_the_first_frame_is_logged(home, monkeypatch, capsys, command):
    saved(dealt("slime"))
    monkeypatch.setattr(App, "push", fault)
    assert main(command.split()) == 1
    [log] = (home / "logs").iterdir()
    assert str(log) in capsys.readouterr().err


def test_an_exception_that_cannot_be_logged_is_still_told(home, monkeypatch, capsys):
    (home / "logs").touch()
    monkeypatch.setattr(App, "push", fault)
    assert main([]) == 1
    assert "RuntimeError('a fault')" in capsys.readouterr().err


def test_resume_opens_the_latest_unfinished_game_or_the_named_one(tmp_path, capsys):
    def picture(*file):
        assert main(["resume", *map(str, file), "--screenshot", str(tmp_path / "table.bmp")]) == 0
        return (tmp_path / "table.bmp").read_bytes()

    older = saved(played("slime", 7, "you,you,you"), age=300)
    latest = saved(played("slime", 14, "you,you,you"), age=200)
    saved(played("slime"), age=100)
    (saves.folder() / "torn.json").write_text("{")
    assert picture() == picture(latest) != picture(older)
    assert "torn.json is damaged" in capsys.readouterr().err


def test_a_removed_game_is_set_aside_and_not_deleted(app, home):
    (save := Save(dealt("slime"))).write()
    kept = save.path.read_bytes()
    app.click("Saved games")
    app.wait()
    app.click(("remove", save.path))
    assert not save.path.exists()
    assert [file.read_bytes() for file in (home / "set-aside").iterdir()] == [kept]
