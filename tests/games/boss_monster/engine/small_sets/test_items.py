"""Both halves of each item, and the rooms and the spell of Tools of Hero-Kind."""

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
    ROD,
    SWORD,
    TRAP,
    Scene,
    holding,
    inside,
    items,
    raided,
    room,
    table_of,
)
from tests.games.boss_monster.scenario import seat

LIFE, STAFF, SUIT = "Extra Life", "Staff of Healing", "Goblin Suit"
CLAWS, BLADE, MIRROR = "Claws of the Berserker", "Vorpal Blade", "Magic Mirror"
ROBES, BAG, CODE, BOMB = "Inquisitor's Robes", "Bag of Holding", "Cheat Code", "The Bomb"
BOOTS, STAR, RING = "Boots of Jumping", "Star of Invulnerability", "Ring of Invisibility"
PIT, RAMP, MAZE = "Bottomless Pit", "Boulder Ramp", "Minotaur's Maze"
CEILING = "Magnetic Ceiling"
FOUR_WOUNDS = [EPIC] * 2


def health(s):
    return figures.health(s.table, s.table.visit.hero)


def tops(s, owner=0):
    return [stack[-1] for stack in s[owner]["dungeon"]]


def test_extra_life_sends_a_dying_hero_to_town_and_is_claimed():
    s = Scene(raided(LIFE, CAVE, GOLEM, hero="Mage 4")).finish()
    assert (s["town"], s[0]["souls"], s[0]["hand"]) == (["Mage 4"], [], [])
    assert s[0]["items"] == items(LIFE)


def test_extra_life_saves_from_a_kill_in_a_room():
    s = Scene(raided(LIFE, PIT)).hero_in(PIT).play(f"use {PIT} (room 1)").finish()
    assert (s["town"], s[0]["souls"], s[0]["items"]) == (["Mage 8"], [], items(LIFE))


def test_extra_life_saves_from_a_kill_at_an_entrance():
    s = Scene(raided(LIFE, hero="Mage 4", hand=["Not Dead Yet"], wounds=FOUR_WOUNDS))
    s.then("cast Not Dead Yet").finish()
    assert (s["town"], s[0]["souls"], s[0]["items"]) == (["Mage 4"], [], items(LIFE))


def test_extra_life_saves_from_a_kill_in_town():
    s = Scene(seat(*[CAVE] * 4, boss="Gorgona", hand=[CAVE]), town=[f"Mage 8 + {LIFE}"])
    s.then(f"build {CAVE} as a new room").finish()
    assert (s["town"], s[0]["souls"], s[0]["items"]) == (["Mage 8"], [], items(LIFE))


def test_extra_life_keeps_its_user_in_for_one_turn():
    s = Scene(holding(LIFE, wounds=[EPIC] * 3)).play(f"use {LIFE}").finish()
    assert (s.table.turn, s[0]["out"]) == (2, False)
    assert s.play("pass", "pass").state.winners == [1]


@pytest.mark.parametrize("rich", [0, 1])
def test_souls_still_win_under_extra_life(rich):
    seats = [holding(LIFE, wounds=[EPIC] * 3), seat()]
    seats[rich]["souls"] = [EPIC] * 5
    assert Scene(*seats).play(f"use {LIFE}").finish().state.winners == [rich]


@pytest.mark.parametrize(
    ("item", "hand", "left"),
    [
        ("Holy Hand Grenade", [CAVE, CAVE, CAVE, "Pity"], [CAVE, "Pity"]),
        ("Holy Hand Grenade", [CAVE, "Pity"], ["Pity"]),
        ("Antimagic Lizard", [CAVE, "Pity", "Pity", "Pity"], [CAVE, "Pity"]),
        ("Antimagic Lizard", [CAVE], [CAVE]),
    ],
)
def test_a_survivor_costs_two_random_cards_or_as_many_as_there_are(item, hand, left):
    assert Scene(raided(item, hand=hand), seat(hand=[CAVE])).finish()[0]["hand"] == left
    assert Scene(raided(item, CAVE, CAVE, CAVE, hand=hand)).finish()[0]["hand"] == hand


def test_holy_hand_grenade_costs_every_rival_a_room():
    rivals = seat(hand=[CAVE, CAVE]), seat(hand=["Pity", GOLEM])
    s = Scene(holding("Holy Hand Grenade", hand=[CAVE]), *rivals).play("use Holy Hand Grenade")
    assert [s[n]["hand"] for n in range(3)] == [[CAVE], [CAVE], ["Pity"]]


