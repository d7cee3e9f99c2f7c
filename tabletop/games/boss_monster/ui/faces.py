"""The fronts and backs of Boss Monster's cards."""

from collections.abc import Iterable

import pygame
from pygame import Surface

from tabletop.ui import theme
from tabletop.ui.canvas import Canvas
from tabletop.ui.layout import CENTRE, RIGHT, Box, cut_bottom, cut_left, cut_right, cut_top
from tabletop.ui.sprites import Side
from tabletop.ui.theme import Skin, Style

from ..model.cards import Family, Kind, Phase
from .scenery import draw_scene, icon, looks, named

WIDTH, HEIGHT = 156, 186

_MONSTER = Skin("#8c1f3a", "#cf3440", "#4f1630")
_TRAP = Skin("#17707a", "#25ada3", "#123f4d")
_SPELL = Skin("#632b9e", "#c58bf5", "#372a50")
_HERO = Skin("#25439c", "#5cb2f7", "#271c3a")
_PHASE_ICONS = {Phase.BUILD: "hammer", Phase.ADVENTURE: "axe"}


def skin_of(kind: Kind) -> Skin:
    if kind.advanced or kind.epic:
        return theme.BRASS
    if kind.family is Family.ROOM:
        return _MONSTER if kind.monster else _TRAP
    return {Family.SPELL: _SPELL, Family.HERO: _HERO}.get(kind.family, theme.KEY)


def ink_on(skin: Skin) -> str:
    return theme.OUTLINE if skin is theme.BRASS else theme.WHITE


def type_of(kind: Kind) -> str:
    match kind.family:
        case Family.ROOM:
            return "Monster" if kind.monster else "Trap"
        case Family.SPELL:
            return "Either phase" if len(kind.phases) > 1 else kind.phases[0].capitalize()
        case Family.BOSS:
            return f"{kind.xp} XP"
    return "Epic hero" if kind.epic else "Hero"


def front(kind: Kind) -> Side:
    def paint(canvas: Canvas, size: float) -> Surface:
        if size >= 1:
            box = WIDTH * size, HEIGHT * size
            return canvas.cached(looks(kind), box, lambda face: _paint(face, kind, size))
        full = paint(canvas, 1)
        return canvas.viewport.cache.get(
            (full, size), lambda: pygame.transform.smoothscale_by(full, size)
        )

    return back(kind) if kind.is_back else paint


def back(kind: Kind) -> Side:
    family = Family.ROOM if kind.family is Family.UNKNOWN else kind.family
    name = named(f"backs/{'epic' if kind.epic else family}")

    def paint(canvas: Canvas, size: float) -> Surface:
        def draw(face: Canvas) -> None:
            face.panel(face.box, theme.KEY if kind.family is Family.UNKNOWN else theme.DARK)
            if kind.family is Family.UNKNOWN:
                face.text("?", face.box, Style(round(64 * size), theme.SOFT, "bold"), CENTRE)
            else:
                face.sprite(name, face.box.center, 4 * size)

        return canvas.cached((name, kind.family), (WIDTH * size, HEIGHT * size), draw)

    return paint


def _paint(face: Canvas, kind: Kind, size: float) -> None:
    skin = skin_of(kind)
    face.panel(face.box, skin)
    box = face.box.inflate(-8 * size, -8 * size)
    head = cut_top(box, 20 * size).inflate(-4 * size, 0)
    face.text(kind.title, head, Style(round(15 * size), ink_on(skin), "bold"))
    _paint_foot(face, kind, cut_bottom(box, 24 * size), size)
    if kind.text:
        style = Style(round(11 * size + 2), theme.OUTLINE)
        needed = face.measure(kind.text, style, box.w - 6 * size)[1] + 2 * size
        paper = cut_bottom(box, min(max(needed, box.h - 96 * size), box.h - 42 * size))
        face.fill(paper, theme.PAPER)
        face.text(kind.text, paper.inflate(-6 * size, 0), style, CENTRE)
    draw_scene(face, kind, box)


def _paint_foot(face: Canvas, kind: Kind, box: Box, size: float) -> None:
    face.fill(box, theme.OUTLINE)
    box = box.inflate(-4 * size, 0).move(-size, 0)
    icons: Iterable[str] = kind.treasure
    if kind.family is Family.SPELL:
        icons = [_PHASE_ICONS[phase] for phase in kind.phases]
    elif kind.family is not Family.BOSS:
        hero = kind.family is Family.HERO
        figure = str(kind.health) if hero else "?" if kind.damage_varies else str(kind.damage)
        icon(face, "heart" if hero else "damage", cut_left(box, 22 * size).center, 2 * size)
        cell = cut_left(box, (4 + 11 * len(figure)) * size, 2 * size)
        face.text(figure, cell, Style(round(19 * size), face="bold"), CENTRE)
        icons = kind.treasure or ["fool"] * hero
    if kind.advanced:
        icon(face, "advanced", cut_right(box, 20 * size).center, 1.5 * size)
    if kind.family is Family.ROOM and len(kind.treasure) > 2:
        icon(face, type_of(kind).lower(), cut_right(box, 20 * size).center, 1.5 * size)
    else:
        label = cut_right(box, face.measure(type_of(kind), _type_style(size))[0] + 2)
        face.text(type_of(kind), label, _type_style(size), RIGHT)
    draw_icons(face, list(icons), box, 2 * size)


def _type_style(size: float) -> Style:
    return Style(round(13 * size), theme.SOFT)


def draw_icons(canvas: Canvas, names: list[str], box: Box, zoom: float = 2) -> None:
    """From the left of `box`, overlapping if they must."""
    width = 11 * zoom
    step = min(width - zoom, (box.w - width) / max(len(names) - 1, 1))
    for place, name in enumerate(names):
        icon(canvas, name, (box.x + width / 2 + place * step, box.centery), zoom)
