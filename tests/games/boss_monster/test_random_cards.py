"""Each card made at random is refused with a reason, or else plays with all of the game's help."""

import random
from functools import cache
from itertools import cycle, islice
from typing import get_args

import pytest

from tabletop.cardfiles.tree import Node
from tabletop.games.boss_monster.cardfiles.entries import ENTRIES
from tabletop.games.boss_monster.cardfiles.verbs import VERBS
from tabletop.games.boss_monster.model.amounts import Measure
from tabletop.games.boss_monster.model.triggers import When
from tabletop.games.boss_monster.model.verbs import Verb
from tests.games.boss_monster import random_cards

SEEDS = range(4)


@cache
def random_game(seed):
    return random_cards.random_game(seed)[0].with_rules({"souls_to_win": 4})


@pytest.mark.parametrize("seed", SEEDS)
def test_random_cards_play_with_every_bot_and_every_help(seed):
    assert random_cards.play_with_bots(random_game(seed), seed, share=0.05)


def test_random_cards_play_in_the_window(launch):
    random_cards.play_in_the_window(launch(size=(800, 480)), random_game(0), seed=0)


def test_a_fault_that_the_app_plays_past_fails_the_game(monkeypatch):
    monkeypatch.setattr("tabletop.games.boss_monster.ui.hover_preview.forecast", None)
    with pytest.raises(AssertionError, match="NoneType"):
        random_cards.play_with_bots(random_game(0), 0, share=1)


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


def test_the_random_cards_use_every_verb_event_and_measure():
    rng = random.Random(0)
    missing = {*get_args(Verb), *When, *Measure} - {When.SCORED}
    for key in islice(cycle(ENTRIES), 1500):
        unused = [name for name, verb in VERBS.items() if verb.makes in missing]
        verb = rng.choice([*unused, None])
        card = Node.of(random_cards.valid_card(key, "Card", rng, [], verb), "").plain()
        for printed in ENTRIES[key].model_validate(card).as_kind("", custom=True).abilities:
            for each in printed.and_nested():
                missing -= {each.when, *map(type, each.cost + each.steps)}
                missing -= {reading.measure for reading in each.readings()}
        if not missing:
            break
    assert not missing
