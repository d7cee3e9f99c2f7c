from dataclasses import replace

import pygame
import pytest

from tabletop.games.boss_monster.ui.card_faces import front
from tabletop.ui.canvas import Canvas, Viewport


def paint(kind, size):
    """Returns the texts that were cut short."""
    canvas = Canvas(pygame.Surface((1, 1)), Viewport(1))
    front(kind)(canvas, size)
    return canvas.viewport.cut


def test_every_card_has_its_whole_text_when_large_and_no_cut_text_when_small(app, game, painted):
    for kind in {kind for each in game.with_each_set() for kind in each.kinds.values()}:
        assert not paint(kind, 1.5)
        assert kind.text in painted or not kind.text
        assert not paint(kind, 1)


@pytest.mark.parametrize("name", ["Open Grave", "Goblin Armory"])
def test_flavour_text_is_on_the_large_card(app, game, painted, name):
    story = "Mind the step. " * 8
    assert not paint(replace(game.kinds[name], flavour=story), 1.5)
    assert story in painted
