"""Kills the app at random instants during bot games, and checks every save that it leaves.

Each run is the real `tabletop play` or `tabletop resume`, which goes on from the last kill.
The truth is the same seed played by the engine alone. Needs `fork`, so not Windows.
Name games on the command line to try only those.
"""

import multiprocessing
import os
import random
import sys
import time
from collections import Counter
from multiprocessing.sharedctypes import Synchronized
from tempfile import TemporaryDirectory
from typing import Any

from tabletop.cli import main as tabletop
from tabletop.core.errors import BadInput
from tabletop.core.game import Game, Move
from tabletop.core.match import Match, Seat
from tabletop.games import GAMES
from tabletop.screens.game_ui import standard_game, ui_of
from tabletop.screens.saved_games import open_save
from tabletop.session.master import Master
from tabletop.storage import saves
from tabletop.storage.settings import SettingsFile

KILLS = 200
LEVELS = ("normal", "easy", "random", "normal")
"""Not `hard`, whose move can depend on the clock."""
LONGEST_RUN = 0.5
FORK = multiprocessing.get_context("fork")


def true_match(game: Game, seed: int) -> Match:
    match = Match(game, [Seat("", level) for level in LEVELS], seed)
    while (seat := match.state.seat) is not None:
        match.play(game.bot(LEVELS[seat], match.bot_seed(seat)).choose(match.state.view(seat)))
    return match


def run_app(command: list[str], begun: "Synchronized[int]") -> None:
    play = Master.play

    def counted(master: Master, *moves: Move | str) -> None:
        begun.value = len(master.match.steps) + 1
        play(master, *moves)

    Master.play = counted  # type: ignore[assignment, method-assign]
    tabletop(command)


def killed(command: list[str], delay: float) -> int:
    """Kill the app `delay` after its first move began. Returns how many moves had begun."""
    begun: Any = FORK.RawValue("i", 0)
    app = FORK.Process(target=run_app, args=(command, begun))
    app.start()
    while not begun.value and app.is_alive():
        time.sleep(0.001)
    app.join(delay)
    if not app.is_alive():
        sys.exit(f"tabletop {' '.join(command)} ended before it was killed.")
    app.kill()
    app.join()
    return int(begun.value)


def moves_saved(truth: Match) -> int:
    """Raises `BadInput` unless there is one save, and it opens at a true position."""
    if len(paths := list(saves.folder().glob("*.json"))) != 1:
        raise BadInput(f"There are {len(paths)} saves.")
    save = open_save(paths[0])
    state, steps = save.match.state, len(save.match.steps)
    true = truth.state_at(steps)
    if save.notice or (state.position(), state.seat) != (true.position(), true.seat):
        raise BadInput(f"The position after {steps} moves is not the true one.")
    return steps


def kill_through(game: Game, seed: int, rng: random.Random, tally: Counter[str], goal: int) -> None:
    """Kill and resume one match until it is over."""
    stored, truth = SettingsFile(), true_match(game, seed)
    stored.settings.speed = "instant"
    stored.save()
    command = ["play", game.name, "--seats", ",".join(LEVELS), "--seed", str(seed)]
    while tally["kills"] < goal:
        begun = killed(command, rng.uniform(0, LONGEST_RUN))
        try:
            steps = moves_saved(truth)
        except BadInput as error:
            print(f"{game.name}, seed {seed}: {error}")
            tally["kills"] += 1
            return
        if steps == len(truth.steps):
            return  # The match was over, so this kill tested nothing and is not counted.
        tally.update(kills=1, true=begun - steps in (0, 1), lost=begun > steps)
        for draft in saves.folder().glob(".*.tmp"):
            tally["writing"] += 1
            draft.unlink()
        command = ["resume"]


def main() -> int:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    names, rng, true = sys.argv[1:] or [game.name for game in GAMES], random.Random(1), 0
    goal = KILLS // len(names)
    for name in names:
        tally, seed = Counter[str](), 0
        ui_of(name)  # Imported once, rather than in each run.
        while tally["kills"] < goal:
            with TemporaryDirectory() as home:
                os.environ["TABLETOP_HOME"] = home
                kill_through(standard_game(name), seed := seed + 1, rng, tally, goal)
        true += tally["true"]
        print(
            f"{name}: {tally['true']} of {goal} kills, over {seed} matches, resumed truly; "
            f"{tally['lost']} lost the move being made, {tally['writing']} of them inside a write"
        )
    print(f"{true} of {goal * len(names)} true; target all")
    return int(true < goal * len(names))


if __name__ == "__main__":
    sys.exit(main())
