"""The effect and the fine print of each spell of The Next Level."""

from functools import partial

import pytest

from tabletop.games.boss_monster.model.events import HeroSkipped
from tests.games.boss_monster import scenario
from tests.games.boss_monster.scenario import seat

Scene = partial(scenario.Scene, rules={"sets": "base,next-level"})
CAVE, HATCHERY, GOLEM = "Neanderthal Cave", "Dragon Hatchery", "Golem Factory"
ZONE, HOARD, EPIC = "Antimagic Zone", "Hatchling's Hoard", "Epic Mage 13"
KIDS, BOLT, GIFT = "cast Meddling Kids!", "cast Lightning Bolt!", "cast Surprise Gift"


def room(name, owner=0, place=1):
    return f"pick {name} (seat {owner}, room {place})"


def inside(hero, owner=0):
    return f"pick {hero} (seat {owner}, dungeon)"


def test_another_castle_sends_a_hero_with_lethal_damage_on_undamaged():
    own = seat(CAVE, GOLEM, hand=["Another Castle"], entrance=["Mage 4"])
    s = Scene(own, seat(CAVE, entrance=["Mage 6"]), seat()).hero_in(GOLEM)
    assert s.play("cast Another Castle", inside("Mage 4")).moves == ["pick seat 1", "pick seat 2"]
    s.play("pick seat 1").finish()
    assert (s[0]["souls"], s[0]["hand"], s[1]["wounds"]) == ([], [], ["Mage 6", "Mage 4"])


def test_another_castles_hero_waits_if_that_rivals_adventure_is_over():
    s = Scene(seat(CAVE), seat(CAVE, hand=["Another Castle"], entrance=["Mage 4"]))
    s.then("cast Another Castle", inside("Mage 4", 1), "pick seat 0").finish()
    assert s[0]["entrance"] == ["Mage 4"]


@pytest.mark.parametrize(
    "spell", ["Another Castle", "It's On!", "Lightning Bolt!", "Undead Minion"]
)
def test_some_spells_reach_only_the_casters_dungeon(spell):
    own = seat(CAVE, hand=[spell], souls=["Mage 4"], wounds=["Mage 4"] * 3)
    assert Scene(own, seat(CAVE, entrance=["Mage 4"])).offers() == {"pass"}


@pytest.mark.parametrize(
    ("hero", "wounds", "parts"),
    [
        ("Mage 6", [], {1}),
        ("Mage 8", [EPIC], set()),
        ("Mage 8", [EPIC, "Mage 4"], {2}),
        ("The Fool", [EPIC, "Mage 4"], {1, 2}),
    ],
)
def test_its_on_needs_3_health_left_or_3_wounds(hero, wounds, parts):
    s = Scene(seat(CAVE, hand=["It's On!"], entrance=[hero], wounds=wounds))
    assert s.offers() - {"pass"} == {f"cast It's On!, part {part}" for part in parts}


@pytest.mark.parametrize(("part", "hero"), [(1, "Mage 4"), (2, EPIC)])
def test_its_on_kills_at_once_in_the_room(part, hero):
    s = Scene(seat(GOLEM, CAVE, hand=["It's On!"], entrance=[hero], wounds=["Mage 4"] * 3))
    s.then(f"cast It's On!, part {part}", inside(hero))
    assert (s.path, s[0]["souls"], s[0]["hand"]) == ([GOLEM], [hero], [HATCHERY])


def test_its_on_counts_bonuses_in_the_health_left():
    s = Scene(seat(CAVE, hand=["It's On!", "Pause"], entrance=["Mage 4"]), seat(hand=["Assassin"]))
    assert s.then("cast Assassin", inside("Mage 4"), "pass").moves == ["cast Pause", "pass"]


def test_a_parts_condition_must_still_hold_on_resolving():
    s = Scene(seat(CAVE, CAVE, "Barbarian Hall", hand=["It's On!"], entrance=["Swordmage"]))
    s.then("cast It's On!, part 1", inside("Swordmage")).finish()
    assert (s.hits, s[0]["wounds"], s["discard"]) == ([3, 3, 3], ["Swordmage"], ["It's On!"])


