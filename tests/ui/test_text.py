import pygame
import pytest

from tabletop.ui import text, theme


@pytest.mark.parametrize(
    "words",
    ["", " ", "Café 火 🐉", "{x} <b>%s", "a\0b\ud800", "\u200b", "W" * 500, "two words " * 40],
)
def test_any_text_stays_in_its_box(words):
    pygame.font.init()
    block = text.block(words, theme.BODY, (120, 44), 1, 0)
    assert block.picture.width <= 120
    assert block.picture.height <= 46
    assert block.cut == (len(words) > 100)


def test_text_that_is_too_long_ends_at_a_whole_word():
    pygame.font.init()
    cut = text.block("one extraordinarily long line", theme.Style(13), (90, 16), 1, 0)
    assert cut.picture.size == text.block("one…", theme.Style(13), (90, 16), 1, 0).picture.size
