"""Writes the JSON Schemas that editors read beside the card files: python -m tools.schemas

They offer one spelling of everything. The reader accepts more, and has the last word.
"""

import json
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, create_model
from pydantic.json_schema import GenerateJsonSchema

from tabletop.bots.rivals import rivals_of
from tabletop.cardfiles.reading import FORMAT_VERSION
from tabletop.cardfiles.schema import LOOSE_LIST, Model
from tabletop.core.paths import CARDDATA
from tabletop.games import TITLES
from tabletop.games.boss_monster.cardfiles import pictures
from tabletop.games.boss_monster.cardfiles.amounts import CountedAmount, WrittenCondition
from tabletop.games.boss_monster.cardfiles.entries import ENTRIES, LONGEST_NAME, TreasureEntry
from tabletop.games.boss_monster.cardfiles.steps import EXAMPLES, NESTED, Either
from tabletop.games.boss_monster.cardfiles.verbs import COSTS, VERBS, WrittenVerb
from tabletop.games.boss_monster.game import BossMonster
from tabletop.games.boss_monster.model.amounts import Amount
from tabletop.games.boss_monster.model.rules import Rules as BossRules
from tabletop.games.boss_monster.model.selectors import Selector
from tabletop.games.boss_monster.model.terms import BASE_TREASURES, Sort
from tabletop.games.boss_monster.text.phrases import sort_name, written
from tabletop.games.slime.cards import Blank, Printed
from tabletop.games.slime.rules import Rules as SlimeRules
from tabletop.solo.campaign_files import STARS, CampaignEntry, spec_of
from tools.json_text import json_text

Schema = dict[str, Any]

DRAFT = "http://json-schema.org/draft-07/schema#"
NOTHING = {"type": "null"}
NAME = {"type": ["string", "number", "boolean"], "maxLength": LONGEST_NAME}
"""An editor takes a card named 1984 for a number."""
LONG_LIST = 12


def _one_of(name: str, verbs: dict[str, Any]) -> type[Model]:
    keys: dict[str, Any] = {key: (verb | None, None) for key, verb in verbs.items()}
    return create_model(name, __base__=Model, **keys)


STEP, COST = _one_of("Step", VERBS | NESTED), _one_of("Cost", COSTS)
NAMED = {each.__name__: each for each in (STEP, COST, CountedAmount, WrittenCondition)}
"""The models that fields refer to by name alone, so that loading a game need not build them."""


def _sharing(shared: dict[str, Schema], schema: Schema) -> Schema:
    """Each long list of phrases is written once, in `shared`."""
    if "definition" in schema:
        return {"$ref": f"#/definitions/{schema['definition']}"}
    if (words := schema.get("enum", [])) == list(BASE_TREASURES):
        return _either(schema, {"type": "string", "pattern": r"^\S+$"})
    if len(words) < LONG_LIST:
        return schema
    name = next((key for key, each in shared.items() if each["enum"] == words), None)
    shared[name := name or f"Phrases{len(shared) + 1}"] = {"enum": words}
    return {"$ref": f"#/definitions/{name}"}


def _either(*choices: Schema) -> Schema:
    return {"anyOf": [each for choice in choices for each in choice.get("anyOf", [choice])]}


