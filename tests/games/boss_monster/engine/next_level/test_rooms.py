"""The effect and the fine print of each room of The Next Level, and the terms that they share."""

import pytest

from tabletop.games.boss_monster.engine import figures
from tabletop.games.boss_monster.model.events import Showed, Triggered
from tests.games.boss_monster.scenario import Scene, seat

CAVE, HATCHERY, GOLEM = "Neanderthal Cave", "Dragon Hatchery", "Golem Factory"
GRAVE, STASH = "Open Grave", "Jackpot Stash"
SCHOOL, PIT, TOMB, TEMPLE = "Sorcerobe School", "Spiked Pit", "Cursed Tomb", "Imp Temple"
GENERATOR, PUZZLE, FACTORY = "Elemental Generator", "Blockpile Puzzle", "Bom-Boy Factory"
HOARD, SANCTUM, BRIDGE = "Hatchling's Hoard", "Inner Sanctum", "Collapsing Bridge"
SPELL = "Trepidation"
"""The spell deck holds only this, as the room deck holds only `HATCHERY`."""
EPIC = "Epic Mage 13"
TWO_FOOLS = ["The Fool", "The Fool"]


def scene(*seats, rules=(), **keys):
    return Scene(*seats, rules={"sets": "base,next-level", **dict(rules)}, **keys)


def pick(room, number, owner=0):
    return f"pick {room} (seat {owner}, room {number})"


def take(card):
    return f"take {card} (discards)"


def damages(table, owner=0):
    return [figures.damage(table, room) for room in table.players[owner].rooms]


def triggered(s):
    return [(event.seat, str(event.card)) for event in s.told(Triggered)]


def test_dark_portal_trades_a_spell_for_a_discarded_room_once_a_turn():
    s = scene(seat("Dark Portal", hand=["Fear", "Fear", GOLEM]), discard=[CAVE, "Assassin"])
    assert s.play("use Dark Portal (room 1)").moves == ["discard Fear"]
    assert s.play("discard Fear").moves == [take(CAVE)]
    assert s.play(take(CAVE))[0]["hand"] == ["Fear", GOLEM, CAVE]
    assert "use Dark Portal (room 1)" not in s.offers()


def test_imp_temple_takes_only_the_first_card_of_the_turn():
    chamber = "Torture Chamber"
    s = scene(seat(TEMPLE, chamber, chamber), seat(hand=[CAVE, CAVE]))
    s.play(f"use {chamber} (room 2)", "pick seat 1")
    assert s.moves == [take(CAVE)]
    s.play(take(CAVE), f"use {chamber} (room 2)", "pick seat 1").finish()
    assert (s[0]["hand"], s["discard"]) == ([CAVE], [chamber, chamber, CAVE])


def test_imp_temple_picks_one_of_the_cards_that_go_together():
    s = scene(seat(TEMPLE, GRAVE, hand=["Incubus Gym"]), seat(hand=[CAVE]), seat(hand=[GOLEM]))
    s.play("build Incubus Gym on room 2").reveal().play(f"discard {CAVE}", f"discard {GOLEM}")
    assert (s.asked, s.moves) == (0, [take(CAVE), take(GOLEM)])
    s.play(take(GOLEM)).finish()
    assert (s[0]["hand"], s["discard"]) == ([GOLEM], [CAVE])


def test_each_imp_temple_takes_a_card():
    s = scene(seat(TEMPLE, TEMPLE, hand=["Jeopardy"]), seat(hand=[CAVE, GOLEM, GRAVE]))
    s.play("cast Jeopardy", take(CAVE), take(GRAVE)).finish()
    assert s["discard"] == [GOLEM, "Jeopardy"]


def test_imp_temple_takes_its_card_before_the_discards_can_be_shuffled():
    s = scene(seat(TEMPLE, hand=["Jeopardy"]), seat(hand=["Fear"]), decks={"spells": []})
    assert s.play("cast Jeopardy").moves == [take("Fear")]
    assert s.play(take("Fear"))[0]["hand"] == ["Fear", HATCHERY, HATCHERY]


def test_other_triggers_still_wait_while_imp_temple_takes_its_card():
    torix = seat(boss="Torix Uz'Kali", levelled=True, hand=[CAVE, GOLEM])
    s = scene(seat(TEMPLE, hand=["Jeopardy"]), torix).play("cast Jeopardy", take(CAVE))
    assert s.play("yes")[1]["hand"] == [SPELL, HATCHERY, HATCHERY, GOLEM]


def test_imp_temple_ignores_its_owners_cards_and_a_rivals_own_doing():
    s = scene(seat(TEMPLE, "Observatory", hand=["Fear"]), seat("Observatory", hand=["Assassin"]))
    s.play("use Observatory (room 2)", "discard Fear")
    s.then("use Observatory (room 1)", "discard Assassin").finish()
    assert s["discard"] == ["Fear", "Assassin"]


def test_imp_temple_cannot_reach_back_to_a_card_discarded_before_it_was_built():
    owner = seat("Wraith's Throne", "Torture Chamber", hand=[TEMPLE], entrance=["The Fool"])
    s = scene(owner, seat(hand=[CAVE, "Motivation"]))
    s.play("use Torture Chamber (room 2)", "pick seat 1", f"build {TEMPLE} as a new room")
    assert s.then("discard Motivation").moves == [take("Motivation")]


def test_imp_temple_gets_the_card_before_torix_and_not_from_the_discards():
    torix = seat(boss="Torix Uz'Kali", levelled=True, hand=[CAVE])
    s = scene(torix, seat(TEMPLE, "Dragon Graveyard", "Torture Chamber", boss="Robobo"))
    s.then("use Torture Chamber (room 3)", "pick seat 0").then(take(CAVE))
    assert "yes" not in s.offers()
    assert (s[0]["hand"], s[1]["hand"]) == ([], [CAVE])


def test_madmans_manor_must_take_a_spell_once_a_turn():
    s = scene(seat("Madman's Manor", entrance=TWO_FOOLS), discard=[CAVE, "Motivation", SPELL])
    assert s.adventure().moves == [take("Motivation"), take(SPELL)]
    s.play(take("Motivation")).finish()
    assert (s[0]["hand"], s[0]["souls"]) == (["Motivation"], TWO_FOOLS)


