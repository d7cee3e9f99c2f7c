import json
from datetime import date

import pytest

from tabletop.cli import main
from tabletop.solo.deal_codes import code_of
from tests.matches import dealt, opened, save_files

CODE = code_of(dealt("slime"))


@pytest.fixture
def picture(tmp_path):
    def take(*flags):
        assert main(["play", *flags, "--screenshot", str(tmp_path / "shot.png")]) == 0
        return (tmp_path / "shot.png").read_bytes()

    return take


def test_a_code_gives_the_same_table_which_is_then_assisted(picture):
    first = picture("slime", "--seats", "easy,you,normal", "--seed", "-4", "--rule", "games=1")
    code = code_of(opened(save_files()[0]).match)
    assert picture("--deal", code[:8], code[8:].lower()) == first
    assert sorted(json.loads(path.read_text())["assisted"] for path in save_files()) == [
        False,
        True,
    ]


def test_the_daily_deal_is_todays_and_resumes_whatever_the_card_files(picture, home):
    first = picture("slime", "--daily")
    (home / "cards/slime/blanks.yaml").write_text("blanks: [oops")
    assert picture("slime", "--daily", str(date.today())) == first
    assert len(save_files()) == 1


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("play", "required: GAME"),
        ("play --daily", "required: GAME"),
        ("play --daily slime", "name the game first"),
        ("play slime --daily 2026-02-30", "not a date"),
        ("play slime --daily 20261229", "not a date"),
        ("play slime --daily --seed 0", "--seed cannot go with --daily"),
        ("play slime --daily --rule games=1", "--rule cannot go with --daily"),
        ("--cards mine play slime --daily", "--cards cannot go with --daily"),
        (f"play --deal {CODE} --seats you,you,you", "--seats cannot go with --deal"),
        (f"play --deal {CODE} --position file", "--position cannot go with --deal"),
        (f"play slime --daily --deal {CODE}", "not allowed with"),
    ],
)
def test_wrong_flags_are_named(capsys, command, cause):
    with pytest.raises(SystemExit, match="2"):
        main(command.split())
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (f"play --deal {CODE[:-1]}", "mistyped"),
        (f"play --deal {CODE} boss-monster", "is for slime"),
        ("play slim --daily", 'Did you mean "slime"?'),
    ],
)
def test_bad_input_starts_no_game(capsys, command, cause):
    assert main(command.split()) == 1
    assert cause in capsys.readouterr().err
    assert save_files() == []
