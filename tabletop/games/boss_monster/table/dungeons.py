"""Draws a dungeon: its entrance, its rooms and its boss."""

from functools import partial
from typing import NamedTuple

import pygame
from pygame import Surface

from tabletop.games.boss_monster.actions import figures
from tabletop.games.boss_monster.cards import Card, Family, Kind
from tabletop.games.boss_monster.moves import Shown
from tabletop.games.boss_monster.places import NEW_STACK, Place, Zone
from tabletop.games.boss_monster.table import scenery
from tabletop.games.boss_monster.table.faces import draw_icons, ink_on, skin_of
from tabletop.games.boss_monster.table.frame import Frame
from tabletop.games.boss_monster.table.layout import ART_HEIGHT, NAME_HEIGHT, ROOM_FOR_TEXT, Row
from tabletop.games.boss_monster.tableau import Player, Stack, Table
from tabletop.ui import art, theme
from tabletop.ui.canvas import Canvas
from tabletop.ui.layout import (
    BOTTOM,
    CENTRE,
    Box,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    rows,
)
from tabletop.ui.theme import Style
from tabletop.ui.tween import Pose


class _Tile(NamedTuple):
    """All that a room's picture shows."""

    damage: int | None
    factor: int = 1
    beneath: int = 0
    note: str = ""
    covers: str = ""


def draw_dungeon(frame: Frame, player: Player) -> None:
    ui, row = frame.ui, frame.layout.rows[player.seat]
    beat = int(ui.time * 2 + player.seat / 2) % 2
    if beat:
        _paint_ends(ui, row, beat)
    _offer_new_slot(frame, player, row)
    for place, stack in enumerate(player.dungeon):
        _draw_stack(frame, player, stack, row.slot(place, len(player.dungeon)))
    _draw_boss(frame, player, row, beat)
    if figures.bearing_on(frame.table, figures.Aspect.ENTERING, player.seat):
        frame.marks.append(
            partial(ui.tag, "Barred", (row.entrance.centerx, row.box.y + 16), theme.ALARM)
        )
    if player.out:
        ui.fill(row.level, "#1a1226b0")
        ui.text("Out of the game", row.scene, Style(16, theme.FAINT, "pixel"), CENTRE)


def paint_level(canvas: Canvas, row: Row) -> None:
    """A dungeon with nothing built in it."""
    canvas.fill(row.scene.clip(row.level), theme.NIGHT)
    ledge = Box(
        row.level.x, row.scene.bottom, row.level.w, min(row.box.bottom - row.scene.bottom, 28)
    )
    with canvas.clipped(ledge):
        for course, strip in enumerate(rows(Box(ledge.topleft, (ledge.w + 46, 28)), 2, 0)):
            for stone in columns(strip.move(-23 * course, 0), round(strip.w / 46), 0):
                canvas.panel(stone.inflate(2, 2), theme.SLATE)
    for slot in row.slots:
        scenery.backdrop(canvas, "rooms/empty", _ground(row, slot).inflate(1, 0))
    _paint_ends(canvas, row, 0)


def _paint_ends(canvas: Canvas, row: Row, beat: int) -> None:
    scenery.backdrop(canvas, "rooms/entrance", _ground(row, row.entrance), beat, (1, 1))
    scenery.backdrop(canvas, "rooms/throne", _ground(row, row.throne), beat)


def _ground(row: Row, cell: Box) -> Box:
    scene = row.scene_of(cell)
    return cut_bottom(scene, min(scene.h, ART_HEIGHT))


def _offer_new_slot(frame: Frame, player: Player, row: Row) -> None:
    choosing, room = frame.choosing, frame.choosing.selected
    if not (choosing.slots and room and player.seat == frame.view.seat):
        return
    if len(player.dungeon) < len(row.slots):
        cell, move = row.slot(-1, len(player.dungeon)), choosing.slots.get(NEW_STACK)
        build = partial(choosing.build_on, player.seat, None)
        if frame.offer(("slot", NEW_STACK), cell, None, [move] if move else (), build) and move:
            _place_tile(frame, row, cell, room.kind, _Tile(room.kind.damage, note="Build here"))
        elif move:
            frame.ui.text("New room", row.scene_of(cell), theme.LABEL.tinted(theme.GOOD), CENTRE)


