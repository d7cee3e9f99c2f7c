"""The dark, hybrid and special heroes of The Next Level."""

from functools import partial

import pytest

from tests.games.boss_monster import scenario
from tests.games.boss_monster.scenario import seat

Scene = partial(scenario.Scene, rules={"sets": "base,next-level"})
CAVE, HATCHERY, GOLEM = "Neanderthal Cave", "Dragon Hatchery", "Golem Factory"
ZONE, EPIC = "Antimagic Zone", "Epic Mage 13"
ONE_ICON = {"C": "Open Grave", "F": CAVE, "M": "Sorcerobe School", "T": "Spiked Pit"}
USE_WITCH = "use Witch (seat 0, entrance 1)"


def went_to(s, hero):
    """The seat that a hero in town is lured to, if any."""
    s.finish()
    return next(
        (n for n, each in enumerate(s["seats"]) if hero in each["souls"] + each["wounds"]), None
    )


@pytest.mark.parametrize(
    ("hero", "icon"), [("Vampire", "C"), ("Barbarian", "F"), ("Witch", "M"), ("Hitman", "T")]
)
def test_a_rival_discards_a_room_of_a_dark_heros_type_for_3_health(hero, icon):
    own = seat(CAVE, CAVE, GOLEM, ZONE, entrance=[hero])
    s = Scene(own, seat(hand=[*ONE_ICON.values(), HATCHERY, "Pause"])).hero_in(CAVE)
    s.then(f"use {hero} (seat 0, dungeon)")
    assert s.moves == [f"discard {ONE_ICON[icon]}", f"discard {HATCHERY}"]
    assert (s.play(s.moves[0]).finish().hits, s[0]["souls"]) == ([3, 3, 2, 1], [hero])


def test_a_dark_hero_is_helped_once_a_turn_whoever_the_rival():
    s = Scene(seat(CAVE, entrance=["Witch"]), seat(hand=[ZONE] * 2), seat(hand=[ZONE]))
    assert s.offer(USE_WITCH).table.phase == "build"
    offered = s.play(USE_WITCH, f"discard {ZONE}").offers()
    assert not any(move.startswith("use Witch") for move in offered)


def test_a_dark_hero_is_not_helped_by_its_dungeons_owner_or_in_town():
    s = Scene(seat(CAVE, hand=[ZONE], entrance=["Witch"]), seat(hand=[CAVE]), town=["Barbarian"])
    assert not any(move.startswith("use") for move in s.until(lambda: s.asked == 1).moves)
    assert not any(move.startswith("use Witch") for move in s.offers())


def test_a_dark_heros_bonus_ends_with_the_turn():
    s = Scene(seat(CAVE, CAVE, hand=["Pause"], entrance=["Witch"]), seat(hand=[ZONE]))
    s.then(USE_WITCH, f"discard {ZONE}").then("cast Pause").finish()
    while s.table.turn == 2:
        s.play("pass")
    assert s.state.position()["seats"][0]["souls"] == ["Witch"]


@pytest.mark.parametrize(
    ("hero", "icons"),
    [("Archer", "FT"), ("Druid", "CM"), ("Swordmage", "FM"), ("Necromancer", "CT")],
)
def test_a_hybrid_adds_both_its_types_and_stays_on_a_tie(hero, icons):
    def lured(*dungeons):
        seats = [seat(*(ONE_ICON[icon] for icon in each), boss="Xyzax") for each in dungeons]
        return went_to(Scene(*seats, town=[hero]), hero)

    one, other = icons
    rest = "".join(set("CFMT") - set(icons))
    assert lured(one * 2 + rest, one + other * 2) == 1
    assert lured(other * 3, one + other) == 0
    assert lured(one * 2, other * 2) is None


@pytest.mark.parametrize(("souls", "goes_to"), [([2, 1, 2], 1), ([1, 1, 2], None)])
def test_the_fool_goes_to_the_one_player_with_the_fewest_souls(souls, goes_to):
    s = Scene(*(seat(souls=["Mage 4"] * each) for each in souls), town=["The Fool"])
    assert went_to(s, "The Fool") == goes_to


@pytest.mark.parametrize(
    ("first", "goes_to"),
    [
        (seat(souls=[EPIC, EPIC], wounds=[EPIC, "Mage 4"]), 1),
        (seat(souls=[EPIC, "Mage 4"], wounds=["Mage 4"]), None),
        (seat(souls=[EPIC, "Mage 4"]), 0),
        (seat(souls=[EPIC] * 4, out=True), 1),
    ],
)
def test_the_brothers_go_to_the_one_remaining_player_with_the_highest_score(first, goes_to):
    s = Scene(first, seat(souls=[EPIC]), seat(HATCHERY), town=["The Brothers"])
    assert went_to(s, "The Brothers") == goes_to


