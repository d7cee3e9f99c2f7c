"""Draws the viewer's hand or, in a puzzle or a replay with hands open, every hand."""

from functools import partial

from tabletop.ui import theme
from tabletop.ui.controls import Control
from tabletop.ui.layout import (
    CENTRE,
    Box,
    Point,
    around,
    columns,
    cut_left,
    cut_right,
    cut_top,
    rows,
)
from tabletop.ui.sprites import draw_card
from tabletop.ui.theme import Style
from tabletop.ui.tween import Pose

from ..model.cards import Card, Family
from ..model.moves import Act
from ..text.grammar import opening
from .card_faces import HEIGHT, WIDTH, back, front
from .frame import Frame
from .layout import hand_cells


def sorted_hand(hand: tuple[Card, ...]) -> list[Card]:
    """Rooms, then spells, each in the order in which they came."""
    return sorted(hand, key=lambda card: card.kind.family is Family.SPELL)


def draw_hand(frame: Frame) -> None:
    table, seat = frame.table, frame.view.seat
    rivals_hands = [p.hand for p in table.players if p.seat != seat and p.hand]
    all_open = rivals_hands and not any(hand[0].hidden for hand in rivals_hands)
    if all_open and not (frame.choosing.moves or frame.board.context.open_play):
        _draw_open_hands(frame)
    elif seat is not None and frame.cues.introduced is None:
        hand = sorted_hand(table.players[seat].hand)
        box = frame.layout.hand_box(wide=frame.wide_hand)
        if frame.board.context.open_play:
            _draw_rivals_cards(frame, box, len(hand))
        cells = hand_cells(box, len(hand))
        if cells and cells[-1].bottom > box.bottom + 1:
            _draw_scrolling(frame, hand, box)
        else:
            _draw_cards(frame, hand, cells)
        if dragged := next((c for c in hand if frame.ui.controls.dragged == ("hand", c.id)), None):
            x, y = frame.ui.controls.pointer
            pose = frame.motion.pose(("card", dragged.id), Pose(x + 30, y + 56, 0.5), 0.12)
            draw_card(frame.ui, pose, front(dragged.kind))