def test_lightning_bolt_deals_3_and_the_hero_dies_in_its_room():
    s = Scene(seat(GOLEM, hand=["Lightning Bolt!"], entrance=["Mage 4", "The Fool"]))
    assert s.hero_in(GOLEM).moves == [f"{BOLT}, part 1", "pass"]
    s.play(f"{BOLT}, part 1", inside("Mage 4"))
    assert (s.hits, s[0]["souls"], s[0]["hand"]) == ([2, 3, 2], ["Mage 4", "The Fool"], [HATCHERY])


def test_lightning_bolt_with_a_discard_also_hits_the_casters_entrance():
    own = seat(GOLEM, hand=["Lightning Bolt!", "Pity"], entrance=[EPIC, "Mage 4", "The Fool"])
    s = Scene(own, seat(entrance=["The Fool"]), seat(hand=["Freeze"])).hero_in(GOLEM)
    s.play(f"{BOLT}, part 2", "discard Pity", inside(EPIC))
    assert (s.hits, s[0]["souls"], s[0]["hand"]) == ([2, 3, 3, 3], ["The Fool"], [])
    assert (s.finish()[0]["souls"], s[1]["wounds"]) == (["The Fool", "Mage 4"], ["The Fool"])


def test_lightning_bolts_discard_is_paid_on_declaring():
    own = seat(GOLEM, hand=["Lightning Bolt!"] * 2, entrance=[EPIC])
    s = Scene(own, seat(hand=["Counterspell"]))
    s.then(f"{BOLT}, part 2", "discard Lightning Bolt!", inside(EPIC), "cast Counterspell")
    assert (s.hits, s[0]["hand"]) == ([2], [])


def test_party_up_gives_1_health_to_each_later_hero_in_one_dungeon():
    queue = ["Mage 4", "Cleric 4", "Thief 4", "The Fool"]
    rival, third = seat(CAVE, ZONE, entrance=queue), seat(CAVE, ZONE, entrance=["Mage 4"])
    s = Scene(seat(hand=["Party Up"]), rival, third).hero_in(CAVE)
    assert s.then("cast Party Up").moves == ["pick seat 0", "pick seat 1", "pick seat 2"]
    s.play("pick seat 1").finish()
    assert (s[1]["souls"], s[1]["wounds"]) == (["Mage 4", "The Fool"], ["Cleric 4", "Thief 4"])
    assert (s.path.count(ZONE), s[2]["souls"]) == (4, ["Mage 4"])


def test_pause_sends_the_hero_to_the_back_undamaged_and_the_queue_waits_a_turn():
    s = Scene(seat(CAVE, hand=["Pause"], entrance=["Mage 4", "Mage 6"])).hero_in(CAVE)
    assert s.play("cast Pause").finish()[0]["entrance"] == ["Mage 6", "Mage 4"]
    assert s.play("pass", "pass").state.position()["seats"][0]["wounds"] == ["Mage 6", "Mage 4"]


def test_pause_needs_no_hero_inside_and_bars_only_the_casters_dungeon():
    s = Scene(seat(CAVE, hand=["Pause"], entrance=["Mage 4"]), seat(CAVE, entrance=["Mage 6"]))
    s.then("cast Pause").finish()
    assert (s[0]["entrance"], s[1]["wounds"]) == (["Mage 4"], ["Mage 6"])


def test_pause_leaves_a_hero_in_a_rivals_dungeon_alone():
    s = Scene(seat(hand=["Pause"]), seat(CAVE, entrance=["Mage 6"])).hero_in(CAVE)
    assert s.then("cast Pause").finish()[1]["wounds"] == ["Mage 6"]


def test_pity_removes_a_hero_in_a_rivals_dungeon_from_the_game():
    s = Scene(seat(CAVE, hand=["Pity"], entrance=["Mage 8"]), seat(GOLEM, entrance=["The Fool"]))
    s.then("cast Pity", inside("The Fool", 1)).finish()
    assert (s["gone"], s[0]["souls"], s[1]["souls"], s[1]["hand"]) == (["The Fool"], [], [], [])


def shortcut(*rooms, hero=EPIC, hand=()):
    return Scene(seat(hand=["Shortcut!", *hand]), seat(*rooms, entrance=[hero], levelled=True))


@pytest.mark.parametrize(("part", "rest"), [(1, [GOLEM, HATCHERY, HOARD]), (2, [HATCHERY, HOARD])])
def test_shortcut_skips_one_room_or_two_of_five(part, rest):
    s = shortcut(ZONE, CAVE, GOLEM, HATCHERY, HOARD)
    s.then(f"cast Shortcut!, part {part}", inside(EPIC, 1)).finish()
    assert s.path == [ZONE, *rest]


