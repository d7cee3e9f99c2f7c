"""A host and its guests with no sockets between them, on a clock that the test moves."""

import json
from collections import deque

from tabletop.core.match import Match, Seat
from tabletop.games import game_named
from tabletop.net.guest import Guest
from tabletop.net.host import Host, Options
from tabletop.net.peer import Peer
from tabletop.screens.game_ui import standard_game
from tabletop.storage.saves import Save

ALL_SETS = "base,next-level,tools-of-hero-kind,crash-landing"


class Table:
    def __init__(self, game="slime", roles="guest,guest,random", seed=1, position=None, **options):
        """`game` may be a name, or a `Save` to carry on from."""
        if not isinstance(save := game, Save):
            game = standard_game(game) if isinstance(game, str) else game
            seats = [Seat(role, None if role == "guest" else role) for role in roles.split(",")]
            save = Save(Match(game, seats, seed, position))
        self.now, self.ends = 0.0, []
        options = {"saving": False, "pace": 0} | options
        self.host = Host(save, Options(print, **options), lambda: self.now)

    @property
    def match(self):
        return self.host.save.match

    def join(self, name="Ada", **keys):
        """A guest who speaks only the six messages."""
        end = End(self)
        end.send(type="hello", protocol=1, name=name, **keys)
        return end

    def join_as_app(self, guest=None):
        end = End(self, guest or Guest("Ada", game_named))
        end.guest.send = lambda message: end.write(message.text())
        end.write(end.guest.hello().text())
        return end

    def fill(self):
        return [self.join() for _ in self.host.free_seats]

    def settle(self):
        """Until nothing more happens without a guest, or the clock."""
        while (wait := self.host.update()) < 0.01 and wait in (0, 0.001):
            pass
        for end in self.ends:
            while end.guest and end.unread:
                end.guest.receive(end.unread.popleft())
        return wait

    def play(self, moves=10_000):
        """Make first moves for the plain guests."""
        while moves and (end := next((each for each in self.ends if each.ask), None)):
            end.move(end.ask["moves"][0])
            moves -= 1


class End:
    """A guest's end of a link."""

    def __init__(self, table, guest=None):
        self.table, self.guest = table, guest
        self.heard, self.times, self.unread = [], [], deque()
        self.ask = self.closed = None
        self.peer = Peer(self._hear, lambda *why: setattr(self, "closed", why), table.host.clock)
        table.ends.append(self)

    def _hear(self, text):
        self.unread.append(text)
        self.heard.append(message := json.loads(text))
        self.times.append(round(self.table.now, 6))
        if message["type"] in ("ask", "sync"):
            self.ask = message if message["type"] == "ask" else None

    def write(self, text):
        self.table.host.receive(self.peer, text)
        self.table.settle()

    def send(self, **message):
        self.write(json.dumps(message))

    def move(self, move):
        ask, self.ask = self.ask, None
        self.send(type="move", id=ask["id"], move=move)

    def drop(self):
        self.table.host.leave(self.peer)
        self.table.ends.remove(self)
        self.table.settle()

    def all(self, kind):
        return [message for message in self.heard if message["type"] == kind]

    def last(self, kind):
        return self.all(kind)[-1]
