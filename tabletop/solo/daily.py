"""The player's first tries at daily deals, and their streak. The title screen imports this."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from datetime import date
from typing import Any

from tabletop.core.match import DAILY, Match
from tabletop.games import TITLES
from tabletop.solo.earned import Earned
from tabletop.solo.seen import times_dealt
from tabletop.solo.twists import twist_on
from tabletop.storage.progress import Progress
from tabletop.storage.results import Result


@dataclass(frozen=True)
class Try:
    on_the_day: bool = False
    """It was begun on its own date."""
    place: int = 0
    """1 for a winner, and 0 until it is finished."""
    players: int = 0
    score: int = 0
    assisted: bool = False

    @property
    def ordinal(self) -> str:
        return str(self.place) + {1: "st", 2: "nd", 3: "rd"}.get(self.place, "th")

    @property
    def outcome(self) -> str:
        """Such as "2nd of 4, scoring 9"."""
        marks = ", with help" * self.assisted + ", played late" * (not self.on_the_day)
        return f"{self.ordinal} of {self.players}, scoring {self.score}{marks}"


def today() -> date:
    """By the player's own clock and time zone."""
    return date.today()


def day_of(challenge: str) -> date | None:
    if challenge.startswith(DAILY):
        with suppress(ValueError):
            return date.fromisoformat(challenge.removeprefix(DAILY))
    return None


def tries_of(game: str, progress: Progress) -> dict[date, Try]:
    tries = {}
    for key, kept in progress.dailies.items():
        with suppress(ValueError):
            tries[date.fromisoformat(key.removeprefix(f"{game}/"))] = _try_from(kept)
    return tries


def _try_from(kept: Mapping[str, Any]) -> Try:
    usual = asdict(Try())
    return Try(**{key: kept[key] for key in usual if type(kept.get(key)) is type(usual[key])})


def begin(game: str, day: date, progress: Progress) -> None:
    progress.dailies.setdefault(f"{game}/{day}", asdict(Try(on_the_day=day == today())))


def record(match: Match, result: Result, progress: Progress) -> list[Earned]:
    game, day = match.game.name, day_of(match.challenge)
    # With no try begun here, the save is a friend's.
    if not day or not (begun := tries_of(game, progress).get(day)) or begun.place:
        return []
    finished = replace(
        begun,
        place=_place(match, result.player),
        players=len(match.seats),
        score=match.state.scores[result.player],
        assisted=match.assisted or times_dealt(match) > 1,
    )
    progress.dailies[f"{game}/{day}"] = asdict(finished)
    days = streak(tries_of(game, progress), day) if finished.on_the_day else 0
    title = f"{days}-day streak" if days else "Daily deal played"
    return [Earned(title, finished.outcome, "badges/streak")]


def _place(match: Match, seat: int) -> int:
    winners, state = match.winners, match.state
    standings = [
        (each in winners, each not in match.conceded, each in state.contenders, score)
        for each, score in enumerate(state.scores)
    ]
    return 1 if seat in winners else 1 + sum(other > standings[seat] for other in standings)


def streak(tries: Mapping[date, Try], until: date) -> int:
    """The days in a row that were played on the day, up to `until` or the day before it."""
    runs = _runs(tries)
    return runs.get(until.toordinal()) or runs.get(until.toordinal() - 1, 0)


def best_streak(tries: Mapping[date, Try]) -> int:
    return max(_runs(tries).values(), default=0)


def _runs(tries: Mapping[date, Try]) -> dict[int, int]:
    """The streak as it stood on each day that added to it, by that day's ordinal."""
    runs: dict[int, int] = {}
    for day in sorted(day for day, each in tries.items() if each.place and each.on_the_day):
        runs[day.toordinal()] = runs.get(day.toordinal() - 1, 0) + 1
    return runs


def share_line(game: str, day: date, tries: Mapping[date, Try]) -> str:
    """It gives away no card, and no code, with which a friend would spoil their own first try."""
    parts = [f"Tabletop daily {day}", TITLES[game], twist_on(game, day).name, tries[day].outcome]
    if tries[day].on_the_day and (days := streak(tries, day)) > 1:
        parts.append(f"{days}-day streak")
    return " · ".join(parts)
