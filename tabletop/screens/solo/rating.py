"""The chart of a game's rating, on the statistics screen."""

from tabletop.solo import rating
from tabletop.storage.progress import Progress
from tabletop.ui import theme
from tabletop.ui.layout import CENTRE, Box, cut_bottom
from tabletop.ui.line_chart import Line, LineChart, draw_line_chart
from tabletop.ui.widgets import Ui

_HOW = "Free play against bots is rated, if it is unassisted and has the printed cards."


def draw_rating(ui: Ui, box: Box, progress: Progress, game: str) -> None:
    ui.text(_HOW, cut_bottom(box, 24, 4), theme.NOTE, CENTRE)
    history = rating.history(progress, game) or [rating.START]
    if len(history) > rating.SETTLED_AFTER:
        title = f"Your rating is {history[-1]}. Its peak here is {max(history)}."
    else:
        title = f"Your rating is {history[-1]}. It settles after {rating.SETTLED_AFTER} matches."
    line = Line("Rating", theme.GOLD, [list(enumerate(history))])
    across = {(len(history) - 1) / 2: f"Rated matches shown: {len(history) - 1}"}
    up = {float(each): f"{name.capitalize()} {each}" for name, each in rating.levels(game).items()}
    draw_line_chart(ui, box, LineChart(title, [line], across, up))
