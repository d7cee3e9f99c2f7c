"""Bad arguments to the library raise `ValueError`, with the cause."""

import math
import random

import numpy as np
import pytest

from tabletop import load_game
from tabletop.games import GAMES
from tabletop.screens.game_ui import standard_game
from tests.matches import every_game, played

BAD_CALLS = [
    ("state.view(-1)", "no seat -1. Seats are numbered from 0 to 2"),
    ("state.view(3)", "no seat 3"),
    ("state.view('0')", 'A seat must be a whole number, not the str "0"'),
    ("state.view(1.0)", "not the float"),
    ("state.view(True)", "not the bool"),
    ("[event.seen_by(-1) for event in events]", "no seat -1"),
    ("[event.seen_by('1') for event in events]", "A seat must be"),
    ("state.view(0).guess(7)", "rng must be a random.Random, not the int"),
    ("state.view(0).guess(random.Random)", "rng must be"),
    ("state.play(None)", "not a legal move"),
    ("state.play(state.moves())", "not a legal move"),
    ("game.new(3, seed='3')", 'A seed must be a whole number, not the str "3"'),
    ("game.new(3, seed=3.0)", "A seed must be"),
    ("game.new(3, seed=None)", "A seed must be"),
    ("game.new('3')", "The number of players must be"),
    ("game.new(3.0)", "The number of players must be"),
    ("game.from_position(state.position(), seed='')", "A seed must be"),
    ("game.from_position(None)", "position"),
    ("game.from_position('turn: 3')", "position"),
    ("game.bot('easy', seed='3')", "A seed must be"),
    ("game.bot('hard', think=-1)", "think must be 0 seconds or more, not -1"),
    ("game.bot('easy', think=math.nan)", "think must be 0 seconds or more"),
    ("game.bot('hard', think='1')", "think must be a number of seconds"),
    ("game.bot(['hard'])", "There is no"),
    ("game.bot(None)", "There is no"),
    ("load_game(game.name, cards=3)", "cards must be the path of a folder"),
    ("load_game(game.name, rules='games=1')", "rules must be a mapping"),
    ("load_game(game.name, rules={1: 2})", "1"),
    ("load_game(None)", "There is no game"),
]


@every_game
def test_each_bad_argument_is_named(name):
    match = played(name, 30)
    events = [event for step in match.steps for event in step.events]
    names = {"game": match.game, "state": match.state, "events": events}
    for call, cause in BAD_CALLS:
        with pytest.raises(ValueError, match=cause):
            eval(call, {"math": math, "random": random, "load_game": load_game} | names)


@every_game
@pytest.mark.parametrize("level", ["random", "easy", "normal", "hard"])
def test_a_bot_refuses_what_is_not_its_decision(name, level):
    bot, state = standard_game(name).bot(level), played(name, 0).state
    other = next(played(game.name, 0).state for game in GAMES if game.name != name)
    for view in (state.view((state.seat + 1) % 3), state.view(None), played(name).state.view(0)):
        with pytest.raises(ValueError, match="no moves"):
            bot.choose(view)
    for wrong in (state, None, other.view(other.seat)):
        with pytest.raises(ValueError, match=f"needs a view of {name}"):
            bot.choose(wrong)


@every_game
def test_numpy_numbers_and_extreme_values_are_taken(name):
    game = standard_game(name)
    state = game.new(np.int64(3), seed=-(10**40))
    view = state.view(np.int64(state.seat))
    assert game.bot("hard", np.int32(1), np.float64(0)).choose(view) in state.moves()