def test_arcane_crypt_may_take_a_spell_when_built():
    def built():
        s = scene(seat(hand=["Arcane Crypt"]), discard=[CAVE, "Fear"])
        return s.play("build Arcane Crypt as a new room").reveal()

    assert built().play("yes").moves == [take("Fear")]
    assert built().play("yes", take("Fear"))[0]["hand"] == ["Fear"]
    assert built().finish()[0]["hand"] == []


def test_arcane_crypt_may_take_the_spell_that_uncovered_it():
    s = scene(seat(["Arcane Crypt", GRAVE], hand=["Cave-In"]))
    s.then("cast Cave-In", pick(GRAVE, 1), "yes", take("Cave-In"))
    assert s[0]["hand"] == ["Cave-In"]


def test_haunted_hall_sends_its_hero_to_town_even_with_lethal_damage():
    s = scene(seat(CAVE, "Haunted Hall", entrance=["Mage 4"])).then("use Haunted Hall (room 2)")
    assert (s.hits, s["town"], s[0]["souls"], s[0]["dungeon"]) == ([3, 2], ["Mage 4"], [], [[CAVE]])


def test_haunted_hall_needs_a_hero_in_it():
    s = scene(seat(CAVE, "Haunted Hall", entrance=["The Fool"]))
    assert "use Haunted Hall (room 2)" not in s.offers()


def test_inner_sanctum_may_draw_if_no_hero_entered_it():
    table = seat(SANCTUM, SANCTUM, entrance=["The Fool"])
    s = scene(table).then("yes")
    assert "yes" not in s.offers()
    assert (s[0]["hand"], scene(table).finish()[0]["hand"]) == ([HATCHERY], [])


def test_inner_sanctum_was_not_entered_by_a_hero_that_skipped_it():
    s = scene(seat(CAVE, SANCTUM, entrance=["Archer"])).then("yes").finish()
    assert (s[0]["hand"], s[0]["wounds"]) == ([HATCHERY], ["Archer"])


def test_inner_sanctum_forgets_the_heroes_of_the_turn_before():
    s = scene(seat(SANCTUM, entrance=["The Fool"]))
    assert "yes" not in s.offers()
    assert s.play("pass", "pass").moves == ["yes", "pass"]


def test_incubus_gym_makes_each_rival_pick_a_room_in_order_of_play():
    slow = seat(boss="Robobo", hand=[CAVE, GRAVE, "Fear"])
    s = scene(
        seat(GRAVE, hand=["Incubus Gym", CAVE]), slow, seat(hand=[GOLEM]), seat(hand=["Fear"])
    )
    assert s.play("build Incubus Gym on room 1").reveal().asked == 2
    assert s.play(f"discard {GOLEM}").moves == [f"discard {CAVE}", f"discard {GRAVE}"]
    s.play(f"discard {GRAVE}").finish()
    assert (s["discard"], s[0]["hand"], s[3]["hand"]) == ([GOLEM, GRAVE], [CAVE], ["Fear"])


def test_dragon_graveyard_draws_once_a_turn_when_its_owner_takes_a_discard():
    altars = seat("Dragon Graveyard", "Dark Altar", "Dark Altar")
    s = scene(altars, seat("Dragon Graveyard"), discard=[CAVE, "Fear"])
    s.play("use Dark Altar (room 2)", take("Fear"), "use Dark Altar (room 2)", take(CAVE))
    assert (s[0]["hand"], s[1]["hand"]) == (["Fear", HATCHERY, CAVE], [])


def test_dragon_graveyard_counts_a_card_that_torix_takes():
    rooms = "Dragon Graveyard", "Deadly Treadmill"
    s = scene(seat(*rooms, boss="Torix Uz'Kali", levelled=True, hand=[CAVE]))
    s.then("use Deadly Treadmill (room 2)", f"discard {CAVE}").then("yes")
    assert s[0]["hand"] == [HATCHERY, CAVE, HATCHERY]


def test_wraiths_throne_makes_each_rival_discard_a_spell_once_a_turn():
    rival = seat(hand=["Motivation", "Motivation", CAVE])
    s = scene(seat("Wraith's Throne", hand=[SPELL], entrance=TWO_FOOLS), rival, rival)
    assert s.adventure().moves == ["discard Motivation"]
    s.play("discard Motivation", "discard Motivation").finish()
    assert (s["discard"], s[0]["hand"]) == (["Motivation"] * 2, [SPELL])


@pytest.mark.parametrize(
    ("room", "paid", "kept", "target", "left"),
    [
        ("Rust Monster Pen", GOLEM, STASH, pick(GRAVE, 1, 1), [1, 3]),
        ("Bullet Builder", STASH, GOLEM, pick(CAVE, 2, 1), [2, 2]),
    ],
)
def test_rust_monster_pen_and_bullet_builder_weaken_a_room_once_a_turn(
    room, paid, kept, target, left
):
    s = scene(seat(room, hand=[paid, paid, kept]), seat(GRAVE, CAVE))
    assert s.play(f"use {room} (room 1)").moves == [f"discard {paid}"]
    assert s.play(f"discard {paid}").moves == [target]
    assert damages(s.play(target).table, 1) == left
    assert f"use {room} (room 1)" not in s.offers()
    assert damages(s.table, 1) == [2, 3]


def test_damage_is_never_below_zero():
    s = scene(seat(CAVE, HATCHERY, "Bullet Builder", hand=[STASH], entrance=["Mage 4"]))
    s.play("use Bullet Builder (room 3)", f"discard {STASH}", pick(HATCHERY, 2))
    assert damages(s.table) == [3, 0, 1]
    assert s.finish()[0]["souls"] == ["Mage 4"]


def test_weakening_a_room_gives_no_damage_back():
    s = scene(seat(CAVE, STASH, entrance=["Mage 4"]), seat("Bullet Builder", hand=[STASH]))
    s.hero_in(CAVE).then("use Bullet Builder (room 1)", f"discard {STASH}", pick(CAVE, 1))
    assert (s.finish().hits, s[0]["souls"]) == ([3, 1], ["Mage 4"])


def test_goblin_nursery_helps_only_a_monster_directly_to_its_left():
    nursery = "Goblin Nursery"
    s = scene(seat(GOLEM, GOLEM, nursery, GOLEM), seat(nursery, nursery, GRAVE, nursery))
    assert (damages(s.table), damages(s.table, 1)) == ([2, 4, 1, 2], [3, 1, 2, 1])