def _draw_stack(frame: Frame, player: Player, stack: Stack, slot: Box) -> None:
    choosing, row, table = frame.choosing, frame.layout.rows[player.seat], frame.table
    top, key = stack.face_down or stack.cards[-1], ("room", stack.id)
    cell = slot.move(frame.motion.number(key, slot.x, 0.35) - slot.x, 0)
    tile = frame.recall(key, partial(_tile_of, table, stack))
    if choosing.slots and choosing.selected:
        move = choosing.slots.get(stack.id)
        build = partial(choosing.build_on, player.seat, stack)
        if frame.offer(key, cell, None, [move] if move else (), build) and move:
            top, tile = (
                choosing.selected,
                _Tile(choosing.selected.kind.damage, 1, tile.beneath + 1, "Build here"),
            )
    else:
        frame.offer_card(key, cell, top, partial(_inspect, frame, player, stack))
    _place_tile(frame, row, cell, top.kind, tile, frame.motion.number(("flip", stack.id), 1, 0.25))


def _tile_of(table: Table, stack: Stack) -> _Tile:
    beneath = len(stack.cards) - (not stack.face_down)
    if room := stack.room:
        return _Tile(figures.damage(table, room), figures.treasure_factor(table, room), beneath)
    if stack.face_down is None:
        return _Tile(0, 1, beneath, "Deactivated")
    kind, covers = stack.face_down.kind, f"on {stack.cards[-1]}" if beneath else ""
    return _Tile(None if kind.damage_varies else kind.damage, 1, beneath, "Face down", covers)


def _inspect(frame: Frame, player: Player, stack: Stack) -> None:
    room = stack.room
    own_ability = room and room.kind.activated and player.seat == frame.view.seat
    if room and own_ability and frame.choosing.moves and not frame.choosing.refusal:
        frame.choosing.click(room)
        return
    cards = (*filter(None, [stack.face_down]), *reversed(stack.cards))
    frame.look_through("Top room first", [Shown(Place(Zone.DUNGEON, player.seat), cards)])


def _place_tile(
    frame: Frame, row: Row, cell: Box, kind: Kind, tile: _Tile, width: float = 1
) -> None:
    beat = int(frame.ui.time * 2 + len(kind.name) * 0.37) % 2 if not tile.note else 0
    picture: Surface = frame.ui.stamp(
        ("room", scenery.looks(kind), tile, beat),
        (cell.w + 0.49, cell.h),
        lambda canvas: _paint_room(canvas, kind, tile, beat, row.scene.h),
        opaque=True,
    )
    if width < 1:
        picture = pygame.transform.scale(picture, (picture.width * max(width, 0), picture.height))
    frame.ui.place(picture, cell.center)


def _paint_room(canvas: Canvas, kind: Kind, tile: _Tile, beat: int, scene_height: float) -> None:
    below = canvas.box
    scene = cut_top(below, scene_height)
    canvas.fill(canvas.box, theme.NIGHT)
    if kind.name.startswith(" "):
        name = cut_top(scene, NAME_HEIGHT)
        scenery.backdrop(canvas, "rooms/building", scene, anchor=(0.5, 0.8))
        canvas.fill(name, theme.RAISED)
        canvas.fill(below, theme.RAISED)
        canvas.fill(below.inflate(-6, -4), theme.PANEL)
        canvas.text("Face down", name, Style(14, face="bold"), CENTRE)
        _paint_note(canvas, cut_bottom(scene, 34), tile.covers, 13)
        return
    skin = skin_of(kind)
    name_style = Style(14, ink_on(skin), "bold")
    lines = 1 if canvas.measure(kind.name, name_style._replace(size=13))[0] < scene.w - 2 else 2
    name = cut_top(scene, NAME_HEIGHT + 14 * (lines - 1))
    scenery.draw_scene(canvas, kind, scene, beat)
    if tile.note == "Deactivated":
        canvas.place(
            pygame.transform.scale(
                art.pixels(scenery.named("effects/ice")), canvas.real(scene).size
            ),
            scene.center,
        )
    elif tile.note:
        canvas.fill(scene, "#25439c70")
    canvas.fill(name, skin.fill)
    canvas.text(kind.name, name.inflate(-4, 0), name_style, CENTRE)
    _paint_figures(canvas, kind, tile, scene)
    _paint_note(canvas, scene, tile.note)
    style, paper = Style(13, theme.OUTLINE), below.inflate(-8, -4)
    canvas.fill(below, skin.fill)
    if below.h >= ROOM_FOR_TEXT:
        canvas.fill(below.inflate(-6, -4), theme.PAPER)
        fits = canvas.height_of(kind.text, style, paper.w) <= paper.h + 2
        canvas.text(kind.text if fits else "Point here to read it.", paper, style, CENTRE)
    canvas.fill(Box(0, 0, 1, canvas.box.h), theme.OUTLINE)
    canvas.fill(Box(canvas.box.w - 1, 0, 1, canvas.box.h), theme.OUTLINE)


