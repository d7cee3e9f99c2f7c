"""The fronts and backs of Boss Monster's cards."""

from collections.abc import Sequence
from functools import partial
from itertools import product

from pygame import Surface
from pygame.transform import smoothscale_by

from tabletop.ui import theme
from tabletop.ui.canvas import Canvas
from tabletop.ui.layout import CENTRE, RIGHT, Box, Point, cut_bottom, cut_left, cut_right, cut_top
from tabletop.ui.sprites import Side, painted_side
from tabletop.ui.theme import Skin, Style

from ..model.cards import Family, Kind, Phase
from .ability_signs import draw_summary
from .card_art import Icon, asset, cache_key, draw_scene, icon, treasure_icons

WIDTH, HEIGHT = 156, 186

_MONSTER = Skin("#8c1f3a", "#cf3440", "#4f1630")
_TRAP = Skin("#17707a", "#25ada3", "#123f4d")
_SPELL = Skin("#632b9e", "#c58bf5", "#372a50")
_HERO = Skin("#25439c", "#5cb2f7", "#271c3a")
_ITEM = Skin("#874d2f", "#dba362", "#4f1630")
_FLAVOUR = "#874d2f"
_LEAST_PICTURE = 36
_PHASE_ICONS = {Phase.BUILD: "hammer", Phase.ADVENTURE: "axe"}


def skin_of(kind: Kind) -> Skin:
    if kind.advanced or kind.epic:
        return theme.BRASS
    if kind.family is Family.ROOM:
        return _MONSTER if kind.monster else _TRAP
    return {Family.SPELL: _SPELL, Family.HERO: _HERO, Family.ITEM: _ITEM}.get(
        kind.family, theme.KEY
    )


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
        case Family.ITEM:
            return "Item" if kind.treasure else "Item for any hero"
    return "Epic hero" if kind.epic else "Hero"


def front(kind: Kind, shape: Point = (WIDTH, HEIGHT)) -> Side:
    """A smaller `shape` gives up the picture first, and then has the text in a few words."""
    if kind.is_back:
        return back(kind)

    def side(canvas: Canvas, size: float) -> Surface:
        # The key is taken at each drawing, since it changes when a picture has loaded.
        return painted_side(cache_key(kind), shape, partial(_paint, kind))(canvas, size)

    def shrunk(canvas: Canvas, size: float) -> Surface:
        full = side(canvas, 1)
        return canvas.viewport.cache.get((full, size), lambda: smoothscale_by(full, size))

    # Text has a smallest size, so a small card is a picture of a large one.
    return lambda canvas, size: (side if size >= 1 else shrunk)(canvas, size)


def back(kind: Kind) -> Side:
    name = asset(f"backs/{'epic' if kind.epic else kind.family}")
    unknown = kind.family is Family.UNKNOWN

    def paint(face: Canvas, size: float) -> None:
        face.panel(face.box, theme.KEY if unknown else theme.DARK)
        if unknown:
            face.text("?", face.box, Style(round(64 * size), theme.SOFT, "bold"), CENTRE)
        else:
            face.sprite(name, face.box.center, 4 * size)

    return painted_side(("back", name), (WIDTH, HEIGHT), paint)


def _paint(kind: Kind, face: Canvas, size: float) -> None:
    skin = skin_of(kind)
    face.panel(face.box, skin)
    box = face.box.inflate(-8 * size, -8 * size)
    narrow, style = box.w < 112 * size, Style(round(15 * size), ink_on(skin), "bold")
    two_lines = face.measure(kind.title, style._replace(size=round(13 * size)))[0] > box.w - 2
    head = cut_top(box, (32 if box.w < 140 * size and two_lines else 20) * size)
    if kind.star:
        icon(face, "star", cut_right(head, 18 * size).center, 1.5 * size)
    face.text(kind.title, head.inflate(-4 * size, 0), style)
    _paint_foot(face, kind, cut_bottom(box, (21 if narrow else 24) * size), size, narrow=narrow)
    if kind.text or kind.flavour:
        _paint_text(face, kind, box, size)
    if box.h >= 16:
        draw_scene(face, kind, box)


def _paint_text(face: Canvas, kind: Kind, box: Box, size: float) -> None:
    """Cuts its paper off the bottom of `box`.

    To keep some of the picture, the text is set smaller and then the flavour text goes.
    """
    usual, width = round(11 * size + 2), box.w - 6 * size
    points = range(usual, max(theme.SMALLEST, round(0.7 * usual)) - 1, -1)
    for flavour, point in product(dict.fromkeys((kind.flavour, "")), points):
        style, story = Style(point, theme.OUTLINE), Style(max(13, round(0.8 * point)), _FLAVOUR)
        below = face.height_of(flavour, story, width) + 3 * size if flavour else 0
        needed = below + 2 * size + face.height_of(kind.text, style, width) * bool(kind.text)
        if needed <= box.h - _LEAST_PICTURE * size:
            break
    if not (kind.text or flavour):
        return
    whole = needed <= box.h or size > 1
    height = max(needed, box.h - 96 * size) if whole else box.h if box.h < 50 else 34
    paper = cut_bottom(box, box.h if box.h - height < 16 else height)
    face.fill(paper, theme.PAPER)
    if not whole:
        draw_summary(face, kind, paper.inflate(-2, 2))
        return
    paper.inflate_ip(-6 * size, 0)
    if flavour:
        face.text(flavour, cut_bottom(paper, below if kind.text else paper.h), story, CENTRE)
    face.text(kind.text, paper, style, CENTRE)


def _paint_foot(face: Canvas, kind: Kind, box: Box, size: float, *, narrow: bool) -> None:
    face.fill(box, theme.OUTLINE)
    box, small = box.inflate(-4 * size, 0).move(-size, 0), size * (0.75 if narrow else 1)
    icons = treasure_icons(kind)
    if kind.family is Family.SPELL:
        icons = [_PHASE_ICONS[phase] for phase in kind.phases]
    elif kind.family in (Family.ROOM, Family.HERO):
        hero = kind.family is Family.HERO
        figure = str(kind.health) if hero else "?" if kind.damage_varies else str(kind.damage)
        icon(face, "heart" if hero else "damage", cut_left(box, 22 * small).center, 2 * small)
        cell = cut_left(box, (4 + 11 * len(figure)) * size, 2 * small)
        face.text(figure, cell, Style(round((17 if narrow else 19) * size), face="bold"), CENTRE)
        icons = icons or ["fool"] * hero
    if kind.advanced:
        icon(face, "advanced", cut_right(box, 20 * small - 3 * narrow).center, 1.5 * small)
    if kind.family is Family.ROOM and (face.box.w < 148 * size or len(kind.treasure) > 2):
        icon(
            face, type_of(kind).lower(), cut_right(box, 20 * small - 3 * narrow).center, 1.5 * small
        )
    else:
        label, style = type_of(kind), Style(round(13 * size), theme.SOFT)
        label = (
            label.split()[0]
            if face.box.w < 124 * size or (kind.treasure[1:] and kind.health)
            else label
        )
        face.text(label, cut_right(box, face.measure(label, style)[0] + 2), style, RIGHT)
    draw_icons(face, icons, box, 2 * small)


def draw_icons(canvas: Canvas, names: Sequence[Icon], box: Box, zoom: float = 2) -> None:
    """Draws a row of icons from the left of `box`, overlapping if they must."""
    width = 11 * zoom
    step = min(width - zoom, (box.w - width) / max(len(names) - 1, 1))
    for place, name in enumerate(names):
        icon(canvas, name, (box.x + width / 2 + place * step, box.centery), zoom)
