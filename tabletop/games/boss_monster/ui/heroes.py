"""Draws each hero's sprite: in town, queueing at an entrance or inside a dungeon."""

import math

from pygame import Surface

from tabletop.ui import theme
from tabletop.ui.canvas import Canvas
from tabletop.ui.layout import BOTTOM, CENTRE, Box, Point, around, cut_left, cut_right
from tabletop.ui.text import outlined
from tabletop.ui.theme import Style

from ..engine import figures
from ..model.cards import Card
from . import card_art
from .frame import Frame
from .items import draw_carried
from .layout import NAME_HEIGHT, SUMMARY_HEIGHT

PACE = 0.26
"""Seconds from one room to the next."""
_STRIDES, _FLINCH = (1, 2, 3, 2), 4
"""Frames of a hero's sprite."""
_MOST_HEARTS = 16
_HEALTH_WIDTH = 20


def draw_heroes(frame: Frame) -> None:
    ui, table, visit = frame.ui, frame.table, frame.table.visit
    if visit:
        room = frame.layout.room(table, visit.seat, visit.stack)
        lit = room.move(frame.motion.number(("lit", visit.hero.id), room.x, PACE) - room.x, 0)
        ui.fill(
            Box(lit.x, lit.y + NAME_HEIGHT, lit.w, max(0, lit.h - NAME_HEIGHT - 24)), "#1a122678"
        )
        ui.frame(lit, theme.WHITE)
    # In a crowded queue, a hero whose ability can be used steps to the front.
    poses = frame.layout.hero_poses(table).items()
    for hero, goal in sorted(poses, key=lambda each: bool(frame.choosing.moves_of(each[0]))):
        inside = visit is not None and visit.hero == hero
        key = "hero", hero.id
        pose = frame.motion.pose(key, goal, PACE if inside else 0.45, steady=inside)
        if hero not in table.town and not (inside and _clicks_pass_through(frame, hero)):
            frame.add_card(
                key, around((goal.x, goal.y - 13 * goal.size), 24 * goal.size, 28 * goal.size), hero
            )
        if hero in frame.cues.in_flight:
            continue
        walking = math.dist(pose.at, goal.at) > 2
        stride = _STRIDES[int(pose.x / 14) % len(_STRIDES)] if walking else 0
        art_frame = _FLINCH if hero == frame.cues.flinching else stride
        picture = card_art.figure(ui, hero.kind, round(pose.size), art_frame)
        ui.place(picture if hero in table.town else _outlined(ui, picture), pose.at, BOTTOM)
        draw_carried(frame, hero, pose)
        if visit and inside:
            full = figures.health(table, hero)
            _draw_hearts(frame, (pose.x + 14, pose.y - 62), full - visit.damage, full, visit.seat)
    for player in table.players:
        if player.entrance:
            _draw_queue_note(frame, player.seat)
            _draw_queue_health(frame, player.seat)


def _clicks_pass_through(frame: Frame, hero: Card) -> bool:
    """Whether a click on the hero is meant for the room that it stands in."""
    choosing, visit = frame.choosing, frame.table.visit
    return bool(
        visit and (choosing.slots or choosing.moves_of(visit.room)) and not choosing.moves_of(hero)
    )


def _outlined(canvas: Canvas, sprite: Surface) -> Surface:
    """With a pale edge, to stand out from the monsters."""
    edge = max(1, round(1.5 * canvas.scale))
    return canvas.viewport.cache.get((sprite, "halo"), lambda: outlined(sprite, edge, theme.WHITE))


def _draw_hearts(frame: Frame, at: Point, left: int, full: int, seat: int) -> None:
    hearts = full if full <= _MOST_HEARTS else 0
    step = min(12, 96 / max(hearts, 1))

    def paint(canvas: Canvas) -> None:
        box = canvas.box
        canvas.panel(box, theme.DARK if left > 0 else theme.ALARM)
        figure = cut_left(box.inflate(-8, 0), 22 if hearts else 44)
        if left > 0:
            canvas.text(str(left), figure, Style(17, face="bold"), CENTRE)
        else:
            card_art.icon(canvas, "skull", figure.center, 1.5)
        for place in reversed(range(hearts)):
            spot = figure.right + 7 + place * step, box.centery
            card_art.icon(canvas, "heart" if place < left else "heart-empty", spot, 1)

    width = 36 + step * hearts if hearts else 52
    row = frame.layout.rows[seat]
    top = row.box.y + (11 if row.compact else 28)
    picture = frame.ui.cached(("hearts", left, full), (width, 22), paint)
    frame.ui.place(picture, (at[0], max(at[1], top)))


def _draw_queue_note(frame: Frame, seat: int) -> None:
    """The souls and wounds that the heroes at an entrance will bring."""
    queue, row = frame.table.players[seat].entrance, frame.layout.rows[seat]
    fates = [(hero, frame.forecast.fates.get(hero)) for hero in queue]
    corner = Box(row.entrance.topleft, (32, 16) if row.compact else (47, 24))
    corner.move_ip(row.zoom, row.zoom)
    for name, dies in (("soul", True), ("wound", False)):
        if count := sum(hero.kind.souls for hero, fate in fates if fate and fate.dies is dies):
            frame.ui.fill(plate := corner.copy(), "#1a1226d8")
            corner.move_ip((0, 16) if row.compact else (49, 0))
            card_art.icon(frame.ui, name, cut_right(plate, plate.h - 2).center, plate.h / 12)
            frame.ui.text(f"+{count}" if count < 10 else str(count), plate, theme.LABEL, CENTRE)


def _draw_queue_health(frame: Frame, seat: int) -> None:
    """Each waiting hero's health, under the entrance, with the first to enter at the right."""
    row, queue = frame.layout.rows[seat], frame.table.players[seat].entrance
    healths = tuple(figures.health_left(frame.table, hero) for hero in queue)
    across = int((row.entrance.w - 18) // _HEALTH_WIDTH)
    lines = min(-(-len(healths) // across), 1 if row.compact else 3)
    labels = [*map(str, healths)]
    if len(healths) > lines * across:
        labels[lines * across - 1 :] = ["…"]

    def paint(canvas: Canvas) -> None:
        for place, figure in enumerate(labels):
            x = canvas.box.w - _HEALTH_WIDTH * (place % across + 1)
            chip = Box(
                x, SUMMARY_HEIGHT * (lines - 1 - place // across), _HEALTH_WIDTH - 1, SUMMARY_HEIGHT
            )
            canvas.fill(chip, theme.OUTLINE)
            canvas.fill(chip.inflate(-2, -2), theme.ALARM.fill)
            canvas.text(figure, chip, Style(14, face="bold"), CENTRE)
        left = canvas.box.w - _HEALTH_WIDTH * min(len(healths), across) - 9
        card_art.icon(canvas, "heart", (left, canvas.box.h - 8), 1.5)

    picture = frame.ui.cached(
        ("queue", healths), (row.entrance.w - 2, SUMMARY_HEIGHT * lines), paint
    )
    frame.ui.place(picture, row.queue_health.midbottom, BOTTOM)
