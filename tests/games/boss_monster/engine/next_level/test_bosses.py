"""The Level Up of each boss of The Next Level, and its fine print."""

from functools import partial

import pytest

from tabletop.games.boss_monster.model.events import Shuffled
from tests.games.boss_monster import scenario
from tests.games.boss_monster.scenario import seat

Scene = partial(scenario.Scene, rules={"sets": "base,next-level"})
CAVE, HATCHERY, GOLEM = "Neanderthal Cave", "Dragon Hatchery", "Golem Factory"
ZONE, STASH, EPIC = "Antimagic Zone", "Jackpot Stash", "Epic Mage 13"
FULL, TORIX = [ZONE] * 5, "Torix Uz'Kali"


def levelled(boss, *rooms, **keys):
    return seat(*rooms, boss=boss, levelled=True, **keys)


@pytest.mark.parametrize(
    "boss", ["Nicolius", "Dr. Timebender", "Killa", TORIX, "Smoake", "Shellda", "Doc Scarecrow"]
)
def test_a_boss_does_nothing_before_its_level_up(boss):
    own = seat(ZONE, boss=boss, hand=["Pity", CAVE], wounds=["Mage 4"] * 3, entrance=["Mage 8"])
    rival = seat(CAVE, CAVE, "Haunted Hall", hand=["Hiring Spree"], souls=["Mage 4"])
    s = Scene(own, rival | {"entrance": ["The Fool"] * 2}, town=["Mage 4"])
    offered = set()
    script = [f"build {CAVE} as a new room", "cast Hiring Spree", "pick seat 0", f"give {HATCHERY}"]
    script.append("use Haunted Hall (room 3)")
    while s.asked is not None and s.table.turn == 1:
        offered.update(s.moves)
        s.play(next((move for move in script if move in s.moves), "pass"))
    assert offered.isdisjoint({"yes", f"use {boss}", f"pick {ZONE} (seat 0, room 2)"})
    assert 4 not in s.hits


@pytest.mark.parametrize(("own", "rivals", "draws"), [(0, 2, True), (0, 1, False), (1, 2, False)])
def test_nicolius_may_draw_a_spell_if_a_rival_gained_2_more_souls(own, rivals, draws):
    rival = seat(CAVE, entrance=["The Fool"] * rivals, souls=[EPIC])
    s = Scene(levelled("Nicolius", CAVE, entrance=["The Fool"] * own), rival)
    assert ("yes" in s.offers()) == draws


def test_nicolius_counts_an_epic_as_2_and_not_the_souls_lost():
    rival = seat(*[CAVE] * 4, entrance=["Epic Mage 11"], souls=[EPIC], hand=["Soul Harvest"])
    s = Scene(levelled("Nicolius"), rival).then("cast Soul Harvest", f"pick {EPIC} (seat 1, souls)")
    assert s.then("yes").finish()[0]["hand"] == ["Trepidation"]


def test_dr_timebender_cancels_once_a_turn_and_counterspell_cannot_stop_him():
    rival = seat(hand=["Hiring Spree", "Kobold Strike", "Counterspell"])
    s = Scene(levelled("Dr. Timebender", hand=["Pity", "Fear", CAVE]), rival)
    assert s.then("cast Hiring Spree", "pick seat 0", "use Dr. Timebender").moves == [
        "discard Pity",
        "discard Fear",
    ]
    assert s.play("discard Pity")["discard"] == ["Pity", "Hiring Spree"]
    assert "use Dr. Timebender" not in s.then("cast Kobold Strike").offers()


def test_dr_timebender_does_not_cancel_his_owners_spell():
    s = Scene(levelled("Dr. Timebender", hand=["Kobold Strike", "Pity"]))
    assert s.play("cast Kobold Strike").offers() == {"pass"}


@pytest.mark.parametrize(
    ("wounds", "hits"), [([EPIC], [3, 1, 3, 4]), ([EPIC, "Mage 4"], [3, 4] * 2)]
)
def test_killa_boosts_the_last_room_while_she_has_3_wounds(wounds, hits):
    s = Scene(levelled("Killa", CAVE, ZONE, wounds=wounds, entrance=["Mage 8"] * 2))
    assert s.finish().hits == hits


def test_killa_boosts_the_last_room_that_is_active():
    own = levelled("Killa", CAVE, ZONE, wounds=["Mage 4"] * 3, entrance=["Mage 8"], hand=["Freeze"])
    assert Scene(own).then("cast Freeze", f"pick {ZONE} (seat 0, room 2)").finish().hits == [6]


