"""Draws items: waiting in town, carried by heroes, and claimed beside a boss."""

from functools import partial

from pygame.transform import grayscale

from tabletop.ui import theme
from tabletop.ui.canvas import Canvas
from tabletop.ui.layout import CENTRE, RIGHT, cut_left, spread
from tabletop.ui.tween import Pose

from ..model.cards import Card, Cards
from ..model.moves import Shown
from ..model.places import Place, Zone
from ..model.state import Player
from .card_art import cache_key, item_sprite
from .frame import Frame

ITEM_SIZE = 28


def in_hand(feet: Pose) -> Pose:
    """Where a hero who stands there has its item. The pose's size is the sprite's, in units."""
    if feet.size > 1.5:
        return Pose(feet.x - 6 * feet.size, feet.y - 6 * feet.size - 2, 26)
    return Pose(feet.x - 7 * feet.size, feet.y - 5 * feet.size, 14)


def draw_carried(frame: Frame, hero: Card, feet: Pose) -> None:
    if (item := frame.table.item_of(hero)) and item not in frame.cues.in_flight:
        pose = in_hand(feet)
        frame.ui.place(item_sprite(frame.ui, item.kind, pose.size), pose.at)


def draw_waiting(frame: Frame) -> None:
    ui, items, shelf = frame.ui, frame.table.town_items, frame.layout.shelf
    if not items:
        return
    ui.panel(shelf.inflate(0, 2), theme.SLATE)
    cells = frame.layout.on_shelf(len(items))
    if cells[-1].right < shelf.right - 50:
        ui.text("waiting", shelf.inflate(-12, 0), theme.Style(13, theme.SOFT), RIGHT)
    for item, cell in zip(items, cells, strict=True):
        frame.add_card(("item", item.id), cell, item)
        pose = frame.motion.pose(("item", item.id), Pose(*cell.center), 0.3)
        ui.place(item_sprite(ui, item.kind, ITEM_SIZE), pose.at)


def draw_claimed(frame: Frame, player: Player) -> None:
    """A face-up item has a gold frame. Those that are spent lie grey beneath it."""
    ui, row = frame.ui, frame.layout.rows[player.seat]
    own = player.seat == frame.view.seat and frame.choosing.moves
    for place, item in enumerate(player.ready):
        cell = row.ready.move(place * row.ready.w, 0)
        frame.add_card(
            ("item", item.id), cell, item, partial(frame.choosing.click, item) if own else None
        )
        ui.panel(cell, theme.DARK)
        ui.frame(cell, theme.GOLD)
        if item not in frame.cues.in_flight:
            ui.place(item_sprite(ui, item.kind, ITEM_SIZE), cell.center)
    if spent := player.spent:
        pile = Shown(Place(Zone.SPENT, player.seat), spent)
        browse = partial(frame.board.browse, "Spent items", [pile])
        frame.add_control(("spent", player.seat), row.spent, spent[-1], (), browse)
        key = "spent", len(spent), *(cache_key(item.kind) for item in spent[-3:])
        ui.place(ui.cached(key, row.spent.size, partial(_paint_spent, spent)), row.spent.center)


def _paint_spent(items: Cards, canvas: Canvas) -> None:
    box = canvas.box
    canvas.fill(box, theme.OUTLINE)
    shown = items[-3:] if box.w > 90 else ()
    strip = cut_left(box, 16 * len(shown))
    for item, cell in zip(shown, spread(strip, len(shown), 16, 0), strict=True):
        canvas.place(grayscale(item_sprite(canvas, item.kind, 16)), cell.center)
    canvas.text(f"{len(items)} spent", box, theme.Style(13, theme.SOFT), CENTRE)
