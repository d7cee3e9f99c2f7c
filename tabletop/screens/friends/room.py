"""The invite, who is at the table, and the chat. The lobby shows them, and so does a dialog."""

from collections.abc import Callable
from functools import partial

import pygame

from tabletop.net import protocol
from tabletop.net.host import Host
from tabletop.screens.friends.party import HostsParty, Party
from tabletop.storage.files import LONGEST_NAME
from tabletop.ui import clipboard, theme
from tabletop.ui.app import App
from tabletop.ui.layout import TOP_LEFT, Box, cut_bottom, cut_left, cut_right, cut_top
from tabletop.ui.scene import Dialog
from tabletop.ui.widgets import Ui

_LONGEST_LINE = 120


class ChatDialog(Dialog):
    def __init__(self, app: App, party: Party, is_asked: Callable[[], bool]) -> None:
        super().__init__(app)
        self._is_asked = is_asked
        self.party, self.controls.editing = party, "chat"

    def draw(self, ui: Ui) -> None:
        box = ui.dialog("It is your turn" if self._is_asked() else "Players and chat", 1100, 640)
        ui.bottom_button(box, "Close", self.close, hotkeys=(pygame.K_c,))
        draw_room(self.app, ui, box, self.party)


def copy_invite(app: App, invite: str) -> None:
    clipboard.copy(invite)
    app.notify("The invite is copied. Paste it to your friends.", alarm=False)


def draw_room(app: App, ui: Ui, box: Box, party: Party) -> None:
    if not (lobby := party.guest.lobby):
        return
    row, (invite, *others) = ui.labelled(cut_top(box, 42, 6), "Invite", 60), party.invites
    if others:
        place = cut_right(row, 170, 8)
        another = partial(setattr, party, "invites", [*others, invite])
        ui.button(place, "Other address", another, style=theme.LABEL)
    ui.button(cut_right(row, 110, 8), "Copy", partial(copy_invite, app, invite))
    ui.text(invite, ui.panel(row, theme.DARK, (12, 4)), theme.STRONG.tinted(theme.GOLD))
    cut_top(box, 8)
    left = cut_left(box, 520, 20)
    for number, occupant in enumerate(lobby.seats):
        row = ui.panel(cut_top(left, 42, 4), theme.DARK, (6, 4))
        _draw_seat(app, ui, row, party, number, occupant)
    hints = ui.labelled(cut_bottom(left, 36, 6), "Hints", 60)
    if isinstance(party, HostsParty):

        def allow(allowed: bool) -> None:
            party.call(partial(Host.allow_hints, allowed=allowed))

        ui.choice(hints, "hints", {False: "Off", True: "Allowed for all"}, lobby.hints, allow)
    else:
        ui.text("Allowed for all" if lobby.hints else "Off", hints)
    ui.text(" · ".join(lobby.summary), left.inflate(0, -12), theme.NOTE, TOP_LEFT)
    _draw_chat(ui, box, party)


def _draw_seat(
    app: App, ui: Ui, row: Box, party: Party, number: int, seat: protocol.Occupant
) -> None:
    welcome = party.guest.welcome
    own = bool(welcome and welcome.seat == number)
    icon = "icons/bot" if seat.bot or seat.stand_in else "icons/person"
    ui.sprite(icon, cut_left(row, 32, 6).center)
    if isinstance(party, HostsParty) and number in party.host.holders and not own:
        remove = partial(party.call, partial(Host.remove, seat=number))
        ui.button(cut_right(row, 90, 8), "Remove", remove, key=("out", number), style=theme.LABEL)
    if own and not party.guest.line:

        def rename(name: str) -> None:
            app.settings.name = party.guest.name = name
            party.guest.send(protocol.Rename(name=name))

        field, hint = cut_left(row, 220, 8), f"{seat.name} (type your name)"
        ui.field(field, "name", party.guest.name, rename, hint=hint, longest=LONGEST_NAME)
    elif seat.name:
        ui.text(seat.name, cut_left(row, 220, 8), theme.STRONG)
    ui.text("You" if own else _standing(seat), row, theme.NOTE)


def _standing(seat: protocol.Occupant) -> str:
    if seat.bot:
        return f"{seat.bot.capitalize()} bot"
    if not seat.name:
        return "Waiting for a guest. If none comes, a bot plays."
    return "A bot plays for them" if seat.stand_in else "Away" if seat.away else "Here"


def chat_line(line: protocol.Chat) -> str:
    return f"{line.name}: {line.words}" if line.name else line.words


def _draw_chat(ui: Ui, box: Box, party: Party) -> None:
    def say() -> None:
        party.guest.send(protocol.Chat(words=party.draft))
        party.draft, ui.controls.editing = "", "chat"

    field, change = cut_bottom(box, 48, 6), partial(setattr, party, "draft")
    hint, enter = "Say something, and press Enter", say if party.draft.strip() else None
    ui.field(field, "chat", party.draft, change, hint=hint, longest=_LONGEST_LINE, enter=enter)
    box, lines = ui.panel(box, theme.DARK, (10, 8)), party.guest.chat
    heights = [ui.height_of(chat_line(line), theme.BODY, box.w - 14) + 4 for line in lines]
    with ui.pane(box, "said", sum(heights), end=True) as content:
        for line, height in zip(lines, heights, strict=True):
            if (row := cut_top(content, height)).colliderect(box):
                style = theme.BODY if line.name else theme.BODY.tinted(theme.GOLD)
                ui.text(chat_line(line), row, style, TOP_LEFT)
