from zipfile import ZipFile

import pytest

from tabletop import load_game
from tabletop.cli import main
from tests.packs import CUSTOM, folder, own_cards, with_room, zipped
from tests.pictures import room

PACK = with_room("Pit") | {
    "pack.yaml": "name: Deep Holes\nauthor: Zoë",
    "slime/rules.yml": "games: 1",
}


def run(*words):
    return main(list(map(str, words)))


def test_pack_writes_the_cards_and_their_pictures_and_nothing_else(tmp_path, capsys):
    extras = {"diary.txt": "Private", "boss-monster/unused.png": "", "boss-monster/more.yaml": ""}
    assert run("pack", folder(tmp_path / "pack", PACK | extras), tmp_path / "out.zip") == 0
    assert "more.yaml: This file is not read" in capsys.readouterr().err
    with ZipFile(tmp_path / "out.zip") as archive:
        assert set(archive.namelist()) == {*with_room("Pit"), "pack.yaml", "slime/rules.yaml"}
    assert run("check", tmp_path / "out.zip") == 0
    assert "Pack: Deep Holes, by Zoë" in capsys.readouterr().out
    assert load_game("slime", tmp_path / "out.zip").rules.games == 1


@pytest.mark.parametrize("command", ["pack", "install"])
@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (PACK | {"slime/rules.yml": "games: 0"}, "rules.yml, line 1"),
        (PACK | {CUSTOM: "rooms:\n" + room("Pit", "gone.png")}, 'no picture "gone.png"'),
        (
            PACK | {CUSTOM: "rooms:\n" + room("Pit", "../../pack/boss-monster/art/room.png")},
            "another",
        ),
        ({"notes.txt": ""}, "This is not a pack"),
    ],
)
def test_a_faulty_pack_is_not_written(tmp_path, home, capsys, command, files, cause):
    out = [tmp_path / "out.zip"] if command == "pack" else []
    assert run(command, folder(tmp_path / "pack", files), *out) == 1
    assert cause in capsys.readouterr().err
    assert not (tmp_path / "out.zip").exists()
    assert not (home / "packs").exists()


def test_installing_again_sets_the_old_pack_aside(tmp_path, home, capsys):
    assert run("install", zipped(tmp_path / "one.zip", PACK)) == 0
    assert run("install", folder(tmp_path / "two", PACK | with_room("Hole"))) == 0
    assert "was moved to" in capsys.readouterr().out
    [installed], [old] = (home / "packs").iterdir(), (home / "set-aside").iterdir()
    assert [own_cards(load_game("boss-monster", p)) for p in (installed, old)] == [
        ["Hole"],
        ["Pit"],
    ]


@pytest.mark.parametrize("name", ["../out", "CON", "a/b:c", "...", "火"])
def test_any_name_of_a_pack_makes_a_folder_among_the_packs(tmp_path, home, capsys, name):
    assert run("install", zipped(tmp_path / "a.zip", PACK | {"pack.yaml": f"name: '{name}'"})) == 0
    [installed] = (home / "packs").iterdir()
    assert run("check", installed) == 0
    assert f"Pack: {name}\n" in capsys.readouterr().out


def test_check_takes_several_packs_and_says_which_wins(tmp_path, capsys):
    first = folder(tmp_path / "first", PACK)
    second = zipped(tmp_path / "second.zip", with_room("Hole") | {"slime/rules.yaml": "games: 2"})
    assert run("--cards", first, "check", "--cards", second) == 0
    printed = capsys.readouterr()
    assert (
        'The last pack, "second", wins: the rules.yaml of "Deep Holes" is not used' in printed.out
    )
    assert all(str(pack / CUSTOM) in printed.out for pack in (first, second))
    assert (printed.out.count("wins"), printed.err) == (1, "")
