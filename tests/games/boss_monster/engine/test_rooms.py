"""Each room's printed figures, its effect and its fine print."""

import pytest

from tabletop.games.boss_monster.model.cards import Family
from tests.games.boss_monster.scenario import Scene, game, seat

PRINTED = """
Dark Altar, trap, 1, CC, 3
Open Grave, trap, 2, C, 2
Specter's Sanctum, monster, 2, C, 3
Succubus Spa, monster, 1, C, 3
Dracolich Lair, advanced monster, 3, C, 2
Vampire Bordello, advanced monster, 3, C, 2
Goblin Armory, monster, 1, FF, 3
Golem Factory, monster, 2, F, 3
Minotaur's Maze, monster, 0, F, 2
Neanderthal Cave, monster, 3, F, 3
Beast Menagerie, advanced monster, 4, F, 2
Monster's Ballroom, advanced monster, *, F, 2
Brainsucker Hive, monster, 2, M, 3
Dark Laboratory, trap, 1, MM, 3
Haunted Library, trap, 1, M, 2
Witch's Kitchen, monster, 1, M, 3
All-Seeing Eye, advanced trap, 3, M, 2
Liger's Den, advanced monster, 2, M, 2
Bottomless Pit, trap, 1, T, 3
Boulder Ramp, trap, 1, T, 2
Dizzygas Hallway, trap, 1, T, 3
Jackpot Stash, trap, 1, TT, 3
Recycling Center, advanced trap, 3, T, 2
The Crushinator, advanced trap, 2, T, 2
Centipede Tunnel, monster, 1, FM, 2
Construction Zone, trap, 1, FT, 2
Dragon Hatchery, monster, 0, CFMT, 3
Mimic Vault, trap, 1, MT, 2
Monstrous Monument, trap, 1, CF, 2
Torture Chamber, trap, 1, CT, 2
Zombie Prison, monster, 1, CM, 2
"""
CAVE, HATCHERY, GOLEM = "Neanderthal Cave", "Dragon Hatchery", "Golem Factory"
TWO_FOOLS = ["The Fool", "The Fool"]


def test_printed_figures():
    def row(room):
        kind = "advanced " * room.advanced + "monster" * room.monster + "trap" * room.trap
        treasure = "".join(icon[0] for icon in room.treasure).upper()
        damage = "*" if room.damage_varies else room.damage
        return f"{room.name}, {kind}, {damage}, {treasure}, {room.copies}"

    rooms = [kind for kind in game().kinds.values() if kind.family is Family.ROOM]
    assert sorted(map(row, rooms)) == sorted(PRINTED.strip().splitlines())
    assert (len(rooms), sum(room.copies for room in rooms)) == (31, 75)


def test_dark_altar_takes_any_discard_but_itself():
    s = Scene(seat("Dark Altar"), discard=["Fear", CAVE]).play("use Dark Altar (room 1)")
    assert s.moves == ["take Fear (discards)", f"take {CAVE} (discards)"]
    s.play("take Fear (discards)")
    assert (s[0]["hand"], s[0]["dungeon"], s["discard"]) == (["Fear"], [], [CAVE, "Dark Altar"])


def test_dark_altar_may_take_another_dark_altar():
    s = Scene(seat("Dark Altar"), discard=["Dark Altar"])
    s.play("use Dark Altar (room 1)", "take Dark Altar (discards)")
    assert s[0]["hand"] == s["discard"] == ["Dark Altar"]


def test_open_grave_takes_a_room_once_a_turn():
    s = Scene(seat("Open Grave", entrance=TWO_FOOLS), discard=["Fear", CAVE, GOLEM]).adventure()
    assert s.moves == [f"take {CAVE} (discards)", f"take {GOLEM} (discards)"]
    s.play(f"take {CAVE} (discards)").finish()
    assert (s[0]["hand"], s[0]["souls"]) == ([CAVE], TWO_FOOLS)


