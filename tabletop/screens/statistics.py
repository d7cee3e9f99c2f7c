"""The player's record in each game, as charts."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from tabletop.games import GAMES, TITLES, listing
from tabletop.screens.game_ui import ui_of
from tabletop.screens.solo.rating import draw_rating
from tabletop.solo import rating
from tabletop.solo.counting import up_to_date
from tabletop.storage import results
from tabletop.storage.results import Result
from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.charts import Bar, Chart, draw_chart
from tabletop.ui.layout import CENTRE, Box, columns, cut_left, cut_top, rows, spread
from tabletop.ui.scene import Scene
from tabletop.ui.widgets import Ui

KINDS: dict[str, Callable[[Result], bool]] = {
    "Standard": lambda result: not (result.assisted or result.custom),
    "Assisted": lambda result: result.assisted and not result.custom,
    "Custom cards": lambda result: result.custom,
}
_ANY, _PEOPLE = "all", "people"
_RATING = "Rating"
_RECENT = 20


def level_of(result: Result, levels: Sequence[str]) -> str:
    """The strongest bot at the table, of `levels` that run from weak to strong."""
    bots = {seat.bot for seat in result.seats}
    return next((level for level in reversed(levels) if level in bots), _PEOPLE)


class Statistics(Scene):
    steps_per_frame = 60

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.results: list[Result] = []
        self.game, self.kind, self.level = GAMES[0].name, "Standard", _ANY
        self.task = self._read()

    def _read(self) -> Iterator[None]:
        for result in results.each(self.app.notify):
            if result.game in TITLES:
                self.results.append(result)
            yield
        self.results = results.oldest_first(self.results)
        self.progress = up_to_date(self.app.notify)
        self._open(self.results[-1].game if self.results else self.game)

    def _open(self, game: str) -> None:
        """Show the game's latest match, whatever its kind."""
        self.game, self.level = game, _ANY
        latest = next((result for result in reversed(self.results) if result.game == game), None)
        kinds = (kind for kind, fits in KINDS.items() if latest is None or fits(latest))
        self._pick("kind", next(kinds))

    def _pick(self, setting: str, value: str) -> None:
        setattr(self, setting, value)
        of_game = [result for result in self.results if result.game == self.game]
        self.kinds = {kind: f"{kind} ({sum(map(fits, of_game))})" for kind, fits in KINDS.items()}
        self.kinds[_RATING] = f"Rating {rating.current(self.progress, self.game)}"
        bots = list(listing(self.game).game_class.bots)
        self.levels: dict[str, list[Result]] = {level: [] for level in (*bots, _PEOPLE)}
        of_kind = list(filter(KINDS.get(self.kind), of_game))
        for result in of_kind:
            self.levels[level_of(result, bots)].append(result)
        self.shown = self.levels.get(self.level, of_kind)
        self.charts = [self._wins_by_level(), *ui_of(self.game).charts(self.shown)]

    def draw(self, ui: Ui) -> None:
        box = ui.page("Statistics", 1200, 680)
        ui.bottom_button(box, "Back", self.close)
        if self.task:
            ui.text(f"Reading your results: {len(self.results):,}", box, theme.STRONG, CENTRE)
            return
        kinds = cut_top(box, 38, 8)
        ui.choice(cut_left(kinds, 460, 24), "game", TITLES, self.game, self._open)
        ui.choice(kinds, "kind", self.kinds, self.kind, partial(self._pick, "kind"))
        if self.kind == _RATING:
            draw_rating(ui, box, self.progress, self.game)
            return
        levels = {level: level.capitalize() for level in (_ANY, *self.levels)}
        row = ui.labelled(cut_top(box, 38, 12), "Strongest rival", 130)
        ui.choice(row, "level", levels, self.level, partial(self._pick, "level"))
        if self.shown:
            record, wins = rows(cut_left(box, 460, 10), 2, 10)
            _draw_record(ui, record, self.shown)
            cells = [wins, *rows(box, len(self.charts) - 1, 10)]
            for chart, cell in zip(self.charts, cells, strict=True):
                draw_chart(ui, cell, chart)
        else:
            ui.text("No finished match of this kind yet.", box, theme.STRONG, CENTRE)

    def _wins_by_level(self) -> Chart:
        bars = []
        for level, played in self.levels.items():
            wins = sum(result.won for result in played)
            note = f"{wins} of {len(played)}" if played else "not played"
            bars.append(Bar(level.capitalize(), wins / max(len(played), 1), note, theme.GREEN))
        return Chart("Wins, by strongest rival", bars, full=1)


def _draw_record(ui: Ui, box: Box, played: Sequence[Result]) -> None:
    box = ui.panel(box, theme.DARK, (12, 14))
    wins, (streak, best) = sum(result.won for result in played), results.streaks(played)
    figures = {"Played": len(played), "Won": wins, "Streak": streak, "Best streak": best}
    cells = columns(cut_top(box, 84, 12), len(figures))
    for (label, figure), cell in zip(figures.items(), cells, strict=True):
        ui.text(str(figure), cut_top(cell, 52), theme.Style(40, theme.GOLD, "bold"), CENTRE)
        ui.text(label, cell, theme.NOTE, CENTRE)
    ui.text("Latest matches, oldest first", cut_top(box, 22, 4), theme.SMALL)
    recent = played[-_RECENT:]
    for result, cell in zip(recent, spread(cut_top(box, 30), len(recent), 20, 2, 0), strict=True):
        ui.fill(cell, theme.GREEN if result.won else theme.RAISED)
        ink = theme.LABEL.tinted(theme.OUTLINE if result.won else theme.SOFT)
        ui.text("W" if result.won else "L", cell, ink, CENTRE)