@pytest.mark.parametrize("owner", [0, 1])
@pytest.mark.parametrize(
    ("room", "moves", "taken"),
    [
        ("Haunted Hall", ["cast Cave-In", "pick Haunted Hall (seat {}, room 1)"], "Haunted Hall"),
        ("Deadly Treadmill", ["use Deadly Treadmill (room 1)", f"discard {CAVE}"], CAVE),
    ],
)
def test_torix_may_take_anyones_destroyed_or_discarded_monster(owner, room, moves, taken):
    seats = [levelled(TORIX), seat()]
    seats[owner] |= seat(room, hand=[CAVE, "Cave-In"])
    s = Scene(*seats).then(*(move.format(owner) for move in moves), "yes")
    assert (s[0]["hand"][-1], taken in s["discard"]) == (taken, False)


def test_torix_takes_no_trap():
    s = Scene(levelled(TORIX, STASH)).then(f"use {STASH} (room 1)")
    assert s.offers() == {"pass"}


def test_torix_cannot_take_a_monster_that_has_left_the_discards():
    rival = seat("Deadly Treadmill", hand=[CAVE])
    s = Scene(levelled(TORIX), rival, decks={"rooms": []})
    s.then("use Deadly Treadmill (room 1)", f"discard {CAVE}")
    assert ("yes" in s.offers(), s[1]["hand"]) == (False, [CAVE])


@pytest.mark.parametrize(("built", "draws"), [(CAVE, True), (STASH, False)])
def test_smoake_may_draw_for_a_monster_room_of_her_own(built, draws):
    s = Scene(levelled("Smoake", hand=[built]), seat(hand=[GOLEM]))
    s.then(f"build {GOLEM} as a new room").then(f"build {built} as a new room")
    assert ("yes" in s.offers()) == draws


def test_smoake_counts_the_room_that_brought_the_level_up():
    s = Scene(seat(*FULL[1:], boss="Smoake", hand=[CAVE])).then(f"build {CAVE} as a new room")
    assert s.then("yes").finish()[0]["hand"] == [HATCHERY]


def test_smoake_counts_a_gift():
    s = Scene(levelled("Smoake", GOLEM), seat(hand=["Surprise Gift", CAVE]))
    s.then("cast Surprise Gift", f"pick {GOLEM} (seat 0, room 1)", f"give {CAVE}")
    assert s.then("yes")[0]["hand"] == [HATCHERY]


@pytest.mark.parametrize("hand", [[], [CAVE, "Pity"]])
def test_kazanna_must_trade_her_hand_for_3_spells(hand):
    s = Scene(seat(*FULL, boss="Kazanna", hand=hand)).finish()
    assert (s[0]["hand"], s["discard"]) == (["Trepidation"] * 3, hand)


def test_eclipse_boosts_the_room_that_his_owners_card_uncovers():
    s = Scene(levelled("Eclipse", [ZONE, STASH], CAVE, entrance=[EPIC]))
    assert s.then(f"use {STASH} (room 1)").finish().hits == [4, 3]


def test_eclipse_does_not_count_a_rivals_card():
    own = levelled("Eclipse", [ZONE, "Hatchling's Hoard"], entrance=[EPIC])
    s = Scene(own, seat(GOLEM, hand=["Megaworm Burrow"])).then("build Megaworm Burrow on room 1")
    assert s.then("pick Hatchling's Hoard (seat 0, room 1)").finish().hits == [1]


def test_a_bonus_gained_at_end_is_lost():
    s = Scene(levelled("Eclipse", [ZONE, "Blockpile Puzzle"]), decks={"heroes": ["Mage 8"] * 3})
    s.until(lambda: s.table.turn == 2 or "pass" not in s.moves)
    assert s[0]["dungeon"] == [[ZONE]]
    assert s.play("pass", "pass").hits == [1, 1]


def test_angstigoth_draws_a_room_for_the_first_hero_that_his_owner_kills():
    rival = seat(CAVE, entrance=["The Fool"])
    for queue, hand in (([], []), (["The Fool"] * 2, [HATCHERY])):
        assert (
            Scene(levelled("Angstigoth", CAVE, entrance=queue), rival).finish()[0]["hand"] == hand
        )


