import math
import random
import subprocess
import sys
from statistics import fmean

import numpy as np
import pytest

from tabletop import load_game
from tabletop.bots.advice import adviser
from tabletop.bots.network import trained
from tabletop.core.rng import Rng
from tabletop.games.slime.bots import hard, master, policy
from tabletop.games.slime.bots.batch import (
    TITLES,
    Batch,
    best_cards,
    encode,
    gumbel,
    points_by_title,
)
from tabletop.games.slime.bots.features import TABLE_SIZES
from tabletop.games.slime.bots.normal import weights
from tabletop.games.slime.bots.standings import chances
from tabletop.games.slime.rules import Points, Rules, count_of
from tabletop.session.simulate import simulate
from tools.tune_slime import PRINTED_VALUES, dealt

WILD_BLANKS = """
version: 1
blanks:
  - {colour: red, value: 999}
  - {colour: blue, value: -999}
  - {colour: yellow, value: 7}
  - {colour: green, value: 0, replaces: 15}
"""
ODD_RULES = {"perfect_size": 40, "burst_from": 60, "boss_beside_big_boss": False, "games": 1}
SIZE_80 = ["R15", "B15", "Y15", "R13", "B13", "Y9"]


@pytest.fixture
def game():
    return load_game("slime", rules={"games": 1})


@pytest.fixture
def wild_game(write_cards):
    return load_game("slime", cards=write_cards("slime/blanks.yaml", WILD_BLANKS), rules=ODD_RULES)


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    monkeypatch.setattr(hard, "_CARDS_A_DECISION", 8000)
    monkeypatch.setattr(master, "_CARDS_A_BATCH", 400)


def asked(game, /, **position):
    state = game.from_position(position)
    return state.view(state.seat)


def one_from_perfect(game):
    """Y10 takes the round for exactly 100; Y12 takes it and bursts."""
    hands = [["R3", "R5"], ["B3", "B5"], ["Y10", "Y12", "R7"]]
    return asked(game, hands=hands, won=[[], [], SIZE_80], trick=["R4", "B6"])


def midway(game):
    state = game.new(4, seed=3)
    for _ in range(22):
        state.play(game.bot("normal").choose(state.view(state.seat)))
    return state


def advice_on(game, view):
    return adviser(game, think=math.inf).advise(view)


@pytest.mark.parametrize(
    ("level", "rival", "games"), [("easy", "random", 300), ("normal", "easy", 60)]
)
def test_a_level_beats_the_one_below(game, level, rival, games):
    outcomes = simulate(game, [level, rival, rival, rival], games, seed=0, workers=1)
    assert fmean(outcome.lead(0) for outcome in outcomes) > 0.25


@pytest.mark.parametrize("level", ["normal", "hard", "master"])
def test_takes_the_round_that_makes_it_perfect(game, level):
    assert str(game.bot(level, think=math.inf).choose(one_from_perfect(game))) == "Y10"


@pytest.mark.parametrize("level", ["normal", "hard", "master"])
def test_bursts_a_rival_and_does_not_make_them_perfect(game, level):
    hands = [["R3"], ["B3"], ["R4", "R7"]]
    view = asked(game, hands=hands, won=[[], SIZE_80, ["Y13"]], trick=["R6", "B10"])
    assert str(game.bot(level, think=math.inf).choose(view)) == "R7"


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "master"])
@pytest.mark.parametrize("players", [3, 4, 5])
def test_copes_with_wild_blanks_and_odd_rules(wild_game, level, players):
    state, bot, rng = wild_game.new(players, seed=1), wild_game.bot(level), random.Random(1)
    while (seat := state.seat) is not None:
        move = bot.choose(state.view(seat)) if seat == 0 else rng.choice(state.moves())
        assert move in state.moves()
        state.play(move)


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "master"])
@pytest.mark.parametrize(
    "position",
    [
        {"hands": [["R3", "R4", "B15"], ["B9"], ["Y5", "Y6"]]},
        {"hands": [[], ["B9", "B3"], ["Y5", "Y6"]], "trick": ["P7"]},
        {"hands": [["R3", "R3", "R4"] * 9] * 3, "won": [["R15"] * 3000], "game": 7},
        {"hands": [["R3", "R4"]] * 5, "points": [9_999_999, -9_999_999, 0, 5, 70]},
    ],
)
def test_copes_with_hand_made_positions(level, position):
    game = load_game("slime")
    view = asked(game, **position)
    assert game.bot(level, think=math.inf).choose(view) in view.moves


def test_only_searching_bots_load_numpy():
    script = """
import sys, tabletop
game = tabletop.load_game("slime")
state = game.new(3)
for level in game.bots:
    game.bot(level, think=0).choose(state.view(state.seat))
    print(level, "numpy" in sys.modules)
"""
    lines = subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()
    assert lines == ["random False", "easy False", "normal False", "hard True", "master True"]


@pytest.mark.parametrize("players", [3, 4, 5])
def test_the_tuned_weights_fit_the_tables(players):
    assert tuple(map(len, weights(players))) == TABLE_SIZES


