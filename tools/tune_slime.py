"""Tunes the Slime policy by self-play, and writes assets/slime/weights.json.

    python -m tools.tune_slime

Every seat draws its cards from a softmax of the weights. Each step plays a batch of games and
follows the policy gradient (REINFORCE, with Adam) of a seat's points over its rivals' mean.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tabletop.games.slime.bots.batch import (
    BATCHED,
    TITLES,
    Array,
    Batch,
    encode,
    points_by_title,
    scores,
    shuffled,
)
from tabletop.games.slime.bots.features import TABLE_SIZES, Choice, cells
from tabletop.games.slime.cards import HAND_SIZE, Card, Colour
from tabletop.games.slime.rules import Rules
from tools.weights import write_weights

PRINTED_VALUES = (3, 4, 5, 6, 7, 9, 10, 11, 12, 13, 15)
RULES = Rules()
GAMES_A_STEP = 2000
LEARNING_RATE = 0.05
WEIGHT_DECAY = 0.01
"""Keeps the weights of rare cells, which are mostly noise, near zero."""
CARELESS_SHARE = 0.2
"""Of the seats, which play at random: the policy must not count on good play from its rivals."""
WHOLE_NUMBER_SCALE = 16


class Decision(NamedTuple):
    seats: Array
    situation: Array
    """Numbers the games so that those which look alike to the seat share a number."""
    places: list[Array]
    surprise: Array
    """By card: 1 if it was played, less the chance that it had."""


class Learner:
    def __init__(self, players: int, seed: int) -> None:
        self.players = players
        self.rng = np.random.default_rng(seed)
        self.bits = np.random.PCG64(seed + 1)
        self.weights = np.zeros(sum(TABLE_SIZES), np.float32)
        self.tables = np.split(self.weights, np.cumsum(TABLE_SIZES)[:-1])

    def learn(self, steps: int) -> None:
        mean, square = np.zeros_like(self.weights), np.zeros_like(self.weights)
        for step in range(1, steps + 1):
            gradient = self.gradient(*self.play(GAMES_A_STEP, CARELESS_SHARE))
            mean += 0.1 * (gradient - mean)
            square += max(0.01, 1 / step) * (gradient**2 - square)
            rate = LEARNING_RATE * (1 - step / steps)
            self.weights += rate * (mean / (np.sqrt(square) + 0.1) - WEIGHT_DECAY * self.weights)

    def play(self, games: int, careless_share: float = 0) -> tuple[list[Decision], Array]:
        """The decisions of fresh games, and each seat's title."""
        batch = dealt([PRINTED_VALUES] * self.players, RULES.perfect_size, games, self.bits)
        decisions = []
        careful = self.rng.random((self.players, games)) >= careless_share

        def draw(hand: Array) -> Array:
            choice = batch.choice()
            places = [place.astype(np.intp) for place in cells(choice, BATCHED)]
            seats = batch.seats[len(batch.trick)]
            trying = careful[seats, np.arange(games)]
            score = scores(self.tables, places) * trying
            chances = np.exp(score - score.max(axis=0))
            chances /= chances.sum(axis=0)
            drawn = (chances[:-1].cumsum(axis=0) < self.rng.random(games)).sum(axis=0)
            surprise = ((np.arange(len(hand))[:, None] == drawn) - chances) * trying
            decisions.append(Decision(seats, situation(choice), places, surprise))
            cards: Array = hand[drawn, np.arange(games)]
            return cards

        while not batch.over:
            batch.play_turn(draw)
        return decisions, batch.titles(RULES)

    def gradient(self, decisions: list[Decision], titles: Array) -> Array:
        points = points_by_title(RULES)[titles]
        leads = points - (points.sum(axis=0) - points) / (self.players - 1)
        sums = [np.zeros(size) for size in TABLE_SIZES]
        for seats, alike, places, surprise in decisions:
            lead = leads[seats, np.arange(len(seats))]
            usual = np.bincount(alike, lead)[alike] / np.bincount(alike)[alike]
            push = (surprise * (lead - usual)).ravel()
            for total, place in zip(sums, places, strict=True):
                total += np.bincount(place.ravel(), push, len(total))
        return np.concatenate(sums)

    def title_counts(self, games: int = 10_000) -> Counter[tuple[str, ...]]:
        _, titles = self.play(games)
        return Counter(tuple(TITLES[place].value for place in sorted(game)) for game in titles.T)


def dealt(suits: Sequence[Sequence[int]], size: int, games: int, bits: np.random.PCG64) -> Batch:
    """Fresh games, with a player for each suit of values, and this perfect size."""
    deck = encode(Card(c, v) for c, suit in zip(RULES.colours, suits, strict=False) for v in suit)
    hands, aside = np.split(shuffled(deck, games, bits), [len(suits) * HAND_SIZE])
    return Batch(
        hands=list(np.sort(hands.reshape(len(suits), HAND_SIZE, games), axis=1)),
        aside=aside,
        rooms=np.full((len(suits), games), size, np.int16),
        seats=np.arange(len(suits), dtype=np.int8)[:, None].repeat(games, axis=1),
        trick=[],
    )


def situation(choice: Choice) -> Array:
    size = np.clip((choice.room + 9) // 10, 0, 10) + (choice.room >= 0)
    bigger_rivals = sum((rival >= 0) & (rival < choice.room) for rival in choice.rival_rooms)
    numbers: Array = size * len(Colour) + bigger_rivals
    return numbers


def figures(learner: Learner) -> dict[str, object]:
    """How many games ended with each set of titles, and the weights of `features.TABLES`."""
    titles = {", ".join(names): games for names, games in learner.title_counts().most_common()}
    tables = [[round(w * WHOLE_NUMBER_SCALE) for w in table.tolist()] for table in learner.tables]
    return {"titles": titles, "tables": tables}


def main() -> None:
    parser = argparse.ArgumentParser(description="Tune the Slime policy by self-play.")
    parser.add_argument("--steps", type=int, default=800, help="for each number of players")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    learners = [Learner(players, options.seed) for players in (3, 4, 5)]
    for learner in learners:
        print(f"Tuning for {learner.players} players", flush=True)
        learner.learn(options.steps)
    write_weights("slime", {learner.players: figures(learner) for learner in learners})


if __name__ == "__main__":
    main()
