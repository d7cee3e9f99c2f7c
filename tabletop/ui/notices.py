"""Messages that show over any screen for a few seconds."""

from tabletop.ui import theme
from tabletop.ui.canvas import Canvas
from tabletop.ui.layout import CENTRE, around

_MOST = 3


class Notices:
    def __init__(self) -> None:
        self.messages: dict[str, tuple[float, bool]] = {}
        """When each message goes, on the app's clock, and whether it is a warning."""
        self.margin = 0
        """The room that a scene keeps for itself above them."""

    def add(self, message: str, now: float, *, alarm: bool) -> None:
        self.messages[message] = now + 2 + len(message) / 15, alarm
        self.messages = dict(list(self.messages.items())[-_MOST:])

    def expire(self, now: float) -> None:
        self.messages = {words: each for words, each in self.messages.items() if each[0] > now}

    def draw(self, canvas: Canvas) -> None:
        top = theme.BAR + 10.0 + self.margin
        for message, (_, alarm) in self.messages.items():
            width, height = canvas.measure(message, theme.BODY, 800)
            box = around((canvas.box.centerx, top + height / 2 + 10), width + 80, height + 20)
            canvas.panel(box, theme.ALARM if alarm else theme.CHOSEN)
            icon = "icons/warning" if alarm else "icons/star"
            canvas.sprite(icon, (box.x + 26, box.centery))
            canvas.text(message, box.inflate(-70, -12).move(14, 0), theme.BODY, CENTRE)
            top = box.bottom + 6