@pytest.mark.parametrize("players", [3, 4, 5])
def test_a_batch_plays_card_for_card_like_normal(game, wild_game, players):
    for each in game, wild_game:
        states, bot = [each.new(players, seed) for seed in range(4)], each.bot("normal")
        seats = [[(state.dealer + turn) % players for state in states] for turn in range(players)]
        hands = [[encode(s.hands[n]) for s, n in zip(states, row, strict=True)] for row in seats]
        batch = Batch(
            hands=[np.sort(np.column_stack(hand), axis=0) for hand in hands],
            aside=np.column_stack([encode(state.aside) for state in states]),
            rooms=np.full((players, len(states)), each.rules.perfect_size, np.int16),
            seats=np.array(seats),
            trick=[],
        )
        while not batch.over:
            moves = [bot.choose(state.view(state.seat)) for state in states]
            cards = best_cards(batch, batch.hands[len(batch.trick)])
            assert cards.tolist() == encode(moves).tolist()
            batch.play(cards)
            for state, move in zip(states, moves, strict=True):
                state.play(move)
        earned = [tuple(TITLES[place] for place in row) for row in batch.titles(each.rules).T]
        assert earned == [state.counts[0].titles for state in states]


@pytest.mark.parametrize("rules", [{}, {"burst_from": 102}, {"boss_beside_big_boss": False}])
def test_a_batch_gives_the_titles_of_the_rules(rules):
    rules, sizes = Rules(**rules), np.random.default_rng(0).integers(97, 104, (4, 400))
    seats = np.indices(sizes.shape)[0]
    batch = Batch(hands=[], aside=sizes[:0], rooms=100 - sizes, seats=seats, trick=[])
    earned = [tuple(TITLES[place] for place in row) for row in batch.titles(rules).T]
    assert earned == [count_of(row, rules).titles for row in sizes.T.tolist()]


@pytest.mark.parametrize("analyse", [hard.SlimeAnalyst, master.MasterAnalyst])
def test_a_guess_deals_out_exactly_the_unseen_cards(wild_game, analyse):
    state = wild_game.new(4, seed=2)
    for _ in range(6):
        state.play(state.moves()[0])
    view = state.view(state.seat)
    analyst = analyse(view, Rng(0))
    batch = analyst.laid_out(view.moves[:1], analyst.deal(5))
    own = batch.hands.pop(len(view.trick))
    hidden = np.concatenate([*batch.hands, batch.aside])
    assert (np.sort(encode(view.hand)) == own.T).all()
    assert (np.sort(hidden.T) == np.sort(encode(view.unseen()))).all()
    assert len(np.unique(hidden, axis=1).T) == 5


@pytest.mark.parametrize("level", ["hard", "master"])
def test_a_search_is_the_same_whatever_is_hidden(game, level):
    state = midway(game)
    view, bot = state.view(state.seat), game.bots[level](0, math.inf)
    twin = view.guess(random.Random(0))
    assert twin.hands != state.hands
    one, other = bot.search(view), bot.search(twin.view(view.seat))
    assert one.spent
    assert one.running + one.dropped == other.running + other.dropped


def test_advice_weighs_every_card_and_is_the_same_whatever_is_hidden(game):
    state = game.new(4, seed=3)
    view = state.view(state.seat)
    advice = advice_on(game, view)
    assert advice == advice_on(game, view.guess(random.Random(0)).view(view.seat))
    assert sorted(each.move for each in advice) == sorted(view.moves)


def test_the_policy_rates_a_hand_the_same_whatever_the_others_hold(game):
    view = (state := midway(game)).view(state.seat)
    analyst = hard.SlimeAnalyst(view, Rng(0))
    scores = policy.rated(trained("slime"), analyst.laid_out(view.moves[:1], analyst.deal(9)))
    assert np.allclose(scores, scores[:, :1], atol=1e-3)
    assert scores[:, 0].std() > 0.1


def test_a_rival_who_played_last_and_burst_is_taken_to_have_had_no_low_card(game):
    hands, won = [["R6", "R7"], ["B3", "B4"], ["Y12"]], [[], [], [*SIZE_80, "R5", "B10", "Y11"]]
    view = asked(game, hands=hands, won=won, dealer=2, trick=["Y10"])

    def low_cards(analyst):
        return np.mean(analyst.laid_out(view.moves[:1], analyst.deal(500)).hands[0] >> 3 < 10)

    by_chance = low_cards(hard.SlimeAnalyst(view, Rng(0)))
    assert low_cards(master.MasterAnalyst(view, Rng(0))) < by_chance - 0.08


def test_the_best_score_after_noise_is_a_draw_from_the_softmax():
    shares = np.array([0.1, 0.3, 0.6])
    noisy = np.log(shares)[:, None] + gumbel((3, 20_000), np.random.PCG64(0))
    assert np.bincount(noisy.argmax(0)) / 20_000 == pytest.approx(shares, abs=0.01)


