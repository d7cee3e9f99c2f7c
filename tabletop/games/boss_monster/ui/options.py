"""Draws the choices that are made in words, such as between the parts of an "either ... or"."""

from functools import partial
from typing import NamedTuple

import pygame

from tabletop.ui import theme
from tabletop.ui.controls import Control
from tabletop.ui.layout import CENTRE, Box, cut_left, cut_top

from ..model.abilities import Ability
from ..model.cards import Family, without
from ..model.moves import Act, Move
from ..model.state import GameState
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
    ways, table = frame.choosing.abilities, frame.table
    return [Option(_wording(ability, move), move) for ability, move in ways] or [
        Option(_of_second_item(table, move) if move.card else button_label(table, move), move)
        for move in frame.choosing.parts
    ]


def _wording(ability: Ability, move: Move | None) -> str:
    kind = move.card.kind if move and move.card else None
    copied = (
        f"As {kind.gained[-1]}: " if kind and kind.family is Family.ITEM and kind.gained else ""
    )
    return copied + (part_text(ability) if ability.part else ability_text(ability))


def _of_second_item(table: GameState, move: Move) -> str:
    assert move.card is not None and table.asked is not None
    kept = without(table.players[table.asked].ready, move.card)[0]
    if move.act is Act.USE:
        now = _wording(move.card.kind.abilities[move.ability], move)
        return f"Use {move.card} now, and keep {kept}. {now}"
    later = " ".join(ability_text(each) for each in kept.kind.activated if each.part < 2)
    return f"Keep {kept}, and flip {move.card} face down unused. For later: {later}"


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
            frame.mark_hint(key, (row.right - 42, row.centery))
