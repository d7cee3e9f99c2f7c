"""Where things lie on the Boss Monster table."""

from collections.abc import Mapping
from typing import NamedTuple

from tabletop.ui import theme
from tabletop.ui.layout import (
    Box,
    Point,
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    rows,
    spread,
)
from tabletop.ui.tween import Pose

from ..model.cards import Card
from ..model.places import DECKS, Place, Zone
from ..model.state import GameState
from .card_art import FLOOR
from .card_faces import HEIGHT, WIDTH

_GAP = 4
_LARGEST = 1720, 920
ART_HEIGHT, NAME_HEIGHT = 128, 18
SUMMARY_HEIGHT = 17
"""Of the strip under a room that has no space for its full text."""
_LEAST_SCENE, _WIDEST_ROOM = 94, 212
_NARROWEST_CARD = 98
TALL_TOWN_ROW = 54
"""From this height, a hero in town is drawn at full size."""
ZOOM = 1.5
ROWS_SLIDE = 0.25
"""The seconds that rows take to make room for one that is enlarged."""
_LARGE_ROW, _LEAST_LARGE_ROW, _LEAST_SUMMARISED_ROW = 106, 96, 68
_SHELF = 34
"""The height of the strip in town on which items wait."""


class Seating(NamedTuple):
    """What the layout needs to know of a game."""

    players: int
    own: int
    """The seat whose dungeon lies nearest the hand."""
    enlarged: int
    """The rival whose dungeon is large, when there is no room for all to be."""
    slots: int
    items: bool


class Row:
    """One player's dungeon: a side-scrolling level, and its status beside it."""

    def __init__(self, box: Box, slots: int) -> None:
        self.box, box = box, box.copy()
        self.compact = box.h < _LEAST_LARGE_ROW
        self.zoom = 1 if self.compact else 2
        """Of its boss and its heroes."""
        self.status = cut_right(box, 204, _GAP)
        self.level = box.copy()
        side = 100 + max(0, box.w - 200 - _WIDEST_ROOM * slots) / 2
        self.entrance, self.throne = cut_left(box, side), cut_right(box, side)
        self.slots = columns(box, slots, 0)
        text = 56 if self.slots[0].w >= 190 else 88
        below = text if box.h - text >= _LEAST_SCENE else SUMMARY_HEIGHT
        below *= box.h >= _LEAST_SUMMARISED_ROW
        self.scene = cut_top(self.level.copy(), min(box.h - below, ART_HEIGHT + NAME_HEIGHT))
        """The part with the pictures. The rooms' text is beneath it."""
        self.floor = self.scene.bottom - (2 if self.compact else FLOOR - 4)
        ledge = min(self.scene.bottom, box.bottom - SUMMARY_HEIGHT)
        self.queue_health = Box(self.entrance.x, ledge, self.entrance.w, SUMMARY_HEIGHT)
        self.spent = Box(self.throne.x + 1, ledge, side - 2 - 48 * self.compact, SUMMARY_HEIGHT)
        self.ready = Box(self.throne.x + 1, ledge - 33, 33, 33)

    def slot(self, place: int, stacks: int) -> Box:
        """A dungeon is built out from its boss. Place -1 is where a new room goes."""
        return self.slots[max(0, len(self.slots) - stacks + place)]

    def scene_of(self, cell: Box) -> Box:
        return cell.clip(self.scene)

    def queue(self, count: int) -> list[Point]:
        """Where the heroes at the entrance stand, the first nearest the gate."""
        first, step = (14, 20) if self.compact else (30, 26)
        step_that_fits = (self.entrance.w - 54) / max(count - 1, 1)
        feet = min(self.floor, self.queue_health.y)
        x = self.entrance.right - first
        return [(x - min(step, step_that_fits) * place, feet) for place in range(count)]

    @property
    def boss(self) -> Point:
        if self.compact:
            return self.throne.right - 26, self.scene.bottom - 25
        return self.throne.centerx, self.scene.bottom - 50


