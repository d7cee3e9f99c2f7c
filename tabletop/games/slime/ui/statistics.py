"""Slime's charts on the statistics screen."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence

from tabletop.storage.results import Result
from tabletop.ui import theme
from tabletop.ui.charts import Bar, Chart

from ..rules import Title
from .count import TITLE_COLOURS

SIZE_EDGES = (50, 60, 70, 80, 90, 100, 101, 111, 121, 131)
SIZE_LABELS = (
    "under 50",
    *("50-59", "60-69", "70-79", "80-89", "90-99", "100", "101-\n110", "111-\n120", "121-\n130"),
    "over 130",
)


def charts(results: Sequence[Result]) -> list[Chart]:
    own = [result.facts[result.player] for result in results]
    titles = Counter(title for each in own for title in each.words.get("titles", ()))
    sizes = Counter(
        bisect_right(SIZE_EDGES, size) for each in own for size in each.numbers.get("sizes", ())
    )
    perfect = SIZE_LABELS.index("100")
    colours = [theme.BLUE] * perfect + [theme.GOLD] + [theme.RED] * len(SIZE_LABELS)
    return [
        Chart("Your titles", [Bar(t, titles[t], str(titles[t]), TITLE_COLOURS[t]) for t in Title]),
        Chart(
            "Your sizes at the count",
            [
                Bar(label, sizes[n], str(sizes[n]), colours[n])
                for n, label in enumerate(SIZE_LABELS)
            ],
            upright=True,
        ),
    ]
