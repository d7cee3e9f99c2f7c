"""The workshop's writes to a player's card files."""

import os
from pathlib import Path

import pytest

from tabletop import load_game
from tabletop.cardfiles.editing import edit_file
from tabletop.cardfiles.splicing import entry_lines
from tabletop.core import paths
from tabletop.core.errors import BadInput
from tabletop.games.boss_monster.copying import copy_card, entries_of
from tabletop.games.slime.blanks import blanks_of, write_blank
from tabletop.games.slime.cards import Blank
from tabletop.games.slime.game import Slime

RED_8 = Blank(colour="red", value=8, replaces=7)
BLANKS = """\
# Café 火 🎲
blanks:
  - colour: blue
    value: 010   # mine
  - Color: RED
    value:       # why
    replaces:
"""


def written(write_cards, content, blank=RED_8):
    folder = write_cards("slime/blanks.yaml", content)
    write_blank(folder, blank)
    assert blanks_of(load_game("slime", folder))[blank.colour] == blank
    return (folder / "slime/blanks.yaml").read_bytes()


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be")],
)
def test_only_the_numbers_change(write_cards, mark, encoding, line_end):
    def saved(text):
        return (mark + text.replace("\n", line_end)).encode(encoding)

    after = BLANKS.replace("value:       #", "value: 8     #").replace("replaces:", "replaces: 7")
    assert written(write_cards, saved(BLANKS)) == saved(after)
    assert written(write_cards, saved(after), Blank(colour="red")) == saved(BLANKS)
    green = "  - colour: green\n    value: -3\n    replaces:\n"
    assert written(write_cards, saved(BLANKS), Blank(colour="green", value=-3)) == saved(
        BLANKS + green
    )


@pytest.mark.parametrize(
    "text",
    [
        "",
        "# kept",
        "---\n# kept\n",
        "version: 1 # kept\n...\n",
        "  version: 1 # kept",
        "blanks: # kept",
        "blanks: [] # kept\nversion: 1\n",
        "blanks: ~\n# kept\n",
        "blanks:\n- colour: blue\n\n# kept\nversion: 1",
        "blanks:\n    -\n    -   colour: red # kept",
        "blanks: &all\n - colour: blue # kept\n",
        "blanks:\n  - {colour: red} # kept\n",
        "blanks:\n  - {colour: red, value: , } # kept\n",
        "blanks: [{colour: blue},] # kept\n",
        "blanks:\n  - colour: red\n    value: '12' # kept\n    replaces: null\n",
        "blanks:\n  - &b {colour: blue, value: 2}\n  - <<: *b\n    colour: red # kept\n",
        "blanks:\n  - colour: red\n    value:\n      12\n# kept",
        '{"version": 1} # kept',
        "{} # kept",
        '{"blanks": null} # kept',
    ],
)
def test_a_blank_is_written_in_any_layout(write_cards, text):
    assert (b"# kept" in written(write_cards, text)) == ("# kept" in text)


@pytest.mark.parametrize(
    ("text", "blank", "message"),
    [
        ("blanks:\n  - colour: rde\n", RED_8, "blanks.yaml, line 2 first"),
        (BLANKS, Blank(colour="red", value=1, replaces=8), "no red 8 to replace"),
        ("<<: {blanks: [{colour: red}]}", RED_8, "by hand"),
        ("blanks: [&r {colour: red}, {<<: *r, colour: blue}]", RED_8, "by hand"),
        ("blanks: [{colour: blue, value: &v 2}, {colour: red, value: *v}]", RED_8, "Nothing was"),
    ],
)
def test_a_refused_write_leaves_the_file_be(write_cards, text, blank, message):
    folder = write_cards("slime/blanks.yaml", text)
    with pytest.raises(BadInput, match=message):
        write_blank(folder, blank)
    assert (folder / "slime/blanks.yaml").read_bytes() == text.encode()


def test_a_failed_write_leaves_the_file_and_no_draft(write_cards, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    folder = write_cards("slime/blanks.yaml", BLANKS)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(BadInput, match="No space left"):
        write_blank(folder, RED_8)
    assert (folder / "slime/blanks.yaml").read_bytes() == BLANKS.encode()
    assert not list(folder.rglob("*.tmp"))


def test_a_save_from_the_editor_meanwhile_is_not_lost(write_cards):
    folder = write_cards("slime/blanks.yaml", BLANKS)

    def change(game, text):
        write_cards("slime/blanks.yaml", "# newer")
        return text

    with pytest.raises(BadInput, match="has just changed"):
        edit_file(Slime, folder, "blanks.yaml", change, lambda before, after: True)
    assert (folder / "slime/blanks.yaml").read_text() == "# newer"


def test_an_installed_app_writes_in_the_user_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("TABLETOP_HOME", str(tmp_path / "fresh"))
    monkeypatch.setattr(paths, "IN_CHECKOUT", False)
    assert write_blank(None, RED_8).files["blanks.yaml"].path.is_relative_to(tmp_path / "fresh")


def test_every_card_written_out_again_is_the_same_card(write_cards):
    game, lists = load_game("boss-monster"), {}
    for name, entry in entries_of(game).items():
        key = {"boss": "bosses", "hero": "heroes"}.get(family := entry.model.family, f"{family}s")
        lists.setdefault(key, [f"{key}:"]).extend(
            entry_lines(entry.node.plain() | {"name": f"#: {name}"})
        )
    text = "\n".join(line for lines in lists.values() for line in lines)
    twins = load_game("boss-monster", write_cards("boss-monster/custom.yaml", text)).kinds
    for name, kind in game.kinds.items():
        twin = twins[f"#: {name}"]
        assert (twin.figures[1:], twin.picture) == (kind.figures[1:], kind.picture)


def test_copies_get_free_names_and_only_add_lines(write_cards):
    text = (
        "# Mine\r\nrooms:\r\n#   - name: Pit\r\n\r\nchange:\r\n- {name: Dark Altar, damage: 7}\r\n"
    )
    folder = write_cards("boss-monster/custom.yaml", text)
    game = load_game("boss-monster", folder)
    names = [copy_card(folder, game, name) for name in ("Dark Altar", "Dark Altar", "The Fool")]
    assert names == ["My Dark Altar", "My Dark Altar 2", "My Fool"]
    assert load_game("boss-monster", folder).kinds["My Dark Altar 2"].damage == 7
    saved = Path(folder, "boss-monster/custom.yaml").read_bytes().decode()
    lines = iter(saved.split("\r\n"))
    assert all(line in lines for line in text.split("\r\n"))
    assert saved.count("\n") == saved.count("\r\n")
