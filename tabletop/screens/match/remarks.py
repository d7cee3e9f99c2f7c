"""What rivals say at the table."""

from collections import Counter
from typing import Any, NamedTuple

from tabletop.bots.rivals import Mood, Rival, rival_named
from tabletop.core.game import Event
from tabletop.ui import theme
from tabletop.ui.board import Board
from tabletop.ui.layout import CENTRE, Box
from tabletop.ui.widgets import Ui

SHOWN_FOR, QUIET_FOR = 3.5, 25.0
"""In seconds, whatever the animation speed."""
_STYLE = theme.Style(15, theme.OUTLINE, "bold")
_WIDEST = 184


class Remark(NamedTuple):
    seat: int
    words: str


class Remarks:
    """One at a time, and seldom. They answer only events that the viewer has been shown."""

    def __init__(self, board: Board[Any]) -> None:
        self.board = board
        self.rivals: dict[int, Rival] = {
            number: rival
            for number, seat in enumerate(board.context.seats)
            if (rival := rival_named(seat.rival))
        }
        self.last: Remark | None = None
        self._since = QUIET_FOR
        self._made = Counter[tuple[int, Mood]]()

    def greet(self) -> None:
        for seat in self.rivals:
            self._make(seat, Mood.GREETING)

    def notice(self, event: Event) -> None:
        # Of several who could speak, whoever has said so least often does.
        for seat, mood in sorted(self.board.moods(event), key=self._made.__getitem__):
            self._make(seat, mood)

    def _make(self, seat: int, mood: Mood) -> None:
        if seat in self.rivals and self._since >= QUIET_FOR:
            lines = self.rivals[seat].remarks[mood]
            # The view varies the first line from one match to the next.
            first = 0 if mood is not Mood.GREETING else sum(self.board.view.fingerprint.encode())
            self.last = Remark(seat, lines[(first + self._made[seat, mood]) % len(lines)])
            self._made[seat, mood] += 1
            self._since = 0

    def advance(self, seconds: float) -> None:
        self._since += seconds

    def draw(self, ui: Ui) -> None:
        if not (self.last and self._since < SHOWN_FOR and self.board.context.app.settings.remarks):
            return
        width, height = ui.measure(self.last.words, _STYLE, _WIDEST)
        x, y = self.board.speaks_from(self.last.seat)
        box = Box(0, y + 9, width + 20, height + 12).move_to(right=x + 20).clamp(ui.box)
        ui.panel(box, theme.CARD)
        for colour, half, tip, base in ((theme.OUTLINE, 10, -2, 10), (theme.WHITE, 7, 2, 14)):
            ui.polygon(((x - half, y + base), (x + half, y + base), (x, y + tip)), colour)
        ui.text(self.last.words, box.inflate(-16, -8), _STYLE, CENTRE)
