"""Play with friends: the choice between hosting and joining."""

from functools import partial

import pygame

from tabletop.core.match import Match
from tabletop.games import GAMES, game_named
from tabletop.net import link
from tabletop.net.hosting import hosting_of
from tabletop.net.invite import EVERY_NETWORK, THIS_COMPUTER, USUAL_PORT
from tabletop.net.server import listen
from tabletop.screens.card_faults import with_game
from tabletop.screens.friends.lobby import Lobby
from tabletop.screens.friends.party import HostsParty, Party
from tabletop.screens.friends.set_up import HostsSetUp
from tabletop.storage.files import LONGEST_NAME
from tabletop.storage.saves import Save
from tabletop.storage.settings import Settings
from tabletop.ui import clipboard, theme
from tabletop.ui.app import App
from tabletop.ui.document import Document
from tabletop.ui.keyboard import PASTE
from tabletop.ui.layout import columns, cut_bottom, cut_right, cut_top
from tabletop.ui.scene import Scene
from tabletop.ui.widgets import Ui

_REACH = {False: "My network", True: "Only this computer"}


def hosts_party(
    settings: Settings, match: Match, seat: int, address: str | None = None, port: int | None = None
) -> HostsParty:
    """Start listening. Raises `BadInput`."""
    save = Save(match)
    save.seat = seat
    address = address or (THIS_COMPUTER if settings.this_computer_only else EVERY_NETWORK)
    listener = listen(address, USUAL_PORT, 0) if port is None else listen(address, port)
    return HostsParty(save, settings.name, listener)


def host_again(app: App, save: Save) -> None:
    """Carry on with a hosted match, where its guests will look for it."""
    with app.reporting():
        hosting = hosting_of(save)
        party = HostsParty(save, app.settings.name, listen(hosting.address, hosting.port, 0))
        app.push(Lobby(app, party))
        if party.host.hosting.port != hosting.port:
            app.notify("The old port is taken, so the invite has changed. It is under Chat.")


def join(app: App, invite: str, name: str = "") -> None:
    with app.reporting():
        app.push(Lobby(app, Party(link.join(invite, name or app.settings.name, game_named))))


class Friends(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.invite = ""

    def draw(self, ui: Ui) -> None:
        box, settings = ui.page("Play with friends", 860, 520), self.app.settings
        back, _, manual = columns(cut_bottom(box, 46, 16), 3)
        row, rename = ui.labelled(cut_top(box, 44, 26), "Your name"), partial(self._set, "name")
        ui.field(row, "name", settings.name, rename, hint="Type it here", longest=LONGEST_NAME)
        ui.text("Host a game", cut_top(box, 28, 6), theme.STRONG.tinted(theme.GOLD))
        row, reach = ui.labelled(cut_top(box, 40, 10), "Open it to"), settings.this_computer_only
        ui.choice(row, "reach", _REACH, reach, partial(self._set, "this_computer_only"))
        for game, cell in zip(GAMES, columns(cut_top(box, 56, 26), len(GAMES)), strict=True):
            ui.button(cell, f"Host {game.title}", partial(self._host, game.name), key=game.name)
        ui.text("Join a game", cut_top(box, 28, 6), theme.STRONG.tinted(theme.GOLD))
        row = cut_top(box, 46, 8)
        typed = self.invite.strip()
        label, enter = ("Join", self._join) if typed else ("Paste and join", self._paste)
        ui.button(cut_right(row, 190, 8), label, enter, key="join", primary=bool(typed))
        change, hint = partial(setattr, self, "invite"), "The host's invite: ws://…"
        ui.field(row, "invite", self.invite, change, hint=hint, longest=300, enter=self._join)
        ui.text("Ctrl+V joins too, here or on the title screen.", cut_top(box, 24), theme.NOTE)
        ui.button(back, "Back", self.close)
        ui.button(manual, "How it works", lambda: self.app.push(Document(self.app, "network")))

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key == PASTE:
            self._paste()
        else:
            super().handle(event)

    def _set(self, setting: str, value: object) -> None:
        setattr(self.app.settings, setting, value)

    def _paste(self) -> None:
        join(self.app, clipboard.pasted())

    def _join(self) -> None:
        join(self.app, self.invite)

    def _host(self, name: str) -> None:
        with_game(self.app, name, lambda game: HostsSetUp(self.app, game, self._open).deal(game))

    def _open(self, match: Match) -> None:
        with self.app.reporting():
            self.app.push(Lobby(self.app, hosts_party(self.app.settings, match, 0)))
