import errno
from pathlib import Path

import pytest

from tabletop import CardFileError, load_game
from tabletop.cardfiles.folders import editable_folder
from tabletop.cardfiles.oversights import warnings_for
from tabletop.core import paths
from tabletop.games.slime.game import Slime

RED_8 = "blanks:\n  - colour: red\n    value: 8\n"


@pytest.mark.parametrize("name", ["blanks.txt", "blanks.yaml.txt"])
def test_a_misnamed_file_is_not_passed_over_in_silence(write_cards, name):
    with pytest.raises(CardFileError, match=r"Save it as slime/blanks\.yaml"):
        load_game("slime", cards=write_cards(f"slime/{name}", RED_8))


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(CardFileError, match="nowhere: There is no such card folder"):
        load_game("slime", cards=tmp_path / "nowhere")


def test_each_file_comes_from_the_first_folder_that_has_it(home, write_cards):
    (home / "cards/slime/blanks.yaml").write_text(RED_8)
    (home / "cards/slime/rules.yaml").write_text("games: 5\nburst from: 102")
    game = load_game("slime", cards=write_cards("slime/rules.yaml", "Games: 2"))
    assert "red 8" in game.describe()
    assert (game.rules.games, game.rules.burst_from) == (2, 101)
    assert load_game("slime", rules={"games": 1}).rules.burst_from == 102


def test_the_card_folder_gets_copies_and_keeps_what_is_there(home):
    own = home / "cards/slime"
    (own / "blanks.yaml").write_text(RED_8)
    (own / "rules.yaml").unlink()
    assert editable_folder(Slime, None) == own
    assert (own / "blanks.yaml").read_text() == RED_8
    assert (own / "rules.yaml").read_bytes() == (paths.CARDDATA / "slime/rules.yaml").read_bytes()


@pytest.mark.parametrize(
    "place",
    [
        "slime/blanks.yml",
        "slime/Blanks.YAML",
        "Slime/blanks.yaml",
        "My Pack/slime/blanks.yaml",
        "My Pack/My Pack/SLIME/blanks.yml",
    ],
)
def test_a_folder_as_people_make_it_is_read(tmp_path, place):
    for name, text in {place: RED_8, "__MACOSX/slime/._blanks.yaml": "\0", "._slime": ""}.items():
        (path := tmp_path / "cards" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    assert "red 8" in load_game("slime", tmp_path / "cards").describe()
    assert warnings_for(Slime, tmp_path / "cards") == []
    assert editable_folder(Slime, tmp_path / "cards") == (tmp_path / "cards" / place).parent
    assert "red 8" in load_game("slime", tmp_path / "cards").describe()


@pytest.mark.parametrize("folder", ["boss-monster", "Boss Monster", "boss_monster", "BossMonster"])
@pytest.mark.parametrize("untouched", ["", "version: 1\nrooms:\n  # - name: Pit\n"])
def test_a_file_that_is_written_in_wins_over_one_that_is_not(home, folder, untouched):
    (home / "cards/boss-monster/custom.yaml").write_text(untouched)
    (home / "cards" / folder).mkdir(exist_ok=True)
    (home / "cards" / folder / "custom.yml").write_text("rooms: [{name: Pit, kind: trap}]")
    game = load_game("boss-monster")
    assert "Pit" in game.kinds
    assert warnings_for(type(game), None) == []


@pytest.mark.parametrize("call", ["open", "iterdir", "stat"])
def test_what_may_not_be_read_gets_a_message(write_cards, monkeypatch, call):
    cards, real = write_cards("slime/blanks.yaml", RED_8), getattr(Path, call)

    def refusing(path, *arguments, **options):
        if path.is_relative_to(cards):
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(path, *arguments, **options)

    monkeypatch.setattr(Path, call, refusing)
    with pytest.raises(CardFileError, match="cannot be read: Permission denied"):
        load_game("slime", cards)
    assert warnings_for(Slime, cards) == []
