"""The words of the vocabulary that no printed card uses."""

from functools import cache
from pathlib import Path

import pytest

from tabletop import CardFileError
from tabletop.cardfiles.folders import standard_files
from tabletop.core.game import CardFile
from tabletop.games.boss_monster.game import BossMonster
from tabletop.games.boss_monster.model.events import HeroHealed
from tests.games.boss_monster.scenario import Scene, seat

CARDS = Path(__file__).with_name("invented.yaml").read_bytes()


@cache
def game(cards=CARDS):
    files = standard_files(BossMonster) | {"custom.yaml": CardFile("custom.yaml", cards)}
    return BossMonster(files, {})


def scene(*seats, **keys):
    return Scene(*seats, cards=game(), **keys)


@pytest.mark.parametrize(("souls", "hits"), [(1, [1]), (3, [2])])
def test_an_amount_stops_at_its_limit(souls, hits):
    own = seat("Ossuary", souls=["Mage 4"] * souls, entrance=["Mage 8"])
    assert scene(own).finish().hits == hits


def test_the_cards_that_are_not_kept_go_under_the_deck_unseen():
    decks = {"spells": ["Freeze", "Kobold Strike", "Fear", "Giant Size"]}
    played = scene(seat(hand=["Dormitory", "Study"]), decks=decks)
    played.then("build Dormitory as a new room").offer("put back Kobold Strike")
    assert played.moves == ["put back Freeze", "put back Kobold Strike", "put back Fear"]
    played.play("put back Kobold Strike", "put back Freeze").finish()
    assert sorted(played[0]["hand"]) == ["Fear", "Study"]
    assert played["decks"]["spells"] == ["Giant Size", "Kobold Strike", "Freeze"]
    assert "Kobold Strike" not in repr([event.seen_by(1) for event in played.events])


def test_a_neighbour_is_chosen_before_this_room_is_paid():
    played = scene(seat("Open Grave", "Powder Magazine", "Ossuary", "Golem Factory"))
    played.play(next(move for move in played.moves if "Powder Magazine" in move))
    assert [str(move.card) for move in played.table.moves] == ["Open Grave", "Ossuary"]
    played.play(played.moves[1])
    assert played[0]["dungeon"] == [["Open Grave"], ["Golem Factory"]]


def test_steps_can_be_put_off_until_the_turn_ends():
    played = scene(seat("Phoenix Roost", hand=["Wreck"])).play("cast Wreck")
    played.play(played.moves[0])
    assert "Phoenix Roost" in played["discard"]
    assert played.finish()[0]["hand"] == ["Phoenix Roost"]


@pytest.mark.parametrize(
    ("part", "kept", "taken"), [(1, ["Dragon Hatchery"], []), (2, None, ["Study"])]
)
def test_a_spell_is_cancelled_unless_its_caster_pays(part, kept, taken):
    rooms = ["Ossuary", "Ossuary"]
    played = scene(seat(hand=["Study", *rooms]), seat(hand=["Spell Thief"]))
    played.play("cast Study").then("cast Spell Thief").offer("choose part 1")
    assert played.asked == 0
    played.play(f"choose part {part}", *["discard Ossuary"] * 2 * (part == 1)).finish()
    assert (played[0]["hand"], played[1]["hand"]) == (kept or rooms, taken)


@pytest.mark.parametrize(("target", "offered"), [(0, False), (1, True)])
def test_a_cancel_can_be_kept_to_spells_aimed_at_your_rooms(target, offered):
    played = scene(seat("Ossuary", hand=["Wreck"]), seat("Open Grave", hand=["Ward"]))
    played.play("cast Wreck")
    played.play(played.moves[target])
    assert ("cast Ward" in played.moves) == offered


