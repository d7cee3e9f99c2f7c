"""Each card made at random is refused with a reason, or else plays with all of the game's help."""

from functools import cache

import pytest

from tests.games.boss_monster import random_cards

SEEDS = range(3)
KINDS = {"bosses": 6, "rooms": 8, "spells": 4, "heroes": 2, "items": 2}


@cache
def random_game(seed):
    return random_cards.random_game(seed, KINDS)[0].with_rules({"souls_to_win": 3})


@pytest.mark.parametrize("seed", SEEDS)
def test_random_cards_play_with_every_bot_and_every_help(seed):
    assert random_cards.play_with_bots(random_game(seed), seed, share=0.02)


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
