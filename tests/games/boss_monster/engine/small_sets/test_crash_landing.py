"""The effect and the fine print of each card of Crash Landing."""

import pytest

from tabletop.games.boss_monster.engine import figures
from tests.games.boss_monster.engine.small_sets.table import (
    BOOK,
    CAVE,
    CUBE,
    EPIC,
    GOLEM,
    HATCHERY,
    HOARD,
    LAB,
    SWORD,
    TRAP,
    Scene,
    inside,
    items,
    raided,
    room,
    table_of,
)
from tests.games.boss_monster.scenario import seat

OOZE, MAP, SITE, LAIR = "Alien Ooze", "Celestial Map", "Crash Site", "Darkling Lair"
GUNDARF, OMEGA, STASH = "Caged Gundarf", "The Omega 42", "Jackpot Stash"
SCHOOL, FINISH = "Sorcerobe School", "cast Finish Him!"
SPELL = "Trepidation"


def under(name, owner=0, place=1):
    return f"pick {name} (seat {owner}, under room {place})"


def damages(s, owner=0):
    return list(figures.damages(s.table, s.table.players[owner]).values())


def levelling(boss, *rivals, rooms=(CAVE,) * 4, **keys):
    s = Scene(seat(*rooms, boss=boss, hand=[CAVE], **keys), *rivals)
    return s.then(f"build {CAVE} as a new room").reveal()


def uncovered(name, *more, **keys):
    """The room on top of this one has just been destroyed, in Build."""
    return Scene(seat([name, STASH], *more, **keys)).play(f"use {STASH} (room 1)")


def test_explorers_follow_the_fifth_treasure_which_older_cards_do_not_give():
    s = Scene(seat(HATCHERY, HOARD), seat(OOZE), town=["Explorer 4"])
    assert ("explorer" in s.treasure(0), s.finish()[1]["wounds"]) == (False, ["Explorer 4"])


def test_the_fifth_treasure_counts_for_building_on_top():
    s = Scene(seat(HATCHERY, OOZE, hand=[OMEGA, TRAP]))
    assert set(s.moves) == {
        f"build {OMEGA} on room 2",
        f"build {TRAP} on room 2",
        f"build {TRAP} as a new room",
        "pass",
    }


def test_secret_stash_gives_no_fifth_treasure():
    s = Scene(seat(CAVE, hand=["Secret Stash"]))
    assert len([move for move in s.moves if move.startswith("cast")]) == 4


def test_mando_may_bring_up_one_covered_room_in_each_rivals_dungeon():
    rivals = seat([SCHOOL, LAB, "Haunted Library"]), seat([CAVE, GOLEM]), seat([GOLEM, CAVE])
    s = levelling("Mando", *rivals, rooms=[[GOLEM, CAVE]] * 4)
    assert s.moves == [under(SCHOOL, 1), under(LAB, 1), "pass"]
    s.play(under(SCHOOL, 1), "pass", under(GOLEM, 3)).finish()
    assert [s[n]["dungeon"] for n in (1, 2, 3)] == [
        [[LAB, "Haunted Library", SCHOOL]],
        [[CAVE, GOLEM]],
        [[CAVE, GOLEM]],
    ]
    assert (s[0]["hand"], s[1]["hand"], s["discard"]) == ([], [SPELL], [])


def test_mando_leaves_a_deactivated_stack_alone():
    s = Scene(seat(*[CAVE] * 4, boss="Mando", hand=[CAVE, "Freeze"]), seat([GOLEM, CAVE]))
    s.play("cast Freeze", room(CAVE, 1), f"build {CAVE} as a new room")
    assert (s.offers(), s[0]["levelled"]) == ({"pass"}, True)


def test_imperiatrix_adds_1_for_each_explorer_icon_added_but_not_doubled():
    own = seat(STASH, TRAP, CAVE, SITE, boss="Imperiatrix", levelled=True, hand=["Meteorite"])
    s = Scene(own, seat(TRAP)).then("cast Meteorite", room(TRAP, place=2))
    s.then(f"use {STASH} (room 1)").until(lambda: not s.table.pending)
    assert (damages(s), damages(s, 1)) == ([4, 3, 2], [2])
    assert damages(Scene(seat(TRAP, boss="Imperiatrix"))) == [2]


