"""Cards made at random from the editors' schema, and so from the whole vocabulary, are played."""

import json
import random
from functools import cache

import pytest
from pydantic import ValidationError

from tabletop.cardfiles.folders import standard_files
from tabletop.cardfiles.tree import Node
from tabletop.core.game import CardFile
from tabletop.core.paths import CARDDATA
from tabletop.games.boss_monster.analysis.forecast import forecast
from tabletop.games.boss_monster.cardfiles.entries import ENTRIES
from tabletop.games.boss_monster.cardfiles.verbs import VERBS
from tabletop.games.boss_monster.game import BossMonster
from tabletop.games.boss_monster.text.phrases import TRIGGERS

DEFINED = json.loads((CARDDATA / "boss-monster/custom.schema.json").read_text())["definitions"]
KINDS = {"bosses": 8, "rooms": 14, "spells": 8, "heroes": 2}
RULES = (
    {},
    {"build_over": "any", "opening": "keep-seven"},
    {"rooms_per_turn": "unlimited", "choose_boss": True},
    {"max_rooms": 2},
)
LONGEST_GAME = 20_000
SEEDS = range(4)


def made_up(schema, rng):
    """A value that fits the schema. Small numbers and wide phrases, which act, come up most."""
    if "$ref" in schema:
        return made_up(DEFINED[schema["$ref"].rpartition("/")[2]], rng)
    if "anyOf" in schema:
        real = [
            each for each in schema["anyOf"] if "pattern" not in each and each != {"type": "null"}
        ]
        return made_up(rng.choice(real), rng)
    if "const" in schema:
        return schema["const"]
    if "enum" in schema:
        wide = [each for each in schema["enum"] if not {"advanced", "epic"} & set(each.split())]
        return rng.choice(wide if rng.random() < 0.8 else schema["enum"])
    match schema["type"]:
        case "boolean":
            return rng.random() < 0.5
        case "integer":
            least, most = schema.get("minimum", -3), schema.get("maximum", 99)
            return rng.randint(least, most if rng.random() < 0.03 else min(most, least + 6))
        case "array":
            return [made_up(schema["items"], rng) for _ in range(rng.choice((1, 1, 2, 3)))]
    keys = [key for key in schema["properties"] if key != "name"]
    if schema.get("maxProperties") == 1:
        keys = [rng.choice(keys)]
    else:
        keys = [key for key in keys if key in schema.get("required", ()) or rng.random() < 0.3]
    return {key: made_up(schema["properties"][key], rng) for key in keys}


def valid_card(key, name, rng):
    model = ENTRIES[key]
    schema = DEFINED[model.__name__]
    while True:
        card = made_up(schema, rng) | {"name": name}
        if "abilities" in schema["properties"]:
            card["abilities"] = made_up(schema["properties"]["abilities"], rng)
            card["treasure"] = made_up(schema["properties"]["treasure"], rng)
        if "copies" in schema["properties"]:
            card["copies"] = 6
        try:
            model.model_validate(Node.of(card, "made up").plain())
        except ValidationError:
            continue
        return card


@cache
def random_game(seed):
    rng = random.Random(seed)
    custom = {
        key: [valid_card(key, f"{key} no. {number}", rng) for number in range(kinds)]
        for key, kinds in KINDS.items()
    }
    files = standard_files(BossMonster) | {
        "bosses.yaml": CardFile("bosses.yaml", b""),
        "custom.yaml": CardFile("custom.yaml", json.dumps(custom).encode()),
    }
    return BossMonster(files, rng.choice(RULES))


def ids(state):
    return sorted(card.id for card in state.table.cards())


def look_round(game, state, rng):
    """All that a screen, a bot or a saved game does with a state."""
    view = state.view(state.seat)
    assert view.prompt.text
    assert len({str(move) for move in view.moves}) == len(view.moves) > 0
    guess = view.guess(rng)
    assert guess.view(state.seat) == view
    guess.play(rng.choice(guess.moves()))
    assert forecast(view.table).after.asked is None
    if state.chapter:
        assert game.from_position(state.position()).position() == state.position()


@pytest.mark.parametrize("seed", SEEDS)
def test_a_game_with_random_cards_ends_with_every_card(seed):
    game, rng, players = random_game(seed), random.Random(seed), 2 + seed % 3
    bots = [game.bot("normal" if seat == seed % 4 else "random", seed) for seat in range(players)]
    state = game.new(players, seed)
    dealt = ids(state)
    for _ in range(LONGEST_GAME):
        if state.seat is None:
            break
        if state.chapter or rng.random() < 0.1:
            look_round(game, state, rng)
        state.play(bots[state.seat].choose(state.view(state.seat)))
        assert ids(state) == dealt
    assert state.winners


@pytest.mark.parametrize("seed", SEEDS)
def test_random_cards_have_whole_sentences(seed):
    for kind in random_game(seed).kinds.values():
        if kind.custom:
            assert kind.text[0].isupper()
            assert kind.text.endswith(".")
            for slip in (
                "  ",
                "{",
                "None",
                " ,",
                "..",
                "may you",
                "may no ",
                " a a",
                " a e",
                " a o",
            ):
                assert slip not in kind.text


def test_the_random_cards_use_every_verb_and_trigger():
    kinds = [kind for seed in SEEDS for kind in random_game(seed).kinds.values() if kind.custom]
    abilities = [ability for kind in kinds for ability in kind.abilities]
    assert {ability.when for ability in abilities} >= set(TRIGGERS)
    assert {type(verb) for ability in abilities for verb in ability.steps} == {
        each.makes for each in VERBS.values()
    }
