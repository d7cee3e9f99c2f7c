"""Draws what a stage is: its rivals, story, twist and goals."""

from collections.abc import Container, Sequence

from tabletop.bots.rivals import rival_named
from tabletop.solo.campaigns import Stage
from tabletop.ui import theme
from tabletop.ui.layout import CENTRE, TOP_LEFT, Box, Point, columns, cut_bottom, cut_left, cut_top
from tabletop.ui.portraits import draw_portrait
from tabletop.ui.widgets import Ui

_GOAL = 32
_STORY = theme.Style(19, theme.PAPER)
_TWIST = theme.Style(17, theme.ICE, "bold")


def draw_stage(ui: Ui, box: Box, stage: Stage, stars: Container[int]) -> None:
    place = f"Stage {stage.number + 1} of {len(stage.campaign.stages)}"
    ui.text(place, cut_top(box, 18), theme.SMALL, CENTRE)
    ui.text(stage.entry.name, cut_top(box, 32, 8), theme.Style(24, theme.GOLD, "bold"), CENTRE)
    _draw_rivals(ui, box, stage)
    draw_goals(ui, cut_bottom(box, 3 * _GOAL + 8, 8), stage.goals_in_words, stars)
    twist = min(ui.height_of(stage.entry.twist, _TWIST, box.w), 88)
    ui.text(stage.entry.twist, cut_bottom(box, twist, 8), _TWIST, TOP_LEFT)
    ui.text(stage.entry.story, box, _STORY, TOP_LEFT)


def _draw_rivals(ui: Ui, box: Box, stage: Stage) -> None:
    """They are cut from the top of `box`, two to a row."""
    seats = [(rival, seat) for seat in stage.rivals if (rival := rival_named(seat.rival))]
    if len(seats) == 1:
        (rival, seat), row = seats[0], cut_top(box, 96, 18)
        draw_portrait(ui, rival, cut_left(row, 96, 14))
        ui.text(rival.name, cut_top(row, 22), theme.STRONG)
        ui.text(f"{seat.role}, {rival.style}", cut_top(row, 20), theme.LABEL)
        ui.text(rival.about, row, theme.SMALL, TOP_LEFT)
        return
    cells = (cell for _ in seats for cell in columns(cut_top(box, 48, 12), 2))
    for (rival, seat), cell in zip(seats, cells, strict=False):
        draw_portrait(ui, rival, cut_left(cell, 48, 8))
        ui.text(rival.name, cut_top(cell, 24), theme.LABEL)
        ui.text(f"{seat.bot}, {rival.style}".capitalize(), cell, theme.SMALL, TOP_LEFT)


def draw_goals(ui: Ui, box: Box, goals: Sequence[str], stars: Container[int]) -> None:
    box = ui.panel(box, theme.DARK, (8, 4))
    height = box.h / len(goals)
    for number, words in enumerate(goals):
        row = cut_top(box, height)
        draw_star(ui, cut_left(row, 28, 4).center, 2, earned=number in stars)
        ui.text(words, row, theme.Style(16, theme.GOLD if number in stars else theme.WHITE))


def draw_star(ui: Ui, at: Point, zoom: float, *, earned: bool) -> None:
    ui.sprite("icons/star" if earned else "icons/no-star", at, zoom)
