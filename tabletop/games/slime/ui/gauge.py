"""The bar that shows a slime's size against the perfect size."""

from tabletop.ui import theme
from tabletop.ui.canvas import Canvas
from tabletop.ui.layout import CENTRE, Box, around
from tabletop.ui.tween import clamp

from ..rules import Rules

_PERFECT_AT = 0.84


def draw_gauge(
    canvas: Canvas, box: Box, size: float, rules: Rules, colour: str, preview: int | None = None
) -> None:
    """`preview` is the size that the slime would have after the card under the pointer."""
    canvas.panel(box, theme.DARK)
    track = box.inflate(-10, -10)

    def fill_to(value: float, fill: str) -> None:
        width = track.w * clamp(_PERFECT_AT * value / rules.perfect_size)
        canvas.fill(Box(track.x, track.y, width, track.h), fill)

    mark = track.x + track.w * _PERFECT_AT
    canvas.fill(Box(mark, track.y, track.right - mark, track.h), "#4f1630")
    if preview is not None:
        fill_to(preview, "#cf3440" if rules.bursts(preview) else theme.EDGE)
    fill_to(size, theme.RED if rules.bursts(round(size)) else colour)
    canvas.fill(around((mark, box.centery), 4, box.h + 6), theme.GOLD)
    then = "" if preview is None else f" to {preview}"
    words = f"{round(size)}{then or f' / {rules.perfect_size}'}"
    style = theme.Style(20, face="bold", outlined=True)
    canvas.text(words, Box(track.x, box.y, mark - track.x, box.h), style, CENTRE)
