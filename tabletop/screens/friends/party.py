"""This window's place at a table on the network."""

import socket
from collections import deque
from collections.abc import Callable
from threading import Thread

from tabletop.core.log import write_log
from tabletop.core.match import Match
from tabletop.games import game_named
from tabletop.net.guest import Guest
from tabletop.net.host import Host, Options
from tabletop.net.link import Link
from tabletop.net.server import Server
from tabletop.screens.seating import fresh_seed
from tabletop.storage.saves import Save


class Party:
    """A guest's. The host's window is a guest too, and so sees only what its seat may."""

    def __init__(self, link: Link) -> None:
        self.link, self.guest, self.invites = link, link.guest, [link.invite]
        self.draft = ""
        """The chat line that is being typed."""

    def close(self) -> None:
        self.link.close()


class HostsParty(Party):
    def __init__(self, save: Save, name: str, listener: socket.socket) -> None:
        """`save.seat` is the host's own. Raises `BadInput`."""
        assert save.seat is not None
        notices: deque[str] = deque()
        self.host = host = Host(save, Options(notices.append, rematch=_dealt_afresh))
        if save.seat not in host.holders:
            host.holders.add(save.seat, name or "Host")
        self._server = Server(host, listener)
        guest = Guest(name, game_named, host.holders[save.seat].token)
        guest.errors = notices
        super().__init__(Link(self._server.own_invite, guest))
        self.invites = self._server.invites
        self._thread = Thread(target=self._serve, daemon=True)
        self._thread.start()

    def call(self, action: Callable[[Host], object]) -> None:
        self._server.call(action)

    def close(self) -> None:
        super().close()
        self._server.stop()
        self._thread.join()

    def _serve(self) -> None:
        try:
            self._server.run()
        except Exception as error:
            self.link.failure = write_log(error)
            self.link.news.set()


def _dealt_afresh(match: Match) -> Match:
    return Match(match.game, match.seats, fresh_seed())
