import sys
import unicodedata
from collections import Counter

import pygame
import pytest

from tabletop.cli import main
from tabletop.ui import fonts, text, theme

IN_NO_FONT = "\N{CUNEIFORM SIGN A}"
list_system_fonts = fonts._system_fonts.__wrapped__


@pytest.fixture(autouse=True)
def system_fonts(monkeypatch):
    """The computer has only the fonts that a test puts in this list."""
    files = []
    pygame.font.init()
    monkeypatch.setattr(fonts, "_system_fonts", lambda: files)
    monkeypatch.setattr(fonts, "_found", [])
    monkeypatch.setattr(fonts, "_failed_searches", Counter())
    yield files
    for cached in (fonts._file_for, fonts._split, text.block):
        cached.cache_clear()


def ink(words, face="regular"):
    style = theme.Style(20, face=face)
    return pygame.image.tobytes(text.block(words, style, (900, 40), 1, 0).picture, "RGBA")


@pytest.mark.parametrize("face", fonts.BUNDLED)
@pytest.mark.parametrize("name", ["Ольга", "Γιώργος", "Ґїє", "Ђорђ", "Nguyễn", "Łódź"])
def test_each_letter_has_a_shape_of_its_own_with_no_system_font(face, name):
    assert fonts.missing_letters(name) == []
    assert len({ink(letter, face) for letter in name + IN_NO_FONT}) == len(set(name)) + 1


def test_an_accent_typed_apart_is_drawn_as_usual():
    assert ink(unicodedata.normalize("NFD", "Йорк café")) == ink("Йорк café")


def test_a_word_keeps_to_one_font_and_the_rest_of_the_line_to_the_usual_one():
    own, wider = fonts.BUNDLED["regular"]
    runs = [run[:2] for run in fonts._split("Ωμέγα takes 5…", "regular")]
    assert runs == [("Ωμέγα", wider), (" takes 5…", own)]


def test_words_that_read_from_the_right_are_set_together():
    runs = [(words, script) for words, _, script in fonts._split("חדר מלכודת 2", "regular")]
    assert runs == [("חדר מלכודת", "Hebr"), (" 2", "")]


def test_a_system_font_is_used_for_what_the_bundled_ones_lack(system_fonts, monkeypatch, tmp_path):
    own, wider = fonts.BUNDLED["regular"]
    usual = ink("Ольга")
    monkeypatch.setitem(fonts.BUNDLED, "regular", (own,))
    for cached in (fonts._file_for, fonts._split, text.block):
        cached.cache_clear()
    (broken := tmp_path / "broken.ttf").write_text("not a font")
    system_fonts += [broken, tmp_path / "gone.ttf", wider]
    assert ink("Ольга") == usual


def test_check_says_which_letters_cannot_be_drawn(write_cards, capsys):
    rooms = "rooms: [{name: 火の罠 2, kind: trap}, {name: Ловушка, kind: trap}]"
    assert main(["check", str(write_cards("boss-monster/custom.yaml", rooms))]) == 0
    [warning] = capsys.readouterr().err.splitlines()
    assert 'custom.yaml, line 1: In "火の罠 2", no font can draw 火 の 罠.' in warning


@pytest.mark.skipif(sys.platform != "linux", reason="Only there does fc-list find the fonts.")
def test_the_systems_fonts_are_found_while_their_cache_is_still_being_built(monkeypatch, tmp_path):
    font, cache = fonts.BUNDLED["regular"][1], tmp_path / "cache"
    slow_at_first = f'[ -e "{cache}" ] || sleep 1.1\ntouch "{cache}"\necho "{font}: Fira:style="'
    (tmp_path / "fc-list").write_text(f"#!/bin/sh\n{slow_at_first}")
    (tmp_path / "fc-list").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    for name, empty in {"Sysfonts": {}, "Sysalias": {}, "is_init": False}.items():
        monkeypatch.setattr(pygame.sysfont, name, empty)
    assert font in list_system_fonts()
