"""Counts each result in the statistics once toward the rating and the achievements.

So results from an earlier release count, as does one whose count a kill cut short.
"""

from collections.abc import Callable, Generator, Iterable

from tabletop.solo import achievements, rating
from tabletop.solo.earned import Earned
from tabletop.storage import progress as stored
from tabletop.storage import results
from tabletop.storage.progress import Progress
from tabletop.storage.results import Result

Report = Callable[[str], object]


def count(progress: Progress, named: Iterable[tuple[str, Result]]) -> list[Earned]:
    """Returns what the latest of the results earned, and the achievements for totals."""
    earned: list[Earned] = []
    counted = set(progress.counted)
    for name, result in sorted(named, key=lambda pair: pair[1].finished):
        if name not in counted:
            progress.counted.append(name)
            earned = rating.rate(result, progress) + achievements.award_for(result, progress)
    return earned + achievements.award_for_totals(progress)


def count_new(progress: Progress, report: Report) -> list[Earned]:
    return count(progress, results.named(report, but=set(progress.counted)))


def count_and_keep(report: Report) -> list[Earned]:
    earned: list[Earned] = []
    stored.update(lambda progress: earned.extend(count_new(progress, report)), report)
    return earned


def up_to_date(report: Report) -> Progress:
    return stored.update(lambda progress: count_new(progress, report), report)


def catching_up(report: Report) -> Generator[None, None, tuple[Progress, list[str]]]:
    """As `up_to_date`, a result a step. It also returns the new achievements' titles."""
    progress, new = stored.load(report), []
    for each in results.named(report, but=set(progress.counted)):
        new.append(each)
        yield
    locked = achievements.unearned(progress)
    if new or achievements.award_for_totals(progress):
        progress = stored.update(lambda latest: count(latest, new), report)
    return progress, [each.title for each in locked if each.name in progress.achievements]
