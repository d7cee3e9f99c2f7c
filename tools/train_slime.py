"""Trains the policy of Slime's `master` by self-play, and writes assets/slime/network.npz.

    python -m tools.train_slime CHECKPOINT.pt

This is expert iteration. At each decision of a batch of games, a search tries every card and plays
on with the policy, which then learns to prefer the cards that did best. Late in a game the search
plays to the end. Before that it stops after the round, and asks a value network that sees every
hand and learns from the same search.
"""

import argparse
from collections import deque
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch

from tabletop.bots.network import Tensor, Weights, hidden, linear
from tabletop.games.slime.bots import policy
from tabletop.games.slime.bots.batch import Array, Batch, points_by_title
from tools.training import Learner, write_network
from tools.tune_slime import PRINTED_VALUES, RULES, dealt

STEPS, GAMES_A_STEP = 2000, 256
PLAYERS = (4, 4, 3, 4, 4, 5)
"""Steps take these sizes in turn."""
EDITED_SHARE = 0.15
"""Of the steps, whose games have written blanks and another perfect size."""
STRAY = 0.04
PLAYED_TO_THE_END = 4
"""With this many rounds left, or fewer."""
LONG_HAND, LONG_HANDS_SEARCHED = 7, 0.4
"""The first rounds cost the most to search, and have the least to teach."""
REMEMBERED, UPDATES_A_STEP, DECISIONS_AN_UPDATE = 480, 8, 6
LEARNING_RATE = 0.002
FIRST_TEMPERATURE, LAST_TEMPERATURE = 0.1, 0.04
"""A card that is worse by this many points should be e times less likely."""
POLICY = ("table", "summary", "card", "shift", "worth")


class Decision(NamedTuple):
    table: Tensor
    cards: Tensor
    leads: Tensor
    """By card, the points that the seat ended with over its rivals' mean."""


class RoundStart(NamedTuple):
    hands: Tensor
    leads: Tensor
    """By seat, from the dealer."""


def deal(players: int, luck: np.random.Generator) -> Batch:
    values, size = [list(PRINTED_VALUES) for _ in range(players)], RULES.perfect_size
    if luck.random() < EDITED_SHARE:
        size = int(luck.integers(70, 125))
        for suit in values:
            suit += [int(luck.normal(9, 9))] * (luck.random() < 0.6)
    return dealt(values, size, GAMES_A_STEP, np.random.PCG64(luck.integers(2**63)))


def open_hands(batch: Batch) -> Array:
    """The value network's inputs, between rounds."""
    values = [hand >> 3 for hand in batch.hands]
    figures = policy.seat_figures(policy.padded(batch.rooms), np.sum(values, axis=(0, 1)))
    figures += [(len(values[0]), tuple(range(3, 12))), (len(values), (3, 4, 5))]
    shares = [policy.shares_from(each) for each in values]
    shares += [0 * shares[0]] * (policy.MOST_SEATS - len(shares))
    return np.concatenate([policy.ramps(figures, values[0][0].shape), *shares])


def expected_leads(weights: Weights, hands: Tensor) -> Tensor:
    return linear(weights, "leads", hidden(weights, "outlook", hidden(weights, "hands", hands)))


def search(weights: Weights, batch: Batch) -> Array:
    """Each seat's lead at the end, by seat, card played now and game."""
    hand, players = batch.hands[len(batch.trick)], len(batch.hands)
    tried = batch.games(np.tile(np.arange(GAMES_A_STEP), len(hand)))
    tried.play(hand.ravel())
    while not tried.over and (tried.trick or len(hand) <= PLAYED_TO_THE_END):
        policy.play_turn(weights, tried)
    if tried.over:
        points = points_by_title(RULES)[tried.titles(RULES)].astype(np.float32)
        leads = points - (points.sum(axis=0) - points) / (players - 1)
    else:
        leads = np.empty(tried.seats.shape, np.float32)
        np.put_along_axis(
            leads, tried.seats, expected_leads(weights, open_hands(tried))[:players], axis=0
        )
    return leads.reshape(players, *hand.shape)


