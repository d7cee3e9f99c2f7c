"""Animates cards as they are drawn, built, cast, used and destroyed."""

from functools import partial

from tabletop.core.game import Event
from tabletop.ui import theme
from tabletop.ui.animation import Script
from tabletop.ui.canvas import Canvas
from tabletop.ui.layout import Point
from tabletop.ui.tween import Pose, ease_out

from ..model import events
from ..model.cards import Card, Family
from ..model.events import CardMoved, How, Target
from ..model.places import Place, Zone, hand_of
from ..state import BossView
from ..text.clauses import modifier_name
from ..text.grammar import counted
from .board_state import BoardState
from .card_art import asset
from .card_faces import back, front
from .special_effects import STONE, crumble, flash, float_sprite, locate

_MAGIC = ("#c58bf5", "#ebcdff", theme.WHITE)


def pose_at(board: BoardState, place: Place, face: float = 1) -> Pose:
    return Pose(*board.at(place), 0.6 if place.zone is Zone.DUNGEON else 0.3, face=face)


def move_card(board: BoardState, event: CardMoved, after: BossView) -> Script:
    card, source, to, how = event.card, event.source, event.to, event.how
    own_hand = hand_of(board.view.seat) if board.view.seat is not None else None
    face = -1 if source.seat is None else 1
    start = board.motion.where(("card", card.id)) or pose_at(board, source, face)
    if how is How.BANISH:
        yield from _banish(board, card, after)
        return
    if how is How.DESTROY:
        crumble(board, board.at(source))
    else:
        board.sound("card")
    if to == own_hand or how is How.CAST:
        board.motion.launch(("card", card.id), start)
        board.cues.spotlight = card if how is How.CAST else None
        board.show(after)
        yield 0.25 if after.table.turn and how is not How.CAST else 0.08
    elif to.zone is Zone.DUNGEON:
        yield from _build(board, card, start, to, after)
    else:
        start = start._replace(face=1)
        board.effects.fly(front(card.kind), start, pose_at(board, to), 0.4, back=back(card.kind))
        board.show(after)
        yield {How.DRAW: 0.08, How.DISCARD: 0.25, How.SPEND: 0.1}.get(how, 0.5)


def _build(board: BoardState, card: Card, start: Pose, to: Place, after: BossView) -> Script:
    end = Pose(*board.layout.point(after.table, to, None), 0.6)
    board.effects.fly(front(card.kind), start, end, 0.28)
    board.cues.in_flight = {card}
    yield 0.28
    board.cues.in_flight = set()
    board.show(after, "build")
    board.effects.burst((end.x, end.y + 36), STONE, 10, 50)
    yield 0.08


def _banish(board: BoardState, card: Card, after: BossView) -> Script:
    at = locate(board, card)
    board.show(after, "cancel")
    flash(board, "poof", at, 0.4, 3)
    board.effects.burst(at, _MAGIC, 24, 80)
    board.effects.say("Out of the game", at, "#ebcdff", 18)
    yield 0.6


def animate_hand(board: BoardState, event: Event, after: BossView) -> Script:
    match event:
        case events.Showed(seat, cards, mulligan):
            board.show(after, "flip")
            board.cues.shown = cards
            for card in cards:
                board.motion.launch(("shown", card.id), pose_at(board, hand_of(seat), -1))
            yield (
                0.5 if seat == board.view.seat else (2.2 if mulligan else 1.0) * min(board.tempo, 2)
            )
            board.cues.shown = ()
        case events.Looked(_, places):
            board.show(after, "card")
            for at in map(board.at, places):
                board.effects.add(partial(_draw_eye, at), 0.4)
            yield 0.4


def _draw_eye(at: Point, canvas: Canvas, t: float) -> None:
    canvas.sprite("icons/eye", at, round(2 + 2 * ease_out(t)))


def animate_room(board: BoardState, event: Event, after: BossView) -> Script:
    match event:
        case events.RoomsRevealed(rooms):
            board.cues.news = "The new rooms are revealed."
            yield 0.1
            board.show(after, "flip")
            for _, place in rooms:
                board.motion.launch(("flip", place.stack), Pose(0, 0))
                board.effects.burst(board.at(place), (theme.GOLD, theme.WHITE), 12, 80)
            yield 0.65
        case events.RoomDeactivated(_, place):
            board.show(after, "freeze")
            board.effects.burst(board.at(place), (theme.ICE, theme.WHITE, theme.BLUE), 36, 100)
            yield 0.6
        case events.RoomUncovered(_, place):
            board.show(after, "flip")
            board.motion.launch(("flip", place.stack), Pose(0, 0))
            yield 0.5
        case events.RoomsSwapped() | events.DungeonReversed():
            board.show(after, "build")
            yield 0.6
        case events.RoomsExchanged(rooms):
            ends = [Pose(*locate(board, room), 0.6) for room in rooms]
            for room, start, end in zip(rooms, ends, ends[::-1], strict=True):
                board.effects.fly(front(room.kind), start, end, 0.5)
            yield 0.5
            board.show(after, "build")
            for end in ends:
                board.effects.burst(end.at, STONE, 10, 50)
            yield 0.2
        case events.CountersChanged(card, change):
            board.show(after, "tick")
            words = f"{'+' if change > 0 else '-'}{counted(abs(change), 'counter')}"
            board.effects.say(words, locate(board, card), theme.ICE, 18)
            yield 0.35


def animate_ability(board: BoardState, event: Event, after: BossView) -> Script:
    match event:
        case events.Declared(seat, card, _, targets) if card.kind.family is Family.SPELL:
            board.show(after, "spell")
            board.effects.burst(board.layout.dungeons.center, _MAGIC, 40, 240)
            yield 0.25 if seat == board.view.seat else 1.0 * min(board.tempo, 2)
            board.cues.spotlight = None
            yield from _aim(board, board.layout.dungeons.center, targets)
        case events.Declared(seat, card, ability, targets) if ability.from_hand:
            yield from animate_hand(board, events.Showed(seat, (card,)), after)
            yield from _aim(board, board.layout.dungeons.center, targets)
        case events.Declared(_, card, _, targets) | events.Triggered(_, card, _, targets):
            board.show(after, "ability")
            at = locate(board, card)
            flash(board, "sparkle", at, 0.4, 5)
            board.effects.say(str(card), (at[0], at[1] - 6), theme.GOLD, 18)
            yield 0.3
            yield from _aim(board, at, targets if isinstance(event, events.Declared) else ())
        case events.Resolved(_, card, True):
            board.effects.say("No effect", locate(board, card), theme.SOFT, 18)
            yield 0.4
        case events.Cancelled(_, card):
            board.sound("cancel")
            at = locate(board, card)
            mark = asset("effects/cancel")
            board.effects.add(lambda c, t: c.sprite(mark, at, round(7 - 3 * ease_out(t))), 0.7)
            board.effects.say("Cancelled!", (at[0], at[1] - 50), theme.BAD)
            yield 0.7
        case events.Modified(_, targets, verb, size):
            board.show(after)
            for target in targets:
                board.effects.say(modifier_name(verb, size), locate(board, target), theme.GOOD, 18)
            yield 0.5


def _aim(board: BoardState, start: Point, targets: tuple[Target, ...]) -> Script:
    for target in targets:
        float_sprite(board, "sparkle", start, locate(board, target), 0.3, 4)
    if targets:
        yield 0.3
        for target in targets:
            board.effects.burst(locate(board, target), _MAGIC, 14, 60)