def test_shortcut_skips_two_only_with_five_active_rooms():
    s = shortcut(*[ZONE] * 5, hand=["Freeze"]).play("cast Freeze", room(ZONE, 1, 5))
    assert s.offers() == {"pass", "cast Shortcut!, part 1"}


def test_a_deactivated_room_does_not_use_up_a_skip():
    s = shortcut(ZONE, GOLEM, CAVE, HOARD, hand=["Freeze"]).play("cast Freeze", room(GOLEM, 1, 2))
    assert s.then("cast Shortcut!, part 1", inside(EPIC, 1)).finish().hits == [1, 2]


def test_skips_add_up_and_skipping_past_the_last_room_wounds():
    s = shortcut(ZONE, CAVE, CAVE, hero="Mage 4", hand=["Shortcut!"])
    for _ in range(2):
        s.then("cast Shortcut!, part 1", inside("Mage 4", 1))
    assert (s.finish().path, s[1]["wounds"]) == ([ZONE], ["Mage 4"])


def test_a_hero_with_lethal_damage_dies_before_it_can_skip():
    s = shortcut(GOLEM, CAVE, hero="The Fool").then("cast Shortcut!, part 1", inside("The Fool", 1))
    assert (s.finish()[1]["souls"], s[1]["hand"]) == (["The Fool"], [HATCHERY])
    assert not s.told(HeroSkipped)


def test_a_skipped_room_is_not_survived():
    s = shortcut(ZONE, "Bom-Boy Factory").then("cast Shortcut!, part 1", inside(EPIC, 1))
    assert s.finish()[1]["dungeon"] == [[ZONE], ["Bom-Boy Factory"]]


def test_a_skip_lapses_when_the_hero_leaves_the_dungeon():
    s = Scene(seat(ZONE, ZONE, hand=["Shortcut!", "Another Castle"], entrance=[EPIC]), seat(CAVE))
    s.then("cast Shortcut!, part 1", inside(EPIC), "cast Another Castle", inside(EPIC))
    assert s.play("pick seat 1").finish().path == [ZONE, CAVE]


@pytest.mark.parametrize(("part", "damage"), [(1, 5), (2, 7)])
def test_super_effective_boosts_an_own_room(part, damage):
    s = Scene(seat(CAVE, hand=["Super Effective!"], entrance=[EPIC]), seat(ZONE), town=["Cleric 8"])
    assert s.then(f"cast Super Effective!, part {part}").moves == [room(CAVE)]
    assert s.play(room(CAVE)).finish().hits == [damage, damage]


@pytest.mark.parametrize("town", [[], ["Cleric 4", "Cleric 6"], ["Thief 4"]])
def test_super_effective_gives_4_only_if_exactly_one_hero_was_lured_to_the_caster(town):
    s = Scene(seat(CAVE, hand=["Super Effective!"], entrance=["Mage 4"]), town=town)
    assert s.offers() == {"pass", "cast Super Effective!, part 1"}


def test_a_hero_brought_by_a_card_is_not_lured():
    s = Scene(seat(CAVE, hand=["Princess in Peril", "Super Effective!"]), town=["Mage 4"])
    s.play("cast Princess in Peril", "pick Mage 4 (town 1)")
    assert s.offers() == {"pass", "cast Super Effective!, part 1"}


@pytest.mark.parametrize(
    ("dead", "damage"), [("Cleric 4", 4), ("Epic Thief 11", 11), ("Druid", 12)]
)
def test_undead_minion_trades_a_dead_hero_for_its_printed_health(dead, damage):
    own = seat(ZONE, hand=["Undead Minion", "Pity"], entrance=["The Brothers"], souls=[dead])
    s = Scene(own, seat(souls=["Mage 6"])).then("cast Undead Minion")
    assert s.moves == [f"pick {dead} (seat 0, souls)"]
    s.play(s.moves[0], inside("The Brothers"))
    assert (s.hits, s[0]["souls"], s["gone"]) == ([1, damage], [], [dead])


