"""Each spell's printed figures, its effect and its fine print."""

import pytest

from tabletop.games.boss_monster.model.cards import Family
from tests.games.boss_monster.scenario import Scene, game, seat

PRINTED = {
    ("adventure",): {
        "Annihilator": 2,
        "Giant Size": 2,
        "Assassin": 3,
        "Cave-In": 2,
        "Exhaustion": 1,
        "Fear": 2,
        "Teleportation": 2,
        "Trepidation": 1,
    },
    ("build", "adventure"): {"Counterspell": 2, "Freeze": 4, "Jeopardy": 2, "Soul Harvest": 1},
    ("build",): {"Kobold Strike": 1, "Motivation": 2, "Princess in Peril": 2, "Zombie Attack": 2},
}
CAVE, HATCHERY, GOLEM = "Neanderthal Cave", "Dragon Hatchery", "Golem Factory"


def test_printed_figures():
    spells = [kind for kind in game().kinds.values() if kind.family is Family.SPELL]
    loaded = {}
    for spell in spells:
        loaded.setdefault(spell.phases, {})[spell.name] = spell.copies
    assert loaded == PRINTED
    assert (len(spells), sum(spell.copies for spell in spells)) == (16, 31)


@pytest.mark.parametrize(
    ("spell", "room", "hits"),
    [
        ("Annihilator", "Open Grave (seat 1, room 1)", [5, 3]),
        ("Giant Size", f"{CAVE} (seat 1, room 2)", [2, 6]),
    ],
)
def test_annihilator_and_giant_size_boost_any_room_of_their_sort(spell, room, hits):
    s = Scene(seat(hand=[spell]), seat("Open Grave", CAVE, entrance=["Epic Mage 11"] * 2))
    assert s.then(f"cast {spell}").moves == [f"pick {room}"]
    assert s.play(f"pick {room}").finish().hits == hits * 2


def test_assassin_saves_a_hero_with_lethal_damage_in_a_rivals_dungeon():
    s = Scene(
        seat(CAVE, hand=["Assassin"], entrance=["Mage 8"]), seat(CAVE, CAVE, entrance=["Mage 4"])
    )
    s.hero_in(CAVE).play("pass", "cast Assassin", "pick Mage 4 (seat 1, dungeon)")
    assert (s.hits, s.finish()[1]["wounds"]) == ([3, 3, 3], ["Mage 4"])


def test_assassin_adds_exactly_three():
    s = Scene(seat(hand=["Assassin"]), seat(CAVE, GOLEM, entrance=["The Fool"]))
    s.then("cast Assassin", "pick The Fool (seat 1, dungeon)").finish()
    assert (s.hits, s[1]["souls"]) == ([3, 2], ["The Fool"])


def test_cave_in_kills_a_hero_in_the_destroyed_room():
    s = Scene(seat(GOLEM, hand=["Cave-In"], entrance=["Mage 8"]), seat(CAVE)).hero_in(GOLEM)
    assert s.play("cast Cave-In").moves == [f"pick {GOLEM} (seat 0, room 1)"]
    s.play(s.moves[0])
    assert (s[0]["souls"], s[0]["dungeon"], s[0]["hand"]) == (["Mage 8"], [], [])


def test_cave_in_spares_a_hero_elsewhere():
    s = Scene(seat(GOLEM, CAVE, hand=["Cave-In"], entrance=["Mage 4"])).hero_in(GOLEM)
    assert s.play("cast Cave-In", f"pick {CAVE} (seat 0, room 2)").finish()[0]["wounds"] == [
        "Mage 4"
    ]


def test_exhaustion_counts_active_rooms():
    s = Scene(seat(GOLEM, HATCHERY, CAVE, hand=["Freeze", "Exhaustion"], entrance=["Mage 4"]))
    s.play("cast Freeze", f"pick {CAVE} (seat 0, room 3)")
    s.then("cast Exhaustion", "pick Mage 4 (seat 0, dungeon)").finish()
    assert (s.hits, s[0]["souls"], s[0]["hand"]) == ([2, 2], ["Mage 4"], [HATCHERY])


