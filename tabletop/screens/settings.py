"""The settings screen."""

from functools import partial

from tabletop.storage.settings import LOUDEST, SPEEDS
from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.layout import Box, around, cut_bottom, cut_left, cut_right, cut_top
from tabletop.ui.scene import Scene
from tabletop.ui.widgets import Ui

_OFF_ON = {False: "Off", True: "On"}
_LEVELS = {level: str(level) for level in range(LOUDEST + 1)}
_VOLUMES = {
    "effects_volume": ("Effects volume", "Cards, slimes, heroes and buttons"),
    "music_volume": ("Music volume", "Pauses while you are in another window"),
}
_SWITCHES = {
    "muted": ("Mute", "M, on any screen"),
    "reduced_motion": ("Reduced motion", "Nothing flies, wobbles or shakes"),
    "larger_text": ("Larger text", "Wherever there is room for it"),
    "count_for_me": ("Count for me", "Slime: show your rivals' sizes"),
    "always_stop": ("Always stop", "Boss Monster: ask whenever you could act"),
}


def show(app: App) -> None:
    app.push(SettingsScreen(app))


def draw_speed(ui: Ui, box: Box, app: App) -> None:
    speeds = {speed: speed.capitalize() for speed in SPEEDS}
    ui.choice(box, "speed", speeds, app.settings.speed, partial(setattr, app.settings, "speed"))


class SettingsScreen(Scene):
    overlay = True

    def draw(self, ui: Ui) -> None:
        settings = self.app.settings
        box = ui.dialog("Settings", 920, 620)
        done = around(cut_bottom(box, 46, 10).center, 220, 46)

        def row(label: str, note: str) -> Box:
            line = cut_top(box, 42, 10)
            control = cut_right(line, 300, 10)
            ui.text(label, cut_left(line, 190, 10), theme.STRONG)
            ui.text(note, line, theme.Style(15, theme.SOFT))
            return control

        draw_speed(ui, row("Animation speed", "A click or Space skips ahead"), self.app)
        full = row("Full screen", "F11, on any screen")
        ui.choice(full, "full_screen", _OFF_ON, settings.full_screen, self.app.set_full_screen)
        for name, (label, note) in _VOLUMES.items():
            change = partial(setattr, settings, name)
            ui.choice(row(label, note), name, _LEVELS, getattr(settings, name), change)
        for name, (label, note) in _SWITCHES.items():
            change = partial(setattr, settings, name)
            ui.choice(row(label, note), name, _OFF_ON, getattr(settings, name), change)
        ui.button(done, "Done", self.close, primary=True)