def test_goblin_nursery_does_not_reach_across_a_deactivated_room():
    s = scene(seat(GOLEM, CAVE, "Goblin Nursery", hand=["Freeze"]))
    assert damages(s.play("cast Freeze", pick(CAVE, 2)).table) == [2, 1]


def test_barbarian_hall_costs_a_spell_if_there_is_one():
    s = scene(seat(hand=["Barbarian Hall", "Fear", CAVE]))
    assert s.play("build Barbarian Hall as a new room").reveal().moves == ["discard Fear"]
    s = scene(seat(hand=["Barbarian Hall", CAVE])).play("build Barbarian Hall as a new room")
    assert (s.finish()[0]["dungeon"], s[0]["hand"]) == ([["Barbarian Hall"]], [CAVE])


def test_spawn_point_draws_two_rooms_once_a_turn():
    assert scene(seat("Spawn Point", entrance=TWO_FOOLS)).finish()[0]["hand"] == [HATCHERY] * 2


def test_fangroot_garden_may_build_at_once_and_once_a_turn():
    table = seat("Fangroot Garden", hand=[HATCHERY] * 3, entrance=TWO_FOOLS)
    assert scene(table).finish()[0]["hand"] == [HATCHERY] * 3
    s = scene(table).play(f"build {HATCHERY} as a new room").then("yes")
    assert "yes" not in s.play(f"build {HATCHERY} as a new room").offers()
    assert (s[0]["dungeon"], s[0]["souls"]) == (
        [[HATCHERY], [HATCHERY], ["Fangroot Garden"]],
        TWO_FOOLS,
    )


def test_fangroot_garden_builds_by_the_usual_rules_even_on_itself():
    s = scene(seat("Fangroot Garden", hand=[SCHOOL, "The Arena"], entrance=["The Fool", EPIC]))
    assert s.then("yes").moves == [f"build {SCHOOL} as a new room", "build The Arena on room 1"]
    assert s.play("build The Arena on room 1").finish().path == ["Fangroot Garden", "The Arena"]


def test_a_room_built_at_once_brings_its_effect_and_the_level_up_at_once():
    rooms = "Fangroot Garden", HATCHERY, HATCHERY, HATCHERY
    table = seat(*rooms, boss="Belladonna", hand=[PIT], entrance=["The Fool", "Mage 4"])
    s = scene(table).then("yes", f"build {PIT} as a new room")
    assert (s.finish().hits, s[0]["levelled"]) == ([2, 4], True)


def test_kobold_strike_forbids_building_at_once():
    s = scene(seat("Fangroot Garden", hand=[CAVE, "Kobold Strike"], entrance=["The Fool"]))
    assert "yes" not in s.play("cast Kobold Strike").offers()
    assert (s[0]["hand"], s[0]["souls"]) == ([CAVE], ["The Fool"])


def test_shrooman_cave_must_boost_another_monster_for_the_turn():
    s = scene(seat(GOLEM, GRAVE, hand=["Shrooman Cave"], entrance=[EPIC]), seat(CAVE))
    s.play("build Shrooman Cave as a new room").reveal()
    assert s.moves == [pick(GOLEM, 2), pick(CAVE, 1, 1)]
    assert (s.play(pick(GOLEM, 2)).finish().hits, damages(s.table)) == ([1, 5, 2], [1, 2, 2])


def test_shrooman_cave_may_be_declined_if_only_a_rival_would_gain():
    s = scene(seat(["Shrooman Cave", STASH]), seat(CAVE)).play(f"use {STASH} (room 1)")
    assert s.moves == [pick(CAVE, 1, 1), "pass"]
    assert damages(s.play(pick(CAVE, 1, 1)).table, 1) == [6]


def test_goblin_mess_hall_helps_its_owners_other_monsters():
    hall = "Goblin Mess Hall"
    s = scene(seat(GOLEM, GRAVE, hall), seat(hall, hall, HATCHERY), seat(CAVE))
    assert [damages(s.table, n) for n in range(3)] == [[3, 2, 3], [4, 4, 2], [3]]


def test_megaworm_burrow_must_destroy_an_advanced_room():
    s = scene(seat(GOLEM, hand=["Megaworm Burrow"]), seat(CAVE, [GRAVE, HOARD]))
    s.play("build Megaworm Burrow on room 1").reveal()
    assert s.moves == [pick("Megaworm Burrow", 1), pick(HOARD, 2, 1)]
    assert s.play(pick(HOARD, 2, 1))[1]["dungeon"] == [[CAVE], [GRAVE]]


def test_megaworm_burrow_need_not_destroy_itself():
    s = scene(seat(GOLEM, hand=["Megaworm Burrow"]), seat([HOARD, CAVE]))
    s.play("build Megaworm Burrow on room 1").reveal()
    assert s.moves == [pick("Megaworm Burrow", 1), "pass"]
    assert s.finish()[0]["dungeon"] == [[GOLEM, "Megaworm Burrow"]]


def test_megaworm_burrow_robs_a_later_room_of_its_when_built_effect():
    s = scene(seat(GOLEM, hand=["Megaworm Burrow", CAVE]), seat(GRAVE, hand=["Incubus Gym"]))
    s.play("build Megaworm Burrow on room 1").then("build Incubus Gym on room 1")
    assert s.then(pick("Incubus Gym", 1, 1)).finish()[0]["hand"] == [CAVE]


@pytest.mark.parametrize(
    ("shown", "damage"), [(CAVE, 5), ("Monster's Ballroom", 2), (GENERATOR, 5)]
)
def test_the_arena_adds_the_printed_damage_of_a_monster_shown(shown, damage):
    s = scene(seat("The Arena", hand=[shown, GRAVE, SPELL], entrance=[EPIC]))
    assert s.play("use The Arena (room 1)").moves == [f"show {shown}"]
    assert "use The Arena (room 1)" not in s.play(f"show {shown}").offers()
    assert (s.hits, s[0]["hand"], damages(s.table)) == ([damage], [shown, GRAVE, SPELL], [2])
    assert [str(card) for event in s.told(Showed) for card in event.cards] == [shown]


