"""What the statistics and the achievements keep about one seat of a finished match."""

from collections.abc import Sequence

from tabletop.core.game import Event, Facts

from .events import Dealt, Taken
from .rules import Count, Title


def facts_of(counts: Sequence[Count], seat: int, past: Sequence[Event]) -> Facts:
    run = longest = 0
    for event in past:
        if isinstance(event, Taken | Dealt):
            run = run + 1 if isinstance(event, Taken) and event.round.taker == seat else 0
            longest = max(longest, run)
    numbers = {"sizes": [count.sizes[seat] for count in counts], "longest run": [longest]}
    if as_boss := [count.sizes[seat] for count in counts if count.titles[seat] is Title.BOSS]:
        numbers["smallest boss"] = [min(as_boss)]
    return Facts(numbers, {"titles": [count.titles[seat].value for count in counts]})