@pytest.mark.parametrize(("casts", "town"), [(1, []), (0, ["Cleric 8"])])
def test_a_tie_goes_to_the_one_player_who_wins_ties(casts, town):
    played = scene(seat("Open Grave", hand=["Rumours"]), seat("Dark Altar"), town=["Cleric 8"])
    assert played.treasure(0)["cleric"] == played.treasure(1)["cleric"]
    played.play(*["cast Rumours"] * casts).finish()
    assert (played["town"], played[0]["wounds"]) == (town, ["Cleric 8"] * casts)


def test_a_hero_goes_under_its_deck():
    played = scene(seat(hand=["Recall"]), town=["Thief 4"]).play("cast Recall")
    played.play(played.moves[0])
    assert (played["town"], played["decks"]["heroes"][-1]) == ([], "Thief 4")


def test_one_hero_is_kept_at_the_entrance_and_the_next_goes_in():
    played = scene(seat(hand=["Hourglass"], entrance=["Mage 4", "Thief 4"])).then("cast Hourglass")
    played.play(played.moves[0]).finish()
    assert (played[0]["entrance"], played[0]["wounds"]) == (["Mage 4"], ["Thief 4"])


def test_this_way_counts_only_what_the_effect_itself_destroyed():
    rival = seat("Ossuary", ["Open Grave", "Dracolich Lair"], ["Open Grave", "Vampire Bordello"])
    played = scene(seat(hand=["Rot", "Wreck"]), rival).play("cast Rot")
    assert [str(move.card) for move in played.table.moves] == ["Dracolich Lair", "Vampire Bordello"]
    played.play(played.moves[0], "cast Wreck")
    played.play(next(move for move in played.moves if "Vampire Bordello" in move)).finish()
    assert played[0]["hand"] == ["Trepidation"]


def test_next_time_fires_once():
    played = scene(seat(hand=["Ambush"], entrance=["Mage 4", "Thief 4"])).play("cast Ambush")
    assert (played.finish()[0]["souls"], played[0]["wounds"]) == (["Mage 4"], ["Thief 4"])


def test_a_hero_can_seek_the_least_of_its_treasure():
    played = scene(seat(), seat(), town=["Contrarian", "Thief 4"]).finish()
    assert (played[0]["wounds"], played[1]["wounds"]) == (["Contrarian"], ["Thief 4"])


def test_a_shield_can_let_some_damage_through():
    own = seat("Bottomless Pit", ["Open Grave", "Dracolich Lair"], entrance=["Shieldbearer"])
    assert scene(own).finish().hits == [1, 2]


def test_damage_from_a_room_is_what_it_deals_this_hero():
    played = scene(seat("Unholy Font", "Bottomless Pit", entrance=["Medic"])).finish()
    assert (played.hits, len(played.told(HeroHealed))) == ([3, 1], 1)


@pytest.mark.parametrize(("hero", "souls", "wounds"), [("Mage 4", 2, 0), ("Mage 8", 0, 2)])
def test_tokens_outlast_the_turn_and_are_in_the_position(hero, souls, wounds):
    own = seat("Open Grave", "Golem Factory", hand=["Double or Nothing"], entrance=[hero])
    played = scene(own).then("cast Double or Nothing")
    played.play(played.moves[0]).finish()
    player = game().from_position(played.state.position()).table.players[0]
    assert (player.soul_total, player.wound_total) == (souls, wounds)


@pytest.mark.parametrize(
    ("ability", "fault"),
    [
        (
            "when: activated, cost: {destroy: this room}, do: [draw: spell, "
            "either: [destroy: the room to the left, draw: room]]",
            "means nothing once",
        ),
        (
            "when: built, do: [draw: room, this_way: {when: you discard a card, do: [draw: room]}]",
            "Put it above",
        ),
        ("when: built, do: [draw: {card: 2 rooms, keep: 2}]", "fewer than are drawn"),
        ("when: a hero dies here, do: [win_ties: you]", "lured by then"),
    ],
)
def test_what_could_do_nothing_is_refused(ability, fault):
    with pytest.raises(CardFileError, match=fault):
        game(f"rooms: [{{name: Idle, kind: trap, abilities: [{{{ability}}}]}}]".encode())
