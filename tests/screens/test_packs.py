"""Packs, used through the window's events."""

import shutil

import pygame
import pytest

from tabletop import load_game
from tabletop.cardfiles.packs import open_pack
from tabletop.core.paths import CARDDATA
from tests.matches import opened, save_files
from tests.packs import CUSTOM, folder, own_cards, with_room, zipped
from tests.pictures import picture


def drop(app, path):
    app.post(pygame.DROPFILE, file=str(path))
    app.frame()


@pytest.fixture
def installed(home):
    packs = {"Red": with_room("Pit", "#ff0000"), "Blue": with_room("Hole", "#0000ff")}
    return [folder(home / "packs" / name, files) for name, files in packs.items()]


def tick(app, *packs, game="boss-monster"):
    app.click(game)
    app.click("packs")
    for pack in packs:
        app.click(("pack", pack))


def test_a_dropped_pack_is_installed_and_joins_the_open_list(app, tmp_path, home):
    tick(app)
    drop(
        app, zipped(tmp_path / "a.zip", with_room("Pit") | {"pack.yaml": "name: Pits\nauthor: Zoë"})
    )
    assert app.shows("Installed Pits, by Zoë")
    assert ("pack", home / "packs/Pits") in app.controls


@pytest.mark.parametrize("content", [b"", b"PK\3\4 and no more", picture()])
def test_dropping_something_else_gets_a_message(app, tmp_path, home, content):
    (tmp_path / "thing.zip").write_bytes(content)
    drop(app, tmp_path / "thing.zip")
    assert app.shows("Not installed")
    assert not (home / "packs").exists()


def test_ticked_packs_add_to_the_players_cards_and_stay_in_the_save(launch, home, installed):
    folder(home / "cards", with_room("Mine"))
    tick(app := launch(), *installed)
    app.click("Done")
    assert app.shows("Red and Blue")
    app.click("Start")
    app.app.go_home()
    shutil.rmtree(installed[0])
    game = opened(save_files()[0]).match.game
    assert own_cards(game) == ["Mine", "Pit", "Hole"]
    for name, colour in {"Pit": "#ff0000", "Hole": "#0000ff"}.items():
        assert game.kinds[name].picture.read_bytes() == picture(colour=colour)
    (again := launch()).click("boss-monster")
    assert own_cards(again.scene.game) == ["Mine", "Hole"]


def test_a_pack_that_clashes_is_not_ticked(app, installed):
    folder(installed[1], with_room("Pit"))
    tick(app, *installed)
    assert app.shows('The packs "Red" and "Blue" both have it')
    app.click(("pack", installed[0]))
    app.click(("pack", installed[1]))
    app.click("Done")
    assert [pack.name for pack in app.scene.packs.ticked] == ["Blue"]


def test_an_example_pack_is_ticked_too(app):
    tick(app, CARDDATA / "examples/feast-and-famine", game="slime")
    app.click("Done")
    app.click("Start")
    app.app.go_home()
    assert "you wrote" in opened(save_files()[0]).match.game.describe()


def in_the_workshop(app):
    app.click("Workshop")
    app.click(("game", "boss-monster"))
    app.click("packs")


def test_a_card_of_a_pack_is_copied_with_its_picture(app, home, installed):
    folder(home / "cards", {"boss-monster/room.png": picture(colour="#00ff00")})
    in_the_workshop(app)
    app.click(("pack", installed[0]))
    app.press(pygame.K_e)
    assert [card.name for card in app.scene.loaded.own] == ["My Pit"]
    assert load_game("boss-monster").kinds["My Pit"].picture.read_bytes() == picture(
        colour="#ff0000"
    )
    assert (home / "cards/boss-monster/room.png").read_bytes() == picture(colour="#00ff00")


def test_a_removed_pack_is_set_aside(app, home, installed):
    in_the_workshop(app)
    app.click(("remove", installed[0]))
    assert ("pack", installed[0]) not in app.controls
    assert len(list((home / "set-aside").glob(f"Red*/{CUSTOM}"))) == 1


def test_the_workshop_exports_what_the_player_has_changed(app, home):
    in_the_workshop(app)
    app.click("Export")
    assert app.shows("no cards or house rules of your own")
    app.click("Done")
    folder(home / "cards", with_room("Mine"))
    app.click("Your cards")
    app.click("packs")
    app.click("Export")
    app.type("Mine: all")
    app.press(pygame.K_TAB)
    app.type("Zoë")
    app.click("Save the zip")
    pack = open_pack(home / "exports/Mine- all.zip")
    assert pack.credit == "Mine: all, by Zoë"
    assert own_cards(load_game("boss-monster", pack.path)) == ["Mine"]
    assert not list(pack.root.rglob("rules.yaml"))
