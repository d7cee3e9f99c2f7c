"""Where things lie on the Boss Monster table."""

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
TOWN_ROWS = 12
"""The most heroes that stand in town. Any more are behind a button."""
TALL_TOWN_ROW = 54
"""From this height, a hero in town is drawn at full size."""
ZOOM = 1.5


class Row:
    """One player's dungeon: a side-scrolling level, and its status beside it."""

    def __init__(self, box: Box, slots: int) -> None:
        self.box, box = box, box.copy()
        self.status = cut_right(box, 204, _GAP)
        self.level = box.copy()
        side = 100 + max(0, box.w - 200 - _WIDEST_ROOM * slots) / 2
        self.entrance, self.throne = cut_left(box, side), cut_right(box, side)
        self.slots = columns(box, slots, 0)
        text = 56 if self.slots[0].w >= 190 else 88
        below = text if box.h - text >= _LEAST_SCENE else SUMMARY_HEIGHT
        self.scene = cut_top(self.level.copy(), min(box.h - below, ART_HEIGHT + NAME_HEIGHT))
        """The part with the pictures. The rooms' text is beneath it."""
        self.floor = self.scene.bottom - FLOOR + 4

    def slot(self, place: int, stacks: int) -> Box:
        """A dungeon is built out from its boss. Place -1 is where a new room goes."""
        return self.slots[max(0, len(self.slots) - stacks + place)]

    def scene_of(self, cell: Box) -> Box:
        return cell.clip(self.scene)

    def queue(self, count: int) -> list[Point]:
        """Where the heroes at the entrance stand, the first nearest the gate."""
        step = min(26, (self.entrance.w - 54) / max(count - 1, 1))
        return [(self.entrance.right - 30 - step * place, self.floor) for place in range(count)]

    @property
    def boss(self) -> Point:
        return self.throne.centerx, self.scene.bottom - 50


class Layout:
    def __init__(self, window: Box, players: int, own_seat: int, slots: int) -> None:
        """`own_seat` is the seat whose dungeon lies nearest the hand."""
        self.window, self.key = window, ("dungeons", players, slots)
        box = window.copy()
        self.bar = cut_top(box, theme.BAR)
        box = around(box.center, min(box.w - 8, _LARGEST[0]), min(box.h - 6, _LARGEST[1]))
        near = cut_bottom(box, HEIGHT + 48, _GAP)
        self.upper = box.copy()
        self.town, self.decks = cut_left(box, 168, _GAP), cut_left(near, 168, _GAP)
        self.log = cut_right(near, 512 if near.w >= 1300 else 264, _GAP)
        self.prompt, self.hand = cut_top(near, 44, _GAP), near
        self.dungeons = box.copy()
        height = (box.h - _GAP * (players - 1)) // players
        rivals = [(own_seat + turn) % players for turn in range(1, players)]
        self.rows = {seat: Row(cut_top(box, height, _GAP), slots) for seat in rivals}
        self.rows[own_seat] = Row(box, slots)
        corner = self.log.right - WIDTH * ZOOM, self.log.bottom - HEIGHT * ZOOM
        self.zoom = Box(corner, (WIDTH * ZOOM, HEIGHT * ZOOM))
        inside = self.decks.inflate(-12, -12)
        self.discards = cut_bottom(inside, 64, 4)
        cells = (cell for _ in range(2) for cell in columns(cut_top(inside, 76), 2, 0))
        self.deck = dict(zip(DECKS, cells, strict=False))

    def hand_box(self, *, wide: bool) -> Box:
        """A `wide` hand takes the recap's place too."""
        return Box(self.hand.topleft, (self.hand.w + wide * (self.log.w + _GAP), self.hand.h))

    def in_town(self, count: int) -> list[Box]:
        box = self.town.inflate(-8, -4)
        cut_top(box, 40 if count > TOWN_ROWS - 2 else 74)
        shown = min(count, TOWN_ROWS)
        height = min(64, box.h / max(shown, 1))
        return [cut_top(box, height) for _ in range(shown)]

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
            return (self.deck | shared).get(place.zone, self.dungeons).center
        row = self.rows[place.seat]
        if place.zone is Zone.DUNGEON:
            return self.room(table, place.seat, place.stack).center
        if place.zone is Zone.HAND and place.seat == viewer:
            return self.hand.center
        return {Zone.BOSS: row.boss, Zone.ENTRANCE: row.queue(1)[0]}.get(
            place.zone, (row.status.centerx, row.status.y + 48)
        )

    def hero_poses(self, table: GameState) -> dict[Card, Pose]:
        """Where each living hero's feet belong. The pose's size is its sprite's zoom."""
        poses = {}
        for hero, cell in zip(table.town, self.in_town(len(table.town)), strict=False):
            x, y, zoom = (26, 26, 2) if cell.h >= TALL_TOWN_ROW else (14, 13, 1)
            poses[hero] = Pose(cell.x + x, cell.centery + y, zoom)
        for player in table.players:
            queue = self.rows[player.seat].queue(len(player.entrance))
            for hero, at in zip(player.entrance[::-1], queue[::-1], strict=True):
                poses[hero] = Pose(*at, 2)
        if visit := table.visit:
            row, room = self.rows[visit.seat], self.room(table, visit.seat, visit.stack)
            poses[visit.hero] = Pose(room.centerx - room.w / 8, row.floor, 2)
        return poses

    def box_of(self, table: GameState, card: Card) -> Box | None:
        """What shows a card that is in no hand: its own picture, or else the pile that holds it."""
        if pose := self.hero_poses(table).get(card):
            return around((pose.x, pose.y - 13 * pose.size), 28 * pose.size, 30 * pose.size)
        for player in table.players:
            row = self.rows[player.seat]
            for place, stack in enumerate(player.dungeon):
                if card in (*stack.cards, stack.face_down):
                    return row.slot(place, len(player.dungeon))
            if card == player.boss:
                return row.scene_of(row.throne)
            if card in player.souls + player.wounds:
                return row.status
        return self.discards if any(card == each.card for each in table.discard) else None


def hand_cells(box: Box, count: int) -> list[Box]:
    """Cards narrow to fit side by side. Past that they halve in height, and go in rows."""
    most = int((box.w + _GAP) // (_NARROWEST_CARD + _GAP))
    across = max(count, 1) if count <= most else min(most, -(-count // 2))
    width = min(WIDTH, (box.w + _GAP) // across - _GAP)
    height = HEIGHT if count <= most else (HEIGHT - _GAP) / 2
    cells = spread(Box(box.topleft, (box.w, height)), across, width, _GAP)
    return [cells[n % across].move(0, n // across * (height + _GAP)) for n in range(count)]
