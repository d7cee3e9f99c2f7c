"""A cached walk is the one that the rules would give afresh."""

import random

import pytest

from tabletop.games.boss_monster.engine import look_ahead
from tabletop.games.boss_monster.model.rules import CardSet
from tests.games.boss_monster.scenario import game


def walks(table):
    for seat in table.order:
        player = table.players[seat]
        inside = [table.visit.hero] if table.visit and table.visit.seat == seat else []
        for hero in (None, *table.town[-2:], *player.entrance, *inside):
            yield table, player, hero


def check_walks(state, rng):
    """Returns how many of the walks came from the cache."""
    cached = 0
    while state.seat is not None:
        for walk in walks(state.table) if rng.random() < 0.3 else ():
            walked = look_ahead._walk(*walk)
            assert walked[:2] == look_ahead._walk_afresh(*walk)[:2]
            cached += look_ahead._walk(*walk) is walked
        state.play(rng.choice(state.moves()))
    return cached


@pytest.mark.parametrize("seed", range(3))
def test_a_cached_walk_is_the_same_as_a_fresh_one(seed):
    state = game(sets=tuple(CardSet)).new(3, seed)
    assert check_walks(state, random.Random(seed)) > 20


def test_a_cached_fate_is_the_same_as_a_fresh_one(monkeypatch):
    state, rng, tables = game(sets=tuple(CardSet)).new(3, 0), random.Random(0), []
    while state.seat is not None:
        tables += [state.table.copy()] if state.table.visit else []
        state.play(rng.choice(state.moves()))
    hits = look_ahead._known_fate.cache_info().hits
    cached = [look_ahead.dies(table, table.visit) for table in tables]
    assert look_ahead._known_fate.cache_info().hits > hits
    monkeypatch.setattr(look_ahead, "rest_of_walk_key", lambda table, visit: None)
    assert cached == [look_ahead.dies(table, table.visit) for table in tables]
