import pytest

from tabletop import load_game
from tabletop.games.slime.rules import Rules
from tabletop.games.slime.text import consequence, goal


@pytest.mark.parametrize(
    ("card", "why"), [("B3", "6 is higher"), ("Y15", "yellow was led, so yellow is weak")]
)
def test_a_losing_card_is_told_its_own_reason(card, why):
    position = {"hands": [["R3"], ["R4"], [card], ["R5"]], "trick": ["Y9", "G6"]}
    view = load_game("slime").from_position(position).view(2)
    words, _ = consequence((*view.trick, view.hand[0]), view.sizes_in_play_order, view.rules)
    assert words.endswith(f"loses to green 6: {why}.")


def test_the_goal_gives_any_points_that_are_not_the_printed_ones():
    assert goal(Rules()) == "Grow to 100. At 101 you burst."
    assert goal(Rules(points={"woss": 5})) == "Perfect at 100, burst at 101. Points: WOSS +5."
