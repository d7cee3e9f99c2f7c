import pytest

from tabletop import load_game
from tabletop.games.boss_monster.text.summaries import summary

KINDS = load_game("boss-monster").kinds


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Goblin Armory", "+1 to neighbours"),
        ("Monster's Ballroom", "+1 per monster"),
        ("Dark Laboratory", "draw 2 spells"),
        ("Torture Chamber", "rival discards"),
        ("Vampire Bordello", "wound to soul"),
        ("Minotaur's Maze", "hero back a room"),
        ("Zombie Prison", "revive a hero"),
        ("Seducia", "lure a hero"),
        ("Assassin", "hero +3 health"),
    ],
)
def test_a_summary_follows_from_the_effect(name, words):
    assert summary(KINDS[name].abilities[0]) == words


def test_every_printed_summary_is_short_enough_for_a_room():
    assert all(len(summary(each)) <= 18 for kind in KINDS.values() for each in kind.abilities)
