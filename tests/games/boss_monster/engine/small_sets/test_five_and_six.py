"""Split ties, the end of a game for five or six, and the two bosses with equal XP."""

import pytest

from tests.games.boss_monster.engine.small_sets.table import (
    CAVE,
    EPIC,
    LAB,
    Scene,
    holding,
    raided,
    table_of,
)
from tests.games.boss_monster.scenario import seat

MAGES = ["Mage 4", "Mage 6", "Epic Mage 11", "Mage 8", EPIC]
NO_HEROES = {"heroes": []}


def lured(s):
    """By seat, given that no dungeon kills."""
    s.finish()
    return {n: s[n]["wounds"] for n in range(len(s["seats"])) if s[n]["wounds"]}


@pytest.mark.parametrize("players", [5, 6])
def test_a_tie_deals_the_heroes_round_by_xp_and_the_newest_stay(players):
    s = table_of(players, seat(LAB, boss="Belladonna"), seat(LAB), town=MAGES)
    assert (lured(s), s["town"]) == ({1: MAGES[0:4:2], 0: MAGES[1:4:2]}, MAGES[4:])


@pytest.mark.parametrize(("count", "each"), [(2, 0), (3, 1), (5, 1)])
def test_a_tie_of_three_needs_a_hero_for_each(count, each):
    s = table_of(5, *[seat(LAB)] * 3, town=MAGES[:count])
    assert (lured(s), s["town"]) == (
        {n: [MAGES[n]] for n in range(3 * each)},
        MAGES[3 * each : count],
    )


def test_a_single_leader_takes_them_all():
    assert lured(table_of(6, seat(LAB), town=MAGES)) == {0: MAGES}


def test_four_players_split_nothing():
    assert lured(table_of(4, seat(LAB), seat(LAB), town=MAGES)) == {}


def test_a_tie_at_no_icons_lures_nobody():
    assert lured(table_of(5, town=["Explorer 4"] * 5)) == {}


@pytest.mark.parametrize("hero", ["Druid", "The Fool", "The Brothers", "The Prince"])
def test_hybrids_and_heroes_that_ignore_treasure_stay_on_a_tie(hero):
    s = table_of(5, seat(LAB), seat(LAB, boss="Xyzax"), town=[hero] * 5 + ["Mage 4"])
    assert lured(s) == {}


def test_a_dark_hero_is_dealt_with_its_type():
    s = table_of(5, seat(LAB), seat(LAB), town=["Witch", "Mage 4"])
    assert lured(s) == {0: ["Witch"], 1: ["Mage 4"]}


def test_a_hero_that_cannot_be_lured_is_not_counted():
    scarecrow = seat(LAB, boss="Doc Scarecrow", levelled=True, hand=[CAVE])
    s = table_of(5, seat(LAB), scarecrow, town=MAGES[:4])
    s.then("use Doc Scarecrow", f"discard {CAVE}", "pick Mage 4 (town 1)")
    assert (lured(s), s["town"]) == ({0: [MAGES[1]], 1: [MAGES[2]]}, [MAGES[0], MAGES[3]])


def test_heroes_queue_in_the_order_that_they_had_in_town():
    s = table_of(5, seat(LAB), seat(LAB), town=["Mage 4", "Cleric 4", "Mage 6", "Mage 8", EPIC])
    assert lured(s)[0] == ["Mage 4", "Cleric 4", "Mage 8"]


@pytest.mark.parametrize("players", [5, 6])
def test_nobody_goes_out(players):
    s = table_of(players, *[seat(wounds=[EPIC] * 4)] * (players - 1)).finish()
    assert (s.table.turn, s.state.contenders) == (2, list(range(players)))


def test_four_players_with_crash_landing_go_out_and_win_as_usual():
    seats = (
        seat(souls=[EPIC] * 5, wounds=[EPIC] * 2),
        seat(souls=[EPIC] * 4),
        seat(wounds=[EPIC] * 3),
    )
    s = table_of(4, *seats).finish()
    assert (s.state.winners, s[2]["out"]) == ([0], True)


@pytest.mark.parametrize(("wounds", "winner"), [(0, 0), (1, 0), (2, 1), (7, 1)])
def test_10_souls_end_the_game_and_the_best_score_then_the_lowest_xp_wins(wounds, winner):
    s = table_of(5, seat(souls=[EPIC] * 5, wounds=["Mage 4"] * wounds), seat(souls=[EPIC] * 4))
    assert s.finish().state.winners == [winner]


def test_9_souls_do_not_end_it():
    assert table_of(5, seat(souls=["Mage 4"] * 9)).finish().table.turn == 2


def test_empty_decks_end_it_with_heroes_left_in_town():
    s = table_of(6, town=["Explorer 4"], decks=NO_HEROES).finish()
    assert (s.state.winners, s["town"]) == ([5], ["Explorer 4"])


@pytest.mark.parametrize(
    ("decks", "rival_souls", "winners"), [({}, 0, []), (NO_HEROES, 0, [0]), ({}, 5, [0])]
)
def test_one_who_cannot_win_does_not_end_the_game_but_is_ranked(decks, rival_souls, winners):
    own = seat(CAVE, souls=[EPIC] * 5, entrance=["The Fool"] * 3)
    s = table_of(5, own, seat(hand=["Meddling Kids!"], souls=[EPIC] * rival_souls), decks=decks)
    s.then("cast Meddling Kids!, part 2", "pick seat 0").finish()
    assert s.state.winners == winners


def test_extra_life_changes_nothing():
    s = table_of(5, holding("Extra Life", souls=[EPIC] * 5, wounds=[EPIC] * 6))
    assert s.play("use Extra Life").finish().state.winners == [4]


def test_vorpal_blades_wound_counts_in_the_last_turns_ranking():
    seats = raided("Vorpal Blade", souls=[EPIC] * 5), seat(souls=[EPIC] * 4)
    assert table_of(5, *seats).finish().state.winners == [1]


@pytest.mark.parametrize("bosses", [("Angstigoth", "Imperiatrix"), ("Imperiatrix", "Angstigoth")])
def test_angstigoth_counts_as_higher_than_imperiatrix(bosses):
    s = Scene(*(seat(boss=boss) for boss in bosses), decks=NO_HEROES)
    assert bosses[s.asked] == "Angstigoth"
    assert [bosses[n] for n in s.finish().state.winners] == ["Imperiatrix"]
    s = table_of(5, *(seat(LAB, boss=boss) for boss in bosses), town=MAGES[:2])
    assert lured(s)[bosses.index("Angstigoth")] == ["Mage 4"]
