import pygame
import pytest

from tabletop.ui import theme
from tabletop.ui.canvas import Canvas, Viewport
from tabletop.ui.markdown import Page


def lay_out(markdown):
    pygame.font.init()
    page = Page(markdown, Canvas(pygame.Surface((1, 1)), Viewport(1)), 600)
    return {word.strip(): (box, style) for word, box, style in page.words if word.strip()}


@pytest.mark.parametrize(
    ("markdown", "shown"),
    [
        ("A [link](a.md) ![picture](a.png) <!-- note -->", "A link"),
        ("| a | b |\n|---|---|\n| `c\\|d` | e |", "a b c|d e"),
        ("3. three\n4. four\n   - deep", "3. three 4. four • deep"),
        ("```yaml\n**kept**: [as, is]\n```", "**kept**: [as, is]"),
    ],
)
def test_only_the_words_are_shown(markdown, shown):
    assert " ".join(lay_out(markdown)) == shown


def test_a_paragraph_of_several_lines_flows_on_in_its_styles():
    words = lay_out("plain\n**bold `code`**")
    assert len({box.y for box, _ in words.values()}) == 1
    assert [(style.face, style.colour) for _, style in words.values()] == [
        ("regular", theme.WHITE),
        ("bold", theme.WHITE),
        ("bold", theme.GOOD),
    ]