def test_a_cancelled_undead_minion_costs_no_dead_hero():
    own = seat(ZONE, hand=["Undead Minion"], entrance=[EPIC], souls=["Mage 4"])
    s = Scene(own, seat(hand=["Counterspell"]))
    s.then("cast Undead Minion", "pick Mage 4 (seat 0, souls)", inside(EPIC), "cast Counterspell")
    assert (s.hits, s[0]["souls"]) == ([1], ["Mage 4"])


def test_wild_monster_must_build_a_monster_on_top_by_the_usual_rules():
    hand = ["Wild Monster", "Sorcerobe School", "Observatory", CAVE]
    s = Scene(seat(ZONE, hand=hand), seat(ZONE)).then("cast Wild Monster")
    assert s.moves == ["build Sorcerobe School on room 1"]
    s.play(s.moves[0])
    assert (s[0]["dungeon"], s[0]["hand"][-1]) == ([[ZONE, "Sorcerobe School"]], "Trepidation")


def test_a_hero_whose_room_is_built_over_takes_no_new_damage_and_dies_in_the_new_room():
    s = Scene(seat(GOLEM, hand=["Wild Monster", "Spawn Point"], entrance=["The Fool"]))
    s.hero_in(GOLEM).play("cast Wild Monster", "build Spawn Point on room 1").finish()
    assert (s.hits, s[0]["hand"]) == ([2], [HATCHERY] * 2)


def test_wild_monster_does_nothing_with_no_legal_pair():
    s = Scene(seat(ZONE, hand=["Wild Monster", CAVE])).then("cast Wild Monster").finish()
    assert (s[0]["dungeon"], s[0]["hand"], s["discard"]) == ([[ZONE]], [CAVE], ["Wild Monster"])


def test_kobold_strike_forbids_wild_monster():
    s = Scene(seat(GOLEM, hand=["Wild Monster", "Kobold Strike", CAVE])).play("cast Kobold Strike")
    assert s.then("cast Wild Monster").finish()[0]["dungeon"] == [[GOLEM]]


@pytest.mark.parametrize(
    ("rooms", "hits"), [((CAVE, "Goblin Nursery"), [3]), ((ZONE, "Bottomless Pit"), [1, 1])]
)
def test_meddling_kids_stops_a_rooms_text_but_not_its_damage(rooms, hits):
    s = Scene(seat(hand=["Meddling Kids!"]), seat(*rooms, entrance=["The Fool"]))
    before = s.treasure(1)
    assert s.play(f"{KIDS}, part 1", room(rooms[1], 1, 2)).treasure(1) == before
    assert (s.offers(), s.hits) == ({"pass"}, hits)


def test_meddling_kids_stops_a_triggered_effect():
    s = Scene(seat(hand=["Meddling Kids!"]), seat(GOLEM, entrance=["The Fool"]))
    assert s.play(f"{KIDS}, part 1", room(GOLEM, 1)).finish()[1]["hand"] == []


def test_meddling_kids_leaves_a_bonus_that_has_resolved():
    s = Scene(seat(hand=["Spiked Pit"], entrance=[EPIC] * 2), seat(hand=["Meddling Kids!"]))
    s.play("build Spiked Pit as a new room").adventure()
    assert s.then(f"{KIDS}, part 1", room("Spiked Pit")).finish().hits == [4, 4]


def test_meddling_kids_keeps_a_player_whom_3_heroes_visited_from_winning_on_souls():
    leader = seat(CAVE, entrance=["The Fool"] * 3, souls=[EPIC] * 4)
    s = Scene(leader, seat(hand=["Meddling Kids!"])).then(f"{KIDS}, part 2")
    assert (len(s.path), s.moves) == (3, ["pick seat 0"])
    assert s.play("pick seat 0").finish().state.winners == []
    assert s.play("pass", "pass").state.winners == [0]


def test_meddling_kids_cancels_an_ability_whose_cost_stays_paid():
    s = Scene(seat(hand=["Meddling Kids!"]), seat("Lost Library"))
    s.play("pass", "use Lost Library (room 1)", f"{KIDS}, part 3").finish()
    assert (s[1]["hand"], s["discard"]) == ([], ["Lost Library", "Meddling Kids!"])


