import math

from tabletop.bots.advice import adviser
from tabletop.screens.game_ui import standard_game

GAME = standard_game("boss-monster")
COACH = adviser(GAME, think=math.inf)
GROW, OWN_CAVE = "cast Giant Size", "pick Neanderthal Cave (seat 0, room 1)"


def asked(own, *moves, **rest):
    rival = {"boss": "Robobo", "dungeon": [["Golem Factory"]]}
    seats = [{"boss": "Draculord"} | own, rival]
    decks = {"heroes": ["Thief 4"] * 8, "rooms": ["Open Grave"] * 8}
    state = GAME.from_position({"turn": 3, "seats": seats, "decks": decks} | rest)
    for move in moves:
        state.play(move)
    return state.view(0)


def one_wound_from_losing(*moves):
    own = {"hand": ["Giant Size"], "dungeon": [["Neanderthal Cave"]], "entrance": ["Mage 6"]}
    return asked(own | {"wounds": ["Mage 4"] * 4}, "pass", "pass", *moves)


def texts(moves):
    return [str(move) for move in moves]


def test_advice_names_the_target_and_says_what_the_play_outs_brought():
    best, *others = COACH.advise(one_wound_from_losing("pass"))
    assert texts(best.moves) == [GROW, OWN_CAVE]
    assert best.reason == "Kills the Mage (6), who would wound you. Expect 1 soul this turn"
    assert [(each.chance < 0.01, each.reason.endswith("1 wound this turn")) for each in others] == [
        (True, True)
    ] * 2


def test_a_pass_that_is_as_good_as_a_spell_says_that_it_waits():
    waiting = next(a for a in COACH.advise(one_wound_from_losing()) if str(a.move) == "pass")
    assert waiting.reason == "Waits to use Giant Size later this turn. Expect 1 soul this turn"


def test_the_target_that_was_really_picked_is_graded():
    view, wrong = one_wound_from_losing("pass"), "pick Golem Factory (seat 1, room 1)"
    assert COACH.grade(view, [GROW, OWN_CAVE]).better is None
    grade = COACH.grade(view, [GROW, wrong])
    assert (texts(grade.made.moves), texts(grade.better.moves)) == ([GROW, wrong], [GROW, OWN_CAVE])


def test_equal_heroes_are_one_choice_and_either_can_be_graded():
    own = {"hand": ["Princess in Peril"], "dungeon": [["Neanderthal Cave"]]}
    view = asked(own, town=["Thief 8"] * 2)
    assert sorted(len(each.moves) for each in COACH.advise(view)) == [1, 2]
    made = ["cast Princess in Peril", "pick Thief 8 (town 2)"]
    assert texts(COACH.grade(view, made).made.moves) == made


def test_soul_tokens_from_earlier_turns_are_not_expected_again():
    own = {"hand": ["Giant Size"], "dungeon": [["Neanderthal Cave"]], "entrance": ["Mage 6"]}
    own |= {"wounds": ["Mage 4"] * 4, "soul_tokens": 2}
    best, *_ = COACH.advise(asked(own, "pass", "pass", "pass"))
    assert best.reason.endswith("Expect 1 soul this turn")


def test_a_room_is_advised_with_what_it_does_when_built():
    view = asked({"hand": ["Dark Laboratory"], "dungeon": [["Neanderthal Cave"]]})
    reasons = {str(each.move): each.reason for each in COACH.advise(view)}
    assert "; when built, draw 2 spells" in reasons["build Dark Laboratory as a new room"]