def test_specters_sanctum_costs_a_chosen_rival_a_random_spell():
    lost = set()
    for seed in range(8):
        rival = seat(hand=["Fear", CAVE, "Assassin"])
        s = Scene(seat(hand=["Specter's Sanctum"]), rival, rival, seed=seed)
        s.play("build Specter's Sanctum as a new room").then("pick seat 2")
        assert (len(s[1]["hand"]), len(s[2]["hand"])) == (3, 2)
        lost.update(s["discard"])
    assert lost == {"Fear", "Assassin"}


def test_succubus_spa_steals_a_random_card_once_a_turn():
    stolen = set()
    for seed in range(8):
        spa = seat("Succubus Spa", "Goblin Armory", entrance=TWO_FOOLS)
        s = Scene(spa, seat(hand=[CAVE, "Motivation"]), seat(hand=[GOLEM]), seed=seed)
        s.then("pick seat 1").finish()
        assert (len(s[0]["hand"]), len(s[1]["hand"]), s[2]["hand"]) == (1, 1, [GOLEM])
        stolen.update(s[0]["hand"])
    assert stolen == {CAVE, "Motivation"}


def test_dracolich_lair_trades_two_rooms_for_another_once_a_turn():
    s = Scene(seat("Dracolich Lair", hand=[CAVE] * 4), discard=["Fear", GOLEM])
    s.play("use Dracolich Lair (room 1)", f"discard {CAVE}", f"discard {CAVE}")
    assert s.moves == [f"take {GOLEM} (discards)"]
    s.play(f"take {GOLEM} (discards)")
    assert s[0]["hand"] == [CAVE, CAVE, GOLEM]
    assert "use Dracolich Lair (room 1)" not in s.offers()


def test_dracolich_lair_needs_two_rooms():
    s = Scene(seat("Dracolich Lair", hand=[CAVE, "Fear"]), discard=[GOLEM])
    assert "use Dracolich Lair (room 1)" not in s.offers()


def test_vampire_bordello_may_turn_one_wound_into_souls():
    table = seat("Vampire Bordello", entrance=TWO_FOOLS, wounds=["Epic Mage 11", "Thief 4"])
    s = Scene(table).then("pick Epic Mage 11 (seat 0, wounds)")
    assert not s.offers()
    assert (s[0]["wounds"], s.state.scores[0]) == (["Thief 4"], 3)
    assert len(Scene(table).finish()[0]["wounds"]) == 2


def test_goblin_armory_arms_neighbouring_monsters_only():
    s = Scene(seat(GOLEM, GOLEM, "Goblin Armory", GOLEM, entrance=["Epic Mage 13"])).finish()
    assert s.hits == [2, 3, 1, 3]
    s = Scene(seat("Open Grave", "Goblin Armory", "Goblin Armory", entrance=["Mage 8"])).finish()
    assert s.hits == [2, 2, 2]


def test_golem_factory_draws_a_room_once_a_turn_for_each_copy():
    assert Scene(seat(GOLEM, entrance=TWO_FOOLS)).finish()[0]["hand"] == [HATCHERY]
    s = Scene(seat(GOLEM, GOLEM, entrance=["The Fool", "Mage 4", "Mage 4"])).finish()
    assert s[0]["hand"] == [HATCHERY] * 2


def test_minotaurs_maze_turns_each_hero_back_once():
    s = Scene(seat(CAVE, "Minotaur's Maze", entrance=["Mage 8", "Mage 6"])).finish()
    assert s.path == [CAVE, "Minotaur's Maze"] * 3 + [CAVE]
    assert (s.hits, s[0]["wounds"], s[0]["souls"]) == ([3] * 4, ["Mage 8"], ["Mage 6"])


def test_minotaurs_maze_turns_a_hero_back_before_its_own_damage():
    s = Scene(seat(CAVE, "Minotaur's Maze", "Goblin Armory", entrance=["Epic Mage 13"])).finish()
    assert s.hits == [3, 3, 1, 1]


def test_minotaurs_maze_needs_an_active_room_to_its_left():
    s = Scene(seat("Minotaur's Maze", CAVE, entrance=["Mage 8"])).finish()
    assert s.path == ["Minotaur's Maze", CAVE]
    s = Scene(seat(CAVE, "Minotaur's Maze", hand=["Freeze"], entrance=["Mage 8"]))
    s.play("cast Freeze", f"pick {CAVE} (seat 0, room 1)").finish()
    assert s.path == [CAVE, "Minotaur's Maze"]