def test_a_room_that_was_gone_when_meddling_kids_answered_it_has_its_text_when_rebuilt():
    rival = seat("Frostbat Cave", ZONE, hand=["Wild Monster"], boss="Torix Uz'Kali", levelled=True)
    s = Scene(seat(CAVE, hand=["Meddling Kids!"]), rival)
    s.play("pass", "use Frostbat Cave (room 1)", room(ZONE, 1, 2), f"{KIDS}, part 3", "yes")
    s.then("cast Wild Monster", "build Frostbat Cave on room 1")
    assert s[1]["dungeon"] == [[ZONE, "Frostbat Cave"]]
    assert "use Frostbat Cave (room 1)" in s.offers()


def test_the_active_players_ability_resolves_before_meddling_kids():
    s = Scene(seat("Deadly Treadmill", hand=[CAVE]), seat(hand=["Meddling Kids!"]))
    s.play("use Deadly Treadmill (room 1)", f"discard {CAVE}")
    assert s[0]["hand"] == [HATCHERY]


@pytest.mark.parametrize("caster", [0, 1])
@pytest.mark.parametrize(
    ("cancelling", "moves"),
    [
        (seat(hand=[ZONE]), [f"use {ZONE} (hand)"]),
        (seat("All-Seeing Eye", hand=["Pity"]), ["use All-Seeing Eye (room 1)", "discard Pity"]),
    ],
)
def test_meddling_kids_always_resolves_before_a_rooms_cancel(caster, cancelling, moves):
    seats = [cancelling] * 2
    seats[caster] = seat(hand=["Kobold Strike", "Jeopardy", "Meddling Kids!"])
    s = Scene(*seats).then("cast Jeopardy", *moves, f"{KIDS}, part 3")
    assert s[caster]["hand"] == ["Trepidation", HATCHERY, HATCHERY]


def test_oh_yeah_swaps_whole_own_stacks():
    s = Scene(seat([GOLEM, CAVE], ZONE, hand=["Oh, Yeah!"]), seat(CAVE, ZONE))
    assert s.play("cast Oh, Yeah!, part 1").moves == [room(CAVE), room(ZONE, 0, 2)]
    assert s.play(*s.moves)[0]["dungeon"] == [[ZONE], [GOLEM, CAVE]]


def test_a_hero_keeps_its_place_in_the_row_through_a_swap():
    s = Scene(seat(ZONE, CAVE, hand=["Oh, Yeah!"], entrance=[EPIC])).hero_in(ZONE)
    s.play("cast Oh, Yeah!, part 1", room(ZONE), room(CAVE, 0, 2)).finish()
    assert (s.path, s.hits) == ([ZONE, ZONE], [1, 1])


def test_oh_yeah_destroys_any_room_once_two_own_rooms_were_destroyed():
    s = Scene(seat("Jackpot Stash", "Jackpot Stash", hand=["Oh, Yeah!"]), seat(CAVE))
    assert "cast Oh, Yeah!, part 2" not in s.play("use Jackpot Stash (room 1)").moves
    s.play("use Jackpot Stash (room 1)", "cast Oh, Yeah!, part 2", room(CAVE, 1))
    assert s[1]["dungeon"] == []


def test_all_your_base_shows_a_hand_and_may_take_a_room():
    s = Scene(seat(hand=["All Your Base"]), seat(hand=[CAVE, "Pity"]), seat(hand=[GOLEM]))
    assert s.play("cast All Your Base", "pick seat 1").moves == [f"take {CAVE} (hand)", "pass"]
    assert ["Pity" in repr(s.state.view(viewer)) for viewer in (0, 2)] == [True, False]
    assert (s.play(s.moves[0])[0]["hand"], s[1]["hand"]) == ([CAVE], ["Pity"])


def fountain(stack, hand=(), hero="Mage 4"):
    s = Scene(seat(stack, CAVE, ZONE, hand=["Fairy Fountain", *hand], entrance=[hero]))
    return s.play("cast Fairy Fountain", room(s[0]["dungeon"][0][-1]))


def test_fairy_fountain_deals_nothing_whatever_the_bonuses_and_gives_1_health():
    s = fountain(GOLEM, ["Giant Size"]).hero_in(GOLEM).play("cast Giant Size", room(GOLEM))
    assert (s.finish().hits, s[0]["wounds"]) == ([3, 1], ["Mage 4"])


