"""Who is asked when, and in what order things resolve."""

import pytest

from tabletop.games.boss_monster.model.events import Resolved, Triggered, WindowOpened
from tests.games.boss_monster.scenario import Scene, seat

CAVE, HATCHERY, GOLEM = "Neanderthal Cave", "Dragon Hatchery", "Golem Factory"
PIT, STASH = "Bottomless Pit", "Jackpot Stash"


def asked_while_passing(s, times):
    return [(s.asked, s.play("pass"))[0] for _ in range(times)]


def resolved(s):
    return [str(event.card) for event in s.told(Resolved)]


def test_the_worked_example():
    s = Scene(seat(CAVE, PIT, hand=["Annihilator"], entrance=["Cleric 6"]), seat(hand=["Assassin"]))
    s.hero_in(PIT).play("cast Annihilator", f"pick {PIT} (seat 0, room 2)")
    assert (s.hits, s[0]["souls"]) == ([3, 1, 3], [])
    s.play("pass", "cast Assassin", "pick Cleric 6 (seat 0, dungeon)", "pass")
    spared = s.state.copy()
    spared.play("pass")
    assert spared.position()["seats"][0]["wounds"] == ["Cleric 6"]
    assert s.play(f"use {PIT} (room 2)")[0]["souls"] == ["Cleric 6"]


def test_the_active_player_is_asked_first_and_then_the_others_by_xp():
    s = Scene(*(seat(STASH, boss=boss) for boss in ("Robobo", "Draculord", "Xyzax")))
    assert asked_while_passing(s, 18) == [1, 2, 0, 2, 1, 0, 0, 1, 2] * 2


def test_a_player_with_nothing_to_do_is_asked_only_in_their_own_build_step():
    s = Scene(seat(CAVE, entrance=["Mage 4"]), seat(hand=["Counterspell"]), seat())
    assert (asked_while_passing(s, 3), s.state.chapter) == ([0, 1, 2], "Turn 2")


def test_asking_starts_again_after_anything_resolves_and_the_room_may_still_be_placed():
    s = Scene(seat(hand=[CAVE]), seat(STASH), seat(STASH))
    s.play("pass", "pass", f"use {STASH} (room 1)")
    assert f"build {CAVE} as a new room" in s.moves
    assert asked_while_passing(s, 3) == [0, 1, 1]


def test_no_room_is_placed_after_ones_step():
    s = Scene(seat(STASH, hand=[CAVE])).play("pass", "pass")
    assert (s.asked, s.moves) == (0, [f"use {STASH} (room 1)", "pass"])


def test_the_windows_of_a_turn():
    s = Scene(seat(CAVE, GOLEM, hand=["Freeze"], entrance=["Mage 8", "Mage 8"]))
    s.play("cast Freeze", f"pick {CAVE} (seat 0, room 1)").finish()
    opened = [(each.moment, each.seats[0]) for each in s.told(WindowOpened) if not each.again]
    walk = [("entrance", 0), ("room", 0), ("room", 0)]
    ends = [("entrance", 0), ("entrance", 1), ("build", 0)]
    assert opened == [("cancel", 1), ("build", 1), *walk, *walk, *ends]


def test_a_barred_entrance_has_one_window():
    s = Scene(seat(hand=["Trepidation"]), seat(souls=["Epic Mage 11"], entrance=["Mage 4"] * 2))
    s.then("cast Trepidation", "pick seat 1").finish()
    assert [each.seats[0] for each in s.told(WindowOpened) if each.moment == "entrance"] == [
        0,
        0,
        1,
    ]


@pytest.mark.parametrize(
    ("card", "phases"),
    [
        ("Giant Size", {"adventure"}),
        ("Zombie Attack", {"build"}),
        ("Freeze", {"build", "adventure"}),
    ],
)
def test_a_spell_is_cast_only_in_its_phases(card, phases):
    s, offered = Scene(seat(CAVE, hand=[card]), seat(souls=["Mage 4"])), set()
    while s.table.turn == 1:
        offered |= {s.table.phase} if f"cast {card}" in s.moves else set()
        s.play("pass")
    assert offered == phases


def test_nothing_is_cast_between_the_reveal_and_adventure():
    s = Scene(seat(hand=["Specter's Sanctum"]), seat(STASH, hand=["Jeopardy"]))
    s.play("build Specter's Sanctum as a new room").reveal()
    assert (s.table.phase, s["discard"]) == ("adventure", ["Jeopardy"])


def test_a_card_with_no_target_cannot_be_declared():
    hand = ["Annihilator", "Assassin", "Fear", "Princess in Peril", "Soul Harvest", "Zombie Attack"]
    s = Scene(seat("Zombie Prison", hand=hand), seat(entrance=["Mage 4"]))
    assert s.offers() == {"pass"}


def test_a_pick_may_find_nothing():
    s = Scene(seat("Dark Altar", "Torture Chamber")).play("use Dark Altar (room 1)", "pass")
    s.play("use Torture Chamber (room 1)", "pick seat 1")
    assert (s[0]["hand"], s["discard"]) == ([], ["Dark Altar", "Torture Chamber"])


def test_costs_are_paid_on_declaring_and_picks_made_on_resolving():
    s = Scene(seat(STASH), seat("Dark Altar")).play("pass", "use Dark Altar (room 1)")
    assert (s.asked, s["discard"]) == (0, ["Dark Altar"])
    assert s.play(f"use {STASH} (room 1)").moves == [f"take {STASH} (discards)"]
    assert not s.state.view(1).prompt.can_back_out


def test_a_cancelled_spells_cost_stays_paid():
    s = Scene(seat(hand=["Soul Harvest"], souls=["Mage 4"]), seat(hand=["Counterspell"]))
    s.play("cast Soul Harvest", "pick Mage 4 (seat 0, souls)", "cast Counterspell")
    assert (s[0]["souls"], s[0]["hand"]) == ([], [])


