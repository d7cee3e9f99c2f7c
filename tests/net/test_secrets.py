"""Two games that differ only in what a seat cannot see send it the same messages, at the same time.

A stretch of random play is recorded. Its twin has another card in the place of each that the seat
never saw, other card ids and another seed, and rivals who pass wherever only the twin asks them.
"""

import json
import random
import re
from collections import Counter, defaultdict, deque
from unittest.mock import patch

import pytest

from tabletop.games.boss_monster import position as boss_positions
from tabletop.screens.game_ui import standard_game
from tests.net.tables import ALL_SETS, Table

TABLES = [
    *(("slime", "", players) for players in (3, 4, 5)),
    *(("boss-monster", "base", players) for players in (2, 4)),
    ("boss-monster", "next-level", 3),
    ("boss-monster", "base,tools-of-hero-kind", 3),
    ("boss-monster", "base,crash-landing", 5),
    *(("boss-monster", ALL_SETS, players) for players in range(2, 7)),
]


def a_position(game, players, rng):
    state, positions = game.new(players, rng.getrandbits(32)), []
    while state.seat is not None and len(positions) < 4:
        positions += [state.position()] if state.chapter else []
        state.play(rng.choice(state.moves()))
    return rng.choice(positions)


def a_stretch(state, seat, rng, longest):
    """The moves up to one of the seat's decisions, and the text of all that it saw meanwhile."""
    moves, seen, events, length = [], [str(state.view(seat).position())], [], rng.randrange(longest)

    def watch(event):
        events.append(event)
        shown = event.seen_by(seat)
        seen.extend([str(state.view(seat).position()), repr(shown)])

    while not (state.seat == seat and len(moves) >= length):
        if state.seat is None:
            return None
        seen.append(str(state.view(seat).position()))
        moves.append((len(events), state.seat, str(move := rng.choice(state.moves()))))
        state.play(move, watch)
    return moves, " ".join([*seen, str(state.view(seat).position())])


def swapping_unseen(game, players, seen, rng):
    """A function that renames, in any text, each card that was not seen."""
    if game.name == "slime":
        sorts = {str(card): card.colour for card in game.deck(players)}
    else:
        sorts = {name: (kind.family, kind.advanced, kind.epic) for name, kind in game.kinds.items()}
    names = re.compile(rf"\b({'|'.join(map(re.escape, sorted(sorts, key=len)[::-1]))})(?!\w)")
    alike, swaps = defaultdict(list), {}
    for name in sorted(sorts.keys() - set(names.findall(seen))):
        alike[sorts[name]].append(name)
    for group in alike.values():
        swaps.update(zip(group, rng.sample(group, len(group)), strict=True))
    return lambda text: names.sub(lambda found: swaps.get(found[0], found[0]), text)


def transcript(game, players, position, moves, seat, rng, *, window):
    """What the seat is sent and when, and how often the others are asked. `None` if it fails."""
    with patch.object(boss_positions, "count", lambda: iter(rng.sample(range(900), 900))):
        table = Table(game, ",".join(["guest"] * players), rng.getrandbits(128), position, pace=1)
    ends = [table.join(table=window and number == seat) for number in range(players)]
    script = defaultdict(deque)
    for events, mover, move in moves:
        script[events, mover].append(move)
    while True:
        while not (end := next((each for each in ends if each.ask), None)):
            table.now += table.settle() + 1e-9
            table.settle()
        left = script[sum(len(step.events) for step in table.match.steps), ends.index(end)]
        if end is ends[seat] and not left:
            break
        if (move := left.popleft() if left else "pass") not in end.ask["moves"]:
            return None
        end.move(move)
    end.heard[0].pop("token")
    return [*zip(end.times, end.heard, strict=True)], [len(each.all("ask")) for each in ends]


def compare_twins(name, sets, players, seed, longest=15):
    """Counts the twins that could be played, and those in which rivals were asked differently."""
    game, rng = standard_game(name, {"sets": sets} if sets else {}), random.Random(seed)
    position, seat = a_position(game, players, rng), rng.randrange(players)
    if not (stretch := a_stretch(game.from_position(position), seat, rng, longest)):
        return Counter()
    moves, swap = stretch[0], swapping_unseen(game, players, stretch[1], rng)
    other = json.loads(swap(json.dumps(position, ensure_ascii=False)))
    other_moves = [(events, mover, swap(move)) for events, mover, move in moves]
    window = seed % 4 < 3
    twin = transcript(game, players, other, other_moves, seat, rng, window=window)
    if twin is None or other == position:
        return Counter()
    sent, asks = transcript(game, players, position, moves, seat, rng, window=window)
    for one, another in zip(sent, twin[0], strict=True):
        assert one == another
    return Counter(twins=1, messages=len(sent), asked_differently=asks != twin[1])


@pytest.mark.parametrize(("name", "sets", "players"), TABLES)
def test_twins_send_a_seat_the_same_messages(name, sets, players):
    assert any(compare_twins(name, sets, players, seed) for seed in range(players, 40))


def test_a_seat_cannot_tell_that_a_rival_was_asked_in_a_window():
    twins = (compare_twins("boss-monster", "base", 3, seed) for seed in range(40))
    assert any(found["asked_differently"] for found in twins)
