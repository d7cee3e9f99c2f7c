"""Trains the judge of Boss Monster's `master`, and writes assets/boss-monster/network.npz.

    python -m tools.train_boss_monster FOLDER

Bots play mixes of sets and seats, and the table is noted between turns. The network is fitted to
what followed, by TD(lambda): first in many games of `normal`, and then in fewer and stronger games
of a search that uses it. One round of the mixes in seven is kept back to check it.
"""

import argparse
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch

from tabletop.bots.network import Weights
from tabletop.bots.pool import on_all_cores
from tabletop.games.boss_monster.bots import judge
from tabletop.games.boss_monster.bots.card_traits import Where, traits
from tools.boss_monster_games import ALL, BASE, MIXES, batch_file, loaded, record_batch
from tools.training import Learner, write_network

BATCH, DECAY, LAMBDA, WHITENING_FLOOR = 512, 1.0, 0.3, 1.0
Array = np.ndarray


class Stage(NamedTuple):
    searching: bool
    rounds: int
    epochs: range
    learning_rate: float


STAGES = Stage(False, 30, range(10), 0.004), Stage(True, 5, range(10, 13), 0.0005)


class Positions(NamedTuple):
    """Whole games, turn after turn, as `boss_monster_games.noted` gives them."""

    rows: Array
    held: Array
    playing: Array
    won: Array
    last: Array

    @classmethod
    def read(cls, files: list[Path], columns: dict[str, int]) -> "Positions":
        """`columns` numbers the cards from 1, and gains any that are new."""
        batches = [dict(np.load(file)) for file in files]
        for batch in batches:
            batch["rows"] = judge.with_hards_odds(batch["rows"])
            numbers = [columns.setdefault(card, len(columns) + 1) for card in batch["cards"]]
            batch["held"] = np.array([0, *numbers], np.int16)[batch["held"]]
        return cls(*(np.concatenate([batch[name] for batch in batches]) for name in cls._fields))

    def batches(self, luck: np.random.Generator) -> list[Array]:
        """The numbers of all the tables, shuffled. Those of one batch have as many seats."""
        order, seats = luck.permutation(len(self.rows)), self.playing.sum(axis=1)
        groups = [order[seats[order] == count] for count in np.unique(seats)]
        batches = [b for group in groups for b in np.array_split(group, 1 + len(group) // BATCH)]
        return [batches[number] for number in luck.permutation(len(batches))]

    def of_players(self, figures: Array, batch: Array) -> Array:
        """By seat that still plays, and then by table."""
        tables, seats = np.nonzero(self.playing[batch])
        shape = len(batch), -1, *figures.shape[2:]
        return figures[batch[tables], seats].reshape(shape).swapaxes(0, 1)


def card_traits(columns: dict[str, int]) -> torch.Tensor:
    kinds = loaded((BASE,)).kinds | loaded(ALL).kinds
    return torch.tensor([traits(Where(int(card[0])), kinds[card[2:]]) for card in columns]).T


def log_chances(
    weights: Weights, cards: torch.Tensor, positions: Positions, batch: Array
) -> torch.Tensor:
    rows = torch.from_numpy(positions.of_players(positions.rows, batch))
    numbers = torch.from_numpy(positions.of_players(positions.held, batch)).long()
    held = torch.zeros(*numbers.shape[:2], cards.shape[1] + 1)
    held.scatter_add_(2, numbers, torch.ones(numbers.shape))
    inputs = rows.permute(2, 0, 1), cards, held[..., 1:].permute(2, 0, 1)
    return judge.log_odds(weights, *inputs).log_softmax(dim=0)


@torch.no_grad()
def chances(weights: Weights, cards: torch.Tensor, positions: Positions) -> Array:
    found = np.zeros(positions.playing.shape, np.float32)
    for batch in positions.batches(np.random.default_rng(0)):
        tables, seats = np.nonzero(positions.playing[batch])
        found[batch[tables], seats] = log_chances(weights, cards, positions, batch).exp().T.ravel()
    return found


def targets(positions: Positions, chances: Array) -> Array:
    """Each turn's target blends the result with what was thought of the turns in between."""
    result, inner = positions.won.astype(np.float32), np.flatnonzero(~positions.last)
    for _ in range(np.diff(np.flatnonzero(positions.last)).max()):
        result[inner] = LAMBDA * result[inner + 1] + (1 - LAMBDA) * chances[inner + 1]
    return result


def new_learner(cards: torch.Tensor, positions: Positions) -> Learner:
    figures = positions.rows.shape[2]
    layers = {
        "card": (len(cards), 32),
        "worth": (32, 16),
        "held": (16, 64),
        "seat": (figures, 64),
        "own": (64, 32),
        "rivals": (64, 32),
        "standing": (32, 1),
        "direct": (figures, 1),
    }
    learner = Learner(layers, DECAY)
    for layer in ("worth", "standing", "direct"):
        learner.learnt[layer].data *= 0.1
    rows = torch.from_numpy(positions.rows[positions.playing]).T
    for layer in ("seat", "direct"):
        learner.whiten(layer, rows, WHITENING_FLOOR)
    return learner


def fit(learner: Learner, cards: torch.Tensor, positions: Positions, stage: Stage) -> None:
    """One epoch."""
    wanted = targets(positions, chances(learner.weights, cards, positions))
    batches = positions.batches(np.random.default_rng(learner.steps))
    for number, batch in enumerate(batches):
        logs = log_chances(learner.weights, cards, positions, batch)
        loss = -(logs * torch.from_numpy(positions.of_players(wanted, batch))).sum() / BATCH
        done = (stage.epochs.index(learner.steps) + number / len(batches)) / len(stage.epochs)
        learner.descend(loss, stage.learning_rate * (1 - done))
    learner.steps += 1


def log_loss(positions: Positions, chances: Array) -> float:
    return float(-np.log((chances * positions.won).sum(axis=1)).mean())


def played(folder: Path, stage: Stage, columns: dict[str, int]) -> list[Positions]:
    """The stage's games: those to learn from, and those kept back."""
    count, files = stage.rounds * len(MIXES), ([], [])
    for number, _ in enumerate(on_all_cores(partial(record_batch, folder, stage.searching), count)):
        files[number // len(MIXES) % 7 == 0].append(batch_file(folder, stage.searching, number))
    return [Positions.read(each, columns) for each in files]


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the judge of Boss Monster's master bot.")
    parser.add_argument("folder", type=Path, help="gains a file a batch; a run resumes from it")
    folder, columns, learner = parser.parse_args().folder, {}, None
    folder.mkdir(exist_ok=True)
    for stage in STAGES:
        seen, unseen = played(folder, stage, columns)
        cards, checkpoint = card_traits(columns), folder / f"epoch {stage.epochs.stop}.pt"
        learner = learner or new_learner(cards, seen)
        learner.resume(checkpoint)
        while True:
            loss = log_loss(unseen, chances(learner.weights, cards, unseen))
            print(f"Epoch {learner.steps}: log loss {loss:.4f} on the games kept back", flush=True)
            if learner.steps not in stage.epochs:
                break
            fit(learner, cards, seen, stage)
            learner.save(checkpoint)
        write_network("boss-monster", learner.arrays)


if __name__ == "__main__":
    main()
