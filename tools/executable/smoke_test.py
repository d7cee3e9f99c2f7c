"""Moves a copy of the executable to an awkward folder, and plays every registered game from it.

It runs on Windows, macOS and Linux: python run.py smoke
The player's edits are the files under cards/, beside this one.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import traceback
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import takewhile
from pathlib import Path
from time import monotonic

import pygame

from tabletop import __version__, load_game
from tabletop.bots.opponents import MASTER
from tabletop.core.game import Game
from tabletop.core.match import STAND_IN, Match
from tabletop.games import GAMES
from tabletop.screens.saved_games import open_save
from tabletop.session.simulate import simulate
from tools.executable.licences import UNKNOWN

PROGRAM = {"win32": "tabletop.exe", "darwin": "Tabletop.app/Contents/MacOS/tabletop"}.get(
    sys.platform, "tabletop"
)
BUILT = Path("dist", Path(PROGRAM).parts[0])
CARDS = Path(__file__).with_name("cards")
MOST_BYTES = 60_000_000


class Player:
    """Someone with the executable, their own edited cards, and no Python."""

    def __init__(self, folder: Path, name: str) -> None:
        self.program, self.home = folder / PROGRAM, folder / f"Zoë's {name}"
        shutil.copytree(CARDS, self.home / "cards")

    def run(self, command: str) -> str:
        # Windows cannot start a program without SYSTEMROOT, nor unpack this one without TEMP.
        bare = {name: os.environ[name] for name in ("SYSTEMROOT", "TEMP") if name in os.environ}
        drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        done = subprocess.run(
            [self.program, *command.split()],
            cwd=self.home,
            env=bare | drivers | {"TABLETOP_HOME": str(self.home), "PATH": ""},
            capture_output=True,
            errors="replace",
            timeout=300,
        )
        assert done.returncode == 0, f"{command} ended with {done.returncode}:\n{done.stderr}"
        assert "Traceback" not in done.stderr, done.stderr
        return done.stdout


def the_file_is_fit_to_hand_out(player: Player) -> str:
    # An .app is a folder, which is handed out as an archive.
    packed = BUILT.is_dir() and shutil.make_archive(str(player.home / "app"), "gztar", BUILT)
    size = Path(packed or BUILT).stat().st_size
    assert size < MOST_BYTES, f"The executable is {size:,} bytes."
    assert player.run("--version").split() == ["Tabletop", __version__]
    licences = player.run("--licences")
    for words in ("GNU LESSER GENERAL", "SIL OPEN FONT", "PYTHON SOFTWARE FOUNDATION", "XIPH.ORG"):
        assert words in licences.upper(), f"The licences lack {words}."
    assert UNKNOWN not in licences, f"Add to libraries.toml what --licences marks {UNKNOWN}."
    return f"version {__version__}, {size / 1e6:.1f} MB, with its licences"


def a_hard_bot_plays_a_match(game: Game, player: Player) -> str:
    seats = ",".join([MASTER, *["random"] * (game.seat_counts[0] - 1)])
    player.run(f"play {game.name} --seats {seats} --seed 1 --screenshot result.png")
    assert pygame.image.load(player.home / "result.png").size == (1280, 720)
    (file,) = (player.home / "saves").glob("*.json")
    match = open_save(file).match
    assert match.state.winners, "The match did not reach its result."
    assert match.game.card_figures() == game.card_figures(), "The edited cards were not read."
    own = own_moves(match, seat=0)
    assert own, f"The worker is broken: {STAND_IN} made every move for {MASTER}."
    return f"{game.name} ({match.game.describe()}): {own} {MASTER} moves unlike {STAND_IN}'s"


def own_moves(match: Match, seat: int) -> int:
    """The stand-in is seeded, so a move that it would not have made came from the worker."""
    stand_in = partial(match.game.bot, STAND_IN, match.bot_seed(seat))
    return sum(
        step.move != str(stand_in().choose(match.state_at(number).view(seat)))
        for number, step in enumerate(match.steps)
        if step.seat == seat
    )


def the_pool_agrees_with_the_source(game: Game, player: Player) -> str:
    seats = ["random"] * game.seat_counts[0]
    # A run starts its pool only when it has lasted a while, so this one is sized by the clock.
    matches, until = simulate(game, seats, 10**6, seed=0, workers=1), monotonic() + 3
    outcomes = list(takewhile(lambda _: monotonic() < until, matches))
    command = f"simulate {game.name} --seats {','.join(seats)} --games {len(outcomes)}"
    wins = json.loads(player.run(f"{command} --workers 2 --json"))["wins"]
    assert wins == [sum(outcome.won[seat] for outcome in outcomes) for seat in range(len(seats))]
    return f"{game.name}: {len(outcomes)} simulated matches end as they do from source"


def main() -> None:
    if not BUILT.exists():
        sys.exit(f"There is no {BUILT}. Build it first: python run.py exe")
    # On Windows a worker may hold the program open for a moment after the last run.
    with tempfile.TemporaryDirectory(" jeux de société", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        copy = partial(shutil.copytree, symlinks=True) if BUILT.is_dir() else shutil.copy
        copy(BUILT, folder / BUILT.name)
        os.environ["TABLETOP_HOME"] = name
        games = [load_game(listing.name, CARDS) for listing in GAMES]
        checks = [
            *(partial(a_hard_bot_plays_a_match, game) for game in games),
            the_file_is_fit_to_hand_out,
            *(partial(the_pool_agrees_with_the_source, game) for game in games),
        ]
        with ThreadPoolExecutor(2) as pool:
            runs = [pool.submit(check, Player(folder, str(n))) for n, check in enumerate(checks)]
    failures = [error for run in runs if (error := run.exception())]
    print(*(run.result() for run in runs if not run.exception()), sep="\n", flush=True)
    for error in failures:
        traceback.print_exception(error)
    print(f"smoke: {len(runs) - len(failures)} passed, {len(failures)} failed")
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
