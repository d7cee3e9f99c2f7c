import pytest

from tabletop import IllegalMove, load_game


def test_a_position_is_valid_in_the_middle_of_a_round():
    position = {
        "game": 1,
        "dealer": 0,
        "points": [0, 0, 0],
        "hands": [["R3"], ["B9", "Y4"], ["Y15", "B5"]],
        "won": [["R15", "B13", "Y12"], [], []],
        "trick": ["R7"],
    }
    state = load_game("slime").from_position(position, seed=7)
    assert position.items() <= state.position().items()
    assert (state.seat, list(map(str, state.moves()))) == (1, ["B9", "Y4"])
    with pytest.raises(IllegalMove, match="Choose B9 or Y4"):
        state.play("R3")


def test_a_position_whose_pile_has_outgrown_the_largest_hand_round_trips():
    game = load_game("slime")
    state = game.from_position({"hands": [["R3", "R3"]] * 3, "won": [[], [], ["R3"] * 5000]})
    for _ in range(3):
        state.play("R3")
    assert game.from_position(state.position()).position() == state.position()


def test_every_position_of_a_match_round_trips():
    game = load_game("slime")
    state = game.new(5, seed=3)
    while state.seat is not None:
        state.play(state.moves()[-1])
        assert game.from_position(state.position()).view(0) == state.view(0)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"hands": [["R8"], ["R3"], ["R3"]]}, 'no card "R8"'),
        ({"hands": [["R3"], ["R3"]]}, "3 to 5 players"),
        ({"hands": [["R3"], [], ["R3"]]}, "Seat 1 has no card"),
        ({"hands": [["R3"]] * 3, "dealer": 3}, "seat from 0 to 2"),
        ({"hand": []}, 'Did you mean "hands"'),
    ],
)
def test_a_faulty_position_names_its_cause(position, cause):
    with pytest.raises(ValueError, match=cause):
        load_game("slime").from_position(position)
