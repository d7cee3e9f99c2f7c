"""What every registered game must do, at every number of seats."""

import json
import os
import pickle
import random
import subprocess
import sys

import pytest

from tabletop import IllegalMove, load_game
from tabletop.games import GAMES

TABLES = [(game.name, seats) for game in GAMES for seats in game.game_class.seat_counts]
LONGEST_MATCH = 5000


@pytest.fixture(params=TABLES, ids=lambda table: "-".join(map(str, table)))
def table(request):
    name, seats = request.param
    return load_game(name), seats


def decisions(table, seed, every=1):
    """The state at the decisions of one randomly played match."""
    game, seats = table
    state, rng = game.new(players=seats, seed=seed), random.Random(seed)
    for number in range(LONGEST_MATCH):
        if state.seat is None:
            return
        if number % every == 0:
            yield state
        state.play(rng.choice(state.moves()))
    pytest.fail("The match did not end.")


def everything(state, seats):
    return state.position(), state.seat, [state.view(seat) for seat in range(seats)]


def seen(events, seat):
    return [shown for event in events if (shown := event.seen_by(seat)) is not None]


@pytest.mark.parametrize("seed", range(5))
def test_random_play_ends_with_winners(table, seed):
    for state in decisions(table, seed):
        assert state.winners == []
        assert len({str(move) for move in state.moves()}) == len(state.moves()) > 0
    assert state.winners
    assert set(state.winners) <= set(range(table[1]))
    assert not state.moves()
    assert len(state.scores) == table[1]
    assert json.loads(json.dumps(state.position())) == state.position()
    with pytest.raises(IllegalMove):
        state.play("pass")


def test_only_the_seat_to_move_is_asked(table):
    for state in decisions(table, 1, every=3):
        for seat in (*range(table[1]), None):
            view = state.view(seat)
            assert list(view.moves) == (list(state.moves()) if seat == state.seat else [])
            assert (view.prompt is not None) == (seat == state.seat)


def test_copies_are_independent_and_play_alike(table):
    for state in decisions(table, 2, every=3):
        before = pickle.dumps(state.position()), everything(state, table[1])
        one, other = state.copy(), state.copy()
        for _ in range(8):
            if one.seat is not None:
                move = one.moves()[-1]
                assert one.play(move) == other.play(str(move))
        assert one.position() == other.position()
        assert (pickle.dumps(state.position()), everything(state, table[1])) == before


def test_a_view_does_not_change_as_play_goes_on(table):
    views = [(view := state.view(state.seat), repr(view)) for state in decisions(table, 3, every=9)]
    assert all(repr(view) == taken for view, taken in views)


def test_positions_round_trip_at_the_start_of_each_chapter(table):
    chapters = []
    for state in decisions(table, 4):
        if state.chapter:
            chapters.append(state.chapter)
            original = state.copy()
            restored = table[0].from_position(json.loads(json.dumps(state.position())), seed=99)
            for _ in range(30):
                assert restored.position() == original.position()
                assert list(map(str, restored.moves())) == list(map(str, original.moves()))
                if original.seat is not None:
                    move = str(original.moves()[0])
                    original.play(move)
                    restored.play(move)
    assert len(set(chapters)) == len(chapters) > 1


def test_an_illegal_move_changes_nothing(table):
    first_moves = None
    for state in decisions(table, 5, every=7):
        first_moves = first_moves or list(state.moves())
        legal = set(map(str, state.moves()))
        before = everything(state, table[1])
        for move in ["nonsense", None, 7, [], *(m for m in first_moves if str(m) not in legal)]:
            with pytest.raises(IllegalMove):
                state.play(move)
        assert everything(state, table[1]) == before


def test_a_view_and_its_events_are_the_same_whatever_is_hidden(table):
    rng, differed, compared = random.Random(6), 0, 0
    for state in decisions(table, 6, every=3):
        seat, view = state.seat, state.view(state.seat)
        guess, truth = view.guess(rng), state.copy()
        assert guess.view(seat) == view
        assert guess.seat == seat
        differed += guess.position() != truth.position()
        move = rng.choice(view.moves)
        events = seen(truth.play(move), seat), seen(guess.play(move), seat)
        # The views part only if the move brought a hidden card to light.
        if truth.view(seat) == guess.view(seat):
            compared += 1
            assert events[0] == events[1]
    assert differed > 5
    assert compared > 5


def test_a_guess_depends_on_the_view_alone_and_plays_to_the_end(table):
    for state in decisions(table, 7, every=29):
        view = state.view(state.seat)
        other = view.guess(random.Random(1))
        twin = other.view(state.seat).guess(random.Random(2))
        assert twin.position() == view.guess(random.Random(2)).position()
        rng = random.Random(3)
        while other.seat is not None:
            other.play(rng.choice(other.moves()))
        assert other.winners


def test_a_watcher_sees_each_event_and_changes_nothing(table):
    for state in decisions(table, 8, every=5):
        watched, plain, log = state.copy(), state.copy(), []

        def watch(event, watched=watched, log=log):
            log.append((event, watched.view(0)))

        move = state.moves()[0]
        assert watched.play(move, watch) == plain.play(move) == [event for event, _ in log]
        assert watched.position() == plain.position()


def test_bots_are_legal_and_repeat_themselves(table):
    game = table[0]
    for level in ("random", "easy", "normal"):
        bot = game.bot(level, seed=1)
        for state in decisions(table, 9, every=11):
            view = state.view(state.seat)
            move = bot.choose(view)
            assert move in view.moves
            assert bot.choose(view) == game.bot(level, seed=1).choose(view) == move


MATCH = """
import sys
from tabletop import load_game
game = load_game(sys.argv[1])
state, bot = game.new(players=3, seed=7), game.bot("easy", seed=1)
while state.seat is not None:
    move = bot.choose(state.view(state.seat))
    print(move, len(state.play(move)))
print(state.position())
"""


@pytest.mark.parametrize("name", [game.name for game in GAMES])
def test_a_seed_repeats_in_another_process(name):
    def run(hash_seed):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.check_output([sys.executable, "-c", MATCH, name], env=environment)

    assert run("1") == run("2")
    game = load_game(name)
    assert game.new(3, seed=1).position() != game.new(3, seed=2).position()
