"""A guest: turns a host's messages back into the session's. It knows nothing of sockets.

One thread may call `receive` while another reads the guest and plays on its `line`.
"""

import secrets
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from tabletop.core.errors import BadInput
from tabletop.core.game import Event, Game, View
from tabletop.core.match import YOU, Seat
from tabletop.net import limits, protocol
from tabletop.net.codec import Decoder
from tabletop.net.patches import patched
from tabletop.net.protocol import PROTOCOL, Refusal
from tabletop.net.schema import Schema
from tabletop.session import messages
from tabletop.storage import files, saved_cards
from tabletop.storage.saves import GameNamed, Save

Send = Callable[[protocol.Message], object]


class OutOfStep(Exception):
    """A message was lost or mangled. A new link starts afresh."""


class RemoteLine:
    """A `SeatClient`'s line to one match on another machine."""

    def __init__(
        self, start: protocol.Start, game_class: type[Game], seat: int, send: Send
    ) -> None:
        """Raises `BadInput` if the host's cards fail the checks, or its release differs."""
        self.start, self.seat, self._send = start, seat, send
        files.check_limits({"cards": start.cards, "rules": start.rules})
        cards = saved_cards.restore(start.cards | {"version": 2}, game_class, sent=True)
        self.game = game_class(cards, start.rules)
        seats = enumerate(start.seats)
        self.seats = tuple(Seat(YOU if n == seat else each.name, each.bot) for n, each in seats)
        self.game.check_seats(len(self.seats))
        schema = Schema(self.game)
        if schema.fingerprint != start.fingerprint or seat >= len(self.seats):
            raise BadInput("The host has another release of Tabletop. Use the same one on both.")
        self._decoder = Decoder(schema)
        self._table: Any = None
        self._ask: messages.Ask | None = None
        self.inbox: deque[messages.Message] = deque()
        self.status = messages.Status()
        self.ready = False
        """The first view has come."""
        self.record: Save | None = None
        """The whole match, once it is over."""

    def send(self, request: messages.Request) -> None:
        match request:
            case messages.Submit(ask_id, (*parts, move)):
                self._send(protocol.Move(id=ask_id, move=move, parts=parts))
            case messages.Undo():
                self._send(protocol.Undo(always_stop=request.always_stop))
            case messages.Concede():
                self._send(protocol.Concede())
            case messages.Assist():
                self._send(protocol.Hint())

    def receive(self, *, advance: bool) -> list[messages.Message]:
        received = [self.inbox.popleft() for _ in range(len(self.inbox))]
        syncs = [place for place, each in enumerate(received) if isinstance(each, messages.Sync)]
        return [*received[max(syncs, default=0) :], self.status]

    def follow(self, lobby: protocol.Lobby) -> None:
        playing = frozenset(n for n, each in enumerate(lobby.seats) if not each.stand_in)
        own = playing & {self.seat} if not self.record else frozenset()
        self.status = messages.Status(
            own if lobby.undo is None else frozenset(), own, False, lobby.assisted
        )

    def read(self, message: protocol.Message) -> None:
        """Raises `ValueError`."""
        seat = self.seat
        match message:
            case protocol.Sync():
                past = tuple(self._decoder.decode(event, Event) for event in message.past)
                self.inbox.append(messages.Sync(seat, self._view(message.table), past))
                self.ready = True
            case protocol.Beat():
                event = self._decoder.decode(message.event, Event)
                self.inbox.append(messages.Beat(seat, event, self._view(message.table)))
            case protocol.Ask():
                view = self._view(message.table)
                if [str(move) for move in view.moves] != message.moves:
                    raise ValueError("an ask's moves are not its view's")
                self._ask = messages.Ask(seat, message.id, view)
                self.inbox.append(self._ask)
            case protocol.Error(reason="illegal") if self._ask and message.id == self._ask.id:
                self.inbox.append(replace(self._ask))
            case protocol.Over():
                view = self._view(message.table)
                self.record = self.record or Save.of_guest(self.game, message.record or {}, seat)
                match = self.record.match
                self.inbox.append(messages.Over(seat, view, (*match.winners,), (*match.conceded,)))

    def _view(self, patch: Any) -> View:
        table = patched(self._table, patch)
        view: View = self._decoder.decode(table, self.game.view_class)
        if view.seat != self.seat:
            raise ValueError("a view is another seat's")
        self._table = table
        return view


