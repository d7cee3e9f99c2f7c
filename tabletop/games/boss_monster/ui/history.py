"""The game so far, as its viewer may know it: the whole log, and the recap of its latest part."""

from collections.abc import Sequence
from functools import lru_cache

from tabletop.core.game import Event
from tabletop.ui import theme
from tabletop.ui.belated import Belated
from tabletop.ui.layout import Box
from tabletop.ui.log_dialog import LogDialog, LogLine

from ..model import events
from ..model.cards import Phase
from ..model.places import Place
from ..text.log import Tone
from ..text.recap import Line, line_for, log_lines, passages
from .board_state import BoardState
from .card_faces import front

COLOURS = {
    Tone.PLAIN: theme.SOFT,
    Tone.NEUTRAL: theme.PAPER,
    Tone.EFFECT: "#ebcdff",
    Tone.HERO: theme.WHITE,
    Tone.SOUL: theme.ICE,
    Tone.GOOD: theme.GOOD,
    Tone.BAD: theme.BAD,
    Tone.HEADLINE: theme.GOLD,
}


class History:
    def __init__(self, board: BoardState) -> None:
        self.board = board
        self._asked_at: dict[int | None, list[int]] = {}
        """For each viewer, how many events there had been each time that they were asked."""
        # Each event brings a new recap, most of whose lines are those of the last.
        self._line_for = lru_cache(maxsize=256)(line_for)
        self.lines = Belated[list[Line]](frames=2)
        self.fitted: tuple[object, list[tuple[Line, Box]]] = None, []
        """The lines that the corner last had room for, after all that they depend on."""

    def recap(self) -> list[Line]:
        """What has happened since the viewer's last decision. Call it at every frame."""
        board, seat, past = self.board, self.board.view.seat, self.board.context.past()
        # An undo shortens the past, and so takes back the decisions that lay in it.
        earlier = [count for count in self._asked_at.get(seat, ()) if count < len(past)]
        if board.context.asking or board.auto_pass.offered:
            self._asked_at[seat] = [*earlier, len(past)]
        names, asked_at = board.names, max(earlier, default=0)

        def lines() -> list[Line]:
            told = passages(past[_last_deed(past, seat, asked_at) :])
            return [line for each in told if (line := self._line_for(each, names, seat))]

        source = seat, names, asked_at, len(past), past[-1:]
        return self.lines.get(source, lines, may_wait=board.may_lag)

    def open_log(self) -> None:
        lines, names = [LogLine("Set-up", theme.GOLD, heading=True)], self.board.names
        for event in self.board.context.past():
            for words, tone, cards, _ in log_lines(event, names):
                fronts = [front(card.kind) for card in cards]
                lines.append(LogLine(words, COLOURS[tone], fronts, type(event) is events.TurnBegan))
        self.board.context.app.push(LogDialog(self.board.context.app, lines))


def _last_deed(past: Sequence[Event], seat: int | None, earliest: int) -> int:
    """Where the seat last decided, as far as events show it: all that a resumed game has to go on.

    A pass is no event, but everyone was asked in the last turn's Build phase.
    """
    last_turn = False
    for number in range(len(past) - 1, earliest, -1):
        match past[number]:
            case events.Declared(doer) if doer == seat:
                return number
            case events.CardMoved(to=Place(seat=owner), how=events.How.PLACE) if owner == seat:
                return number
            case events.TurnBegan():
                last_turn = True
            case events.PhaseBegan(Phase.BUILD) if last_turn:
                return number
    return earliest
