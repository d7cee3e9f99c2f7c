"""How items appear, attach, are claimed and are used."""

import pytest

from tabletop.games.boss_monster.model.events import ItemClaimed
from tests.games.boss_monster import scenario
from tests.games.boss_monster.engine.small_sets.table import (
    BOOK,
    CAVE,
    EPIC,
    GOLEM,
    HATCHERY,
    ROD,
    SWORD,
    Scene,
    holding,
    inside,
    items,
    raided,
    room,
    table_of,
)
from tests.games.boss_monster.scenario import seat

PET, MIRROR = "Pet Monster", "Magic Mirror"
USE_BOOK = f"use {BOOK}"


def next_turn(town=(), waiting=(), deck=(), heroes=("Explorer 4",) * 12, **keys):
    """The town and its waiting items after the next Beginning. No mage or explorer is lured."""
    s = Scene(town=town, town_items=waiting, decks={"items": deck, "heroes": heroes}, **keys)
    now = s.finish().state.position()
    return [hero for hero in now["town"] if hero != "Explorer 4"], now["town_items"]


@pytest.mark.parametrize(("players", "revealed"), [(2, 1), (3, 1), (4, 2), (5, 3), (6, 3)])
def test_items_a_turn_whatever_waits(players, revealed):
    deck = [BOOK, ROD, MIRROR, SWORD]
    s = table_of(
        players, town_items=["The Bomb"], decks={"items": deck, "heroes": ["Cleric 4"] * 9}
    )
    now = s.finish().state.position()
    assert (now["town_items"], now["decks"]["items"]) == (
        ["The Bomb", *deck[:revealed]],
        deck[revealed:],
    )
    assert now["town"] == ["Cleric 4"] * players


def test_items_go_by_the_starting_players():
    s = table_of(4, seat(out=True), decks={"items": [SWORD, "The Bomb", ROD]})
    assert s.finish().state.position()["town_items"] == [SWORD, "The Bomb"]


def test_the_first_turn_has_its_item():
    state = scenario.game(sets="base,tools-of-hero-kind").new(2, 1)
    while not state.position()["turn"]:
        assert len(state.position()["decks"]["items"]) == 20
        state.play(state.moves()[-1])
    assert len(state.position()["decks"]["items"]) == 19


def test_an_empty_item_deck_is_not_refilled():
    s = Scene(seat(items=items(spent=[ROD])), gone=[BOOK]).finish()
    assert (s.state.position()["town_items"], s.state.position()["town"]) == ([], ["Mage 8"] * 2)


def test_a_new_item_goes_to_the_oldest_hero_that_can_take_it_before_new_heroes_come():
    town = ["Explorer 6", f"Mage 4 + {ROD}", "Witch", "Mage 6", "Mage 8"]
    after = [*town[:3], f"Mage 6 + {BOOK}", "Mage 8", "Mage 4", "Mage 4"]
    assert next_turn(town, deck=[BOOK], heroes=["Mage 4"] * 4) == (after, [])


def test_a_new_hero_takes_the_oldest_waiting_item_that_it_can():
    found = next_turn(waiting=[SWORD, PET, ROD], deck=[BOOK], heroes=["Mage 4", "Mage 6", EPIC])
    assert found == ([f"Mage 4 + {PET}", f"Mage 6 + {ROD}"], [SWORD, BOOK])


def test_an_explorer_takes_only_a_universal_item():
    found = next_turn(
        waiting=[SWORD, ROD, "The Bomb", "Extra Life", PET], heroes=["Explorer 6"] * 3
    )
    assert found[0] == [f"Explorer 6 + {PET}", "Explorer 6"]


@pytest.mark.parametrize(
    "hero", ["The Fool", "The Brothers", "Witch", "Druid", "The Prince", "The King"]
)
def test_a_star_hero_takes_no_item(hero):
    assert next_turn(waiting=[PET, ROD], heroes=[hero] * 3) == ([hero] * 2, [PET, ROD])


@pytest.mark.parametrize(
    "rules",
    [
        {"sets": "base,tools-of-hero-kind"},
        {"sets": "base,next-level,tools-of-hero-kind", "heroes": "base"},
    ],
)
def test_the_base_sets_fool_takes_a_universal_item(rules):
    found = next_turn(waiting=[ROD, PET], heroes=["The Fool"] * 3, rules=rules)
    assert found == ([f"The Fool + {PET}", "The Fool"], [ROD])


def test_heroes_that_came_back_take_waiting_items_before_new_ones_are_revealed():
    found = next_turn(["Mage 4", "Mage 6"], [ROD], [BOOK])
    assert found == ([f"Mage 4 + {ROD}", f"Mage 6 + {BOOK}"], [])


