from collections import defaultdict

import pygame
import pytest
from pygame import KMOD_CAPS, KMOD_CTRL, KMOD_GUI, KMOD_LALT, KMOD_MODE, KMOD_NUM, KMOD_SHIFT

from tabletop import load_game
from tabletop.ui import keyboard
from tests.screens.workshop.steps import workshop

GERMAN = "abcdefghijklmnopqrstuvwxyz,.-+"
FRENCH = "abcdefghijklmnopqrstuvwxyz,;:=)"
GREEK = ",./;[]-="


def keys_for(key, scancode=0, mod=0):
    code = ord(key) if isinstance(key, str) else key
    event = pygame.Event(pygame.KEYDOWN, key=code, scancode=scancode, mod=mod)
    translated = keyboard.Keyboard().translate(event)
    return translated.keys if translated else []


@pytest.fixture(autouse=True)
def video():
    pygame.display.init()


@pytest.mark.parametrize(
    ("layout", "key", "scancode", "mod", "meant"),
    [
        ("", "я", pygame.KSCAN_Z, 0, "z"),
        ("", "я", pygame.KSCAN_Z, KMOD_CTRL | KMOD_SHIFT, "y"),
        ("", "ю", pygame.KSCAN_PERIOD, 0, "."),
        (GREEK, "λ", pygame.KSCAN_L, 0, "l"),
        (GREEK, ";", pygame.KSCAN_Q, 0, "q"),
        (GERMAN, "ü", pygame.KSCAN_LEFTBRACKET, 0, "["),
        (GERMAN, "+", pygame.KSCAN_RIGHTBRACKET, 0, "+]"),
        (GERMAN, "y", pygame.KSCAN_Z, 0, "y"),
        (GERMAN, "-", pygame.KSCAN_SLASH, 0, "-"),
        (GERMAN, "7", pygame.KSCAN_7, KMOD_SHIFT, "/"),
        (GERMAN, "8", pygame.KSCAN_8, KMOD_MODE, "["),
        (FRENCH, "a", pygame.KSCAN_Q, 0, "a"),
        (FRENCH, ",", pygame.KSCAN_M, 0, ","),
        (FRENCH, pygame.K_UNKNOWN, pygame.KSCAN_LEFTBRACKET, 0, "["),
        (FRENCH, ";", pygame.KSCAN_COMMA, KMOD_SHIFT, "."),
    ],
)
def test_other_layouts(monkeypatch, layout, key, scancode, mod, meant):
    monkeypatch.setattr(keyboard, "_SCAN_CODES", defaultdict(int, {ord(c): 1 for c in layout}))
    assert keys_for(key, scancode, mod) == [ord(each) for each in meant]


@pytest.mark.parametrize(
    ("key", "mod", "meant"),
    [
        (pygame.K_RETURN, KMOD_LALT, [pygame.K_F11]),
        ("z", KMOD_CTRL, [pygame.K_z]),
        ("z", KMOD_GUI | KMOD_SHIFT, [pygame.K_y]),
        ("h", KMOD_CAPS | KMOD_NUM, [pygame.K_h]),
        ("=", KMOD_SHIFT, [pygame.K_PLUS]),
        ("z", KMOD_SHIFT, []),
        ("7", KMOD_SHIFT, []),
        ("m", KMOD_GUI, []),
        ("x", KMOD_CTRL, []),
        (pygame.K_TAB, KMOD_LALT, []),
        (pygame.K_SPACE, KMOD_LALT, []),
        (pygame.K_RETURN, KMOD_CTRL, []),
    ],
)
def test_a_key_with_a_modifier_is_another_key(key, mod, meant):
    assert keys_for(key, mod=mod) == meant


def test_alt_enter_fills_the_screen_once_and_makes_no_move(app):
    table = app.sit_down(load_game("slime"), "you,easy,easy")
    moves = len(table.match.steps)
    app.press(pygame.K_TAB)
    app.strike(pygame.K_RETURN, mod=KMOD_LALT, repeats=3)
    assert (app.app.settings.full_screen, len(table.match.steps)) == (True, moves)


def test_only_movement_and_typing_repeat(app):
    screen = workshop(app)
    app.strike(pygame.K_RIGHT, repeats=3)
    assert screen.gallery.place == 4
    app.strike(ord("\N{CYRILLIC SMALL LETTER U}"), pygame.KSCAN_E, repeats=3)
    assert len(screen.loaded.own) == 1
    app.press(pygame.K_SLASH)
    app.type("abcde")
    app.strike(pygame.K_BACKSPACE, repeats=2)
    assert screen.search.query == "ab"


def test_text_input_is_on_only_in_a_field_and_the_key_that_opens_it_types_nothing(app, monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    screen = workshop(app)
    assert calls == []
    app.post(pygame.KEYDOWN, key=pygame.K_SLASH, mod=0)
    app.type("/")
    app.post(pygame.KEYDOWN, key=pygame.K_e, mod=0)
    app.type("e")
    assert (calls, screen.search.query, screen.loaded.own) == (["on"], "e", [])
    app.press(pygame.K_RETURN)
    assert calls == ["on", "off"]
