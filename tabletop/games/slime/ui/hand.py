"""Draws the viewer's hand, whose cards are played by a click or a drag."""

import math
from functools import partial

from tabletop.ui import theme
from tabletop.ui.controls import Control
from tabletop.ui.layout import Point, around
from tabletop.ui.sprites import draw_card
from tabletop.ui.tween import Pose
from tabletop.ui.widgets import Ui

from ..cards import Card
from .board_state import BoardState, hand_keys
from .card_faces import BACK, HEIGHT, WIDTH, blinks, front


def add_controls(ui: Ui, board: BoardState) -> Card | None:
    """Makes each card clickable. Returns the one that is hovered, focused or dragged."""
    hand, hovered = board.view.hand, None

    def drop(card: Card, at: Point) -> None:
        if at[1] < board.layout.hand.y - 20:
            board.context.play(card)

    cells = board.layout.hand_cells(len(hand))
    for card, key, cell in zip(hand, hand_keys(hand), cells, strict=True):
        control = Control(key, cell.inflate(6, 24), preferred=True)
        if board.context.asking:
            control.action, control.drop = partial(board.context.play, card), partial(drop, card)
        hot = ui.add(control)
        if ui.controls.dragged == key or (hot and ui.controls.dragged is None):
            hovered = card
    return hovered


def draw_hand(ui: Ui, board: BoardState) -> None:
    controls, hand = ui.controls, board.view.hand
    raised = controls.dragged or controls.focus
    keys, cells = hand_keys(hand), board.layout.hand_cells(len(hand))
    if raised in keys and controls.dragged is None:
        # The others make way, so that the raised card hides no number.
        middle = cells[keys.index(raised)].x
        cells = [c.move(math.copysign(18, c.x - middle) * (c.x != middle), 0) for c in cells]
    cards = zip(hand, keys, cells, strict=True)
    for card, key, cell in sorted(cards, key=lambda held: held[1] == raised):
        rest = Pose(cell.centerx, cell.centery + (0 if board.context.asking else 10))
        if key == controls.dragged:
            rest = Pose(*controls.pointer)
        elif key == raised:
            rest = Pose(cell.centerx, cell.bottom - HEIGHT * 0.75 + 4, 1.5)
        hinted = str(card) == str(board.context.suggested)
        pose = board.motion.pose(key, rest, 0.35 if board.news else 0.14)
        outline = around(pose.at, WIDTH * pose.size, HEIGHT * pose.size)
        if board.context.asking:
            ui.glow(outline, theme.GOLD if hinted else theme.GREEN)
        draw_card(ui, pose, front(card, blinks(card, ui.time)), BACK)
        ui.focus_ring(key, outline)
        if hinted:
            controls.suggested = key
            ui.tag("Try this", (outline.centerx, outline.bottom - 16), theme.BRASS)