def test_antimagic_lizard_costs_one_rival_a_spell():
    s = Scene(holding("Antimagic Lizard"), seat(hand=["Pity"]), seat(hand=["Pity", CAVE]))
    assert s.play("use Antimagic Lizard").moves == ["pick seat 1", "pick seat 2"]
    assert (s.play("pick seat 2")[2]["hand"], s[1]["hand"]) == ([CAVE], ["Pity"])


def test_inquisitors_robes_destroy_the_first_advanced_room_survived():
    s = Scene(raided(ROBES, CAVE, HOARD, CUBE, hero=EPIC)).finish()
    assert (s.hits, tops(s)) == ([3, 2, 4], [CAVE, CUBE])


def test_inquisitors_robes_spare_the_room_that_kills():
    assert tops(Scene(raided(ROBES, CUBE, hero="Mage 4")).finish()) == [CUBE]


def test_inquisitors_robes_destroy_any_advanced_room():
    s = Scene(holding(ROBES, HOARD), seat(CAVE, CUBE)).play(f"use {ROBES}")
    assert s.moves == [room(HOARD), room(CUBE, 1, 2)]
    assert tops(s.play(room(CUBE, 1, 2)), 1) == [CAVE]


def test_staff_of_healing_gives_2_to_those_ahead_itself_and_those_after():
    queue = ["Mage 4", f"Cleric 4 + {STAFF}", "Thief 4"]
    s = Scene(seat(CAVE, GOLEM, entrance=queue), seat(CAVE, GOLEM, entrance=["Mage 4"])).finish()
    assert (s[0]["wounds"], s[1]["souls"]) == (["Mage 4", "Cleric 4", "Thief 4"], ["Mage 4"])


def test_staff_of_healing_gives_2_once_and_outlasts_its_hero():
    queue = ["Mage 4", f"Cleric 4 + {STAFF}", "Thief 6", "Thief 4"]
    s = Scene(seat(CAVE, CAVE, entrance=queue)).finish()
    assert (s[0]["souls"], s[0]["wounds"]) == (["Mage 4", "Cleric 4", "Thief 4"], ["Thief 6"])


def test_staff_of_healing_works_for_a_hero_that_arrives_during_the_step():
    own = raided(STAFF, CAVE, hand=["Another Castle"], hero="Mage 4")
    s = Scene(own, seat(CAVE, GOLEM, entrance=["Thief 4"]))
    s.then("cast Another Castle", inside("Mage 4"), "pick seat 1").finish()
    assert s[1]["wounds"] == ["Thief 4", "Mage 4"]


def test_staff_of_healings_bonus_goes_with_a_hero_to_another_dungeon():
    own = seat(CAVE, entrance=["Mage 4", f"Cleric 4 + {STAFF}"], hand=["Another Castle"])
    s = Scene(own, seat(CAVE, GOLEM)).then("cast Another Castle", inside("Mage 4"), "pick seat 1")
    assert s.finish()[1]["wounds"] == ["Mage 4"]


def test_staff_of_healing_gives_no_more_to_a_hero_that_enters_again():
    own = seat(CAVE, CAVE, entrance=["Mage 4", f"Epic Cleric 13 + {STAFF}"])
    s = Scene(own, seat("Zombie Prison"))
    s.then("use Zombie Prison (room 1)", "pick Mage 4 (seat 0, souls)").finish()
    assert (len(s.hits), s[0]["souls"]) == (6, ["Mage 4"])


def test_staff_of_healing_heals_an_ordinary_wound():
    s = Scene(holding(STAFF, wounds=[EPIC, "Mage 4"]), seat(wounds=["Mage 6"])).play(f"use {STAFF}")
    assert s.moves == ["pick Mage 4 (seat 0, wounds)"]
    assert (s.play(*s.moves)[0]["souls"], s[0]["wounds"]) == (["Mage 4"], [EPIC])


def test_goblin_suit_stops_ordinary_monsters_and_their_bonuses():
    own = raided(SUIT, CAVE, "Goblin Armory", HOARD, TRAP, hand=["Giant Size"])
    assert Scene(own).hero_in(CAVE).play("cast Giant Size", room(CAVE)).finish().hits == [3, 2]


