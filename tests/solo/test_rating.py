from dataclasses import replace

import pytest

from tabletop.core.game import Facts
from tabletop.core.match import Seat
from tabletop.games import listing
from tabletop.solo import rating
from tabletop.storage.progress import Progress
from tabletop.storage.results import Result
from tests.matches import every_game


def result(*levels, winners=(0,), game="boss-monster"):
    seats = (Seat("You"), *(Seat("Rival", level) for level in levels))
    return Result(game, seats, list(winners), [Facts()] * len(seats), False, False)


def test_the_levels_ratings_give_back_the_measured_share_of_wins():
    levels = rating.levels("boss-monster")
    assert rating.chance(levels["normal"], [levels["easy"]]) == pytest.approx(0.746, abs=0.001)
    # This row of docs/performance.md is not one that the ratings are made from.
    assert 0.353 < rating.chance(levels["hard"], [levels["normal"]] * 3) < 0.449


@every_game
def test_the_measured_levels_are_the_games_own_and_rise(name):
    levels = rating.levels(name)
    assert list(levels) == list(listing(name).game_class.bots)[: len(levels)]
    assert list(levels.values()) == sorted(set(levels.values()))


@pytest.mark.parametrize(
    ("levels", "winners", "after"),
    [
        (["easy"], [0], 1048),
        (["easy"], [1], 968),
        (["easy"], [0, 1], 1008),
        (["hard"] * 3, [0], 1077),
        (["hard"] * 3, [2], 997),
    ],
)
def test_a_first_match_moves_the_rating_by_how_unlikely_it_was(levels, winners, after):
    [earned] = rating.rate(result(*levels, winners=winners), progress := Progress())
    assert progress.ratings == {"boss-monster": [1000, after]}
    assert earned.title == f"Rating {after} ({after - 1000:+})"


def test_a_rating_settles_near_the_level_that_the_player_is_even_with():
    progress = Progress()
    for number in range(600):
        rating.rate(result("hard", winners=[number % 2]), progress)
    history = rating.history(progress, "boss-monster")
    assert (len(history), abs(history[-1] - history[-2])) == (500, 21)
    assert history[-1] == pytest.approx(rating.levels("boss-monster")["hard"], abs=25)


@pytest.mark.parametrize(
    "unrated",
    [
        replace(result("easy"), assisted=True),
        replace(result("easy"), custom=True),
        replace(result("easy"), challenge="daily:2026-12-29"),
        result("easy", None),
        result("easy", "unheard-of"),
        result("easy", game="unheard-of"),
    ],
)
def test_what_is_not_rated(unrated):
    assert rating.why_unrated(unrated)
    assert (rating.rate(unrated, progress := Progress()), progress) == ([], Progress())


def test_a_mangled_rating_is_brought_within_the_limits():
    rating.rate(result("easy"), progress := Progress(ratings={"boss-monster": [-(10**30)]}))
    assert progress.ratings == {"boss-monster": [100, 180]}


@pytest.mark.parametrize(
    ("own", "rivals"),
    [(100, ["random"] * 2), (1073, ["easy"] * 2), (1190, ["easy", "normal"]), (3000, ["hard"] * 2)],
)
def test_fair_rivals(own, rivals):
    offered = ["random", "easy", "normal", "hard", "unheard-of"]
    assert rating.fair_rivals("boss-monster", own, 2, offered) == rivals
