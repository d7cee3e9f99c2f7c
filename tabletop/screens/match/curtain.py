"""The curtain that hangs over the hand while several people share a screen."""

from tabletop.ui import theme
from tabletop.ui.canvas import Canvas
from tabletop.ui.controls import Action
from tabletop.ui.layout import CENTRE, Box, around, columns
from tabletop.ui.widgets import Ui

_FOLD = ("#4f1630", "#8c1f3a", "#cf3440", "#8c1f3a", "#8c1f3a")


def draw_curtain(ui: Ui, box: Box, waiting_for: str | None, lift: Action) -> None:
    ui.place(ui.cached("curtain", box.size, _paint), box.center)
    if waiting_for is not None:
        words = f"{waiting_for}, it is your move. Everyone else, look away."
        style = theme.Style(20, face="bold", outlined=True)
        ui.text(words, around(box.center, box.w - 20, 32).move(0, -28), style, CENTRE)
        button = around(box.center, 280, 46).move(0, 22)
        ui.button(button, "Show my hand", lift, primary=True)


def _paint(canvas: Canvas) -> None:
    box = canvas.box
    for fold in columns(box, int(box.w // 40), 0):
        for place, strip in enumerate(columns(fold, len(_FOLD), 0)):
            hem = (14, 10, 6, 6, 10)[place]
            canvas.fill(Box(strip.x, 0, strip.w + 1, box.h - hem), _FOLD[place])
            canvas.fill(Box(strip.x, box.h - hem, strip.w + 1, 6), "#dba520")
    canvas.panel(Box(0, 0, box.w, 14), theme.BRASS)
