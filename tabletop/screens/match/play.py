"""The screen of a match in play, for the one or more people who sit at it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from time import perf_counter
from typing import NamedTuple

import pygame

from tabletop.bots.worker import Worker
from tabletop.core.game import Move
from tabletop.core.log import attempt, log_once
from tabletop.core.match import Match
from tabletop.screens.match.confirm import Confirm
from tabletop.screens.match.curtain import draw_curtain
from tabletop.screens.match.hint import Hint
from tabletop.screens.match.menus import Pause
from tabletop.screens.match.result import ResultDialog
from tabletop.screens.match.screen import BarButton, MatchScreen
from tabletop.screens.match.sharing import Sharing
from tabletop.session.autosave import Autosave
from tabletop.session.client import SeatClient
from tabletop.session.messages import (
    Ask,
    Assist,
    Concede,
    Message,
    Over,
    Redo,
    Refused,
    Request,
    Sync,
    Undo,
)
from tabletop.solo.earned import Earned
from tabletop.ui import theme
from tabletop.ui.animation import HOLD
from tabletop.ui.app import App
from tabletop.ui.controls import Action
from tabletop.ui.layout import Box
from tabletop.ui.widgets import Ui

_LOOK_AHEAD = 12
"""Bots stop thinking when this many events wait to be shown."""
_AUTO_PASS_WHILE_ANIMATING, _AUTO_PASS_AT_REST = 0.001, 0.008
"""How far into a frame, in seconds, it may go on working out whether to pass for a person."""
_HOLD_WITH_NO_PEOPLE = 4.0


class Host(NamedTuple):
    """What this machine offers to the screen of a match, apart from its messages."""

    autosave: Autosave | None
    worker: Worker
    """The bots' process, which is free for a hint while a person is asked."""
    when_paused: Mapping[str, Action]
    afterwards: Mapping[str, Action]
    """The last is the one that Enter takes."""
    reopen: Action
    """Make a new screen for the same match, as when one of its people has left."""
    close: Action
    earned: Sequence[Earned] = ()
    """Filled in when the match ends."""
    sharing: Sharing | None = None
    finished: Callable[[], Match | None] = lambda: None
    """The whole match, once it is over, for the result screen to tell its story."""
    cost_of_help: str = "the statistics will keep it apart"
    after_a_loss: str | None = None
    """The one of `afterwards` that comes last if the match was lost."""


