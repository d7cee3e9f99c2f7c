"""Set-up, the phases, the endings and the rule options."""

from collections import Counter

import pytest

from tabletop.core.errors import BadInput
from tabletop.games.boss_monster.model.cards import Family
from tabletop.games.boss_monster.model.events import (
    ActiveChanged,
    HeroArrived,
    PhaseBegan,
    RoomsRevealed,
    Triggered,
)
from tests.games.boss_monster.scenario import Scene, census, game, seat

CAVE, HATCHERY, GOLEM = "Neanderthal Cave", "Dragon Hatchery", "Golem Factory"


def families(names):
    return Counter(game().kinds[name].family for name in names)


def heroes(number):
    return ["Mage 4"] * number


def test_printed_heroes():
    expected = {"The Fool": (2, (), (2,), 1)}
    for calling in ("Cleric", "Fighter", "Mage", "Thief"):
        for health, mark in {4: 4, 6: 3, 8: 4, 11: 3, 13: 4}.items():
            epic = health > 8
            name = f"{'Epic ' * epic}{calling} {health}"
            expected[name] = (health, (calling.lower(),), (2, mark), 2 if epic else 1)
    loaded = [kind for kind in game().kinds.values() if kind.family is Family.HERO]
    assert {h.name: (h.health, h.treasure, h.marks, h.souls) for h in loaded} == expected
    assert game().describe().startswith("155 cards")


@pytest.mark.parametrize(("players", "ordinary", "epic"), [(2, 13, 8), (3, 17, 12), (4, 25, 16)])
def test_the_deal(players, ordinary, epic):
    dealt = game().new(players, seed=players).position()
    sizes = [len(dealt["decks"][deck]) for deck in ("heroes", "epic_heroes", "rooms", "spells")]
    assert sizes == [ordinary, epic, 75 - 5 * players, 31 - 2 * players]
    assert all(name.startswith("Epic") for name in dealt["decks"]["epic_heroes"])
    assert all(families(each["hand"]) == {"room": 5, "spell": 2} for each in dealt["seats"])
    assert len({each["boss"] for each in dealt["seats"]}) == players


@pytest.mark.parametrize("players", [1, 5])
def test_only_two_to_four_play(players):
    with pytest.raises(BadInput, match="2 to 4 players"):
        game().new(players)


def test_everyone_discards_two_and_may_place_a_room_in_order_of_xp():
    state, asked = game().new(3, seed=4), []
    xp = [game().kinds[each["boss"]].xp for each in state.position()["seats"]]
    order = sorted(range(3), key=lambda n: -xp[n])
    assert order != [0, 1, 2]
    for _ in range(9):
        asked.append((state.seat, str(state.moves()[0]).split()[0]))
        state.play(state.moves()[0])
    assert asked == [(n, "discard") for n in order for _ in range(2)] + [
        (n, "build") for n in order
    ]


def test_the_first_room_is_ordinary_and_nothing_is_cast():
    hand = ["Beast Menagerie", "Dark Laboratory", "Jeopardy"]
    s = Scene(
        seat(hand=hand), seat(hand=["Jackpot Stash"]), turn=0, rules={"opening": "keep-seven"}
    )
    assert s.moves == ["build Dark Laboratory as a new room", "pass"]
    s.play(s.moves[0]).play("build Jackpot Stash as a new room")
    assert len(s.told(RoomsRevealed)[0].rooms) == 2
    assert s.play("discard Jeopardy").state.chapter == "Turn 1"


def test_keep_seven_seeds_the_discards_face_up():
    state = game(opening="keep-seven").new(2, seed=1)
    dealt = state.position()
    assert (families(dealt["discard"]), dealt["discard_seen_by"]) == ({"room": 4, "spell": 2}, {})
    assert [len(each["hand"]) for each in dealt["seats"]] == [7, 7]
    assert str(state.moves()[0]).startswith("build")


def test_choose_boss_deals_two_and_keeps_one():
    state, offered = game(choose_boss=True).new(4, seed=1), []
    for _ in range(4):
        offered += [str(move).removeprefix("keep ") for move in state.moves()]
        state.play(state.moves()[1])
    assert len(set(offered)) == 8
    assert [each["boss"] for each in state.position()["seats"]] == offered[1::2]


def test_the_phases_and_steps_go_in_order():
    s = Scene(seat(boss="Robobo"), seat(boss="Draculord"), seat(boss="Xyzax")).finish()
    phases = [event.phase for event in s.told(PhaseBegan)]
    assert phases == ["bait", "adventure", "end", "beginning", "build"]
    assert [event.seat for event in s.told(ActiveChanged)] == [2, 0, None, 1, 2, 0, 1]


