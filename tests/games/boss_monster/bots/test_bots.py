import math
import random

import pytest

from tabletop import load_game
from tabletop.bots.advice import adviser
from tabletop.bots.network import trained
from tabletop.bots.search import NO_DEADLINE, Deadline, OutOfTime
from tabletop.bots.weights import tuned
from tabletop.core.paths import CARDDATA
from tabletop.core.rng import Rng
from tabletop.games.boss_monster.analysis.forecast import forecast
from tabletop.games.boss_monster.bots import features, judge, normal, reasons
from tabletop.games.boss_monster.bots.cached_policy import CachedPolicy
from tabletop.games.boss_monster.bots.dungeon_summary import summary_of
from tabletop.games.boss_monster.bots.rollout import finish_turn
from tabletop.games.boss_monster.bots.win_chance import chance_to_win
from tabletop.games.boss_monster.model.moves import Act
from tests.games.boss_monster.scenario import EVERY_SIZE, OPTIONS, Scene, game, position, seat

CAVE, GRAVE = "Neanderthal Cave", "Open Grave"


def choice(scene, level="normal"):
    return str(game().bot(level, think=math.inf).choose(scene.state.view(scene.asked)))


def played(scene, own, level="normal"):
    """One seat's moves for the rest of the turn, while the others pass."""
    moves = []
    while scene.table.turn == 1 and scene.asked is not None:
        move = choice(scene, level) if scene.asked == own else "pass"
        moves += [move] * (move != "pass")
        scene.play(move)
    return moves


def decisions(players, rules, seed):
    state, rng = game(**rules).new(players, seed), random.Random(seed)
    while state.seat is not None:
        if rng.random() < 1 / players:
            yield state
        state.play(rng.choice(state.moves()))


@pytest.mark.parametrize("level", ["normal", "hard", "master"])
@pytest.mark.parametrize(("hero", "room"), [("Mage 4", "Witch's Kitchen"), ("Mage 8", GRAVE)])
def test_lures_only_a_hero_that_it_can_kill(level, hero, room):
    own = seat(CAVE, hand=["Witch's Kitchen", GRAVE])
    scene = Scene(own, seat(GRAVE, GRAVE), town=[hero, hero], decks={"heroes": ["Thief 6"] * 12})
    assert choice(scene, level) == f"build {room} as a new room"


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "master"])
@pytest.mark.parametrize("wounds", [0, 4])
def test_casts_the_spell_that_turns_a_wound_into_a_soul(level, wounds):
    scene = Scene(
        seat(CAVE, hand=["Giant Size"], entrance=["Fighter 6"], wounds=["Mage 4"] * wounds)
    )
    assert played(scene, 0, level)[0] == "cast Giant Size"
    assert scene.state.scores[0] == 1 - wounds


@pytest.mark.parametrize("hero", ["The Fool", "Fighter 8"])
def test_keeps_a_spell_that_would_change_nothing(hero):
    assert played(Scene(seat(CAVE, hand=["Giant Size"], entrance=[hero])), 0) == []


def test_only_a_search_joins_two_spells_that_each_fall_short():
    def score(level):
        own = seat(CAVE, CAVE, hand=["Giant Size", "Exhaustion"], entrance=["Epic Mage 11"])
        scene = Scene(own | {"wounds": ["Mage 4"] * 3})
        played(scene, 0, level)
        return scene.state.scores[0]

    assert (score("normal"), score("hard"), score("master")) == (-5, -1, -1)


def test_saves_a_rivals_hero_but_easy_does_not():
    def score(level):
        scene = Scene(seat(CAVE, GRAVE, entrance=["Mage 4"]), seat(hand=["Assassin"]))
        played(scene, 1, level)
        return scene.state.scores[0]

    assert (score("easy"), score("normal")) == (1, -1)


@pytest.mark.parametrize("leader", [1, 2])
def test_hinders_the_leader(leader):
    seats = [seat(hand=["Specter's Sanctum"]), *(seat(hand=["Fear"]) for _ in range(2))]
    seats[leader]["souls"] = ["Mage 4"] * 6
    assert f"pick seat {leader}" in played(Scene(*seats), 0)