def test_a_hero_that_comes_back_waits_for_the_next_beginning_to_take_an_item():
    s = Scene(seat(CAVE, hand=["Fear"], entrance=["Mage 6"]), town_items=[ROD])
    s.then("cast Fear", inside("Mage 6")).finish()
    assert (s["town"], s.state.position()["town"][0]) == (["Mage 6"], f"Mage 6 + {ROD}")


@pytest.mark.parametrize(
    ("moves", "where"), [(("cast Fear", inside("Mage 8")), "town"), (("cast Pause",), "entrance")]
)
def test_a_hero_that_is_sent_back_keeps_its_item(moves, where):
    s = Scene(raided(SWORD, CAVE, hand=["Fear", "Pause"])).hero_in(CAVE).play(*moves).finish()
    assert (s["town"] if where == "town" else s[0]["entrance"]) == [f"Mage 8 + {SWORD}"]


def test_items_do_not_change_bait():
    s = Scene(town=[f"Mage 4 + {SWORD}", f"Thief 4 + {ROD}"]).finish()
    assert (s["town"], s[1]["wounds"]) == ([f"Mage 4 + {SWORD}"], ["Thief 4"])


@pytest.mark.parametrize(
    ("hero", "claimed", "scores"),
    [("Mage 4", items(BOOK), [1, 0]), ("Mage 8", items(spent=[BOOK]), [-1, 0])],
)
def test_an_item_is_face_up_for_a_kill_and_face_down_for_a_wound(hero, claimed, scores):
    s = Scene(raided(BOOK, CAVE, CAVE, hero=hero)).finish()
    assert (s[0]["items"], s.state.scores) == (claimed, scores)


def test_a_kill_in_town_claims_the_item():
    s = Scene(seat(*[CAVE] * 4, boss="Gorgona", hand=[CAVE]), town=[f"Mage 8 + {SWORD}"])
    s.then(f"build {CAVE} as a new room").finish()
    assert (s[0]["souls"], s[0]["items"]) == (["Mage 8"], items(SWORD))


def test_an_item_leaves_the_game_with_its_hero():
    s = Scene(raided(SWORD, CAVE), seat(hand=["Pity"])).then("cast Pity", inside("Mage 8")).finish()
    assert (s["gone"], s[0]["items"], s[1]["items"]) == (["Mage 8", SWORD], items(), items())


def test_a_hero_that_comes_back_from_a_score_area_has_no_item():
    s = Scene(raided(BOOK, CAVE, GOLEM, hero="Mage 4"), seat("Zombie Prison"))
    s.until(lambda: s[0]["souls"]).then("use Zombie Prison (room 1)", "pick Mage 4 (seat 0, souls)")
    s.until(lambda: not s[0]["souls"])
    assert (s[0]["entrance"] + s[0]["in_dungeon"], s[0]["items"]) == (["Mage 4"], items(BOOK))


def test_a_player_who_goes_out_takes_their_items_along():
    s = table_of(3, seat(wounds=[EPIC] * 3, items=items(BOOK, spent=[ROD]))).finish()
    assert (s[0]["items"], s["gone"]) == (items(), [BOOK, ROD])


def second_item(old, *rivals, **keys):
    own = raided(BOOK, CAVE, GOLEM, hero="Mage 4", items=items(old), **keys)
    return Scene(own, *rivals).offer(f"flip {old}")


@pytest.mark.parametrize(
    ("moves", "kept", "dungeon"),
    [
        ((f"use {ROD}", room(CAVE, 1)), items(BOOK, spent=[ROD]), []),
        ((f"flip {ROD}",), items(BOOK, spent=[ROD]), [3]),
        ((f"flip {BOOK}",), items(ROD, spent=[BOOK]), [3]),
    ],
)
def test_a_second_item_brings_three_choices(moves, kept, dungeon):
    s = second_item(ROD, seat(CAVE, entrance=["Mage 8"]))
    assert s.moves == [f"use {ROD}", f"flip {ROD}", f"flip {BOOK}"]
    assert (s.play(*moves).finish()[0]["items"], s.hits[2:]) == (kept, dungeon)


@pytest.mark.parametrize("old", [ROD, SWORD, "Ring of Invisibility"])
def test_the_old_item_is_not_offered_if_it_could_not_be_used(old):
    assert second_item(old).moves == [f"flip {old}", f"flip {BOOK}"]


def test_the_second_item_is_settled_before_dies_here():
    s = second_item(ROD)
    assert (s[0]["hand"], s.play(f"flip {ROD}")[0]["hand"]) == ([], [HATCHERY])