def test_the_archer_skips_the_last_room_whose_treasure_still_lures():
    s = Scene(seat(ZONE, "Goblin Nursery"), town=["Archer"]).finish()
    assert (s.path, s[0]["wounds"]) == ([ZONE], ["Archer"])


def test_the_archer_skips_the_last_room_that_is_active():
    s = Scene(seat(ZONE, CAVE, GOLEM, hand=["Freeze"], entrance=["Archer", "Mage 8"]))
    assert s.play("cast Freeze", f"pick {GOLEM} (seat 0, room 3)").finish().hits == [1, 1, 3]


def test_the_last_rooms_ability_can_be_used_while_the_archer_is_inside():
    s = Scene(seat("Spiked Pit", "Lost Library", entrance=["Archer"])).hero_in("Spiked Pit")
    assert "use Lost Library (room 2)" in s.moves


@pytest.mark.parametrize(("hand", "fate"), [([GOLEM], "souls"), (["Pity"], "wounds")])
def test_the_druid_has_1_more_health_for_each_spell_that_the_owner_holds(hand, fate):
    s = Scene(seat(*[CAVE] * 4, hand=hand, entrance=["Druid"]), seat(hand=["Pity"] * 2))
    assert s.finish()[0][fate] == ["Druid"]


def test_the_druids_health_is_recounted_as_the_hand_changes():
    s = Scene(seat(*[CAVE] * 4, hand=["Party Up"], entrance=["Druid"]))
    s.until(lambda: len(s.hits) == 4).play("cast Party Up", "pick seat 1")
    assert s.finish()[0]["souls"] == ["Druid"]


def test_a_declared_spell_still_counts_for_the_druid():
    s = Scene(seat(*[CAVE] * 3, ZONE, hand=["It's On!"], entrance=["Druid"]))
    s.offer("cast It's On!, part 1")
    assert s.hits == [3, 3, 3, 1]
    assert s.play("cast It's On!, part 1", "pick Druid (seat 0, dungeon)")[0]["souls"] == ["Druid"]


def swordmage(*rival_hand):
    own = seat(*[CAVE] * 4, ZONE, hand=["Party Up"], entrance=["Swordmage"], levelled=True)
    return Scene(own, seat(hand=rival_hand))


@pytest.mark.parametrize("caster", [0, 1])
def test_anyones_spell_gives_the_swordmage_2_health(caster):
    s = swordmage("Party Up").hero_in(CAVE).ask(caster).play("cast Party Up", "pick seat 1")
    assert (s.finish().hits, s[0]["wounds"]) == ([3, 3, 3, 3, 1], ["Swordmage"])


def test_a_spell_gives_the_swordmage_nothing_at_the_entrance():
    assert swordmage().then("cast Party Up", "pick seat 1").finish().hits == [3] * 4


def test_a_cancelled_spell_gives_the_swordmage_nothing():
    s = swordmage(ZONE).hero_in(CAVE).play("cast Party Up", "pick seat 1", f"use {ZONE} (hand)")
    assert s.finish().hits == [3] * 4


def test_the_swordmages_bonus_lasts_the_turn():
    s = Scene(seat(ZONE, hand=["Another Castle"], entrance=["Swordmage"]), seat(*[CAVE] * 4))
    s.then("cast Another Castle", "pick Swordmage (seat 0, dungeon)", "pick seat 1")
    assert s.finish()[1]["wounds"] == ["Swordmage"]


def test_a_surviving_necromancer_turns_a_dead_hero_of_the_owners_choice_into_wounds():
    s = Scene(seat(CAVE, entrance=["Necromancer"], souls=["Mage 4", EPIC]), seat(souls=["Mage 6"]))
    picks = ["pick Mage 4 (seat 0, souls)", f"pick {EPIC} (seat 0, souls)"]
    assert (s.offer(picks[0]).asked, s.moves) == (0, picks)
    assert (s.play(picks[1])[0]["souls"], s[0]["wounds"]) == (["Mage 4"], ["Necromancer", EPIC])


def test_the_necromancer_does_nothing_more_with_no_dead_hero():
    assert Scene(seat(entrance=["Necromancer"])).finish()[0]["wounds"] == ["Necromancer"]


def test_a_dead_necromancer_does_nothing():
    s = Scene(seat(*[CAVE] * 4, entrance=["Necromancer", EPIC], souls=["Mage 4"])).finish()
    assert (s[0]["souls"], s[0]["wounds"]) == (["Mage 4", "Necromancer"], [EPIC])