@pytest.mark.parametrize("build_over", ["matching", "any"])
def test_neanderthal_cave_takes_no_advanced_room(build_over):
    s = Scene(seat(CAVE, GOLEM, hand=["Beast Menagerie", GOLEM]), rules={"build_over": build_over})
    assert "build Beast Menagerie on room 1" not in s.moves
    assert {"build Beast Menagerie on room 2", f"build {GOLEM} on room 1"} < set(s.moves)


def test_beast_menagerie_draws_at_the_reveal():
    s = Scene(seat("Beast Menagerie", hand=[CAVE])).play(f"build {CAVE} as a new room")
    assert s[0]["hand"] == []
    assert s.finish()[0]["hand"] == [HATCHERY]


@pytest.mark.parametrize(
    "move", ["Open Grave as a new room", f"{CAVE} on room 1", "Beast Menagerie on room 1"]
)
def test_beast_menagerie_ignores_traps_and_its_own_stack(move):
    s = Scene(seat("Beast Menagerie", hand=["Open Grave", CAVE, "Beast Menagerie"]))
    assert HATCHERY not in s.play(f"build {move}").finish()[0]["hand"]


def test_beast_menagerie_draws_once_a_turn_and_only_for_its_owner():
    builder = seat("Beast Menagerie", hand=[CAVE, CAVE])
    s = Scene(builder, seat("Beast Menagerie"), rules={"rooms_per_turn": "unlimited"})
    s.then(f"build {CAVE} as a new room").then(f"build {CAVE} as a new room").finish()
    assert (s[0]["hand"], s[1]["hand"]) == ([HATCHERY], [])


def test_monsters_ballroom_counts_its_owners_active_monsters():
    rooms = "Monster's Ballroom", [CAVE, "Open Grave"], HATCHERY, HATCHERY
    s = Scene(seat(*rooms, hand=["Freeze"], entrance=["Mage 8"]), seat(CAVE))
    assert s.play("cast Freeze", f"pick {HATCHERY} (seat 0, room 4)").finish().hits == [2, 2]


def test_brainsucker_hive_may_draw_a_spell_once_a_turn():
    hive = seat("Brainsucker Hive", entrance=TWO_FOOLS)
    s = Scene(hive).then("yes")
    assert "yes" not in s.offers()
    assert (s[0]["hand"], Scene(hive).finish()[0]["hand"]) == (["Trepidation"], [])


def test_dark_laboratory_draws_two_spells_and_discards_one():
    s = Scene(seat(hand=["Dark Laboratory", "Fear", CAVE]))
    s.play("build Dark Laboratory as a new room").reveal()
    assert s.moves == ["discard Fear", "discard Trepidation"]
    assert s.play("discard Fear")[0]["hand"] == [CAVE, "Trepidation", "Trepidation"]


@pytest.mark.parametrize(("draw", "card"), [("spell", "Trepidation"), ("room", HATCHERY)])
def test_two_haunted_libraries_offer_one_draw(draw, card):
    s = Scene(seat("Haunted Library", "Haunted Library")).finish().play(f"draw a {draw}")
    assert [each["hand"] for each in s.state.position()["seats"]] == [[card], [HATCHERY]]
    assert s.state.chapter == "Turn 2"


def test_witchs_kitchen_trades_a_monster_for_a_spell_once_a_turn():
    s = Scene(seat("Witch's Kitchen", hand=[CAVE, CAVE, "Open Grave"]))
    assert s.play("use Witch's Kitchen (room 1)").moves == [f"discard {CAVE}"]
    assert s.play(f"discard {CAVE}")[0]["hand"] == [CAVE, "Open Grave", "Trepidation"]
    assert "use Witch's Kitchen (room 1)" not in s.offers()
    assert "use Witch's Kitchen (room 1)" in s.moves