def test_a_rooms_text_works_on_a_goblin_suit():
    s = Scene(raided(SUIT, TRAP, MAZE)).finish()
    assert s.path == [TRAP, MAZE, TRAP, MAZE]


def test_goblin_suit_boosts_ordinary_monsters_later_ones_included():
    own = holding(SUIT, GOLEM, HOARD, TRAP, hand=[CAVE], entrance=[EPIC])
    s = Scene(own, seat(CAVE, entrance=[EPIC])).play(f"use {SUIT}", f"build {CAVE} as a new room")
    assert s.finish().hits == [4, 3, 2, 2, 3]


def test_claws_are_recounted_as_monster_rooms_change():
    s = Scene(raided(CLAWS, TRAP, CAVE, HOARD, hand=["Freeze", "Fear"]), seat(CAVE)).hero_in(TRAP)
    assert (health(s), health(s.play("cast Freeze", room(CAVE, place=2)))) == (10, 9)


def test_claws_give_health_for_the_users_monster_rooms_counted_once():
    user = holding(CLAWS, CAVE, HOARD, TRAP, hand=["Freeze", "Pity"])
    s = Scene(seat(CAVE, entrance=["Mage 4"]), user).then(f"use {CLAWS}", inside("Mage 4"))
    assert (health(s), health(s.play("cast Freeze", room(CAVE, 1)))) == (6, 6)


@pytest.mark.parametrize(("last", "fate"), [(GOLEM, "wounds"), (CAVE, "souls")])
def test_oversized_sword_gives_5_health(last, fate):
    assert Scene(raided(SWORD, CAVE, CAVE, last, hero="Mage 4")).finish()[0][fate] == ["Mage 4"]


def test_oversized_sword_gives_5_health_in_any_dungeon():
    s = Scene(seat(CAVE, entrance=["Mage 4"]), holding(SWORD, hand=["Pity"]))
    assert health(s.then(f"use {SWORD}", inside("Mage 4"))) == 9


@pytest.mark.parametrize(("wounds", "out"), [(2, False), (3, True)])
def test_vorpal_blade_adds_a_wound_until_the_end_checks_are_over(wounds, out):
    s = table_of(3, raided(BLADE, wounds=["Mage 4"] * wounds)).finish()
    assert s[0]["out"] == out
    assert out or s.state.scores[0] == -3


def test_vorpal_blades_wound_cannot_be_healed():
    s = table_of(3, raided(BLADE, hero=EPIC, wounds=[EPIC], hand=["Healing Tank"]))
    assert (s.offers(), s[0]["out"]) == ({"pass"}, True)


@pytest.mark.parametrize(
    ("hero", "rooms", "offered"),
    [
        ("Mage 6", [CAVE], True),
        ("Mage 8", [CAVE], False),
        (EPIC, [CAVE, CAVE], False),
        (EPIC, [CAVE, CUBE], True),
        (f"Mage 4 + {SWORD}", [CUBE], False),
    ],
)
def test_vorpal_blade_needs_half_the_current_health_rounded_up(hero, rooms, offered):
    s = Scene(holding(BLADE, *rooms, entrance=[hero]))
    assert (f"use {BLADE}" in s.offers()) == offered


def test_vorpal_blades_kill_is_scored_by_the_dungeons_owner():
    s = Scene(seat(GOLEM, entrance=["Mage 4"]), holding(BLADE)).then(
        f"use {BLADE}", inside("Mage 4")
    )
    assert (s.finish()[0]["souls"], s[0]["hand"], s[1]["souls"]) == (["Mage 4"], [HATCHERY], [])


def test_vorpal_blades_kill_at_an_entrance_is_scored_by_its_user():
    own = seat(hand=["Not Dead Yet"], wounds=[EPIC], entrance=["Mage 4"])
    s = Scene(own, holding(BLADE)).then("cast Not Dead Yet")
    s.then(f"use {BLADE}", "pick Mage 4 (seat 0, entrance 1)").finish()
    assert (s[0]["souls"], s[1]["souls"]) == ([], ["Mage 4"])


def test_ice_rod_deactivates_each_room_survived_for_those_who_follow():
    s = Scene(seat(GOLEM, CAVE, TRAP, entrance=[f"Mage 4 + {ROD}", "Mage 8"])).finish()
    assert (s.hits, len(s.table.players[0].rooms)) == ([2, 3, 3, 2], 3)