def test_antimagic_zone_cancels_from_the_hand_and_cannot_be_countered():
    s = scene(seat(hand=["Freeze", "Counterspell"]), seat(CAVE, hand=["Antimagic Zone"]))
    s.play("cast Freeze", pick(CAVE, 1, 1), "use Antimagic Zone (hand)")
    assert "cast Counterspell" not in s.offers()
    assert (s["discard"], s[1]["hand"]) == (["Antimagic Zone", "Freeze"], [])


def test_antimagic_zone_does_nothing_once_built_or_against_its_owner():
    s = scene(seat(hand=["Freeze", "Antimagic Zone"]), seat("Antimagic Zone", CAVE))
    s.play("cast Freeze", pick(CAVE, 2, 1))
    assert (s["discard"], damages(s.table, 1)) == (["Freeze"], [1])
    assert not [move for move in s.offers() if move.startswith("use")]


def test_lost_library_draws_two_spells_and_discards_one():
    s = scene(seat("Lost Library", hand=["Fear", CAVE])).play("use Lost Library (room 1)")
    assert s.moves == ["discard Fear", f"discard {SPELL}"]
    assert (s.play("discard Fear")[0]["hand"], s[0]["dungeon"]) == ([CAVE, SPELL, SPELL], [])


def test_frostbat_cave_deactivates_another_room_for_the_turn():
    s = scene(seat([SCHOOL, "Frostbat Cave"], GOLEM), seat(CAVE, GRAVE, entrance=[EPIC]))
    s.play("use Frostbat Cave (room 1)")
    assert s.moves == [pick(GOLEM, 2), pick(CAVE, 1, 1), pick(GRAVE, 2, 1)]
    s.play(pick(CAVE, 1, 1)).finish()
    assert (s.hits, s["discard"], damages(s.table, 1)) == ([2], ["Frostbat Cave"], [3, 2])


def test_spellslime_pit_grows_with_each_spell_of_its_owner_that_is_not_cancelled():
    rival = seat("Spellslime Pit", CAVE, hand=["Counterspell"])
    s = scene(seat("Spellslime Pit", hand=["Motivation"] * 3), rival)
    s.play("cast Motivation", "cast Counterspell", "pass", "cast Motivation", "cast Motivation")
    assert (damages(s.table), damages(s.table, 1)) == ([4], [3, 3])
    assert damages(s.finish().table) == [2]


def test_a_hero_in_spellslime_pit_takes_the_rise():
    s = scene(seat("Spellslime Pit", hand=["Giant Size"], entrance=["Mage 6"]))
    s.hero_in("Spellslime Pit").play("cast Giant Size", pick("Spellslime Pit", 1)).finish()
    assert (s.hits, s[0]["souls"]) == ([2, 3, 1], ["Mage 6"])


@pytest.mark.parametrize(
    ("room", "paid", "kept", "drawn"),
    [("Observatory", "Fear", CAVE, SPELL), ("Deadly Treadmill", CAVE, "Fear", HATCHERY)],
)
def test_observatory_and_deadly_treadmill_trade_a_card_once_a_turn(room, paid, kept, drawn):
    s = scene(seat(room, hand=[paid, kept]))
    assert s.play(f"use {room} (room 1)").moves == [f"discard {paid}"]
    assert s.play(f"discard {paid}")[0]["hand"] == [kept, drawn]
    assert f"use {room} (room 1)" not in s.offers()


def test_sorcerobe_school_draws_a_spell_when_built():
    s = scene(seat(hand=[SCHOOL])).play(f"build {SCHOOL} as a new room")
    assert s[0]["hand"] == []
    assert s.finish()[0]["hand"] == [SPELL]


def test_hall_of_mirrors_draws_once_a_turn_for_a_rivals_spell_that_is_not_cancelled():
    rival = seat("Hall of Mirrors", CAVE, hand=["Antimagic Zone"])
    s = scene(seat("Hall of Mirrors", hand=["Motivation"] * 3), rival)
    assert s.play("cast Motivation", "use Antimagic Zone (hand)")[1]["hand"] == []
    s.then("cast Motivation").then("cast Motivation")
    assert (s[0]["hand"], s[1]["hand"]) == ([], [SPELL])


def test_elemental_generator_counts_its_owners_spells():
    s = scene(seat(GENERATOR, hand=[SPELL, SPELL, CAVE], entrance=[EPIC]), seat(hand=[SPELL]))
    assert s.finish().hits == [5]


def test_elemental_generator_keeps_the_damage_that_it_has_dealt():
    s = scene(seat(GENERATOR, CAVE, hand=["Freeze"], entrance=["Mage 4", "Mage 4"]))
    s.hero_in(GENERATOR).play("cast Freeze", pick(CAVE, 2)).finish()
    assert (s.hits, s[0]["souls"], s[0]["wounds"]) == ([4, 3], ["Mage 4"], ["Mage 4"])


def test_a_hero_in_elemental_generator_takes_the_rise_when_a_spell_is_drawn():
    s = scene(seat(GENERATOR, "Witch's Kitchen", hand=[CAVE], entrance=["Mage 4"]))
    s.hero_in(GENERATOR).play("use Witch's Kitchen (room 2)", f"discard {CAVE}").finish()
    assert (s.hits, s.path) == ([3, 1], [GENERATOR])


@pytest.mark.parametrize("viewer", [0, 1, None])
def test_everyone_sees_elemental_generators_damage_but_only_its_owner_the_spells(viewer):
    s = scene(seat(GENERATOR, hand=["Fear", "Assassin", CAVE, GOLEM]))
    for move in (f"build {CAVE} as a new room", "pass"):
        seen = s.state.view(viewer).table
        assert damages(seen) == [5]
        assert {card.hidden for card in seen.players[0].hand} == {viewer != 0}
        s.play(move)


def test_brainsucker_queen_draws_two_spells_and_discards_one_once_a_turn():
    s = scene(seat("Brainsucker Queen", hand=["Motivation", CAVE], entrance=TWO_FOOLS))
    assert s.adventure().moves == ["discard Motivation", f"discard {SPELL}"]
    assert s.play("discard Motivation").finish()[0]["hand"] == [CAVE, SPELL, SPELL]


