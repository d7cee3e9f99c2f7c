"""Choosing sets and heroes, the variants, and whole games of The Next Level."""

import json
import random
from collections import Counter

import pytest

from tabletop import CardFileError, load_game
from tabletop.cli import main
from tabletop.games.boss_monster.model.events import Showed
from tests.games.boss_monster.scenario import Scene, census, game, seat
from tests.matches import dealt, opened, saved, standing

BOTH, CAVE, EPIC = "base,next-level", "Neanderthal Cave", "Epic Mage 13"


def heroes(players, **rules):
    decks = game(**rules).new(players).position()["decks"]
    return decks["heroes"], decks["epic_heroes"]


@pytest.mark.parametrize(
    ("rules", "bosses", "rooms", "spells"),
    [({}, 8, 75, 31), ({"sets": "next-level"}, 12, 75, 31), ({"sets": BOTH}, 20, 150, 62)],
)
def test_the_sets_bosses_rooms_and_spells_are_shuffled_together(rules, bosses, rooms, spells):
    loaded = game(**rules)
    families = Counter(
        loaded.kinds[name].family for name in census(loaded.new(4).position()).elements()
    )
    assert (families["room"], families["spell"]) == (rooms, spells)
    assert sum(kind.family == "boss" for kind in loaded.kinds.values()) == bosses


@pytest.mark.parametrize(
    ("rules", "epics"),
    [
        ({"sets": "next-level"}, [9, 13, 17]),
        ({"sets": BOTH}, [9, 13, 17]),
        ({"sets": BOTH, "heroes": "base"}, [8, 12, 16]),
        ({"heroes": "next-level"}, [8, 12, 16]),
    ],
)
def test_one_sets_heroes_are_used_by_number_of_players(rules, epics):
    decks = [heroes(players, **rules) for players in (2, 3, 4)]
    assert [len(ordinary) for ordinary, _ in decks] == [13, 17, 25]
    assert [len(epic) for _, epic in decks] == epics
    assert all(ordinary.count("The Fool") == 1 for ordinary, _ in decks)
    assert all(("Druid" in epic) == (epics[0] == 9) for _, epic in decks)


@pytest.mark.parametrize("sets", ["next-level, base", ["base", "next-level", "base"]])
def test_sets_may_be_written_in_any_order(sets):
    state = load_game("boss-monster", rules={"sets": sets}).new(2, 1)
    assert state.position() == game(sets=BOTH).new(2, 1).position()


@pytest.mark.parametrize(
    ("rules", "cause"),
    [({"sets": "base,next-levl"}, "next-level"), ({"sets": []}, "sets"), ({"heroes": "x"}, "base")],
)
def test_a_faulty_choice_of_sets_is_named(rules, cause):
    with pytest.raises(CardFileError, match=cause):
        load_game("boss-monster", rules=rules)


def test_a_players_own_card_takes_the_place_of_one_with_its_name(write_cards):
    own = "rooms: [{name: Spiked Pit, kind: trap, damage: 4, treasure: [mage]}]"
    cards = write_cards("boss-monster/custom.yaml", own)
    assert load_game("boss-monster", cards, {"sets": BOTH}).kinds["Spiked Pit"].damage == 4


def test_sets_on_the_command_line(capsys):
    command = "simulate boss-monster --seats random,random --games 2 --workers 1 --json --rule"
    leads = []
    for sets in ("sets=base", f"sets={BOTH}"):
        assert main([*command.split(), sets]) == 0
        report = json.loads(capsys.readouterr().out)
        assert sum(report["wins"]) == 2
        leads.append(report["lead_intervals"])
    assert leads[0] != leads[1]


def test_hard_mode_removes_the_ordinary_heroes_with_4_health():
    for players in (2, 3, 4):
        usual, hard = heroes(players, sets=BOTH), heroes(players, sets=BOTH, hard_mode=True)
        assert sorted(hard[0]) == sorted(name for name in usual[0] if not name.endswith(" 4"))
        assert sorted(hard[1]) == sorted(usual[1])


def may_mulligan(loaded, hand):
    rooms = [loaded.kinds[name] for name in hand]
    alike = (
        sum(icon in room.treasure for room in rooms)
        for icon in ("cleric", "fighter", "mage", "thief")
    )
    return max(sum(room.advanced for room in rooms), *alike) >= 4


