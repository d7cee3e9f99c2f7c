"""Draws the heroes: in town with their forecast, queueing at an entrance, or on their way in."""

import math
from functools import partial

from pygame import Surface

from tabletop.ui import theme
from tabletop.ui.canvas import Canvas
from tabletop.ui.layout import (
    BOTTOM,
    CENTRE,
    Box,
    Point,
    around,
    cut_left,
    cut_right,
    cut_top,
    rows,
)
from tabletop.ui.text import outlined
from tabletop.ui.theme import Style
from tabletop.ui.tween import Pose

from ..engine.actions import figures
from ..model.cards import Card
from ..model.moves import Shown
from ..model.places import TOWN
from ..model.state import GameState
from . import scenery
from .faces import draw_icons
from .frame import Frame
from .layout import NAME_HEIGHT, TOWN_ROWS, Layout
from .wording import fate_in_words

PACE = 0.26
"""Seconds from one room to the next."""
_STRIDES = (1, 2, 3, 2)
_MOST_HEARTS = 16
_ROOMY = 54


def stands(layout: Layout, table: GameState) -> dict[Card, Pose]:
    """Where each living hero's feet belong. A size of 1 is half the usual."""
    poses = {}
    for hero, cell in zip(table.town, layout.in_town(len(table.town)), strict=False):
        roomy = cell.h >= _ROOMY
        poses[hero] = Pose(
            cell.x + (26 if roomy else 14), cell.centery + (26 if roomy else 13), 1 + roomy
        )
    for player in table.players:
        queue = layout.rows[player.seat].queue(len(player.entrance))
        poses |= {
            h: Pose(*at, 2) for h, at in reversed(list(zip(player.entrance, queue, strict=True)))
        }
    if visit := table.visit:
        row, room = layout.rows[visit.seat], layout.room(table, visit.seat, visit.stack)
        poses[visit.hero] = Pose(room.centerx - room.w / 8, row.floor, 2)
    return poses


def draw_town(frame: Frame) -> None:
    ui, box, town = frame.ui, frame.layout.town, frame.table.town
    cells = frame.layout.in_town(len(town))
    sign = Box(box.x + 4, box.y + 4, box.w - 8, (cells[0].y if cells else box.y + 76) - box.y - 6)
    scenery.backdrop(ui, "town", sign)
    ui.text("Town", cut_top(sign.inflate(-12, -8), 20), Style(16, theme.GOLD, "pixel", True))
    for hero, cell in zip(town, cells, strict=False):
        frame.offer_card(("hero", hero.id), cell, hero)
        if fate := frame.fate_of(hero):
            said = fate_in_words(hero, fate, frame.names)
            health = figures.health(frame.table, hero)
            paint = partial(_paint_forecast, hero, health, *said)
            ui.place(
                ui.cached((scenery.looks(hero.kind), health, said), cell.size, paint, opaque=True),
                frame.motion.pose(("notice", hero.id), Pose(*cell.center), 0.45).at,
            )
    if len(town) > TOWN_ROWS and frame.live:
        more = partial(frame.look_through, "Town, oldest first", [Shown(TOWN, town)])
        button = cut_right(sign.inflate(-4, -6), 76)
        ui.button(button, f"+{len(town) - TOWN_ROWS} more", more, key="town", style=theme.LABEL)
    elif not town:
        empty = Box(box.x + 12, sign.bottom + 8, box.w - 24, 80)
        ui.text("New heroes arrive at the start of each turn.", empty, theme.SMALL, CENTRE)


