"""A slime's size against the perfect one."""

from tabletop.ui import theme
from tabletop.ui.canvas import Canvas
from tabletop.ui.layout import CENTRE, Box, around
from tabletop.ui.tween import clamp

from ..rules import Rules

_MARK = 0.84


def draw_gauge(
    canvas: Canvas, box: Box, size: float, rules: Rules, colour: str, could_be: int | None = None
) -> None:
    canvas.panel(box, theme.DARK)
    track = box.inflate(-10, -10)

    def fill_to(value: float, fill: str) -> None:
        width = track.w * clamp(_MARK * value / rules.perfect_size)
        canvas.fill(Box(track.x, track.y, width, track.h), fill)

    mark = track.x + track.w * _MARK
    canvas.fill(Box(mark, track.y, track.right - mark, track.h), "#4f1630")
    if could_be is not None:
        fill_to(could_be, "#cf3440" if could_be >= rules.burst_from else theme.EDGE)
    fill_to(size, theme.RED if round(size) >= rules.burst_from else colour)
    canvas.fill(around((mark, box.centery), 4, box.h + 6), theme.GOLD)
    then = "" if could_be is None else f" to {could_be}"
    words = f"{round(size)}{then or f' / {rules.perfect_size}'}"
    style = theme.Style(20, face="bold", outlined=True)
    canvas.text(words, Box(track.x, box.y, mark - track.x, box.h), style, CENTRE)
