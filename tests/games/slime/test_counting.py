import random
from collections import Counter
from itertools import chain

import pytest

from tabletop import load_game
from tabletop.games.slime.counting import Seen, count_cards

BLANKS = """blanks:
  - {colour: red, value: 7}
  - {colour: blue, value: -999, replaces: 15}
  - {colour: yellow, value: 8}
"""


@pytest.mark.parametrize("blanks", ["", BLANKS])
@pytest.mark.parametrize("players", [3, 4, 5])
def test_the_unseen_cards_are_just_those_in_other_hands_or_set_aside(write_cards, players, blanks):
    game = load_game("slime", write_cards("slime/blanks.yaml", blanks), {"games": 2})
    state, rng = game.new(players, 1), random.Random(1)
    while state.seat is not None:
        for seat in (None, state.seat):
            view = state.view(seat)
            suits = count_cards(view.deck, view.hand, sum(view.won, view.trick))
            cards = {seen: Counter() for seen in Seen}
            for card, seen in chain(*suits.values()):
                cards[seen][card] += 1
            others = [hand for other, hand in enumerate(state.hands) if other != seat]
            assert len(suits) == players
            assert cards[Seen.UNSEEN] == Counter(sum(others, [*state.aside]))
            assert cards[Seen.IN_HAND] == Counter(view.hand)
        state.play(rng.choice(state.moves()))
