import pygame
import pytest

from tabletop import load_game
from tabletop.core.match import Match, Seat
from tabletop.screens.match.hosting import start


@pytest.mark.parametrize("size", [(1024, 600), (1280, 720), (1920, 1080), (900, 1200)])
@pytest.mark.parametrize("players", [3, 4, 5])
def test_nothing_is_clipped_or_overlaps(launch, size, players):
    app = launch(size)
    app.app.settings.card_grid = True
    seats = [Seat("Alexandria Wilhelmina"), *[Seat("Marmalade", "random")] * (players - 1)]
    position = {
        "hands": [["R15", "B13"]] * players,
        "dealer": 1,
        "points": [12] * players,
        "game": 3,
    }
    start(app.app, Match(load_game("slime"), seats, 1, position))
    for _ in range(4):
        app.wait()
        assert (app.app.viewport.cut, app.overlaps()) == (set(), [])
        app.press(pygame.K_RIGHT, pygame.K_RETURN)