@pytest.mark.parametrize("spell", ["Exhaustion", "Teleportation"])
def test_some_spells_reach_only_the_casters_dungeon(spell):
    assert Scene(seat(CAVE, hand=[spell]), seat(CAVE, entrance=["Mage 8"])).offers() == {"pass"}


@pytest.mark.parametrize("caster", [0, 1])
def test_fear_sends_a_hero_in_any_dungeon_to_the_back_of_town(caster):
    seats = [seat(CAVE, entrance=["The Fool"]), seat()]
    seats[caster]["hand"] = ["Fear"]
    s = Scene(*seats, town=["Mage 4"]).then("cast Fear", "pick The Fool (seat 0, dungeon)")
    assert (s.finish()["town"], s[0]["souls"]) == (["Mage 4", "The Fool"], [])


def test_teleportation_keeps_the_damage():
    s = Scene(seat(GOLEM, CAVE, hand=["Teleportation"], entrance=["Mage 8"])).hero_in(CAVE)
    s.play("cast Teleportation", "pick Mage 8 (seat 0, dungeon)").finish()
    assert (s.hits, s[0]["souls"]) == ([2, 3, 2, 3], ["Mage 8"])


def test_a_teleported_hero_does_not_die_in_the_room_that_it_is_taken_from():
    s = Scene(seat(CAVE, GOLEM, hand=["Teleportation"], entrance=["Mage 4"])).hero_in(GOLEM)
    s.play("cast Teleportation", "pick Mage 4 (seat 0, dungeon)").finish()
    assert (s.path, s[0]["souls"], s[0]["hand"]) == ([CAVE, GOLEM, CAVE], ["Mage 4"], [])


def test_trepidation_needs_a_lead_of_two_souls_and_keeps_the_queue_waiting():
    leader = seat(CAVE, souls=["Epic Mage 11", "Mage 4"], entrance=["Mage 4", "Mage 6", "Mage 8"])
    s = Scene(seat(hand=["Trepidation"], souls=["Mage 4"]), leader, seat(souls=["Epic Mage 11"]))
    assert s.hero_in(CAVE).play("cast Trepidation").moves == ["pick seat 1"]
    s.play("pick seat 1").finish()
    assert (s[1]["wounds"], s[1]["entrance"]) == (["Mage 4"], ["Mage 6", "Mage 8"])
    assert s.play("pass", "pass", "pass").state.position()["seats"][1]["entrance"] == []


def test_counterspell_cancels_a_spell():
    s = Scene(seat(hand=["Jeopardy", CAVE]), seat(hand=["Counterspell"]))
    s.play("cast Jeopardy", "cast Counterspell")
    assert (s[0]["hand"], s["discard"]) == ([CAVE], ["Jeopardy", "Counterspell"])


def test_counterspell_cancels_counterspell():
    s = Scene(seat(hand=["Jeopardy", "Counterspell"]), seat(hand=["Counterspell", CAVE]))
    s.play("cast Jeopardy", "cast Counterspell", "cast Counterspell")
    assert s["discard"] == ["Counterspell", "Counterspell", CAVE, "Jeopardy"]


def test_counterspell_cannot_stop_an_ability():
    s = Scene(seat("Jackpot Stash"), seat(hand=["Counterspell"])).play("use Jackpot Stash (room 1)")
    assert s.offers() == {"pass"}


def test_freeze_blanks_a_room_for_the_turn():
    s = Scene(seat(hand=["Freeze"]), seat("Bottomless Pit", entrance=["The Fool"]))
    assert s.play("cast Freeze", "pick Bottomless Pit (seat 1, room 1)").treasure(1) == {"thief": 1}
    assert s.offers() == {"pass"}
    assert (s.path, s.hits, s.treasure(1)) == (["Bottomless Pit"], [], {"thief": 2})


