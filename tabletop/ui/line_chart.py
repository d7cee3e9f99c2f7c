"""Line charts, for the race of a match and for a rating."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from tabletop.ui import theme
from tabletop.ui.canvas import Canvas
from tabletop.ui.layout import CENTRE, RIGHT, Box, Point, around, cut_bottom, cut_left, cut_top

_LABEL_HEIGHT = 16
_APART = 2
"""Each line is drawn this much lower than the last, so that equal lines all show."""


@dataclass(frozen=True)
class Line:
    name: str
    colour: str
    pieces: Sequence[Sequence[Point]]
    """Each is drawn unbroken."""


@dataclass(frozen=True)
class LineChart:
    title: str
    lines: Sequence[Line]
    across: Mapping[float, str]
    """The labels along the bottom."""
    up: Mapping[float, str]
    """The labelled rules. The chart is tall enough to show them all."""
    marked: Sequence[Point] = field(default=())


def draw_line_chart(canvas: Canvas, box: Box, chart: LineChart, shown: float = 1) -> None:
    """`shown` is the share of the lines that is drawn, from the left."""
    box = canvas.panel(box, theme.DARK, (12, 9))
    canvas.text(chart.title, cut_top(box, 24, 2), theme.STRONG)
    if len(chart.lines) > 1:
        _draw_legend(canvas, cut_top(box, 18), chart.lines)
    widest = max(canvas.measure(label, theme.SMALL)[0] for label in chart.up.values())
    side, foot = cut_left(box, widest, 4), cut_bottom(box, _LABEL_HEIGHT)
    plot = box.inflate(-20, -22)
    points = [point for line in chart.lines for piece in line.pieces for point in piece]
    xs, ys = [x for x, _ in points], [*(y for _, y in points), *chart.up]
    left, width, low, height = min(xs), max(xs) - min(xs) or 1, min(ys), max(ys) - min(ys) or 1

    def placed(x: float, y: float) -> Point:
        return plot.x + plot.w * (x - left) / width, plot.bottom - plot.h * (y - low) / height

    taken: list[Box] = []

    def label(words: str, room: Box, align: Point) -> None:
        if room.collidelist(taken) < 0:
            taken.append(canvas.text(words, room, theme.SMALL, align))

    for value, words in chart.up.items():
        y = placed(left, value)[1]
        canvas.fill(Box(box.x, y, box.w, 1), theme.RAISED)
        label(words, around((side.centerx, y), side.w, _LABEL_HEIGHT + 4), RIGHT)
    for value, words in chart.across.items():
        at = placed(value, low)[0], foot.centery + 2
        label(words, around(at, canvas.measure(words, theme.SMALL)[0] + 8, foot.h + 4), CENTRE)
    with canvas.clipped(Box(box.x, box.y, box.w * shown, box.h)):
        for number, line in enumerate(chart.lines):
            drop = _APART * (number - (len(chart.lines) - 1) / 2)
            for piece in line.pieces:
                path = [(x, y + drop) for x, y in (placed(*point) for point in piece)]
                canvas.line([path[0], *path], line.colour, 3)
                canvas.fill(around(path[-1], 7, 7), line.colour)
        for point in chart.marked:
            canvas.sprite("icons/star", placed(*point))


def _draw_legend(canvas: Canvas, box: Box, lines: Sequence[Line]) -> None:
    for place, line in enumerate(lines):
        canvas.fill(around(cut_left(box, 10, 4).center, 10, 10), line.colour)
        room = Box(box.topleft, (box.w / (len(lines) - place), box.h))
        cut_left(box, canvas.text(line.name, room, theme.SMALL.tinted(line.colour)).w, 12)
