"""Animates what happens at the Slime table."""

from dataclasses import replace

from tabletop.bots.rivals import Mood
from tabletop.core.game import Event
from tabletop.ui import theme
from tabletop.ui.animation import HOLD, Script
from tabletop.ui.tween import Pose

from .. import text
from ..cards import Card
from ..events import Counted, Dealt, Played, Round, Taken
from ..rules import Title, playing_order, size_of
from ..state import SlimeView
from .avatars import mood_of
from .board_state import BoardState, hand_keys
from .card_faces import BACK, front


def animate(board: BoardState, event: Event, after: SlimeView) -> Script:
    match event:
        case Dealt():
            yield from deal(board, after)
        case Played(seat, card):
            yield from _play(board, seat, card, after)
        case Taken(taken):
            yield from _take(board, taken, after)
        case Counted():
            yield from _count(board, after)


def deal(board: BoardState, after: SlimeView) -> Script:
    board.news = text.news(Dealt(after.game, after.dealer), board.does)
    board.show(replace(after, hand=(), hand_sizes=(0,) * after.players, open_hands=()))
    board.sound("shuffle")
    yield 0.4
    board.sound("deal")
    board.show(after)
    deck = Pose(*board.layout.middle, face=-1)
    for place, key in enumerate(hand_keys(after.hand)):
        board.motion.launch(key, deck, 0.07 * place)
    for seat, size in enumerate(after.hand_sizes):
        for place in range(size):
            board.motion.launch(("fan", seat, place), deck, 0.07 * place + 0.015 * seat)
    yield 0.07 * max(after.hand_sizes) + 0.5
    board.news = ""


def _play(board: BoardState, seat: int, card: Card, after: SlimeView) -> Script:
    if board.context.seats[seat].bot:
        yield 0.2
    start = board.motion.where(("hand", card, 0)) or Pose(*board.layout.hand.center, face=-1)
    if seat != board.layout.own_seat:
        start = board.motion.where(("open", seat, card)) or board.layout.fan(seat, 1)[0]
    board.sound("card")
    board.motion.launch(("trick", len(after.trick) - 1), start)
    board.show(after)
    yield 0.4


def _take(board: BoardState, taken: Round, after: SlimeView) -> Script:
    dealer, cards, taker = taken
    board.news = text.news(Taken(taken), board.does)
    yield 0.9
    board.expressions[taker] = "gulp"
    mouth = Pose(*board.avatar(taker).mouth(board.layout.feet(taker)), size=0.15, angle=120)
    for place, seat in enumerate(playing_order(dealer, len(cards))):
        board.effects.fly(front(cards[place]), board.layout.played(seat), mouth, 0.4 + 0.05 * place)
    board.show(replace(after, won=board.view.won))
    board.in_flight = cards
    yield 0.35 + 0.05 * len(cards)
    board.in_flight = ()
    board.show(after)
    board.expressions[taker] = "chew"
    board.sound("gulp")
    board.motion.launch(("wobble", taker), Pose(1, 0))
    board.effects.burst(mouth.at, (board.inks[taker], theme.WHITE), 12, 70)
    board.effects.say(f"{size_of(cards):+}", (mouth.x, mouth.y - 50), theme.GOLD)
    yield 0.45
    board.expressions.clear()
    board.news = ""


def _count(board: BoardState, after: SlimeView) -> Script:
    # The slimes change places, so the last round's figure would hang over the wrong one.
    board.effects.finish()
    board.show(after)
    # Everyone watches the count, and the next hand is dealt straight after it.
    board.context.close_curtain()
    board.counted, board.titled = 0, set()
    spots, result = list(map(board.layout.podium, range(after.players))), after.counts[-1]
    yield 0.9
    longest = max(map(len, after.won))
    pace = min(0.16, 2.4 / max(longest, 1))
    for place in range(longest):
        for (x, y), pile in zip(spots, after.won, strict=True):
            if place < len(pile):
                start, end = Pose(x, y - 190, 0.5), Pose(x, y - 50, 0.2)
                board.effects.fly(front(pile[place]), start, end, 0.3, back=BACK, arc=0)
        yield pace
        board.counted = place + 1
        board.sound("tick")
    yield 0.5
    for seat in sorted(range(after.players), key=lambda seat: result.points[seat]):
        board.titled.add(seat)
        board.motion.launch(("wobble", seat), Pose(1, 0))
        heart = spots[seat][0], spots[seat][1] - 60
        if result.titles[seat] is Title.BURST:
            board.sound("burst")
            board.effects.burst(heart, (board.inks[seat], theme.WHITE), 46, 170)
        elif result.titles[seat] in (Title.BOSS, Title.BIG_BOSS):
            board.sound("crown")
            board.effects.burst(heart, (theme.GOLD, theme.WHITE), 26, 140)
        elif mood_of(result.titles[seat], after.rules) is Mood.HURT:
            board.sound("sulk")
        yield 0.55
    yield HOLD
    board.counted, board.titled = None, set()
