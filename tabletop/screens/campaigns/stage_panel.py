"""Draws what a stage is: its rivals, story, twist and goals."""

from collections.abc import Container, Sequence

from tabletop.core.errors import listed
from tabletop.solo.campaigns import Stage
from tabletop.solo.rivals import rival_named
from tabletop.ui import theme
from tabletop.ui.layout import CENTRE, TOP_LEFT, Box, Point, cut_bottom, cut_left, cut_top, spread
from tabletop.ui.portraits import draw_portrait
from tabletop.ui.widgets import Ui

_GOAL = 32
_STORY = theme.Style(19, theme.PAPER)
_TWIST = theme.Style(17, theme.ICE, "bold")


def draw_stage(ui: Ui, box: Box, stage: Stage, stars: Container[int]) -> None:
    place = f"Stage {stage.number + 1} of {len(stage.campaign.stages)}"
    ui.text(place, cut_top(box, 18), theme.SMALL, CENTRE)
    ui.text(stage.entry.name, cut_top(box, 32, 8), theme.Style(24, theme.GOLD, "bold"), CENTRE)
    _draw_rivals(ui, cut_top(box, 100, 14), stage)
    draw_goals(ui, cut_bottom(box, 3 * _GOAL + 8, 8), stage.goals_in_words, stars)
    twist = min(ui.height_of(stage.entry.twist, _TWIST, box.w), 88)
    ui.text(stage.entry.twist, cut_bottom(box, twist, 8), _TWIST, TOP_LEFT)
    ui.text(stage.entry.story, box, _STORY, TOP_LEFT)


def _draw_rivals(ui: Ui, box: Box, stage: Stage) -> None:
    seats = stage.rivals
    rivals = [rival for seat in seats if (rival := rival_named(seat.rival))]
    if len(rivals) == 1:
        draw_portrait(ui, rivals[0], cut_left(box, 96, 14).move_to(h=96))
        ui.text(rivals[0].name, cut_top(box, 22), theme.STRONG)
        ui.text(f"{seats[0].role}, {rivals[0].style}", cut_top(box, 20), theme.LABEL)
        ui.text(rivals[0].about, box, theme.SMALL, TOP_LEFT)
        return
    for rival, cell in zip(
        rivals, spread(cut_top(box, 52, 8).move_to(h=48), len(rivals), 48, 14), strict=True
    ):
        draw_portrait(ui, rival, cell)
    names = listed((f"{seat.name} ({seat.bot})" for seat in seats), "and")
    ui.text(names, box, theme.NOTE, (0.5, 0))


def draw_goals(ui: Ui, box: Box, goals: Sequence[str], stars: Container[int]) -> None:
    box = ui.panel(box, theme.DARK, (8, 4))
    height = box.h / len(goals)
    for number, words in enumerate(goals):
        row = cut_top(box, height)
        draw_star(ui, cut_left(row, 28, 4).center, 2, earned=number in stars)
        ui.text(words, row, theme.Style(16, theme.GOLD if number in stars else theme.WHITE))


def draw_star(ui: Ui, at: Point, zoom: float, *, earned: bool) -> None:
    ui.sprite("icons/star" if earned else "icons/no-star", at, zoom)
