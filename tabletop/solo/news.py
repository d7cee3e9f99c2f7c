"""What is new today in a game's solo play, in a line each, for the title screen.

It reads only the names in the built-in files, since loading a game would slow the launch.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import yaml

from tabletop.core.paths import CARDDATA
from tabletop.solo import daily
from tabletop.solo.twists import twist_on
from tabletop.storage.progress import Progress


class News(NamedTuple):
    campaign: str = "Rivals, stages and stars"
    daily: str = "A new twist each day"
    daily_waits: bool = False
    streak: int = 0
    puzzles: str = "Find the winning play"


def news_of(game: str, progress: Progress) -> News:
    today, tries = daily.today(), daily.tries_of(game, progress)
    waits = not tries.get(today, daily.Try()).place
    return News(
        _campaign(game, progress),
        f"Today: {twist_on(game, today).name}" if waits else "Done until tomorrow",
        daily_waits=waits,
        streak=daily.streak(tries, today),
        puzzles=_puzzles(game, progress),
    )


def _campaign(game: str, progress: Progress) -> str:
    stages = _names("campaigns", game, "stages")
    stars = [len(progress.stars.get(f"{game}/{name}", ())) for name in stages]
    reached = max((number for number, earned in enumerate(stars, 1) if earned), default=0)
    if reached == len(stages):
        return f"Finished, with {sum(stars)} of {3 * len(stages)} stars"
    return f"Stage {reached + 1}: {stages[reached]}"


def _puzzles(game: str, progress: Progress) -> str:
    solved = sum(
        progress.puzzle_done(key) for key in progress.puzzles if key.startswith(f"{game}/")
    )
    return f"{solved} solved so far" if solved else News().puzzles


@cache
def _names(folder: str, game: str, key: str) -> Sequence[str]:
    written = yaml.load((CARDDATA / folder / f"{game}.yaml").read_bytes(), yaml.CBaseLoader)
    return [entry["name"] for entry in written[key]]
