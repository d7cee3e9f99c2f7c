"""Adds a finished match to the player's progress.

The result screen shows what was earned. Its buttons are `afterwards` in screens/match/hosting.py.
"""

from collections.abc import Callable

from tabletop.core.match import Match
from tabletop.solo import daily
from tabletop.solo.counting import count_new
from tabletop.solo.earned import Earned
from tabletop.solo.stars import record_stars
from tabletop.storage import progress
from tabletop.storage.progress import Progress
from tabletop.storage.results import Result

Recorder = Callable[[Match, Result, Progress], list[Earned]]
"""Changes the progress, and returns what is new.

It sees every match, so it checks `Match.challenge` itself. After a kill or an undo it may see
the same match end again.
"""

RECORDERS: list[Recorder] = [record_stars, daily.record]


def finish(match: Match, result: Result, report: Callable[[str], object]) -> list[Earned]:
    """Call it before the finished save is written, so that a kill loses nothing."""
    earned: list[Earned] = []

    def record(so_far: Progress) -> None:
        for recorder in RECORDERS:
            earned.extend(recorder(match, result, so_far))
        earned.extend(count_new(so_far, report))

    progress.update(record, report)
    return earned
