import random
import stat
from zipfile import ZipInfo

import pytest

from tabletop import CardFileError, load_game
from tabletop.cardfiles import zips
from tests.packs import CUSTOM, own_cards, with_room, zipped
from tests.pictures import picture, room

PIT = with_room("Pit")


@pytest.fixture
def refusal(tmp_path):
    def load(files):
        with pytest.raises(CardFileError) as caught:
            load_game("boss-monster", zipped(tmp_path / "pack.zip", files))
        return str(caught.value)

    return load


@pytest.mark.parametrize(
    "rename",
    [
        lambda name: f"My Pack/{name}",
        lambda name: f"./{name}",
        lambda name: name.replace("/", "\\"),
        lambda name: name.replace("boss-monster", "Boss Monster").replace("room.png", "ROOM.PNG"),
    ],
)
def test_a_zip_as_people_make_it_is_read(tmp_path, rename):
    extras = {"__MACOSX/boss-monster/._custom.yaml": "\0", "README.txt": "Hello", "./": ""}
    files = {rename(name): content for name, content in PIT.items()} | extras
    assert own_cards(load_game("boss-monster", zipped(tmp_path / "pack.zip", files))) == ["Pit"]


def test_a_name_that_macos_wrote_is_read(tmp_path):
    files = {CUSTOM: "rooms:\n" + room("Pit", "é.png"), "boss-monster/QQ.png": picture()}
    path = zipped(tmp_path / "pack.zip", files)
    path.write_bytes(path.read_bytes().replace(b"QQ.png", "é.png".encode()))
    assert load_game("boss-monster", path).kinds["Pit"].picture.read_bytes() == picture()


def test_a_zip_that_is_saved_again_is_read_again(tmp_path):
    for name in ("Pit", "Deeper pit"):
        path = zipped(tmp_path / "pack.zip", with_room(name))
        assert own_cards(load_game("boss-monster", path)) == [name]


@pytest.mark.parametrize(
    "name",
    ["../out.txt", "a/../../out.txt", "..\\out.txt", "/out.txt", "C:/out.txt", "a/C:out.txt"],
)
def test_an_entry_that_points_outside_is_refused(name):
    assert zips.points_outside(name)


def test_a_zip_with_an_entry_or_a_link_that_points_outside_is_not_unpacked(refusal):
    link = ZipInfo("boss-monster/link.png")
    link.external_attr = stat.S_IFLNK << 16
    assert '"../out.txt" points outside the zip' in refusal(PIT | {"../out.txt": ""})
    assert "points outside the zip" in refusal(PIT | {link: "../../out.png"})
    assert not list(zips.scratch_folder().rglob("out.txt"))


def test_a_zip_is_held_to_the_limits(refusal, monkeypatch):
    assert "limit of 1 MB" in refusal({CUSTOM: "#" * 1_000_001})
    monkeypatch.setattr(zips, "MAX_TOTAL_BYTES", 2_000_000)
    assert "limit of 2 MB" in refusal(PIT | {"large.png": bytes(2_000_000)})
    monkeypatch.setattr(zips, "MAX_ENTRIES", 2)
    assert "limit of 2 files" in refusal(PIT | {"one more": ""})


def test_a_fault_is_placed_inside_the_zip(refusal, tmp_path):
    inside = tmp_path / "pack.zip" / "boss-monster"
    assert refusal({CUSTOM: PIT[CUSTOM]}) == (
        f'{inside / "custom.yaml"}, line 4: There is no picture "art/room.png". Put it in {inside}.'
    )


def test_a_damaged_zip_loads_whole_or_is_refused(tmp_path):
    whole, rng, refused = zipped(tmp_path / "whole.zip", PIT).read_bytes(), random.Random(1), 0
    for number in range(300):
        place = rng.randrange(len(whole))
        rest = bytes([rng.randrange(256)]) + whole[place + 1 :] if number % 4 else b""
        (path := tmp_path / f"{number}.zip").write_bytes(whole[:place] + rest)
        try:
            found = [each.read_bytes() for each in zips.unpacked(path).rglob("*.yaml")]
        except CardFileError:
            refused += 1
        else:
            assert found in ([], [PIT[CUSTOM].encode()])
    assert refused > 150
