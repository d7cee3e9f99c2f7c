"""Adds a finished match to the player's progress."""

from collections.abc import Callable

from tabletop.core.match import Match
from tabletop.solo import daily
from tabletop.solo.counting import count_new
from tabletop.solo.earned import Earned
from tabletop.solo.stars import record_stars
from tabletop.storage import progress
from tabletop.storage.progress import Progress
from tabletop.storage.results import Result


def finish(match: Match, result: Result, report: Callable[[str], object]) -> list[Earned]:
    """Call it before the finished save is written, so that a kill loses nothing.

    After a kill or an undo the same match may end again, and earns nothing twice.
    """
    earned: list[Earned] = []

    def record(so_far: Progress) -> None:
        earned.extend(record_stars(match, so_far))
        earned.extend(daily.record(match, result, so_far))
        earned.extend(count_new(so_far, report))

    progress.update(record, report)
    return earned