def _paint_note(canvas: Canvas, scene: Box, note: str, size: int = 15) -> None:
    canvas.text(note, scene, Style(size, face="bold", outlined=True), CENTRE)


def _paint_figures(canvas: Canvas, kind: Kind, tile: _Tile, scene: Box) -> None:
    top = cut_top(scene.inflate(-4, -4), 18)
    marks = ["monster" if kind.monster else "trap"] + ["advanced"] * kind.advanced
    marks += ["ability"] * bool(kind.activated)
    draw_icons(canvas, marks, cut_left(top, 60), 1.5)
    if tile.beneath:
        style = Style(13, face="bold", outlined=True)
        canvas.text(str(tile.beneath + 1), cut_right(top, 14), style, CENTRE)
        scenery.icon(canvas, "cards", cut_right(top, 18).center, 1.5)
    foot = cut_bottom(scene.copy(), 24)
    figure = "?" if tile.damage is None else str(tile.damage)
    plate = cut_left(foot, 28 + 11 * len(figure))
    canvas.fill(plate, "#1a1226e0")
    scenery.icon(canvas, "damage", cut_left(plate, 24).center)
    change = 0 if tile.damage is None or kind.damage_varies else tile.damage - kind.damage
    ink = theme.GOOD if change > 0 else theme.BAD if change else theme.WHITE
    canvas.text(figure, plate, Style(20, ink, "bold"))
    if icons := list(kind.treasure) * min(tile.factor, 4):
        plate = cut_right(foot, min(foot.w - 2, 6 + 20 * len(icons)))
        canvas.fill(plate, "#1a1226e0")
        draw_icons(canvas, list(icons), plate.inflate(-4, 0))


def _draw_boss(frame: Frame, player: Player, row: Row, beat: int) -> None:
    ui, boss, seat = frame.ui, player.boss, player.seat
    if boss.hidden or frame.cues.introduced is not None:
        return
    scene = row.scene_of(row.throne)
    if move := frame.choosing.seat_move(seat):
        frame.offer(("boss", seat), scene, boss, [move], partial(frame.choosing.play, move))
    else:
        frame.offer_card(("boss", seat), scene, boss)
    shaken = frame.motion.pose(("boss", seat), Pose(0, 0), 0.5)
    with ui.clipped(scene):
        feet = scene.centerx + shaken.x, max(scene.bottom - 4, scene.y + 94) + shaken.y
        if player.out:
            ui.sprite(scenery.named("effects/tombstone"), (feet[0], row.floor), anchor=BOTTOM)
        else:
            ui.place(scenery.figure(ui, boss.kind, 2, beat), feet, BOTTOM)
    if player.levelled:
        scenery.icon(ui, "level-up", (scene.right - 14, scene.y + 14))


def where_is(frame: Frame, card: Card) -> tuple[Player, Stack] | None:
    if card.kind.family is Family.ROOM:
        for player in frame.table.players:
            for stack in player.dungeon:
                if card == (stack.face_down or stack.cards[-1]):
                    return player, stack
    return None
