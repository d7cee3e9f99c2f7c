"""The forecast is what happens when everyone passes."""

import random

import pytest

from tabletop.games.boss_monster.analysis.forecast import Fate, forecast
from tabletop.games.boss_monster.model.cards import Phase
from tabletop.games.boss_monster.model.events import HeroDied, HeroEntered, HeroWounded, PhaseBegan
from tabletop.games.boss_monster.model.state import Use
from tests.games.boss_monster.scenario import OPTIONS, Scene, game, random_play, seat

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
    outlook = forecast(view.table, use=Use(0, player.hand[0], targets=player.rooms))
    assert [(fate.dies, fate.damage) for fate in outlook.fates.values()] == [(True, 5)]
    assert view == s.state.view(0)


def test_the_forecast_holds_as_a_hero_steps_into_a_maze():
    s, damage = Scene(seat(CAVE, "Minotaur's Maze", "Goblin Armory", entrance=["Epic Mage 13"])), []

    def watch(event):
        if isinstance(event, HeroEntered):
            damage.append(fates(s)["Epic Mage 13"].damage)

    s.play("pass").state.play("pass", watch)
    assert damage == [8] * 5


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
