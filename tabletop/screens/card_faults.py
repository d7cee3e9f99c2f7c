"""Loads a game's cards for a screen, and shows what is wrong with them if it cannot."""

from collections.abc import Callable, Sequence

import pygame

from tabletop.core.errors import CardFileError, Fault
from tabletop.core.game import Game
from tabletop.games import load_game
from tabletop.screens.card_folder import open_card_folder
from tabletop.screens.game_ui import standard_game
from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.layout import CENTRE, TOP_LEFT, Box, columns, cut_bottom, cut_top
from tabletop.ui.scene import Scene
from tabletop.ui.widgets import Ui

_MOST_SHOWN = 100
_UNTOUCHED = "Nothing in it has been changed."


def with_game(app: App, name: str, then: Callable[[Game], object]) -> None:
    """Call `then` with the game: at once, or when the player has dealt with its faults."""
    try:
        game = load_game(name, app.cards)
    except CardFileError as error:
        app.push(CardFaults(app, name, error.faults, then))
    else:
        then(game)


def draw_faults(ui: Ui, box: Box, faults: Sequence[Fault]) -> None:
    place = theme.LABEL.tinted(theme.BAD)
    texts = [
        (words, style, ui.measure(words, style, box.w - 20)[1] + gap)
        for fault in faults[:_MOST_SHOWN]
        for words, style, gap in ((fault.place, place, 2), (fault.message, theme.BODY, 14))
    ]
    with ui.pane(box, "faults", sum(height for *_, height in texts)) as content:
        for words, style, height in texts:
            ui.text(words, cut_top(content, height), style, TOP_LEFT)


class CardFaults(Scene):
    def __init__(
        self, app: App, name: str, faults: Sequence[Fault], then: Callable[[Game], object]
    ) -> None:
        super().__init__(app)
        self.name, self.faults, self.then = name, faults, then

    def draw(self, ui: Ui) -> None:
        box = ui.page("Your cards need fixing", 1000, 560)
        count = "is one fault" if len(self.faults) == 1 else f"are {len(self.faults)} faults"
        advice = f"There {count}. Edit the file, save it, then press Reload. {_UNTOUCHED}"
        ui.text(advice, cut_top(box, 24, 12), theme.BODY.tinted(theme.SOFT), CENTRE)
        back, folder, built_in, reload = columns(cut_bottom(box, 46, 14), 4)
        draw_faults(ui, ui.panel(box, theme.DARK, (14, 12)), self.faults)
        ui.button(back, "Back", self.close)
        ui.button(folder, "Open card folder", lambda: open_card_folder(self.app, self.name))
        ui.button(built_in, "Play with the built-in cards", self._use_built_in)
        ui.button(reload, "Reload", self._reload, primary=True, hotkeys=(pygame.K_F5,))

    def _reload(self) -> None:
        self.close()
        with_game(self.app, self.name, self.then)

    def _use_built_in(self) -> None:
        try:
            game = standard_game(self.name)
        except CardFileError as error:
            self.faults = error.faults
            self.app.notify("The built-in cards have a fault themselves.")
        else:
            self.close()
            self.then(game)