def test_klonos_gains_a_one_time_level_up_now():
    s = levelling("Klonos", seat(boss="Kazanna"), seat(boss="Killa", levelled=True))
    assert s.moves == ["pick Killa (seat 2)", "pick Kazanna (seat 1)"]
    s.play("pick Kazanna (seat 1)").finish()
    assert (s[0]["hand"], s[0]["copied"], s[1]["levelled"]) == ([SPELL] * 3, ["Kazanna"], False)


def test_klonos_keeps_a_lasting_level_up_after_that_boss_is_out():
    rivals = seat(boss="Killa", wounds=[EPIC] * 3), seat()
    s = levelling("Klonos", *rivals, wounds=["Mage 4"] * 3).play("pick Killa (seat 1)").finish()
    assert (s[1]["out"], damages(s), s.treasure(0)) == (
        True,
        [3, 3, 3, 3, 6],
        {"fighter": 5, "explorer": 1},
    )


def test_klonos_can_use_an_ability_that_it_gained():
    own = seat(boss="Klonos", levelled=True, copied=["Dr. Timebender"], hand=["Pity"])
    s = Scene(own, seat(CAVE, hand=["Freeze"])).then("cast Freeze", room(CAVE, 1))
    s.play("use Klonos", "discard Pity")
    assert (len(s.table.players[1].rooms), s["discard"]) == (1, ["Pity", "Freeze"])


def test_klonos_cannot_pick_a_boss_that_is_out():
    s = levelling("Klonos", seat(boss="Kazanna", out=True), seat(boss="Killa"), seat())
    assert s.moves == ["pick Killa (seat 2)", "pick Cerebellus (seat 3)"]


def test_alien_excavator_may_bring_up_any_own_covered_room_even_its_own():
    s = Scene(seat([SCHOOL, LAB, "Haunted Library"], OOZE, hand=[TRAP]), seat([CAVE, GOLEM]))
    s.play(f"build {TRAP} on room 2").reveal()
    assert s.moves == [under(SCHOOL), under(LAB), under(OOZE, place=2), "pass"]
    s.play(under(SCHOOL)).finish()
    assert (s[0]["dungeon"][0], s[0]["hand"]) == ([LAB, "Haunted Library", SCHOOL], [SPELL])


def test_a_room_that_is_brought_up_is_not_built():
    s = Scene(seat([LAB, SCHOOL], "Beast Menagerie", "Recycling Center", hand=[TRAP]))
    s.play(f"build {TRAP} as a new room").then(under(LAB, place=2)).finish()
    assert (s[0]["dungeon"][1], s[0]["hand"]) == ([SCHOOL, LAB], [])


def test_covered_rooms_are_public():
    s = Scene(seat([LAB, SCHOOL]))
    assert list(map(str, s.state.view(1).table.players[0].dungeon[0].cards)) == [LAB, SCHOOL]


@pytest.mark.parametrize(
    ("rooms", "dealt"),
    [
        ([OOZE, CAVE], [1, 3]),
        ([OOZE, TRAP, SITE], [2, 2, 1]),
        ([OOZE, OOZE], [2, 2]),
        ([OOZE, [TRAP, CAVE]], [1, 3]),
        ([LAB, "Invasion Swarm", CAVE, GOLEM], [2, 0, 4, 2]),
        ([HOARD, "Reactor Core", CAVE, CUBE], [3, 2, 3, 5]),
    ],
)
def test_rooms_that_add_damage(rooms, dealt):
    s = Scene(seat(*rooms, boss="Mando"), seat(CUBE))
    assert (damages(s), damages(s, 1)) == (dealt, [4])


def test_decoy_garden_has_three_icons_in_the_turn_that_it_is_built():
    s = Scene(seat(hand=["Decoy Garden"]), seat(OOZE, OOZE), town=["Explorer 8"])
    s.play("build Decoy Garden as a new room").finish()
    assert (s[0]["wounds"], s.treasure(0)["explorer"]) == (["Explorer 8"], 1)


def test_frostman_lander_is_discarded_to_deactivate_an_advanced_room():
    s = Scene(seat(hand=["Frostman Lander"]), seat(CAVE, CUBE, entrance=["Mage 8"])).hero_in(CAVE)
    assert s.play("use Frostman Lander (hand)").moves == [room(CUBE, 1, 2)]
    assert (s.play(*s.moves).finish().hits, s["discard"]) == ([3], ["Frostman Lander"])


