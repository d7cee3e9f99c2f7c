"""Reading a table from plain data, and writing it back."""

import json
import random

import pytest
import yaml

from tabletop.core.errors import BadInput
from tests.games.boss_monster.scenario import (
    ALL_SETS,
    OPTIONS,
    Scene,
    census,
    game,
    position,
    random_play,
    seat,
)

EXAMPLE = yaml.safe_load("""
turn: 6
seats:
  - boss: Draculord
    levelled: false
    out: false
    dungeon: [[Mimic Vault], [Golem Factory, Beast Menagerie]]
    hand: [Freeze]
    entrance: []
    souls: [Cleric 4]
    wounds: [Epic Mage 11]
  - boss: Robobo
town: [Thief 6, The Fool]
decks: {heroes: [], epic_heroes: [Epic Thief 13], rooms: [], spells: []}
discard: []
""")


def test_the_example_reads_back_and_plays():
    state = game().from_position(EXAMPLE, seed=7)
    written = state.position()
    assert all(written[key] == EXAMPLE[key] for key in ("turn", "town", "decks", "discard"))
    assert written["seats"][0].items() >= EXAMPLE["seats"][0].items()
    assert (state.chapter, list(map(str, state.moves()))) == ("Turn 6", ["cast Freeze", "pass"])
    while state.chapter != "Turn 7":
        state.play("pass")
    after = state.position()
    assert (after["seats"][0]["wounds"], after["seats"][1]["wounds"], after["town"]) == (
        ["Epic Mage 11", "Thief 6"],
        ["The Fool"],
        ["Epic Thief 13"],
    )


@pytest.mark.parametrize("blank", [{}, dict.fromkeys(("hand", "dungeon", "out", "souls"))])
def test_a_missing_key_is_empty(blank):
    rest = dict.fromkeys(("town", "decks", "discard")) if blank else {}
    state = game().from_position(
        {"seats": [{"boss": "Xyzax", **blank}, {"boss": "Robobo"}], **rest}
    )
    assert not census(state.position())
    state.play("pass")
    state.play("pass")
    assert state.winners == [1]


def test_any_loaded_cards_in_any_number():
    hoard = seat(*["Liger's Den"] * 7, hand=["Kobold Strike"] * 40, boss="Xyzax")
    s = Scene(hoard, hoard, town=["The Fool"] * 30, decks={"heroes": ["Epic Mage 13"] * 30})
    assert census(s.state.position())["Kobold Strike"] == 80
    guess = s.state.view(0).guess(random.Random(1))
    assert census(guess.position()).total() == census(s.state.position()).total()


@pytest.mark.parametrize(
    ("faulty", "message"),
    [
        (position(seat(hand=["Freez"])), 'no card "Freez".*Freeze'),
        (position(seat(hand=["Mage 4"])), '"Mage 4" is a hero, where a room or spell belongs'),
        (position(seat("Freeze")), '"Freeze" is a spell, where a room belongs'),
        (position(seat(boss="Freeze")), "where a boss belongs"),
        (position(decks={"rooms": ["Freeze"]}), "where a room belongs"),
        (position(seat(hnad=[])), "seats.0.hnad"),
        (position(seat(hand="Freeze")), "seats.0.hand"),
        (position(seat(dungeon=["Open Grave"])), "seats.0.dungeon.0"),
        (position(turn=-1), "turn"),
        (position(random="dice"), "random"),
        (position(seat(out=True), seat(out=True)), "Every seat"),
        ({"seats": [{}, {}]}, "seats.0.boss"),
        ({"seats": [{"boss": "Xyzax"}]}, "2 to 4 players, not 1"),
        ({}, "2 to 4 players, not 0"),
        ([], "not valid"),
    ],
)
def test_a_fault_is_named(faulty, message):
    with pytest.raises(BadInput, match=message):
        game().from_position(faulty)


def test_the_seed_counts_only_without_a_random_state():
    one, other = (game().from_position(EXAMPLE, seed).position() for seed in (1, 2))
    assert one["random"] != other["random"]
    assert game().from_position(one, seed=2).position() == one