@pytest.mark.parametrize(("hero", "fate"), [("Mage 6", "souls"), ("Mage 8", "wounds")])
def test_fairy_fountain_gives_health_at_each_entry(hero, fate):
    s = fountain(GOLEM, ["Teleportation"], hero).hero_in(ZONE)
    s.play("cast Teleportation", inside(hero)).finish()
    assert (s.hits, s[0][fate]) == ([3, 1, 3, 1], [hero])


def test_fairy_fountain_ends_for_good_when_the_room_is_covered():
    s = fountain(GOLEM, ["Cave-In", CAVE], "Mage 6").play(f"build {CAVE} on room 1")
    s.then("cast Cave-In", room(CAVE)).finish()
    assert (s.hits, s[0]["souls"]) == ([2, 3, 1], ["Mage 6"])


def test_hiring_spree_draws_3_rooms_and_gives_any_room_unseen():
    s = Scene(seat(hand=["Hiring Spree", CAVE, "Pity"]), seat(), seat())
    assert s.play("cast Hiring Spree", "pick seat 2").moves == [f"give {CAVE}", f"give {HATCHERY}"]
    assert (s.play(s.moves[0])[0]["hand"], s[2]["hand"]) == (["Pity", *[HATCHERY] * 3], [CAVE])
    assert CAVE not in repr((s.state.view(1), [event.seen_by(1) for event in s.events]))


@pytest.mark.parametrize(
    ("part", "treasure"),
    [
        (1, {"cleric": 2, "mage": 2}),
        (2, {"cleric": 1, "fighter": 1, "mage": 2}),
        (3, {"cleric": 1, "mage": 3}),
        (4, {"cleric": 1, "mage": 2, "thief": 1}),
    ],
)
def test_secret_stash_adds_one_icon_to_an_own_room_for_the_turn(part, treasure):
    s = Scene(seat(ZONE, hand=["Secret Stash"]), seat(CAVE))
    assert s.play(f"cast Secret Stash, part {part}").moves == [room(ZONE)]
    assert s.play(room(ZONE)).treasure(0) == treasure
    assert s.finish().treasure(0) == {"cleric": 1, "mage": 2}


def test_secret_stash_counts_for_building_on_top_and_is_lost_when_covered():
    s = Scene(seat(ZONE, hand=["Secret Stash", "Cave-In", "Freeze", CAVE]))
    s.play("cast Secret Stash, part 2", room(ZONE), f"build {CAVE} on room 1")
    assert s.adventure().treasure(0) == {"cleric": 1, "fighter": 1}
    assert s.then("cast Cave-In", room(CAVE)).treasure(0) == {"cleric": 1, "mage": 2}


def test_surprise_gift_is_the_casters_room_for_the_turn_and_counts_as_the_rivals():
    hand = ["Surprise Gift", "Sorcerobe School", CAVE]
    s = Scene(seat(ZONE, hand=hand), seat(ZONE, "Open Grave", hand=[HATCHERY]))
    assert s.play(GIFT).moves == [room(ZONE, 1)]
    assert s.play(room(ZONE, 1)).moves == ["give Sorcerobe School"]
    assert s.play("give Sorcerobe School").moves == ["pass"]
    slots = [f"build {HATCHERY} as a new room", f"build {HATCHERY} on room 2"]
    assert s.play("pass").moves == [*slots, "pass"]
    assert s.finish()[1]["dungeon"] == [[ZONE, "Sorcerobe School"], ["Open Grave"]]
    assert (s[0]["hand"], s[1]["hand"]) == ([CAVE], [HATCHERY, "Trepidation"])


def test_surprise_gift_needs_the_casters_own_step_and_a_room_still_to_place():
    s = Scene(seat(GOLEM), seat(hand=["Surprise Gift", CAVE, CAVE]))
    assert GIFT in s.play("pass").moves and s.table.active == 1
    assert GIFT not in s.play(f"build {CAVE} as a new room").offers()


def test_a_gift_is_known_to_giver_and_owner_and_is_returned_to_the_owner():
    s = Scene(seat(hand=["Surprise Gift", CAVE]), seat(GOLEM), seat(hand=["Kobold Strike"]))
    s.play(GIFT, room(GOLEM, 1), f"give {CAVE}")
    assert [CAVE in repr(s.state.view(n)) for n in (0, 1, 2, None)] == [True, True, False, False]
    assert s.then("cast Kobold Strike")[1]["hand"] == [CAVE]
