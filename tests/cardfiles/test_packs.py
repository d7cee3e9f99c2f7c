import pytest

from tabletop import CardFileError, load_game
from tabletop.cardfiles.folders import editable_folder
from tabletop.cardfiles.packs import open_pack
from tabletop.core.errors import BadInput
from tabletop.games import listing
from tests.packs import CUSTOM, folder, own_cards, with_room, zipped
from tests.pictures import picture

BOSS_MONSTER = listing("boss-monster").game_class


def test_new_cards_add_up_and_each_keeps_its_own_picture(tmp_path):
    first = folder(tmp_path / "first", with_room("Pit", "#ff0000"))
    second = zipped(tmp_path / "second.zip", with_room("Hole", "#0000ff"))
    game = load_game("boss-monster", [first, str(second), first / ".." / "first"])
    assert own_cards(game.with_rules({"max_rooms": 4})) == ["Hole", "Pit"]
    assert game.kinds["Pit"].picture.read_bytes() == picture(colour="#ff0000")
    assert game.kinds["Hole"].picture.read_bytes() == picture(colour="#0000ff")


def test_a_pack_takes_the_place_of_the_players_own_new_cards(tmp_path, home):
    folder(home / "cards", with_room("Mine"))
    rules = folder(tmp_path / "rules", {"boss-monster/rules.yaml": "max_rooms: 4"})
    cards = folder(tmp_path / "cards", with_room("Pit"))
    assert own_cards(load_game("boss-monster", [rules])) == ["Mine"]
    assert own_cards(load_game("boss-monster", [cards, rules])) == ["Pit"]
    assert own_cards(load_game("boss-monster", [])) == ["Mine"]


def test_for_any_other_file_the_last_pack_wins(tmp_path):
    first = folder(tmp_path / "first", {"slime/rules.yaml": "games: 5\nburst_from: 110"})
    second = folder(tmp_path / "second", {"slime/rules.yaml": "games: 2"})
    rules = load_game("slime", (first, second)).rules
    assert (rules.games, rules.burst_from) == (2, 101)
    assert load_game("slime", (second, first)).rules.games == 5


@pytest.mark.parametrize("text", [with_room("Pit")[CUSTOM], "change: [{name: Freeze, copies: 5}]"])
def test_a_card_that_two_packs_write_is_a_fault_that_names_both(tmp_path, text):
    files = with_room("Pit") | {CUSTOM: text}
    first = folder(tmp_path / "first", files | {"pack.yaml": "name: Deep Holes"})
    with pytest.raises(CardFileError) as caught:
        load_game("boss-monster", [first, zipped(tmp_path / "second.zip", files)])
    [fault] = caught.value.faults
    assert fault.file == str(tmp_path / "second.zip" / CUSTOM)
    assert f"{first / CUSTOM}" in fault.message
    assert 'The packs "Deep Holes" and "second" both have it' in fault.message


def test_two_packs_may_remove_the_same_card(tmp_path):
    packs = [folder(tmp_path / name, {CUSTOM: "remove: [Jeopardy]"}) for name in "ab"]
    assert "Jeopardy" not in load_game("boss-monster", packs).kinds


def test_a_pack_says_who_made_it(tmp_path):
    details = "Name: Pack #2\nauthor: Zoë\nversion: 1.2\ndescription: >\n  Two\n  lines\n"
    pack = open_pack(folder(tmp_path / "pack", {"pack.yaml": details}))
    assert (pack.credit, pack.description) == ("Pack #2, by Zoë", "Two lines")


@pytest.mark.parametrize(
    ("text", "fix"),
    [
        ("name: A\nautor: B", 'line 2: "autor" is not a key here. Did you mean "author"'),
        ("name: [A, B]", "Write text"),
        ("name: " + "x" * 41, "Keep to 40"),
        ("My pack", "Write keys and values"),
    ],
)
def test_a_faulty_pack_file_gets_its_fix(tmp_path, text, fix):
    with pytest.raises(CardFileError, match=fix):
        load_game("slime", folder(tmp_path / "pack", {"pack.yaml": text}))


def test_making_the_last_pack_editable_changes_no_card(tmp_path):
    first = folder(tmp_path / "a", with_room("Pit") | {"boss-monster/rules.yaml": "max_rooms: 4"})
    packs = [first, folder(tmp_path / "b", {"slime/rules.yaml": ""})]
    assert editable_folder(BOSS_MONSTER, packs) == tmp_path / "b/boss-monster"
    game = load_game("boss-monster", packs)
    assert (own_cards(game), game.rules.max_rooms) == (["Pit"], 4)


def test_a_zip_is_not_edited(tmp_path):
    with pytest.raises(BadInput, match=r"pack\.zip cannot be edited"):
        editable_folder(BOSS_MONSTER, zipped(tmp_path / "pack.zip", with_room("Pit")))
