"""Plays a guest's seat with a bot."""

from random import Random

from tabletop.core.errors import BadInput
from tabletop.net import protocol
from tabletop.net.guest import Guest
from tabletop.net.link import Link
from tabletop.net.pacing import SLOT_SECONDS
from tabletop.session.client import SeatClient


def play_as_bot(link: Link, level: str, rng: Random) -> list[int]:
    """Returns the winners. Raises `BadInput` if the link ends first."""
    guest, bot = link.guest, BotGuest(link.guest, level, rng)
    while guest.winners is None:
        if link.failure and guest.winners is None:
            raise BadInput(link.failure)
        link.news.wait(1)
        link.news.clear()
        bot.act()
    return guest.winners


class BotGuest:
    def __init__(self, guest: Guest, level: str, rng: Random) -> None:
        self._guest, self._level, self._rng = guest, level, rng
        self._client: SeatClient | None = None
        self._lobby: protocol.Lobby | None = None

    def act(self) -> None:
        """Answer whatever is asked. It agrees to every undo."""
        guest, line = self._guest, self._guest.line
        if guest.plain_asks:
            # A bot needs a whole view, which a host with only the six messages does not send.
            plain = guest.plain_asks.pop()
            guest.send(protocol.Move(id=plain.id, move=self._rng.choice(plain.moves)))
        if not line:
            return
        if (lobby := guest.lobby) and lobby is not self._lobby and line.seat in lobby.undecided:
            self._lobby = lobby
            guest.send(protocol.Consent(agree=True))
        client = self._client = self._client or SeatClient(line)
        client.poll()
        while ask := client.ask:
            think = None if guest.waiting == line.seat else SLOT_SECONDS / 2
            bot = line.game.bot(self._level, self._rng.getrandbits(32), think)
            client.submit(ask.id, bot.choose(ask.view))
