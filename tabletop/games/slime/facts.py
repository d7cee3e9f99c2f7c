"""What the statistics and the achievements keep about one seat of a finished match."""

from collections.abc import Sequence

from tabletop.core.game import Event, Facts

from .events import Taken
from .rules import Count, Title, size_of


def facts_of(counts: Sequence[Count], seat: int, past: Sequence[Event]) -> Facts:
    rounds = [event.round for event in past if isinstance(event, Taken)]
    largest = max((size_of(each.cards) for each in rounds if each.taker == seat), default=0)
    numbers = {"sizes": [count.sizes[seat] for count in counts], "largest round": [largest]}
    if as_boss := [count.sizes[seat] for count in counts if count.titles[seat] is Title.BOSS]:
        numbers["smallest boss"] = [min(as_boss)]
    return Facts(numbers, {"titles": [count.titles[seat].value for count in counts]})
