import json
import re
from collections import Counter

import pytest

from tabletop.cardfiles.oversights import warnings_for
from tabletop.cardfiles.tree import parse
from tabletop.core import paths
from tabletop.core.errors import CardFileError
from tabletop.core.game import CardFile
from tabletop.games import TITLES, game_named
from tabletop.solo import campaigns
from tabletop.solo.campaign_files import as_own_file, spec_of
from tabletop.solo.campaigns import Campaign, built_in, stage_of
from tabletop.storage.saves import Save

MANUAL = (paths.DOCS / "campaigns.md").read_text("utf-8")
TEXTS = {
    "slime": re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1],
    "boss": (campaigns.BUILT_IN / "example.yaml").read_text("utf-8"),
}


def write(text, name="mine.yaml"):
    paths.user_campaigns().mkdir(exist_ok=True)
    (path := paths.user_campaigns() / name).write_text(text, "utf-8")
    return path


def faults():
    campaigns.own(found := [])
    return found


@pytest.mark.parametrize(("game", "stages"), [("boss-monster", 16), ("slime", 10)])
def test_every_built_in_stage_deals_and_has_its_own_twist(game, stages):
    campaign = built_in(game)
    assert campaign.faults() == []
    assert (
        len({stage.entry.twist for stage in campaign.stages}) == stages == len(spec_of(game).road)
    )
    assert {stage.goals_in_words[0] for stage in campaign.stages} == {"Win"}


def test_the_examples_work_and_the_manual_names_every_count():
    campaigns.editable_folder()
    write(TEXTS["slime"])
    assert [each.id for each in campaigns.own([])] == ["own-example", "own-mine"]
    assert faults() == []
    assert [n for game in TITLES for n in spec_of(game).measures if f"`{n}`" not in MANUAL] == []


@pytest.mark.parametrize(
    ("text", "right", "wrong", "fix"),
    [
        ("slime", "version: 1", "version: 2", "newer Tabletop"),
        ("slime", "game: slime", "game: slim", 'Did you mean "slime"?'),
        ("slime", "name: Pickle", "name: Pikle", 'Did you mean "Pickle"?'),
        ("slime", "level: easy", "level: eazy", 'Did you mean "easy"?'),
        ("slime", ", {name: Pickle}", "", "takes 3 to 5 players"),
        ("slime", "games: 1", "games: 10", "from 1 to 9"),
        ("slime", "replaces: 3", "replaces: 8", "no red 8"),
        ("slime", "R15, B9", "R15, P9", '"P9" is not in this deck'),
        ("slime", "R15, B9", "R15, R15", "more often"),
        ("slime", "won: [[R15, B9, Y4]]", "points: [1, 2, 3, 4]", "more seats"),
        ("slime", "won: [[R15, B9, Y4]]", "dealer: 4", "from 0 to 2"),
        ("slime", "count: size", "count: sise", 'Did you mean "size"?'),
        ("slime", "size, at_least: 75", "size", '"at_least", "at_most" or both'),
        ("slime", "at_least: 75", "at_least: 75, at_most: 2", "Swap them"),
        ("slime", "[win, ", "[", "has 3 goals"),
        ("slime", "[win, ", "[lose, ", "is not a goal"),
        ("slime", "name: Soup", "name: " + "Soup" * 9, "Keep it to 32"),
        ("boss", "copies: 6", "cpoies: 6", 'Did you mean "copies"?'),
        ("boss", "a hero in your dungeon", "a hero in your dungon", "Did you mean"),
        ("boss", "Witch's Kitchen", "Witch's Kitten", 'Did you mean "Witch\'s Kitchen"?'),
        ("boss", "boss: Gorgona", "boss: Fear", "where a boss belongs"),
        ("boss", "boss: Gorgona", "bos: Gorgona", 'Did you mean "boss"?'),
        ("boss", "name: Slippery Slope", "name: a quick scrap", "Rename one"),
    ],
)
def test_a_fault_gets_its_file_its_line_and_a_fix(text, right, wrong, fix):
    before, found, _ = TEXTS[text].partition(right)
    assert found
    path = write(TEXTS[text].replace(right, wrong))
    (fault,) = faults()
    assert (fault.file, fault.line) == (str(path), before.count("\n") + 1)
    assert fix in fault.message


