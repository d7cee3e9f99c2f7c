"""The dialog in which a player writes on a blank."""

import re
from functools import partial

import pygame

from tabletop.cardfiles.folders import files_in_use
from tabletop.core.errors import BadInput
from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.layout import TOP_LEFT, Box, columns, cut_bottom, cut_left, cut_right, cut_top
from tabletop.ui.scene import Scene
from tabletop.ui.widgets import Ui
from tabletop.ui.workshop_spec import Saved

from ..blanks import FILE, blanks_of, write_blank
from ..cards import Blank, Card, Colour
from ..game import Slime
from .card_faces import blank_front, front

_LARGEST = 999
_ROW = 11
_ADVICE = f"Type a whole number from -{_LARGEST} to {_LARGEST}."
_SOFT = theme.BODY.tinted(theme.SOFT)


def blank_name(colour: Colour) -> str:
    return f"{colour.capitalize()} blank"


class BlankDialog(Scene):
    overlay = takes_text = True

    def __init__(self, app: App, colour: Colour, replaces: int | None, saved: Saved) -> None:
        """Raises `CardFileError`."""
        super().__init__(app)
        game = Slime(files_in_use(Slime, app.cards), {})
        self.colour, self.saved = colour, saved
        self.on_file = blanks_of(game)[colour]
        self.digits = "" if self.on_file.value is None else str(self.on_file.value)
        values = [card.value for card in game.suits[colour] if not card.written]
        self.printed = sorted(each for each in (*values, self.on_file.replaces) if each is not None)
        self.replaces = replaces if replaces in self.printed else self.on_file.replaces
        self._untouched = True
        """The first key replaces the number that was there."""

    @property
    def value(self) -> int | None:
        return int(self.digits) if self.digits.strip("-") else None

    def draw(self, ui: Ui) -> None:
        box = ui.dialog(f"The {self.colour} blank", 900, 460)
        cancel, erase, _, save = columns(cut_bottom(box, 46, 16), 4)
        value = self.value
        face = blank_front(self.colour) if value is None else front(Card(self.colour, value, True))
        ui.place(face(ui, 2.5), cut_left(box, 220, 28).center)
        row = ui.labelled(cut_top(box, 48, 4), "Number", 90)
        self._draw_number(ui, cut_left(row, 130, 8))
        ui.button(cut_left(row, 52, 4), "-1", partial(self._step, -1), repeats=True)
        ui.button(cut_left(row, 52, 12), "+1", partial(self._step, 1), repeats=True)
        ui.text(_ADVICE, ui.labelled(cut_top(box, 24, 14), "", 90), theme.SMALL)
        add = partial(self._replace, None)
        ui.button(cut_top(box, 42, 10), "Add it to the deck", add, chosen=self.replaces is None)
        ui.text(f"Or replace one of the printed {self.colour} cards:", cut_top(box, 24, 4), _SOFT)
        self._draw_printed(ui, cut_top(box, 52, 8))
        ui.text(self._outcome(), box, theme.Style(16, theme.GOOD), TOP_LEFT)
        ui.button(cancel, "Cancel", self.close)
        erasing = None if self.on_file.value is None else partial(self._save, None, None)
        ui.button(erase, "Rub it out", erasing)
        saving = None if value is None else partial(self._save, value, self.replaces)
        ui.button(save, "Save", saving, primary=True)

    def _draw_number(self, ui: Ui, box: Box) -> None:
        ui.panel(box, theme.DARK)
        ui.frame(box, theme.GOLD)
        written = ui.text(self.digits or " ", box.inflate(-24, -4), theme.FIGURE)
        ui.fill(Box(written.right if self.digits else written.x, box.y + 10, 2, 28), theme.GOLD)

    def _draw_printed(self, ui: Ui, box: Box) -> None:
        with ui.pane(box, "printed", 46 * -(-len(self.printed) // _ROW)) as content:
            content.w = box.w - 8
            for start in range(0, len(self.printed), _ROW):
                values, row = self.printed[start : start + _ROW], cut_top(content, 42, 4)
                cut_right(row, row.w * (1 - len(values) / _ROW))
                options: dict[int | None, str] = {value: str(value) for value in values}
                ui.choice(row, "replaces", options, self.replaces, self._replace)

    def _outcome(self) -> str:
        if self.value is None:
            return ""
        if self.replaces is None:
            return "With a card more in the deck, one card sits out of each deal, unseen."
        gain = self.value - self.replaces
        return f"That puts {abs(gain)} {'less' if gain < 0 else 'more'} slime in each deal."

    def handle(self, event: pygame.Event) -> None:
        """The number takes what is typed wherever the focus is, so Enter is left to save."""
        if event.type == pygame.KEYDOWN and event.key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            self.digits, self._untouched = self.digits[:-1], False
        elif event.type == pygame.TEXTINPUT and event.text.strip() and not event.text.isalpha():
            digits = event.text if self._untouched else self.digits + event.text
            if re.fullmatch(r"-?[0-9]{0,3}", digits):
                self.digits, self._untouched = digits, False
            else:
                self.app.notify(_ADVICE)
        else:
            super().handle(event)

    def _step(self, by: int) -> None:
        self.digits = str(max(-_LARGEST, min((self.value or 0) + by, _LARGEST)))

    def _replace(self, value: int | None) -> None:
        self.replaces = value

    def _save(self, value: int | None, replaces: int | None) -> None:
        try:
            write_blank(self.app.cards, Blank(colour=self.colour, value=value, replaces=replaces))
        except BadInput as error:
            self.app.notify(str(error))
        else:
            self.close()
            self.saved(blank_name(self.colour), f"Saved in {FILE}.")
