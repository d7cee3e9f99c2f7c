"""Draws cards held up for all to read: the bosses as a game starts, and cards that are shown."""

from tabletop.ui import theme
from tabletop.ui.layout import CENTRE, around, spread
from tabletop.ui.sprites import draw_card
from tabletop.ui.tween import Pose

from ..text.names import seat_name
from .card_faces import HEIGHT, WIDTH, back, front
from .frame import Frame


def draw_introductions(frame: Frame) -> None:
    ui, order, turned = frame.ui, frame.table.order, frame.cues.introduced or 0
    ui.fill(ui.box, "#1a1226d8")
    size = 1 if order[5:] else 1.5
    row = around(ui.box.center, 1240, HEIGHT * size)
    ui.text("The bosses", around((row.centerx, row.y - 90), 800, 40), theme.HEADING, CENTRE)
    line = around((row.centerx, row.y - 48), 800, 26)
    ui.text("The highest XP plays first.", line, theme.BODY.tinted(theme.SOFT), CENTRE)
    for place, cell in enumerate(spread(row, len(order), WIDTH * size, 28)):
        seat = order[place]
        kind = frame.table.players[seat].boss.kind
        rest = Pose(*cell.center, size, face=1 if place < turned else -1)
        draw_card(ui, frame.motion.pose(("introduced", seat), rest, 0.5), front(kind), back(kind))
        occupant = frame.board.context.seats[seat]
        caption = around((cell.centerx, cell.bottom + 30), cell.w + 20, 36)
        style = theme.Style(22, theme.SOFT if occupant.bot else theme.GOLD, "bold")
        ui.text(seat_name(occupant), caption, style, CENTRE)


def draw_shown(frame: Frame) -> None:
    ui, cards, middle = frame.ui, frame.cues.shown, frame.layout.dungeons
    ui.fill(frame.layout.upper, "#1a1226b0")
    size = 1 if cards[3:] else 1.5
    row = around(middle.center, middle.w, HEIGHT * size)
    for card, cell in zip(cards, spread(row, len(cards), WIDTH * size, 2), strict=True):
        pose = frame.motion.pose(("shown", card.id), Pose(*cell.center, size), 0.3)
        draw_card(ui, pose, front(card.kind), back(card.kind))
