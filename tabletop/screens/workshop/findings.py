"""Draws the balance lab's figures: before, after, and the difference with its interval."""

from collections.abc import Sequence

from tabletop.bots.balance import SHARE
from tabletop.bots.experiment import Finding
from tabletop.ui import theme
from tabletop.ui.canvas import Canvas
from tabletop.ui.charts import draw_column
from tabletop.ui.layout import BOTTOM, RIGHT, Box, around, columns, cut_left, cut_right, cut_top
from tabletop.ui.widgets import Ui

_BEFORE, _AFTER = theme.FAINT, theme.GOLD
_INKS = {0: theme.SOFT, 1: theme.GOOD, -1: theme.BAD}
_ROW, _HEAD, _HISTOGRAM, _GAP = 28, 44, 168, 6


def draw_findings(ui: Ui, box: Box, topics: Sequence[Sequence[Finding]]) -> None:
    heights = [
        _HEAD + (_HISTOGRAM if rows[0].topic.spread else _ROW * len(rows)) for rows in topics
    ]
    total = sum(heights) + _GAP * (len(heights) - 1)
    with ui.pane(box, "findings", total) as content:
        content.w = content.w if total > box.h else box.w
        for rows, height in zip(topics, heights, strict=True):
            panel = cut_top(content, height * max(1, (box.h - 1) / total) ** 0.95, _GAP)
            panel = ui.panel(panel, theme.DARK, (12, 7))
            _draw_head(ui, cut_top(panel, 26, 2), rows[0])
            if rows[0].topic.spread:
                _draw_histogram(ui, panel, rows)
            else:
                _draw_rows(ui, panel, rows, box)


def _draw_head(canvas: Canvas, box: Box, finding: Finding) -> None:
    topic = finding.topic
    if not topic.spread:
        unit = "percentage points" if topic.unit == SHARE else topic.unit
        canvas.text(f"Difference, in {unit}", cut_right(box, 250), theme.SMALL, RIGHT)
    for side, colour in zip(reversed(topic.sides), (_AFTER, _BEFORE), strict=True):
        canvas.text(side, cut_right(box, 84, 6), theme.SMALL)
        canvas.fill(around(cut_right(box, 12).center, 12, 12), colour)
    canvas.text(topic.title, box, theme.STRONG)


def _draw_rows(canvas: Canvas, box: Box, rows: Sequence[Finding], visible: Box) -> None:
    full = max(abs(value or 0) for each in rows for value in (each.before, each.after)) or 1
    ends = [abs(end) for each in rows for end in each.difference or ()]
    reach, height = max(ends, default=0) or 1, box.h / len(rows)
    for finding in rows:
        if not visible.colliderect(row := cut_top(box, height)):
            continue
        ink, axis = _INKS[finding.direction], row.h
        row = around(row.center, row.w, 24)
        canvas.text(finding.label, cut_left(row, 148, 6), theme.Style(15))
        bars = around(cut_left(row, 84, 4).center, 84, 18)
        for value, colour in ((finding.before, _BEFORE), (finding.after, _AFTER)):
            bar = cut_top(bars, 8, 2)
            canvas.fill(cut_left(bar, max(1, bar.w * abs(value or 0) / full)), colour)
        for value, colour in ((finding.before, theme.SOFT), (finding.after, _AFTER)):
            cell = cut_left(row, 66)
            canvas.text(finding.written(value), cell, theme.LABEL.tinted(colour), RIGHT)
        style = theme.LABEL.tinted(ink) if finding.direction else theme.SMALL
        canvas.text(finding.verdict, cut_right(row, 142, 8), style, RIGHT)
        canvas.text(finding.change, cut_right(row, 164), theme.SMALL.tinted(ink), RIGHT)
        _draw_interval(canvas, around(row.center, row.w - 20, axis), finding, reach)


def _draw_interval(canvas: Canvas, box: Box, finding: Finding, reach: float) -> None:
    canvas.fill(around(box.center, 2, box.h + 1), theme.EDGE)
    if finding.difference:
        ink, y = _INKS[finding.direction], box.centery
        middle, low, high = (box.centerx + box.w / 2 * each / reach for each in finding.difference)
        canvas.fill(Box(low, y - 1, high - low, 2), ink)
        for x in (low, high):
            canvas.fill(around((x, y), 2, 10), ink)
        canvas.polygon([(middle - 6, y), (middle, y - 6), (middle + 6, y), (middle, y + 6)], ink)


def _draw_histogram(canvas: Canvas, box: Box, ranges: Sequence[Finding]) -> None:
    full = max(value or 0 for each in ranges for value in (each.before, each.after)) or 1
    for finding, cell in zip(ranges, columns(box, len(ranges), 4), strict=True):
        bars = {_BEFORE: (finding.before or 0) / full, _AFTER: (finding.after or 0) / full}
        draw_column(canvas, above := cell.inflate(-14, 0), finding.label, 20, bars)
        if finding.direction:
            ink = theme.LABEL.tinted(_INKS[finding.direction])
            canvas.text(finding.verdict, above.inflate(14, 0), ink, BOTTOM)
