"""Draws a rival's portrait."""

from tabletop.bots.rivals import Rival
from tabletop.ui import art, theme
from tabletop.ui.canvas import Canvas
from tabletop.ui.layout import Box


def draw_portrait(canvas: Canvas, rival: Rival, box: Box, edge: str = theme.OUTLINE) -> None:
    """`box` is square. The edge goes outside it."""
    name, pixels = rival.portrait, canvas.real(box).w
    picture = canvas.viewport.cache.get(
        (name, pixels), lambda: art.enlarged(art.pixels(name), pixels / art.native_size(name)[0])
    )
    canvas.place(picture, box.center)
    canvas.frame(box.inflate(6, 6), edge, 4)
