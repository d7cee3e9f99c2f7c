"""Each boss's printed figures and Level Up, and when a boss levels up."""

import pytest

from tabletop.games.boss_monster.model.cards import Family
from tabletop.games.boss_monster.model.events import LevelledUp, Shuffled, Triggered
from tests.games.boss_monster.scenario import Scene, game, seat

CAVE, HATCHERY, GOLEM = "Neanderthal Cave", "Dragon Hatchery", "Golem Factory"
FOUR = [HATCHERY] * 4


def levelling(boss, *rivals, hand=(), **table):
    """Seat 0 builds its fifth room."""
    s = Scene(
        seat(*FOUR, boss=boss, hand=[HATCHERY, *hand]), *(rivals or [seat(boss="Xyzax")]), **table
    )
    return s.then(f"build {HATCHERY} as a new room").reveal()


def test_printed_figures():
    bosses = [kind for kind in game().kinds.values() if kind.family is Family.BOSS]
    assert {boss.name: (boss.xp, *boss.treasure, boss.copies) for boss in bosses} == {
        "Draculord": (900, "cleric", 1),
        "Cleopatra": (850, "thief", 1),
        "King Croak": (800, "fighter", 1),
        "Xyzax": (750, "cleric", 1),
        "Cerebellus": (650, "mage", 1),
        "Seducia": (600, "mage", 1),
        "Gorgona": (500, "thief", 1),
        "Robobo": (400, "fighter", 1),
    }


def test_draculord_sees_one_rivals_hand_and_takes_a_card():
    s = levelling("Draculord", seat(hand=[GOLEM]), seat(hand=["Fear", CAVE])).play("pick seat 2")
    assert s.moves == ["take Fear (hand)", f"take {CAVE} (hand)"]
    s.play("take Fear (hand)")
    assert [s[n]["hand"] for n in range(3)] == [["Fear"], [GOLEM], [CAVE]]


@pytest.mark.parametrize(
    ("boss", "in_deck", "discarded"),
    [
        ("Cleopatra", "All-Seeing Eye", "The Crushinator"),
        ("King Croak", "Liger's Den", "Dracolich Lair"),
    ],
)
def test_cleopatra_and_king_croak_fetch_an_advanced_room(boss, in_deck, discarded):
    def searching():
        deck = {"rooms": [CAVE, "Open Grave", "All-Seeing Eye", "Liger's Den"]}
        discard = ["The Crushinator", "Dracolich Lair", "Boulder Ramp"]
        return levelling(boss, hand=[GOLEM], decks=deck, discard=discard).play("yes")

    s = searching()
    assert s.moves == [f"take {in_deck} (room deck)", f"take {discarded} (discards)", "pass"]
    assert s.play(s.moves[0]).moves == [
        *(f"build {in_deck} on room {n}" for n in range(1, 6)),
        "pass",
    ]
    assert s.play(s.moves[1])[0]["dungeon"][1] == [HATCHERY, in_deck]
    assert [event.deck for event in s.told(Shuffled)] == ["room deck"]
    assert searching().play(f"take {discarded} (discards)", "pass")[0]["hand"] == [GOLEM, discarded]


@pytest.mark.parametrize("boss", ["Cleopatra", "King Croak", "Cerebellus", "Seducia"])
def test_an_optional_level_up_is_spent_if_declined(boss):
    s = levelling(boss)
    assert s.moves == ["yes", "pass"]
    assert (s.finish()[0]["levelled"], s[0]["hand"], s.told(Shuffled)) == (True, [], [])


def test_xyzax_takes_any_two_discards():
    s = levelling("Xyzax", seat(), discard=["Fear", CAVE, GOLEM]).play("take Fear (discards)")
    assert "pass" not in s.moves
    assert (s.play(f"take {GOLEM} (discards)")[0]["hand"], s["discard"]) == (
        ["Fear", GOLEM],
        [CAVE],
    )


def test_xyzax_takes_the_only_discard():
    s = levelling("Xyzax", seat(), discard=[CAVE]).play(f"take {CAVE} (discards)")
    assert (s.offers(), s[0]["hand"]) == (set(), [CAVE])


def test_cerebellus_draws_three_spells_and_discards_one():
    s = levelling("Cerebellus", hand=["Fear", CAVE]).play("yes")
    assert s.moves == ["discard Fear", "discard Trepidation"]
    assert s.play("discard Fear")[0]["hand"] == [CAVE, *["Trepidation"] * 3]