def _paint_forecast(
    hero: Card, health: int, where: str, fate: str, colour: str, canvas: Canvas
) -> None:
    box = canvas.box
    canvas.fill(box, theme.NIGHT)
    canvas.fill(Box(0, 0, box.w, box.h - 1), theme.PANEL)
    seeks = [str(each) for each in hero.kind.treasure] or ["fool"]
    if box.h >= _ROOMY:
        cut_left(box, 54)
        top = cut_top(box, box.h - 33)
        scenery.icon(canvas, "heart", cut_left(top, 24).center)
        canvas.text(str(health), cut_left(top, 28), Style(19, face="bold"))
        if hero.kind.epic:
            scenery.icon(canvas, "advanced", cut_right(top, 22).center, 1.5)
        draw_icons(canvas, seeks, top)
    else:
        cut_left(box, 26)
        figure, icons = rows(cut_left(box, 30, 2), 2, 0)
        scenery.icon(canvas, "heart", cut_left(figure, 12).center, 1)
        canvas.text(str(health), figure, Style(14, face="bold"))
        draw_icons(
            canvas, [*seeks, *["advanced"] * hero.kind.epic], icons, 2 if icons.h >= 21 else 1.5
        )
    first, second = rows(cut_top(box, min(box.h, 32)), 2, 0)
    canvas.text(where, first, Style(13))
    canvas.text(fate, second, Style(13, colour, "bold"))


def draw_heroes(frame: Frame) -> None:
    ui, table, visit = frame.ui, frame.table, frame.table.visit
    if visit:
        room = frame.layout.room(table, visit.seat, visit.stack)
        lit = room.move(frame.motion.number(("lit", visit.hero.id), room.x, PACE) - room.x, 0)
        ui.fill(Box(lit.x, lit.y + NAME_HEIGHT, lit.w, lit.h - NAME_HEIGHT - 24), "#1a122678")
        ui.frame(lit, theme.WHITE)
    for hero, goal in stands(frame.layout, table).items():
        inside = visit is not None and visit.hero == hero
        key = "hero", hero.id
        pose = frame.motion.pose(key, goal, PACE if inside else 0.45, steady=inside)
        if hero not in table.town and not (inside and _in_the_way(frame, hero)):
            frame.offer_card(key, around((goal.x, goal.y - 26), 48, 56), hero)
        if hero in frame.cues.unseen:
            continue
        walking = math.dist(pose.at, goal.at) > 2
        stride = _STRIDES[int(pose.x / 14) % len(_STRIDES)] if walking else 0
        picture = scenery.figure(
            ui, hero.kind, round(pose.size), 4 if hero == frame.cues.flinching else stride
        )
        ui.place(picture if hero in table.town else _haloed(ui, picture), pose.at, BOTTOM)
        if visit and inside:
            full = figures.health(table, hero)
            _draw_hearts(frame, (pose.x + 14, pose.y - 62), full - visit.damage, full, visit.seat)
    for player in table.players:
        _draw_queue_note(frame, player.seat)


def _in_the_way(frame: Frame, hero: Card) -> bool:
    """A click on the hero is meant for the room that it stands in."""
    choosing, visit = frame.choosing, frame.table.visit
    return bool(
        visit and (choosing.slots or choosing.moves_of(visit.room)) and not choosing.moves_of(hero)
    )


def _haloed(canvas: Canvas, sprite: Surface) -> Surface:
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
            scenery.icon(canvas, "skull", figure.center, 1.5)
        for place in reversed(range(hearts)):
            spot = figure.right + 7 + place * step, box.centery
            scenery.icon(canvas, "heart" if place < left else "heart-empty", spot, 1)

    width = 36 + step * hearts if hearts else 52
    top = frame.layout.rows[seat].box.y + 28
    frame.ui.place(
        frame.ui.cached(("hearts", left, full), (width, 22), paint), (at[0], max(at[1], top))
    )


def _draw_queue_note(frame: Frame, seat: int) -> None:
    """What the heroes who wait at an entrance will come to."""
    queue, row = frame.table.players[seat].entrance, frame.layout.rows[seat]
    fates = [(hero, frame.outlook.fates.get(hero)) for hero in queue]
    at = cut_top(row.entrance.inflate(-4, -6), 24)
    for name, dies in (("soul", True), ("wound", False)):
        if count := sum(hero.kind.souls for hero, fate in fates if fate and fate.dies is dies):
            plate = cut_left(at, 47, 2)
            frame.ui.fill(plate, "#1a1226d8")
            scenery.icon(frame.ui, name, cut_right(plate, 22).center)
            frame.ui.text(f"+{count}", plate, theme.LABEL, CENTRE)