def test_wreck_room_trades_another_own_room_for_a_draw_once_a_turn():
    s = scene(seat("Wreck Room", CAVE, GOLEM), seat(CAVE))
    assert s.play("use Wreck Room (room 1)").moves == [pick(CAVE, 2), pick(GOLEM, 3)]
    assert "use Wreck Room (room 1)" not in s.play(pick(CAVE, 2)).offers()
    assert (s[0]["hand"], s[0]["dungeon"]) == ([HATCHERY], [["Wreck Room"], [GOLEM]])


def test_collapsing_bridge_is_harder_on_later_heroes_once_a_turn():
    s = scene(seat(BRIDGE, entrance=["The Fool", "Mage 6", "Mage 4"])).finish()
    assert (s.hits, s[0]["wounds"], damages(s.table)) == ([1, 4, 4], ["The Fool", "Mage 6"], [1])


def test_collapsing_bridge_is_not_set_off_by_a_death():
    assert scene(seat(CAVE, BRIDGE, entrance=["Mage 4", "Mage 4"])).finish().hits == [3, 1, 3, 1]


def test_collapsing_bridge_is_harder_on_the_same_hero_coming_back():
    s = scene(seat(BRIDGE, "Minotaur's Maze", entrance=[EPIC])).finish()
    assert s.hits == [1, 4]


def test_spiked_pit_is_stronger_in_the_turn_it_is_built():
    s = scene(seat(hand=[PIT], entrance=["Mage 8"])).play(f"build {PIT} as a new room").finish()
    assert (s.hits, damages(s.table)) == ([4], [1])


def test_spiked_pit_built_at_set_up_has_no_bonus_in_the_first_turn():
    s = scene(seat(hand=[PIT, CAVE, CAVE]), turn=0)
    s.play(f"discard {CAVE}", f"discard {CAVE}", f"build {PIT} as a new room")
    while s.table.turn == 0:
        s.play("pass")
    assert damages(s.table) == [1]


def test_decapitator_takes_another_rooms_treasure_for_the_turn():
    s = scene(seat("Decapitator", GOLEM), seat("Goblin Armory"))
    assert s.play("use Decapitator (room 1)").moves == [pick(GOLEM, 2), pick("Goblin Armory", 1, 1)]
    assert s.play(pick("Goblin Armory", 1, 1)).treasure(1) == {"thief": 1}
    assert s.finish().treasure(1) == {"fighter": 2, "thief": 1}


def test_decapitator_works_only_in_build():
    s = scene(seat("Decapitator", CAVE, hand=["Fear"], entrance=[EPIC])).adventure()
    assert "use Decapitator (room 1)" not in s.offers()


@pytest.mark.parametrize(
    ("rules", "allowed"), [({}, []), ({"build_over": "any"}, [f"build {CAVE} on room 1"])]
)
def test_decapitator_bars_any_room_that_must_match(rules, allowed):
    s = scene(seat(GOLEM, "Decapitator", hand=[CAVE, HOARD]), rules=rules)
    s.play("use Decapitator (room 2)", pick(GOLEM, 1))
    assert [move for move in s.moves if move.endswith("on room 1")] == allowed


def test_decapitator_spares_a_room_built_on_top():
    table = seat(GOLEM, "Decapitator", hand=[CAVE, "Giant Size"])
    s = scene(table, rules={"build_over": "any"})
    s.play("use Decapitator (room 2)", pick(GOLEM, 1), f"build {CAVE} on room 1").adventure()
    assert (s.table.turn, s.treasure(0)) == (1, {"cleric": 1, "fighter": 1})


def test_decapitator_takes_icons_added_before_it_but_not_after():
    s = scene(seat(GOLEM, "Decapitator", hand=["Secret Stash", "Secret Stash", SCHOOL, PIT]))
    s.play("cast Secret Stash, part 4", pick(GOLEM, 1), "use Decapitator (room 2)", pick(GOLEM, 1))
    assert s.play("cast Secret Stash, part 3", pick(GOLEM, 1)).treasure(0) == {
        "cleric": 1,
        "mage": 1,
    }
    assert [m for m in s.moves if m.endswith("on room 1")] == [f"build {SCHOOL} on room 1"]


def test_chump_chomper_eats_another_own_room_once_a_turn():
    s = scene(seat("Chump Chomper", CAVE, GOLEM, entrance=[EPIC]), seat(CAVE))
    s.hero_in("Chump Chomper").play("use Chump Chomper (room 1)")
    assert s.moves == [pick(CAVE, 2), pick(GOLEM, 3)]
    assert "use Chump Chomper (room 1)" not in s.play(pick(CAVE, 2)).offers()
    assert (s.hits, damages(s.table)) == ([2, 4, 2], [2, 2])


def test_blockpile_puzzle_must_destroy_an_own_room_at_the_end():
    s = scene(seat(PUZZLE, CAVE, entrance=[EPIC]), seat(GOLEM)).offer(pick(CAVE, 2))
    assert (s.hits, s.moves) == ([5, 3], [pick(PUZZLE, 1), pick(CAVE, 2)])
    assert s.play(pick(CAVE, 2)).finish()[0]["dungeon"] == [[PUZZLE]]
    assert scene(seat(PUZZLE)).finish()[0]["dungeon"] == []


def test_each_blockpile_puzzle_destroys_a_room_unless_it_has_gone():
    table = seat(PUZZLE, PUZZLE, CAVE)
    s = scene(table).then(pick(CAVE, 3), pick(PUZZLE, 1)).finish()
    assert s[0]["dungeon"] == [[PUZZLE]]
    assert scene(table).then(pick(PUZZLE, 2)).finish()[0]["dungeon"] == [[PUZZLE], [CAVE]]


def test_the_smashinator_destroys_every_other_active_room_once_a_turn():
    rooms = [GOLEM, CAVE], GRAVE, "The Smashinator", HATCHERY
    s = scene(seat(*rooms, hand=["Freeze"], entrance=[EPIC]), seat(CAVE))
    s.play("cast Freeze", pick(HATCHERY, 4), "use The Smashinator (room 3)")
    assert "use The Smashinator (room 2)" not in s.offers()
    assert (s.hits, s[1]["dungeon"]) == ([2, 9], [[CAVE]])
    assert s[0]["dungeon"] == [[GOLEM], ["The Smashinator"], [HATCHERY]]


def test_the_smashinator_needs_a_room_to_destroy():
    s = scene(seat("The Smashinator", CAVE, hand=["Freeze"]), seat(CAVE))
    assert "use The Smashinator (room 1)" not in s.play("cast Freeze", pick(CAVE, 2)).offers()


