"""Playing a deal from its code."""

import re
from collections import Counter

import pygame

from tabletop.core.errors import BadInput, listed
from tabletop.core.match import Match
from tabletop.games import listing
from tabletop.screens.match.hosting import start
from tabletop.screens.match.sharing import LONGEST_SHOWN, in_groups
from tabletop.screens.seating import named
from tabletop.solo import deal_codes
from tabletop.solo.deals import Deal
from tabletop.solo.seen import times_dealt
from tabletop.ui import clipboard, theme
from tabletop.ui.app import App
from tabletop.ui.keyboard import PASTE
from tabletop.ui.layout import TOP_LEFT, Box, columns, cut_bottom, cut_left, cut_right, cut_top
from tabletop.ui.scene import Dialog, is_back
from tabletop.ui.widgets import Ui

SEEN = "You have had this deal before, so the game counts as assisted."
_HELP = (
    "A game's code is in its menu. It gives the same cards, seats and rules on any computer.\n"
    "Type one, or press Ctrl+V."
)
_LABELS = {"games": "Games in the match", "max_rooms": "Rooms in a dungeon"}
"""For the rule options whose own names do not say enough."""


def show(app: App, pasted: str = "") -> None:
    """With `pasted`, it shows that code's deal, or what is wrong with the code."""
    app.push(dialog := DealCodeDialog(app))
    if pasted:
        dialog.paste(pasted)


def offer(app: App, pasted: str) -> bool:
    """Show the dialog if the text is meant as a code, even a mistyped one. An invite never is."""
    if meant := bool(re.fullmatch(r"[A-Z0-9]{14,}", deal_codes.tidied(pasted))):
        show(app, pasted)
    return meant


def match_of(deal: Deal) -> Match:
    match = Match(deal.game, named(deal.seats), deal.seed, deal.start)
    match.assisted = times_dealt(match) > 0
    return match


class DealCodeDialog(Dialog):
    # A text field would hold neither the whole of a position's code nor its groups.
    takes_text = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.code = self.fault = ""
        self.dealt: Match | None = None

    def paste(self, text: str) -> None:
        self.code = deal_codes.tidied(text[: deal_codes.LONGEST])
        self._read(text)

    def _read(self, text: str) -> None:
        try:
            self.dealt, self.fault = match_of(deal_codes.read(text)), ""
        except BadInput as error:
            self.dealt, self.fault = None, str(error)
        # Enter then plays, even if Paste was pressed with the keyboard.
        self.controls.focus = "Play"

    def _retype(self, text: str) -> None:
        """A code is not called mistyped while it is still being typed."""
        self.code = deal_codes.tidied(text)
        self._read(self.code)
        self.fault = ""

    def handle(self, event: pygame.Event) -> None:
        key = event.key if event.type == pygame.KEYDOWN else None
        if event.type == pygame.TEXTINPUT:
            self._retype(self.code + event.text)
        elif key == pygame.K_BACKSPACE:
            self._retype(self.code[:-1] if len(self.code) <= LONGEST_SHOWN else "")
        elif key == PASTE:
            self._paste()
        elif is_back(event):
            self.close()

    def _paste(self) -> None:
        self.paste(clipboard.pasted())

    def _play(self) -> None:
        if self.dealt:
            self.close()
            start(self.app, self.dealt)
        else:
            self._read(self.code)

    def draw(self, ui: Ui) -> None:
        box = ui.dialog("Play a deal code", 820, 440)
        row = cut_top(box, 48, 14)
        ui.button(cut_right(row, 110, 8), "Paste", self._paste)
        self._draw_code(ui, row)
        back, _, play = columns(cut_bottom(box, 46, 14), 3)
        ui.button(back, "Back", self.close)
        ui.button(play, "Play", self._play, primary=True)
        if self.dealt:
            _draw_deal(ui, ui.panel(box, theme.DARK, (12, 10)), self.dealt)
        else:
            ink = theme.BAD if self.fault else theme.SOFT
            ui.text(self.fault or _HELP, box, theme.BODY.tinted(ink), TOP_LEFT)

    def _draw_code(self, ui: Ui, box: Box) -> None:
        inside = ui.panel(box, theme.DARK, (12, 6))
        ui.frame(box, theme.RED if self.fault else theme.GOLD)
        taken = ui.text(in_groups(self.code), inside, theme.Style(20, face="bold"))
        ui.fill(Box(taken.right + 2, inside.y + 4, 2, inside.h - 8), theme.GOLD)


def _draw_deal(ui: Ui, box: Box, match: Match) -> None:
    game, rules = listing(match.game.name), dict(Deal.of(match).rules)
    ui.sprite(f"{game.name}/cover", cut_left(box, 170, 16).center, 1)
    ui.text(game.title, cut_top(box, 30, 4), theme.Style(22, theme.GOLD, "bold"))
    if match.assisted:
        ui.text(SEEN, cut_bottom(box, 22, 4), theme.NOTE.tinted(theme.GOLD))
    sets = game.sets_in_words(rules)
    rules.pop("sets", None)
    lines = [
        _seats_in_words(match),
        sets and f"Sets: {sets}",
        "  ·  ".join(_rule_in_words(*each) for each in rules.items()) or "The usual rules",
        "It starts from a set position." * (match.start is not None),
    ]
    ui.text("\n".join(filter(None, lines)), box, theme.BODY, TOP_LEFT)


def _seats_in_words(match: Match) -> str:
    people = len(match.people)
    bots = Counter(seat.bot for seat in match.seats if seat.bot and not seat.rival)
    return "Seats: " + listed(
        [
            *["you" if people == 1 else f"{people} people at this screen"] * bool(people),
            *(f"{seat.name} ({seat.bot})" for seat in match.seats if seat.rival),
            *(f"{count} {level} bot{'s' * (count > 1)}" for level, count in bots.items()),
        ],
        "and",
    )


def _rule_in_words(option: str, value: object) -> str:
    """Such as "Souls to win: 5"."""
    return f"{_LABELS.get(option) or option.replace('_', ' ').capitalize()}: {_in_words(value)}"


def _in_words(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{each} for {key.replace('_', ' ')}" for key, each in value.items())
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)
