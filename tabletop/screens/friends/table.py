"""The screen of a match that is held on another machine, or by this window's own server."""

import math
from functools import partial

import pygame

from tabletop.bots.worker import Worker
from tabletop.core.errors import listed
from tabletop.net import protocol
from tabletop.net.guest import RemoteLine
from tabletop.net.host import Host as NetworkHost
from tabletop.screens.friends.party import HostsParty, Party
from tabletop.screens.friends.room import ChatDialog
from tabletop.screens.match.hosting import replay
from tabletop.screens.match.menus import Pause
from tabletop.screens.match.play import Host, PlayScreen
from tabletop.screens.match.screen import BarButton
from tabletop.screens.match.sharing import Sharing
from tabletop.session.autosave import Autosave
from tabletop.session.client import SeatClient
from tabletop.session.messages import Message, Over, Sync
from tabletop.solo import counting
from tabletop.solo.earned import Earned
from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.controls import Action
from tabletop.ui.layout import around, cut_right
from tabletop.ui.widgets import Ui

Banner = tuple[str, dict[str, Action]]
_PATIENCE = 1.0


class FriendsTable(PlayScreen):
    runs_beneath = passes_early = True

    def __init__(self, app: App, party: Party, line: RemoteLine) -> None:
        self.party, self.line, self.guest = party, line, party.guest
        self._opened = False
        self._seconds_idle, self._since_undo = 0.0, math.inf
        self._recorded = isinstance(party, HostsParty)
        afterwards: dict[str, Action] = {"Replay and review": self._replay, "Chat": self._chat}
        if self.guest.lobby and self.guest.lobby.rematch is not None:
            afterwards["Rematch"] = self._ask_for_rematch
        worker = Worker(line.game)
        self._earned: list[Earned] = []
        host = Host(
            None,
            worker,
            {},
            afterwards,
            reopen=lambda: None,
            close=worker.stop,
            earned=self._earned,
            finished=lambda: line.record.match if line.record else None,
        )
        super().__init__(app, SeatClient(line), line.seat, host)

    @property
    def people(self) -> list[int]:
        return [self.line.seat]

    @property
    def waiting(self) -> bool:
        return super().waiting or not (self.client.ask or self._over or self.line.inbox)

    @property
    def status(self) -> str:
        names = {n: seat.name for n, seat in enumerate(self.seats) if not seat.bot}
        if (seat := self.guest.waiting) in names and seat != self.viewer and not self.queue:
            return f"Waiting for {names[seat]}…"
        # Who is deciding stays secret, where being asked would give away a card.
        return "Waiting for the others…" if self._seconds_idle > _PATIENCE else super().status

    def update(self, seconds: float) -> None:
        super().update(seconds)
        idle = not (self.client.ask or self.queue or self._over)
        self._seconds_idle = self._seconds_idle + seconds if idle else 0
        self._since_undo += seconds

    def undo(self, *, may_assist: bool = False) -> None:
        """A double click asks only once."""
        if not self.client.parts:
            if self._since_undo <= _PATIENCE:
                return
            self._since_undo = 0
        super().undo(may_assist=may_assist)

    def on_message(self, message: Message) -> None:
        super().on_message(message)
        match message:
            case Sync(past=past) if not self._opened:
                self._opened = True
                self.queue.add(iter(()) if past else self.board.opening())
            case Over() if self.line.record:
                if not self._recorded:
                    self._recorded = True
                    Autosave(self.line.record, self.app.notify).write()
                self._earned += counting.count_and_keep(self.app.notify)

    def bar_buttons(self) -> list[BarButton]:
        undo, _, (label, hint, key) = super().bar_buttons()
        allowed = self.guest.lobby and self.guest.lobby.hints
        return [undo, (label, hint if allowed else None, key), ("Chat", self._chat, pygame.K_c)]

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        self.app.notices.margin = 48 if (banner := self._banner()) else 0
        if banner:
            words, answers = banner
            width = min(ui.measure(words, theme.STRONG)[0] + 30 + 138 * len(answers), ui.box.w)
            panel = around((ui.box.centerx, theme.BAR + 28), width, 48)
            box = ui.panel(panel, theme.CHOSEN, (12, 7))
            cells = [cut_right(box, 130, 8) for _ in answers][::-1]
            for (label, action), cell in zip(answers.items(), cells, strict=True):
                ui.button(cell, label, action, style=theme.LABEL)
            ui.text(words, box, theme.STRONG)

    def _banner(self) -> Banner | None:
        party, lobby = self.party, self.guest.lobby
        if self._over or not lobby:
            return None
        if party.link.failure:
            return party.link.failure, {"Leave": self.close}
        if party.link.host_left:
            return "The host has saved and left. You will rejoin if they carry on.", {}
        if not party.link.connected:
            return "The link to the host has dropped. Trying again…", {}
        names = dict(enumerate(seat.name for seat in lobby.seats))
        if lobby.undo is not None and self.viewer in lobby.undecided:
            answers = {"Refuse": False, "Agree": True}.items()
            return f"{names[lobby.undo]} asks to undo their last move.", {
                label: partial(self.guest.send, protocol.Consent(agree=agree))
                for label, agree in answers
            }
        if lobby.undo is not None and lobby.undecided:
            undecided = listed((names[seat] for seat in lobby.undecided), "and")
            return f"Waiting for {undecided} to agree to the undo…", {}
        for number, seat in enumerate(lobby.seats):
            if seat.away and not seat.stand_in:
                words = f"{seat.name}'s link has dropped."
                if isinstance(party, HostsParty):
                    hand_over = partial(party.call, partial(NetworkHost.stand_in, seat=number))
                    return words, {"Let a bot play": hand_over}
                return words, {}
        return None

    def show_menu(self) -> None:
        if self._result_shown:
            self.show_result()
        else:
            leave = "Save and leave" if isinstance(self.party, HostsParty) else "Leave"
            self.app.push(Pause(self.app, {**self._conceding, leave: self.close}, "Menu"))

    def show_result(self) -> None:
        if self.line.record and not self.host.sharing:
            self.host = self.host._replace(sharing=Sharing(self.app, self.line.record.match))
        super().show_result()

    def close(self) -> None:
        self.app.go_home()

    def removed(self) -> None:
        self.app.notices.margin = 0
        super().removed()

    def _chat(self) -> None:
        self.app.push(ChatDialog(self.app, self.party, lambda: self.asking))

    def _replay(self) -> None:
        assert self.line.record
        replay(self.app, self.line.record.match, self.line.seat).show_review()

    def _ask_for_rematch(self) -> None:
        if self.party.link.connected:
            self.guest.send(protocol.Rematch())
        else:
            self.app.notify("The host has left.")
