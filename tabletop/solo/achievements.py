"""Awards the achievements in assets/achievements.yaml, which explains its own keys."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import chain

import yaml

from tabletop.core.match import Match, people_in
from tabletop.core.paths import ASSETS
from tabletop.core.rng import Rng
from tabletop.solo.earned import Earned
from tabletop.solo.rating import START
from tabletop.storage.progress import Outcome, Progress
from tabletop.storage.results import Result

Facts = Mapping[str, Sequence[int | str]]


@dataclass(frozen=True)
class Achievement:
    name: str
    title: str
    goal: str
    game: str | None = None
    least: Mapping[str, int] = field(default_factory=dict)
    most: Mapping[str, int] = field(default_factory=dict)
    collect: str | None = None
    total: str | None = None
    needs: int = 1
    own_cards: bool = False

    @property
    def badge(self) -> str:
        return f"badges/{self.name}"

    @property
    def as_earned(self) -> Earned:
        return Earned(self.title, self.goal, self.badge)

    def fits(self, result: Result, facts: Facts) -> bool:
        if self.total or result.assisted or self.game not in (None, result.game):
            return False
        if result.custom and not self.own_cards:
            return False
        # An earlier release kept fewer facts, and one that is missing meets no condition.
        return all(
            (figure := _figure(facts, name)) is not None and sign * figure >= sign * bound
            for sign, bounds in ((1, self.least), (-1, self.most))
            for name, bound in bounds.items()
        )

    def so_far(self, progress: Progress) -> int:
        """Out of `needs`."""
        if self.name in progress.achievements:
            return self.needs
        found = len(progress.collected.get(self.name, ()))
        return min(_totals(progress)[self.total] if self.total else found, self.needs)


@cache
def every() -> list[Achievement]:
    written = yaml.load((ASSETS / "achievements.yaml").read_bytes(), yaml.CSafeLoader)
    return [Achievement(name, **keys) for name, keys in written.items()]


def unearned(progress: Progress) -> list[Achievement]:
    return [each for each in every() if each.name not in progress.achievements]


def suggestions(progress: Progress, match: Match) -> list[Earned]:
    """Those of the match's game that are still to earn, in another order for each match."""
    left = [each.as_earned for each in unearned(progress) if each.game == match.game.name]
    Rng.of(match.seed, "achievements").shuffle(left)
    return left


def award_for(result: Result, progress: Progress) -> list[Earned]:
    earned, facts = [], facts_of(result)
    for each in unearned(progress):
        if not each.fits(result, facts):
            continue
        if each.collect:
            found = {*progress.collected.get(each.name, ()), *map(str, facts.get(each.collect, ()))}
            progress.collected[each.name] = sorted(found)
        if not each.collect or each.so_far(progress) == each.needs:
            progress.achievements[each.name] = result.finished
            earned.append(each.as_earned)
    return earned


def award_for_totals(progress: Progress) -> list[Earned]:
    due = [each for each in unearned(progress) if each.so_far(progress) == each.needs]
    progress.achievements |= {each.name: time.time_ns() for each in due}
    return [each.as_earned for each in due]


def facts_of(result: Result) -> Facts:
    """The game's own facts about the player, and those that every match has."""
    own = result.facts[result.player]
    return {
        **own.numbers,
        **own.words,
        "game": [result.game],
        "won": [result.won],
        "players": [len(result.seats)],
        "people": [len(people_in(result.seats))],
        "level": [seat.bot for seat in result.seats if seat.bot],
        "rival": [seat.rival for seat in result.seats if seat.rival],
        "own cards": [result.custom and not result.challenge],
    }


def _figure(facts: Facts, name: str) -> int | None:
    name, _, value = name.partition("=")
    if name not in facts:
        return None
    if value:
        return sum(str(each) in value.split("|") for each in facts[name])
    return sum(each if isinstance(each, int) else 1 for each in facts[name])


def _totals(progress: Progress) -> dict[str, int]:
    return {
        "stars": sum(map(len, progress.stars.values())),
        "puzzles": sum(outcome == Outcome.SOLVED for outcome in progress.puzzles.values()),
        "dailies": sum(bool(tried.get("place")) for tried in progress.dailies.values()),
        "rating": max([START, *chain(*progress.ratings.values())]),
    }
