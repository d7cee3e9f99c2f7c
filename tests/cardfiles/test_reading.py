import pytest

from tabletop import CardFileError, load_game
from tabletop.cardfiles.folders import standard_files
from tabletop.games.slime.game import Slime

RED_8 = "blanks:\n  - colour: red\n    value: 8\n"


@pytest.fixture
def written(write_cards):
    def load(blanks):
        game = load_game("slime", cards=write_cards("slime/blanks.yaml", blanks))
        return [str(card) for suit in game.suits.values() for card in suit if card.written]

    return load


@pytest.fixture
def faults(write_cards):
    def load(content, name="blanks.yaml"):
        with pytest.raises(CardFileError) as caught:
            load_game("slime", cards=write_cards(f"slime/{name}", content))
        assert all(fault.file.endswith(name) for fault in caught.value.faults)
        return [(fault.line, fault.message) for fault in caught.value.faults]

    return load


@pytest.mark.parametrize(
    ("value", "cards"),
    [
        *((eight, ["R8"]) for eight in ("8", "08", '"8"', "8.0", "+8", "' 8 '", "!!int 8")),
        ("010", ["R10"]),
        ("0", ["R0"]),
        ("-999", ["R-999"]),
        *((nothing, []) for nothing in ("", "null", "~", '""', "# later")),
    ],
)
def test_values_as_people_write_them(written, value, cards):
    assert written(RED_8.replace("8", value)) == cards


@pytest.mark.parametrize(
    "file",
    [
        RED_8.replace("red", "Red"),
        RED_8.replace("red", '" RED "'),
        RED_8.replace("value", "Value").replace("colour", "color").replace("blanks", "BLANKS"),
        RED_8.replace("\n", "\r\n"),
        RED_8.replace("\n", "\r"),
        RED_8.encode("utf-8-sig"),
        RED_8.encode("utf-16"),
        b"\xfe\xff" + RED_8.encode("utf-16-be"),
        f"# Café 火\n---\n{RED_8}---\n",
        f"version: 1\n{RED_8}  -\n",
        RED_8.replace("value: ", "value:\t"),
        "blanks:\n  - &b {colour: blue}\n  - {<<: *b, colour: red, value: 8}\n",
    ],
)
def test_files_as_people_save_them(written, file):
    assert written(file) == ["R8"]


@pytest.mark.parametrize("file", ["", "# nothing\n", "---\n", "blanks:\n", "blanks: []"])
def test_an_empty_file_has_no_blanks(written, file):
    assert written(file) == []


@pytest.mark.parametrize(
    ("file", "line", "fix"),
    [
        *(
            (RED_8.replace("8", value), 3, "whole number from -999 to 999")
            for value in ("8.5", "eight", "1:30", "1000", "no", "[8]", "1_0", "0x8", "9" * 5000)
        ),
        (RED_8.replace("value", "valeu"), 3, 'Did you mean "value"?'),
        (RED_8.replace("value: 8", "valeu:"), 3, 'Did you mean "value"?'),
        (RED_8.replace("red", "rde"), 2, 'Did you mean "red"?'),
        (RED_8.replace("blanks", "blank"), 1, 'Did you mean "blanks"?'),
        (RED_8 + "    Value: 9\n", 4, "on line 3 and on line 4"),
        (RED_8 + "  - colour: RED\n", 4, "on line 2 and on line 4"),
        (RED_8 + "    replaces: 8\n", 4, "There is no red 8 to replace"),
        (RED_8.replace("value: 8", "replaces: 7"), 3, '"value" is not'),
        (RED_8.replace("colour: red", "colour:"), 2, '"colour" is missing'),
        (RED_8.replace("    value", "\tvalue"), 3, "tab"),
        (RED_8.replace("    value", "\xa0\xa0\xa0\xa0value"), 3, "special spaces"),
        (RED_8.replace("    value", "   value"), 3, "indentation"),
        (RED_8.replace("    value", "      value"), 3, "indentation"),
        (RED_8.replace("value: 8", "value:8"), 3, 'space after the colon: "value: 8"'),
        ("blanks:\n  - colour:red\n", 2, 'space after the colon: "colour: red"'),
        (RED_8.replace("value: 8", "value 8"), 3, "needs a colon"),
        (RED_8.replace("8", '"8'), 3, "Close the quote"),
        (RED_8.replace("8", "[8"), 3, "Close the bracket"),
        (RED_8.replace("  - ", "    "), 1, "dash"),
        (f"{RED_8}# café\n".encode("cp1252"), 4, "UTF-8"),
        (RED_8.encode("utf-16-le"), 1, "UTF-8"),
        (f"{RED_8}---\n{RED_8}", 5, '"---"'),
        ("blanks: !!python/object/apply:print [hi]", 1, "Tags are not allowed"),
        ("blanks: &a [*a]", 1, "No &a is complete"),
        ("blanks: " + "[" * 100_000, 1, "32 levels"),
        (f"a: &a {'[' * 20}{']' * 20}\nb: {'[' * 20}*a{']' * 20}", 2, "32 levels"),
        (
            "a0: &a0 [x]\n"
            + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 10}]\n" for n in range(9)),
            6,
            "100,000 nodes",
        ),
        ("#" * 1_000_001, None, "1 MB"),
        ("version: 2\nsomething: new\n", 1, "newer Tabletop"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_mistake_gets_its_line_and_its_fix(faults, file, line, fix):
    [(found_line, message)] = faults(file)
    assert fix in message
    assert found_line == line
    assert len(message) < 250


def test_one_pass_reports_every_fault(faults):
    file = RED_8 + "    replaces: 14\n  - colour: bleu\n    value: x\n  - {colour: red, valeu: 1}\n"
    assert [line for line, _ in faults(file)] == [4, 5, 6, 7, 7]


def test_too_few_cards_to_deal(faults):
    printed = standard_files(Slime)["cards.yaml"].text.replace("3, 4, ", "", 1)
    [(_, message)] = faults(printed, "cards.yaml")
    assert "red has 9 and needs 11" in message


def test_too_many_cards(faults):
    values = str(list(range(-500, 501)))
    printed = standard_files(Slime)["cards.yaml"].text
    [(_, message)] = faults(
        printed.replace("[3, 4, 5, 6, 7, 9, 10, 11, 12, 13, 15]", values), "cards.yaml"
    )
    assert "5,000 cards" in message
