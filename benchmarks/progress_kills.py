"""Kills two running copies at random instants, and checks the progress that they share.

One ends match after match at the app's own table, every other one a daily deal, and resumes its
unfinished save after a kill. The other records puzzles. Needs `fork`, so not Windows.
"""

import multiprocessing
import os
import random
import sys
import time
from collections import Counter
from datetime import date, timedelta
from functools import cache, partial
from itertools import count
from tempfile import TemporaryDirectory
from typing import Any

from tabletop.core import paths
from tabletop.core.match import DAILY, Match, Seat
from tabletop.screens.game_ui import standard_game, ui_of
from tabletop.screens.match.hosting import carry_on
from tabletop.screens.saved_games import open_save
from tabletop.screens.title import Title
from tabletop.solo import counting, daily
from tabletop.storage import progress, results, saves
from tabletop.storage.progress import Progress
from tabletop.storage.settings import SettingsFile
from tabletop.ui.app import App
from tabletop.ui.window import open_window

KILLS, KILLS_A_FOLDER, LONGEST_RUN = 100, 10, 0.2
GAME = "slime"
SEATS = (Seat("You"), Seat("Minty", "easy"), Seat("Mochi", "normal"))
FORK = multiprocessing.get_context("fork")


@cache
def moves_of(seed: int) -> list[str]:
    match, rng = Match(standard_game(GAME), SEATS, seed), random.Random(seed)
    while match.seat is not None:
        match.play(rng.choice(match.state.moves()))
    return [step.move for step in match.steps]


def nearly_over(number: int) -> saves.Save:
    match = Match(standard_game(GAME), SEATS, number)
    for move in moves_of(number)[:-1]:
        match.play(move)
    if number % 2:
        day = date(2026, 1, 1) + timedelta(number)
        match.challenge = f"{DAILY}{day}"
        progress.update(partial(daily.begin, GAME, day), sys.exit)
    (save := saves.Save(match)).write()
    return save


def end_matches(ready: Any) -> None:
    app = App(open_window((1280, 720)), SettingsFile(), None)
    app.push(Title(app))
    kept = list(saves.summaries(sys.exit))
    unfinished = [open_save(each.path) for each in kept if not each.winners]
    ready.value = 1
    for number in count(len(kept) - len(unfinished)):
        save = unfinished.pop() if unfinished else nearly_over(number)
        screen = carry_on(app, save)
        save.match.play(moves_of(number)[-1])
        assert screen.host.autosave
        screen.host.autosave.write()
        screen.close()


def solve(number: int, so_far: Progress) -> None:
    so_far.puzzles[f"{GAME}/{number}"] = "failed"


def record_puzzles(recorded: Any) -> None:
    while True:
        progress.update(partial(solve, recorded.value), sys.exit)
        recorded.value += 1
        time.sleep(0.005)


def kill_both(delay: float, recorded: Any) -> None:
    ready: Any = FORK.RawValue("i", 0)
    copies = [
        FORK.Process(target=end_matches, args=(ready,)),
        FORK.Process(target=record_puzzles, args=(recorded,)),
    ]
    copies[0].start()
    while not ready.value and copies[0].is_alive():
        time.sleep(0.001)
    copies[1].start()
    time.sleep(delay)
    ended = not all(copy.is_alive() for copy in copies)
    for copy in copies:
        copy.kill()
        copy.join()
    if ended:
        sys.exit("A copy ended before it was killed.")


def faults(puzzles: int) -> list[str]:
    found: list[str] = []
    kept = progress.load(found.append)
    finished = [each for each in saves.summaries(found.append) if each.winners]
    tries = daily.tries_of(GAME, kept)
    days = [day for each in finished if (day := daily.day_of(each.challenge))]
    counting.count(afresh := Progress(), results.named(found.append))
    counting.count_new(caught_up := progress.load(found.append), found.append)
    checks = {
        "A puzzle was lost.": all(f"{GAME}/{n}" in kept.puzzles for n in range(puzzles)),
        "A finished match was not counted.": {e.path.stem for e in finished} <= {*kept.counted},
        "A daily deal was lost.": all(tries.get(day, daily.Try()).place for day in days),
        "A match has two results.": len(afresh.counted) <= len(finished) + 1,
        "The rating is not that of the results.": caught_up.ratings == afresh.ratings,
        "An achievement was lost.": afresh.achievements.items() <= caught_up.achievements.items(),
    }
    return found + [fault for fault, holds in checks.items() if not holds]


def main() -> int:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    ui_of(GAME), standard_game(GAME)  # Loaded once, rather than in each run.
    rng, tally = random.Random(1), Counter[str]()
    for _ in range(KILLS // KILLS_A_FOLDER):
        with TemporaryDirectory() as home:
            os.environ["TABLETOP_HOME"] = home
            recorded: Any = FORK.RawValue("i", 0)
            for _ in range(KILLS_A_FOLDER):
                kill_both(rng.uniform(0, LONGEST_RUN), recorded)
                for fault in (found := faults(recorded.value)):
                    print(fault)
                drafts = list(paths.user_folder().glob(".progress.*.tmp"))
                tally.update(whole=not found, writing=bool(drafts))
                for draft in drafts:
                    draft.unlink()
            tally.update(matches=len(results.load(print)), puzzles=recorded.value)
    print(
        f"Progress was whole after {tally['whole']} of {KILLS} kills; target all. "
        f"{tally['writing']} fell inside a write of it. "
        f"{tally['matches']} matches ended, and {tally['puzzles']} puzzles were recorded."
    )
    return int(tally["whole"] < KILLS)


if __name__ == "__main__":
    sys.exit(main())
