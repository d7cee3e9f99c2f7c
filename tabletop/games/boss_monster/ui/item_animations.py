"""Animates items as they come to town, go with heroes, and are claimed and flipped."""

from tabletop.core.game import Event
from tabletop.ui import theme
from tabletop.ui.animation import Script
from tabletop.ui.canvas import Canvas
from tabletop.ui.layout import Point
from tabletop.ui.tween import Pose, ease_in_out

from ..model import events
from ..model.cards import Card
from ..model.places import Place, Zone
from ..state import BossView
from .board_state import BoardState
from .card_art import item_sprite
from .items import ITEM_SIZE
from .special_effects import locate


def animate_item(board: BoardState, event: Event, after: BossView) -> Script:
    match event:
        case events.CardMoved(item, source, _, events.How.REVEAL):
            board.motion.launch(("item", item.id), Pose(*board.at(source)))
            board.show(after, "flip")
            yield 0.3
        case events.ItemAttached(item, hero):
            yield from _fly(board, item, locate(board, item), locate(board, hero), after)
        case events.ItemClaimed(item, hero, seat, face_up):
            at = board.at(Place(Zone.READY if face_up else Zone.SPENT, seat))
            yield from _fly(board, item, locate(board, hero), at, after)
            board.effects.say(str(item), at, theme.GOLD if face_up else theme.SOFT, 16)
        case events.ItemFlipped(item, seat, face_up):
            at = board.at(Place(Zone.READY if face_up else Zone.SPENT, seat))
            yield from _fly(board, item, locate(board, item), at, after)
            board.effects.say("Ready" if face_up else "Spent", at, theme.SOFT, 16)


def _fly(board: BoardState, item: Card, start: Point, end: Point, after: BossView) -> Script:
    def paint(canvas: Canvas, t: float) -> None:
        x, y = Pose(*start).toward(Pose(*end), ease_in_out(t)).at
        canvas.place(item_sprite(canvas, item.kind, ITEM_SIZE), (x, y - 100 * t * (1 - t)))

    board.cues.in_flight = {item}
    board.effects.add_moving(paint, 0.3)
    yield 0.3
    board.cues.in_flight = set()
    board.show(after, "tick")
    board.effects.burst(end, (theme.GOLD, theme.WHITE), 8, 30)