def test_ice_rod_deactivates_a_rivals_room():
    s = Scene(holding(ROD, GOLEM), seat(CAVE, entrance=["Mage 4"])).play(f"use {ROD}")
    assert s.moves == [room(CAVE, 1)]
    assert s.play(*s.moves).finish().hits == []


def test_magic_mirror_reverses_the_stacks_for_good():
    s = Scene(raided(MIRROR, [LAB, TRAP], GOLEM, CAVE)).finish()
    assert (s.path, s[0]["dungeon"]) == ([CAVE, GOLEM, TRAP], [[CAVE], [GOLEM], [LAB, TRAP]])


@pytest.mark.parametrize(
    ("rival", "keys"),
    [
        (holding(BOOK), {}),
        (raided(BOOK), {}),
        (seat(), {"town": [f"Mage 4 + {BOOK}"]}),
        (seat(), {"town_items": [BOOK]}),
    ],
)
def test_magic_mirror_copies_any_face_up_item_and_leaves_it_be(rival, keys):
    s = Scene(holding(MIRROR), rival, **keys)
    before = s[1]["items"], s[1]["entrance"], s["town"], s["town_items"]
    s.play(f"use {MIRROR} as {BOOK}")
    assert (s[0]["hand"], s[0]["items"]) == (["Trepidation"], items(spent=[MIRROR]))
    assert (s[1]["items"], s[1]["entrance"], s["town"], s["town_items"]) == before


def test_magic_mirror_copies_no_face_down_item_and_needs_the_copys_targets():
    s = Scene(holding(MIRROR), seat(items=items(SWORD, spent=[BOOK])), decks={"items": [LIFE]})
    assert s.offers() == {"pass"}


def test_magic_mirror_pays_the_copys_cost():
    s = Scene(holding(MIRROR, LAB, entrance=["Mage 6"]), town_items=[BOMB])
    s.then(f"use {MIRROR} as {BOMB}", inside("Mage 6")).finish()
    assert (tops(s), s[0]["souls"]) == ([], ["Mage 6"])


def test_magic_mirror_keeps_the_copys_timing():
    s = Scene(
        holding(MIRROR, CAVE, entrance=["Mage 8"]), seat(hand=["Freeze"] * 2), town_items=[RING]
    )
    assert f"use {MIRROR} as {RING}" not in s.then("cast Freeze", room(CAVE)).moves
    s = Scene(holding(MIRROR, CAVE, entrance=["Mage 8"]), seat(hand=["Pity"]), town_items=[RING])
    s.then("cast Pity", inside("Mage 8"), f"use {MIRROR} as {RING}").finish()
    assert s[0]["wounds"] == ["Mage 8"]


def test_necronomicon_gives_each_rival_a_spell():
    s = table_of(3, raided(BOOK)).finish()
    assert [s[n]["hand"] for n in range(3)] == [[], ["Trepidation"], ["Trepidation"]]


def test_bag_of_holding_destroys_survived_rooms_with_two_icons_alike_or_not():
    s = Scene(raided(BAG, LAB, CAVE, "Mimic Vault", HATCHERY)).finish()
    assert (s.hits, tops(s)) == ([1, 3, 1], [CAVE])


def test_bag_of_holding_counts_added_and_removed_icons_but_no_doubling():
    own = raided(BAG, "Decapitator", "Jackpot Stash", LAB, CAVE, GOLEM, hand=["Meteorite"])
    s = Scene(own).play("cast Meteorite", room(CAVE, place=4), "use Decapitator (room 1)")
    s.play(room(LAB, place=3)).play("use Jackpot Stash (room 1)").finish()
    assert tops(s) == [LAB, GOLEM]


def test_bag_of_holding_takes_a_room_with_two_icons():
    s = Scene(holding(BAG), discard=[CAVE, LAB, "Pity", HOARD]).play(f"use {BAG}")
    assert set(s.moves) == {f"take {LAB} (discards)", f"take {HOARD} (discards)"}
    assert s.play(f"take {LAB} (discards)")[0]["hand"] == [LAB]


