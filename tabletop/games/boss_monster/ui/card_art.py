"""A card's picture, as a scene that fills a box or as a figure that stands in one."""

from collections.abc import Hashable
from pathlib import Path

import pygame
from pygame import Surface

from tabletop.ui import art, own_pictures, theme
from tabletop.ui.canvas import Canvas
from tabletop.ui.layout import BOTTOM, CENTRE, Box, Point

from ..cardfiles.pictures import built_in
from ..game import BossMonster
from ..model.cards import Family, Kind
from ..model.state import GameState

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


def icon(canvas: Canvas, name: str, at: Point, zoom: float = 2) -> None:
    canvas.sprite(asset(f"icons/{name}"), at, zoom)


def cache_key(kind: Kind) -> Hashable:
    """A cache key, which changes whenever the card would be drawn differently."""
    own = isinstance(kind.picture, Path) and own_pictures.version(kind.picture)
    return kind.figures, kind.text, kind.flavour, kind.picture, own


def backdrop(canvas: Canvas, name: str, box: Box, frame: int = 0, anchor: Point = BOTTOM) -> None:
    canvas.cover(art.pixels(asset(name), frame), box, anchor)


def draw_scene(canvas: Canvas, kind: Kind, box: Box, frame: int = 0) -> None:
    picture = kind.picture
    if isinstance(picture, Path):
        loaded = own_pictures.get(picture) or art.pixels(asset("rooms/building"))
        _draw_players_picture(canvas, loaded, box)
    elif ground := _BACKDROPS.get(picture.split("/")[1]):
        backdrop(canvas, ground, box, frame)
        fitting = int(min(box.w, box.h + 24) // (art.native_size(picture)[1] + 2))
        zoom = max(2 if box.w > 60 else 1, fitting)
        figure = canvas.art(picture, zoom, frame if ground.startswith("rooms") else 0)
        with canvas.clipped(box):
            feet = max(box.bottom - 4, box.top + figure.height / canvas.scale - 4)
            canvas.place(figure, (box.centerx, feet), BOTTOM)
    else:
        anchor = (0.5, 0.86) if "/rooms/" in picture else CENTRE
        canvas.cover(art.pixels(picture, frame % art.frame_count(picture)), box, anchor)


def _draw_players_picture(canvas: Canvas, picture: Surface, box: Box) -> None:
    real = canvas.real(box)
    canvas.fill(box, theme.NIGHT)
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