def mulligan_deals():
    """Each deal, with the seats that the rules offer a mulligan, in order of play."""
    loaded = game(sets=BOTH, mulligan=True)
    for seed in range(30):
        state = loaded.new(4, seed)
        seats = state.position()["seats"]
        order = sorted(range(4), key=lambda n: -loaded.kinds[seats[n]["boss"]].xp)
        yield state, [n for n in order if may_mulligan(loaded, seats[n]["hand"])]


def test_a_mulligan_is_offered_once_in_order_for_four_advanced_or_like_rooms():
    most = 0
    for state, entitled in mulligan_deals():
        asked = []
        while "mulligan" in map(str, state.moves()):
            asked.append(state.seat)
            state.play("mulligan")
        assert asked == entitled
        most = max(most, len(asked))
    assert most > 1


def test_a_mulligan_shows_the_hand_and_deals_a_new_one():
    state, (mover, *_) = next(deal for deal in mulligan_deals() if deal[1])
    before = state.position()
    (shown,) = [event for event in state.play("mulligan") if isinstance(event, Showed)]
    old, new = before["seats"][mover]["hand"], state.position()["seats"][mover]["hand"]
    assert list(map(str, shown.seen_by(None).cards)) == old != new
    assert Counter(game(sets=BOTH).kinds[name].family for name in new) == {"room": 5, "spell": 2}
    assert census(state.position()) == census(before)


def test_no_mulligan_is_offered_by_default():
    seed = next(seed for seed, deal in enumerate(mulligan_deals()) if deal[1])
    assert "mulligan" not in map(str, game(sets=BOTH).new(4, seed).moves())


def test_a_view_does_not_show_who_is_offered_a_mulligan():
    state, _ = next(deal for deal in mulligan_deals() if len(deal[1]) > 1)
    before = state.view(None)
    state.play("pass")
    assert state.view(None) == before


@pytest.mark.parametrize(
    ("move", "hand"),
    [("draw a room", ["Dragon Hatchery"]), ("draw a spell", ["Trepidation"]), ("pass", [])],
)
def test_machinations_offers_a_card_to_whoever_gained_no_soul(move, hand):
    seats = seat(CAVE, entrance=["The Fool"]), seat(souls=["Mage 4"])
    s = Scene(*seats, rules={"machinations": True}).offer("draw a spell")
    assert (s.asked, s.table.phase) == (1, "end")
    assert (s.play(move).table.turn, s[0]["hand"], s[1]["hand"]) == (2, [], hand)


@pytest.mark.parametrize(("wounds", "winner"), [(1, 0), (2, 1), (3, 1)])
def test_unlimited_lives_lasts_to_the_last_hero_and_goes_by_score_and_lowest_xp(wounds, winner):
    seats = seat(souls=[EPIC] * 6, wounds=[EPIC] * 5 + ["Mage 4"] * wounds), seat()
    s = Scene(*seats, rules={"unlimited_lives": True}, decks={"heroes": ["Mage 8"]}).finish()
    assert (s.table.turn, s[0]["out"]) == (2, False)
    assert s.play("pass", "pass").state.winners == [winner]


@pytest.mark.parametrize(
    ("players", "rules"),
    [
        (2, {"sets": "next-level"}),
        (4, {"sets": BOTH, "mulligan": True}),
    ],
)
def test_a_game_restored_at_each_turn_is_the_same_game(players, rules):
    state, rng = game(**rules).new(players, 1), random.Random(1)
    restored, cards = state.copy(), census(state.position())
    while state.seat is not None:
        if state.chapter:
            assert restored.position() == state.position()
            restored = game(**rules).from_position(json.loads(json.dumps(state.position())))
        assert list(map(str, restored.moves())) == list(map(str, state.moves()))
        move = str(rng.choice(state.moves()))
        state.play(move)
        restored.play(move)
    assert (restored.position(), restored.winners) == (state.position(), state.winners)
    assert census(state.position()) == cards


def test_a_saved_game_resumes_with_its_sets():
    match, rng = dealt(game(sets=BOTH, hard_mode=True)), random.Random(1)
    for _ in range(60):
        match.play(rng.choice(match.state.moves()))
    again = opened(saved(match))
    assert (again.notice, standing(again.match)) == (None, standing(match))
    assert again.match.game.rules == match.game.rules