class Layout:
    def __init__(
        self, window: Box, seating: Seating, tops: Mapping[int, float] | None = None
    ) -> None:
        """With `tops`, the rows are on their way to their places."""
        self.window, self.seating, self.sliding = window, seating, bool(tops)
        box = window.copy()
        self.bar = cut_top(box, theme.BAR)
        box = around(box.center, min(box.w - 8, _LARGEST[0]), min(box.h - 6, _LARGEST[1]))
        near = cut_bottom(box, HEIGHT + 48, _GAP)
        self.upper = box.copy()
        self.town, self.decks = cut_left(box, 168, _GAP), cut_left(near, 168, _GAP)
        self.log = cut_right(near, 512 if near.w >= 1300 else 264, _GAP)
        self.prompt, self.hand = cut_top(near, 44, _GAP), near
        self.dungeons = box.copy()
        self.rows = {
            seat: Row(cell.move_to(y=tops[seat]) if tops else cell, seating.slots)
            for seat, cell in _row_boxes(box, seating).items()
        }
        self.crowded = any(row.compact for row in self.rows.values())
        corner = self.log.right - WIDTH * ZOOM, self.log.bottom - HEIGHT * ZOOM
        self.zoom = Box(corner, (WIDTH * ZOOM, HEIGHT * ZOOM))
        inside = self.decks.inflate(-12, -12)
        self.discards = cut_bottom(inside, 64, 4)
        lines = rows(inside, 3 if seating.items else 2, 0)
        cells = (cell for line in lines for cell in columns(line, 2, 0))
        self.deck = dict(zip(DECKS, cells, strict=False))
        self.shelf = cut_bottom(self.town.inflate(-8, -6), _SHELF)

    def space_of(self, seat: int) -> Box:
        """From a row's top to the next row's, which is less than its box while rows slide."""
        box = self.rows[seat].box
        below = (row.box.y for row in self.rows.values() if row.box.y > box.y)
        return Box(box.topleft, (box.w, min(below, default=self.dungeons.bottom) - box.y))

    def hand_box(self, *, wide: bool) -> Box:
        """A `wide` hand takes the recap's place too."""
        return Box(self.hand.topleft, (self.hand.w + wide * (self.log.w + _GAP), self.hand.h))

    def in_town(self, table: GameState) -> list[Box]:
        """A row for each hero, as far as there is room."""
        box, most = self.town.inflate(-8, -4), town_rows(table)
        box.h -= (_SHELF + 2) * bool(table.town_items)
        cut_top(box, 40 if len(table.town) > most - 2 else 74)
        shown = min(len(table.town), most)
        height = min(64, box.h // max(shown, 1))
        return [cut_top(box, height) for _ in range(shown)]

    def on_shelf(self, count: int) -> list[Box]:
        """Where the items in town wait."""
        return spread(self.shelf, count, _SHELF, 2, 0)

    def pending(self, place: int) -> Point:
        return self.decks.centerx, self.decks.bottom - HEIGHT / 2 - 4 - 24 * place

    def room(self, table: GameState, seat: int, stack: int | None) -> Box:
        """The box of a stack's picture or, for no stack, of the slot for a new one."""
        row, ids = self.rows[seat], [each.id for each in table.players[seat].dungeon]
        return row.scene_of(row.slot(ids.index(stack) if stack in ids else -1, len(ids)))

    def point(self, table: GameState, place: Place, viewer: int | None) -> Point:
        """The middle of any place, for cards to fly from and to."""
        if place.seat is None:
            shared = {Zone.DISCARD: self.discards, Zone.TOWN: self.town, Zone.PENDING: self.decks}
            shared |= {Zone.TOWN_ITEMS: self.shelf}
            return (self.deck | shared).get(place.zone, self.dungeons).center
        row = self.rows[place.seat]
        if place.zone is Zone.DUNGEON:
            return self.room(table, place.seat, place.stack).center
        if place.zone is Zone.HAND and place.seat == viewer:
            return self.hand.center
        points = {Zone.BOSS: row.boss, Zone.ENTRANCE: row.queue(1)[0]}
        points |= {Zone.READY: row.ready.center, Zone.SPENT: row.spent.center}
        return points.get(place.zone, (row.status.centerx, row.status.y + 24 * row.zoom))

    def hero_poses(self, table: GameState) -> dict[Card, Pose]:
        """Where each living hero's feet belong. The pose's size is its sprite's zoom."""
        poses = {}
        for hero, cell in zip(table.town, self.in_town(table), strict=False):
            x, y, zoom = (26, 26, 2) if cell.h >= TALL_TOWN_ROW else (14, 13, 1)
            poses[hero] = Pose(cell.x + x, cell.centery + y, zoom)
        for player in table.players:
            row = self.rows[player.seat]
            queue = row.queue(len(player.entrance))
            for hero, at in zip(player.entrance[::-1], queue[::-1], strict=True):
                poses[hero] = Pose(*at, row.zoom)
        if visit := table.visit:
            row, room = self.rows[visit.seat], self.room(table, visit.seat, visit.stack)
            poses[visit.hero] = Pose(room.centerx - room.w / 8, row.floor, row.zoom)
        return poses

    def box_of(self, table: GameState, card: Card) -> Box | None:
        """What shows a card that is in no hand: its own picture, or else the pile that holds it."""
        for hero, pose in self.hero_poses(table).items():
            if card in (hero, table.item_of(hero)):
                return around((pose.x, pose.y - 13 * pose.size), 28 * pose.size, 30 * pose.size)
        if card in table.town_items:
            return self.on_shelf(len(table.town_items))[table.town_items.index(card)]
        for player in table.players:
            row = self.rows[player.seat]
            for place, stack in enumerate(player.dungeon):
                if card in (*stack.cards, stack.face_down):
                    return row.scene_of(row.slot(place, len(player.dungeon)))
            for cards, box in (
                ((player.boss,), row.scene_of(row.throne)),
                (player.souls + player.wounds, row.status),
                (player.ready, row.ready),
                (player.spent, row.spent),
            ):
                if card in cards:
                    return box
        return self.discards if any(card == each.card for each in table.discard) else None


def _row_boxes(box: Box, seating: Seating) -> dict[int, Box]:
    """From the top, in seat order, with the own dungeon last."""
    players, own = seating.players, seating.own
    room = box.h - _GAP * (players - 1)
    large = small = room // players
    if small < _LEAST_LARGE_ROW and players > 2:
        large, small = _LARGE_ROW, (room - 2 * _LARGE_ROW) // (players - 2)
    rivals = [(own + turn) % players for turn in range(1, players)]
    boxes = {s: cut_top(box, large if s == seating.enlarged else small, _GAP) for s in rivals}
    return boxes | {own: box}


def town_rows(table: GameState) -> int:
    """The most heroes that stand in town. Any more are behind a button."""
    return 11 if table.town_items else 12


def hand_cells(box: Box, count: int) -> list[Box]:
    """Cards narrow to fit side by side. Past that they halve in height, and go in rows."""
    most = int((box.w + _GAP) // (_NARROWEST_CARD + _GAP))
    across = max(count, 1) if count <= most else min(most, -(-count // 2))
    width = min(WIDTH, (box.w + _GAP) // across - _GAP)
    height = HEIGHT if count <= most else (HEIGHT - _GAP) / 2
    cells = spread(Box(box.topleft, (box.w, height)), across, width, _GAP)
    return [cells[n % across].move(0, n // across * (height + _GAP)) for n in range(count)]