def test_frostman_lander_does_nothing_once_built():
    assert Scene(seat("Frostman Lander"), seat(CUBE)).offers() == {"pass"}


@pytest.mark.parametrize(("other", "drawn"), [(HOARD, 2), (CAVE, 0), ([HOARD, CAVE], 0)])
def test_digicron_library_needs_another_active_advanced_room(other, drawn):
    s = Scene(seat(OOZE, other, hand=["Digicron Library"]), seat(CUBE))
    assert s.play("build Digicron Library on room 1").finish()[0]["hand"] == [SPELL] * drawn


def test_hypercube_goes_on_any_room_but_neanderthal_cave():
    s = Scene(seat(LAB, CAVE, HOARD, hand=[CUBE]))
    assert s.moves == [f"build {CUBE} on room 1", f"build {CUBE} on room 3", "pass"]


def test_the_omega_42_fires_a_built_or_uncovered_effect_once_a_turn():
    rooms = OMEGA, "Specter's Sanctum", GUNDARF, "Beast Menagerie"
    own = seat(*rooms, hand=[CUBE, CUBE, CAVE], boss="Eclipse", levelled=True)
    s = Scene(own, seat(SCHOOL)).then(f"use {OMEGA} (room 1)")
    assert s.moves == [f"discard {CUBE}"]
    assert s.play(*s.moves).moves == [room(rooms[1], place=2), room(GUNDARF, place=3)]
    s.play(room(GUNDARF, place=3)).until(lambda: not s.table.pending)
    assert (damages(s), s[0]["hand"]) == ([3, 2, 2, 4], [CUBE, CAVE])
    assert f"use {OMEGA} (room 1)" not in s.offers()


def test_the_omega_42_fires_an_effect_for_both_occasions_once():
    s = Scene(seat(OMEGA, SCHOOL, hand=[CUBE]))
    s.play(f"use {OMEGA} (room 1)", f"discard {CUBE}", room(SCHOOL, place=2))
    assert s.finish()[0]["hand"] == [SPELL]


def test_crash_site_takes_an_advanced_room_even_the_one_just_destroyed():
    s = Scene(seat([SITE, CUBE], "Wreck Room"), discard=[CAVE, HOARD])
    s.play("use Wreck Room (room 2)", room(CUBE))
    assert set(s.moves) == {f"take {CUBE} (discards)", f"take {HOARD} (discards)"}
    assert CUBE in s.play(f"take {CUBE} (discards)")[0]["hand"]


def test_caged_gundarf_is_doubled_after_bonuses_for_the_turn():
    s = uncovered(GUNDARF, "Goblin Armory", hand=["Giant Size"], entrance=[EPIC]).hero_in(GUNDARF)
    s.play("cast Giant Size", room(GUNDARF)).finish()
    assert (s.hits, damages(s)) == ([4, 6, 1], [2, 1])


def test_celestial_map_draws_a_spell_and_goes():
    s = uncovered(MAP)
    assert (s[0]["hand"], s[0]["dungeon"], s["discard"]) == ([SPELL], [], [STASH, MAP])


@pytest.mark.parametrize("name", [MAP, SITE, GUNDARF, LAIR])
def test_an_uncovered_effect_does_not_fire_on_building(name):
    s = Scene(seat(hand=[name], entrance=["Mage 8"]), discard=[CUBE])
    s.play(f"build {name} as a new room").finish()
    assert (s.hits, s[0]["hand"]) == ([1], [])


def test_darkling_lair_kills_at_the_entrance_at_once_in_no_room():
    s = Scene(
        seat([LAIR, STASH], GOLEM, entrance=["Mage 4", "The Fool"]), seat(entrance=["Mage 6"])
    )
    s.play(f"use {STASH} (room 1)")
    assert s.moves == ["pick Mage 4 (seat 0, entrance 1)", "pick The Fool (seat 0, entrance 2)"]
    assert (s.play(s.moves[1])[0]["souls"], s[0]["hand"]) == (["The Fool"], [])


def test_lesser_damage_at_an_entrance_stays_for_the_turn():
    s = uncovered(LAIR, entrance=["Mage 4"]).finish()
    assert (s.hits, s[0]["souls"]) == ([3, 1], ["Mage 4"])