def test_all_seeing_eye_cancels_once_a_turn_and_cannot_be_countered():
    eye, freeze = seat("All-Seeing Eye", hand=["Fear"] * 2), "pick All-Seeing Eye (seat 1, room 1)"
    s = Scene(seat(hand=["Freeze", "Freeze", "Counterspell"]), eye)
    s.play("cast Freeze", freeze, "use All-Seeing Eye (room 1)", "discard Fear")
    assert "cast Counterspell" not in s.moves
    s.play("pass")
    assert (s["discard"], s.treasure(1)) == (["Fear", "Freeze"], {"mage": 1, "thief": 1})
    assert s.play("cast Freeze", freeze).treasure(1) == {"thief": 1}


def test_all_seeing_eye_ignores_its_owners_spells():
    s = Scene(seat("All-Seeing Eye", hand=["Jeopardy", "Fear"])).play("cast Jeopardy")
    assert s["discard"] == ["Fear", "Jeopardy"]


def test_ligers_den_draws_once_a_turn_for_a_spell_that_is_not_cancelled():
    rival = seat("Liger's Den", CAVE, CAVE, hand=["Counterspell"])
    s = Scene(seat("Liger's Den", hand=["Motivation"] * 3), rival)
    s.play("cast Motivation", "cast Counterspell", "pass")
    assert (s[0]["hand"], s[1]["hand"]) == (["Motivation"] * 2, ["Trepidation"])
    assert s.play("cast Motivation", "cast Motivation")[0]["hand"] == ["Trepidation"]


def test_bottomless_pit_kills_only_the_hero_in_it():
    s = Scene(seat(CAVE, "Bottomless Pit", entrance=["Epic Mage 13"]))
    s.then("use Bottomless Pit (room 2)")
    assert (s.hits, s[0]["souls"], s[0]["dungeon"]) == ([3, 1], ["Epic Mage 13"], [[CAVE]])


def test_boulder_ramp_is_repeatable():
    s = Scene(seat(HATCHERY, "Boulder Ramp", HATCHERY, entrance=["Epic Mage 11"]))
    s.then("use Boulder Ramp (room 2)")
    assert s.moves == [f"pick {HATCHERY} (seat 0, room {n})" for n in (1, 3)]
    s.play(s.moves[0], "use Boulder Ramp (room 1)", f"pick {HATCHERY} (seat 0, room 2)").finish()
    assert (s.hits, s[0]["souls"]) == ([1, 5, 5], ["Epic Mage 11"])


def test_dizzygas_hallway_helps_only_a_trap_directly_to_its_right():
    hallway, grave = "Dizzygas Hallway", "Open Grave"
    assert Scene(seat(grave, hallway, grave, grave, entrance=["Epic Mage 13"])).finish().hits == [
        *(2, 1, 4, 2)
    ]
    assert Scene(seat(hallway, CAVE, grave, entrance=["Mage 8"])).finish().hits == [1, 3, 2]


def test_jackpot_stash_doubles_rooms_but_not_the_boss_for_the_turn():
    s = Scene(seat(["Mimic Vault", "Jackpot Stash"], "Open Grave", "Jackpot Stash"), seat(CAVE))
    assert s.play("use Jackpot Stash (room 1)").treasure(0) == {"cleric": 3, "mage": 2, "thief": 6}
    assert s.play("use Jackpot Stash (room 3)").treasure(0) == {"cleric": 5, "mage": 4, "thief": 4}
    assert s.treasure(1) == {"fighter": 1, "thief": 1}
    assert s.finish().treasure(0) == {"cleric": 2, "mage": 1, "thief": 1}


def test_recycling_center_may_draw_for_each_other_room_destroyed():
    s = Scene(seat("Recycling Center", *["Jackpot Stash"] * 3), seat("Recycling Center"))
    for answer in ("yes", "pass", "yes"):
        s.play("use Jackpot Stash (room 2)", answer)
    assert (s.finish()[0]["hand"], s[1]["hand"]) == ([HATCHERY] * 4, [])


def test_recycling_center_ignores_its_own_end_and_the_room_that_hid_it():
    s = Scene(seat(["Recycling Center", "Recycling Center"], "The Crushinator"))
    s.play("use The Crushinator (room 2)", "pick Recycling Center (seat 0, room 1)")
    assert "yes" not in s.offers()


