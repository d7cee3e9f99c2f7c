import pytest

from tabletop import load_game
from tabletop.core.match import Match, Seat
from tabletop.solo.campaign_files import spec_of
from tabletop.solo.goals import Goal, played

BOSS, SLIME = spec_of("boss-monster").measures, spec_of("slime").measures


@pytest.mark.parametrize(
    ("goal", "words"),
    [
        ({}, "Win"),
        ({"count": "wounds", "at_most": 0}, "Win with no wounds"),
        ({"count": "wounds", "at_most": 1}, "Win with at most 1 wound"),
        ({"count": "Rooms-Built", "at_least": 2}, "Win, building at least 2 rooms"),
        ({"count": "lead", "at_least": 1, "at_most": 1}, "Win by exactly 1 soul"),
        ({"count": "turns", "at_least": 1, "at_most": 3}, "Win in 1 to 3 turns"),
    ],
)
def test_a_goals_words(goal, words):
    assert Goal(**goal).words(BOSS) == words


def figures(match, measures, seat=0):
    return {name: measure.of(played(match, seat)) for name, measure in measures.items()}


def slime_match(points):
    position = {
        "hands": [["R15"], ["R-5"], ["R3"]],
        "won": [["B15"] * 6, ["Y15"] * 7, []],
        "points": points,
    }
    match = Match(load_game("slime", rules={"games": 1}), [Seat("")] * 3, 0, position)
    for move in ("R15", "R-5", "R3"):
        match.play(move)
    return match


@pytest.fixture
def sour(home):
    (home / "cards" / "slime" / "blanks.yaml").write_text("blanks: [{colour: red, value: -5}]")


def test_what_slime_counts(sour):
    assert figures(slime_match([0, 1, 0]), SLIME) == {
        **{"points": 1, "lead": -3, "size": 103, "rounds": 1, "largest round": 13},
        **{"sour cards": 1, "big-boss titles": 0, "boss titles": 0, "bursts": 1, "rival bursts": 1},
    }


@pytest.mark.parametrize(
    ("bounds", "met"),
    [({"at_least": 103}, True), ({"at_least": 104}, False), ({"at_most": 102}, False)],
)
def test_a_goal_needs_its_bounds_and_the_win(sour, bounds, met):
    goal = Goal(count="size", **bounds)
    assert goal.is_met(slime_match([9, 0, 0]), SLIME) is met
    assert not goal.is_met(slime_match([0, 0, 0]), SLIME)


def test_what_boss_monster_counts():
    own = {
        "boss": "Draculord",
        "dungeon": [["Bottomless Pit"], ["Golem Factory", "Beast Menagerie"]],
        "hand": ["Neanderthal Cave", "Giant Size"],
        "entrance": ["Epic Mage 11", "Mage 4"],
        "souls": ["Thief 4"],
        "wounds": ["Thief 8"],
    }
    position = {"turn": 7, "seats": [own, {"boss": "Robobo", "souls": ["Cleric 4"]}]}
    match = Match(load_game("boss-monster"), [Seat("")] * 2, 0, position)
    wanted = ["Neanderthal Cave", "Bottomless Pit", "Giant Size", "Beast Menagerie"]
    while match.seat is not None:
        moves = match.state.moves()
        fitting = [m for m in moves if wanted and m.card and str(m.card) == wanted[0]]
        wanted = wanted[bool(fitting) :]
        match.play(fitting[0] if fitting else moves[-1])
    assert figures(match, BOSS) == {
        **{"souls": 4, "wounds": 1, "lead": 3, "turns": 7, "best turn": 3, "epic souls": 1},
        **{"spells": 1, "rooms built": 1, "rooms lost": 1, "trap rooms": 0, "monster rooms": 2},
        **{"advanced rooms": 1, "damage": 7, "treasure": 2, "items": 0, "rivals out": 0},
    }
