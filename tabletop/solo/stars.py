"""The stars that a player has earned, and the stages that they open."""

from contextlib import suppress

from tabletop.core.errors import CardFileError
from tabletop.core.match import Match
from tabletop.solo.campaign_files import STARS
from tabletop.solo.campaigns import Campaign, Stage, stage_of
from tabletop.solo.earned import Earned
from tabletop.storage.progress import Progress
from tabletop.storage.results import Result


def stars_of(stage: Stage, progress: Progress) -> set[int]:
    return set(progress.stars.get(stage.key, ())) & set(range(STARS))


def furthest(campaign: Campaign, progress: Progress) -> Stage:
    """The last stage that is open. A star opens the next, and all before it stay open."""
    starred = [stage for stage in campaign.stages if stars_of(stage, progress)]
    return (starred[-1].following or starred[-1]) if starred else campaign.stages[0]


def record_stars(match: Match, result: Result, progress: Progress) -> list[Earned]:
    """Stars add up over all tries."""
    # A player's campaign may have been broken since the deal. Its map says so.
    with suppress(CardFileError):
        if stage := stage_of(match.challenge):
            had = stars_of(stage, progress)
            if new := [goal for goal in stage.goals_met(match) if goal not in had]:
                progress.stars[stage.key] = sorted({*had, *new})
            return [Earned("New star", stage.goals_in_words[goal], "badges/star") for goal in new]
    return []
