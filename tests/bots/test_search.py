import pytest

from tabletop.bots import search
from tabletop.bots.search import Budget
from tests.bots.coins import STEP, Coins


@pytest.fixture
def timed(monkeypatch):
    coins = Coins({"first": 0.4, "best": 0.6, "twin": 0.6}, blur=1)
    coins.allowed = Budget(playouts=10**6, per_round=6)
    monkeypatch.setattr(search, "monotonic", lambda: coins.now)
    monkeypatch.setattr(search, "_STANDARD_ERRORS", 100)
    return coins


def test_the_budget_goes_to_the_close_moves():
    coins = Coins({"poor": 0.2, "close": 0.49, "best": 0.5}, blur=0.5)
    assert coins.bot().choose(coins.view) == "best"
    assert coins.tried["poor"] == 100
    assert coins.tried["close"] == coins.tried["best"] > 100


def test_an_obvious_move_takes_one_round():
    coins = Coins({"poor": 0.2, "best": 0.8})
    assert coins.bot().choose(coins.view) == "best"
    assert coins.tried.total() == coins.allowed.per_round


def test_moves_that_always_fare_alike_take_one_round_and_keep_their_order():
    coins = Coins({"likelier": 0.5, "its equal": 0.5}, blur=0)
    assert coins.bot().choose(coins.view) == "likelier"
    assert coins.tried.total() == coins.allowed.per_round


def test_a_search_that_cannot_tell_ends_with_its_budget():
    coins = Coins(dict.fromkeys("abcdef", 0.5), blur=5)
    coins.allowed = Budget(playouts=600, per_round=300)
    coins.bot().choose(coins.view)
    assert 600 <= coins.tried.total() < 606


def test_a_forced_move_is_not_searched():
    coins = Coins({"only": 0.5})
    assert coins.bot().choose(coins.view) == "only"
    assert not coins.tried


@pytest.mark.parametrize(("think", "limit"), [(0.025, 0.025), (None, 0.85)])
def test_the_clock_stops_a_search_within_a_step(timed, think, limit):
    timed.bot(think).choose(timed.view)
    assert timed.now == pytest.approx(limit, abs=1.01 * STEP)


@pytest.mark.parametrize("think", [0, 3 * STEP])
def test_with_no_round_finished_the_likeliest_move_is_played(timed, think):
    assert timed.bot(think).choose(timed.view) == "first"