class Guest:
    def __init__(
        self,
        name: str,
        game_named: GameNamed,
        token: str | None = None,
        earlier: Sequence[str] = (),
    ) -> None:
        """`earlier` are tokens that this invite was given in earlier runs."""
        self.name, self._game_named, self._earlier = name, game_named, list(earlier)
        self.token, self.offer = token, secrets.token_hex(16)
        self.send: Send = lambda message: None
        self.welcome: protocol.Welcome | None = None
        self.lobby: protocol.Lobby | None = None
        self.line: RemoteLine | None = None
        self.waiting: int | None = None
        self.winners: list[int] | None = None
        self.chat: list[protocol.Chat] = []
        self.unread: deque[protocol.Chat] = deque(maxlen=10)
        self.errors: deque[str] = deque(maxlen=10)
        self.plain_asks: deque[protocol.Ask] = deque(maxlen=1)
        """From a host that speaks only the six messages."""
        self._heard, self._seated = 0, False
        self._said_before: list[protocol.Chat] = []
        """On an earlier link. The host sends these again."""

    def hello(self) -> protocol.Hello:
        """The first message on each new link."""
        self._heard, self._seated = 0, False
        known: dict[str, Any] = {"token": self.token} if self.token else {"earlier": self._earlier}
        return protocol.Hello(
            protocol=PROTOCOL, name=self.name, table=True, offer=self.offer, **known
        )

    def receive(self, text: str | bytes) -> None:
        """Raises `OutOfStep`, or `BadInput` if there is no playing at this host."""
        try:
            message, number = protocol.read(text, protocol.FROM_HOST)
        except Refusal as refusal:
            raise refusal if refusal.reason == "protocol" else OutOfStep(refusal) from None
        if isinstance(number, int):
            if number <= self._heard:
                return
            if number > self._heard + 1:
                raise OutOfStep("a message is missing")
            self._heard = number
        if message:
            self._handle(message)
        if self.line and self.lobby:
            self.line.follow(self.lobby)

    def _handle(self, message: protocol.Message) -> None:
        match message:
            case protocol.Welcome():
                self._game_named(message.game)
                if not self._seated:
                    self._said_before, self.chat = self.chat, []
                self.welcome, self.token, self._seated = message, message.token, True
            case protocol.Error(reason="full" | "protocol") if not self._seated:
                raise BadInput(message.message or "The host has refused this guest.")
            case protocol.Error(reason="malformed"):
                raise OutOfStep(message.message)
            case protocol.Lobby():
                self.lobby = message
            case protocol.Chat():
                self._hear(message)
            case protocol.Waiting():
                self.waiting = message.seat
            case protocol.Start() if self.welcome and not (
                self.line and self.line.start == message
            ):
                self._start(message, self.welcome)
            case _:
                self._follow(message)

    def _hear(self, said: protocol.Chat) -> None:
        self.chat = [*self.chat, said][-limits.CHAT_LINES_KEPT :]
        if said in self._said_before:
            self._said_before.remove(said)
        else:
            self.unread.append(said)

    def _start(self, start: protocol.Start, welcome: protocol.Welcome) -> None:
        game_class, self.winners = self._game_named(welcome.game), None
        try:
            self.line = RemoteLine(start, game_class, welcome.seat, lambda m: self.send(m))
        except BadInput as error:
            cause = protocol.plain(str(error), 300)
            raise BadInput(f"The host's game cannot be loaded here. {cause}") from None

    def _follow(self, message: protocol.Message) -> None:
        if self.line:
            try:
                self.line.read(message)
            except (ValueError, RecursionError) as error:
                raise OutOfStep(error) from None
        match message:
            case protocol.Sync():
                self.waiting = None
            case protocol.Ask() if not self.line:
                self.plain_asks.append(message)
            case protocol.Over():
                self.winners = message.winners
            case protocol.Error(reason="illegal"):
                self.errors.append(message.message)