def test_cheat_code_takes_the_rooms_text_while_its_hero_is_inside():
    queue = [f"Mage 4 + {CODE}", "Mage 8"]
    s = Scene(seat("Goblin Armory", MAZE, PIT, GOLEM, entrance=queue)).offer(f"use {PIT} (room 3)")
    assert (s.hits[:3], s[0]["souls"], s[0]["hand"]) == ([1, 1, 2], ["Mage 4"], [])
    assert str(s.table.visit.hero) == "Mage 8"


def test_cheat_code_leaves_bonuses_that_have_resolved():
    own = raided(CODE, CAVE, "The Crushinator", LAB)
    s = Scene(own).play("use The Crushinator (room 2)", room(LAB, place=3))
    assert s.finish().hits == [5, 4]


def test_cheat_code_takes_any_rooms_text():
    s = Scene(holding(CODE), seat("Goblin Armory", CAVE, entrance=["Mage 8"]))
    assert s.play(f"use {CODE}", room("Goblin Armory", 1)).finish().hits == [1, 3]


@pytest.mark.parametrize(
    ("item", "rooms", "hits"),
    [
        ("Ten Foot Pole", [CAVE, CUBE, TRAP], [3, 2]),
        ("Ten Foot Pole", [CAVE], [3]),
        ("Pet Monster", [LAB, HOARD, CAVE], [1, 3]),
        ("Pet Monster", [LAB], [1]),
    ],
)
def test_the_leftmost_room_of_a_kind_is_deactivated_if_there_is_one(item, rooms, hits):
    assert Scene(raided(item, *rooms)).finish().hits == hits


def test_ten_foot_pole_finds_the_leftmost_active_trap():
    s = Scene(raided("Ten Foot Pole", CUBE, TRAP, LAB, hand=["Freeze"]))
    assert s.play("cast Freeze", room(CUBE)).finish().hits == [1]


@pytest.mark.parametrize(
    ("item", "target", "place"), [("Ten Foot Pole", TRAP, 2), ("Pet Monster", CAVE, 1)]
)
def test_any_one_room_of_a_kind_is_deactivated(item, target, place):
    s = Scene(holding(item, CAVE, TRAP), seat(CAVE, TRAP, entrance=["Mage 8"])).play(f"use {item}")
    assert s.moves == [room(target, 0, place), room(target, 1, place)]
    assert s.play(s.moves[1]).finish().hits == [3 if target == TRAP else 2]


def test_the_bomb_destroys_the_last_room_before_its_text_or_damage():
    s = Scene(raided(BOMB, LAB, [CAVE, MAZE], hero="Mage 4")).finish()
    assert (s.path, s.hits, tops(s), s[0]["wounds"]) == ([LAB, MAZE], [1], [LAB, CAVE], ["Mage 4"])


def test_the_bomb_goes_by_the_rightmost_active_room():
    s = Scene(raided(BOMB, LAB, GOLEM, CAVE, hand=["Freeze"]))
    assert tops(s.play("cast Freeze", room(CAVE, place=3)).finish()) == [LAB, CAVE]


@pytest.mark.parametrize(("hero", "hits"), [("Mage 6", [1, 5]), ("Mage 8", [1, 5, 3])])
def test_the_bomb_destroys_an_own_room_round_a_hero_for_5_damage(hero, hits):
    s = Scene(holding(BOMB, LAB, CAVE, entrance=[hero]))
    s.then(f"use {BOMB}", inside(hero)).finish()
    assert (s.hits, tops(s), s[0]["souls"]) == (hits, [CAVE], [hero])


def test_the_bomb_needs_a_hero_in_the_users_dungeon():
    assert Scene(holding(BOMB, CAVE), seat(CAVE, entrance=["Mage 8"])).offers() == {"pass"}


def test_boots_of_jumping_meet_the_first_third_and_fifth_room():
    s = Scene(raided(BOOTS, LAB, CAVE, TRAP, CUBE, GOLEM, levelled=True)).finish()
    assert s.path == [LAB, TRAP, GOLEM]


def test_a_deactivated_room_uses_no_skip_and_skipping_the_last_room_wounds():
    s = Scene(raided(BOOTS, LAB, GOLEM, CUBE, hero="Mage 4", hand=["Freeze"]))
    s.play("cast Freeze", room(GOLEM, place=2)).finish()
    assert (s.hits, s[0]["wounds"]) == ([1], ["Mage 4"])


