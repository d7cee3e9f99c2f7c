import random
from collections import Counter

import pytest

from tabletop import load_game
from tabletop.games.boss_monster.analysis.counting import count_hand, heroes_to_come
from tabletop.games.boss_monster.model.places import HERO_DECKS


@pytest.mark.parametrize("players", [2, 4])
def test_what_is_counted_from_a_view_is_true_of_the_game(players):
    state, rng, named = load_game("boss-monster").new(players, 3), random.Random(3), 0
    while state.seat is not None:
        seen, real = state.view(0).table, state.table
        assert heroes_to_come(seen) == Counter(c.kind for z in HERO_DECKS for c in real.decks[z])
        for rival, player in zip(seen.players[1:], real.players[1:], strict=True):
            count, held = count_hand(rival, 0), Counter(card.kind.family for card in player.hand)
            assert count.rooms <= held["room"]
            assert count.spells <= held["spell"]
            assert count.rooms + count.spells + count.unsure == len(player.hand)
            placed = [stack.face_down for stack in player.dungeon if stack.face_down]
            assert Counter(count.known) <= Counter(card.kind for card in (*player.hand, *placed))
            named += count.rooms
        state.play(rng.choice(state.moves()))
    assert named


@pytest.mark.parametrize("seed", range(3))
def test_a_screen_can_count_the_rooms_and_spells_of_every_hand_after_every_event(seed):
    state, rng = load_game("boss-monster").new(2 + seed, seed), random.Random(seed)

    def check(event):
        for seen, real in zip(state.screen_view(0).table.players, state.table.players, strict=True):
            held = Counter(card.kind.family for card in real.hand)
            assert count_hand(seen, 0)[:3] == (held["room"], held["spell"], 0), event

    while state.seat is not None and state.table.turn < 5:
        state.play(rng.choice(state.moves()), check)