def test_the_smashinator_hits_the_hero_in_it_and_keeps_its_place():
    s = scene(seat(HATCHERY, HATCHERY, "The Smashinator", [GOLEM, CAVE], entrance=[EPIC]))
    s.hero_in("The Smashinator").play("use The Smashinator (room 3)")
    assert s.finish().hits == [3, 6, 2]


@pytest.mark.parametrize("first", [["Recycling Center", STASH], "Recycling Center"])
def test_the_smashinator_destroys_its_rooms_together(first):
    s = scene(seat(first, CAVE, "The Smashinator")).play("use The Smashinator (room 3)")
    assert "yes" not in s.offers()


def test_warp_tube_sends_its_hero_to_the_first_room_with_its_damage():
    s = scene(seat(CAVE, "Warp Tube", GOLEM, entrance=["Mage 8"])).then("use Warp Tube (room 2)")
    assert (s.finish().hits, s[0]["souls"]) == ([3, 1, 3, 2], ["Mage 8"])


def test_warp_tube_puts_off_a_death_until_the_first_room():
    s = scene(seat("Spawn Point", HATCHERY, "Dark Altar", "Warp Tube", entrance=["Mage 4"]))
    s.then("use Warp Tube (room 4)").finish()
    assert (s.hits, s[0]["hand"]) == ([2, 1, 1, 2], [HATCHERY] * 2)


def test_warp_tube_may_send_its_hero_into_the_room_that_it_covered():
    s = scene(seat([PIT, "Warp Tube"], entrance=["Mage 8"])).then("use Warp Tube (room 1)")
    assert s.finish().hits == [1, 4]


def test_warp_tube_with_no_room_left():
    s = scene(seat("Warp Tube", entrance=["Mage 4"])).then("use Warp Tube (room 1)").finish()
    assert s[0]["wounds"] == ["Mage 4"]
    s = scene(seat("Warp Tube", hand=["Annihilator"], entrance=["Mage 4"])).hero_in("Warp Tube")
    s.play("cast Annihilator", pick("Warp Tube", 1), "use Warp Tube (room 1)").finish()
    assert (s[0]["souls"], s[0]["wounds"]) == (["Mage 4"], [])


@pytest.mark.parametrize(("hero", "hits"), [("The Fool", [3, 2]), (EPIC, [3, 2, 2])])
def test_bom_boy_factory_goes_when_a_hero_dies_in_it_or_survives_it(hero, hits):
    s = scene(seat(FACTORY, GRAVE, entrance=[hero, "Mage 8"])).finish()
    assert (s.hits, s[0]["dungeon"]) == (hits, [[GRAVE]])


def test_the_hero_that_survives_bom_boy_factory_does_not_meet_the_room_beneath():
    s = scene(seat([PIT, FACTORY], entrance=["Mage 4", "Mage 4"])).finish()
    assert (s.hits, s[0]["wounds"], s[0]["souls"]) == ([3, 4], ["Mage 4"], ["Mage 4"])


@pytest.mark.parametrize("spell", ["Fear", "Teleportation"])
def test_a_hero_that_is_moved_out_has_not_survived_the_room(spell):
    s = scene(seat(CAVE, FACTORY, hand=[spell], entrance=["Mage 8"])).hero_in(FACTORY)
    s.play(f"cast {spell}", "pick Mage 8 (seat 0, dungeon)").finish()
    assert s[0]["dungeon"] == [[CAVE], [FACTORY]]


def test_a_hero_has_not_survived_a_room_that_it_skips_or_that_is_deactivated():
    s = scene(seat(FACTORY, FACTORY, hand=["Freeze"], entrance=["Archer"]))
    s.play("cast Freeze", pick(FACTORY, 1)).finish()
    assert (s.hits, s[0]["dungeon"]) == ([], [[FACTORY], [FACTORY]])


@pytest.mark.parametrize(("held", "after"), [(CAVE, [CAVE, SPELL]), ("Fear", ["Fear"])])
def test_genie_lounge_draws_a_spell_if_its_owner_has_none(held, after):
    s = scene(seat(hand=["Genie Lounge", held]), seat(hand=["Fear"]))
    assert s.play("build Genie Lounge as a new room").finish()[0]["hand"] == after


def test_genie_lounge_does_not_count_the_spell_that_built_it():
    s = scene(seat(STASH, hand=["Genie Lounge", "Wild Monster"]))
    assert s.then("cast Wild Monster", "build Genie Lounge on room 1").finish()[0]["hand"] == [
        SPELL
    ]


def test_werewolf_den_toughens_a_living_hero_once_a_turn():
    rival = seat(CAVE, "Dark Portal", entrance=["Mage 4", "Thief 4"], souls=["Mage 6"])
    s = scene(seat("Werewolf Den", hand=[SPELL, GOLEM]), rival, town=["Fighter 4"])
    s.hero_in(CAVE).then("use Werewolf Den (room 1)")
    assert s.moves == [f"discard {SPELL}", f"discard {GOLEM}"]
    assert s.play(f"discard {GOLEM}").moves == [
        "pick Mage 4 (seat 1, dungeon)",
        "pick Thief 4 (seat 1, entrance 1)",
        "pick Fighter 4 (town 1)",
    ]
    assert "use Werewolf Den (room 1)" not in s.play("pick Mage 4 (seat 1, dungeon)").offers()
    assert (s[1]["wounds"], s[1]["souls"]) == (["Mage 4"], ["Mage 6", "Thief 4"])


def test_werewolf_dens_health_goes_with_a_hero_from_town():
    s = scene(seat("Werewolf Den", hand=[CAVE]), seat(CAVE, STASH), town=["Thief 4"])
    s.play("use Werewolf Den (room 1)", f"discard {CAVE}", "pick Thief 4 (town 1)").finish()
    assert (s.hits, s[1]["wounds"]) == ([3, 1], ["Thief 4"])


def test_cursed_tomb_destroyed_as_a_cost_takes_two_rooms_from_each_rival():
    many, few = seat(hand=[CAVE, GOLEM, GRAVE]), seat(hand=[STASH, "Fear"])
    s = scene(seat(TOMB, "Wreck Room"), many, few).play("use Wreck Room (room 2)", pick(TOMB, 1))
    s.play(f"discard {GRAVE}", f"discard {CAVE}", f"discard {STASH}").finish()
    assert [s[n]["hand"] for n in range(3)] == [[HATCHERY], [GOLEM], ["Fear"]]


