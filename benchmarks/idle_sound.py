"""The share of a core that an idle table takes with music on, beside the same table muted."""

import os
import tempfile
from time import perf_counter, process_time

import pygame

from tabletop.core.match import Match, Seat
from tabletop.core.stored.settings import SettingsFile
from tabletop.games import load_game
from tabletop.screens.table.play import start
from tabletop.ui.app import App
from tabletop.ui.window import open_window

SECONDS = 15
TARGET = 0.02


def idle_share(*, muted: bool) -> float:
    app = App(open_window((1280, 720)), SettingsFile(), None)
    app.settings.muted = muted
    seats = [Seat("You", None), Seat("Mochi", "easy"), Seat("Pip", "easy")]
    start(app, Match(load_game("slime"), seats, 1))
    while not app.dozing:
        app.step(0.1)
    assert pygame.mixer.music.get_busy() != muted
    pygame.time.set_timer(pygame.QUIT, SECONDS * 1000, loops=1)
    began, used = perf_counter(), process_time()
    app.run()
    share = (process_time() - used) / (perf_counter() - began)
    app.window.destroy()
    return share


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["TABLETOP_HOME"]:
        print(f"Muted:      {idle_share(muted=True):.2%} of a core")
        print(f"With music: {idle_share(muted=False):.2%} (target: under {TARGET:.0%})")
