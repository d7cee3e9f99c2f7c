import pygame
import pytest

from tabletop.core.match import Match, Seat
from tabletop.screens.match.hosting import start
from tests.games.boss_monster.ui.positions import (
    dungeon,
)


@pytest.mark.parametrize("size", [(1024, 600), (1280, 720), (1920, 1080), (3440, 1440)])
@pytest.mark.parametrize("players", [2, 4])
def test_nothing_overflows_with_a_full_hand_and_town(launch, game, size, players):
    app, kinds = launch(size=size), list(game.kinds.values())
    longest = sorted((kind for kind in kinds if kind.family == "room"), key=lambda k: -len(k.text))
    rooms = [[kind.name, "Monstrous Monument"] for kind in longest[:2]]
    rooms += dungeon(*(kind.name for kind in longest[2:5]))
    seats = [
        {"boss": boss, "dungeon": rooms, "levelled": True, "souls": ["Mage 4"] * 9}
        for boss in ["Draculord", "King Croak", "Cerebellus", "Cleopatra"][:players]
    ]
    seats[0]["hand"] = [kind.name for kind in longest[:15]]
    town = ["Epic Fighter 13", "Epic Cleric 11", "The Fool"] * 4
    people = [Seat("Wolfgang Maximiliane")] + [Seat("Bonbon", "normal")] * (players - 1)
    start(app.app, Match(game, people, 1, {"seats": seats, "town": town}))
    cut = set()
    for _ in range(4):
        app.frame()
        cut |= app.app.viewport.cut
    assert (cut, app.overlaps()) == (set(), [])
    window = pygame.FRect((0, 0), size).inflate(2, 2)
    assert sum(key[0] in ("hand", "hero") for key in app.controls) == 27
    for key, control in app.controls.items():
        assert window.contains([side * app.app.viewport.scale for side in control.box]), key
        assert app.point(key)
