"""Messages that show over any screen for a few seconds."""

from dataclasses import dataclass

from tabletop.ui import theme
from tabletop.ui.canvas import Canvas
from tabletop.ui.layout import CENTRE, around

_MOST = 3


@dataclass
class _Notice:
    seconds: float
    alarm: bool


class Notices:
    def __init__(self) -> None:
        self.messages: dict[str, _Notice] = {}

    def add(self, message: str, *, alarm: bool) -> None:
        self.messages[message] = _Notice(2 + len(message) / 15, alarm)
        self.messages = dict(list(self.messages.items())[-_MOST:])

    def advance(self, seconds: float) -> None:
        for notice in self.messages.values():
            notice.seconds -= seconds
        self.messages = {words: n for words, n in self.messages.items() if n.seconds > 0}

    def draw(self, canvas: Canvas) -> None:
        top = theme.BAR + 10.0
        for message, notice in self.messages.items():
            width, height = canvas.measure(message, theme.BODY, 800)
            box = around((canvas.box.centerx, top + height / 2 + 10), width + 80, height + 20)
            canvas.panel(box, theme.ALARM if notice.alarm else theme.CHOSEN)
            canvas.sprite(
                "icons/warning" if notice.alarm else "icons/star", (box.x + 26, box.centery)
            )
            canvas.text(message, box.inflate(-70, -12).move(14, 0), theme.BODY, CENTRE)
            top = box.bottom + 6
