"""All that one seat is told of a match, whoever is connected to it."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from typing import Any

from tabletop.core.errors import IllegalMove
from tabletop.core.game import Event, State, View, legal_move
from tabletop.net import protocol
from tabletop.net.codec import Encoder
from tabletop.net.pacing import Pacer
from tabletop.net.patches import difference
from tabletop.net.peer import Peer
from tabletop.net.protocol import Refusal
from tabletop.net.schema import Schema
from tabletop.session.master import Master

News = Callable[[], object]


class Feed:
    def __init__(
        self, master: Master, seat: int, schema: Schema, pacer: Pacer[News], first_id: int
    ) -> None:
        self._master, self._seat, self._first_id = master, seat, first_id
        self._encoder, self._pacer = Encoder(schema), pacer
        self.peer: Peer | None = None
        self.ending: protocol.Over | None = None
        self._past: list[Any] = []
        self._view: View | None = None
        """The view after the last event that was told. The true state may be further on."""
        self._sent: Any = None
        """The last view that `peer` has, encoded."""
        self._synced = False
        self._waiting: int | None = None
        self._asks: list[View] = []
        """The open ask's view, and the view after each of `_parts`."""
        self._parts: list[str] = []
        self._steps = -1
        """The moves of the match whose news has been queued."""
        self._reached = -1
        """The moves that had been made at the last decision that this seat was told of."""
        self._asked_openly = False
        self._pass: str | None = None
        self._replay()

    @property
    def wait(self) -> float | None:
        """The seconds until it has something to send, if it has."""
        return self._pacer.wait if self._pacer else None

    def attach(self, peer: Peer | None) -> None:
        self.peer, self._sent, self._synced = peer, None, False
        if peer and peer.wants_table:
            del self._asks[1:], self._parts[:]
        self._sync()
        if self._asks:
            self._send_ask()
        if self.ending:
            self._send_ending()

    def follow(self, events: Sequence[tuple[Event, State]]) -> None:
        """Queue the events of at most one choice, each with the state just after it."""
        match, pacer = self._master.match, self._pacer
        if len(match.steps) == self._steps:
            return
        self._steps, self._asks, self._parts = len(match.steps), [], []
        if self._pass and match.steps[-1].move != self._pass:
            pacer.end_window()
        if self._asked_openly:
            pacer.add_now(partial(self._tell_waiting, None))
        for event, state in events:
            if seen := event.seen_by(self._seat):
                pacer.add(partial(self._tell_event, seen, state), seen.window_seats)
        self._asked_openly, self._pass = match.state.asked_openly, None
        if (seat := match.seat) is not None:
            self._queue_decision(seat)

    def _queue_decision(self, seat: int) -> None:
        state, news = self._master.match.state, None
        if self._asked_openly or seat == self._seat:
            shown = seat if self._asked_openly else None
            news = partial(self._tell_decision, shown, state.screen_view(self._seat), self._steps)
        if (move := state.window_pass) is not None:
            self._pass = str(move)
            self._pacer.add_in_slot(seat, news)
        elif news:
            self._pacer.add(news)

    def flush(self) -> None:
        # One at a time, so that a long run of events to one seat does not hold up another's first.
        for news in islice(self._pacer.due(), 1 if self._gets_table else None):
            news()
        ask = self._master.ask
        if self._asks and not (ask and ask.seat == self._seat):
            self._asks, self._parts = [], []
            self.attach(self.peer)

    def offer(self) -> None:
        """Send the seat's ask, if it has one whose time has come."""
        ask = self._master.ask
        if ask and ask.seat == self._seat and self._reached == self._steps and not self._asks:
            self._asks = [ask.view]
            self._send_ask()

    def end(self, ending: protocol.Over) -> None:
        self.ending, self._view = ending, self._master.match.state.screen_view(self._seat)
        self._sync()
        self._send_ending()

    def answer(self, ask_id: int, moves: Sequence[str]) -> None:
        """Raises `Refusal`, having changed nothing."""
        if not (self._asks and self._master.ask and ask_id == self._ask_id):
            raise Refusal("stale", "That decision is not open.")
        view: View | None = self._asks[-1]
        try:
            for move in moves:
                if view is None:
                    raise IllegalMove("Make one choice at a time.")
                view = view.part_way(legal_move(move, view.moves))
            if view is None:
                self._master.match.check_choice([*self._parts, *moves])
        except IllegalMove as error:
            raise Refusal("illegal", str(error)) from None
        self._parts += moves
        if view is None:
            self._master.play(*self._parts)
        else:
            self._asks.append(view)
            self._send_ask()

    @property
    def _ask_id(self) -> int:
        """It counts only this seat's own moves, and so is the same after the host restarts."""
        made = sum(step.seat == self._seat for step in self._master.match.steps)
        return self._first_id + made + len(self._parts)

    @property
    def _gets_table(self) -> bool:
        return bool(self.peer and self.peer.wants_table)

    def _replay(self) -> None:
        match = self._master.match
        state = match.chapters[0].state.copy()

        def watch(event: Event) -> None:
            if seen := event.seen_by(self._seat):
                self._tell_event(seen, state)

        for step in match.steps:
            state.play(step.move, watch)

    def _tell_event(self, event: Event, state: State) -> None:
        self._past.append(self._encoder.encode(event))
        self._view = view = state.screen_view(self._seat)
        if self.peer and self._synced and self._gets_table:
            self.peer.send(protocol.Beat(event=self._past[-1], table=self._patch(view)))
        self._sync()
        self._encoder.keep_ids(view.in_sight)

    def _tell_decision(self, waiting: int | None, view: View, steps: int) -> None:
        self._view, self._reached = self._view or view, steps
        self._sync()
        self._tell_waiting(waiting)

    def _tell_waiting(self, seat: int | None) -> None:
        if seat != self._waiting and self.peer:
            self.peer.send(protocol.Waiting(seat=seat))
        self._waiting = seat

    def _sync(self) -> None:
        if self.peer and self._view and not self._synced:
            self._synced = True
            more = (
                {"table": self._patch(self._view), "past": self._past} if self._gets_table else {}
            )
            self.peer.send(protocol.Sync(view=self._view.position(), **more))
            if self._waiting is not None:
                self.peer.send(protocol.Waiting(seat=self._waiting))

    def _send_ask(self) -> None:
        if self.peer:
            view = self._asks[-1]
            more = {"table": self._patch(view)} if self._gets_table else {}
            prompt, moves = str(view.prompt), [str(move) for move in view.moves]
            self.peer.send(
                protocol.Ask(
                    id=self._ask_id, prompt=prompt, moves=moves, view=view.position(), **more
                )
            )

    def _send_ending(self) -> None:
        if self.peer and self.ending and self._view:
            if self._gets_table:
                self.peer.send(self.ending.model_copy(update={"table": self._patch(self._view)}))
            else:
                self.peer.send(protocol.Over(winners=self.ending.winners))

    def _patch(self, view: View) -> Any:
        last, self._sent = self._sent, self._encoder.encode_view(view)
        return difference(last, self._sent)