def test_cursed_tomb_curses_its_owners_rivals_whoever_destroys_it():
    robobo = seat(*[HATCHERY] * 4, boss="Robobo", hand=[CAVE, GOLEM])
    s = scene(seat(TOMB, hand=[GRAVE]), robobo).then(f"build {CAVE} as a new room")
    s.then(pick(TOMB, 1), f"discard {GOLEM}").finish()
    assert (s[0]["hand"], s[1]["hand"]) == ([GRAVE], [])


def test_cursed_tomb_ignores_being_covered_and_other_rooms_ends():
    s = scene(seat(TOMB, STASH, hand=[GRAVE]), seat(hand=[CAVE]))
    s.play(f"use {STASH} (room 2)", f"build {GRAVE} on room 1")
    assert s.finish()[1]["hand"] == [CAVE]


def test_save_point_takes_back_only_a_spell_that_its_owner_cast_this_turn():
    rival = seat(CAVE, GOLEM, hand=["Freeze"])
    s = scene(seat("Save Point", hand=["Motivation"]), rival, discard=["Fear"])
    assert "use Save Point (room 1)" not in s.moves
    s.play("cast Motivation").then("cast Freeze", pick(CAVE, 1, 1))
    assert s.play("pass", "use Save Point (room 1)").moves == [take("Motivation")]
    assert (s.play(take("Motivation"))[0]["hand"], s[0]["dungeon"]) == (["Motivation"], [])


def test_save_point_cannot_take_a_cancelled_or_discarded_spell():
    table = seat("Save Point", "Observatory", hand=["Freeze", "Fear"])
    s = scene(table, seat(CAVE, hand=["Counterspell"]))
    s.play("cast Freeze", pick(CAVE, 1, 1), "cast Counterspell")
    s.then("use Observatory (room 2)", "discard Fear")
    assert "use Save Point (room 1)" not in s.offers()


def test_hatchlings_hoard_goes_on_any_type_but_not_on_nothing():
    s = scene(seat(GRAVE, GOLEM, SCHOOL, PIT, hand=[HOARD]))
    assert s.moves == [*(f"build {HOARD} on room {n}" for n in range(1, 5)), "pass"]
    assert scene(seat(HOARD)).treasure(0) == {"cleric": 2, "fighter": 1, "mage": 1, "thief": 1}


def test_an_uncovered_effect_fires_each_time():
    table = seat([SCHOOL, "Genie Lounge"], "Wreck Room", hand=["Lost Library", "Cave-In"])
    s = scene(table).play("use Wreck Room (room 2)", pick("Genie Lounge", 1))
    s.play("build Lost Library on room 1").then("cast Cave-In", pick("Lost Library", 1))
    assert s[0]["hand"] == [HATCHERY, SPELL, SPELL]


def test_an_uncovered_effect_waits_for_the_current_effect():
    s = scene(seat([SCHOOL, "Lost Library"])).play("use Lost Library (room 1)")
    assert s[0]["hand"] == [SPELL] * 2
    assert s.play(f"discard {SPELL}")[0]["hand"] == [SPELL] * 2


def test_a_room_that_is_no_longer_active_loses_its_uncovered_effect():
    s = scene(seat(hand=["Freeze"]), seat([SCHOOL, STASH]))
    s.then(f"use {STASH} (room 1)", "cast Freeze", pick(SCHOOL, 1, 1))
    assert s.finish()[1]["hand"] == []


def test_a_plain_when_built_effect_does_not_fire_on_uncovering():
    s = scene(seat(["Genie Lounge", STASH])).play(f"use {STASH} (room 1)")
    assert s.finish()[0]["hand"] == []


@pytest.mark.parametrize(
    "moves",
    [
        ["cast Freeze", pick(SCHOOL, 1)],
        ["cast Oh, Yeah!, part 1", pick(SCHOOL, 1), pick(CAVE, 2)],
        [f"build {HATCHERY} on room 1", "cast Kobold Strike"],
    ],
    ids=["reactivated", "swapped", "face-down card taken back"],
)
def test_what_does_not_uncover_a_room(moves):
    s = scene(seat(SCHOOL, CAVE, hand=["Freeze", "Oh, Yeah!", HATCHERY, "Kobold Strike"]))
    assert SPELL not in s.play(*moves).finish()[0]["hand"]


def test_a_hero_whose_room_is_destroyed_does_not_meet_the_uncovered_one():
    s = scene(seat([PIT, GRAVE], "Wreck Room", entrance=["Mage 8", "Mage 8"])).hero_in(GRAVE)
    assert s.play("use Wreck Room (room 2)", pick(GRAVE, 1)).finish().hits == [2, 1, 4, 1]


def test_a_change_to_a_room_ends_when_it_is_covered():
    s = scene(seat("The Arena", "Wreck Room", hand=[CAVE], entrance=[EPIC]))
    s.play("use The Arena (room 1)", f"show {CAVE}", f"build {CAVE} on room 1").adventure()
    assert s.play("use Wreck Room (room 2)", pick(CAVE, 1)).finish().hits == [2, 1]


def test_a_change_to_a_room_ends_when_it_is_destroyed():
    table = seat("Spellslime Pit", "Wreck Room", "Dark Altar", hand=["Freeze"], entrance=[EPIC])
    s = scene(table, seat(CAVE)).play("cast Freeze", pick(CAVE, 1, 1))
    s.play("use Wreck Room (room 2)", pick("Spellslime Pit", 1))
    s.play("use Dark Altar (room 2)", take("Spellslime Pit"), "build Spellslime Pit as a new room")
    assert s.finish().hits == [2, 1]


def test_spiked_pit_covered_and_uncovered_has_one_bonus():
    s = scene(seat([PIT, STASH], "Wreck Room", hand=[TOMB], entrance=[EPIC]))
    s.play(f"use {STASH} (room 1)", f"build {TOMB} on room 1").adventure()
    assert s.play("use Wreck Room (room 2)", pick(TOMB, 1)).finish().hits == [4, 1]


