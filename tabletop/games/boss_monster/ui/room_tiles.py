"""Paints a room as it stands in a dungeon."""

from typing import NamedTuple

import pygame

from tabletop.ui import art, theme
from tabletop.ui.canvas import Canvas
from tabletop.ui.layout import CENTRE, Box, cut_bottom, cut_left, cut_right, cut_top
from tabletop.ui.theme import Style

from ..engine import figures
from ..model.cards import Kind
from ..model.state import GameState, Player, Stack
from ..model.verbs import Aspect
from . import card_art
from .ability_signs import draw_summary
from .card_art import treasure_icons
from .card_faces import draw_icons, ink_on, skin_of
from .layout import NAME_HEIGHT

_LEAST_MARKED_SCENE = 72
"""A lower one has room only for a name, its damage and its treasure."""


class Tile(NamedTuple):
    """All that a room's picture shows."""

    damage: int | None
    treasure: tuple[str, ...]
    """Its icons as they count in Bait."""
    beneath: int = 0
    note: str = ""
    covers: str = ""
    deactivated: bool = False
    counters: int = 0
    no_text: bool = False


def tiles_of(table: GameState, player: Player) -> list[Tile]:
    damages = figures.damages(table, player)
    return [_tile(table, stack, damages) for stack in player.dungeon]


def _tile(table: GameState, stack: Stack, damages: dict[int, int]) -> Tile:
    beneath = len(stack.cards) - (not stack.face_down)
    if room := stack.room:
        return Tile(
            damages[room.id],
            figures.icons(table, room) * min(figures.treasure_factor(table, room), 4),
            beneath,
            counters=table.state_of(room).counters,
            no_text=bool(figures.forbidden(table, Aspect.TEXT, room)),
        )
    if stack.face_down is None:
        return Tile(0, stack.cards[-1].kind.treasure, beneath, "Deactivated", deactivated=True)
    kind, covers = stack.face_down.kind, f"on {stack.cards[-1]}" if beneath else ""
    damage = None if kind.damage_varies else kind.damage
    return Tile(damage, kind.treasure, beneath, "Face down", covers)


def paint_room(kind: Kind, tile: Tile, art_frame: int, scene_height: float, canvas: Canvas) -> None:
    below = canvas.box
    scene = cut_top(below, scene_height)
    canvas.fill(canvas.box, theme.NIGHT)
    compact = scene.h < _LEAST_MARKED_SCENE
    if kind.is_back:
        name = cut_top(scene, NAME_HEIGHT)
        card_art.backdrop(canvas, "rooms/building", scene, anchor=(0.5, 0.8))
        canvas.fill(name, theme.RAISED)
        canvas.fill(below, theme.RAISED)
        canvas.fill(below.inflate(-6, -4) if below.h > 30 else below, theme.PANEL)
        canvas.text("Face down", name, Style(14, face="bold"), CENTRE)
        _paint_note(canvas, cut_bottom(scene, 34), tile.covers, 13)
        return
    skin = skin_of(kind)
    name_style = Style(13 if compact else 14, ink_on(skin), "bold")
    lines = 1 if canvas.measure(kind.name, name_style._replace(size=13))[0] < scene.w - 2 else 2
    name = cut_top(scene, 16 if compact else NAME_HEIGHT + 14 * (lines - 1))
    card_art.draw_scene(canvas, kind, scene, art_frame)
    if tile.deactivated:
        ice = art.pixels(card_art.asset("effects/ice"))
        canvas.place(pygame.transform.scale(ice, canvas.real(scene).size), scene.center)
    elif tile.note:
        canvas.fill(scene, "#25439c70")
    canvas.fill(name, skin.fill)
    canvas.text(kind.name, name.inflate(-4, 0), name_style, CENTRE)
    if not compact:
        _paint_marks(canvas, kind, tile, cut_top(scene.inflate(-4, -4), 18))
    _paint_figures(canvas, kind, tile, cut_bottom(scene.copy(), 18 if compact else 24))
    if compact:
        _paint_note(canvas, cut_top(scene.copy(), 17), tile.note, 13)
    else:
        _paint_note(canvas, scene, tile.note)
    if below.h:
        _paint_text(canvas, kind, tile, below)
    canvas.fill(Box(0, 0, 1, canvas.box.h), theme.OUTLINE)
    canvas.fill(Box(canvas.box.w - 1, 0, 1, canvas.box.h), theme.OUTLINE)