def _draw_rivals_cards(frame: Frame, box: Box, own_cards: int) -> None:
    """Cuts their room off the right of `box`."""
    ui, rivals = frame.ui, [p for p in frame.table.players if p.hand and p.seat != frame.view.seat]
    cards = own_cards + sum(len(player.hand) for player in rivals)
    width = min(WIDTH + 4, (box.w - 16 * len(rivals)) // max(cards, 1))
    for player in rivals:
        inside = ui.panel(cut_right(box, width * len(player.hand) + 4, 12), theme.ALARM, (4, 3))
        whose = opening(frame.names.whose(player.seat))
        ui.text(f"{whose} hand", cut_top(inside, 18, 1), theme.LABEL, CENTRE)
        hand = sorted_hand(player.hand)
        for card, cell in zip(hand, columns(inside, len(hand), 4), strict=True):
            draw_card(ui, Pose(*cell.center), front(card.kind, cell.size))
            frame.add_card(("rival's card", card.id), cell, card)


def _draw_scrolling(frame: Frame, hand: list[Card], box: Box) -> None:
    """The cards that can be played come first, and a hint's card before those."""

    def order(card: Card) -> tuple[bool, bool, bool, str]:
        moves = frame.choosing.moves_of(card)
        return not frame.suggests(moves), not moves, card.kind.family is Family.SPELL, str(card)

    ui, label = frame.ui, cut_left(box, 56, 4)
    ui.panel(label, theme.DARK)
    ui.text(f"{len(hand)}\ncards\n\nScroll\nfor\nmore", label, theme.SMALL, CENTRE)
    key = "hand order", bool(frame.choosing.moves), frame.board.context.suggested
    hand = frame.board.cached(key, partial(sorted, hand, key=order))
    cells = hand_cells(box.inflate(-14, 0).move(-7, 0), len(hand))
    with ui.pane(box, "hand", cells[-1].bottom - box.y) as content:
        cells = [cell.move(0, content.y - box.y) for cell in cells]
        _draw_cards(frame, hand, cells, lift=0)


def _draw_cards(frame: Frame, hand: list[Card], cells: list[Box], lift: int = 4) -> None:
    near = frame.layout.hand.inflate(1000, 2 * HEIGHT)
    for card, cell in zip(hand, cells, strict=True):
        dragged = frame.ui.controls.dragged == ("hand", card.id)
        if cell.colliderect(near) or dragged:
            raised = _add_control(frame, card, cell) or card == frame.choosing.selected
            frame.in_hand[card] = cell
            if not (dragged or card in frame.cues.in_flight):
                _draw_card(frame, card, cell.move(0, -lift * raised), raised=raised)


def _add_control(frame: Frame, card: Card, cell: Box) -> bool:
    choosing, ui, key = frame.choosing, frame.ui, ("hand", card.id)
    moves = choosing.moves_of(card)
    in_window = any(move.act is Act.USE for move in moves)
    control = Control(
        key, cell, preferred=bool(moves) and not (choosing.awaits_button or in_window)
    )
    if choosing.context.asking and frame.interactive:
        control.action, control.lift = partial(choosing.click, card), partial(choosing.lift, card)
    if control.action or ui.controls.dragged == key:
        control.drop = partial(_drop, frame, card)
    if hot := ui.add(control):
        frame.hovered = card
    return hot


def _drop(frame: Frame, card: Card, at: Point) -> None:
    choosing, controls = frame.choosing, frame.ui.controls
    target = controls.at(at, beneath=("hand", card.id))
    takes_it = target and isinstance(target.key, tuple) and (target.preferred or choosing.slots)
    moves, on_table = choosing.moves_of(card), at[1] < frame.layout.prompt.bottom
    if not on_table:
        choosing.back_out()
    elif moves and moves[0].act is not Act.BUILD:
        if not choosing.abilities:
            choosing.click(card)
    elif target and target.action and takes_it:
        target.action()


def _draw_card(frame: Frame, card: Card, cell: Box, *, raised: bool) -> None:
    ui, choosing, key = frame.ui, frame.choosing, ("hand", card.id)
    moves, prompt = choosing.moves_of(card), frame.view.prompt
    pose = frame.motion.pose(("card", card.id), Pose(*cell.center), 0.12 if raised else 0.35)
    outline = around(pose.at, cell.w * pose.size, cell.h * pose.size)
    chosen = card == choosing.selected or card in choosing.marked
    if choosing.moves and prompt and prompt.can_back_out:
        chosen = card == prompt.source or card in prompt.chosen
    hinted = frame.suggests(moves)
    draw_card(ui, pose, front(card.kind, cell.size), back(card.kind))
    if chosen or (moves and not choosing.selected):
        colour = theme.WHITE if chosen else theme.GOLD if hinted else theme.GOOD
        ui.glow(outline.inflate(-6, -6), colour)
    if choosing.moves and not (moves or chosen or raised):
        ui.fill(outline, "#1a122668")
    if card in choosing.marked:
        ui.fill(outline, "#4f163090")
        ui.tag("Discard", (outline.centerx, outline.y + 44), theme.ALARM)
    ui.focus_ring(key, outline.inflate(-4, -4))
    if moves:
        frame.mark_reason(card, (outline.centerx, outline.y + 44))
    if hinted and not chosen:
        frame.mark_hint(key, (outline.centerx, outline.y + 44))


def _draw_open_hands(frame: Frame) -> None:
    ui, players = frame.ui, frame.table.players
    for player, row in zip(players, rows(frame.layout.hand, len(players), 2), strict=True):
        ui.panel(row, theme.DARK)
        row = row.inflate(-16, -6)
        ui.text(opening(frame.names.of(player.seat)), cut_left(row, 96, 4), theme.LABEL)
        names = "  ·  ".join(map(str, sorted_hand(player.hand)))
        ui.text(names or "No cards", row, Style(15, theme.PAPER))
