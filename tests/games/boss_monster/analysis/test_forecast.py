"""The forecast is what happens when everyone passes."""

import random

import pytest

from tabletop import load_game
from tabletop.games.boss_monster.analysis.forecast import Fate, forecast
from tabletop.games.boss_monster.engine.effects.declaring import finished, use_after
from tabletop.games.boss_monster.model.cards import Phase
from tabletop.games.boss_monster.model.events import HeroDied, HeroEntered, HeroWounded, PhaseBegan
from tabletop.games.boss_monster.model.state import Use
from tabletop.games.boss_monster.text.names import names_for
from tabletop.games.boss_monster.text.outcomes import forecast_in_words
from tests.games.boss_monster.scenario import OPTIONS, Scene, game, position, random_play, seat

CAVE, GOLEM = "Neanderthal Cave", "Golem Factory"


def fates(s, viewer=0, **supposed):
    found = forecast(s.state.view(viewer).table, **supposed).fates
    return {str(hero): fate for hero, fate in found.items()}


def test_each_hero_has_a_fate():
    s = Scene(seat(CAVE, GOLEM), town=["Cleric 4", "Cleric 8", "Mage 4", "The Fool"])
    assert fates(s) == {
        "Cleric 4": Fate(0, dies=True, damage=5, stack=s.table.players[0].dungeon[1].id),
        "Cleric 8": Fate(0, dies=False, damage=5, left=3),
        "Mage 4": Fate(None),
        "The Fool": Fate(None),
    }


def test_a_hero_in_town_after_bait_stays_there():
    s = Scene(seat(CAVE, hand=["Fear", "Freeze"], entrance=["Cleric 8"]))
    assert fates(s.then("cast Fear", "pick Cleric 8 (seat 0, dungeon)")) == {"Cleric 8": Fate(None)}


def test_only_its_owner_counts_a_face_down_room():
    s = Scene(seat(GOLEM, hand=[CAVE], entrance=["Mage 4"]))
    supposed = fates(s, build=s.state.moves()[0])
    s.play(f"build {CAVE} as a new room")
    assert supposed == fates(s)
    assert (fates(s)["Mage 4"].dies, fates(s, viewer=1)["Mage 4"].dies) == (True, False)


def test_a_supposed_spell_is_counted_and_changes_nothing():
    s = Scene(seat(GOLEM, hand=["Giant Size"], entrance=["Mage 4"])).hero_in(GOLEM)
    view, player = s.state.view(0), s.table.players[0]
    outlook = forecast(view.table, use=Use.of(0, player.hand[0]).choosing(player.rooms[0]))
    assert [(fate.dies, fate.damage) for fate in outlook.fates.values()] == [(True, 5)]
    assert view == s.state.view(0)


def test_the_forecast_holds_as_a_hero_steps_into_a_maze():
    s, damage = Scene(seat(CAVE, "Minotaur's Maze", "Goblin Armory", entrance=["Epic Mage 13"])), []

    def watch(event):
        if isinstance(event, HeroEntered):
            damage.append(fates(s)["Epic Mage 13"].damage)

    s.play("pass").state.play("pass", watch)
    assert damage == [8] * 5


def custom(write_cards, text, *seats, **keys):
    own = load_game("boss-monster", cards=write_cards("boss-monster/custom.yaml", text))
    s = Scene()
    s.state = own.from_position(position(*seats, **keys), seed=0)
    return s


ANNEX = """rooms: [{name: Annex, kind: trap, damage: 4, treasure: [thief, mage],
    abilities: [{when: a hero dies here, do: [build: room]}]}]"""


def test_a_room_that_an_effect_allows_is_built_face_up_at_once(write_cards):
    s = custom(write_cards, ANNEX, seat("Annex", hand=[CAVE], entrance=["Mage 4", "Mage 6"]))
    s.adventure()
    assert fates(s)["Mage 6"] == Fate(0, dies=False, damage=4, left=2, sure=False)
    assert fates(s, build=s.state.moves()[0])["Mage 6"][:3] == (0, True, 7)


def test_a_trigger_counts_if_only_its_cost_matters(write_cards):
    text = ANNEX.replace("do: [build: room]", "cost: {destroy: this room}, do: [draw: room]")
    s = custom(write_cards, text, seat("Annex", entrance=["Mage 4", "Thief 4"]))
    assert [fate.dies for fate in fates(s).values()] == [True, False]


def levelling(boss, *town):
    """The forecast, and its line, for the room that fills the boss's dungeon."""
    s = Scene(seat(*["Dragon Hatchery"] * 4, boss=boss, hand=[GOLEM]), town=list(town))
    table = s.ask(0).state.view(0).table
    ahead = forecast(table, build=table.moves[0])
    return ahead, forecast_in_words(ahead, [0], names_for(table, 0))