@pytest.mark.parametrize(("hero", "fate"), [("Mage 6", "wounds"), ("Mage 4", "souls")])
def test_boots_of_jumping_make_a_hero_skip_unless_its_damage_is_lethal(hero, fate):
    s = Scene(seat(CUBE, CAVE, entrance=[hero]), holding(BOOTS)).then(f"use {BOOTS}", inside(hero))
    assert (s.finish().hits, s[0][fate]) == ([4], [hero])


def test_the_star_stops_the_three_leftmost_active_rooms():
    own = raided(STAR, CUBE, CAVE, CAVE, GOLEM, LAB, hand=["Freeze", "Giant Size"], levelled=True)
    s = Scene(own).play("cast Freeze", room(CUBE)).hero_in(GOLEM)
    assert s.play("cast Giant Size", room(GOLEM, place=4)).finish().hits == [1]


def test_a_rooms_text_can_kill_through_the_star():
    s = Scene(raided(STAR, PIT)).hero_in(PIT).play(f"use {PIT} (room 1)")
    assert s[0]["souls"] == ["Mage 8"]


def test_an_abilitys_damage_gets_through_the_star():
    s = (
        Scene(raided(STAR, RAMP, CAVE))
        .hero_in(RAMP)
        .play(f"use {RAMP} (room 1)", room(CAVE, place=2))
    )
    assert s.hits == [5]


def test_the_bombs_damage_gets_through_a_goblin_suit():
    s = Scene(raided(SUIT, CAVE, items=items(BOMB))).then(f"use {BOMB}", inside("Mage 8"))
    assert s.hits == [5]


def test_the_star_removes_a_hero_that_survived_the_users_dungeon_this_turn():
    s = Scene(seat(entrance=["Mage 6"]), holding(STAR, wounds=["Mage 4"], entrance=[EPIC]))
    assert s.then(f"use {STAR}").moves == [f"pick {EPIC} (seat 1, wounds)"]
    assert (s.play(*s.moves).finish()[1]["wounds"], s["gone"]) == (["Mage 4"], [EPIC])


def test_the_ring_stops_the_owners_spells_but_not_abilities_whoever_is_active():
    s = Scene(seat(CAVE, entrance=["Mage 4"]), raided(RING, PIT, hand=["Freeze"]))
    offered = set()
    s.until(lambda: s[1]["wounds"] or offered.update(s.moves))
    assert (offered, s.moves) == ({"pass", f"use {PIT} (room 1)"}, ["cast Freeze", "pass"])


def test_the_ring_does_nothing_in_town_or_to_a_rival():
    s = Scene(seat(CAVE, hand=["Freeze"]), town=[f"Mage 4 + {RING}"])
    assert "cast Freeze" in s.moves
    assert "cast Freeze" in Scene(seat(CAVE, hand=["Freeze"]), raided(RING)).moves


def test_the_ring_cancels_a_spell_past_any_counterspell():
    s = Scene(holding(RING, CAVE, entrance=["Mage 8"]), seat(hand=["Pity", "Counterspell"]))
    s.then("cast Pity", inside("Mage 8"), f"use {RING}")
    assert s.offers() <= {"pass"}
    assert (s[0]["wounds"], s["discard"]) == (["Mage 8"], ["Pity"])


@pytest.mark.parametrize("when", ["own Build step", "a rival's Adventure step"])
def test_the_ring_cancels_only_in_its_users_adventure_step(when):
    s = Scene(holding(RING), seat(CAVE, hand=["Freeze"], entrance=["Mage 8"]))
    if when != "own Build step":
        s.hero_in(CAVE)
    assert f"use {RING}" not in s.then("cast Freeze", room(CAVE, 1)).offers()


def test_burial_mound_flips_an_own_item_up_once_a_turn():
    own = seat("Burial Mound", hand=[CAVE] * 4, items=items(spent=[BOOK, ROD]))
    s = Scene(own, seat(items=items(spent=[SWORD])))
    s.play("use Burial Mound (room 1)", f"discard {CAVE}", f"discard {CAVE}")
    assert s.moves == [f"pick {BOOK} (seat 0, spent)", f"pick {ROD} (seat 0, spent)"]
    s.play(s.moves[0], f"use {BOOK}")
    assert s[0]["hand"] == [CAVE, CAVE, "Trepidation"]
    assert "use Burial Mound (room 1)" not in s.offers()