@pytest.mark.parametrize(
    "move",
    ["pick Cleric 4 (town 1)", "take Mage 8 (hero deck)", "take Epic Mage 11 (epic hero deck)"],
)
def test_seducia_fetches_any_hero(move):
    rival = seat(*["Dark Altar"] * 3, boss="Xyzax")
    s = levelling("Seducia", rival, town=["Cleric 4"], decks={"epic_heroes": ["Epic Mage 11"]})
    (hero,) = s.play("yes", move).finish()[0]["wounds"]
    assert hero in move
    assert {event.deck for event in s.told(Shuffled)} == {"hero deck", "epic hero deck"}


def test_gorgona_kills_a_hero_in_town():
    s = levelling("Gorgona", town=["Mage 4", "Epic Mage 11"])
    assert s.moves == ["pick Mage 4 (town 1)", "pick Epic Mage 11 (town 2)"]
    assert s.play(s.moves[1])[0]["souls"] == ["Epic Mage 11"]


def test_robobo_makes_every_rival_destroy_a_room():
    s = levelling("Robobo", seat(CAVE, GOLEM), seat([GOLEM, CAVE]), seat())
    assert (s.asked, len(s.moves)) == (1, 2)
    s.play(f"pick {GOLEM} (seat 1, room 2)", f"pick {CAVE} (seat 2, room 1)")
    assert [s[n]["dungeon"] for n in range(3)] == [[[HATCHERY]] * 5, [[CAVE]], [[GOLEM]]]


def test_a_level_up_earned_at_the_same_reveal_survives_robobo():
    # Robobo has the least XP, so only a second Robobo can level up after him.
    s = levelling("Robobo", seat(*FOUR, CAVE, boss="Robobo")).play(f"pick {CAVE} (seat 1, room 5)")
    assert [event.seat for event in s.told(LevelledUp)] == [0, 1]


def test_a_boss_levels_up_once_a_game():
    assert not Scene(seat(*FOUR, CAVE, levelled=True)).finish().told(LevelledUp)


def test_each_player_in_order_levels_up_and_then_resolves_built_rooms():
    room = "Specter's Sanctum"
    s = Scene(seat(*FOUR, boss="Xyzax", hand=[room]), seat(*FOUR, boss="Draculord", hand=[room]))
    s.then(f"build {room} as a new room").then(f"build {room} as a new room").finish()
    order = [(event.seat, str(event.card)) for event in s.told(Triggered)]
    assert order == [(1, "Draculord"), (1, room), (0, "Xyzax"), (0, room)]


def test_an_immediate_build_can_bring_a_level_up():
    s = Scene(seat(*FOUR[1:], boss="Gorgona", hand=["Construction Zone", CAVE]), town=["Mage 4"])
    s.then("build Construction Zone as a new room").reveal().play(f"build {CAVE} as a new room")
    assert (s[0]["souls"], s.path) == (["Mage 4"], [])


def test_a_level_up_held_back_by_freeze_comes_before_the_reckoning():
    gorgona = seat(*[CAVE] * 5, boss="Gorgona", hand=["Freeze"], souls=["Mage 4"] * 9)
    s = Scene(gorgona, seat(boss="Robobo"), town=["Mage 6"])
    assert not s.play("cast Freeze", f"pick {CAVE} (seat 0, room 1)", "pass").told(LevelledUp)
    assert s.finish().state.winners == [0]


def test_a_room_covered_before_its_built_effect_loses_it():
    s = Scene(seat(), seat(*FOUR, hand=["Dark Laboratory"]), discard=["All-Seeing Eye"])
    s.then("build Dark Laboratory as a new room").then("yes", "take All-Seeing Eye (discards)")
    assert s.play("build All-Seeing Eye on room 1").finish()[1]["hand"] == []


def test_a_room_destroyed_before_its_built_effect_loses_it():
    s = Scene(seat(*FOUR, CAVE, boss="Robobo"), seat(boss="Robobo", hand=["Dark Laboratory"]))
    s.then("build Dark Laboratory as a new room").then("pick Dark Laboratory (seat 1, room 1)")
    assert s.finish()[1]["hand"] == []
