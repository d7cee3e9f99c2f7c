import pytest

from tabletop import CardFileError, load_game

BIG_BOSS, BOSS, NONE, BURST, WOSS = 6, 4, 2, 1, 0


def taker(*cards, game=None):
    """Who takes a round in which seat 0 leads and each seat plays its card."""
    state = (game or load_game("slime")).from_position({"hands": [[c, "R3"] for c in cards]})
    for card in cards:
        state.play(card)
    assert state.position()["won"][state.seat] == list(cards)
    return state.seat


def pile(size):
    """Cards that add up to `size`."""
    threes = next(n for n in range(5) if (size - 3 * n) % 5 == 0)
    return ["R3"] * threes + ["R5"] * ((size - 3 * threes) // 5)


def points(*sizes, **rules):
    """The points for a game that ends at `sizes`. Seat 0 takes the last round."""
    last = [["B3"], *[["R3"]] * (len(sizes) - 1)]
    won = [pile(sizes[0] - 3 * len(sizes)), *map(pile, sizes[1:])]
    game = load_game("slime", rules={"games": 1} | rules)
    state = game.from_position({"hands": last, "won": won, "dealer": 1})
    while state.seat is not None:
        state.play(state.moves()[0])
    return state.position()["points"]


def finish_game(state):
    game = state.position()["game"]
    while state.seat is not None and state.position()["game"] == game:
        state.play(state.moves()[0])


@pytest.mark.parametrize(
    ("cards", "seat"),
    [
        (("B9", "R4", "G7", "B13", "Y7"), 4),
        (("B9", "B15", "B3"), 1),
        (("B15", "B13", "R3"), 2),
        (("B3", "R12", "Y11"), 1),
        (("B3", "R12", "Y12"), 2),
    ],
)
def test_the_strongest_card_takes_the_round_and_deals_next(cards, seat):
    assert taker(*cards) == seat


@pytest.mark.parametrize(
    ("sizes", "rules", "expected"),
    [
        ((100, 99, 101, 50, 20), {}, [BIG_BOSS, BOSS, BURST, NONE, WOSS]),
        ((101, 90, 80), {"burst_from": 102}, [NONE, BOSS, WOSS]),
        ((102, 101, 80), {"burst_from": 102}, [BURST, NONE, BOSS]),
        ((100, 95, 90), {"boss_beside_big_boss": False}, [BIG_BOSS, NONE, WOSS]),
        ((100, 95, 110), {"boss_beside_big_boss": False}, [BIG_BOSS, NONE, BURST]),
        ((99, 95, 90), {"boss_beside_big_boss": False}, [BOSS, NONE, WOSS]),
        ((95, 95, 95), {}, [BOSS, BOSS, BOSS]),
        ((100, 100, 85), {}, [BIG_BOSS, BIG_BOSS, BOSS]),
        ((90, 90, 20, 20), {}, [BOSS, BOSS, WOSS, WOSS]),
        ((150, 135, 0), {}, [BURST, BURST, BOSS]),
        ((200, 85, 0), {}, [BURST, BOSS, WOSS]),
        ((101, 102, 103), {}, [BURST, BURST, BURST]),
        ((50, 51, 49), {"perfect_size": 50, "burst_from": 51}, [BIG_BOSS, BURST, BOSS]),
        ((100, 120, 30), {"points": {"big_boss": 10, "burst": -1}}, [10, -1, BOSS]),
    ],
)
def test_titles(sizes, rules, expected):
    assert points(*sizes, **rules) == expected


@pytest.mark.parametrize(("players", "letters"), [(3, "RBY"), (4, "RBYG"), (5, "RBYGP")])
def test_a_deal_is_one_whole_colour_for_each_player(players, letters):
    hands = load_game("slime").new(players=players, seed=1).position()["hands"]
    values = (3, 4, 5, 6, 7, 9, 10, 11, 12, 13, 15)
    assert [len(hand) for hand in hands] == [11] * players
    assert {card for hand in hands for card in hand} == {f"{c}{v}" for c in letters for v in values}


def test_players_may_pick_colours():
    game = load_game("slime", rules={"colours": ["purple", "green", "red"]})
    assert {card[0] for hand in game.new(3).position()["hands"] for card in hand} == set("PGR")
    with pytest.raises(ValueError, match="4 players need 4 colours"):
        game.new(4)


def test_the_first_dealer_is_drawn_and_then_moves_clockwise():
    game = load_game("slime")
    assert {game.new(3, seed).seat for seed in range(30)} == {0, 1, 2}
    state = game.new(4, seed=2)
    first = state.seat
    for number in (1, 2, 3):
        assert (state.position()["game"], state.seat) == (number, (first + number - 1) % 4)
        finish_game(state)
    assert state.seat is None


def test_a_tied_match_is_shared():
    position = {"game": 3, "points": [8, 4, 8], "hands": [["R3"], ["B4"], ["Y3"]]}
    state = load_game("slime").from_position(position)
    finish_game(state)
    assert (state.scores, state.winners) == ([8, 8, 8], [0, 1, 2])


def test_added_blanks_leave_cards_aside_unseen(write_cards):
    cards = write_cards("slime/blanks.yaml", "blanks: [{colour: red, value: 8}]")
    game = load_game("slime", cards=cards)
    deals = [game.new(3, seed).position() for seed in range(100)]
    assert all([len(hand) for hand in deal["hands"]] == [11] * 3 for deal in deals)
    assert {"R8" in deal["aside"] for deal in deals} == {True, False}
    assert game.new(3).view(0).set_aside == 1


def test_a_blank_is_in_play_only_when_its_colour_is(write_cards):
    blanks = "blanks: [{colour: green, value: 0, replaces: 15}]"
    game = load_game("slime", cards=write_cards("slime/blanks.yaml", blanks))
    three, four = ({c for h in game.new(n).position()["hands"] for c in h} for n in (3, 4))
    assert "G0" not in three
    assert "G0" in four
    assert "G15" not in four


def test_a_blank_may_repeat_a_printed_card(write_cards):
    blanks = "blanks: [{colour: red, value: 7}, {colour: blue, value: -999}]"
    game = load_game("slime", cards=write_cards("slime/blanks.yaml", blanks))
    assert taker("R7", "R7", "R3", game=game) == 1
    assert taker("R15", "B-999", "R13", game=game) == 1
    state = game.from_position({"hands": [["R7", "R7"]] * 3, "handwritten": [1]})
    assert list(map(str, state.moves())) == ["R7"]
    assert [card.written for card in state.view(0).hand] == [False, True]
    assert game.from_position(state.position()).view(0) == state.view(0)


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"burst_form": 102}, 'Did you mean "burst_from"'),
        ({"perfect_size": 120}, "Write burst_from: 121"),
        ({"colours": ["red", "red", "blue"]}, "each once"),
        ({"games": 0}, "from 1 to 9"),
    ],
)
def test_a_faulty_option_names_its_cause(rules, cause):
    with pytest.raises(CardFileError, match=cause):
        load_game("slime", rules=rules)
