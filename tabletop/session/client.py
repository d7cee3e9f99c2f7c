"""All that a screen has of a match."""

from tabletop.core.game import Move
from tabletop.session.master import Connection
from tabletop.session.messages import Ask, Message, Request, Status, Submit, Sync


class SeatClient:
    """Holds one or more seats, and keeps a half-made choice to itself until it is final."""

    def __init__(self, connection: Connection) -> None:
        self.connection, self.status = connection, Status()
        self.game, self.seats = connection.master.match.game, connection.master.match.seats_now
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
                case Sync():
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
