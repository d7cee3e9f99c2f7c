"""Times resume and undo at the end of a long match, and the title screen over 1,000 saves.

Each time runs from the action to the end of the frame that shows it, at 1280x720.
Name games on the command line to time only those.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from tabletop.core.game import Game
from tabletop.core.match import Match, Seat
from tabletop.core.rng import Rng
from tabletop.games import GAMES
from tabletop.screens.game_ui import standard_game
from tabletop.screens.match.play import PlayScreen
from tabletop.screens.saved_games import resume
from tabletop.screens.title import Title
from tabletop.storage import saves
from tabletop.storage.settings import SettingsFile
from tabletop.ui.app import App
from tabletop.ui.canvas import DESIGN_SIZE
from tabletop.ui.window import open_window

SEATS = (Seat("You"), *[Seat("Bot", "random")] * 3)
SEEDS, TRIALS, FINISHED, FRAMES = 30, 9, 1000, 120
TARGET = 200
LONG_RULES = {"slime": {"games": 9}, "boss-monster": {"wounds_to_lose": 30}}
"""Random players soon lose at Boss Monster, unless they can take this many wounds."""
FIRST_RESUME = """
import time
from tabletop.storage.settings import SettingsFile
from tabletop.screens.title import Title
from tabletop.ui.app import App
from tabletop.ui.window import open_window
app = App(open_window((1280, 720)), SettingsFile(), None)
app.push(title := Title(app))
for _ in range(120):
    app.step(1 / 60)
    time.sleep(1 / 60)
began = time.perf_counter()
title.controls.all["Continue"].action()
app.step(1 / 60)
print(1000 * (time.perf_counter() - began))
assert app.top is not title
app.quit()
"""


def longest_match(game: Game) -> Match:
    def played(seed: int) -> Match:
        match, rng = Match(game, SEATS, seed), Rng.of(seed)
        while match.state.seat is not None:
            match.play(rng.choice(match.state.moves()))
        return match

    return max(map(played, range(SEEDS)), key=lambda match: len(match.steps))


def milliseconds(app: App, action: Callable[[], object] = lambda: None) -> float:
    began = perf_counter()
    action()
    app.step(1 / 60)
    return 1000 * (perf_counter() - began)


def time_table(app: App, match: Match) -> None:
    match.rewind(max(number for number, step in enumerate(match.steps) if step.seat == 0))
    resumes, undos = [], []
    for _ in range(TRIALS):
        (save := saves.Save(match)).write()
        resumes.append(milliseconds(app, partial(resume, app, save.path)))
        table = app.top
        assert isinstance(table, PlayScreen)
        undos.append(milliseconds(app, partial(table.undo, may_assist=True)))
        assert len(table.client.connection.master.match.steps) < len(match.steps)
        app.go_home()
    for label, times in (("resume", resumes), ("undo", undos)):
        print(
            f"{match.game.name}, {len(match.steps)} moves: {label} {median(times):.0f} ms, "
            f"worst of {TRIALS} {max(times):.0f} ms; target {TARGET} ms"
        )


def time_first_resume(match: Match) -> None:
    """In a new process, after some two seconds on the title screen."""
    saves.Save(match).write()
    command = [sys.executable, "-c", FIRST_RESUME]
    times = [float(subprocess.check_output(command).split()[-1]) for _ in range(TRIALS)]
    print(f"{match.game.name}: the first resume after launch {median(times):.0f} ms")


def time_title(app: App, label: str) -> None:
    firsts, frames = [], []
    for _ in range(TRIALS):
        app.scenes.clear()
        firsts.append(milliseconds(app, lambda: app.push(Title(app))))
        frames += [milliseconds(app) for _ in range(FRAMES)]
    print(
        f"title, {label}: first frame {median(firsts):.1f} ms; next {FRAMES} frames "
        f"{median(frames):.1f} ms, 99th percentile {sorted(frames)[len(frames) * 99 // 100]:.1f} "
        "ms; target 16.7 ms, one frame"
    )


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    names = sys.argv[1:] or [game.name for game in GAMES]
    matches = [longest_match(standard_game(n).with_rules(LONG_RULES.get(n, {}))) for n in names]
    with TemporaryDirectory() as home:
        os.environ["TABLETOP_HOME"] = home
        app = App(open_window(DESIGN_SIZE), SettingsFile(), None)
        time_title(app, "no saves")
        for number in range(FINISHED):
            saves.Save(matches[number % len(matches)]).write()
        time_title(app, f"{FINISHED:,} finished games")
        shutil.rmtree(saves.folder())
        for match in matches:
            time_table(app, match)
            time_first_resume(match)
        app.quit()


if __name__ == "__main__":
    main()
