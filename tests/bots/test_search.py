import math
from collections import Counter
from types import SimpleNamespace

import pytest

from tabletop.bots import search
from tabletop.bots.search import Budget, Results, SearchBot

STEP = 0.001
STEPS_A_ROUND = 10


class Coins:
    """A game in which each move is a chance to win, blurred by the deal and by its own luck."""

    def __init__(self, chances, blur=0.3, scored=True):
        self.chances, self.blur, self.scored = chances, blur, scored
        self.moves = list(chances)
        self.view = SimpleNamespace(moves=sorted(chances), fingerprint="")
        self.budget = Budget(playouts=6000, per_round=300)
        self.tried = Counter()
        self.now = 0.0

    def bot(self, think=math.inf, seed=0):
        def analyse(view, rng):
            self.rng = rng
            return self

        return SearchBot(analyse, seed, think)

    def play_out(self, moves, deals, deadline):
        for _ in range(STEPS_A_ROUND):
            deadline.check()
            self.now += STEP
        luck = [0.4 * (self.rng.random() - 0.5) for _ in range(deals)]
        return [self.results(move, luck) for move in moves]

    def results(self, move, luck):
        self.tried[move] += len(luck)
        won = [self.chances[move] + deal + self.blur * (self.rng.random() - 0.5) for deal in luck]
        return Results(won, won, [10 * chance for chance in won] if self.scored else [])

    def reason(self, move):
        return f"Because {move}"


@pytest.fixture
def timed(monkeypatch):
    coins = Coins({"first": 0.4, "best": 0.6, "twin": 0.6}, blur=1)
    coins.budget = Budget(playouts=10**6, per_round=6)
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
    assert coins.tried.total() == coins.budget.per_round


def test_moves_that_always_fare_alike_take_one_round_and_keep_their_order():
    coins = Coins({"likelier": 0.5, "its equal": 0.5}, blur=0)
    assert coins.bot().choose(coins.view) == "likelier"
    assert coins.tried.total() == coins.budget.per_round


def test_a_search_that_cannot_tell_ends_with_its_budget():
    coins = Coins(dict.fromkeys("abcdef", 0.5), blur=5)
    coins.budget = Budget(playouts=600, per_round=300)
    coins.bot().choose(coins.view)
    assert 600 <= coins.tried.total() < 606


def test_a_forced_move_is_not_searched():
    coins = Coins({"only": 0.5})
    assert coins.bot().choose(coins.view) == "only"
    assert not coins.tried


@pytest.mark.parametrize(("think", "limit"), [(0.025, 0.025), (None, 0.5)])
def test_the_clock_stops_a_search_within_a_step(timed, think, limit):
    timed.bot(think).choose(timed.view)
    assert timed.now == pytest.approx(limit, abs=1.01 * STEP)


@pytest.mark.parametrize("think", [0, 3 * STEP])
def test_with_no_round_finished_the_likeliest_move_is_played(timed, think):
    assert timed.bot(think).choose(timed.view) == "first"


def test_advice_has_figures_even_with_no_time(timed):
    assert {advice.move for advice in timed.bot(think=0).advise(timed.view)} == set(timed.moves)


def test_advice_ranks_every_move_free_of_the_luck_of_the_deal():
    coins = Coins({"poor": 0.2, "best": 0.7, "fair": 0.4}, blur=0)
    best, fair, poor = coins.bot().advise(coins.view)
    assert (best.move, fair.move, poor.move) == ("best", "fair", "poor")
    assert poor.reason == "Because poor"
    assert coins.tried["best"] > coins.tried["poor"]
    assert best.chance == pytest.approx(0.7, abs=0.02)
    assert best.chance - poor.chance == pytest.approx(0.5)
    assert best.points - fair.points == pytest.approx(3)


def test_advice_on_a_forced_move_in_a_game_without_points():
    coins = Coins({"only": 0.5}, scored=False)
    (advice,) = coins.bot().advise(coins.view)
    assert advice.chance == pytest.approx(0.5, abs=0.03)
    assert advice.points is None


def test_a_seat_that_is_not_asked_gets_no_advice():
    coins = Coins({})
    assert coins.bot().advise(coins.view) == []


def test_a_seed_repeats():
    coins = Coins({"a": 0.5, "b": 0.5})
    assert coins.bot(seed=1).advise(coins.view) == coins.bot(seed=1).advise(coins.view)
    assert coins.bot(seed=1).advise(coins.view) != coins.bot(seed=2).advise(coins.view)
