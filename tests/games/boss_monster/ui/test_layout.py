import pygame
import pytest

from tabletop.core.match import Match, Seat
from tabletop.games.boss_monster.model.places import HERO_DECKS
from tabletop.games.boss_monster.text.summaries import summary
from tabletop.screens.match.hosting import start
from tests.games.boss_monster.ui.positions import (
    dungeon,
    position,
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


def test_a_hand_of_8_shows_each_name_and_text_whole(app, game, painted):
    kinds = [kind for kind in game.kinds.values() if kind.family in ("room", "spell")]
    for first in range(0, len(kinds), 8):
        app.app.go_home()
        hand = (kinds * 2)[first : first + 8]
        app.sit_down(game, "you,easy", position=position({"hand": [kind.name for kind in hand]}))
        cells = [control.box for key, control in app.controls.items() if key[0] == "hand"]
        assert [len(cell.collidelistall(cells)) for cell in cells] == [1] * 8
        assert {*painted} >= {words for kind in hand for words in (kind.name, kind.text) if words}
        assert not app.app.viewport.cut


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1010), (1920, 1080), (2560, 1440)])
def test_four_dungeons_show_all_text_from_1080p_and_summaries_below(launch, game, painted, size):
    rooms = sorted(
        (k for k in game.kinds.values() if k.family == "room"), key=lambda k: -len(k.text)
    )
    seats = [
        {"boss": boss, "dungeon": dungeon(*(kind.name for kind in rooms[seat:20:4]))}
        for seat, boss in enumerate(["Draculord", "King Croak", "Cerebellus", "Cleopatra"])
    ]
    launch(size=size).sit_down(game, "you,you,you,you", position={"seats": seats})
    for kind in rooms[:20]:
        assert (kind.text if size[1] > 720 else summary(kind.abilities[0])) in painted


def test_the_table_shows_queued_health_and_what_is_known_of_a_rivals_hand(app, game, painted):
    rival = {"entrance": ["Epic Thief 13"], "hand": ["Fear", "Dark Altar"]}
    app.sit_down(game, "you,easy", position=position({}, rival | {"known": [{"cards": ["Fear"]}]}))
    assert {"13", "Fear"} <= {*painted}
    assert "Dark Altar" not in painted
    app.hover(("seat", 1))
    assert app.shows("In hand: 1 room and 1 spell. Known: Fear.")


def test_a_dialog_counts_the_heroes_to_come_above_the_discards(app, game):
    app.sit_down(game, "you,easy")
    app.press(pygame.K_d)
    decks = app.app.scenes[-2].board.view.table.decks
    assert app.shows(f"Heroes still to come: {sum(len(decks[zone]) for zone in HERO_DECKS)}")
    assert app.shows("The discards")
    assert (app.app.viewport.cut, app.overlaps()) == (set(), [])
