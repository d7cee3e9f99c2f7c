"""Learns the chance to win by self-play, and writes assets/boss-monster/weights.json.

    python -m tools.tune_boss_monster GAMES.jsonl

`normal` plays itself, with a stray move now and then, and the table is noted between turns. A
small network is then fitted to what followed, by TD(lambda). One game in ten is kept back to
check it.
"""

import argparse
import json
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tabletop import load_game
from tabletop.core.rng import Rng
from tabletop.games.boss_monster.bots import features, normal
from tabletop.games.boss_monster.bots.rollout import finish_turn
from tabletop.games.boss_monster.game import BossMonster
from tabletop.games.boss_monster.model.cards import Phase
from tabletop.games.boss_monster.model.moves import Move
from tabletop.games.boss_monster.model.rules import SEATS
from tabletop.games.boss_monster.model.state import GameState
from tools.weights import write_weights

GAMES = 18_000
PLAYERS = (2, 4, 2, 3, 2, 4)
"""Games take these sizes in turn. Small ones teach the most for their time."""
STRAY = 0.03
HIDDEN, LAMBDA, DECAY, EPOCHS, BATCH = 16, 0.5, 1e-4, 40, 512
MOST = SEATS[-1]
Array = np.ndarray


def play(game: BossMonster, number: int) -> dict[str, object]:
    table, rng = game.new(PLAYERS[number % len(PLAYERS)], number).table, Rng.of("stray", number)

    def policy(table: GameState) -> Move:
        strays = table.phase is Phase.BUILD and rng.random() < STRAY
        return rng.choice(table.moves) if strays else normal.choose(table)

    turns = []
    finish_turn(table, policy)
    while table.result is None:
        rows = [[round(figure, 3) for figure in row] for row in features.rows(table)]
        turns.append(dict(zip(table.order, rows, strict=True)))
        table.agenda.pop().run(table)
        finish_turn(table, policy)
    return {"turns": turns, "winners": table.result.winners}


class Positions(NamedTuple):
    """Whole games, turn after turn."""

    rows: Array
    playing: Array
    """Which seats are in the game."""
    won: Array
    last: Array
    """The game ends in the next turn."""

    @classmethod
    def of(cls, games: list[dict]) -> "Positions":
        turns = [(game, turn) for game in games for turn in game["turns"]]
        blank = [0] * len(next(iter(turns[0][1].values())))
        seats = range(MOST)
        return cls(
            np.array([[turn.get(str(s), blank) for s in seats] for _, turn in turns], np.float32),
            np.array([[str(s) in turn for s in seats] for _, turn in turns]),
            np.array([[s in game["winners"] for s in seats] for game, _ in turns], np.float32),
            np.array([turn is game["turns"][-1] for game, turn in turns]),
        )


def predict(weights: list[Array], rows: Array, playing: Array) -> tuple[Array, Array]:
    direct, inner, bias, outer = weights
    hidden = np.tanh(rows @ inner + bias)
    odds = np.exp(rows @ direct + hidden @ outer) * playing
    return odds / odds.sum(axis=1, keepdims=True), hidden


def targets(positions: Positions, chances: Array) -> Array:
    """Each turn's target blends the result with what was thought of the turns in between."""
    result = positions.won.copy()
    for turn in np.flatnonzero(~positions.last)[::-1]:
        result[turn] = LAMBDA * result[turn + 1] + (1 - LAMBDA) * chances[turn + 1]
    return result


def gradients(weights: list[Array], rows: Array, playing: Array, wanted: Array) -> list[Array]:
    chances, hidden = predict(weights, rows, playing)
    error = (chances - wanted)[playing] / len(rows)
    rows, hidden = rows[playing], hidden[playing]
    back = error[:, None] * weights[3] * (1 - hidden**2)
    return [error @ rows, rows.T @ back, back.sum(axis=0), error @ hidden]


def fit(positions: Positions) -> list[Array]:
    luck, mean = np.random.default_rng(0), positions.rows[positions.playing].mean(axis=0)
    rows, width = positions.rows - mean, len(mean)
    weights = [luck.normal(0, 0.15, n) for n in (width, (width, HIDDEN), HIDDEN, HIDDEN)]
    speed, spread = [0 * each for each in weights], [0 * each for each in weights]
    wanted = positions.won
    for epoch in range(EPOCHS):
        rate = 0.01 * (1 - epoch / EPOCHS)
        for batch in np.array_split(luck.permutation(len(rows)), 1 + len(rows) // BATCH):
            slopes = gradients(weights, rows[batch], positions.playing[batch], wanted[batch])
            for n, slope in enumerate(slopes):
                slope = slope + DECAY * weights[n]
                speed[n] = 0.9 * speed[n] + 0.1 * slope
                spread[n] = 0.99 * spread[n] + 0.01 * slope**2
                weights[n] -= rate * speed[n] / (np.sqrt(spread[n]) + 1e-8)
        if epoch % 3 == 2:
            wanted = targets(positions, predict(weights, rows, positions.playing)[0])
    weights[2] -= mean @ weights[1]
    return weights


def report(weights: list[Array], unseen: Positions) -> None:
    chances, _ = predict(weights, unseen.rows, unseen.playing)
    loss = -np.log((chances * unseen.won).sum(axis=1)).mean()
    print(f"Log loss {loss:.4f}; even chances give {np.log(unseen.playing.sum(1)).mean():.4f}")
    said, won = chances[unseen.playing], unseen.won[unseen.playing]
    for fifth in range(5):
        band = (said * 5).astype(int).clip(max=4) == fifth
        print(f"Said {said[band].mean():.0%}, won {won[band].mean():.0%} of {band.sum()}")


def write(weights: list[Array]) -> None:
    named = zip(("direct", "inner", "bias", "outer"), weights, strict=True)
    write_weights("boss-monster", {name: figures.round(3).tolist() for name, figures in named})


def main() -> None:
    parser = argparse.ArgumentParser(description="Tune Boss Monster's chance to win.")
    parser.add_argument("record", type=Path, help="gains a line a game; a run resumes from it")
    parser.add_argument("--games", type=int, default=GAMES)
    options = parser.parse_args()
    game = load_game("boss-monster")
    assert isinstance(game, BossMonster)
    lines = options.record.read_text().splitlines() if options.record.exists() else []
    for number in range(len(lines), options.games):
        lines.append(json.dumps(play(game, number)))
        with options.record.open("a") as file:
            print(lines[-1], file=file)
    games = list(map(json.loads, lines))
    kept_back = [number // len(PLAYERS) % 10 == 0 for number in range(len(games))]
    weights = fit(Positions.of([g for g, back in zip(games, kept_back, strict=True) if not back]))
    report(weights, Positions.of([g for g, back in zip(games, kept_back, strict=True) if back]))
    write(weights)


if __name__ == "__main__":
    main()