def _paint_text(canvas: Canvas, kind: Kind, tile: Tile, below: Box) -> None:
    canvas.fill(below, skin_of(kind).fill)
    size, margins = (16, 12) if below.h > 110 else (13, 4)
    style = Style(size, theme.OUTLINE)
    paper = below.inflate(-6, -4) if below.h > 30 else below
    canvas.fill(paper, theme.FAINT if tile.deactivated or tile.no_text else theme.PAPER)
    if tile.no_text:
        canvas.text("no text for now", paper, style, CENTRE)
    elif canvas.height_of(kind.text, Style(13), paper.w - 4) <= paper.h + 2:
        canvas.text(kind.text or "no ability", paper.inflate(-margins, 0), style, CENTRE)
    else:
        draw_summary(canvas, kind, paper.inflate(-2, 0))


def _paint_note(canvas: Canvas, scene: Box, note: str, size: int = 15) -> None:
    canvas.text(note, scene, Style(size, face="bold", outlined=True), CENTRE)


def _paint_marks(canvas: Canvas, kind: Kind, tile: Tile, top: Box) -> None:
    marks = ["monster" if kind.monster else "trap"] + ["advanced"] * kind.advanced
    marks += ["ability"] * bool(kind.activated)
    plate = cut_left(top, 4 + 15 * len(marks))
    canvas.fill(plate, "#f1e2c260")
    draw_icons(canvas, marks, plate.inflate(-2, 0), 1.5)
    if tile.beneath:
        style = Style(13, face="bold", outlined=True)
        canvas.text(str(tile.beneath + 1), cut_right(top, 14), style, CENTRE)
        card_art.icon(canvas, "cards", cut_right(top, 18).center, 1.5)
    if tile.counters:
        plate = cut_right(top, 22 + 9 * len(str(tile.counters)))
        canvas.fill(plate, "#1a1226e0")
        card_art.icon(canvas, "counter", cut_left(plate, 19).center, 1.5)
        canvas.text(str(tile.counters), plate, theme.LABEL)


def _paint_figures(canvas: Canvas, kind: Kind, tile: Tile, foot: Box) -> None:
    zoom = foot.h / 12
    figure = "?" if tile.damage is None else str(tile.damage)
    change = 0 if tile.damage is None or kind.damage_varies else tile.damage - kind.damage
    plate = cut_left(foot, foot.h + 4 + 11 * len(figure) + 11 * bool(change))
    canvas.fill(plate, "#1a1226e0")
    card_art.icon(canvas, "damage", cut_left(plate, foot.h).center, zoom)
    ink = theme.GOOD if change > 0 else theme.BAD if change else theme.WHITE
    canvas.text(figure, plate, Style(round(10 * zoom), ink, "bold"))
    if change:
        x, y, up = plate.right - 8, plate.centery, 4 if change > 0 else -4
        canvas.polygon([(x - 5, y + up), (x + 5, y + up), (x, y - up)], ink)
    _paint_treasure(canvas, kind, tile, foot)


def _paint_treasure(canvas: Canvas, kind: Kind, tile: Tile, foot: Box) -> None:
    """Icons that were added are framed, and those that were removed are struck out."""
    if not (icons := list(tile.treasure or kind.treasure)):
        return
    zoom = foot.h / 12
    plate = cut_right(foot, min(foot.w - 2, 6 + 10 * zoom * len(icons)))
    canvas.fill(plate, "#1a1226e0")
    draw_icons(canvas, treasure_icons(kind, icons), plate.inflate(-4, 0), zoom)
    if not tile.treasure:
        canvas.fill(plate, "#1a122690")
        canvas.line(
            [plate.inflate(-4, -4).bottomleft, plate.inflate(-4, -4).topright], theme.RED, 3
        )
    elif tile.treasure != kind.treasure:
        canvas.frame(plate, theme.GOOD, 1)