def test_the_crushinator_boosts_itself_and_uncovered_rooms_once_a_turn():
    s = Scene(seat([GOLEM, CAVE], "The Crushinator", entrance=["Epic Mage 13"]))
    s.play("use The Crushinator (room 2)", f"pick {CAVE} (seat 0, room 1)")
    assert "use The Crushinator (room 2)" not in s.offers()
    assert s.hits == [4, 4]


def test_the_crushinators_boost_outlasts_it():
    s = Scene(seat(GOLEM, "The Crushinator", CAVE, hand=["Cave-In"], entrance=["Mage 8"]))
    s.play("use The Crushinator (room 2)", f"pick {CAVE} (seat 0, room 3)")
    assert s.then("cast Cave-In", "pick The Crushinator (seat 0, room 2)").finish().hits == [4]


def test_centipede_tunnel_may_swap_two_active_stacks_of_one_dungeon():
    rival = seat([GOLEM, CAVE], HATCHERY, "Open Grave")
    s = Scene(seat(CAVE, hand=["Centipede Tunnel", "Freeze"]), rival)
    s.play("cast Freeze", f"pick {HATCHERY} (seat 1, room 2)")
    assert "pass" in s.play("build Centipede Tunnel as a new room").reveal().moves
    assert s.play(f"pick {CAVE} (seat 1, room 1)").moves == ["pick Open Grave (seat 1, room 3)"]
    assert s.play(s.moves[0])[1]["dungeon"] == [["Open Grave"], [HATCHERY], [GOLEM, CAVE]]


def test_construction_zone_builds_face_up_even_on_itself():
    s = Scene(seat(hand=["Construction Zone", "Monstrous Monument"]), discard=[CAVE])
    assert "pass" in s.play("build Construction Zone as a new room").reveal().moves
    s.play("build Monstrous Monument on room 1", f"take {CAVE} (discards)")
    assert (s[0]["dungeon"], s[0]["hand"]) == (
        [["Construction Zone", "Monstrous Monument"]],
        [CAVE],
    )


def test_dragon_hatchery_is_all_treasure_and_no_damage():
    s = Scene(seat(HATCHERY, entrance=["The Fool"]))
    assert s.treasure(0) == {"cleric": 2, "fighter": 1, "mage": 1, "thief": 1}
    assert (s.finish().hits, s[0]["wounds"]) == ([], ["The Fool"])


def test_mimic_vault_must_take_an_ordinary_hero():
    s = Scene(seat(hand=["Mimic Vault"]), town=["Epic Fighter 11", "Fighter 4", "Fighter 6"])
    s.play("build Mimic Vault as a new room").reveal()
    assert s.moves == ["pick Fighter 4 (town 2)", "pick Fighter 6 (town 3)"]
    assert s.play(s.moves[1]).finish()[0]["wounds"] == ["Fighter 6"]


def test_monstrous_monument_takes_a_monster_room():
    s = Scene(seat(hand=["Monstrous Monument"]), discard=["Open Grave", "Liger's Den", "Fear"])
    s.play("build Monstrous Monument as a new room").reveal()
    assert s.moves == ["take Liger's Den (discards)"]
    assert s.play(s.moves[0])[0]["hand"] == ["Liger's Den"]


def test_torture_chamber_costs_a_rival_a_random_room():
    lost = set()
    for seed in range(8):
        s = Scene(seat("Torture Chamber"), seat(hand=["Fear", CAVE, GOLEM]), seed=seed)
        s.play("use Torture Chamber (room 1)", "pick seat 1")
        assert (s[0]["dungeon"], len(s[1]["hand"])) == ([], 2)
        lost.update(s["discard"])
    assert lost == {"Torture Chamber", CAVE, GOLEM}


def test_zombie_prison_raises_a_rivals_dead_hero():
    s = Scene(seat("Zombie Prison", souls=["Mage 4"]), seat(souls=["Epic Mage 11"]))
    s.play("use Zombie Prison (room 1)")
    assert s.moves == ["pick Epic Mage 11 (seat 1, souls)"]
    s.play(s.moves[0])
    assert (s[0]["dungeon"], s[1]["souls"], s[1]["entrance"]) == ([], [], ["Epic Mage 11"])
