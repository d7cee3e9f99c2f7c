"""Bar charts, for the statistics and the balance lab."""

import math
from dataclasses import dataclass

from tabletop.ui import theme
from tabletop.ui.canvas import Canvas
from tabletop.ui.layout import (
    BOTTOM,
    CENTRE,
    RIGHT,
    Box,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    rows,
)

_NARROWEST_BAR = 210
"""With its label and note. Bars that do not fit in one column go in several."""


@dataclass(frozen=True)
class Bar:
    label: str
    value: float
    note: str
    """The value in words."""
    colour: str = theme.BLUE


@dataclass(frozen=True)
class Chart:
    title: str
    bars: list[Bar]
    upright: bool = False
    full: float | None = None
    """The value of a bar of full length; by default the largest."""


def draw_chart(canvas: Canvas, box: Box, chart: Chart) -> None:
    box = canvas.panel(box, theme.DARK, (12, 9))
    canvas.text(chart.title, cut_top(box, 26, 6), theme.STRONG)
    full = chart.full or max((bar.value for bar in chart.bars), default=0) or 1
    if chart.upright:
        for bar, cell in zip(chart.bars, columns(box, len(chart.bars), 3), strict=True):
            draw_column(canvas, cell, bar.label, 34, {bar.colour: bar.value / full})
            canvas.text(bar.note, cell, theme.SMALL.tinted(theme.WHITE), BOTTOM)
        return
    most_down = max(1, int(box.h // 19))
    across = max(1, min(math.ceil(len(chart.bars) / most_down), int(box.w // _NARROWEST_BAR)))
    down = min(most_down, math.ceil(len(chart.bars) / across))
    box.h = min(box.h, 34 * down)
    cells = (row for column in columns(box, across, 14) for row in rows(column, down, 2))
    for bar, row in zip(chart.bars, cells, strict=False):
        canvas.text(bar.label, cut_left(row, 104, 4), theme.SMALL.tinted(theme.WHITE))
        canvas.text(bar.note, cut_right(row, 104 if across == 1 else 58, 4), theme.SMALL, RIGHT)
        canvas.fill(track := row.inflate(0, -row.h / 4), theme.OUTLINE)
        canvas.fill(cut_left(track, track.w * bar.value / full), bar.colour)


def draw_column(canvas: Canvas, box: Box, label: str, foot: float, bars: dict[str, float]) -> None:
    """Cut a label `foot` high off `box`, then bars side by side: shares of 1, by colour."""
    canvas.text(label, cut_bottom(box, foot, 2).inflate(2, 0), theme.SMALL, CENTRE)
    for cell, (colour, share) in zip(columns(box, len(bars), 2), bars.items(), strict=True):
        canvas.fill(cut_bottom(cell, max(2, (cell.h - 20) * share)), colour)
    cut_bottom(box, max(2, (box.h - 20) * max(bars.values())))
