"""Draws the panel that states a puzzle's goal, and holds its buttons."""

from collections.abc import Mapping
from dataclasses import dataclass

import pygame

from tabletop.solo.puzzles import GRADES, Puzzle
from tabletop.ui import theme
from tabletop.ui.controls import Action
from tabletop.ui.layout import (
    RIGHT,
    TOP_LEFT,
    Box,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
)
from tabletop.ui.widgets import Ui

_KEYS = {"Retry": pygame.K_z, "Nudge": pygame.K_h, "Answer": pygame.K_a, "Next": pygame.K_j}
_WORDS = theme.Style(15, theme.PAPER)


@dataclass(frozen=True)
class Note:
    heading: str
    colour: str
    words: str
    picture: str | None = None


def draw_panel(
    ui: Ui,
    box: Box,
    puzzle: Puzzle,
    goal: str,
    note: Note | None,
    actions: Mapping[str, Action | None],
    primary: str | None,
) -> None:
    inside = ui.panel(box, theme.SLATE, (10, 8))
    ui.frame(box, note.colour if note else theme.EDGE)
    head = cut_top(inside, 22, 4)
    ui.text(GRADES[puzzle.grade], cut_right(head, 62), theme.SMALL, RIGHT)
    ui.text(puzzle.name, head, theme.Style(17, theme.GOLD, "bold"))
    cells = columns(cut_bottom(inside, 34, 4).inflate(6, 0), len(actions), 3)
    for (label, action), cell in zip(actions.items(), cells, strict=True):
        keys, style = (_KEYS[label],), theme.Style(14, face="bold")
        ui.button(cell, label, action, hotkeys=keys, primary=label == primary, style=style)
    aim, _, detail = goal.partition("\n")
    ui.text(aim, cut_top(inside, ui.height_of(aim, theme.LABEL, inside.w), 6), theme.LABEL)
    if note:
        row = cut_top(inside, 22)
        if note.picture:
            ui.place(ui.art(note.picture, 1.5), cut_left(row, 22, 4).center)
        ui.text(note.heading, row, theme.STRONG.tinted(note.colour))
    words = note.words if note else detail
    with ui.pane(inside, "note", ui.height_of(words, _WORDS, inside.w - 14)) as inside:
        ui.text(words, inside, _WORDS, TOP_LEFT)
