"""The player's Elo rating in each game, against bots whose own ratings are measured and fixed."""

import math
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from itertools import pairwise

import yaml

from tabletop.core.match import people_in
from tabletop.core.paths import ASSETS
from tabletop.solo.earned import Earned
from tabletop.storage.progress import Progress
from tabletop.storage.results import Result

START = 1000
SETTLED_AFTER = 10
"""Until this many matches are rated, a rating moves twice as fast."""
_RANDOM = 800
_SCALE = 400
"""A gap of this much is odds of ten to one."""
_STEP = 40
_LIMITS = 100, 4000
_KEPT = 500


@cache
def levels(game: str) -> dict[str, int]:
    """The rating of each measured level, weakest first."""
    ratings = {"random": (rating := _RANDOM)}
    measurements = yaml.load((ASSETS / "ratings.yaml").read_bytes(), yaml.CSafeLoader)
    for level, measured in measurements.get(game, {}).items():
        ratings[level] = rating = rating + round(_gap(measured))
    return ratings


def _gap(measured: Mapping[str, float]) -> float:
    if "lead" in measured:
        return measured["lead"] * measured["worth"]
    return _SCALE * math.log10(measured["rivals"] * measured["won"] / (1 - measured["won"]))


def history(progress: Progress, game: str) -> list[int]:
    """The rating before the latest rated matches, and after each. It is empty if none is rated."""
    return [*map(_limited, progress.ratings.get(game, ()))]


def current(progress: Progress, game: str) -> int:
    return (history(progress, game) or [START])[-1]


def _limited(rating: int) -> int:
    return min(max(rating, _LIMITS[0]), _LIMITS[1])


def chance(rating: float, rivals: Sequence[float]) -> float:
    """Of winning at a table of rivals with these ratings."""
    return 1 / (1 + sum(math.pow(10, (rival - rating) / _SCALE) for rival in rivals))


def why_unrated(result: Result) -> str | None:
    known = levels(result.game)
    reasons = {
        "A stage or a daily deal is not rated.": result.challenge,
        "A match between people is not rated.": len(people_in(result.seats)) > 1,
        "An assisted match is not rated.": result.assisted,
        "A match with custom cards is not rated.": result.custom,
        "A bot at this table has no measured strength, so the match is not rated.": any(
            seat.bot and seat.bot not in known for seat in result.seats
        ),
    }
    return next((reason for reason, holds in reasons.items() if holds), None)


def rate(result: Result, progress: Progress) -> list[Earned]:
    if why_unrated(result):
        return []
    *earlier, before = history(progress, result.game) or [START]
    rivals = [levels(result.game)[seat.bot] for seat in result.seats if seat.bot]
    share = 1 / len(result.winners) if result.won else 0
    step = _STEP * (2 if len(earlier) < SETTLED_AFTER else 1)
    after = _limited(before + round(step * (share - (odds := chance(before, rivals)))))
    progress.ratings[result.game] = [*earlier, before, after][-_KEPT:]
    picture = "badges/rating-down" if after < before else "badges/rating-up"
    note = f"Your chance at this table was {odds:.0%}."
    return [Earned(f"Rating {after} ({after - before:+})", note, picture)]


def fair_rivals(game: str, rating: int, count: int, offered: Collection[str]) -> list[str]:
    """`count` of the `offered` levels, at most one level apart, that make the fairest table."""
    known = {level: each for level, each in levels(game).items() if level in offered}
    tables = [
        [weaker] * (count - strong) + [stronger] * strong
        for weaker, stronger in pairwise(known)
        for strong in range(count + 1)
    ]

    def unfairness(table: list[str]) -> float:
        return abs(chance(rating, [known[level] for level in table]) - 1 / (count + 1))

    return min(tables, key=unfairness)