def test_jeopardy_renews_every_hand_but_leaves_face_down_rooms():
    s = Scene(seat(hand=[CAVE, GOLEM]), seat(hand=["Jeopardy", "Fear"]), seat())
    s.play(f"build {CAVE} as a new room").then("cast Jeopardy")
    assert [s[n]["hand"] for n in range(3)] == [["Trepidation", HATCHERY, HATCHERY]] * 3
    assert (s["discard"], s.finish()[0]["dungeon"]) == ([GOLEM, "Fear", "Jeopardy"], [[CAVE]])


def test_soul_harvest_trades_a_dead_hero_for_two_spells():
    s = Scene(
        seat(hand=["Soul Harvest"], souls=["Epic Mage 11"], wounds=["Mage 4"]),
        seat(souls=["Mage 6"]),
    )
    assert s.play("cast Soul Harvest").moves == ["pick Epic Mage 11 (seat 0, souls)"]
    s.play(s.moves[0])
    assert (s[0]["souls"], s[0]["hand"], s["gone"]) == ([], ["Trepidation"] * 2, ["Epic Mage 11"])


def test_kobold_strike_returns_face_down_rooms_and_stops_all_building():
    s = Scene(seat(GOLEM, hand=[CAVE]), seat(hand=[CAVE]), seat(hand=["Kobold Strike", CAVE]))
    s.play(f"build {CAVE} on room 1").then(f"build {CAVE} as a new room").then("cast Kobold Strike")
    assert s.offers() == {"pass"}
    assert [(s[n]["dungeon"], s[n]["hand"]) for n in range(3)] == [
        ([[GOLEM]], [CAVE]),
        ([], [CAVE]),
        ([], [CAVE]),
    ]
    assert f"build {CAVE} on room 1" in s.moves


def test_kobold_strike_stops_a_level_up_from_building():
    rival = seat(*["Mimic Vault"] * 5)
    s = Scene(seat(hand=["Kobold Strike"]), rival, discard=["The Crushinator"])
    s.play("cast Kobold Strike").then("yes", "take The Crushinator (discards)")
    assert (s.offers(), s[1]["hand"]) == (set(), ["The Crushinator"])


def test_motivation_allows_one_more_room_on_another_stack():
    s = Scene(seat(GOLEM, hand=["Motivation", CAVE, CAVE, CAVE]), seat(CAVE, CAVE))
    s.play(f"build {CAVE} on room 1", "cast Motivation")
    assert s.moves == [f"build {CAVE} as a new room", "pass"]
    assert s.play(s.moves[0]).moves == ["pass"]
    assert s.finish()[0]["dungeon"] == [[CAVE], [GOLEM, CAVE]]


def test_motivation_needs_a_rival_with_more_active_rooms():
    s = Scene(seat(CAVE, hand=["Motivation"]), seat([GOLEM, CAVE]))
    assert s.offers() == {"pass"}


def test_motivation_can_be_cast_until_the_casters_step_ends():
    s = Scene(seat(hand=["Motivation"]), seat(hand=["Motivation", CAVE, CAVE]), seat(CAVE))
    s.play("pass", "cast Motivation", "pass", "pass")
    s.play(f"build {CAVE} as a new room", f"build {CAVE} as a new room")
    assert s.offers() == {"pass"}
    assert s[1]["dungeon"] == [[CAVE], [CAVE]]


def test_princess_in_peril_takes_any_hero_from_town():
    s = Scene(seat(hand=["Princess in Peril"], entrance=["Mage 4"]), town=["Epic Thief 11"])
    s.play("cast Princess in Peril", "pick Epic Thief 11 (town 1)")
    assert (s["town"], s[0]["entrance"]) == ([], ["Mage 4", "Epic Thief 11"])


@pytest.mark.parametrize(("last", "pile"), [(GOLEM, "wounds"), (CAVE, "souls")])
def test_zombie_attack_raises_a_rivals_hero_with_two_more_health(last, pile):
    s = Scene(seat(hand=["Zombie Attack"], souls=["Mage 6"]), seat(CAVE, last, souls=["Mage 4"]))
    assert s.play("cast Zombie Attack").moves == ["pick Mage 4 (seat 1, souls)"]
    assert s.play(s.moves[0])[1]["souls"] == []
    assert s.finish()[1][pile] == ["Mage 4"]
