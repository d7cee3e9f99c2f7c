import random
from itertools import islice

import pytest

from tabletop import load_game
from tabletop.bots.opponents import Opponents
from tabletop.bots.rivals import Mood, rivals_of
from tabletop.bots.styles import bot_for
from tabletop.core.match import Match, Seat
from tabletop.games import TITLES, game_named
from tabletop.ui import art

ONE_OF_EACH_STYLE = {(r.game, r.style): r for game in TITLES for r in rivals_of(game)}.values()


def decisions(game, rival):
    """Matches at each real choice of a table full of this rival."""
    for seed in range(10):
        match = Match(game, [Seat("", "normal", rival.id)] * game.seat_counts[0], seed)
        bots = Opponents(match)
        while (seat := match.seat) is not None:
            move = bots.move(seat)
            if len(match.state.moves()) > 1:
                yield match, move
            match.play(move)


@pytest.mark.parametrize("name", TITLES)
def test_every_rival_is_whole_and_every_style_is_used(name):
    assert {rival.style for rival in rivals_of(name)} == set(game_named(name).styles)
    for rival in rivals_of(name):
        assert art.exists(rival.portrait)
        assert set(rival.remarks) == set(Mood)
        # YAML splits an unquoted remark at a comma.
        assert all(line[-1] in ".!?" for lines in rival.remarks.values() for line in lines)


@pytest.mark.parametrize("rival", ONE_OF_EACH_STYLE, ids=lambda rival: rival.id)
def test_a_style_shows_at_the_table_and_at_any_level_whatever_is_hidden(rival):
    game, rng, seen = load_game(rival.game), random.Random(0), 0
    views = ((match.state.view(match.seat), move) for match, move in decisions(game, rival))
    styled = ((v, move) for v, move in views if move != str(game.bot("normal").choose(v)))
    for view, move in islice(styled, 2):
        seen, swapped = seen + 1, view.guess(rng).view(view.seat)
        for level in game.bots:
            assert str(bot_for(game, Seat("", level, rival.id), 1).choose(swapped)) == move
    assert seen == 2


@pytest.mark.parametrize("rival", [None, "from-a-later-release", "nib"])
def test_a_seat_with_no_rival_of_this_game_has_a_plain_bot(rival):
    game = load_game("slime")
    assert bot_for(game, Seat("", "easy", rival), 1) == game.bot("easy", 1)