def play(
    weights: Weights, batch: Batch, luck: np.random.Generator
) -> tuple[list[Decision], list[RoundStart]]:
    decisions, starts, games = [], [], np.arange(GAMES_A_STEP)
    while len(hand := batch.hands[len(batch.trick)]) > 1:
        inputs = policy.inputs(batch)
        scores = policy.scores(weights, *inputs)
        if len(hand) < LONG_HAND or luck.random() < LONG_HANDS_SEARCHED:
            leads = np.take_along_axis(search(weights, batch), batch.seats[:, None], axis=0)
            decisions.append(Decision(*map(torch.from_numpy, (*inputs, leads[len(batch.trick)]))))
            if not batch.trick and len(hand) >= PLAYED_TO_THE_END:
                best = leads[:, scores.argmax(axis=0), games]
                starts.append(RoundStart(*map(torch.from_numpy, (open_hands(batch), best))))
        # The best score after Gumbel noise is a draw from a softmax, here a sharpened one.
        noisy = 2 * scores * (luck.random(GAMES_A_STEP) > STRAY) + luck.gumbel(size=scores.shape)
        batch.play(hand[noisy.argmax(axis=0), games])
    return decisions, starts


def regret(weights: Weights, decision: Decision, temperature: float) -> torch.Tensor:
    logs = policy.scores(weights, decision.table, decision.cards).log_softmax(dim=0)
    return (logs.exp() * (temperature * logs - decision.leads)).sum(dim=0).mean()


def error(weights: Weights, start: RoundStart) -> torch.Tensor:
    return (expected_leads(weights, start.hands)[: len(start.leads)] - start.leads).square().mean()


def new_learner() -> Learner:
    sample = deal(4, luck := np.random.default_rng(0))
    table, cards, hands = map(len, (*policy.inputs(sample), open_hands(sample)))
    sizes = (table, 96), (96, 48), (cards, 32), (48, 32), (48, 32)
    value = {"hands": (hands, 160), "outlook": (160, 64), "leads": (64, policy.MOST_SEATS)}
    learner = Learner(dict(zip(POLICY, sizes, strict=True)) | value, decay=0.03)
    learner.learnt["worth"].data *= 0.1
    games = [play(learner.arrays, deal(players, luck), luck) for players in PLAYERS]
    decisions, starts = ([each for game in games for each in game[n]] for n in (0, 1))
    learner.whiten("table", torch.hstack([each.table for each in decisions]), 0.03)
    learner.whiten("card", torch.hstack([each.cards.flatten(1) for each in decisions]), 0.01)
    learner.whiten("hands", torch.hstack([each.hands for each in starts]), 0.02)
    return learner


def train(learner: Learner, checkpoint: Path, steps: int) -> None:
    decisions, starts = deque(maxlen=REMEMBERED), deque(maxlen=REMEMBERED // 3)
    while learner.steps < steps:
        luck, left = np.random.default_rng(learner.steps), 1 - learner.steps / steps
        played = play(learner.arrays, deal(PLAYERS[learner.steps % len(PLAYERS)], luck), luck)
        decisions += played[0]
        starts += played[1]
        temperature = LAST_TEMPERATURE + (FIRST_TEMPERATURE - LAST_TEMPERATURE) * left**2
        for _ in range(UPDATES_A_STEP):
            some, weights = luck.choice(len(decisions), DECISIONS_AN_UPDATE), learner.weights
            loss = sum(regret(weights, decisions[n], temperature) for n in some)
            loss += sum(error(weights, starts[n]) for n in luck.choice(len(starts), 3))
            learner.descend(loss, LEARNING_RATE * left)
        learner.steps += 1
        if learner.steps % 20 == 0 or learner.steps == steps:
            learner.save(checkpoint)
            write_network(
                "slime", {k: w for k, w in learner.arrays.items() if k.startswith(POLICY)}
            )
            print(f"Step {learner.steps} of {steps}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the policy of Slime's master bot.")
    parser.add_argument("checkpoint", type=Path, help="a run resumes from it")
    parser.add_argument("--steps", type=int, default=STEPS)
    options = parser.parse_args()
    learner = new_learner()
    learner.resume(options.checkpoint)
    train(learner, options.checkpoint, options.steps)


if __name__ == "__main__":
    main()
