"""Draws a dungeon: its entrance, its rooms and its boss."""

from functools import partial

import pygame

from tabletop.ui import theme
from tabletop.ui.canvas import Canvas
from tabletop.ui.layout import BOTTOM, CENTRE, Box, columns, cut_bottom, rows
from tabletop.ui.theme import Style
from tabletop.ui.tween import Pose

from ..engine import figures
from ..model.cards import Kind, Phase
from ..model.moves import Shown
from ..model.places import NEW_STACK, Place, Zone
from ..model.state import Player, Stack
from ..model.verbs import Aspect
from ..text.grammar import counted
from . import card_art
from .frame import Frame
from .items import draw_claimed
from .layout import ART_HEIGHT, Row
from .room_tiles import Tile, paint_room, tiles_of


def draw_dungeon(frame: Frame, player: Player) -> None:
    ui, row = frame.ui, frame.layout.rows[player.seat]
    art_frame = int(ui.time * 2 + player.seat / 2) % 2
    if frame.layout.crowded:
        level = partial(paint_level, row=Row(row.box.move_to(topleft=(0, 0)), len(row.slots)))
        ui.place(
            ui.cached(("level", len(row.slots)), row.level.size, level, opaque=True),
            row.level.center,
        )
    if art_frame:
        _paint_ends(ui, row, art_frame)
    _add_new_slot(frame, player, row)
    tiles = frame.board.cached(("tiles", player.seat), partial(tiles_of, frame.table, player))
    for place, stack in enumerate(player.dungeon):
        _draw_stack(frame, player, stack, tiles[place], row.slot(place, len(player.dungeon)))
    _draw_boss(frame, player, row, art_frame)
    draw_claimed(frame, player)
    _draw_votes(frame, player.seat, row)
    if figures.bearing_on(frame.table, Aspect.ENTERING, player.seat):
        at = row.entrance.centerx, row.box.y + 16
        frame.overlays.append(partial(ui.tag, "Barred", at, theme.ALARM))
    if player.out:
        ui.fill(row.level, "#1a1226b0")
        ui.text("Out of the game", row.scene, Style(16, theme.FAINT, "pixel"), CENTRE)


def _draw_votes(frame: Frame, seat: int, row: Row) -> None:
    table = frame.table
    if table.phase is Phase.BAIT and (
        votes := sum(table.state_of(hero).votes.count(seat) for hero in table.town)
    ):
        at = row.entrance.centerx, row.scene.centery
        frame.overlays.append(partial(frame.ui.tag, counted(votes, "vote"), at, theme.BRASS))


def paint_level(canvas: Canvas, row: Row) -> None:
    """Paints a dungeon with nothing built in it."""
    canvas.fill(row.scene.clip(row.level), theme.NIGHT)
    ledge = Box(row.level.x, row.scene.bottom, row.level.w, 28).clip(row.box)
    with canvas.clipped(ledge):
        for course, strip in enumerate(rows(Box(ledge.topleft, (ledge.w + 46, 28)), 2, 0)):
            for stone in columns(strip.move(-23 * course, 0), round(strip.w / 46), 0):
                canvas.panel(stone.inflate(2, 2), theme.SLATE)
    for slot in row.slots:
        card_art.backdrop(canvas, "rooms/empty", _ground(row, slot).inflate(1, 0))
    _paint_ends(canvas, row, 0)


def _paint_ends(canvas: Canvas, row: Row, art_frame: int) -> None:
    card_art.backdrop(canvas, "rooms/entrance", _ground(row, row.entrance), art_frame, (1, 1))
    card_art.backdrop(canvas, "rooms/throne", _ground(row, row.throne), art_frame)


def _ground(row: Row, cell: Box) -> Box:
    scene = row.scene_of(cell)
    return cut_bottom(scene, min(scene.h, ART_HEIGHT))


