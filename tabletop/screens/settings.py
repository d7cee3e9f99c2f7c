"""The settings screen."""

from functools import partial
from typing import Any

from tabletop.storage.settings import LOUDEST, SPEEDS
from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.layout import Box, cut_left, cut_right, cut_top
from tabletop.ui.scene import Dialog
from tabletop.ui.widgets import Ui

_OFF_ON: dict[Any, str] = {False: "Off", True: "On"}
_LEVELS = {level: str(level) for level in range(LOUDEST + 1)}
_ROWS = {
    "effects_volume": ("Effects volume", "Cards, slimes, heroes and buttons"),
    "music_volume": ("Music volume", "Pauses while you are in another window"),
    "muted": ("Mute", "M, on any screen"),
    "reduced_motion": ("Reduced motion", "Nothing flies, wobbles or shakes"),
    "larger_text": ("Larger text", "Wherever there is room for it"),
    "remarks": ("Rivals' remarks", "Rivals speak up now and then at the table"),
    "count_for_me": ("Count for me", "Slime: show your rivals' sizes"),
    "card_grid": ("Card grid", "Slime: show which cards are played and unseen"),
    "always_stop": ("Always stop", "Boss Monster: ask whenever you could act"),
}


def draw_speed(ui: Ui, box: Box, app: App) -> None:
    speeds = {speed: speed.capitalize() for speed in SPEEDS}
    ui.choice(box, "speed", speeds, app.settings.speed, partial(setattr, app.settings, "speed"))


class SettingsScreen(Dialog):
    def draw(self, ui: Ui) -> None:
        settings = self.app.settings
        box = ui.dialog("Settings", 920, 672)
        ui.bottom_button(box, "Done", self.close)

        def row(label: str, note: str) -> Box:
            line = cut_top(box, 40, 8)
            control = cut_right(line, 300, 10)
            ui.text(label, cut_left(line, 190, 10), theme.STRONG)
            ui.text(note, line, theme.NOTE)
            return control

        draw_speed(ui, row("Animation speed", "A click or Space skips ahead"), self.app)
        full = row("Full screen", "F11, on any screen")
        ui.choice(full, "full_screen", _OFF_ON, settings.full_screen, self.app.set_full_screen)
        for name, (label, note) in _ROWS.items():
            value, change = getattr(settings, name), partial(setattr, settings, name)
            options = _OFF_ON if isinstance(value, bool) else _LEVELS
            ui.choice(row(label, note), name, options, value, change)