def test_two_kills_at_once_bring_one_choice_after_another():
    queue = [f"Mage 4 + {ROD}", f"Mage 4 + {PET}"]
    s = Scene(holding(SWORD, entrance=queue, wounds=[EPIC] * 2, hand=["Not Dead Yet"]))
    assert s.then("cast Not Dead Yet").moves == [f"flip {SWORD}", f"flip {ROD}"]
    assert s.play(f"flip {SWORD}").moves == [f"flip {ROD}", f"flip {PET}"]
    assert s.play(f"flip {PET}")[0]["items"] == items(ROD, spent=[SWORD, PET])


def test_any_number_of_items_may_be_face_down_and_they_bring_no_choice():
    s = Scene(raided(SWORD, items=items(BOOK, spent=[ROD, PET]))).finish()
    assert s[0]["items"] == items(BOOK, spent=[ROD, PET, SWORD])


def test_an_item_that_a_card_flips_up_beside_another_cannot_be_used_to_make_room():
    s = Scene(seat(hand=["Excavation"], items=items(BOOK, spent=[ROD])))
    s.play("cast Excavation, part 2", f"pick {ROD} (seat 0, spent)")
    assert s.moves == [f"flip {BOOK}", f"flip {ROD}"]


def test_face_down_items_are_public():
    s = Scene(seat(items=items(spent=[ROD])))
    assert list(map(str, s.state.view(1).table.players[0].spent)) == [ROD]


def test_an_item_is_used_once_in_any_window_by_flipping_it():
    s = Scene(seat(CAVE, entrance=["Mage 8"]), holding(BOOK))
    assert (s.offer(USE_BOOK).table.active, s.table.phase) == (0, "build")
    s.hero_in(CAVE).play(USE_BOOK)
    assert (s.offers(), s[1]["items"], s[1]["hand"]) == (
        set(),
        items(spent=[BOOK]),
        ["Trepidation"],
    )


def test_an_item_can_be_used_in_the_turn_that_it_is_claimed():
    s = Scene(raided(BOOK, CAVE, CAVE, hero="Mage 4")).then(USE_BOOK)
    assert (len(s.told(ItemClaimed)), s.finish()[0]["hand"]) == (1, ["Trepidation"])


def test_an_item_is_no_spell():
    own = raided("Ring of Invisibility", "Liger's Den", items=items(BOOK))
    s = Scene(own, seat("Hall of Mirrors", "All-Seeing Eye", hand=["Counterspell"])).play(USE_BOOK)
    assert s.offers() <= {"pass"}
    assert (s[0]["hand"], s[1]["hand"]) == (["Trepidation"], ["Counterspell"])


def test_the_active_player_may_answer_a_rivals_item():
    s = Scene(seat(CAVE, hand=["Giant Size"], entrance=["Mage 8"]), holding(ROD)).hero_in(CAVE)
    s.then(f"use {ROD}", room(CAVE))
    assert (s.asked, s.moves) == (0, ["cast Giant Size", "pass"])


def test_entering_the_dungeon_comes_after_the_window():
    s = Scene(raided(PET, CAVE, GOLEM, hand=["Oh, Yeah!"])).adventure()
    s.play("cast Oh, Yeah!, part 1", room(CAVE), room(GOLEM, place=2)).finish()
    assert s.hits == [3]


def test_teleportation_is_no_new_trip():
    s = Scene(raided(PET, CAVE, GOLEM, hand=["Teleportation"])).hero_in(GOLEM)
    assert s.play("cast Teleportation", inside("Mage 8")).finish().hits == [2, 2]


def test_each_trip_from_an_entrance_enters_the_dungeon():
    s = Scene(raided(PET, CAVE, GOLEM, hand=["Another Castle"]), seat(CAVE, GOLEM)).hero_in(GOLEM)
    assert s.play("cast Another Castle", inside("Mage 8"), "pick seat 1").finish().hits == [2, 2]


def test_a_rooms_survives_text_comes_before_the_items():
    s = Scene(raided(ROD, "Bom-Boy Factory")).finish()
    assert (s[0]["dungeon"], s["discard"]) == ([], ["Bom-Boy Factory"])


def test_a_skipped_or_deactivated_room_is_not_survived():
    own = raided("Bag of Holding", CAVE, HATCHERY, "Goblin Armory", hand=["Freeze", "Shortcut!"])
    s = Scene(own).hero_in(CAVE).play("cast Freeze", room(HATCHERY, place=2))
    s.play("cast Shortcut!, part 1", inside("Mage 8")).finish()
    assert (len(s[0]["dungeon"]), s[0]["wounds"]) == (3, ["Mage 8"])
