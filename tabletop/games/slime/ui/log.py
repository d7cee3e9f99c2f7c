"""The log of a Slime match, round by round."""

from tabletop.ui import theme
from tabletop.ui.log_dialog import LogDialog, LogLine

from .. import text
from ..events import Counted, Dealt, Played, Taken
from .board_state import BoardState
from .card_faces import front


def show_log(board: BoardState) -> None:
    board.context.app.push(LogDialog(board.context.app, log_lines(board), "round"))


def log_lines(board: BoardState) -> list[LogLine]:
    lines: list[LogLine] = []
    (game, number, leader), new_round = _first_round(board), True
    for event in board.context.past():
        match event:
            case Dealt():
                game, number, leader = event.game, 1, event.dealer
            case Played(seat, card):
                if new_round:
                    lines.append(_heading(f"Game {game}, round {number}"))
                deed = board.does(seat, "lead" if seat == leader else "play")
                lines.append(LogLine(f"{deed} {card.name}.", board.inks[seat], [front(card)]))
                new_round = False
            case Taken(taken):
                fronts = [front(card) for card in taken.cards]
                lines.append(LogLine(text.taking(taken, board.does), theme.WHITE, fronts))
                number, leader, new_round = number + 1, taken.taker, True
            case Counted(_, count):
                lines.append(_heading(f"Game {game}, the count"))
                for seat, colour in enumerate(board.inks):
                    lines.append(LogLine(text.scoring(count, seat, board.name(seat)), colour))
    return lines or [LogLine("No card has been played yet.", theme.SOFT)]


def _heading(words: str) -> LogLine:
    return LogLine(words, theme.GOLD, heading=True)


def _first_round(board: BoardState) -> tuple[int, int, int]:
    """The game, round and leader with which the log starts. A lesson starts part-way through."""
    past, view = board.context.past(), board.view
    rounds = [event.round for event in past if isinstance(event, Taken)]
    leader = rounds[0].dealer if rounds else view.dealer
    if dealt := next((event for event in past if isinstance(event, Dealt)), None):
        return dealt.game - 1, 1, leader
    return view.game, max(board.rounds_taken - len(rounds), 0) + 1, leader