def test_darkling_lair_reaches_the_dungeon_and_does_nothing_with_no_hero():
    s = Scene(seat(CAVE, [LAIR, STASH], entrance=["Mage 6"])).hero_in(CAVE)
    assert s.play(f"use {STASH} (room 2)").finish().hits == [3, 3]
    assert uncovered(LAIR).finish().hits == []


@pytest.mark.parametrize(
    ("hero", "offered"), [("Mage 6", True), ("Mage 8", False), (f"Mage 4 + {SWORD}", False)]
)
def test_finish_him_needs_at_most_2_health_left(hero, offered):
    s = Scene(seat(CUBE, hand=["Finish Him!"], entrance=[hero]))
    assert (f"{FINISH}, part 1" in s.offers()) == offered


@pytest.mark.parametrize(
    ("hero", "pick"),
    [("Mage 4", inside("Mage 4", 1)), ("The Fool", "pick The Fool (seat 1, entrance 1)")],
)
def test_finish_hims_kill_is_scored_by_that_dungeons_owner(hero, pick):
    s = Scene(seat(hand=["Finish Him!"]), seat(CAVE, entrance=[hero]), town=["The Fool"])
    assert s.then(f"{FINISH}, part 1").moves == [pick]
    assert (s.play(pick).finish()[1]["souls"][0], s[0]["souls"]) == (hero, [])


def test_finish_him_takes_a_survivor_of_this_turn_from_a_rival():
    rivals = raided(BOOK, hero=EPIC, wounds=["Mage 4"]), seat(souls=["Mage 4"])
    s = Scene(seat(hand=["Finish Him!"], entrance=["Mage 8"]), *rivals).then(f"{FINISH}, part 2")
    assert s.moves == [f"pick {EPIC} (seat 1, wounds)"]
    s.play(*s.moves).finish()
    assert (s[0]["souls"], s[1]["wounds"], s[1]["items"]) == (
        [EPIC],
        ["Mage 4"],
        items(spent=[BOOK]),
    )


def test_finish_him_takes_nothing_for_a_caster_who_is_not_behind():
    s = Scene(seat(hand=["Finish Him!"], souls=["Mage 4"]), seat(entrance=[EPIC], souls=["Mage 4"]))
    assert s.offers() == {"pass"}


def test_essence_transfer_gives_health_for_the_casters_wound_total():
    rival = seat(hand=["Essence Transfer", "Pity"], wounds=[EPIC, "Mage 4"])
    s = Scene(seat(CAVE, entrance=["Mage 4"]), rival).then(
        "cast Essence Transfer", inside("Mage 4")
    )
    assert figures.health(s.table, s.table.visit.hero) == 7


def test_essence_transfer_is_counted_once_and_only_for_a_rivals_dungeon():
    rival = seat(hand=["Essence Transfer", "Healing Tank"], wounds=["Mage 4"])
    s = Scene(seat(CUBE, entrance=["Mage 4"]), rival).then(
        "cast Essence Transfer", inside("Mage 4")
    )
    s.then("cast Healing Tank", "pick Mage 4 (seat 1, wounds)").finish()
    assert s[0]["wounds"] == ["Mage 4"]
    own = seat(CAVE, hand=["Essence Transfer"], wounds=[EPIC], entrance=["Mage 4"])
    assert Scene(own).offers() == {"pass"}


def test_healing_tank_heals_an_ordinary_wound_if_nobody_was_lured():
    own = seat(hand=["Healing Tank", "Princess in Peril"], wounds=[EPIC, "Mage 4"])
    s = Scene(own, town=["Mage 8", "Thief 4"]).play(
        "cast Princess in Peril", "pick Mage 8 (town 1)"
    )
    assert s.then("cast Healing Tank").moves == ["pick Mage 4 (seat 0, wounds)"]
    assert s.play(*s.moves)[0]["souls"] == ["Mage 4"]
    assert Scene(seat(hand=["Healing Tank"], wounds=["Mage 4"]), town=["Cleric 4"]).offers() == {
        "pass"
    }


