import pytest

from tabletop import load_game
from tabletop.games.boss_monster.analysis.auto_pass import reasons_to_stop
from tabletop.games.boss_monster.text.names import names_for
from tabletop.games.boss_monster.text.stops import why_stopped
from tests.games.boss_monster.scenario import Scene, seat

CAVE = "Neanderthal Cave"


@pytest.mark.parametrize(("rooms", "cards"), [(3, set()), (4, {"Freeze"})])
def test_a_card_that_could_turn_the_bait_after_a_level_ups_choice_is_stopped_for(rooms, cards):
    """The rival leads by two books, and Robobo's Level Up makes it give up a room."""
    own = seat(*[CAVE] * rooms, boss="Robobo", hand=["Freeze", CAVE])
    s = Scene(own, seat("Brainsucker Hive", "Haunted Library"), town=["Mage 4"])
    s.then(f"build {CAVE} as a new room").offer("cast Freeze")
    assert {gain.card.name for gain in reasons_to_stop(s.state.view(0).table)} == cards


def test_a_card_aimed_far_from_the_raid_is_stopped_for_once_at_its_last_chance():
    def raided(boss):
        return {"boss": boss, "dungeon": [["Open Grave"], ["Open Grave"]], "entrance": ["Mage 4"]}

    own = {"boss": "Robobo", "hand": ["Freeze"]}
    seats = [own, raided("Draculord"), raided("Cleopatra"), raided("Xyzax")]
    state, stops = load_game("boss-monster").from_position({"seats": seats}), []
    while state.seat is not None and state.table.turn == 1:
        if state.seat == 0:
            stops += [gain.fate.seat for gain in reasons_to_stop(state.view(0).table)]
        state.play("pass")
    assert stops == [1, 2, 3]


def last_chance(scene):
    while not (scene.asked == 0 and (gains := reasons_to_stop(scene.state.view(0).table))):
        scene.play("pass")
    return why_stopped(gains, names_for(scene.table, 0))


def test_a_last_chance_to_stay_in_is_about_the_hero_at_hand():
    own = seat("Bottomless Pit", wounds=["Mage 4"] * 3, entrance=["Mage 6", "Mage 8"])
    own["hand"] = ["Freeze"]
    assert last_chance(Scene(own).adventure()) == (
        "Last chance for Bottomless Pit to kill the Mage, which would keep you in the game."
    )


def test_a_stop_names_the_card_that_would_be_set_off():
    stack = ["Neanderthal Cave", "Jackpot Stash"]
    own = seat(stack, boss="Eclipse", levelled=True, entrance=["Cleric 6"])
    scene = Scene(own, rules={"sets": "base,next-level"}.items()).adventure()
    assert last_chance(scene).endswith(", by setting off Eclipse.")