def _add_new_slot(frame: Frame, player: Player, row: Row) -> None:
    choosing, room = frame.choosing, frame.choosing.selected
    if not (choosing.slots and room and player.seat == frame.view.seat):
        return
    if len(player.dungeon) < len(row.slots):
        cell, move = row.slot(-1, len(player.dungeon)), choosing.slots.get(NEW_STACK)
        build = partial(choosing.build_on, player.seat, None)
        if (
            frame.add_control(("slot", NEW_STACK), cell, None, [move] if move else (), build)
            and move
        ):
            tile = Tile(room.kind.damage, room.kind.treasure, note="Build here")
            _place_tile(frame, row, cell, room.kind, tile)
        elif move:
            frame.ui.text("New room", row.scene_of(cell), theme.LABEL.tinted(theme.GOOD), CENTRE)


def _draw_stack(frame: Frame, player: Player, stack: Stack, tile: Tile, slot: Box) -> None:
    choosing, row = frame.choosing, frame.layout.rows[player.seat]
    top, key = stack.face_down or stack.cards[-1], ("room", stack.id)
    cell = slot.move(frame.motion.number(key, slot.x, 0.35) - slot.x, 0)
    if choosing.slots and choosing.selected:
        move = choosing.slots.get(stack.id)
        build = partial(choosing.build_on, player.seat, stack)
        if frame.add_control(key, cell, None, [move] if move else (), build) and move:
            top = choosing.selected
            tile = Tile(top.kind.damage, top.kind.treasure, tile.beneath + 1, "Build here")
    else:
        frame.add_card(key, cell, top, partial(_use_or_browse, frame, player, stack))
    _place_tile(frame, row, cell, top.kind, tile, frame.motion.number(("flip", stack.id), 1, 0.25))


def _use_or_browse(frame: Frame, player: Player, stack: Stack) -> None:
    room = stack.room
    own_ability = room and room.kind.activated and player.seat == frame.view.seat
    if room and own_ability and frame.choosing.moves and not frame.choosing.refusal:
        frame.choosing.click(room)
        return
    cards = (*filter(None, [stack.face_down]), *reversed(stack.cards))
    frame.board.browse("Top room first", [Shown(Place(Zone.DUNGEON, player.seat), cards)])


def _place_tile(
    frame: Frame, row: Row, cell: Box, kind: Kind, tile: Tile, width: float = 1
) -> None:
    art_frame = int(frame.ui.time * 2 + len(kind.name) * 0.37) % 2 if not tile.note else 0
    paint = partial(paint_room, kind, tile, art_frame, row.scene.h)
    key = "room", card_art.cache_key(kind), tile, art_frame
    # Rounded up, so that no gap shows between two rooms.
    picture = frame.ui.cached(key, (cell.w + 0.49, cell.h), paint, opaque=True)
    if width < 1:
        picture = pygame.transform.scale(picture, (picture.width * max(width, 0), picture.height))
    frame.ui.place(picture, cell.center)


def _draw_boss(frame: Frame, player: Player, row: Row, art_frame: int) -> None:
    ui, boss, seat = frame.ui, player.boss, player.seat
    if boss.hidden or frame.cues.introduced is not None:
        return
    scene = row.scene_of(row.throne)
    if not frame.add_seat(("boss", seat), scene, seat):
        own_ability = boss.kind.activated and seat == frame.view.seat and frame.choosing.moves
        click = partial(frame.choosing.click, boss) if own_ability else None
        click = partial(frame.board.enlarge, seat) if row.compact and not click else click
        frame.add_card(("boss", seat), scene, boss, click)
    shaken = frame.motion.pose(("boss", seat), Pose(0, 0), 0.5)
    with ui.clipped(scene):
        ground = max(scene.bottom - 2 * row.zoom, scene.y + 47 * row.zoom)
        feet = row.boss[0] + shaken.x, ground + shaken.y
        if player.out:
            ui.sprite(
                card_art.asset("effects/tombstone"), (feet[0], row.floor), row.zoom, anchor=BOTTOM
            )
        else:
            ui.place(card_art.figure(ui, boss.kind, row.zoom, art_frame), feet, BOTTOM)
    if player.levelled:
        card_art.icon(
            ui, "level-up", (scene.right - 7 * row.zoom, scene.y + 7 * row.zoom), row.zoom
        )
