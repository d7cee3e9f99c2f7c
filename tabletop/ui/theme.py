"""Colours, from assets/palette.gpl, and text styles."""

from typing import Literal, NamedTuple

OUTLINE = "#1a1226"
NIGHT = "#271c3a"
PANEL = "#372a50"
RAISED = "#4d3d6b"
EDGE = "#6b5a8e"
FAINT = "#9486b3"
SOFT = "#c3b9d9"
WHITE = "#fffaf0"
PAPER = "#f1e2c2"
GOLD = "#ffd640"
GOOD = "#b4ec78"
GREEN = "#62c64f"
BAD = "#ffa48c"
RED = "#f76558"
BLUE = "#5cb2f7"
ICE = "#b0e4ff"

BACKDROP = "title/tavern"
BAR = 40
"""The height of the strip across the top of a table."""


class Skin(NamedTuple):
    """The colours of a panel or button."""

    fill: str
    light: str
    dark: str


SLATE = Skin(PANEL, RAISED, NIGHT)
DARK = Skin(NIGHT, PANEL, NIGHT)
GLASS = Skin("#1a1226d8", "#372a50d8", "#1a1226d8")
KEY = Skin(RAISED, EDGE, PANEL)
KEY_HOT = Skin(EDGE, FAINT, RAISED)
BRASS = Skin(GOLD, "#fff29a", "#dba520")
BRASS_HOT = Skin("#fff29a", WHITE, GOLD)
CHOSEN = Skin("#17707a", "#25ada3", "#123f4d")
ALARM = Skin("#8c1f3a", "#cf3440", "#4f1630")
CARD = Skin(WHITE, WHITE, "#d9bf9a")


class Style(NamedTuple):
    size: int
    colour: str = WHITE
    face: Literal["regular", "bold", "pixel"] = "regular"
    outlined: bool = False

    def tinted(self, colour: str) -> "Style":
        return Style(self.size, colour, self.face, self.outlined)


SMALLEST = 13
SMALL = Style(14, SOFT)
NOTE = Style(15, SOFT)
BODY = Style(17)
LABEL = Style(15, face="bold")
STRONG = Style(18, face="bold")
FIGURE = Style(26, face="bold", outlined=True)
HEADING = Style(24, GOLD, "pixel", outlined=True)
