"""The owner of the one true match."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from time import monotonic

from tabletop.bots.opponents import AutoPlayers, Opponents
from tabletop.core.errors import IllegalMove
from tabletop.core.game import Event, Game, Move, Watcher
from tabletop.core.match import Match, Seat
from tabletop.session import messages
from tabletop.session.autosave import Autosave
from tabletop.session.messages import Ask, Beat, Message, Over, Refused, Request, Status, Sync


@dataclass(eq=False)
class Connection:
    """A client's line to a master in the same process."""

    master: "Master"
    viewers: Sequence[int | None]
    """The seats that the client holds. `None` adds what an onlooker sees."""
    open_hands: bool
    inbox: list[Message] = field(default_factory=list)
    told_result: bool = False

    @property
    def game(self) -> Game:
        return self.master.match.game

    @property
    def seats(self) -> Sequence[Seat]:
        return self.master.match.seats_now

    def send(self, request: Request) -> None:
        self.master.handle(self, request)

    def receive(self, *, advance: bool) -> list[Message]:
        if advance:
            self.master.update()
        received, self.inbox = self.inbox, []
        return received


class Master:
    """Asks people for their moves, makes the bots', and tells each client what it may know."""

    def __init__(
        self,
        match: Match,
        autosave: Autosave | None = None,
        players: AutoPlayers | None = None,
        clock: Callable[[], float] = monotonic,
    ) -> None:
        """`players` are by default the match's bots, whose time to think is read from `clock`."""
        self.match, self.autosave = match, autosave
        self.players = players or Opponents(match, clock)
        self.connections: list[Connection] = []
        self.watch: Watcher | None = None
        """For an owner that tells the seats itself, and so connects no client."""
        # Each seat has its own series, so that an id tells nothing of how often rivals were asked.
        self._ask_ids = [count(seat, len(match.seats)) for seat in range(len(match.seats))]
        self.ask: Ask | None = None
        self._open_ask(match.take_back_half_choice())

    def connect(self, *viewers: int | None, open_hands: bool = False) -> Connection:
        """Each event goes to the viewers in this order. Replays and puzzles have `open_hands`."""
        self.connections.append(connection := Connection(self, viewers, open_hands))
        self._sync(connection)
        return connection

    def update(self) -> None:
        """Make one move that needs no person, or announce the result. It waits for no bot."""
        if self.autosave and not self.autosave.poll():
            return
        if (seat := self.match.seat) is None:
            for connection in self.connections:
                self._announce_result(connection)
        elif self.ask is None and (move := self.players.move(seat)) is not None:
            self.play(move)

    def handle(self, connection: Connection, request: Request) -> None:
        match request:
            case messages.Submit(ask_id, moves):
                self._submit(connection, ask_id, moves)
            case messages.Undo(seat) if seat in self._status(connection).can_undo:
                self._undo(connection, request)
            case messages.Concede(seat) if seat in self._status(connection).can_concede:
                self.match.concede(seat)
                self.resync()
            case messages.Redo() if self.match.can_redo:
                self.match.redo()
                self.resync()
            case messages.Assist():
                self.match.assisted = True
                self._save()
            case _:
                connection.inbox.append(Refused("illegal", "That cannot be done now."))
        connection.inbox.append(self._status(connection))

    def play(self, *moves: Move | str) -> None:
        """Make one whole choice, which is known to be legal."""
        if self.autosave:
            # Only the move being made may ever be unsaved.
            self.autosave.finish()
        for move in moves:
            self.match.play(move, self._broadcast if self.connections else self.watch)
        if self.autosave:
            self.autosave.begin()
        self._open_ask()

    def resync(self) -> None:
        """Carry on after the match has jumped to another move, as in an undo or a replay."""
        self.players.cancel()
        self._open_ask()
        for connection in self.connections:
            self._sync(connection)
        self._save()

    def hand_over(self, seat: int) -> None:
        """Carry on after `players` have taken over the seat, or given it back."""
        if seat == self.match.seat:
            self._open_ask()

    def close(self) -> None:
        self.players.close()
        if self.autosave:
            self.autosave.retry()

    def _submit(self, connection: Connection, ask_id: int, moves: Sequence[str]) -> None:
        if not (self.ask and self.ask.id == ask_id and self.ask.seat in connection.viewers):
            connection.inbox.append(Refused("stale", "That decision is no longer open."))
            return
        try:
            self.match.check_choice(moves)
        except IllegalMove as error:
            connection.inbox.append(Refused("illegal", str(error)))
        else:
            self.play(*moves)

    def _undo(self, connection: Connection, undo: messages.Undo) -> None:
        match = self.match
        if (step := match.last_choice(undo.seat, always_stop=undo.always_stop)) is None:
            return
        if undo.may_assist or match.assisted or not match.shown_since(step):
            match.undo(step)
            self.resync()
        else:
            connection.inbox.append(Refused("assisted", "New cards have been seen since then."))

    def _broadcast(self, event: Event) -> None:
        for connection in self.connections:
            for seat in connection.viewers:
                if seen := event.seen_by(seat):
                    view = self.match.state.screen_view(seat, open_hands=connection.open_hands)
                    connection.inbox.append(Beat(seat, seen, view))

    def _open_ask(self, begun: tuple[str, ...] = ()) -> None:
        self.ask = None
        if (seat := self.match.seat) is not None and not self.players.plays(seat):
            self.ask = Ask(
                seat, next(self._ask_ids[seat]), self.match.state.screen_view(seat), begun
            )
            for connection in self.connections:
                self._pass_on_ask(connection)

    def _pass_on_ask(self, connection: Connection) -> None:
        if (ask := self.ask) and ask.seat in connection.viewers:
            if connection.open_hands:
                ask = replace(ask, view=self.match.state.screen_view(ask.seat, open_hands=True))
            connection.inbox.append(ask)

    def _sync(self, connection: Connection) -> None:
        connection.inbox, connection.told_result = [], False
        for seat in connection.viewers:
            view = self.match.state.screen_view(seat, open_hands=connection.open_hands)
            seen = (event.seen_by(seat) for event in self.match.events)
            connection.inbox.append(Sync(seat, view, tuple(filter(None, seen))))
        connection.inbox.append(self._status(connection))
        self._pass_on_ask(connection)

    def _status(self, connection: Connection) -> Status:
        match = self.match
        held = frozenset(seat for seat in connection.viewers if seat is not None)
        moved = set() if match.given_up else {step.seat for step in match.steps} - {*match.conceded}
        can_concede = frozenset(filter(match.can_concede, held))
        return Status(held & moved, can_concede, match.can_redo, match.assisted)

    def _announce_result(self, connection: Connection) -> None:
        if not connection.told_result:
            connection.told_result, match = True, self.match
            for seat in connection.viewers:
                over = Over(
                    seat, match.state.screen_view(seat), (*match.winners,), (*match.conceded,)
                )
                connection.inbox.append(over)

    def _save(self) -> None:
        if self.autosave:
            self.autosave.write()