@pytest.mark.parametrize(("hand", "spent"), [([CAVE, "Pity"], [ROD]), ([CAVE, CAVE], [])])
def test_burial_mound_needs_two_rooms_and_an_item(hand, spent):
    s = Scene(seat("Burial Mound", hand=hand, items=items(spent=spent)))
    assert "use Burial Mound (room 1)" not in s.offers()


def test_orcish_smithy_gives_any_waiting_item_to_any_hero_with_none_once_a_turn():
    town = [f"Mage 4 + {ROD}", "Witch", "Mage 6"]
    s = Scene(seat("Orcish Smithy"), town=town, town_items=[BOMB, SWORD])
    s.play("use Orcish Smithy (room 1)", f"pick {SWORD} (town)")
    assert s.moves == ["pick Witch (town 2)", "pick Mage 6 (town 3)"]
    assert (s.play(s.moves[0]).offers(), s["town"][1], s["town_items"]) == (
        {"pass"},
        f"Witch + {SWORD}",
        [BOMB],
    )


def test_orcish_smithy_works_only_in_build():
    s = Scene(seat("Orcish Smithy", hand=["Freeze"]), town=["Mage 4"], town_items=[SWORD])
    assert s.adventure().offers() == {"pass", "cast Freeze"}


def test_artificers_workbench_trades_an_unused_item_for_a_spell_once_a_turn():
    bench = "use Artificer's Workbench (room 1)"
    s = Scene(holding(LIFE, "Artificer's Workbench", hand=["Excavation"], wounds=[EPIC] * 3))
    s.play(bench)
    assert (s[0]["hand"], s[0]["items"]) == (["Excavation", "Trepidation"], items(spent=[LIFE]))
    s.play("cast Excavation, part 2", f"pick {LIFE} (seat 0, spent)")
    assert (bench in s.offers(), s.state.winners) == (False, [1])


def test_artificers_workbench_needs_an_own_face_up_item():
    s = Scene(seat("Artificer's Workbench", items=items(spent=[ROD])), holding(SWORD))
    assert s.offers() == {"pass"}


def test_magnetic_ceiling_takes_an_item_face_down_before_damage_once_a_turn():
    s = Scene(seat(CEILING, LAB, entrance=["The Fool", f"Mage 4 + {STAR}", f"Thief 4 + {SWORD}"]))
    s.then("yes")
    assert (s.offers() <= {"pass"}, s[0]["souls"], s[0]["wounds"]) == (
        True,
        ["The Fool", "Mage 4"],
        ["Thief 4"],
    )
    assert s[0]["items"] == items(spent=[STAR, SWORD])


def test_magnetic_ceiling_may_wait_for_a_later_hero():
    s = Scene(seat(CEILING, LAB, entrance=[f"Mage 4 + {BOOK}", f"Thief 4 + {SWORD}"]))
    s.offer("yes").play("pass").then("yes").finish()
    assert (s[0]["souls"], s[0]["items"]) == (["Mage 4", "Thief 4"], items(BOOK, spent=[SWORD]))


@pytest.mark.parametrize("item", [BOMB, CODE])
def test_magnetic_ceiling_comes_after_the_items_effect(item):
    assert "yes" not in Scene(raided(item, CEILING)).offers()


def test_excavation_flips_any_players_item_either_way():
    s = Scene(seat(hand=["Excavation"] * 2, items=items(spent=[BOOK])), holding(BOOK))
    s.play("cast Excavation, part 1", f"pick {BOOK} (seat 1, ready)").adventure()
    s.play("cast Excavation, part 2", f"pick {BOOK} (seat 0, spent)", f"use {BOOK}").finish()
    assert (s[0]["hand"], s[1]["hand"], s[1]["items"]) == (["Trepidation"], [], items(spent=[BOOK]))


def test_excavation_does_nothing_if_the_active_player_uses_the_item_first():
    s = Scene(holding(BOOK), seat(hand=["Excavation"]))
    s.then("cast Excavation, part 1", f"pick {BOOK} (seat 0, ready)", f"use {BOOK}").finish()
    assert (s[0]["hand"], s[0]["items"]) == (["Trepidation"], items(spent=[BOOK]))


def test_excavation_reaches_only_score_areas():
    s = Scene(seat(hand=["Excavation"]), raided(ROD), town_items=[BOOK])
    assert s.moves == ["pass"]
