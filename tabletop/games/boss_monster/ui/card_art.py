"""A card's picture, as a scene that fills a box or as a figure that stands in one."""

from collections.abc import Hashable, Iterable
from pathlib import Path

import pygame
from pygame import Surface

from tabletop.ui import art, own_pictures, theme
from tabletop.ui.canvas import Canvas
from tabletop.ui.layout import BOTTOM, CENTRE, Box, Point
from tabletop.ui.text import outlined

from ..cardfiles.pictures import built_in
from ..game import BossMonster
from ..model.cards import Family, Kind, Treasure
from ..model.state import GameState

Icon = str | Path
"""The name of a built-in icon, or any picture."""

_ICON = 11
FLOOR = 12
"""From the bottom of a room to the feet of whoever stands in it."""
_BACKDROPS = {"bosses": "rooms/throne", "heroes": "town"}
_SCENERY = ("rooms/building", "rooms/empty", "rooms/entrance", "rooms/throne")
_FIGURE_SIZES = {Family.BOSS: (48, 48), Family.HERO: (24, 26)}


def asset(name: str) -> str:
    return f"boss-monster/{name}"


def needed_for(table: GameState) -> list[str]:
    """The built-in pictures that this game may come to show."""
    pictures = [asset("rooms/building"), *art.names_in(asset("effects"))]
    pictures += (kind.picture for kind in table.printed if isinstance(kind.picture, str))
    return list(dict.fromkeys(pictures))


def unused_pictures(game: BossMonster) -> set[str]:
    used = {kind.picture for kind in game.kinds.values()} | set(map(asset, _SCENERY))
    return {picture for picture in built_in().values() if picture not in used}


def icon(canvas: Canvas, name: Icon, at: Point, zoom: float = 2) -> None:
    if isinstance(name, str) and "/" not in name:
        canvas.sprite(asset(f"icons/{name}"), at, zoom)
    elif isinstance(name, str) and art.native_size(name) == (_ICON, _ICON):
        canvas.sprite(name, at, zoom)
    else:
        canvas.place(_squeezed(canvas, name, 10 * zoom), at)


def treasure_icons(kind: Kind, names: Iterable[Treasure] | None = None) -> list[Icon]:
    """Those of the card's own treasure, or of `names` as its game pictures them."""
    added = dict(kind.icons)
    return [added.get(name, name) for name in (kind.treasure if names is None else names)]


def item_sprite(canvas: Canvas, kind: Kind, size: float) -> Surface:
    """An item without its backdrop. Any other sort of picture is made small, as a token."""
    if not (isinstance(picture := kind.picture, str) and picture.startswith(asset("items/"))):
        return _squeezed(canvas, picture, size)
    height = round(size * canvas.scale)

    def draw() -> Surface:
        return outlined(art.cut_out(picture, height), max(1, round(canvas.scale)), theme.PAPER)

    return canvas.viewport.cache.get((picture, "cut out", height), draw)


def _squeezed(canvas: Canvas, picture: str | Path, size: float) -> Surface:
    """The middle of any picture, as a square of that size."""

    def paint(square: Canvas) -> None:
        loaded = own_pictures.get(picture) if isinstance(picture, Path) else art.pixels(picture)
        _fill_with(square, loaded or art.pixels(asset("icons/unknown")), square.box)

    return canvas.cached(("square", picture, _version(picture)), (size, size), paint)


def _version(picture: str | Path) -> Hashable:
    return isinstance(picture, Path) and own_pictures.version(picture)


def icons_key(kind: Kind) -> Hashable:
    """A cache key, which changes with the picture of any treasure of the card's game."""
    return kind.icons and tuple((*each, _version(each[1])) for each in kind.icons)


def cache_key(kind: Kind) -> Hashable:
    """A cache key, which changes whenever the card would be drawn differently."""
    return kind.face_key, _version(kind.picture), icons_key(kind)


def backdrop(canvas: Canvas, name: str, box: Box, frame: int = 0, anchor: Point = BOTTOM) -> None:
    canvas.cover(art.pixels(asset(name), frame), box, anchor)


def draw_scene(canvas: Canvas, kind: Kind, box: Box, frame: int = 0) -> None:
    picture = kind.picture
    if isinstance(picture, Path):
        loaded = own_pictures.get(picture) or art.pixels(asset("rooms/building"))
        canvas.fill(box, theme.NIGHT)
        _fill_with(canvas, loaded, box)
    elif ground := _BACKDROPS.get(picture.split("/")[1]):
        backdrop(canvas, ground, box, frame)
        fitting = int(min(box.w, box.h + 24) // (art.native_size(picture)[1] + 2))
        zoom = max(2 if box.w > 60 else 1, fitting)
        figure = canvas.art(picture, zoom, frame if ground.startswith("rooms") else 0)
        with canvas.clipped(box):
            feet = max(box.bottom - 4, box.top + figure.height / canvas.scale - 4)
            canvas.place(figure, (box.centerx, feet), BOTTOM)
    else:
        if picture.startswith(asset("items/")) and box.w > 1.8 * box.h:
            # A strip cut from its middle would not show what the item is.
            canvas.fill(box, "#{:02x}{:02x}{:02x}".format(*art.pixels(picture).get_at((0, 0))))
            canvas.place(art.cut_out(picture, canvas.real(box).h), box.center)
            return
        anchor = (0.5, 0.86) if "/rooms/" in picture and box.h > 56 else CENTRE
        canvas.cover(art.pixels(picture, frame % art.frame_count(picture)), box, anchor)


def _fill_with(canvas: Canvas, picture: Surface, box: Box) -> None:
    real = canvas.real(box)
    zoom = max(real.w / picture.width, real.h / picture.height)
    part = picture.get_rect(size=(max(1, real.w / zoom), max(1, real.h / zoom)))
    part.center = picture.get_rect().center
    # A small picture is taken for pixel art, which must not be blurred.
    resize = pygame.transform.scale if zoom >= 2 else pygame.transform.smoothscale
    canvas.surface.blit(resize(picture.subsurface(part.clip(picture.get_rect())), real.size), real)


def figure(canvas: Canvas, kind: Kind, zoom: float = 2, frame: int = 0) -> Surface:
    """A hero's or boss's sprite. Any other sort of picture is set in a frame, as a token."""
    width, height = _FIGURE_SIZES[kind.family]
    picture = kind.picture
    if isinstance(picture, str) and art.native_size(picture) == (width, height):
        return canvas.art(picture, zoom, frame)

    def paint(token: Canvas) -> None:
        token.panel(token.box, theme.BRASS)
        draw_scene(token, kind, token.box.inflate(-8, -8))

    return canvas.cached(("token", cache_key(kind)), (width * zoom, height * zoom), paint)
