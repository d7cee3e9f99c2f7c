import pytest

from tabletop import CardFileError, load_game
from tabletop.cardfiles.folders import editable_folder
from tabletop.core import paths
from tabletop.games.slime.game import Slime

RED_8 = "blanks:\n  - colour: red\n    value: 8\n"


@pytest.mark.parametrize("name", ["blanks.yml", "blanks.yaml.txt"])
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
