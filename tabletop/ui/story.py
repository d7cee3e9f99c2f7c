"""How a finished match went, as its game tells it to the result screen."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tabletop.ui.layout import Box
from tabletop.ui.line_chart import LineChart
from tabletop.ui.widgets import Ui


class Highlight(NamedTuple):
    title: str
    words: str
    draw: Callable[[Ui, Box], object]
    """Its picture, in a box of about 130 by 110."""


class Story(NamedTuple):
    race: LineChart
    highlights: Sequence[Highlight]
    """The turning point and the best room or round, if the match got far enough to have them."""


class TurningPoint(NamedTuple):
    moment: int
    for_good: bool
    """The winner led from here to the end. Otherwise this is where they gained most."""


def turning_point(scores: Sequence[Sequence[int]], winner: int) -> TurningPoint | None:
    """`scores` has each seat's at each moment, from the start."""
    leads = [row[winner] - max([*row[:winner], *row[winner + 1 :]]) for row in scores]
    not_ahead = [moment for moment, lead in enumerate(leads) if lead <= 0]
    if not_ahead and leads[-1] > 0:
        return TurningPoint(not_ahead[-1] + 1, for_good=True)
    gains = {moment: leads[moment] - leads[moment - 1] for moment in range(1, len(leads))}
    gain, moment = max(((gain, moment) for moment, gain in gains.items()), default=(0, 0))
    return TurningPoint(moment, for_good=False) if gain > 0 else None
