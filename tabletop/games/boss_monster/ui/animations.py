"""Chooses the animation for each event. Those of phases and bosses are here too."""

from tabletop.core.game import Event
from tabletop.ui import theme
from tabletop.ui.animation import HOLD, Script
from tabletop.ui.tween import Pose

from ..model import events
from ..model.cards import Phase
from ..model.events import CardMoved
from ..model.places import DECK_OF, Place, Zone
from ..state import BossView
from ..text.clauses import tokens
from .board_state import BoardState
from .card_animations import animate_ability, animate_hand, animate_room, move_card, pose_at
from .hand import sorted_hand
from .hero_animations import animate_health, animate_hero
from .item_animations import animate_item
from .layout import ROWS_SLIDE
from .special_effects import crumble, flash, float_sprite, locate


def opening(board: BoardState) -> Script:
    table = board.view.table
    if table.turn == 0 and table.order:
        yield from _introduce(board)
    if board.view.seat is not None:
        for place, card in enumerate(sorted_hand(table.players[board.view.seat].hand)):
            start = pose_at(board, Place(DECK_OF[card.kind.family]), face=-1)
            board.motion.launch(("card", card.id), start, 0.07 * place)
        board.sound("deal")
        yield 0.7


def _introduce(board: BoardState) -> Script:
    board.cues.introduced = 0
    for turned in range(len(board.view.table.order)):
        yield 0.5
        board.cues.introduced = turned + 1
        board.sound("flip")
    yield 2.4
    board.cues.introduced = None


def animate(board: BoardState, event: Event, after: BossView) -> Script:
    match event:
        case CardMoved(how=how) if how is not events.How.REVEAL:
            yield from move_card(board, event, after)
        case events.WindowOpened():
            yield from _ask_who_responds(board, event, after)
        case events.PhaseBegan(phase):
            board.show(after)
            yield 0.2 if phase is Phase.BAIT and after.table.town else 0.05
        case events.ActiveChanged():
            board.cues.news, before = "", board.layout.seating
            board.show(after)
            if board.layout.crowded and board.layout.seating != before:
                yield ROWS_SLIDE
        case events.Shuffled(deck):
            board.show(after, "shuffle")
            board.effects.say("Shuffled", board.at(Place(deck)), size=16)
            yield 0.3
        case events.CutOff():
            board.context.app.notify(board.cues.news)
        case events.GameOver():
            yield 0.9
        case _:
            for part in _PARTS:
                yield from part(board, event, after)


def _ask_who_responds(board: BoardState, window: events.WindowOpened, after: BossView) -> Script:
    """At a shared screen, hides the hand, and waits while people say whether they respond."""
    board.show(after)
    if board.auto_pass.shared:
        builder = after.table.players[after.table.active or 0]
        if not (builder.seat == after.seat and builder.builds and not after.table.pending):
            board.context.close_curtain()
        if board.auto_pass.open(window, board.view.table):
            yield HOLD


def _animate_boss(board: BoardState, event: Event, after: BossView) -> Script:
    match event:
        case events.BossChosen(seat) | events.LevelledUp(seat):
            board.show(after)
            boss = locate(board, seat)
            board.motion.launch(("boss", seat), Pose(0, -30))
            board.effects.burst(boss, (theme.GOLD, theme.WHITE), 44, 170)
            if isinstance(event, events.LevelledUp):
                board.sound("level-up")
                board.effects.say("LEVEL UP!", boss, theme.GOLD, 34)
            yield 0.8
        case events.PowerCopied(seat, _, source):
            float_sprite(board, "sparkle", locate(board, source), locate(board, seat), 0.5, 4)
            yield 0.5
            board.show(after, "ability")
            board.effects.say("Power copied", locate(board, seat), theme.GOLD, 18)
            yield 0.3
        case events.Voted(seat, _, choice):
            to = board.at(Place(Zone.ENTRANCE, choice))
            float_sprite(board, "sparkle", locate(board, seat), to, 0.35, 3)
            yield 0.35
            board.show(after, "tick")
        case events.TokensAwarded(seat, _, souls, wounds):
            board.show(after, "wound" if wounds else "ability")
            colour = theme.BAD if wounds else theme.ICE
            board.effects.say(f"+{tokens(souls, wounds)}", locate(board, seat), colour, 20)
            yield 0.5
        case events.ExtraWound(seat):
            board.show(after, "wound")
            board.effects.say("+1 wound this turn", locate(board, seat), theme.BAD, 20)
            yield 0.5
        case events.Eliminated(seat):
            for stack in board.view.table.players[seat].dungeon:
                crumble(board, board.at(Place(Zone.DUNGEON, seat, stack.id)))
            yield 0.25
            board.show(after, "out")
            flash(board, "poof", locate(board, seat), 0.6, 4)
            board.effects.say("Defeated!", locate(board, seat), theme.BAD, 30)
            yield 1.1


_PARTS = (
    animate_hero,
    animate_health,
    animate_ability,
    animate_hand,
    animate_room,
    animate_item,
    _animate_boss,
)