def test_the_active_player_acts_first_but_places_no_room():
    s = Scene(seat(STASH, STASH, hand=[CAVE]), seat(hand=["Freeze"]))
    s.play("pass", "cast Freeze", f"pick {STASH} (seat 0, room 1)")
    assert s.moves == [f"use {STASH} (room 1)", f"use {STASH} (room 2)", "pass"]
    s.play(f"use {STASH} (room 2)", f"use {STASH} (room 1)")
    assert resolved(s) == [STASH, STASH, "Freeze"]
    assert (s.told(Resolved)[-1].fizzled, s["discard"]) == (True, [STASH, STASH, "Freeze"])


def test_nobody_acts_before_the_active_players_spell():
    s = Scene(seat(hand=["Freeze"]), seat(STASH)).play(
        "cast Freeze", f"pick {STASH} (seat 1, room 1)"
    )
    assert (resolved(s), s.offers()) == (["Freeze"], {"pass"})


def test_rivals_are_asked_once_in_order_to_cancel_before_the_active_player_responds():
    counter = ["Counterspell"]
    s = Scene(seat(STASH, hand=counter), seat(hand=["Jeopardy"]), seat(hand=counter))
    assert s.play("pass", "cast Jeopardy").moves == ["cast Counterspell", "pass"]
    assert (asked_while_passing(s, 3), resolved(s)) == ([0, 2, 0], ["Jeopardy"])


def test_a_countered_counterspell_leaves_only_the_later_rivals_to_cancel():
    two = ["Counterspell"] * 2
    s = Scene(seat(hand=["Jeopardy", "Counterspell"]), seat(hand=two), seat(hand=two))
    s.play("cast Jeopardy", "cast Counterspell", "cast Counterspell", "pass", "pass")
    assert (s.asked, s["pending"]) == (2, ["Jeopardy"])


def test_a_declared_ability_resolves_though_its_room_is_gone():
    s = Scene(seat(*[HATCHERY] * 2, hand=["Freeze"]), seat("Witch's Kitchen", hand=[CAVE]))
    s.play("pass", "use Witch's Kitchen (room 1)", f"discard {CAVE}")
    s.play("cast Freeze", "pick Witch's Kitchen (seat 1, room 1)")
    assert (resolved(s), s[1]["hand"]) == (["Freeze", "Witch's Kitchen"], ["Trepidation"])


def test_a_teleported_hero_moves_only_when_nothing_is_pending():
    s = Scene(seat(CAVE, GOLEM, hand=["Teleportation"], entrance=["Mage 8"]), seat(hand=["Fear"]))
    hero = "pick Mage 8 (seat 0, dungeon)"
    s.hero_in(GOLEM).play("pass", "cast Fear", hero, "cast Teleportation", hero)
    assert (resolved(s), s.path, s["town"]) == (
        ["Teleportation", "Fear"],
        [CAVE, GOLEM],
        ["Mage 8"],
    )


def test_a_spell_whose_hero_is_dead_does_nothing():
    s = Scene(seat(PIT, entrance=["Mage 8"]), seat(hand=["Fear"]))
    s.then("cast Fear", "pick Mage 8 (seat 0, dungeon)", f"use {PIT} (room 1)")
    assert (s[0]["souls"], s["town"]) == (["Mage 8"], [])


def test_triggers_wait_for_the_effect_and_go_from_the_left():
    s = Scene(seat("Liger's Den", STASH, "Recycling Center", "Liger's Den", hand=["Cave-In"]))
    s.then("cast Cave-In", f"pick {STASH} (seat 0, room 2)", "yes")
    assert resolved(s) == ["Cave-In", "Liger's Den", "Recycling Center", "Liger's Den"]


def test_triggers_go_by_xp():
    rooms = "Recycling Center", CAVE
    s = Scene(seat(*[CAVE] * 5, boss="Robobo"), seat(*rooms, boss="Xyzax"), seat(*rooms))
    s.reveal().play(f"pick {CAVE} (seat 2, room 2)", f"pick {CAVE} (seat 1, room 2)", "yes", "yes")
    assert [event.seat for event in s.told(Triggered)] == [0, 2, 1]


def test_damage_that_was_dealt_is_never_given_back():
    s = Scene(seat(GOLEM, hand=["Freeze"], entrance=["The Fool"])).hero_in(GOLEM)
    s.play("cast Freeze", f"pick {GOLEM} (seat 0, room 1)").finish()
    assert (s[0]["souls"], s[0]["hand"]) == (["The Fool"], [])


def test_a_rise_after_a_fall_is_dealt_in_full():
    s = Scene(seat(GOLEM, "Goblin Armory", hand=["Freeze", "Giant Size"], entrance=["Mage 8"]))
    s.hero_in(GOLEM).play("cast Freeze", "pick Goblin Armory (seat 0, room 2)")
    assert s.play("cast Giant Size", f"pick {GOLEM} (seat 0, room 1)").hits == [3, 3]


def test_a_closing_gap_can_raise_the_damage_of_the_heros_room():
    s = Scene(seat(GOLEM, STASH, "Goblin Armory", entrance=["Mage 8"])).hero_in(GOLEM)
    assert s.play(f"use {STASH} (room 2)").hits[:2] == [2, 1]
    assert s.finish().hits == [2, 1, 1]


def test_a_room_that_the_hero_has_left_does_not_hit_again():
    s = Scene(seat(GOLEM, CAVE, hand=["Giant Size"], entrance=["Mage 8"])).hero_in(CAVE)
    assert s.play("cast Giant Size", f"pick {GOLEM} (seat 0, room 1)").finish().hits == [2, 3]
