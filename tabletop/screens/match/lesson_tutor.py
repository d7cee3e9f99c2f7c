"""Draws the tutor, their speech and their spotlight."""

from collections.abc import Sequence

from tabletop.screens.match.lesson_plan import Lesson
from tabletop.ui import theme
from tabletop.ui.canvas import Canvas
from tabletop.ui.layout import BOTTOM, CENTRE, Box, cut_bottom, cut_left
from tabletop.ui.widgets import Ui

_SHADE = "#1a122690"
_SPEECH = theme.Style(18, theme.OUTLINE)
_OBJECTION = theme.Skin("#fff29a", theme.WHITE, theme.GOLD)


def dim_all_but(ui: Ui, lit: Sequence[Box]) -> None:
    def paint(shade: Canvas) -> None:
        shade.surface.fill(_SHADE)
        for box in (*lit, Box(0, 0, shade.box.w, theme.BAR)):
            shade.surface.fill("#00000000", shade.real(box).clip(shade.surface.get_rect()))

    ui.surface.blit(ui.cached(("spotlight", *map(tuple, lit)), ui.box.size, paint))


def draw_tutor(
    ui: Ui, box: Box, lesson: Lesson, words: str, progress: str, *, objecting: bool
) -> Box:
    """Returns the room that is left under the speech."""
    ui.panel(box, theme.SLATE)
    ui.frame(box, theme.ICE)
    box = box.inflate(-20, -20)
    foot, side = cut_bottom(box, 38, 6), cut_left(box, 96, 12)
    ui.text(progress, cut_left(foot, 96, 12), theme.SMALL, CENTRE)
    ui.text(lesson.tutor, cut_bottom(side, 20), theme.LABEL.tinted(theme.GOLD), CENTRE)
    ui.sprite(lesson.portrait, side.midbottom, frame=int(ui.time % 2.5 > 2.2), anchor=BOTTOM)
    skin, mouth = _OBJECTION if objecting else theme.CARD, side.bottom - 36
    ui.panel(box, skin)
    ui.polygon([(box.x + 3, mouth - 12), (box.x - 12, mouth), (box.x + 3, mouth + 6)], skin.fill)
    ui.text(words, box.inflate(-24, -12), _SPEECH)
    return foot
