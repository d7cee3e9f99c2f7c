import ast
import os
import sys
from pathlib import Path

import numpy as np
import pygame
import pytest

import tabletop
from tabletop.games import GAMES, load_game
from tabletop.storage.settings import LOUDEST, Settings, SettingsFile
from tabletop.ui.app import App
from tabletop.ui.scene import Scene
from tabletop.ui.sound import EFFECTS, GAINS, MUSIC, SAMPLE_RATE, VOICES, Sound

EFFECT_FILES, MUSIC_FILES = sorted(EFFECTS.glob("*.ogg")), sorted(MUSIC.glob("*.ogg"))
LOUDEST_PEAK = 1 / (VOICES + 1)


def decoded(file):
    Sound(Settings()).update(0, "", focused=True)
    return pygame.sndarray.array(pygame.mixer.Sound(file)) / 32768


def decibels(samples):
    return 20 * np.log10(samples.std())


@pytest.fixture
def heard(monkeypatch):
    """The effects that reach the mixer."""
    names, start = [], Sound._start_effect

    def listen(sound, name, gain):
        names.append(name)
        start(sound, name, gain)

    monkeypatch.setattr(Sound, "_start_effect", listen)
    return names


@pytest.mark.parametrize("file", EFFECT_FILES, ids=lambda file: file.stem)
def test_an_effect_is_level_and_starts_and_ends_in_silence(file):
    samples = decoded(file)
    assert len(samples) < 2.5 * SAMPLE_RATE
    assert 0.08 < abs(samples).max() < LOUDEST_PEAK
    assert -36 < decibels(samples) < -20
    assert abs(samples.mean()) < 0.001
    assert abs(samples[[0, -1]]).max() < 0.003


@pytest.mark.parametrize("file", MUSIC_FILES, ids=lambda file: file.stem)
def test_a_loop_is_level_and_has_no_seam(file):
    samples = decoded(file)
    assert 40 < len(samples) / SAMPLE_RATE < 70
    assert abs(samples).max() < LOUDEST_PEAK
    assert -29 < decibels(samples) < -24
    assert abs(samples.mean()) < 0.001
    kinks = np.diff(np.concatenate([samples[-2:], samples[:2]]), 2)
    assert abs(kinks).max() < 0.004
    assert decibels(samples[-SAMPLE_RATE:]) > -40


def test_the_files_are_small():
    assert sum(file.stat().st_size for file in EFFECT_FILES + MUSIC_FILES) < 2_000_000


def names_in(argument):
    if isinstance(argument, ast.IfExp):
        return names_in(argument.body) | names_in(argument.orelse)
    return {argument.value} if isinstance(argument, ast.Constant) else {ast.unparse(argument)}


def test_every_effect_that_the_source_asks_for_has_a_file():
    """So that this can tell, each name is written out in its call."""
    package = Path(tabletop.__file__).parent
    sources = (file.read_text("utf-8") for file in package.rglob("*.py"))
    trees = [ast.parse(source) for source in sources if ".sound" in source or ".show(" in source]
    calls = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call))
    asked = [
        name
        for call in calls
        if ast.unparse(call.func).endswith((".sound", ".sound.play"))
        or (ast.unparse(call.func).endswith("board.show") and call.args[1:])
        for name in names_in(call.args[-1])
    ]
    # Board.sound and Boss Monster's show pass their arguments on.
    asked.remove("name")
    asked.remove("sound")
    assert {"click", "gulp", "defeat"} <= set(asked) <= {file.stem for file in EFFECT_FILES}


def test_the_title_and_every_game_have_a_loop():
    assert {"title", *(game.name for game in GAMES)} <= {file.stem for file in MUSIC_FILES}


def test_effects_do_not_pile_up(heard):
    sound = Sound(Settings())
    for name in ["card", "gulp", "tick", "crown", "tick", "tick"]:
        sound.play(name)
    sound.update(0, "", focused=True)
    for now in (0.02, 0.04, 0.2):
        sound.play("tick")
        sound.update(now, "", focused=True)
    assert heard == ["crown", "tick", "tick"]


def test_the_device_opens_only_after_the_first_frame(app):
    pygame.mixer.quit()
    open_while_drawing = []

    class Blank(Scene):
        def draw(self, ui):
            open_while_drawing.append(bool(pygame.mixer.get_init()))

    fresh = App(app.app.window, SettingsFile(), None)
    fresh.push(Blank(fresh))
    fresh.sound.play("click")
    fresh.step(0.1)
    fresh.step(0.1)
    assert open_while_drawing == [False, True]


