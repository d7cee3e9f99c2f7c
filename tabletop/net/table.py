"""A hosted match in play: its master, each person's feed, and undo by consent."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from tabletop.bots.opponents import Opponents
from tabletop.core.game import Event, State
from tabletop.net import limits, protocol
from tabletop.net.feed import Feed
from tabletop.net.hosting import Hosting
from tabletop.net.pacing import SLOT_SECONDS, Pacer
from tabletop.net.peer import Peer
from tabletop.net.protocol import Occupant, Refusal
from tabletop.net.schema import Schema
from tabletop.session.autosave import Autosave
from tabletop.session.master import Master
from tabletop.storage import saved_cards, saves
from tabletop.storage.saves import Save

_IDS_IN_A_SERIES = 100_000
_BUSY_SECONDS = 0.001


@dataclass
class UndoRequest:
    seat: int
    step: int
    undecided: set[int]
    lapses_at: float


class Table:
    def __init__(
        self,
        save: Save,
        hosting: Hosting,
        autosave: Autosave | None,
        pace: float,
        clock: Callable[[], float],
    ) -> None:
        self.match, self._save, self._hosting, self._clock = save.match, save, hosting, clock
        self._slot, self._schema = pace * SLOT_SECONDS, Schema(self.match.game)
        self._bots = Opponents(self.match, clock)
        self._bots.secret_think = self._slot / 2 or None
        self.master = Master(self.match, players=self._bots)
        self._autosave, self._saved = autosave, self._progress
        self._events: list[tuple[Event, State]] = []
        self.master.watch = lambda event: self._events.append((event, self.match.state.copy()))
        self.undo: UndoRequest | None = None
        self.feeds: dict[int, Feed] = {}
        self._start = protocol.Start(
            deal=hosting.deal,
            fingerprint=self._schema.fingerprint,
            seats=[Occupant(name=seat.name, bot=seat.bot) for seat in self.match.seats],
            rules=self.match.game.rules.model_dump(mode="json"),
            cards={"version": saves.VERSION} | saved_cards.keep(self.match.game.files_read),
        )
        self._open_feeds()

    @property
    def over(self) -> bool:
        """Whether every seat has been told the result, or will be when it returns."""
        return self.match.seat is None and all(feed.ending for feed in self.feeds.values())

    def attach(self, seat: int, peer: Peer | None) -> None:
        if peer and peer.wants_table:
            peer.send(self._start)
        self.feeds[seat].attach(peer)

    def stand_in_for(self, seats: set[int]) -> None:
        changed, self._bots.standing_in = seats ^ self._bots.standing_in, seats
        for seat in changed:
            self.master.hand_over(seat)

    def update(self) -> float | None:
        """Send what is due, and make at most one bot's move. Returns the seconds to the next."""
        steps = len(self.match.steps)
        due = [feed.wait == 0 for feed in self.feeds.values()]
        for feed in self.feeds.values():
            feed.flush()
        if any(due):
            return 0
        waits = [feed.wait for feed in self.feeds.values() if feed.wait is not None]
        # A seat is asked, or told the result, only once all that came before is on the disk.
        self._write_save()
        for feed in self.feeds.values():
            feed.offer()
            if self.match.seat is None and feed.wait is None and not feed.ending:
                feed.end(self._ending())
        if self.match.seat is not None and not self.master.ask:
            self.master.update()
            self._follow()
            return 0 if len(self.match.steps) > steps else _BUSY_SECONDS
        return min(waits, default=None)

    def close(self) -> None:
        self.master.close()
        self._write_save()
        if self._autosave:
            self._autosave.retry()

    def move(self, seat: int, move: protocol.Move) -> None:
        self.feeds[seat].answer(move.id, [*move.parts, move.move])
        self._follow()

    def concede(self, seat: int) -> None:
        if not self.match.can_concede(seat):
            raise Refusal("illegal", "You cannot concede now.")
        self.match.concede(seat)
        self.undo = None
        self.master.resync()

    def ask_to_undo(self, seat: int, present: Collection[int], *, always_stop: bool) -> None:
        if self.undo or self.match.seat is None or seat in self.match.conceded:
            raise Refusal("illegal", "You cannot ask to undo now.")
        if (step := self.match.last_choice(seat, always_stop=always_stop)) is None:
            raise Refusal("illegal", "You have no move to undo.")
        others = {each for each in self.feeds if not self._bots.plays(each)} - {seat}
        if others - set(present):
            raise Refusal("illegal", "Undo needs everyone's consent, and someone is away.")
        self.undo = UndoRequest(seat, step, others, self._clock() + limits.CONSENT_SECONDS)

    def take_back(self, step: int) -> None:
        self._hosting.jumps += 1
        self._save.hosting = self._hosting.model_dump(mode="json")
        self.match.undo(step)
        self.master.resync()
        peers = {seat: feed.peer for seat, feed in self.feeds.items()}
        self._open_feeds()
        for seat, peer in peers.items():
            self.feeds[seat].attach(peer)

    def _open_feeds(self) -> None:
        first_id = self._hosting.jumps * _IDS_IN_A_SERIES + 1
        self.feeds = {
            seat: Feed(self.master, seat, self._schema, Pacer(self._slot, self._clock), first_id)
            for seat in self.match.people
        }
        self._follow()

    def _follow(self) -> None:
        for feed in self.feeds.values():
            feed.follow(self._events)
        self._events = []

    @property
    def _progress(self) -> tuple[int, int, int]:
        return self._hosting.jumps, len(self.match.steps), len(self.match.conceded)

    def _write_save(self) -> None:
        if self._autosave and self._saved != self._progress:
            self._saved = self._progress
            self._autosave.write()

    def _ending(self) -> protocol.Over:
        record = Save(self.match).snapshot()
        return protocol.Over(winners=self.match.winners, record=record)