def test_a_part_of_a_file_keeps_its_values_and_lines():
    text = 'a:\n\n  "b: #c": [1, \'"é\\\']\n  d:\n    - {e: }\n\n    - |\n      f\n  h: "null"'
    part = parse(CardFile("one", text.encode()), []).at("a")
    again = parse(CardFile("one", as_own_file(part)), [])
    assert again == part


def cards_in(position):
    return Counter(re.findall(r'"([A-Z][^"]*)"', json.dumps(position)))


def test_a_boss_monster_position_is_dealt_round_with_no_card_gained_or_lost():
    stage = built_in("boss-monster").stages[12]
    deals = [stage.deal(seed).state.position() for seed in (1, 1, 2)]
    assert deals[0] == deals[1] != deals[2]
    own = deals[0]["seats"][0]
    assert (own["dungeon"][0], len(own["wounds"]), len(own["hand"])) == (["Open Grave"], 3, 7)
    dealt = cards_in(deals[0]) - Counter(seat["boss"] for seat in deals[0]["seats"])
    assert dealt == Counter(kind.name for kind in stage.game.printed(2))


def test_a_boss_that_a_position_names_is_not_dealt_to_a_rival():
    stage = Campaign(write(TEXTS["boss"])).stages[1]
    for seed in range(20):
        own, rival = (seat["boss"] for seat in stage.deal(seed).start["seats"])
        assert own == "Gorgona" != rival


def test_a_slime_position_is_dealt_round_in_equal_hands():
    stage = Campaign(write(TEXTS["slime"].replace("{won:", "{hands: [[], [R-10]], won:"))).stages[0]
    state = stage.deal(1).state
    assert (state.view(0).sizes, state.view(0).hand_sizes) == ((28, 0, 0), (10, 10, 10))
    assert "R-10" in state.position()["hands"][1]
    assert cards_in(state.position()) == Counter(map(str, state.deck))


def test_a_stage_ignores_the_players_house_rules(home):
    (home / "cards" / "slime" / "rules.yaml").write_text("burst_from: 150")
    assert built_in("slime").stages[0].game.rules.burst_from == 101


def test_a_saved_stage_keeps_its_cards_pictures_and_rivals_though_its_file_has_gone():
    text = TEXTS["boss"].replace("copies: 6", "picture: peel.png")
    path = write(text.replace("    cards: ", "    rules: {max_rooms: 4}\n    cards: "))
    path.with_name("peel.png").write_bytes((paths.ASSETS / "slime" / "map.png").read_bytes())
    (save := Save(match := Campaign(path).stages[1].deal(3))).write()
    assert stage_of(match.challenge).number == 1
    path.unlink()
    path.with_name("peel.png").unlink()
    again = Save.open(save.path, game_named).match
    assert (again.seats[1].rival, again.state.position()) == ("hex", match.state.position())
    assert again.game.kinds["Banana Peel"].picture.is_file()
    assert stage_of(again.challenge) is None


def test_a_copy_of_a_built_in_campaign_has_its_own_stars():
    copy = Campaign(write((campaigns.BUILT_IN / "slime.yaml").read_text("utf-8"), "slime.yaml"))
    assert copy.stages[0].key != built_in("slime").stages[0].key


def test_a_campaign_among_the_cards_is_pointed_to_its_folder(home):
    (home / "cards" / "mine.yaml").write_text(TEXTS["slime"])
    (warning,) = warnings_for(game_named("slime"), None)
    assert str(paths.user_campaigns()) in warning.message


def test_an_empty_file_is_refused():
    with pytest.raises(CardFileError, match="Nothing is written here"):
        Campaign(write(""))