def test_one_hero_comes_for_each_starting_player_and_epics_follow_at_once():
    decks = {"heroes": ["Mage 6"], "epic_heroes": ["Epic Mage 11", "Epic Mage 13", "Epic Thief 11"]}
    s = Scene(seat(), seat(), seat(out=True), town=["Mage 4"], decks=decks).finish()
    now = s.state.position()
    assert now["town"] == ["Mage 4", "Mage 6", "Epic Mage 11", "Epic Mage 13"]
    assert [each["hand"] for each in now["seats"]] == [[HATCHERY], [HATCHERY], []]


def test_there_is_no_hand_limit():
    s = Scene(seat(hand=[CAVE] * 30)).finish()
    assert len(s.state.position()["seats"][0]["hand"]) == 31


def test_an_empty_deck_is_remade_from_the_discards_of_its_kind():
    s = Scene(decks={"rooms": []}, discard=["Fear", CAVE]).finish()
    now = s.state.position()
    assert ([each["hand"] for each in now["seats"]], now["discard"]) == ([[CAVE], []], ["Fear"])


def test_a_spell_is_not_shuffled_in_for_its_own_draw():
    s = Scene(
        seat(hand=["Soul Harvest"], souls=heroes(1)), decks={"spells": []}, discard=["Fear", CAVE]
    )
    s.play("cast Soul Harvest", "pick Mage 4 (seat 0, souls)")
    assert (s[0]["hand"], s["discard"]) == (["Fear"], [CAVE, "Soul Harvest"])


@pytest.mark.parametrize(
    ("build_over", "room", "places"),
    [
        ("matching", CAVE, ["as a new room", "on room 1"]),
        ("matching", "Beast Menagerie", ["on room 1"]),
        ("any", CAVE, ["as a new room", "on room 1", "on room 2"]),
        ("any", "Beast Menagerie", ["on room 1"]),
    ],
)
def test_where_a_room_may_go(build_over, room, places):
    s = Scene(seat(GOLEM, [GOLEM, "Open Grave"], hand=[room]), rules={"build_over": build_over})
    assert s.moves == [*(f"build {room} {place}" for place in places), "pass"]


def test_an_ordinary_room_may_cover_an_advanced_one():
    s = Scene(seat("Beast Menagerie", hand=[CAVE])).play(f"build {CAVE} on room 1").finish()
    assert s[0]["dungeon"] == [["Beast Menagerie", CAVE]]


def test_one_room_a_turn_goes_at_the_left():
    s = Scene(seat(GOLEM, hand=[CAVE, CAVE])).play(f"build {CAVE} as a new room")
    assert (s.offers(), s[0]["dungeon"]) == ({"pass"}, [[CAVE], [GOLEM]])


@pytest.mark.parametrize("most", [3, 5, 6])
def test_a_dungeon_is_full_and_levels_up_at_max_rooms(most):
    def built_on(stacks):
        return Scene(
            seat(*[GOLEM] * stacks, hand=[CAVE]), rules={} if most == 5 else {"max_rooms": most}
        )

    assert f"build {CAVE} as a new room" not in built_on(most).moves
    assert built_on(most - 1).play(f"build {CAVE} as a new room").finish()[0]["levelled"]
    assert not built_on(most - 1).play(f"build {CAVE} on room 1").finish()[0]["levelled"]


def test_a_deactivated_room_fills_its_place_and_takes_no_room():
    s = Scene(seat(*[GOLEM] * 5, hand=["Freeze", CAVE]))
    s.play("cast Freeze", f"pick {GOLEM} (seat 0, room 1)")
    assert s.moves == [*(f"build {CAVE} on room {n}" for n in range(2, 6)), "pass"]


def test_a_deactivated_room_parts_its_neighbours():
    s = Scene(seat("Goblin Armory", CAVE, GOLEM, hand=["Freeze"], entrance=["Mage 8"]))
    assert s.play("cast Freeze", f"pick {CAVE} (seat 0, room 2)").finish().hits == [1, 2]


def test_the_room_under_a_face_down_card_is_blank():
    s = Scene(seat("Jackpot Stash", hand=["Boulder Ramp"]), seat(CAVE, hand=["Freeze"]))
    assert s.play("build Boulder Ramp on room 1").moves == ["pass"]
    assert s.then("cast Freeze").moves == [f"pick {CAVE} (seat 1, room 1)"]


def test_unlimited_steps_go_round_until_everyone_has_passed():
    builder, new = seat(hand=[CAVE] * 4), f"build {CAVE} as a new room"
    s = Scene(builder, seat(hand=[CAVE, "Jeopardy"]), rules={"rooms_per_turn": "unlimited"})
    assert s.play(new).moves == ["pass"]
    assert new in s.play("pass", "pass").moves
    assert s.play("pass").moves == [new, "pass"]
    assert (s.play(new, "pass").asked, s.moves) == (1, ["cast Jeopardy", "pass"])
    assert (s.play("pass").asked, s.told(RoomsRevealed)) == (0, [])
    assert s.finish()[0]["dungeon"] == [[CAVE], [CAVE]]


