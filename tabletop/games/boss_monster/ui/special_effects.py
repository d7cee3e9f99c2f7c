"""The visual effects that several animations use, and where on the table to put them."""

from tabletop.ui import theme
from tabletop.ui.art import frame_count
from tabletop.ui.canvas import Canvas
from tabletop.ui.layout import Point
from tabletop.ui.tween import Pose, ease_in_out

from ..model.events import Target
from ..model.places import Place, Zone
from .board_state import BoardState
from .card_art import asset

STONE = (theme.FAINT, theme.EDGE, "#874d2f")


def locate(board: BoardState, target: Target) -> Point:
    """The middle of a seat's boss, or of a card wherever it is on the table."""
    table = board.view.table
    if isinstance(target, int):
        return board.layout.rows[target].boss
    if target in table.spells_pending:
        return board.layout.pending(table.spells_pending.index(target))
    # An item stays with a scored hero until it is claimed.
    scored = (hero for player in table.players for hero in player.souls + player.wounds)
    target = next((hero for hero in scored if table.item_of(hero) == target), target)
    if box := board.layout.box_of(table, target):
        return box.center
    holders = (player.seat for player in table.players if target in player.hand)
    return next((board.at(Place(Zone.HAND, seat)) for seat in holders), board.layout.decks.center)


def flash(board: BoardState, name: str, at: Point, seconds: float, zoom: float = 2) -> None:
    """Plays the frames of a picture in the effects folder, once."""
    picture = asset(f"effects/{name}")
    frames = frame_count(picture)
    board.effects.add(lambda canvas, t: canvas.sprite(picture, at, zoom, int(t * frames)), seconds)


def float_sprite(
    board: BoardState, name: str, start: Point, end: Point, seconds: float, zoom: int
) -> None:
    def paint(canvas: Canvas, t: float) -> None:
        pose = Pose(*start).toward(Pose(*end), ease_in_out(t))
        at = pose.x, pose.y - 120 * t * (1 - t)
        canvas.sprite(asset(f"effects/{name}"), at, zoom, int(t * 6))

    board.effects.add_moving(paint, seconds)


def crumble(board: BoardState, at: Point) -> None:
    board.sound("destroy")
    flash(board, "poof", at, 0.5, 4)
    board.effects.burst(at, STONE, 30, 110)

    def rubble(canvas: Canvas, t: float) -> None:
        for piece in range(7):
            x = at[0] + (piece - 3) * (12 + 26 * t)
            y = at[1] + (130 * t - 50 - 20 * (piece % 3)) * t
            canvas.sprite(asset("effects/rubble"), (x, y), frame=piece)

    board.effects.add_moving(rubble, 0.6)
