import json
import shutil

import pytest

from tabletop import load_game
from tabletop.storage import saved_cards
from tests.matches import dealt, edit, opened, played, saved, standing
from tests.pictures import picture, room

PICTURES = {"Pit": picture("png"), "Hole": picture("jpg")}


@pytest.fixture
def save_file(write_cards):
    def save():
        for name, content in PICTURES.items():
            write_cards(f"boss-monster/art/{name}.png", content)
        rooms = "".join(room(name, f"art/{name}.png") for name in PICTURES)
        cards = write_cards("boss-monster/custom.yaml", "rooms:\n" + rooms)
        path = saved(played(load_game("boss-monster", cards), 5))
        shutil.rmtree(cards)
        return path

    return save


def pictures_of(save):
    return {name: save.match.game.kinds[name].picture.read_bytes() for name in PICTURES}


def test_a_save_takes_its_pictures_to_another_machine(save_file, tmp_path, monkeypatch):
    sent = save_file().rename(tmp_path / "sent.json")
    monkeypatch.setenv("TABLETOP_HOME", str(tmp_path / "friend"))
    (save := opened(sent)).write()
    assert pictures_of(save) == pictures_of(opened(save.path)) == PICTURES


def test_large_pictures_are_kept_once_beside_the_saves(save_file, monkeypatch):
    monkeypatch.setattr(saved_cards, "MOST_PICTURE_BYTES", 100)
    first, second = save_file(), save_file()
    assert json.loads(first.read_text())["picture_data"] == {}
    assert len(list(saved_cards.folder().iterdir())) == len(PICTURES)
    assert pictures_of(opened(first)) == pictures_of(opened(second)) == PICTURES


@pytest.mark.parametrize("digest", ["0" * 64, "../settings.json", ""])
def test_a_lost_picture_does_not_lose_the_game(save_file, digest):
    changes = {"pictures": {"custom.yaml": {"art/Pit.png": digest}}, "picture_data": {digest: "é"}}
    edit(path := save_file(), **changes)
    save = opened(path)
    assert (save.notice, len(save.match.steps)) == (None, 5)
    assert isinstance(save.match.game.kinds["Pit"].picture, str)


@pytest.mark.parametrize(("version", "name"), [(1, "Cell"), (2, "Cell #9")])
def test_a_numbered_name_is_read_as_it_was_when_the_game_was_saved(write_cards, version, name):
    cards = write_cards("boss-monster/custom.yaml", "rooms:\n" + room("Cell #9"))
    edit(path := saved(dealt(load_game("boss-monster", cards))), version=version)
    (save := opened(path)).write()
    for each in save, opened(path):
        assert [kind.name for kind in each.match.game.kinds.values() if kind.custom] == [name]


def test_a_card_file_that_only_fits_the_limit_as_utf_16_is_read_back(write_cards):
    cards = write_cards("slime/blanks.yaml", f"# {'火' * 400_000}".encode("utf-16"))
    match = played(load_game("slime", cards), 3)
    assert standing(opened(saved(match)).match) == standing(match)