def test_angstigoth_draws_for_a_death_at_the_entrance():
    own = levelled(
        "Angstigoth", ZONE, hand=["Lightning Bolt!", "Pity"], entrance=[EPIC, "The Fool"]
    )
    s = Scene(own).then("cast Lightning Bolt!, part 2", "discard Pity")
    assert s.play(f"pick {EPIC} (seat 0, dungeon)").finish()[0]["hand"] == [HATCHERY]


def test_porkus_trades_a_dead_hero_for_any_hero_in_the_decks():
    own = seat(*FULL, boss="Porkus", souls=["Mage 4", "Mage 6"])
    s = Scene(own, decks={"epic_heroes": ["Druid"]}).then("pick Mage 6 (seat 0, souls)")
    assert s.moves == ["take Mage 8 (hero deck)", "take Druid (epic hero deck)"]
    s.play("take Druid (epic hero deck)").finish()
    assert (s[0]["souls"], s["gone"]) == (["Mage 4", "Druid"], ["Mage 6"])
    assert {event.deck for event in s.told(Shuffled)} == {"hero deck", "epic hero deck"}


@pytest.mark.parametrize(("souls", "deck"), [([], ["Mage 8"] * 3), (["Mage 4"], [])])
def test_porkus_does_nothing_with_no_dead_hero_or_empty_decks(souls, deck):
    s = Scene(seat(*FULL, boss="Porkus", souls=souls), decks={"heroes": deck})
    assert (s.offers(), s[0]["souls"], s[0]["levelled"]) == ({"pass"}, souls, True)


def test_shellda_may_swap_two_rooms_of_any_one_dungeon_at_end():
    s = Scene(levelled("Shellda", CAVE, ZONE), seat(GOLEM, HATCHERY))
    assert "pass" in s.offer(f"pick {GOLEM} (seat 1, room 1)").moves
    assert s.table.phase == "end"
    assert s.play(f"pick {GOLEM} (seat 1, room 1)").moves == [f"pick {HATCHERY} (seat 1, room 2)"]
    assert s.play(s.moves[0])[1]["dungeon"] == [[HATCHERY], [GOLEM]]


def test_shellda_acts_after_rooms_reactivate_and_before_she_goes_out():
    own = levelled("Shellda", wounds=["Mage 4"] * 5, hand=["Freeze"])
    pick = f"pick {GOLEM} (seat 1, room 1)"
    s = Scene(own, seat(GOLEM, CAVE)).then("cast Freeze", pick)
    s.then(pick, f"pick {CAVE} (seat 1, room 2)")
    assert (s[1]["dungeon"], s.state.winners) == ([[CAVE], [GOLEM]], [1])


def test_doc_scarecrow_keeps_heroes_in_town_for_a_card_each():
    town = ["Thief 4", "Thief 6", "Thief 8"]
    s = Scene(levelled("Doc Scarecrow", hand=[CAVE, "Pity", "Fear"]), seat(CAVE), town=town)
    s.then("use Doc Scarecrow", f"discard {CAVE}", "pick Thief 4 (town 1)")
    s.then("use Doc Scarecrow", "discard Pity", "pick Thief 8 (town 3)")
    assert "use Doc Scarecrow" not in s.reveal().offers()
    assert (s["town"], s[1]["wounds"]) == (["Thief 4", "Thief 8"], ["Thief 6"])


def test_a_card_can_still_move_a_hero_that_doc_scarecrow_holds():
    s = Scene(levelled("Doc Scarecrow", hand=[CAVE, "Princess in Peril"]), town=["Thief 4"])
    s.then("use Doc Scarecrow", f"discard {CAVE}", "pick Thief 4 (town 1)")
    assert s.then("cast Princess in Peril", "pick Thief 4 (town 1)")[0]["entrance"] == ["Thief 4"]


def test_belladonna_heals_a_wound_which_counts_as_souls_gained():
    s = Scene(seat(*FULL, boss="Belladonna", wounds=["Mage 4", EPIC]), levelled("Nicolius"))
    assert "yes" in s.then(f"pick {EPIC} (seat 0, wounds)").offers()
    assert (s[0]["souls"], s[0]["wounds"]) == ([EPIC], ["Mage 4"])


def test_belladonna_cannot_save_her_level_up_for_a_later_wound():
    s = Scene(seat(*FULL, boss="Belladonna", entrance=["Mage 8"])).finish()
    assert (s[0]["levelled"], s[0]["wounds"]) == (True, ["Mage 8"])
