"""Draws the parts of an "either ... or", or a card's several abilities, to choose between."""

from functools import partial
from typing import NamedTuple

import pygame

from tabletop.ui import theme
from tabletop.ui.controls import Control
from tabletop.ui.layout import CENTRE, Box, cut_left, cut_top

from ..model.moves import Move
from ..text.cards import ability_text, part_text
from ..text.prompts import button_label
from .frame import Frame

_WORDS = theme.Style(16)
_GAP, _LEAST_HEIGHT = 4, 40
_NUMBER_KEYS = range(pygame.K_1, pygame.K_9 + 1)


class Option(NamedTuple):
    words: str
    move: Move | None
    """`None` if it cannot be chosen now."""


def options_of(frame: Frame) -> list[Option]:
    choosing = frame.choosing
    if not (abilities := choosing.abilities):
        return [Option(button_label(frame.table, move), move) for move in choosing.parts]
    assert choosing.selected is not None
    moves, family = {m.ability: m for m in choosing.to_confirm}, choosing.selected.kind.family
    return [
        Option(part_text(each) if each.part else ability_text(each, family), moves.get(each.number))
        for each in abilities
    ]


def draw_options(frame: Frame, options: list[Option]) -> None:
    """In the hand's place, a wide button for each."""
    ui = frame.ui
    box = ui.panel(frame.layout.hand_box(wide=frame.wide_hand), theme.DARK, (8, 7))
    needs = [max(_LEAST_HEIGHT, ui.height_of(o.words, _WORDS, box.w - 160) + 8) for o in options]
    total = sum(needs) + _GAP * (len(needs) - 1)
    spare = min(max(box.h - total, 0) / len(needs), 24)
    with ui.pane(box, "options", total) as content:
        content.w = content.w if total > box.h else box.w
        for number, (option, need) in enumerate(zip(options, needs, strict=True)):
            _draw_option(frame, cut_top(content, need + spare, _GAP), number, option)


def _draw_option(frame: Frame, row: Box, number: int, option: Option) -> None:
    ui, move, hot = frame.ui, option.move, False
    if move:
        key, play = ("option", move.text), partial(frame.choosing.play, move)
        keys = tuple(_NUMBER_KEYS[number : number + 1])
        hot = ui.add(Control(key, row, play, keys, preferred=True))
    inside = ui.panel(row, theme.KEY_HOT if hot else theme.KEY if move else theme.DARK, (8, 2))
    ink = theme.GOLD if move else theme.FAINT
    label = str(number + 1) if move else "Not now"
    ui.text(label, cut_left(inside, 64, 8), theme.LABEL.tinted(ink), CENTRE)
    inside.w -= 72
    ui.text(option.words, inside, _WORDS if move else _WORDS.tinted(ink))
    if move:
        ui.focus_ring(key, row.inflate(-8, -8))
        if frame.suggests([move]):
            frame.mark_hint((row.right - 42, row.centery))
