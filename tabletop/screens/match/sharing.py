"""What the menus of a match offer to copy: its deal code, and the result of a daily deal."""

from functools import cached_property, partial

from tabletop.core.match import Match
from tabletop.solo import daily
from tabletop.solo.deal_codes import code_of
from tabletop.solo.twists import twist_on
from tabletop.storage import progress
from tabletop.ui import clipboard, theme
from tabletop.ui.app import App
from tabletop.ui.layout import Box, cut_right, cut_top
from tabletop.ui.widgets import Ui

LONGEST_SHOWN = 48
_CODE = theme.Style(14, theme.PAPER, "bold")


class Sharing:
    def __init__(self, app: App, match: Match) -> None:
        self.app, self.match, self.day = app, match, daily.day_of(match.challenge)

    @cached_property
    def code(self) -> str | None:
        return code_of(self.match)

    @property
    def twist(self) -> str:
        """In words, if this is a daily deal."""
        return twist_on(self.match.game.name, self.day).in_words if self.day else ""

    def draw(self, ui: Ui, box: Box) -> None:
        box = ui.panel(box, theme.DARK, (10, 6))
        if self.day and self.match.seat is None:
            ui.button(cut_right(box, 120, 8), "Copy result", self._copy_result, style=theme.LABEL)
        if not self.code:
            ui.text("Only a game with the built-in cards has a deal code.", box, theme.SMALL)
            return
        action = partial(copy, self.app, self.code, "The deal code")
        ui.button(cut_right(box, 96, 8), "Copy code", action, style=theme.LABEL)
        shown = in_groups(self.code)
        if ui.height_of(shown, _CODE, box.w) > ui.height_of("Two\nlines", _CODE, box.w):
            shown = _cut_short(self.code)
        if ui.measure(shown, _CODE)[0] < box.w:
            ui.text("Deal code", cut_top(box, box.h / 2), theme.SMALL)
        ui.text(shown, box, _CODE)

    def _copy_result(self) -> None:
        game = self.match.game.name
        tries = daily.tries_of(game, progress.load(self.app.notify))
        if self.day and tries.get(self.day, daily.Try()).place:
            copy(self.app, daily.share_line(game, self.day, tries), "Your result")
        else:
            self.app.notify("This game is not kept as your first try at its daily deal.")


def copy(app: App, text: str, what: str) -> None:
    clipboard.copy(text)
    app.notify(f"{what} is copied.", alarm=False)


def in_groups(code: str) -> str:
    """For reading out. A code that is too long for that is cut short."""
    if len(code) > LONGEST_SHOWN:
        return _cut_short(code)
    return " ".join(code[place : place + 4] for place in range(0, len(code), 4))


def _cut_short(code: str) -> str:
    return f"{in_groups(code[:16])}…"
