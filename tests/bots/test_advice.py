import pytest

from tabletop.bots.advice import MISTAKE
from tabletop.bots.search import Budget
from tests.bots.coins import Coins


def test_advice_has_figures_even_with_no_time():
    coins = Coins({"first": 0.4, "best": 0.6, "twin": 0.6})
    assert {advice.move for advice in coins.adviser(think=0).advise(coins.view)} == set(coins.moves)


def test_advice_ranks_every_move_free_of_the_luck_of_the_deal():
    coins = Coins({"poor": 0.2, "best": 0.7, "fair": 0.4}, blur=0)
    best, fair, poor = coins.adviser().advise(coins.view)
    assert (best.move, fair.move, poor.move) == ("best", "fair", "poor")
    assert poor.reason == "Because poor"
    assert coins.tried["best"] > coins.tried["poor"]
    assert best.chance == pytest.approx(0.7, abs=0.02)
    assert best.chance - poor.chance == pytest.approx(0.5)
    assert best.points - fair.points == pytest.approx(3)


def test_advice_on_a_forced_move_in_a_game_without_points():
    coins = Coins({"only": 0.5}, scored=False)
    (advice,) = coins.adviser().advise(coins.view)
    assert advice.chance == pytest.approx(0.5, abs=0.03)
    assert advice.points is None


def test_a_seat_that_is_not_asked_gets_no_advice():
    coins = Coins({})
    assert coins.adviser().advise(coins.view) == []


def test_a_seed_repeats():
    coins = Coins({"a": 0.5, "b": 0.5})
    assert coins.adviser(seed=1).advise(coins.view) == coins.adviser(seed=1).advise(coins.view)
    assert coins.adviser(seed=1).advise(coins.view) != coins.adviser(seed=2).advise(coins.view)


def test_moves_with_one_reason_that_always_fare_alike_are_one_piece_of_advice():
    coins = Coins({"red 5": 0.5, "red twin": 0.5, "red 6": 0.4, "blue 5": 0.5}, blur=0)
    advice = coins.adviser().advise(coins.view)
    assert [(each.move, each.equals) for each in advice] == [
        ("red 5", (("red twin",),)),
        ("blue 5", ()),
        ("red 6", ()),
    ]


@pytest.mark.parametrize("seed", range(5))
def test_the_chances_never_rise_down_the_list(seed):
    coins = Coins(dict.fromkeys("abcdefgh", 0.5), blur=1)
    coins.allowed = Budget(playouts=200, per_round=24)
    chances = [each.chance for each in coins.adviser(seed=seed).advise(coins.view)]
    assert chances == sorted(chances, reverse=True)


@pytest.mark.parametrize(("loss", "mistakes"), [(0, 0), (MISTAKE / 2, 0), (2 * MISTAKE, 10)])
def test_a_move_is_a_mistake_only_if_its_loss_is_clear_of_the_noise(loss, mistakes):
    """With so small a budget, the best of five equal moves often leads by `MISTAKE` by luck."""
    coins = Coins(dict.fromkeys("abcde", 0.5) | {"made": 0.5 - loss}, blur=0.4)
    coins.allowed = Budget(playouts=60, per_round=20)
    grades = [coins.adviser(seed=seed).grade(coins.view, ["made"]) for seed in range(10)]
    assert sum(bool(grade.better) for grade in grades) == mistakes
    assert {grade.made.move for grade in grades} == {"made"}
