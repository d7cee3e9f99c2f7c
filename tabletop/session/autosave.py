"""Keeps a match on disk, and its result in the statistics. Play goes on if it cannot."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait

from tabletop.cardfiles.standard import has_custom_cards
from tabletop.core.match import Match
from tabletop.storage import results
from tabletop.storage.saves import Save

_WRITER = ThreadPoolExecutor(1)
_POLL_SECONDS = 0.0005


class Autosave:
    def __init__(
        self,
        save: Save,
        notify: Callable[[str], object],
        finished: Callable[[results.Result], object] = lambda result: None,
    ) -> None:
        """`notify` is given what the player should hear.

        `finished` is given the result before each write of a finished match.
        """
        self._save, self._notify, self._finished = save, notify, finished
        self.failure: str | None = None
        """Why the last write failed, if it did."""
        self._write: Future[None] | None = None
        if save.notice:
            notify(save.notice)
            save.notice = None

    @property
    def writing(self) -> bool:
        return self._write is not None

    def write(self) -> None:
        self.begin()
        self.finish()

    def begin(self) -> None:
        """Start writing in another thread, since a disk can take longer than a frame."""
        self.finish()
        # The result goes first: if the app is killed between the two, one move is made again.
        self._record_result()
        self._write = _WRITER.submit(self._save.store, self._save.snapshot())

    def poll(self) -> bool:
        """Whether the last write is over."""
        # When frames leave no idle time, this short wait is the writer's only turn at the GIL.
        if self._write and wait([self._write], _POLL_SECONDS).done:
            self.finish()
        return not self.writing

    def finish(self) -> None:
        """Wait for the write that is under way, if there is one."""
        write, self._write = self._write, None
        if write is None:
            return
        try:
            write.result()
        except OSError as error:
            if self.failure is None:
                self._notify(f"This game cannot be saved: {error.strerror}. You can play on.")
            self.failure = str(error.strerror)
        else:
            self.failure = None

    def retry(self) -> None:
        """Write again if the last write failed."""
        self.finish()
        if self.failure:
            self.write()

    def _record_result(self) -> None:
        save = self._save
        only_serving = save.hosting and save.seat is None
        if save.match.seat is None and save.match.people and not only_serving:
            result = result_of(save.match, save.seat)
            try:
                results.record(save.result_name(), result)
            except OSError as error:
                self._notify(f"This result cannot go in your statistics: {error.strerror}.")
            self._finished(result)


def result_of(match: Match, own_seat: int | None = None) -> results.Result:
    past = match.events
    return results.Result(
        game=match.game.name,
        seats=match.seats,
        winners=match.winners,
        facts=[match.game.facts(match.state.view(seat), past) for seat in range(len(match.seats))],
        assisted=match.assisted,
        custom=has_custom_cards(match.game),
        seat=own_seat,
        challenge=match.challenge,
    )
