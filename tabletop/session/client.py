"""All that a screen has of a match."""

from collections.abc import Sequence
from typing import Protocol

from tabletop.core.game import Game, Move
from tabletop.core.match import Seat
from tabletop.session.messages import Ask, Message, Over, Request, Status, Submit, Sync


class Line(Protocol):
    """A client's line to a master, in this process or on another machine."""

    @property
    def game(self) -> Game: ...

    @property
    def seats(self) -> Sequence[Seat]: ...

    def send(self, request: Request) -> None: ...

    def receive(self, *, advance: bool) -> list[Message]: ...


class SeatClient:
    """Holds one or more seats, and keeps a half-made choice to itself until it is final."""

    def __init__(self, connection: Line) -> None:
        self.connection, self.status = connection, Status()
        self.game, self.seats = connection.game, connection.seats
        self.parts: list[str] = []
        """The moves of the half-made choice, such as a spell that still needs its target."""
        self._asks: list[Ask] = []

    @property
    def ask(self) -> Ask | None:
        """The decision that one of its seats must make, as it stands after `parts`."""
        return self._asks[-1] if self._asks else None

    def poll(self, *, advance: bool = True) -> list[Message]:
        """The messages since the last call. With `advance`, a bot may first make one move."""
        messages = self.connection.receive(advance=advance)
        for message in messages:
            match message:
                case Sync() | Over():
                    self._asks, self.parts = [], []
                case Ask():
                    self._asks, self.parts = [message], []
                    for part in message.begun:
                        self.submit(message.id, part)
                case Status():
                    self.status = message
        return messages

    def submit(self, ask_id: int, move: Move | str) -> None:
        """Answer `ask`. If the move is only part of a choice, `ask` becomes the next part."""
        answer, ask = Submit(ask_id, (*self.parts, str(move))), self.ask
        legal = {str(each): each for each in ask.view.moves} if ask else {}
        if ask and ask.id == ask_id and str(move) in legal:
            if view := ask.view.part_way(legal[str(move)]):
                self._asks.append(Ask(ask.seat, ask.id, view))
                self.parts.append(str(move))
                return
            self._asks, self.parts = [], []
        self.request(answer)

    def back_out(self) -> None:
        """Take back the last of `parts`."""
        self.parts.pop()
        self._asks.pop()

    def request(self, request: Request) -> None:
        self.connection.send(request)
