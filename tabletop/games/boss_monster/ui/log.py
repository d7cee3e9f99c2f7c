"""The scrolling log of the game."""

from collections.abc import Sequence

from tabletop.core.game import Event
from tabletop.ui import theme
from tabletop.ui.layout import TOP_LEFT, Box, cut_top
from tabletop.ui.theme import Style
from tabletop.ui.widgets import Ui

from ..text.log import Tone, describe
from ..text.names import Names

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


class Log:
    def __init__(self) -> None:
        self.lines: list[tuple[str, Tone]] = []
        self._past: Sequence[Event] = ()
        self._names: Names | None = None
        self._read = 0
        self._heights: dict[str, float] = {}
        self._measured_for: object = None
        self._tops: list[float] = [0]

    def follow(self, past: Sequence[Event], names: Names) -> None:
        if past is not self._past or names != self._names:
            self.lines, self._tops, self._read = [], [0], 0
            self._past, self._names = past, names
        self.lines += filter(None, (describe(event, names) for event in past[self._read :]))
        self._read = len(past)

    def draw(self, ui: Ui, box: Box) -> None:
        box = box.inflate(-16, -12)
        ui.text("Log", cut_top(box, 20, 2), theme.LABEL.tinted(theme.FAINT))
        reading = ui.controls.focus == "log"
        if len(self.lines) >= len(self._tops) and not reading:
            ui.controls.scrolled["log"] = 0
        self._measure(ui, box.w - 14)
        with ui.pane(box, "log", self._tops[-1], end=True) as content:
            # Newest first, as only the last screenful is usually in sight.
            for place in reversed(range(len(self.lines))):
                top, bottom = content.y + self._tops[place], content.y + self._tops[place + 1]
                if top < box.y - 1:
                    break
                if top < box.bottom:
                    words, tone = self.lines[place]
                    line = Box(content.x, top, content.w, bottom - top)
                    ui.text(words, line, _style(tone), TOP_LEFT)

    def _measure(self, ui: Ui, width: float) -> None:
        if self._measured_for != (setting := (ui.scale, ui.viewport.text_scale, width)):
            self._measured_for, self._heights, self._tops = setting, {}, [0]
        for words, tone in self.lines[len(self._tops) - 1 :]:
            if words not in self._heights:
                self._heights[words] = ui.height_of(words, _style(tone), width) + 3
            self._tops.append(self._tops[-1] + self._heights[words])


def _style(tone: Tone) -> Style:
    return Style(14, COLOURS[tone], "bold" if tone is Tone.HEADLINE else "regular")