def test_not_dead_yet_hits_each_hero_in_the_dungeon_and_at_the_entrance():
    own = seat(
        LAB,
        hand=["Not Dead Yet"],
        wounds=[EPIC, "Mage 4"],
        entrance=["Mage 4", "The Fool", "Thief 4"],
    )
    s = Scene(own, seat(entrance=["The Fool"])).hero_in(LAB).play("cast Not Dead Yet").finish()
    assert (s.hits, s[0]["souls"]) == ([1, 3, 3, 3, 1], ["The Fool", "Mage 4", "Thief 4"])


def test_meteorite_gives_any_room_an_icon_for_the_turn():
    s = Scene(seat(hand=["Meteorite"]), seat(CAVE), town=["Explorer 4"])
    s.play("cast Meteorite", room(CAVE, 1)).finish()
    assert (s[1]["wounds"], "explorer" in s.treasure(1)) == (["Explorer 4"], False)


def test_meteorites_icon_counts_for_building_on_top_and_is_then_lost():
    s = Scene(seat(GOLEM, hand=["Meteorite", OMEGA, "Pause"])).play("cast Meteorite", room(GOLEM))
    s.play(f"build {OMEGA} on room 1").adventure()
    assert s.treasure(0) == {"cleric": 1, "explorer": 1}


@pytest.mark.parametrize(("wounds", "town"), [([EPIC], []), (["Mage 4"], ["The Prince"])])
def test_the_prince_goes_to_the_one_lowest_score_still_in(wounds, town):
    seats = seat(), seat(souls=["Mage 4"], wounds=wounds), seat(out=True, wounds=[EPIC] * 3)
    s = Scene(*seats, town=["The Prince"]).finish()
    assert (s["town"], "The Prince" in s[1]["wounds"], s[1]["hand"]) == (town, not town, [])


@pytest.mark.parametrize(
    ("move", "hand"),
    [
        ("choose part 1", [HATCHERY] * 2),
        ("choose part 2", [SPELL] * 2),
        ("choose part 3", [HATCHERY, SPELL]),
        ("pass", []),
    ],
)
def test_whoever_scores_the_prince_may_draw_two_cards(move, hand):
    s = Scene(seat(), seat(CAVE, entrance=["The Prince"])).offer("choose part 1")
    assert (s.asked, s.play(move).finish()[1]["hand"]) == (1, hand)


def test_healing_the_prince_brings_no_cards():
    s = Scene(seat(hand=["Healing Tank"], wounds=["The Prince"]))
    s.then("cast Healing Tank", "pick The Prince (seat 0, wounds)")
    assert (s.table.turn, s[0]["souls"], s[0]["hand"]) == (2, ["The Prince"], [])


def test_the_prince_brings_cards_for_a_kill_in_town_too():
    s = Scene(seat(*[CAVE] * 4, boss="Gorgona", hand=[CAVE]), town=["The Prince"])
    s.then(f"build {CAVE} as a new room").then("choose part 2")
    assert s[0]["hand"] == [SPELL] * 2


@pytest.mark.parametrize(
    ("votes", "goes_to"),
    [((1, 1, 0), 1), ((None, None, 2), 2), ((1, 2, None), None), ((None,) * 3, None)],
)
def test_the_king_goes_to_the_one_player_with_the_most_votes(votes, goes_to):
    s = table_of(3, town=["The King"]).offer("vote for seat 0")
    s.play(*("pass" if vote is None else f"vote for seat {vote}" for vote in votes)).finish()
    assert [n for n in range(3) if s[n]["wounds"]] == [goes_to] * (goes_to is not None)
    assert s["town"] == ["The King"] * (goes_to is None)


def test_votes_are_open_in_order_of_play_among_those_still_in_before_any_hero_moves():
    s = Scene(
        seat(boss="Robobo"), seat(out=True), seat(), town=["Thief 4", "The Prince", "The King"]
    )
    s.offer("vote for seat 0")
    assert (s.asked, set(s.moves)) == (2, {"vote for seat 0", "vote for seat 2", "pass"})
    (vote,) = s.state.play("vote for seat 2")
    assert (s.asked, vote.seen_by(0), vote.seen_by(None), len(s["town"])) == (0, vote, vote, 3)


def test_votes_do_not_carry_over_to_the_next_turn():
    s = Scene(town=["The King"]).then("vote for seat 1", "vote for seat 0").finish()
    s.play("pass", "pass", "vote for seat 0", "pass")
    assert s.state.position()["seats"][0]["wounds"] == ["The King"]