@pytest.mark.parametrize(
    ("town", "news"),
    [(["Epic Mage 13"], "win 2 souls"), (["Mage 8", "Mage 8"], "win 1 soul, take 1 wound")],
)
def test_a_level_up_is_counted_where_its_result_is_forced(town, news):
    assert levelling("Gorgona", *town)[1] == f"2 damage. You {news} and level up this turn"


@pytest.mark.parametrize("boss", ["Gorgona", "Seducia", "King Croak"])
def test_a_choice_that_is_left_out_is_told(boss):
    ahead, words = levelling(boss, "Mage 8", "Thief 8")
    assert words.endswith("but your Level Up brings a choice that is still to come")
    assert not any(fate.sure for fate in ahead.fates.values())


def test_a_level_up_that_only_brings_cards_leaves_the_forecast_sure():
    assert not levelling("Cerebellus", "Mage 8", "Thief 8")[0].choices


def test_a_triggers_target_is_counted_once():
    s = Scene(seat(*[GOLEM] * 4, boss="Gorgona", hand=[GOLEM]), town=["Thief 4", "Mage 4"])
    s.then(f"build {GOLEM} as a new room").offer("pick Mage 4 (town 2)")
    ahead = forecast(s.state.view(0).table, use=use_after(s.table, s.state.moves()[1]))
    assert (ahead.souls_and_wounds(0), ahead.choices) == ((1, 0), ())


def outcomes_if_all_pass(state):
    """`None` if someone has to make a choice that could change a hero's fate."""
    state, events = state.copy(), []
    while state.seat is not None and PhaseBegan(Phase.END) not in events:
        if str(state.moves()[-1]) != "pass":
            return None
        events += state.play("pass")
    events = events[: events.index(PhaseBegan(Phase.END))]
    scored = (event for event in events if isinstance(event, HeroDied | HeroWounded))
    return {event.hero: (event.seat, isinstance(event, HeroDied)) for event in scored}


@pytest.mark.parametrize("number", range(len(OPTIONS)))
def test_the_forecast_agrees_with_play(number):
    compared = 0
    for step, state in enumerate(random_play(4 - number, number, **OPTIONS[number])):
        in_turn = state.table.phase in (Phase.BUILD, Phase.ADVENTURE)
        if step % 3 == 0 and in_turn and (real := outcomes_if_all_pass(state)) is not None:
            found = forecast(state.view(state.seat, open_hands=True).table).fates
            assert {hero: f[:2] for hero, f in found.items() if f.dies is not None} == real
            compared += bool(real)
    assert compared


@pytest.mark.parametrize("number", [0, 2])
def test_a_forecast_can_be_made_at_any_event(number):
    state, rng = game(**OPTIONS[number]).new(2, number), random.Random(number)

    def watch(event):
        table = state.view(rng.choice([0, 1, None])).table
        assert forecast(table).fates.keys() >= set(table.town)

    while state.seat is not None:
        state.play(rng.choice(state.moves()), watch)


def test_next_turns_bait_leaves_out_what_ends_with_this_turn():
    own = seat("Haunted Library", "Jackpot Stash", entrance=["Cleric 8"])
    s = Scene(own, seat("Haunted Library"), town=["Mage 4"]).adventure()
    use = next(move for move in s.ask(0).state.moves() if "Jackpot Stash" in str(move))
    seen = s.state.view(0).table
    ahead = forecast(seen, use=finished(seen, use_after(seen, use)))
    assert ahead.treasure[0]["mage"] > ahead.treasure[1]["mage"]
    assert list(ahead.next_lures.values()) == [None]


def test_the_damage_of_a_use_counts_what_it_sets_off():
    own = seat([CAVE, "Jackpot Stash"], boss="Eclipse", levelled=True, entrance=["Cleric 6"])
    s = Scene(own, rules={"sets": "base,next-level"}.items()).adventure().ask(0)
    seen = s.state.view(0).table
    use = finished(seen, use_after(seen, s.state.moves()[0]))
    assert forecast(seen, use=use).damage[0] == 3 + 3


@pytest.mark.parametrize(("wounds", "out"), [(3, False), (4, True)])
def test_the_forecast_says_who_would_go_out(wounds, out):
    seen = Scene(seat(wounds=["Mage 4"] * wounds, entrance=["Mage 8"])).state.view(0).table
    words = forecast_in_words(forecast(seen), [0], names_for(seen, 0))
    assert words.endswith("are out of the game") == out


def test_the_forecast_warns_of_an_item_that_stops_spells():
    own = seat(CAVE, hand=["Fear"], entrance=["Thief 8 + Ring of Invisibility"])
    seen = Scene(own, rules={"sets": "base,tools-of-hero-kind"}.items()).state.view(0).table
    words = forecast_in_words(forecast(seen), [0], names_for(seen, 0))
    assert words.endswith("Ring of Invisibility will stop your spells")
