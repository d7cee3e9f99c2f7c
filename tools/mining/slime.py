"""Finds Slime puzzles in the last four rounds of games between bots.

Few endings can be forced and yet are hard to guess. So each is tried with the earlier rounds shared
out in many ways, as the last game after many pairs of others. NumPy sifts those all at once.
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import combinations, count, product

import numpy as np

from tabletop.cardfiles.standard import as_printed
from tabletop.core.rng import Rng
from tabletop.games.slime.cards import Cards
from tabletop.games.slime.game import Slime
from tabletop.games.slime.rules import Count, Rules, count_of, playing_order, size_of, strongest
from tabletop.games.slime.state import SlimeState
from tools.mining.tree import MOST_BY_CHANCE, Candidate, Solution, Unfit, explore

CARDS = 4
"""With three, even a guess finds the answer one time in six."""
MOST_NODES, SMALL_PROOF = 20_000, 900
STANDINGS, PILES, LARGEST = 16, 160, 110
MOST_ALIKE = 6
KEPT = ("game", "dealer", "points", "sizes", "hands", "won", "trick")
_HELD = np.array(
    [sorted(range(CARDS), key=lambda card: not hand >> card & 1) for hand in range(1 << CARDS)]
)
"""For a hand written as one bit a card, those that it holds, and then the rest."""
_RULES = Rules()
Theme = tuple[int, int, int]
"""The players, the cards already in the round, and the points that the seat mostly wins with."""


def candidates(rng: Rng) -> Iterator[Candidate | None]:
    """Yields `None` after each game, so that the caller may stop."""
    game = as_printed(Slime)
    normal, earlier = game.bot("normal"), {3: [], 4: []}
    seen: Counter[Theme] = Counter()
    for number in count():
        players = 3 + number % 2
        state, endings = game.new(players, rng.bits()), []
        while not state.counts:
            # Each card that a rival has still to play multiplies the lines.
            if len(state.moves()) == CARDS and len(state.trick) >= 3 * (players - 3):
                endings.append(state.copy())
            state.play(normal.choose(state.view(state.seat)))
        earlier[players].append(state.counts[0])
        pairs = [[rng.choice(earlier[players]) for _ in range(2)] for _ in range(STANDINGS)]
        for ending in endings:
            forced = _forced_by_theme(ending, pairs, rng)
            fresh = [theme for theme in forced if seen[theme] < MOST_ALIKE]
            if fresh and (
                found := _puzzle(game, forced[theme := min(fresh, key=seen.__getitem__)])
            ):
                seen[theme] += 1
                yield found
                break
        yield None


def _lines(state: SlimeState) -> tuple[list[np.ndarray], np.ndarray]:
    """Who moves at each node of each level of the tree, and what each seat gains at each leaf."""
    players, hands = state.players, list(map(tuple, state.hands))
    for seat, card in zip(state.play_order, state.trick, strict=False):
        hands[seat] = (card, *hands[seat])
    tricks = [trick[::-1] for trick in product(*hands[::-1])]
    pots, orders = (
        np.array([*map(size_of, tricks)]),
        [playing_order(s, players) for s in range(players)],
    )
    takers = np.array([[o[strongest([t[s] for s in o])] for t in tricks] for o in orders])
    held, gains = np.full((1, players), (1 << CARDS) - 1), np.zeros((1, players), int)
    dealer, movers = np.array([state.dealer]), []
    for left in range(CARDS, 0, -1):
        trick = np.zeros_like(dealer)
        for place in range(players):
            choices = 1 if left == CARDS and place < len(state.trick) else left
            movers.append((dealer + place) % players)
            mover, dealer, trick, held, gains = (
                each.repeat(choices, 0) for each in (movers[-1], dealer, trick, held, gains)
            )
            line = np.arange(len(mover))
            card = _HELD[held[line, mover], line % choices]
            held[line, mover] ^= 1 << card
            trick += card * CARDS**mover
        dealer = takers[dealer, trick]
        gains[line, dealer] += pots[trick]
    return movers, gains


def _points(sizes: np.ndarray) -> np.ndarray:
    """They depend only on how sizes compare, so the rules are asked once for each order."""
    rows = sizes.reshape(-1, sizes.shape[-1])
    pairs = combinations([*rows.T, _RULES.perfect_size], 2)
    order = sum(np.sign(one - other) * 3**n for n, (one, other) in enumerate(pairs))
    _, firsts, places = np.unique(order, True, True)
    points = [count_of(tuple(row), _RULES).points for row in rows[firsts].tolist()]
    return np.array(points, np.int8)[places].reshape(sizes.shape)


def _shared_out(ending: SlimeState, rng: Rng) -> list[Cards]:
    """The rounds that have been won, each given to any seat. The dealer keeps the last."""
    cards, size = sum(ending.won, ()), ending.players
    piles: list[Cards] = [()] * size
    for first in range(0, len(cards), size):
        piles[rng.below(size) if first else ending.dealer] += cards[first : first + size]
    return piles


def _forced_by_theme(
    ending: SlimeState, pairs: list[list[Count]], rng: Rng
) -> dict[Theme, SlimeState]:
    """Of each theme, the ending that can be forced and is hardest to guess."""
    seat, (movers, gains) = ending.seat, _lines(ending)
    codes = gains @ 1000 ** np.arange(ending.players)
    _, firsts, outcome, often = np.unique(codes, True, True, True)
    shares = (_shared_out(ending, rng) for _ in range(PILES))
    piles = [ending.won, *(each for each in shares if max(map(size_of, each)) <= LARGEST)]
    earned = _points(np.array([[*map(size_of, each)] for each in piles])[:, None] + gains[firsts])
    before = np.array([np.add(one.points, other.points) for one, other in pairs], np.int8)
    points = [earned[:, None, :, s] + before[None, :, None, s] for s in range(ending.players)]
    wins = (points.pop(seat) > np.max(points, 0)).reshape(-1, len(firsts))
    chance = wins.astype(np.float32) @ often.astype(np.float32) / len(gains)
    # To force it is to win at least the one line in 24 that plays the right cards.
    hard = np.flatnonzero((chance >= 1 / 24) & (chance <= MOST_BY_CHANCE))
    if not len(hard):
        return {}
    forced = np.packbits(wins[hard].T, 1)[outcome]
    for mover in reversed(movers):
        forced = forced.reshape(len(mover), -1, forced.shape[-1])
        own, rival = np.bitwise_or.reduce(forced, 1), np.bitwise_and.reduce(forced, 1)
        forced = np.where((mover == seat)[:, None], own, rival)
    found, states = hard[np.flatnonzero(np.unpackbits(forced[0]))], {}
    for each in sorted(found, key=chance.__getitem__, reverse=True):
        pile, pair = divmod(each, len(pairs))
        usual = np.bincount(earned[pile, :, seat], often * wins[each]).argmax()
        state = states[ending.players, len(ending.trick), usual] = ending.copy()
        state.game, state.counts, state.won = _RULES.games, tuple(pairs[pair]), list(piles[pile])
        state.points = tuple(before[pair].tolist())
    return states


def _key(state: SlimeState) -> Hashable:
    return *map(tuple, state.hands), *map(size_of, state.won), state.dealer, state.trick


def _puzzle(game: Slime, state: SlimeState) -> Candidate | None:
    seat = state.seat
    try:
        root = explore(state, _key, MOST_NODES)
    except Unfit:
        return None
    solution = Solution(root, seat, lambda end: end.winners == [seat])
    if not solution.fit or sum(map(solution.forced, root.after.values())) > 1:
        return None
    size, fails = solution.most_positions(root), solution.beats(game.bot("normal"), state)
    end, line = state.copy(), [move for _, move in solution.line()]
    for move in line:
        end.play(move)
    titles = ", ".join(f"{t} {s}" for s, t in zip(*end.counts[-1][:2], strict=True))
    note = f"{solution.by_chance(root):.1%} by chance; {size} positions; normal fails: {fails}"
    position = {key: value for key, value in state.position().items() if key in KEPT}
    note += f"; {' '.join(map(str, line))}; {titles}"
    return Candidate(1 + fails + (size > SMALL_PROOF), {}, seat, "win", position, note)