def test_with_no_device_the_app_plays_on_in_silence(launch, monkeypatch, heard):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    app = launch()
    table = app.sit_down(load_game("slime"), "you,random,random")
    before = len(table.match.steps)
    app.click(("hand", table.view().hand[0], 0))
    app.press(pygame.K_m, pygame.K_m)
    assert len(table.match.steps) > before
    assert not (pygame.mixer.get_init() or heard or app.app.notices.messages)


def test_the_music_follows_the_screen_and_stops_out_of_focus(app):
    assert (app.app.sound.track, pygame.mixer.music.get_busy()) == ("title", True)
    app.post(pygame.WINDOWFOCUSLOST)
    app.sit_down(load_game("slime"), "you,random,random")
    app.press(pygame.K_p)
    assert not pygame.mixer.music.get_busy()
    app.post(pygame.WINDOWFOCUSGAINED)
    app.frame()
    assert (app.app.sound.track, pygame.mixer.music.get_busy()) == ("slime", True)


def test_a_loop_that_is_wanted_again_as_it_fades_comes_back():
    sound = Sound(Settings())
    for tune in ("title", "slime", "title"):
        sound.update(0, tune, focused=True)
    pygame.mixer.music.stop()  # The fade ends.
    sound.update(0, "title", focused=True)
    assert (sound.track, pygame.mixer.music.get_busy()) == ("title", True)
    sound.stop()


def test_m_mutes_and_is_remembered(app, heard):
    app.press(pygame.K_m)
    app.click("Settings")
    assert SettingsFile().settings.muted
    assert not (heard or pygame.mixer.music.get_busy())
    app.press(pygame.K_m)
    assert heard == ["click"]
    assert pygame.mixer.music.get_busy()


def test_m_is_only_a_letter_in_a_field(app):
    app.click("slime")
    app.click(next(key for key, control in app.controls.items() if control.typed))
    app.press(pygame.K_m)
    assert not app.app.settings.muted


def test_the_volumes_are_separate(app, heard):
    app.click("Settings")
    app.click(("effects_volume", 0))
    app.click(("music_volume", LOUDEST))
    assert heard == ["click"]
    assert pygame.mixer.music.get_volume() == GAINS[LOUDEST] == 1


def test_a_new_track_keeps_the_music_volume():
    sound = Sound(Settings(music_volume=1))
    sound.update(0, "title", focused=True)
    pygame.mixer.music.stop()
    sound.update(0, "slime", focused=True)
    assert sound.track == "slime"
    assert pygame.mixer.music.get_volume() == pytest.approx(GAINS[1], abs=0.01)
    sound.stop()


def test_a_match_cues_each_turn_and_sounds_its_result_once(app, heard):
    table = app.sit_down(load_game("slime"), "you,normal,normal")
    assert heard[-1] == "your-turn"
    while table.match.state.seat is not None:
        table.play(table.view().moves[0])
        table.hurry()
        while table.busy:
            table.update(1)
    app.frame()
    app.press(pygame.K_ESCAPE)
    app.press(pygame.K_ESCAPE)
    results = [name for name in heard if name in ("victory", "defeat")]
    assert results == ["victory" if 0 in table.match.state.winners else "defeat"]


def test_the_music_is_never_paused_or_unpaused(app, monkeypatch):
    """Either call freezes the app if an effect ends at that instant."""
    calls = []
    for name in ("pause", "unpause"):
        monkeypatch.setattr(pygame.mixer.music, name, lambda name=name: calls.append(name))
    app.press(pygame.K_m, pygame.K_m)
    for focus in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
        app.post(focus)
        app.frame()
    assert (calls, pygame.mixer.music.get_busy()) == ([], True)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has ALSA")
def test_what_the_sound_library_prints_is_not_shown(app, monkeypatch, capfd):
    def complain(*_, **__):
        os.write(2, b"ALSA lib confmisc.c: cannot find card '0'\n")
        raise pygame.error

    monkeypatch.setattr(pygame.mixer, "init", complain)
    Sound(app.app.settings).update(0, "title", focused=True)
    os.write(2, b"afterwards")
    assert capfd.readouterr().err == "afterwards"