def test_unlimited_leaves_out_motivation():
    cards = census(game(rooms_per_turn="unlimited").new(2).position())
    assert census(game().new(2).position()) - cards == {"Motivation": 2}


@pytest.mark.parametrize(
    ("hero", "first", "second", "lured"),
    [
        ("Cleric 4", [], [], 0),
        ("Cleric 4", [], ["Open Grave"], None),
        ("Cleric 4", [], ["Dark Altar"], 1),
        ("Cleric 4", [], [["Dark Altar", CAVE]], 0),
        ("Mage 4", [], [], None),
        ("Epic Mage 11", [], [HATCHERY], 1),
    ],
)
def test_bait_counts_active_rooms_and_the_boss(hero, first, second, lured):
    s = Scene(seat(*first), seat(*second), town=[hero]).finish()
    assert [s[0]["wounds"], s[1]["wounds"], s["town"]] == [
        [hero] if lured == each else [] for each in (0, 1, None)
    ]


def test_a_tie_for_second_does_not_hold_a_hero():
    assert Scene(seat(), seat(), seat(), town=["Thief 4"]).finish()[1]["wounds"] == ["Thief 4"]


def test_the_fool_goes_to_the_remaining_player_with_the_fewest_souls():
    seats = seat(souls=["Epic Mage 11"]), seat(souls=heroes(1)), seat(out=True)
    assert Scene(*seats, town=["The Fool"]).finish()[1]["wounds"] == ["The Fool"]
    seats = seat(souls=["Epic Mage 11"]), seat(souls=heroes(2)), seat(souls=heroes(3))
    assert Scene(*seats, town=["The Fool"]).finish()["town"] == ["The Fool"]


def test_heroes_go_in_order_of_arrival():
    s = Scene(seat(entrance=["Mage 4"]), town=["Cleric 8", "Cleric 4"]).finish()
    assert s[0]["wounds"] == ["Mage 4", "Cleric 8", "Cleric 4"]


def test_a_hero_dies_on_leaving_the_room_in_which_its_damage_reached_its_health():
    s = Scene(seat(CAVE, CAVE, GOLEM, entrance=["Mage 6", "Epic Mage 11", "Mage 8"])).finish()
    assert s.hits == [3, 3, 3, 3, 2, 3, 3, 2]
    assert (s[0]["souls"], s[0]["wounds"], s.state.scores[0]) == (
        ["Mage 6", "Mage 8"],
        ["Epic Mage 11"],
        0,
    )


def test_a_hero_whose_room_is_destroyed_skips_the_uncovered_room():
    s = Scene(seat([GOLEM, "Jackpot Stash"], CAVE, entrance=["Mage 8"])).hero_in("Jackpot Stash")
    assert s.play("use Jackpot Stash (room 1)").finish().path == ["Jackpot Stash", CAVE]


def test_a_hero_whose_room_is_destroyed_dies_with_no_window_and_no_effect():
    s = Scene(
        seat([GOLEM, GOLEM], "The Crushinator", entrance=["The Fool"]), seat(hand=["Assassin"])
    )
    s.hero_in(GOLEM).play("use The Crushinator (room 2)", f"pick {GOLEM} (seat 0, room 1)")
    assert (s[0]["souls"], s[0]["hand"], s.hits) == (["The Fool"], [], [2])


@pytest.mark.parametrize(("place", "path"), [(1, [CAVE, GOLEM]), (2, [CAVE, GOLEM]), (3, [GOLEM])])
def test_a_closing_gap_neither_repeats_nor_skips_a_room(place, path):
    stash = "Jackpot Stash"
    s = Scene(seat(stash, stash, stash, *path, entrance=["Epic Mage 13"]))
    s.until(lambda: len(s.path) == 2).play(f"use {stash} (room {place})").finish()
    assert s.path == [stash] * (2 if place == 3 else 3) + path


def test_an_uncovered_room_is_active_without_its_built_effect():
    s = Scene(seat(["Dark Laboratory", "Jackpot Stash"], entrance=["Mage 8"]))
    s.play("use Jackpot Stash (room 1)").finish()
    assert (s.hits, s.told(Triggered), s["discard"]) == ([1], [], ["Jackpot Stash"])


def test_a_room_that_another_card_destroys_does_not_use_its_ability():
    s = Scene(seat("Dark Altar", hand=["Cave-In"]), discard=[CAVE])
    s.then("cast Cave-In", "pick Dark Altar (seat 0, room 1)")
    assert (s.offers(), s[0]["hand"]) == (set(), [])


