"""Draws each player's slime, name plate and face-down hand."""

from tabletop.bots.rivals import rival_named
from tabletop.ui import theme
from tabletop.ui.layout import CENTRE, RIGHT, Box, around, cut_right, cut_top, spread
from tabletop.ui.portraits import draw_portrait
from tabletop.ui.sprites import draw_card
from tabletop.ui.widgets import Ui

from ..text import counted
from .board_state import BoardState
from .card_faces import BACK, front


def draw_seat(ui: Ui, board: BoardState, seat: int) -> None:
    view, (x, y) = board.view, board.feet(seat)
    if seat != board.layout.own_seat and board.counted is None and not board.context.open_play:
        _draw_rival_hand(ui, board, seat)
    board.avatar(seat).draw(ui, (x, y), ui.time)
    plate = board.plate(seat)
    ui.panel(plate, theme.GLASS)
    if view.play_order.index(seat) == len(view.trick) and any(view.hand_sizes):
        ui.frame(plate, theme.GOLD)
    if seat == view.dealer and any(view.hand_sizes):
        ui.sprite("slime/props/lead", (plate.x + 6, plate.y - 6))
    # At the count, the plates stand too close for a portrait between them.
    if (rival := rival_named(board.context.seats[seat].rival)) and board.counted is None:
        draw_portrait(ui, rival, portrait_box(board, seat))
    plate = plate.inflate(-18, -6)
    top, player = cut_top(plate, 21), board.context.seats[seat]
    points = view.points[seat]
    if board.counted is not None and seat not in board.titled:
        points -= view.counts[-1].points[seat]
    ui.tag(counted(points, "pt"), (x + 84, y + 10), theme.BRASS)
    ui.text(player.name, top, theme.Style(17, board.inks[seat], "bold"))
    took = f"{counted(len(view.won[seat]) // view.players, 'round')} won"
    compared = seat != view.seat or board.context.open_play
    if board.knows_size(seat) and compared and board.counted is None:
        took = f"size {view.sizes[seat]}"
    ui.text(took, cut_right(plate, 96), theme.SMALL, RIGHT)
    ui.text(player.role if player.bot else "", plate, theme.SMALL)


def portrait_box(board: BoardState, seat: int) -> Box:
    """At the end of the name plate."""
    return around(board.plate(seat).move(-27, 0).midleft, 48, 48)


def draw_face_up_hands(ui: Ui, board: BoardState) -> None:
    for seat, hand in enumerate(board.view.open_hands):
        if seat != board.layout.own_seat:
            for card, pose in zip(hand, board.layout.face_up(seat, len(hand)), strict=True):
                draw_card(ui, board.motion.pose(("open", seat, card), pose, 0.3), front(card))


def _draw_rival_hand(ui: Ui, board: BoardState, seat: int) -> None:
    if board.view.open_hands:
        hand, row = board.view.open_hands[seat], board.layout.open_hand(seat)
        for card, cell in zip(hand, spread(row, len(hand), 24, 1), strict=True):
            ui.panel(cell.move(0, 7).inflate(0, 14), theme.CARD)
            ui.text(str(card.value), cell.move(0, -2), theme.LABEL.tinted(theme.OUTLINE), CENTRE)
            ui.sprite(f"slime/marks/{card.colour}", (cell.centerx, cell.bottom + 1), 1.5)
    fan = enumerate(board.layout.fan(seat, board.view.hand_sizes[seat]))
    # Cards that wait to be dealt lie exactly on each other, and one stands for them all.
    for pose in dict.fromkeys(board.motion.pose(("fan", seat, n), rest, 0.4) for n, rest in fan):
        draw_card(ui, pose, BACK)
