from dataclasses import replace

import pytest

from tabletop.core.game import Facts
from tabletop.core.match import Seat
from tabletop.games import TITLES
from tabletop.session.autosave import result_of
from tabletop.solo import achievements
from tabletop.storage.progress import Progress
from tabletop.storage.results import Result
from tabletop.ui import art
from tests.matches import played

SEATS = (Seat("You"), Seat("Minty", "easy"))


def won(boss="Gorgona", **numbers):
    facts = Facts({name: [figure] for name, figure in numbers.items()}, {"boss": [boss]})
    return Result("boss-monster", SEATS, [0], [facts, Facts()], False, False)


def earned(*results):
    progress = Progress()
    for result in results:
        achievements.award_for(result, progress)
    return set(progress.achievements)


def test_each_has_a_badge_and_names_only_facts_that_its_game_keeps():
    kept = {}
    for game in TITLES:
        result = result_of(played(game))
        seats = range(len(result.seats))
        kept[game] = {
            f for seat in seats for f in achievements.facts_of(replace(result, seat=seat))
        }
    kept[None] = set.intersection(*kept.values())
    for each in achievements.every():
        named = {name.partition("=")[0] for name in (*each.least, *each.most)} | {each.collect}
        assert named - {None} <= kept[each.game], each.name
        assert art.native_size(each.badge) == (48, 48)
        assert each.so_far(Progress()) == (1000 if each.total == "rating" else 0)


def test_the_facts_of_a_whole_match():
    slime, boss = (result_of(played(game)).facts[0] for game in TITLES)
    assert slime.numbers == {"sizes": [102, 84, 114], "largest round": [34]}
    figures = {"souls": [1], "wounds": [6], "turns": [8], "most slain": [1], "spells": [5]}
    assert {name: each for name, each in boss.numbers.items() if each != [0]} == figures


def test_every_condition_must_hold():
    assert earned(won(souls=10, wounds=0, spells=1)) == {"first-win", "untouchable"}
    assert earned(won(souls=10, wounds=1, spells=0)) == {"first-win", "bare-hands"}
    assert earned(won(souls=9, wounds=0, spells=0)) == {"first-win"}
    assert earned(replace(won(souls=10, wounds=0, spells=6), winners=[1])) == {"archmage"}


def test_a_fact_that_an_earlier_release_did_not_keep_is_not_taken_for_zero():
    assert earned(won(souls=10, wounds=1)) == {"first-win"}


@pytest.mark.parametrize(
    ("change", "names"),
    [
        ({"assisted": True}, set()),
        ({"custom": True}, {"home-brew"}),
        ({"custom": True, "challenge": "stage:a/b"}, set()),
    ],
)
def test_help_and_custom_cards_earn_little(change, names):
    assert earned(replace(won(souls=10, wounds=0), **change)) == names


def test_only_different_things_are_collected():
    assert "many-faces" not in earned(*map(won, "ABCDDA"))
    assert "many-faces" in earned(*map(won, "ABCDDE"))


def test_totals_count_only_what_is_finished_without_help_and_are_awarded_once():
    progress = Progress(
        puzzles={str(n): "solved" if n else "helped" for n in range(15)},
        dailies={str(n): {"place": n} for n in range(7)},
        stars={str(n): [0, 1, 2] for n in range(10)},
    )
    assert [each.title for each in achievements.award_for_totals(progress)] == ["Stargazer"]
    progress.puzzles["0"], progress.dailies["0"] = "solved", {"place": 2}
    assert [e.title for e in achievements.award_for_totals(progress)] == ["Riddler", "The regular"]