@pytest.mark.parametrize("number", [0, 2])
def test_every_key_and_card_is_written_at_every_event(number):
    state, rng = game(**OPTIONS[number]).new(2, number), random.Random(number)
    cards = census(state.position())

    def check(event):
        written = state.position()
        assert written.keys() >= EXAMPLE.keys()
        assert all(each.keys() >= EXAMPLE["seats"][0].keys() for each in written["seats"])
        assert census(written) == cards, event

    while state.seat is not None:
        state.play(rng.choice(state.moves()), check)
    check("the end")


@pytest.mark.parametrize(
    ("players", "rules"), [*zip((4, 3, 2), OPTIONS, strict=True), (3, ALL_SETS), (6, ALL_SETS)]
)
def test_a_game_restored_at_each_turn_is_the_same_game(players, rules):
    state, rng = game(**rules).new(players, players), random.Random(players)
    restored = state.copy()
    while state.seat is not None:
        if state.chapter:
            assert restored.position() == state.position()
            restored = game(**rules).from_position(json.loads(json.dumps(state.position())))
        assert list(map(str, restored.moves())) == list(map(str, state.moves()))
        move = str(rng.choice(state.moves()))
        state.play(move)
        restored.play(move)
    assert (restored.position(), restored.winners) == (state.position(), state.winners)


def test_a_search_shuffles_alike_whichever_equal_card_it_takes():
    def searched(*deck):
        s = Scene(seat(), seat(*["Mimic Vault"] * 5), decks={"rooms": deck})
        return s.then("yes", "take The Crushinator (room deck)")["decks"]["rooms"]

    rooms = ["The Crushinator", "Open Grave", "Dark Altar", "The Crushinator", "Boulder Ramp"]
    assert searched(*rooms) == searched(*reversed(rooms))


@pytest.mark.parametrize(("players", "rules"), [(3, {}), (6, ALL_SETS)])
def test_a_position_taken_in_mid_turn_loses_no_card(players, rules):
    for number, state in enumerate(random_play(players, seed=5, **rules)):
        if number % (3 * players) == 0 and state.seat is not None:
            written = state.position()
            assert census(game(**rules).from_position(written).position()) == census(written)


def test_items_and_a_gained_level_up_read_back():
    own = {
        "boss": "Klonos",
        "levelled": True,
        "copied": ["Killa"],
        "items": {"ready": ["Ice Rod"], "spent": ["The Bomb", "Pet Monster"]},
        "entrance": ["Fighter 4 + Oversized Sword", "Explorer 6"],
    }
    town = {"town": ["Mage 4", "Mage 4 + Necronomicon"], "town_items": ["Cheat Code"]}
    table = position(own, decks={"items": ["Extra Life", "Goblin Suit"]}, **town)
    written = game(**ALL_SETS).from_position(table).position()
    assert written["seats"][0].items() >= own.items()
    assert written["seats"][1]["items"] == {"ready": [], "spent": []}
    assert written.items() >= town.items()
    assert written["decks"]["items"] == ["Extra Life", "Goblin Suit"]
    assert game(**ALL_SETS).from_position(written).position() == written


@pytest.mark.parametrize(
    ("faulty", "message"),
    [
        (position(town=["Mage 4 + Ice Rdo"]), 'no card "Ice Rdo".*Ice Rod'),
        (position(town=["Mage 4 + Freeze"]), "where an item belongs"),
        (position(town=["Ice Rod"]), "is an item, where a hero belongs"),
        (position(town_items=["Mage 4"]), "where an item belongs"),
        (position(decks={"items": ["Freeze"]}), "where an item belongs"),
        (position(seat(hand=["Ice Rod"])), "where a room or spell belongs"),
        (position(seat(souls=["Mage 4 + Ice Rod"])), "no card"),
        (position(seat(items={"ready": ["Ice Rod"] * 3})), "seats.0.items.ready"),
        (position(seat(copied=["Ice Rod"])), "where a boss belongs"),
        ({"seats": [{"boss": "Xyzax"}] * 7}, "2 to 6 players, not 7"),
    ],
)
def test_a_fault_with_the_small_sets_is_named(faulty, message):
    with pytest.raises(BadInput, match=message):
        game(**ALL_SETS).from_position(faulty)
