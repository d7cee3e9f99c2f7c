"""Where people gather. It stays beneath the table, and opens another for each rematch."""

from functools import partial

import pygame

from tabletop.core.game import Game
from tabletop.core.match import Match, Seat
from tabletop.games import TITLES
from tabletop.net.guest import RemoteLine
from tabletop.net.host import Host
from tabletop.screens.card_faults import with_game
from tabletop.screens.friends.party import HostsParty, Party
from tabletop.screens.friends.room import ChatDialog, chat_line, copy_invite, draw_room
from tabletop.screens.friends.set_up import HostsSetUp
from tabletop.screens.friends.table import FriendsTable
from tabletop.screens.match.confirm import Confirm
from tabletop.screens.seating import USUAL_BOT, named
from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.layout import CENTRE, columns, cut_bottom
from tabletop.ui.scene import Scene, is_back
from tabletop.ui.widgets import Ui


class Lobby(Scene):
    runs_beneath = takes_text = True

    def __init__(self, app: App, party: Party) -> None:
        super().__init__(app)
        self.party = party
        self._line: RemoteLine | None = None
        self._failed = False
        if isinstance(party, HostsParty) and not party.host.table:
            copy_invite(app, party.invites[0])

    @property
    def busy(self) -> bool:
        return self.party.link.news.is_set() or bool(self.party.guest.errors)

    def update(self, seconds: float) -> None:
        app, link, guest = self.app, self.party.link, self.party.guest
        link.news.clear()
        while guest.errors:
            app.notify(guest.errors.popleft())
        while guest.unread:
            said = guest.unread.popleft()
            if not isinstance(app.top, Lobby | ChatDialog):
                app.notify(chat_line(said), alarm=False)
        if (line := guest.line) and line.ready and line is not self._line:
            self._line = line
            if app.top is not self:
                app.remove(app.scenes[app.scenes.index(self) + 1])
            app.push(FriendsTable(app, self.party, line))
        if link.failure and not self._failed:
            self._failed = True
            if guest.winners is None:
                title = "You have left the table" if guest.welcome else "You cannot join"
                leave = {"Close": self.close}
                app.push(Confirm(app, title, link.failure, leave))

    def draw(self, ui: Ui) -> None:
        party, welcome = self.party, self.party.guest.welcome
        box = ui.page(TITLES[welcome.game] if welcome else "Play with friends", 1100, 660)
        leave, middle, start = columns(cut_bottom(box, 48, 14), 3)
        draw_room(self.app, ui, box, party)
        ui.button(leave, "Leave", self.close)
        if isinstance(party, HostsParty):
            ui.button(middle, "Seats, rules and packs", partial(self._set_up, party))
            ui.button(start, "Start", partial(party.call, _start), primary=True)
        elif not party.link.failure:
            gathering = party.link.connected and party.guest.lobby and not party.guest.lobby.started
            words = "Waiting for the host to start…" if gathering else "Connecting…"
            ui.text(words, middle.union(start) if welcome else box, theme.STRONG, CENTRE)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTINPUT and event.text.strip():
            # The click that brings a window back may not reach the chat box that it was aimed at.
            self.controls.editing = "chat"
            self.controls.handle(event, (0, 0))
        # A stray Esc or right click must not send everyone home.
        elif not (is_back(event) and self.party.guest.welcome):
            super().handle(event)

    def removed(self) -> None:
        self.party.close()

    def _set_up(self, party: HostsParty) -> None:
        save = party.host.save

        def deal(match: Match) -> None:
            party.call(lambda host: host.deal(match))

        def show(game: Game) -> None:
            HostsSetUp(self.app, game, deal, save.seat or 0).show(save.match)

        with_game(self.app, save.match.game.name, show)


def _start(host: Host) -> None:
    if not host.table:
        host.start(named([Seat("", USUAL_BOT)] * len(host.save.match.seats)))