def test_a_hero_that_is_built_over_takes_no_new_damage_and_dies_in_the_new_room():
    table = seat("Madman's Manor", hand=["Wild Monster", "Wraith's Throne"], entrance=["The Fool"])
    s = scene(table, seat(hand=["Motivation"])).hero_in("Madman's Manor")
    s.play("cast Wild Monster", "build Wraith's Throne on room 1", "discard Motivation").finish()
    assert (s.hits, triggered(s)) == ([2], [(0, "Wraith's Throne")])


def test_a_hero_that_is_built_over_takes_a_later_rise_of_the_new_room():
    s = scene(seat(GOLEM, GRAVE, hand=["Wild Monster", CAVE, "Giant Size"], entrance=[EPIC]))
    s.hero_in(GOLEM).play("cast Wild Monster", f"build {CAVE} on room 1")
    assert s.play("cast Giant Size", pick(CAVE, 1)).finish().hits == [2, 3, 2]


def test_a_hero_that_is_built_over_is_the_new_rooms_to_use():
    s = scene(seat(GRAVE, hand=["Wild Monster", "Haunted Hall"], entrance=["Mage 8"]))
    s.hero_in(GRAVE).play("cast Wild Monster", "build Haunted Hall on room 1")
    assert s.play("use Haunted Hall (room 1)").finish()["town"] == ["Mage 8"]


def test_a_hero_keeps_its_place_in_a_swap_and_takes_no_new_damage():
    s = scene(seat(GRAVE, [GOLEM, CAVE], hand=["Oh, Yeah!"], entrance=[EPIC])).hero_in(GRAVE)
    s.play("cast Oh, Yeah!, part 1", pick(GRAVE, 1), pick(CAVE, 2)).finish()
    assert (s.hits, s[0]["dungeon"]) == ([2, 2], [[GOLEM, CAVE], [GRAVE]])


def test_a_hero_dies_in_or_survives_the_room_that_was_swapped_to_it():
    def swapped(room, hero):
        s = scene(seat(GOLEM, room, hand=["Oh, Yeah!"], entrance=[hero])).hero_in(GOLEM)
        return s.play("cast Oh, Yeah!, part 1", pick(GOLEM, 1), pick(room, 2)).finish()

    assert triggered(swapped("Spawn Point", "The Fool")) == [(0, "Spawn Point")]
    s = swapped(FACTORY, EPIC)
    assert (s.hits, s[0]["dungeon"]) == ([2, 2], [[GOLEM]])


def test_a_kill_fires_dies_here():
    s = scene(seat("Spawn Point", hand=["It's On!"], entrance=["Mage 4"]))
    s.then("cast It's On!, part 1", "pick Mage 4 (seat 0, dungeon)")
    assert s.finish()[0]["hand"] == [HATCHERY] * 2


@pytest.mark.parametrize(
    ("room", "hits"), [(FACTORY, [3, 3]), (BRIDGE, [1, 1]), (GENERATOR, [3, 3])]
)
def test_a_room_with_no_text_keeps_its_damage_and_loses_its_effects(room, hits):
    s = scene(seat(room, hand=["Meddling Kids!", SPELL], entrance=["Mage 8", "Mage 8"]))
    assert s.play("cast Meddling Kids!, part 1", pick(room, 1)).finish().hits == hits


def test_a_room_with_no_text_keeps_a_bonus_and_cannot_be_used():
    s = scene(seat("Chump Chomper", CAVE, "Wreck Room", hand=["Meddling Kids!"] * 2))
    s.play("use Chump Chomper (room 1)", pick(CAVE, 2))
    s.play("cast Meddling Kids!, part 1", pick("Chump Chomper", 1))
    s.play("cast Meddling Kids!, part 1", pick("Wreck Room", 2))
    assert (damages(s.table), s.moves) == ([6, 1], ["pass"])


def test_cursed_tomb_with_no_text_curses_nobody():
    s = scene(seat(TOMB, "Wreck Room", hand=["Meddling Kids!"]), seat(hand=[CAVE]))
    s.play("cast Meddling Kids!, part 1", pick(TOMB, 1), "use Wreck Room (room 2)", pick(TOMB, 1))
    assert s.finish()[1]["hand"] == [CAVE]


def test_end_effects_go_by_order_of_play_then_boss_then_from_the_left():
    shellda = seat(SANCTUM, PUZZLE, boss="Shellda", levelled=True)
    s = scene(shellda, seat(PUZZLE, SANCTUM, CAVE))
    s.then(pick(CAVE, 3, 1), "yes", pick(PUZZLE, 1, 1), pick(SANCTUM, 2, 1), "yes", pick(PUZZLE, 2))
    assert triggered(s) == [(1, PUZZLE), (1, SANCTUM), (0, "Shellda"), (0, SANCTUM), (0, PUZZLE)]


def test_end_effects_follow_shelldas_swap_of_her_own_rooms():
    s = scene(seat(PUZZLE, SANCTUM, boss="Shellda", levelled=True))
    assert s.then(pick(PUZZLE, 1), pick(SANCTUM, 2)).moves == ["yes", "pass"]


def test_end_effects_come_after_rooms_reactivate():
    s = scene(seat(PUZZLE, hand=["Freeze"])).play("cast Freeze", pick(PUZZLE, 1))
    assert s.finish()[0]["dungeon"] == []


def test_end_effects_come_before_anyone_goes_out():
    s = scene(seat(TOMB, PUZZLE, wounds=["Mage 4"] * 5), seat(hand=[CAVE]), seat())
    s.then(pick(TOMB, 1), f"discard {CAVE}").finish()
    assert (s[0]["out"], s[1]["hand"]) == (True, [])


def test_a_room_uncovered_at_the_end_fires_but_a_bonus_is_lost():
    s = scene(seat([SCHOOL, PUZZLE]), seat([PIT, PUZZLE])).finish()
    assert (s[0]["hand"], damages(s.table, 1)) == ([SPELL], [1])


def test_once_a_turn_covers_the_end_of_the_turn():
    rooms = "Dragon Graveyard", ["Arcane Crypt", PUZZLE], "Dark Altar"
    s = scene(seat(*rooms), discard=[CAVE, "Fear"]).play("use Dark Altar (room 3)", take(CAVE))
    s.then(pick(PUZZLE, 2), "yes", take("Fear")).finish()
    assert s[0]["hand"] == [CAVE, HATCHERY, "Fear"]