class ForEditors(GenerateJsonSchema):
    """Adds the short forms that the models' validators accept."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def encode_default(self, dft: Any) -> Any:
        if isinstance(dft, Amount):
            return dft.fixed
        if isinstance(dft, Sort):
            return sort_name(dft)
        return written(dft) if isinstance(dft, Selector) else super().encode_default(dft)

    def function_before_schema(self, schema: Any) -> Schema:
        inner = super().function_before_schema(schema)
        if schema["function"]["function"] is LOOSE_LIST.func:
            return _either(inner, inner["items"])
        return inner

    def model_schema(self, schema: Any) -> Schema:
        model, entry = schema["cls"], super().model_schema(schema)
        keys = entry["properties"]
        if "picture" in keys and model is not TreasureEntry:
            own = {"type": "string", "pattern": r"\.[pP][nN][gG]$"}
            keys["picture"]["anyOf"] = [{"enum": sorted(pictures.built_in())}, own]
            keys["name"] = NAME
        if model is Either:
            return keys["parts"]["anyOf"][0] | {"minItems": 2}
        if model in (STEP, COST):
            for name, each in keys.items():
                verb = (COSTS if model is COST else VERBS | NESTED)[name]
                example = getattr(verb, "example", EXAMPLES.get(name))
                keys[name] = each["anyOf"][0] | {"description": f"{verb.__doc__} As in {example}"}
            return entry | {"minProperties": 1, "maxProperties": 1}
        if issubclass(model, WrittenVerb) and {"card", "count"} <= set(keys):
            keys["card"] = _either(keys["card"], {"type": "string", "pattern": r"^\d+ "})
        for key in keys.keys() - entry.get("required", ()):
            keys[key] = _optional(keys[key])
        if issubclass(model, WrittenVerb) and model.has_short_form():
            return _either(keys[model.keys()[0]], entry)
        return entry


def _optional(schema: Schema) -> Schema:
    notes = {key: schema.pop(key) for key in ("description", "default") if key in schema}
    return notes | (schema if NOTHING in schema.get("anyOf", ()) else _either(schema, NOTHING))


def _lists(**models: type[Model]) -> type[Model]:
    lists: dict[str, Any] = {key: (tuple[model, ...], ()) for key, model in models.items()}
    return create_model("File", __base__=Model, **lists)


def _file(model: type[Model], title: str) -> Schema:
    schema = TypeAdapter(model).json_schema(
        ref_template="#/definitions/{model}", schema_generator=ForEditors
    )
    shared: dict[str, Schema] = {}
    schema = json.loads(json.dumps(schema), object_hook=partial(_sharing, shared))
    definitions = schema.pop("$defs", {}) | shared
    schema["properties"]["version"] = {"const": FORMAT_VERSION}
    return {"$schema": DRAFT} | (
        schema | {"title": title, "type": ["object", "null"], "definitions": definitions}
    )


def _with_amendments(custom: Schema) -> Schema:
    definitions = custom["definitions"]
    for name in NAMED:
        del custom["properties"][name]
    definitions["Part"] = _either(definitions["Part"], {"$ref": "#/definitions/Step"})
    entries = [custom["definitions"][model.__name__] for model in ENTRIES.values()]
    keys = {key: each for entry in entries for key, each in entry["properties"].items()}
    change = {"properties": keys, "required": ["name"], "additionalProperties": False}
    for key, item, description in (
        ("change", change | {"type": "object"}, "Built-in cards to alter: only what changes."),
        ("remove", NAME, "The names of built-in cards to leave out."),
    ):
        listing = {"description": description, "type": "array", "items": item}
        custom["properties"][key] = _optional(listing)
    return custom


def _campaign() -> Schema:
    """What a stage may hold depends on the campaign's game."""
    parts: dict[str, Any] = {}
    for game, rules in (("slime", SlimeRules), ("boss-monster", BossRules)):
        parts |= {f"{game} rules": (rules, None), f"{game} position": (spec_of(game).start, None)}
    schema = _file(create_model("File", __base__=CampaignEntry, **parts), "A campaign")
    keys, schema["allOf"] = schema["properties"], []
    keys["game"] = {"enum": list(TITLES)}
    for game in TITLES:
        rival = {"properties": {"name": {"enum": [each.name for each in rivals_of(game)]}}}
        goal = {"properties": {"count": {"enum": list(spec_of(game).measures)}}}
        stage = {key: keys.pop(f"{game} {key}") for key in ("rules", "position")}
        stage |= {
            "rivals": {"items": rival},
            "goals": {"items": goal, "minItems": STARS, "maxItems": STARS},
        }
        then = {"properties": {"stages": {"items": {"properties": stage}}}}
        schema["allOf"].append({"if": {"properties": {"game": {"const": game}}}, "then": then})
    return schema


def schemas() -> dict[Path, str]:
    """The text of each schema, by where it belongs."""
    models = {
        "slime/cards": _lists(cards=Printed),
        "slime/blanks": _lists(blanks=Blank),
        "slime/rules": SlimeRules,
        "boss-monster/custom": _lists(**ENTRIES, treasures=TreasureEntry, **NAMED),
        "boss-monster/rules": BossRules,
    }
    made = {name: _file(model, f"{name}.yaml") for name, model in models.items()}
    made["campaigns/campaign"] = _campaign()
    _with_amendments(made["boss-monster/custom"])
    for name in BossMonster.fixed_files:
        made[f"boss-monster/{Path(name).stem}"] = {"$schema": DRAFT, "$ref": "custom.schema.json"}
    return {CARDDATA / f"{name}.schema.json": json_text(schema) for name, schema in made.items()}


if __name__ == "__main__":
    for path, text in schemas().items():
        path.write_text(text, "utf-8", newline="\n")
