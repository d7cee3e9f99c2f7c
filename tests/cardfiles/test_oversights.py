import pytest

from tabletop.cli import main

PIT = "rooms: [{name: Pit, kind: trap}]"


def warned(capsys, home, place, text=PIT, command="check"):
    (path := home / "cards" / place).parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    assert main(command.split()) == 0
    return [line for line in capsys.readouterr().err.splitlines() if "Warning" in line]


@pytest.mark.parametrize(
    ("place", "text", "proper"),
    [
        ("boss-monster/custom.yaml.txt", PIT, "boss-monster/custom.yaml"),
        ("boss-monster/my-cards.yaml", PIT, "boss-monster/custom.yaml"),
        ("boss-monster/my cards.txt", PIT, "boss-monster/custom.yaml"),
        ("boss-monster/custom (1).yaml", PIT, "boss-monster/custom.yaml"),
        ("boss-monster/mine/custom.yaml", PIT, "boss-monster/custom.yaml"),
        ("boss-monster/rule.yaml", "max_rooms: 4", "boss-monster/rules.yaml"),
        ("boss-monsters/custom.yaml", PIT, "boss-monster/custom.yaml"),
        ("My Pack/boss-monster/custom.yaml", PIT, "boss-monster/custom.yaml"),
        ("slime/custom.yaml", PIT, "boss-monster/custom.yaml"),
        ("boss-monster/new rooms.yaml", PIT, "boss-monster/custom.yaml"),
        ("my-cards.yaml", PIT, "boss-monster/custom.yaml"),
        ("mine.yml", "blanks: [{colour: red, value: 8}]", "slime/blanks.yaml"),
    ],
)
def test_check_names_a_file_that_is_not_read(capsys, home, place, text, proper):
    [warning] = warned(capsys, home, place, text)
    assert f"{home / 'cards' / place}: This file is not read. Save it as {proper}" in warning


def test_nobody_is_told_to_save_over_their_cards(capsys, home):
    (home / "cards/boss-monster/custom.yaml").write_text(PIT.replace("Pit", "Hole"))
    [warning] = warned(capsys, home, "boss-monster/custom.yml")
    assert "custom.yml: This file is not read. Move what it holds into" in warning


@pytest.mark.parametrize("name", ["._custom.yaml", "custom.yaml~", "custom.yaml.bak", "notes.txt"])
def test_what_was_not_meant_to_be_read_is_passed_over(capsys, home, name):
    assert warned(capsys, home, f"boss-monster/{name}", "To do: more rooms") == []


def test_puzzles_among_a_players_cards_are_not_taken_for_cards(capsys, home):
    [warning] = warned(capsys, home, "puzzles/slime.yaml", "puzzles:")
    assert "Only the built-in puzzles are played" in warning


def test_the_other_commands_warn_too(capsys, home):
    command = "simulate slime --seats easy,easy,easy --games 1 --workers 1"
    [warning] = warned(capsys, home, "slime/mine.yaml", "blanks:", command)
    assert "mine.yaml" in warning


def test_a_folder_with_no_cards_is_named(capsys, tmp_path):
    (tmp_path / "empty").mkdir()
    assert main(["check", str(tmp_path / "empty")]) == 0
    assert capsys.readouterr().err.count("has no card files") == 1
