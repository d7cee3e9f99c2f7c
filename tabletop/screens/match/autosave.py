"""Keeps a match on disk, and its result in the statistics. Play goes on if it cannot."""

from concurrent.futures import Future, ThreadPoolExecutor, wait

from tabletop.core.match import Match
from tabletop.screens.game_ui import has_custom_cards, ui_of
from tabletop.storage import results
from tabletop.storage.saves import Save
from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.widgets import Ui

_WRITER = ThreadPoolExecutor(1)
_WAIT_A_FRAME = 0.002


class Autosave:
    def __init__(self, app: App, save: Save) -> None:
        self._app, self._save = app, save
        self.failure: str | None = None
        self._write: Future[None] | None = None
        if save.notice:
            app.notify(save.notice)

    @property
    def writing(self) -> bool:
        return self._write is not None

    def write(self) -> None:
        self.begin()
        self.finish()

    def begin(self) -> None:
        """A disk can take longer than a frame, so the file is written in another thread."""
        self.finish()
        # The result goes first: killed between the two, the last move is only made again.
        self._record_result()
        self._write = _WRITER.submit(self._save.store, self._save.snapshot())

    def update(self) -> None:
        # If frames leave no time to spare, only a wait lets the writer have the interpreter.
        if self._write and wait([self._write], _WAIT_A_FRAME).done:
            self.finish()

    def finish(self) -> None:
        write, self._write = self._write, None
        if write is None:
            return
        try:
            write.result()
        except OSError as error:
            if self.failure is None:
                self._app.notify(f"This game cannot be saved: {error.strerror}. You can play on.")
            self.failure = str(error.strerror)
        else:
            self.failure = None

    def retry(self) -> None:
        self.finish()
        if self.failure:
            self.write()

    def _record_result(self) -> None:
        save = self._save
        if save.match.state.seat is None and save.match.people:
            try:
                results.record(save.claim().stem, result_of(save.match))
            except OSError as error:
                self._app.notify(f"This result cannot go in your statistics: {error.strerror}.")

    def draw_warning(self, ui: Ui) -> None:
        if self.failure:
            ui.tag(f"Not saved: {self.failure}", (0, theme.BAR + 14), theme.ALARM)


def result_of(match: Match) -> results.Result:
    facts = ui_of(match.game.name).facts
    return results.Result(
        game=match.game.name,
        seats=match.seats,
        winners=match.state.winners,
        facts=[facts(match.state.view(seat)) for seat in range(len(match.seats))],
        assisted=match.assisted,
        custom=has_custom_cards(match.game),
    )