@pytest.mark.parametrize(("when", "runs"), [(0, True), (1, False)])
def test_a_hero_put_at_an_entrance_runs_if_that_step_has_not_ended(when, runs):
    s = Scene(seat(souls=["Mage 4"]), seat("Zombie Prison")).adventure()
    s.until(lambda: s.table.active == when).then(
        "use Zombie Prison (room 1)", "pick Mage 4 (seat 0, souls)"
    )
    assert s.finish()[0]["wounds" if runs else "entrance"] == ["Mage 4"]


def test_a_hero_comes_back_undamaged():
    s = Scene(seat(GOLEM, entrance=["The Fool"]), seat("Zombie Prison"))
    s.then("use Zombie Prison (room 1)", "pick The Fool (seat 0, souls)").finish()
    assert (s.hits, s[0]["souls"]) == ([2, 2], ["The Fool"])


def test_boosts_end_with_the_turn():
    s = Scene(seat(GOLEM, hand=["Giant Size"]), decks={"heroes": ["Cleric 4", "Mage 8", "Mage 8"]})
    s.then("cast Giant Size", f"pick {GOLEM} (seat 0, room 1)").finish().play("pass", "pass")
    assert s.hits == [2]


def scored(souls, wounds=0, **keys):
    return seat(souls=heroes(souls), wounds=heroes(wounds), **keys)


@pytest.mark.parametrize(
    ("seats", "winner", "reason", "tie_break"),
    [
        ([scored(10, 4), scored(9)], 0, "souls", None),
        ([seat(souls=["Epic Mage 11"] * 5), scored(9)], 0, "souls", None),
        ([scored(12, 5), scored(0, 4)], 1, "last standing", None),
        ([seat(wounds=["Epic Mage 11"] * 2 + heroes(1)), scored(0)], 1, "last standing", None),
        ([scored(20, 5), scored(10, 4), scored(9)], 1, "souls", None),
        ([scored(10), scored(12, 3), scored(9)], 0, "souls", "score"),
        ([scored(10), scored(11, 1), scored(9)], 1, "souls", "xp"),
        ([scored(10, boss="Robobo"), scored(11, 1)], 0, "souls", "xp"),
        ([scored(3, 5), scored(3, 6), scored(9, 5, out=True)], 0, "all out", "score"),
        ([scored(3, 5), scored(4, 6)], 1, "all out", "xp"),
    ],
)
def test_endings(seats, winner, reason, tie_break):
    s = Scene(*seats)
    assert s.state.winners == []
    result = s.finish().table.result
    assert (s.state.winners, result.reason, result.tie_break) == ([winner], reason, tie_break)


@pytest.mark.parametrize(
    ("seats", "winner"),
    [
        ([scored(3), scored(6, 4)], 0),
        ([scored(3), scored(4, 1)], 1),
        ([scored(1), scored(0), scored(9, 5)], 0),
    ],
)
def test_the_game_ends_with_the_turn_that_reveals_the_last_hero(seats, winner):
    s = Scene(*seats, decks={"heroes": [], "epic_heroes": ["Epic Mage 11"]}).finish()
    assert (s.state.winners, len(s.told(HeroArrived))) == ([], 1)
    assert s.play("pass", "pass").state.winners == [winner]


def test_nine_souls_and_four_wounds_play_on():
    assert Scene(scored(9, 4), scored(9, 4)).finish().state.chapter == "Turn 2"


def test_the_limits_on_souls_and_wounds_are_options():
    assert Scene(scored(3), rules={"souls_to_win": 3}).finish().state.winners == [0]
    assert Scene(scored(0, 2), rules={"wounds_to_lose": 2}).finish().state.winners == [1]
    assert Scene(scored(10, 5), rules={"souls_to_win": 11, "wounds_to_lose": 6}).finish().asked == 0


def test_a_player_who_goes_out_takes_their_cards_and_frees_their_heroes():
    loser = seat(CAVE, hand=[GOLEM], entrance=["Mage 8"], souls=heroes(2), wounds=heroes(5))
    s = Scene(loser, seat(hand=["Trepidation"]), seat(), town=["Mage 6"])
    s.then("cast Trepidation", "pick seat 0").finish()
    assert (s[0]["out"], s[0]["dungeon"], s[0]["hand"], s.asked) == (True, [], [], 1)
    assert (s["town"], s["gone"], s["discard"]) == (
        ["Mage 6", "Mage 8"],
        [GOLEM, CAVE],
        ["Trepidation"],
    )


def test_a_player_who_is_out_cannot_be_targeted():
    s = Scene(seat("Torture Chamber", hand=["Zombie Attack"]), seat(), scored(3, 5, out=True))
    assert "cast Zombie Attack" not in s.moves
    assert s.play("use Torture Chamber (room 1)").moves == ["pick seat 1"]
