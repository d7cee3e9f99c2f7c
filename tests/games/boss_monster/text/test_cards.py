"""What cards say, and the manual's pages on writing them."""

import re
from pathlib import Path

import pytest
import yaml

from tabletop import CardFileError, load_game
from tabletop.cardfiles import images, packs, reading, syntax, tree, zips
from tabletop.cardfiles.tree import Node
from tabletop.core.paths import DOCS
from tabletop.games.boss_monster.cardfiles import compiling, entries, phrases, steps
from tabletop.games.boss_monster.cardfiles.abilities import HeroAbility
from tabletop.games.boss_monster.cardfiles.checks import MAX_CHOICES
from tabletop.games.boss_monster.cardfiles.verbs import COSTS, VERBS
from tabletop.games.boss_monster.model.amounts import Measure
from tabletop.games.boss_monster.model.rules import MOST_CARDS, USES_A_TURN
from tabletop.games.boss_monster.model.terms import Seeks
from tabletop.games.boss_monster.model.verbs import LastingVerb
from tabletop.games.boss_monster.text import phrases as words

EFFECTS, CARDS = ((DOCS / f"{page}.md").read_text("utf-8") for page in ("effects", "cards"))
BLOCK = re.compile(r'```yaml\n([^`]*)```\n(?:The card reads: "(.*)")?')


def rows(page, heading):
    """The cells of the tables in one section."""
    section = page.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    body = re.sub(r"(?m)^\|.*\n\|---.*\n", "", section)
    return [line[2:-2].split(" | ") for line in body.splitlines() if line.startswith("|")]


def code(text):
    return re.findall(r"`([^`\n]+)`", text)


def card_text(model, **card):
    return (
        model.model_validate(Node.of({"name": "Card", **card}, "").plain())
        .as_kind("", custom=True)
        .text
    )


def text_of(ability):
    return card_text(entries.RoomEntry, kind="trap", abilities=yaml.safe_load(ability))


def step_text(step):
    if step.startswith("choose:"):
        look = "look: that player"
        used = card_text(entries.SpellEntry, phase="both", do=yaml.safe_load(f"[{step}, {look}]"))
        return used.removesuffix(", then look at that player's hand.") + "."
    if step.startswith("this_way:"):
        step = f"[{step}, discard_hand: each rival]"
    if step.startswith("mimic:"):
        level_up = {"when": "level up", "do": yaml.safe_load(step)}
        return card_text(entries.BossEntry, xp=1, abilities=level_up)
    triggers = {
        "draw_instead": "always",
        "recover": "a rival discards a spell",
        "claim": "a hero enters",
    }
    if when := triggers.get(step.partition(":")[0]):
        return text_of(f"{{when: {when}, do: [{step}]}}")
    return card_text(entries.SpellEntry, phase="both", do=yaml.safe_load(step))


def test_the_printed_cards_say_this():
    kinds = load_game("boss-monster").kinds
    lines = Path(__file__).with_name("card_texts.txt").read_text("utf-8").splitlines()
    texts = {name: text.strip() for name, _, text in (line.partition(":") for line in lines)}
    assert texts == {name: kinds[name].text for name in texts}
    assert set(texts) >= {name for name, kind in kinds.items() if kind.family != "hero"}
    assert max(len(kind.text) for kind in kinds.values()) <= 105


@pytest.mark.parametrize(
    ("ability", "text"),
    [
        (
            "{when: built, do: [discard: {who: each rival, card: card}, draw: room]}",
            "When you build this room, each rival discards a card, then you draw a room.",
        ),
        (
            "{when: built, may: true, do: [draw: {who: any player, card: room}]}",
            "When you build this room, you may have a player of your choice draw a room.",
        ),
        (
            "{when: activated, phase: build, cost: {destroy: this room}, do: [take: spell]}",
            "In the Build phase, destroy this room: take a spell from the discards.",
        ),
        (
            "{when: a hero wounds you, may: true, cost: {discard: 2 spells},"
            " do: [kill: that hero]}",
            "When a hero wounds you, you may discard 2 spells: "
            "move that hero from your wounds to your souls.",
        ),
        (
            "{when: always, do: [multiply_treasure: this room, ban_on_top: room]}",
            "Double the treasure of this room. No room may be built on top of this room.",
        ),
        (
            "{when: the turn starts, only_if: {count: each hero in town, at_least: 2},"
            " unless: {a_rival_has_more: wounds}, do: [draw: {card: room, count: your wounds}]}",
            "At the start of each turn, if there are at least 2 heroes in town, unless a rival "
            "has more wounds than you, draw a room for each of your wounds.",
        ),
        (
            "{when: a rival builds a trap room, do: [either: [look: that player, draw: spell]]}",
            "When a rival builds a trap room, either look at that player's hand, or draw a spell.",
        ),
        (
            "{when: a hero survives, do: [damage: {hero: that hero, amount: {damage: this room}}]}",
            "When a hero survives this room, deal damage equal to this room's damage to that hero.",
        ),
    ],
)
def test_new_combinations_read_as_english(ability, text):
    assert text_of(ability) == text


def test_what_a_card_calls_a_room_may_be_typed_back_in():
    for room in phrases.ROOMS.values():
        assert VERBS["destroy"].model_validate(words.printed(room)).room is room