class PlayScreen(MatchScreen):
    passes_early = False
    """Auto-pass does not wait for the animation, since rivals could time it."""

    def __init__(self, app: App, client: SeatClient, viewer: int | None, host: Host) -> None:
        self.host = host
        self.hint: Hint | None = None
        self._asked: int | None = None
        """The seat that the screen waits for, once the animation has caught up."""
        self._auto_pass: Iterator[None] | None = None
        self._auto_move: Move | None = None
        self._prepared = self._same_seat_again = self._result_shown = False
        self._over: dict[int | None, Over] = {}
        super().__init__(app, client, viewer)
        if not self.people:
            self.queue.longest_hold = _HOLD_WITH_NO_PEOPLE

    @property
    def asking(self) -> bool:
        return self._asked is not None and self._asked == self.viewer

    @property
    def behind_curtain(self) -> int | None:
        """The person whose decision it is, if they have not yet said that they are ready."""
        return None if self.asking else self._asked

    @property
    def status(self) -> str:
        if self.behind_curtain is not None:
            return f"Waiting for {self.seats[self.behind_curtain].name}."
        return "The match is over." if self._over and not self.queue else ""

    @property
    def suggested(self) -> Move | None:
        return self.hint.move if self.hint else None

    @property
    def waiting(self) -> bool:
        """Only a person can move the match on."""
        return self._asked is not None or self.held or self._result_shown

    @property
    def busy(self) -> bool:
        thinking = bool(self.hint and self.hint.thinking)
        return super().busy or not self.waiting or self._saving or thinking

    @property
    def _saving(self) -> bool:
        return bool(self.host.autosave and self.host.autosave.writing)

    @property
    def _not_saved(self) -> str | None:
        return self.host.autosave.failure if self.host.autosave else None

    @property
    def _cost(self) -> str:
        return f"this game will count as assisted, and {self.host.cost_of_help}."

    @property
    def _seat_to_move(self) -> int | None:
        return self.client.ask.seat if self.client.ask else None

    def play(self, move: Move | str) -> None:
        self._stop_asking()
        mover = self._seat_to_move
        super().play(move)
        self._same_seat_again = self._seat_to_move == mover
        if self._seat_to_move != self.viewer:
            self.close_curtain()

    def back_out(self) -> None:
        self._drop_hint()
        super().back_out()

    def lift_curtain(self) -> None:
        self.viewer = self._asked
        self.board.show(self.view())

    def on_message(self, message: Message) -> None:
        super().on_message(message)
        match message:
            case Over(seat):
                self._over[seat] = message
            case Refused("assisted"):
                words = f"You have seen new cards since that move. If you undo it, {self._cost}"
                answers = {"Keep playing": None, "Undo": partial(self.undo, may_assist=True)}
                self.app.push(Confirm(self.app, "Undo your move?", words, answers, pygame.K_z))
            case Sync():
                self._stop_asking()
                self._over, self._result_shown, self.hurrying = {}, False, False
                self.queue.longest_hold = HOLD

    def update(self, seconds: float) -> None:
        shown, began = self.board.view, perf_counter()
        super().update(seconds)
        drawing_anew = self.board.view is not shown or self.board.catching_up
        if drawing_anew and self.animating and not self.passes_early:
            return  # That is work enough for one frame.
        # Each event is queued once for each of the client's seats.
        self.receive(advance=len(self.queue) < _LOOK_AHEAD * len(self.views))
        if self._over and not (self.queue or self._result_shown):
            self.show_result()
        elif (ask := self.client.ask) and self._asked is None:
            self._pass_or_ask(ask, began)

    def _pass_or_ask(self, ask: Ask, began: float) -> None:
        too_soon = bool(self.queue) and not self.passes_early
        until = began + (_AUTO_PASS_WHILE_ANIMATING if too_soon else _AUTO_PASS_AT_REST)
        if too_soon and perf_counter() >= until:
            return
        self._auto_pass = self._auto_pass or self._prepare_auto_pass(ask)
        if any(perf_counter() >= until for _ in self._auto_pass) or too_soon:
            return
        if self._prepared and self._auto_move is None:
            self._auto_move = attempt(lambda: self.board.auto_move(ask.view), None)
        if self._auto_move is not None:
            # A move waits for the last to be saved, and a frame must not.
            if not self._saving:
                self.play(self._auto_move)
        elif not self.queue:
            self._asked = ask.seat
            if not self._same_seat_again:
                self.app.sound.play("your-turn")
            self.board.show(self.view())

    def _prepare_auto_pass(self, ask: Ask) -> Iterator[None]:
        """If it has a fault, the person is asked."""
        self._prepared = False
        try:
            yield from self.board.prepare_auto_pass(ask.view)
            self._prepared = True
        except Exception as error:
            log_once(error)

    def _stop_asking(self) -> None:
        self._asked = self._auto_pass = self._auto_move = None
        self._drop_hint()

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if self.viewer is None and self.people and not self.board.covers_hand:
            waiting = self.behind_curtain
            name = None if waiting is None else self.seats[waiting].name
            draw_curtain(ui, self.board.hand_box(ui.box), name, self.lift_curtain)
        if failure := self._not_saved:
            ui.tag(f"Not saved: {failure}", (0, theme.BAR + 14), theme.ALARM)

    def draw_hint(self, ui: Ui, box: Box) -> None:
        if self.hint:
            self.hint.draw(ui, box, self.board, self._drop_hint)

    def bar_buttons(self) -> list[BarButton]:
        can_undo = self.viewer in self.client.status.can_undo or self.client.parts
        return [
            ("Undo", self.undo if can_undo else None, pygame.K_z),
            ("Redo", self.redo if self.client.status.can_redo else None, pygame.K_y),
            ("Hint", self.toggle_hint if self.asking else None, pygame.K_h),
        ]

    def cancel(self) -> bool:
        if self.hint:
            self._drop_hint()
            return True
        return super().cancel()

    def undo(self, *, may_assist: bool = False) -> None:
        """Go back to the viewer's last decision. Only their own hand is ever shown."""
        if self.client.parts:
            while self.client.parts:
                self.back_out()
        elif self.viewer is not None:
            self._jump(Undo(self.viewer, self.app.settings.always_stop, may_assist))

    def redo(self) -> None:
        self._jump(Redo())

    def _jump(self, request: Request) -> None:
        ask = self.client.ask
        self.client.request(request)
        self.receive(advance=False)
        if self._seat_to_move != self.viewer:
            self.close_curtain()
        elif self.client.ask is not ask:
            self._asked = self.viewer

    def toggle_hint(self) -> None:
        if self.hint:
            self._drop_hint()
        elif self.client.status.assisted:
            self.show_hint()
        else:
            words = f"If you take a hint, {self._cost}"
            answers = {"Keep playing": None, "Show the hint": self.show_hint}
            self.app.push(Confirm(self.app, "Take a hint?", words, answers, pygame.K_h))

    def show_hint(self) -> None:
        self.hint = Hint(self.host.worker, self.view())
        self.client.request(Assist())
        self.receive(advance=False)

    def _drop_hint(self) -> None:
        if self.hint:
            self.hint.cancel()
        self.hint = None

    def show_rules(self) -> None:
        super().show_rules()
        if self.host.sharing and self.host.sharing.twist:
            self.app.notify(self.host.sharing.twist, alarm=False)

    def show_menu(self) -> None:
        if self._result_shown:
            self.show_result()
        else:
            if self.host.autosave:
                self.host.autosave.retry()
            leave = "Leave without saving" if self._not_saved else "Save and leave"
            actions = {**self.host.when_paused, **self._conceding, leave: self.close}
            self.app.push(Pause(self.app, actions, sharing=self.host.sharing))

    @property
    def _conceding(self) -> dict[str, Action]:
        return {"Concede": self._offer_to_concede} if self._can_concede else {}

    @property
    def _can_concede(self) -> list[int]:
        return [] if self._over else sorted(self.client.status.can_concede)

    def _offer_to_concede(self) -> None:
        words, seats = "It counts as a loss, and cannot be undone.", self._can_concede
        labels = {seat: f"{self.seats[seat].name} concedes" for seat in seats}
        if len(self.people) == 1:
            labels = dict.fromkeys(seats, "Concede")
        elif len(self.seats) > 2:
            words += " A bot plays on in that seat while another person can still win."
        if len(set(labels.values())) < len(labels):
            labels = {seat: f"{label} (seat {seat + 1})" for seat, label in labels.items()}
        answers = {label: partial(self.concede, seat) for seat, label in labels.items()}
        self.app.push(Confirm(self.app, "Concede?", words, {**answers, "Keep playing": None}))

    def concede(self, seat: int) -> None:
        while self.app.top is not self:
            self.app.remove(self.app.top)
        self.client.request(Concede(seat))
        self.receive()
        self.close_curtain()
        if not self._over:
            self.host.reopen()

    def show_result(self) -> None:
        over = self._over[self.viewer]
        lost = self.people and set(self.people).isdisjoint(over.winners)
        if not self._result_shown:
            self.app.sound.play("defeat" if lost else "victory")
        self._result_shown = True
        self.board.show(over.view)
        self.host.worker.stop()
        actions = {"Title screen": self.app.go_home, **self.host.afterwards}
        if lost and (label := self.host.after_a_loss):
            actions[label] = actions.pop(label)
        match, earned = self.host.finished(), self.host.earned
        self.app.push(
            ResultDialog(self.app, self.board, over, actions, match, earned, self.host.sharing)
        )

    def removed(self) -> None:
        self.host.close()
