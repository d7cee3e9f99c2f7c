import pytest

from tabletop.cardfiles.tidying import doubts, with_comments_apart
from tabletop.cardfiles.tree import parse
from tabletop.core.game import CardFile

ENTRY = "rooms:\n  - name: Pit\n    treasure: [mage]\n"


def read(text):
    faults = []
    tree = parse(CardFile("custom.yaml", text.encode()), faults)
    return [(fault.line, fault.message) for fault in faults] or tree.plain()


def name(text):
    return read(text)["rooms"][0]["name"]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("stray", ["\t", " \t ", "\t# a note", "\xa0", "\t\t"])
def test_a_line_of_stray_spaces_is_read_wherever_it_is(stray, line_end):
    lines = ENTRY.splitlines()
    for place in range(len(lines) + 1):
        assert read(line_end.join([*lines[:place], stray, *lines[place:]])) == read(ENTRY)


def test_a_tab_may_follow_a_dash():
    assert read(ENTRY.replace("- ", "-\t").replace(" [mage]", "\n      -\tmage")) == read(ENTRY)


@pytest.mark.parametrize(
    "typed", ["Cell #9", "The #1 Fan", "#1 Fan", "Cell # 9", "Cell #B", "C# 2"]
)
@pytest.mark.parametrize("after", ["", " ", "  # a note", "\r"])
def test_a_name_keeps_its_number(typed, after):
    assert name(ENTRY.replace("Pit", typed + after)) == typed


@pytest.mark.parametrize(
    "typed", ["Pit # a note", "Pit  #2 of mine", "Pit # 2 of mine", "'Pit' #2"]
)
def test_a_comment_stays_a_comment(typed):
    text = ENTRY.replace("Pit", typed)
    assert (name(text), list(doubts(text))) == ("Pit", [])


@pytest.mark.parametrize("typed", ["Pit #deep", "&Co Pit"])
def test_a_name_that_yaml_cuts_short_is_warned_of(typed):
    [(line, warning)] = doubts(ENTRY.replace("Pit", typed))
    assert (line, 'read as "Pit"' in warning, "quotes" in warning) == (2, True, True)


def test_a_text_can_be_made_to_read_as_plain_yaml_does():
    assert name(with_comments_apart(ENTRY.replace("Pit", "Cell #9"))) == "Cell"


@pytest.mark.parametrize(
    ("old", "new", "line", "fix"),
    [
        *(
            ("Pit", typed, 2, "Put quotes round")
            for typed in ("[WIP] Pit", '"Big" Pit', "Pit: Deep", "'It's'", "{x} <b>%s", "*Star*")
        ),
        ("name: Pit", "{name: Cell #9}", 2, "Put quotes round"),
        ("- name", "\u2013 name", 2, "plain dash"),
        ("- name", "* name", 2, "plain dash"),
        ("treasure: ", "treasure\uff1a", 3, "Retype the colon"),
        ("    treasure", "\u200b    treasure", 3, "special spaces"),
        ("    treasure", "    \ttreasure", 3, "tab"),
        ("name: Pit", "{name: Pit, treasure:[mage]}", 2, "space after each colon"),
        ("[mage]", "[mage], [thief]", 3, "one list"),
        ("[mage]", "- mage", 3, "its own line"),
        ("rooms:", "// mine\nrooms:", 1, 'Start a comment with "#"'),
        ("rooms:", "My cards\nrooms:", 1, 'start it with "#"'),
        ("rooms:", "rooms", 1, "with a colon"),
        ("[mage]", '[mage]\n   name: "Pit"', 4, "indentation"),
    ],
)
def test_what_cannot_be_read_gets_the_right_advice(old, new, line, fix):
    [(found, message)] = read(ENTRY.replace(old, new))
    assert (found, fix in message) == (line, True), message
