"""Draws the cards played in this round."""

import math

from tabletop.ui import theme
from tabletop.ui.controls import Control
from tabletop.ui.layout import around
from tabletop.ui.sprites import draw_card
from tabletop.ui.widgets import Ui

from ..rules import strongest
from .board_state import BoardState
from .card_faces import BACK, HEIGHT, WIDTH, blinks, front


def draw_trick(ui: Ui, board: BoardState) -> None:
    view = board.view
    for place, seat in enumerate(view.play_order):
        spot = board.layout.played(seat)
        outline = around(spot.at, WIDTH, HEIGHT)
        if place >= len(view.trick):
            asked = board.context.asking and seat == view.seat
            ui.frame(outline, theme.GREEN if asked else "#1d5a3c")
            continue
        card, key = view.trick[place], ("trick", place)
        hot = ui.add(Control(key, outline)) and ui.controls.dragged is None
        pose = board.motion.pose(key, spot._replace(size=1.5 if hot else 1), 0.15 if hot else 0.35)
        outline = around(pose.at, WIDTH * pose.size, HEIGHT * pose.size)
        landed = math.dist(pose.at, spot.at) < 8
        best = place == strongest(view.trick) and landed
        if best:
            ui.glow(outline, theme.GOLD)
        draw_card(ui, pose, front(card, blinks(card, ui.time)), BACK)
        ui.focus_ring(key, outline)
        weak = card.colour == view.trick[0].colour
        if best or (weak and landed):
            tag = "Taking it" if best else "Weak"
            ui.tag(tag, (outline.centerx, outline.bottom - 2), theme.BRASS if best else theme.DARK)
