"""Loads a game while the title screen shows, so that Continue has little left to do."""

from collections.abc import Mapping
from contextlib import suppress
from threading import Event, Thread

from tabletop.core.errors import BadInput
from tabletop.ui import art


class Preloader:
    def __init__(self, game: str, rules: Mapping[str, object]) -> None:
        self._stopping = Event()
        self._thread = Thread(target=self._load, args=(game, rules))
        self._thread.start()

    def stop(self) -> None:
        """Call it before importing a screen: two threads that both import can deadlock."""
        self._stopping.set()
        self._thread.join()

    def _load(self, game: str, rules: Mapping[str, object]) -> None:
        from tabletop.screens import game_ui, saved_games  # noqa: F401

        # An unknown game or a faulty card file gets its message when the player opens it.
        with suppress(BadInput):
            unused = game_ui.ui_of(game).unused_pictures(game_ui.standard_game(game, rules))
            for _ in art.preparing(name for name in art.names_in(game) if name not in unused):
                if self._stopping.is_set():
                    return