def test_in_play_outs_only_rivals_stray_from_the_policy_and_alike_for_every_move(game):
    view = (state := midway(game)).view(state.seat)
    analyst, deals, strays = master.MasterAnalyst(view, Rng(0)), 50, np.zeros(4)
    batch = analyst.laid_out(view.moves[:1] * 2, analyst.deal(deals))
    while not batch.over:
        strict, seats = batch.games(np.arange(2 * deals)), batch.seats[len(batch.trick)]
        policy.play_turn(analyst.weights, strict)
        analyst.play_turn(batch, deals)
        held, held_if_strict = np.vstack(batch.hands), np.vstack(strict.hands)
        np.add.at(strays, seats, (held != held_if_strict).any(axis=0))
        assert (held[:, :deals] == held[:, deals:]).all()
    assert (strays > 0).tolist() == [seat != view.seat for seat in range(4)]


def test_the_policy_alone_beats_normal():
    batch = dealt([PRINTED_VALUES] * 4, 100, 3000, np.random.PCG64(1))
    while not batch.over:
        hand = batch.hands[len(batch.trick)]
        own = hand[policy.rated(trained("slime"), batch).argmax(0), np.arange(3000)]
        batch.play(np.where(batch.seats[len(batch.trick)] == 0, own, best_cards(batch, hand)))
    points = points_by_title(Rules())[batch.titles(Rules())].mean(axis=1)
    assert points[0] > points[1:].mean() + 0.1


def test_hard_plays_like_normal_when_it_has_no_time(game):
    state = game.new(4, seed=4)
    view = state.view(state.seat)
    assert game.bot("hard", think=0).choose(view) == game.bot("normal").choose(view)


@pytest.mark.parametrize(("points", "move"), [([0, 0, 0], "Y10"), ([0, 7, 4], "R13")])
@pytest.mark.parametrize("level", ["hard", "master"])
def test_a_search_gives_up_points_to_win_the_match(level, points, move):
    """Y10 makes seat 2 BIG-BOSS beside seat 1 as BOSS. R13 bursts seat 1 and makes seat 2 BOSS."""
    game = load_game("slime")
    won = [[], ["R12", "B12", "Y12", "R11", "B11", "Y11", "R9"], SIZE_80]
    hands = [[], [], ["Y10", "R13"]]
    view = asked(game, hands=hands, won=won, trick=["R4", "B6"], game=3, points=points)
    assert str(game.bot(level, think=math.inf).choose(view)) == move


def test_advice_gives_chance_points_and_reason(game):
    hands = [[], [], ["Y10", "Y12"]]
    view = asked(game, hands=hands, won=[[], ["Y3"], SIZE_80], trick=["R4", "B6"])
    assert [(str(a.move), a.chance, a.points, a.reason) for a in advice_on(game, view)] == [
        ("Y10", 1, 6, "Takes the round and lands you on exactly 100"),
        ("Y12", 0, 1, "Takes the round and bursts you, at 102"),
    ]


def test_the_chance_of_a_match_follows_the_standings():
    leads = np.array([[-7, -3, 0, 3, 6]] * 2)
    lost, behind, level, ahead, safe = chances(leads, 1, Points())
    assert 0 == lost < behind < 1 / 3 <= level < ahead < safe == 1
    assert chances(leads, 4, Points())[0] > 0
    assert chances(leads, 0, Points()).tolist() == [0, 0, 1, 1, 1]


@pytest.mark.parametrize(
    ("trick", "card", "text"),
    [
        ([], "R3", "Makes red the weak colour, but any card that follows beats it"),
        ([], "R12", "Makes red the weak colour; 17 of the 24 unseen cards would beat it"),
        (["Y4"], "R12", "Takes the round so far; 1 of the 23 unseen cards would beat it"),
        (["B4"], "Y13", "Is sure to take the round: 17 for you, plus the cards still to come"),
        (["R7"], "R3", "Ducks the round, leaving 10 on the table; a rival on 80 is taking it"),
        (
            ["R7", "R4"],
            "R3",
            "Gives up the round and brings its taker to 94, which is 6 short of perfect",
        ),
        (["R11", "R10"], "R3", "Gives up the round and bursts its taker, at 104"),
    ],
)
def test_reasons(game, trick, card, text):
    hands = [["B3"]] * 3
    hands[len(trick)] = ["R3", "R12", "Y13"]
    view = asked(game, hands=hands, won=[SIZE_80], trick=trick)
    move = next(move for move in view.moves if str(move) == card)
    assert master.SlimeAdviceAnalyst(view, Rng(0), ()).reason(move, best=True) == text


def test_a_reason_warns_when_taking_the_round_would_burst(game):
    view = asked(game, hands=[["B3"], ["R12"], ["B3"]], won=[[], SIZE_80], trick=["Y13"])
    reason = master.SlimeAdviceAnalyst(view, Rng(0), ()).reason(view.moves[0], best=True)
    assert reason.startswith("Takes the round so far, and would burst you; ")
