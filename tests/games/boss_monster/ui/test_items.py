import pygame
import pytest

from tabletop import load_game
from tests.games.boss_monster.ui.positions import ALL_SETS, FULL, dungeon, position, say, status

BARDS = """
treasures: [{name: bard, picture: lute.png}]
rooms: [{name: Music Hall, kind: monster, treasure: [bard]}]
"""
LUTE = "#12ab34"


@pytest.fixture(scope="module")
def game():
    return load_game("boss-monster", rules=ALL_SETS)


def pixels_of(app, key):
    return app.app.window.get_surface().subsurface(pygame.Rect(app.controls[key].box)).copy()


def test_a_hero_is_drawn_with_its_item_and_the_forecast_counts_it(app, game, painted):
    sprites = []
    for hero, fate in (
        ("Fighter 4", "win 1 soul"),
        ("Fighter 4 + Oversized Sword", "take 1 wound"),
    ):
        app.app.go_home()
        own = {"dungeon": FULL, "hand": ["Open Grave"], "entrance": [hero]}
        table = app.sit_down(game, "you,easy", position=position(own))
        assert app.shows(f"You {fate}")
        key = "hero", table.board.view.table.players[0].entrance[0].id
        sprites.append(pygame.image.tobytes(pixels_of(app, key), "RGB"))
    assert sprites[0] != sprites[1]
    app.hover(key)
    assert "Oversized Sword" in painted


@pytest.mark.parametrize("how", ["click", "tab_to"])
def test_a_ready_item_is_used_and_then_lies_spent(app, game, how):
    own = {"hand": ["Open Grave"], "items": {"ready": ["Necronomicon"]}}
    table = app.sit_down(game, "you,easy", position=position(own))
    assert ("spent", 0) not in app.controls
    say(app, table, "use Necronomicon", work=getattr(app, how))
    assert "Fear" in map(str, table.board.view.table.players[0].hand)
    assert not any(key[0] == "item" for key in app.controls)
    app.hover(("spent", 0))
    assert app.shows("Spent: it does nothing")


def test_a_packs_own_treasure_has_its_icon_on_its_room_and_beside_the_boss(app, write_cards):
    cards, lute = write_cards("boss-monster/custom.yaml", BARDS), pygame.Surface((16, 16))
    lute.fill(LUTE)
    pygame.image.save(lute, cards / "boss-monster/lute.png")
    own = {"hand": ["Open Grave"], "dungeon": dungeon("Music Hall")}
    game = load_game("boss-monster", cards=cards, rules=ALL_SETS)
    table = app.sit_down(game, "you,easy", position=position(own))
    assert status(table.board, 0).treasure[5:] == (1,)
    room = "room", table.board.view.table.players[0].dungeon[0].id
    app.wait()
    for key in (room, ("seat", 0)):
        assert pygame.mask.from_threshold(pixels_of(app, key), LUTE, (8, 8, 8)).count() > 100
