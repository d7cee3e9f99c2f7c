"""Boss Monster's charts on the statistics screen."""

from collections import Counter
from collections.abc import Sequence

from tabletop.storage.results import Result
from tabletop.ui import theme
from tabletop.ui.charts import Bar, Chart

_MOST_SOULS = 12


def charts(results: Sequence[Result]) -> list[Chart]:
    played: Counter[str] = Counter()
    won: Counter[str] = Counter()
    souls: Counter[int] = Counter()
    for result in results:
        own = result.facts[result.player]
        played.update(own.words.get("boss", ()))
        won.update(own.words.get("boss", ()) if result.won else ())
        souls.update(min(count, _MOST_SOULS) for count in own.numbers.get("souls", ()))
    by_boss = [
        Bar(boss, won[boss] / games, f"{won[boss]} of {games}", theme.GREEN)
        for boss, games in played.most_common()
    ]
    by_souls = [
        Bar(f"{count}{'+' * (count == _MOST_SOULS)}", souls[count], str(souls[count]))
        for count in range(_MOST_SOULS + 1)
    ]
    return [
        Chart("Wins, by your boss", by_boss, full=1),
        Chart("Your souls at the end", by_souls, upright=True),
    ]