@pytest.mark.parametrize(
    ("hero", "answer"), [("Mage 4", "cast Counterspell"), ("The Fool", "pass")]
)
def test_cancels_only_a_spell_that_hurts(hero, answer):
    own = seat(CAVE, CAVE, hand=["Counterspell"], entrance=[hero])
    scene = Scene(own, seat(hand=["Assassin"])).then("cast Assassin")
    assert choice(scene.play(*scene.moves[:1])) == answer


@pytest.mark.parametrize(("players", "rules"), [*enumerate(OPTIONS, 2), *EVERY_SIZE])
def test_normal_plays_a_whole_table_as_it_plays_its_view(players, rules):
    for state in decisions(players, rules, seed=players):
        before = state.position()
        move = normal.choose(state.view(state.seat).table)
        assert move in state.moves()
        assert move == normal.choose(state.table)
        assert state.position() == before


def test_a_summary_deals_what_the_rules_deal():
    rooms = ("Goblin Armory", CAVE, "Minotaur's Maze", "Dizzygas Hallway", GRAVE)
    for count in range(1, 6):
        table = Scene(seat(*rooms[-count:], entrance=["Epic Mage 13"])).table
        (fate,) = forecast(table).fates.values()
        assert summary_of(table, table.players[0]).damage == fate.damage


def test_a_play_out_is_the_turn_that_normal_would_play():
    for seed in range(2):
        state = game().new(2 + seed, seed)
        quick = state.table.copy()
        for _ in range(4):
            finish_turn(quick)
            quick.agenda.pop().run(quick)
        quick.advance()
        while state.table.turn < quick.turn:
            state.play(normal.choose(state.table))
        assert state.table.players == quick.players


def test_the_tuned_weights_fit_the_features():
    table = Scene(seat(CAVE)).table
    assert len(features.rows(table)[0]) == len(tuned("boss-monster")["direct"])


def by_the_network(table, seat):
    return judge.chances(trained("boss-monster"), [table], seat)[0]


@pytest.mark.parametrize("judged", [chance_to_win, by_the_network])
def test_chances_add_up_and_follow_the_score(judged):
    def chances(**keys):
        table = Scene(seat(CAVE, GRAVE, **keys), seat(CAVE, GRAVE)).table
        return [judged(table, each) for each in (0, 1)]

    behind, level, ahead = chances(wounds=["Mage 4"] * 3), chances(), chances(souls=["Mage 4"] * 4)
    assert behind[0] < level[0] < ahead[0]
    assert sum(ahead) == pytest.approx(1)


def test_tables_are_judged_together_as_they_are_alone():
    tables = [
        state.table.copy()
        for players in (2, 4)
        for state in decisions(players, {}, seed=1)
        if state.chapter
    ]
    together = judge.chances(trained("boss-monster"), tables, 1)
    assert together == pytest.approx([by_the_network(table, 1) for table in tables], abs=1e-5)
    assert len(set(together)) > 2


def test_the_network_reads_a_renamed_card_as_the_printed_one(write_cards):
    text = "rooms: [{name: Grotto, kind: monster, damage: 3, treasure: fighter}]"
    twin = text.replace("Grotto", "Hollow")
    stronger = text.replace("3", "5")

    def judged(text, name):
        cards = load_game("boss-monster", cards=write_cards("boss-monster/custom.yaml", text))
        return by_the_network(Scene(seat(name), seat(CAVE), cards=cards).table, 0)

    assert judged(text, "Grotto") == judged(twin, "Hollow") != judged(stronger, "Grotto")


def test_the_cached_policy_mostly_plays_as_normal():
    agreed = [
        CachedPolicy().choose(state.table) == normal.choose(state.table)
        for state in decisions(2, {}, seed=2)
    ]
    assert sum(agreed) > 0.9 * len(agreed)


def test_advice_weighs_every_move_and_says_why():
    own = seat(CAVE, hand=["Witch's Kitchen"], souls=["Epic Thief 11"] * 4 + ["Thief 4"])
    scene = Scene(own, seat(GRAVE, souls=["Epic Cleric 11"] * 4), town=["Mage 4"])
    view = scene.state.view(0)
    advice = adviser(game(), think=math.inf).advise(view)
    assert sorted(str(each.move) for each in advice) == sorted(scene.moves)
    assert advice[0].move.act is Act.BUILD
    assert advice[0].reason.startswith("Lures and kills the Mage (4); raises your damage to 4")
    assert 0 < advice[-1].chance < advice[0].chance == 1


