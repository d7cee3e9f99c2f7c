"""The stars that a player has earned, and the stages that they open."""

from contextlib import suppress

from tabletop.core.errors import CardFileError
from tabletop.core.match import Match
from tabletop.solo.campaign_files import STARS
from tabletop.solo.campaigns import Campaign, Stage, stage_of
from tabletop.solo.earned import Earned
from tabletop.storage.progress import Progress

_BADGE = "badges/star"


def stars_of(stage: Stage, progress: Progress) -> set[int]:
    return set(progress.stars.get(stage.key, ())) & set(range(STARS))


def furthest(campaign: Campaign, progress: Progress) -> Stage:
    """The last stage that is open. A star opens the next, and all before it stay open."""
    starred = [stage for stage in campaign.stages if stars_of(stage, progress)]
    return (starred[-1].following or starred[-1]) if starred else campaign.stages[0]


def record_stars(match: Match, progress: Progress) -> list[Earned]:
    """Stars add up over all tries."""
    if not (stage := _stage_if_sound(match)):
        return []
    had = stars_of(stage, progress)
    if new := [goal for goal in stage.goals_met(match) if goal not in had]:
        progress.stars[stage.key] = sorted({*had, *new})
    return [Earned("New star", stage.goals_in_words[goal], _BADGE) for goal in new]


def stars_left(match: Match, progress: Progress) -> list[Earned]:
    """Those of the match's stage that are still to earn, with how near it came."""
    if not (stage := _stage_if_sound(match)):
        return []
    had, goals = stars_of(stage, progress), stage.goals_with_figures(match, "you had")
    why = [": only without help" * bool(match.assisted and g.count) for g in stage.entry.goals]
    return [
        Earned(f"Star {n + 1}{why[n]}", goal, _BADGE)
        for n, goal in enumerate(goals)
        if n not in had
    ]


def _stage_if_sound(match: Match) -> Stage | None:
    # A player's campaign may have been broken since the deal. Its map says so.
    with suppress(CardFileError):
        return stage_of(match.challenge)
    return None