@pytest.mark.parametrize("name", steps.EXAMPLES)
def test_the_example_in_a_verbs_suggestions_loads(name):
    assert step_text(steps.EXAMPLES[name])


@pytest.mark.parametrize("name", COSTS)
def test_the_example_in_a_costs_suggestions_loads(name):
    cost = COSTS[name].example
    assert text_of(f"{{when: activated, limit: once a turn, cost: [{cost}], do: [draw: room]}}")


def test_the_reference_has_every_verb_with_its_keys_and_text():
    names = []
    for example, keys, text in rows(EFFECTS, "Steps"):
        ((name, value),) = Node.of(yaml.safe_load(example.strip("`")), "").plain().items()
        names.append(name)
        verb = VERBS[name]
        required = [field.is_required() for field in verb.model_fields.values()]
        marked = [f"**{k}**" if need else k for k, need in zip(verb.keys(), required, strict=True)]
        assert keys.partition(". ")[0] == ", ".join(marked)
        assert ("Lasting" in keys) == isinstance(verb.model_validate(value).verb(), LastingVerb)
        assert step_text(example.strip("`")) == text
    assert set(names) == set(VERBS)
    assert {code(name)[0] for name, _ in rows(EFFECTS, "Steps within steps")} == set(steps.NESTED)


def test_the_reference_has_every_key_of_a_card_and_an_ability():
    for name, keys in rows(EFFECTS, "Cards"):
        fields = entries.ENTRIES[name.strip("`")].model_fields
        required = {key for key, field in fields.items() if field.is_required()}
        assert {"name", *re.findall(r"\*\*(\w+)\*\*", keys)} == required
        assert {"picture", "flavour", *code(keys)} == set(fields) - required
    table = {key.strip("`"): code(meaning) for key, meaning in rows(EFFECTS, "Abilities")}
    assert set(table) == set(HeroAbility.keys())
    assert table["cost"] == list(COSTS)
    assert set(table["limit"]) == set(words.LIMITS.values())


def test_the_reference_has_every_trigger_and_measure():
    plain = {name for name, trigger in phrases.TRIGGER_NAMES.items() if not trigger.sort}
    assert {each for _, cell in rows(EFFECTS, "Triggers") for each in code(cell)} == plain
    assert {each for _, cell in rows(EFFECTS, "Amounts") for each in code(cell)} == set(Measure)


def test_the_reference_has_every_phrase_and_no_other():
    selectors = phrases.ROOMS | phrases.HEROES | phrases.PLAYERS | phrases.CARDS
    expected = {name for name, selector in selectors.items() if not selector.sort}
    expected |= set(map(words.sort_name, phrases.HAND_SORTS + phrases.HERO_SORTS))
    assert {each for _, cell in rows(EFFECTS, "Phrases") for each in code(cell)} == expected
    others = (words.DESTINATIONS, words.SOURCES, words.ACTIONS)
    assert {*Seeks, *(name for each in others for name in each.values())} <= set(code(EFFECTS))


def test_the_manual_gives_the_limits():
    def figures(page):
        return [int(most.replace(",", "")) for _, most in rows(page, "Limits")]

    damage = entries.RoomEntry.model_fields["damage"].metadata[0].func
    *sizes, most_damage, uses = figures(EFFECTS)
    card = [entries.LONGEST_NAME, entries.LONGEST_FLAVOUR, phrases.MAX_ICONS, entries.MAX_ABILITIES]
    effect = [steps.MAX_STEPS, steps.MAX_PARTS, compiling.MAX_DEPTH, MAX_CHOICES, MOST_CARDS]
    assert (sizes, uses) == (card + effect, USES_A_TURN)
    with pytest.raises(ValueError, match=f"to {most_damage}\\."):
        damage(most_damage + 1)
    per_file = [tree.MAX_BYTES, syntax.MAX_DEPTH, tree.MAX_NODES, reading.MAX_CARDS]
    per_picture = [images.LARGEST_SIDE, images.MAX_BYTES]
    per_pack = [zips.MAX_TOTAL_BYTES, zips.MAX_ENTRIES, *packs.LONGEST.values()]
    assert figures(CARDS) == [*per_file, *per_picture, *per_pack, reading.MAX_FAULTS]


@pytest.mark.parametrize(
    ("block", "text"), BLOCK.findall(EFFECTS + CARDS), ids=lambda value: value[:24]
)
def test_each_example_in_the_manual_loads_and_reads_as_quoted(write_cards, block, text):
    name, file = ("slime", "blanks") if block.startswith("blanks") else ("boss-monster", "custom")
    game = load_game(name, cards=write_cards(f"{name}/{file}.yaml", block))
    assert game.card_figures() != load_game(name).card_figures()
    if text:
        assert text in [" ".join(kind.text.split()) for kind in game.kinds.values() if kind.custom]


def test_the_typo_in_the_manual_gets_the_message_shown(write_cards):
    [room] = [block for block, _ in BLOCK.findall(CARDS) if "Slime Pit" in block]
    folder = write_cards("boss-monster/custom.yaml", room.replace("draw", "drwa"))
    with pytest.raises(CardFileError) as caught:
        load_game("boss-monster", cards=folder)
    assert f"```text\n{caught.value.faults[0].message}\n```" in CARDS