def test_advice_rates_an_early_soul_above_building_nothing():
    scene = Scene(seat(CAVE, hand=["Witch's Kitchen"]), seat(GRAVE), town=["Mage 4"])
    best, *_, last = adviser(game(), think=math.inf).advise(scene.state.view(0))
    assert (best.move.act, last.move.act) == (Act.BUILD, Act.PASS)
    assert 0 < last.chance < best.chance < 1


@pytest.mark.parametrize("level", ["hard", "master"])
def test_a_search_plays_and_advises_with_a_pack_of_custom_cards(level):
    pack = load_game("boss-monster", cards=CARDDATA / "examples" / "midnight-carnival")
    own = [
        name
        for name, kind in pack.kinds.items()
        if kind.custom and kind.family in ("room", "spell")
    ]
    seats = [{"boss": "Draculord", "hand": own}, {"boss": "Robobo", "hand": own}]
    decks = {"heroes": ["Thief 4"] * 4}
    state = pack.from_position({"seats": seats, "town": ["Cleric 4"], "decks": decks})
    bot, played = pack.bot(level, think=0.02), []
    advice = adviser(pack, think=0.02).advise(state.view(0))
    assert {moves[0] for each in advice for moves in (each.moves, *each.equals)} == {*state.moves()}
    while state.seat is not None:
        played.append(bot.choose(state.view(state.seat)))
        state.play(played[-1])
    assert any(move.card and move.card.kind.custom for move in played)


@pytest.mark.parametrize("level", ["hard", "master"])
def test_with_no_time_a_search_still_moves_and_advises(level):
    view = Scene(seat(CAVE, hand=[GRAVE, CAVE])).state.view(0)
    assert game().bot(level, think=0).choose(view) == normal.choose(view.table)
    assert len(adviser(game(), think=0).advise(view)) == len(view.moves)


@pytest.mark.parametrize("level", ["hard", "master"])
def test_even_the_play_out_that_sizes_a_search_stops_for_the_clock(level):
    view = Scene(seat(CAVE, hand=[GRAVE, CAVE]), seat(CAVE, hand=[GRAVE])).state.view(0)
    analyst = game().bots[level](0, None).analyse(view, Rng(0))
    with pytest.raises(OutOfTime):
        analyst.budget(Deadline(0))
    assert analyst.budget(NO_DEADLINE) == analyst.budget(Deadline(0))


@pytest.mark.parametrize(("players", "rules"), list(enumerate(OPTIONS, 2)))
def test_every_move_has_a_short_reason(players, rules):
    for state in decisions(players, rules, seed=7):
        view = state.view(state.seat)
        for move in view.moves[-2:]:
            reason = reasons.sentence(reasons.clauses_of(view.table, move))
            assert reason[0].isupper()
            assert len(reason) <= reasons.LONGEST


def test_a_reason_that_is_cut_short_has_no_full_stop_after_its_ellipsis():
    reason = reasons.sentence([reasons.Clause("draws a room " * 20)], ". Expect 1 soul this turn")
    assert reason.endswith("… Expect 1 soul this turn")


def test_advice_leaves_alone_a_hand_that_the_seat_is_looking_at(write_cards):
    text = "spells: [{name: Pickpocket, phase: build, copies: 30, do: [steal: a rival]}]"
    cards = load_game("boss-monster", cards=write_cards("boss-monster/custom.yaml", text))
    victim = {"hand": ["Dragon Hatchery", "Neanderthal Cave", "Brainsucker Hive"]}
    state = cards.from_position(position(victim, {"hand": ["Pickpocket"]}), seed=0)
    for move in ("build Dragon Hatchery as a new room", "pass", "cast Pickpocket", "pick seat 0"):
        state.play(move)
    advice = adviser(cards, 1, think=0.05).advise(state.view(1))
    assert {each.move for each in advice} == set(state.moves())
