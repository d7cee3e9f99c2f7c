import json
import re

import pytest
import yaml
from jsonschema import Draft7Validator

from tabletop.cardfiles.folders import editable_folder
from tabletop.core.paths import CARDDATA
from tabletop.games import GAMES
from tabletop.games.boss_monster.cardfiles.verbs import VERBS
from tests.shipped import skip_if_written_in
from tools.schemas import schemas

GAME_FILES = [
    CARDDATA / listing.name / name
    for listing in GAMES
    for name in listing.game_class.fixed_files + listing.game_class.player_files
]
EXAMPLES = sorted((CARDDATA / "examples").glob("*/*/*.yaml"))
CAMPAIGN = CARDDATA / "campaigns" / "campaign.schema.json"
UNWRITTEN = {
    "slime/blanks": "blanks:\n  - {colour: red, value: , replaces: }",
    "slime/rules": "colours:\npoints:",
    "boss-monster/custom": "rooms:\nspells:\nbosses:\nheroes:\nchange:\nremove:",
    "boss-monster/rules": "rooms_per_turn: 1\nopening:",
}


def short(path):
    return path.relative_to(CARDDATA).as_posix()


def named_by(path):
    header = re.match(r"# yaml-language-server: \$schema=(\S+)", path.read_text("utf-8-sig"))
    return (path.parent / header[1]).resolve()


def complaints(schema, text):
    rules = json.loads(schema.read_text("utf-8"))
    if "$ref" in rules:
        return complaints(schema.with_name(rules["$ref"]), text)
    validator = Draft7Validator(rules)
    return [error.message for error in validator.iter_errors(yaml.safe_load(text))]


def test_the_schemas_are_current():
    shipped = {path: path.read_text("utf-8") for path in CARDDATA.rglob("*.schema.json")}
    assert shipped == schemas(), "Run: python -m tools.schemas"
    assert set(shipped) == {path.with_suffix(".schema.json") for path in GAME_FILES} | {CAMPAIGN}
    Draft7Validator.check_schema(json.loads(shipped[CARDDATA / "boss-monster/custom.schema.json"]))


@pytest.mark.parametrize("path", GAME_FILES + EXAMPLES, ids=short)
def test_each_file_names_its_schema_and_fits_it(path):
    if path in GAME_FILES and path.name in ("blanks.yaml", "custom.yaml", "rules.yaml"):
        skip_if_written_in(path.parent.name)
    assert named_by(path).samefile(CARDDATA / path.parent.name / f"{path.stem}.schema.json")
    text = path.read_text("utf-8")
    assert complaints(named_by(path), text) == []
    assert complaints(named_by(path), re.sub(r"(?m)^# (?=  )", "", text)) == []


@pytest.mark.parametrize("path", sorted(CAMPAIGN.parent.glob("*.yaml")), ids=short)
def test_each_campaign_fits_its_schema_and_an_editor_sees_a_slip_in_it(path):
    text = path.read_text("utf-8")
    assert named_by(path).samefile(CAMPAIGN)
    assert complaints(CAMPAIGN, text) == []
    for key in ("count: ", "{name: "):
        assert complaints(CAMPAIGN, text.replace(key, f"{key}x", 1))
    assert complaints(CAMPAIGN, re.sub("souls_to_win|games:", r"x\g<0>", text))


@pytest.mark.parametrize(("name", "text"), UNWRITTEN.items())
def test_keys_may_be_left_empty(name, text):
    for empty in (text, ""):
        assert complaints(CARDDATA / f"{name}.schema.json", empty) == []


def test_the_example_of_each_verb_fits():
    steps = "".join(f"\n    - {verb.example}" for verb in VERBS.values())
    text = f"change:\n  - name: 1984\n    do:{steps}\nremove: [Fear]"
    assert complaints(CARDDATA / "boss-monster/custom.schema.json", text) == []


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("slime/blanks", "blanks: [{colour: rde}]"),
        ("slime/blanks", "blanks: [{colour: red, value: 1000}]"),
        ("slime/rules", "gmaes: 3"),
        ("boss-monster/custom", "rooms: [{name: Pit}]"),
        ("boss-monster/custom", "spells: [{name: Zap, phase: both, do: [{drew: spell}]}]"),
        ("boss-monster/custom", "spells: [{name: Zap, phase: both, do: [{kill: everyone}]}]"),
        ("boss-monster/custom", "change: [{name: Fear, cpoies: 1}]"),
    ],
)
def test_an_editor_sees_a_slip(name, text):
    assert complaints(CARDDATA / f"{name}.schema.json", text)


@pytest.mark.parametrize("listing", GAMES, ids=lambda listing: listing.name)
def test_the_card_folder_gets_this_releases_schemas(listing, home):
    stale = home / "cards" / listing.name / "rules.schema.json"
    stale.write_text("{}")
    own = editable_folder(listing.game_class, None)
    for name in listing.game_class.player_files:
        schema = name.replace(".yaml", ".schema.json")
        assert (own / schema).read_bytes() == (CARDDATA / listing.name / schema).read_bytes()
