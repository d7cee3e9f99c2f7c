"""A match in play: asks people and bots in turn, and keeps the save up to date."""

from collections.abc import Iterator
from time import perf_counter

import pygame

from tabletop.bots.opponents import Opponents
from tabletop.core.game import Move
from tabletop.core.match import Match
from tabletop.screens.match.autosave import Autosave
from tabletop.screens.match.curtain import draw_curtain
from tabletop.screens.match.hint import Hint
from tabletop.screens.match.menus import Pause, ResultDialog
from tabletop.screens.match.replay import ReplayScreen
from tabletop.screens.match.stage import BarButton, Stage
from tabletop.screens.seating import fresh_seed
from tabletop.storage.saves import Save
from tabletop.ui.animation import HOLD
from tabletop.ui.app import App
from tabletop.ui.widgets import Ui

_LOOK_AHEAD = 12
"""Bots stop thinking when this many events wait to be shown."""
_WEIGHING_IN_MOTION, _WEIGHING_AT_REST = 0.001, 0.008
"""Seconds a frame. With nothing left to show, the weighing is all that the player waits for."""
_UNATTENDED_HOLD = 4.0


def start(app: App, match: Match) -> None:
    screen = PlayScreen(app, match, Save(match))
    screen.autosave.write()
    screen.queue.add(screen.board.opening())
    screen.queue.advance(0)
    app.push(screen)


class PlayScreen(Stage):
    live = True

    def __init__(self, app: App, match: Match, save: Save) -> None:
        people = match.people
        self.opponents = Opponents(match)
        self.hint: Hint | None = None
        self._asked: int | None = None
        self._weighing: Iterator[None] | None = None
        self._result_shown = False
        super().__init__(app, match, people[0] if len(people) == 1 else None)
        self.autosave = Autosave(app, save)
        if not people:
            self.queue.longest_hold = _UNATTENDED_HOLD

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
        if self.match.state.seat is None and not self.queue:
            return "The match is over."
        return ""

    @property
    def suggested(self) -> Move | None:
        return self.hint.best if self.hint else None

    @property
    def busy(self) -> bool:
        waiting = self._asked is not None or self.held or self._result_shown
        working = self.autosave.writing or bool(self.hint and self.hint.thinking)
        return super().busy or not waiting or working

    def play(self, move: Move | str) -> None:
        self._stop_asking()
        # Only the move being made may ever be unsaved.
        self.autosave.finish()
        super().play(move)
        self.autosave.begin()
        if self.match.state.seat != self.viewer:
            self.draw_curtain()

    def back_out(self) -> None:
        self._stop_asking()
        super().back_out()
        self._asked = self.viewer
        self.autosave.write()

    def draw_curtain(self) -> None:
        if len(self.match.people) > 1 and self.viewer is not None:
            self.look_as(None, self.onlooker_view)

    def lift_curtain(self) -> None:
        self.look_as(self._asked, self.match.state.view(self._asked))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.autosave.update()
        self._go_on()

    def _go_on(self) -> None:
        """Make one move that needs no person, if there is one."""
        seat = self.match.state.seat
        move: Move | str | None = None
        if seat is None:
            if not (self.queue or self._result_shown or self.autosave.writing):
                self.show_result()
        elif self.seats[seat].bot:
            if len(self.queue) < _LOOK_AHEAD and not self.autosave.writing:
                move = self.opponents.move(seat)
        elif self._asked is None and self._has_weighed(seat) and not self.queue:
            move = self.board.unasked(self.match.state.view(seat))
            if move is None:
                self._ask(seat)
        if move is not None:
            self.play(move)

    def _has_weighed(self, seat: int) -> bool:
        until = perf_counter() + (_WEIGHING_IN_MOTION if self.queue else _WEIGHING_AT_REST)
        self._weighing = self._weighing or self.board.weigh(self.match.state.view(seat))
        return all(perf_counter() < until for _ in self._weighing)

    def _ask(self, seat: int) -> None:
        self._asked = seat
        if not self.match.steps or self.match.steps[-1].seat != seat:
            self.app.sound.play("your-turn")
        self.board.show(self.view())

    def _stop_asking(self) -> None:
        self._asked = self._weighing = None
        self._drop_hint()

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if self.viewer is None and len(self.match.people) > 1 and not self.board.covers_hand:
            waiting = self.behind_curtain
            name = None if waiting is None else self.seats[waiting].name
            draw_curtain(ui, self.board.hand_box(ui.box), name, self.lift_curtain)
        if self.hint:
            self.hint.draw(ui, self.board, self._drop_hint)
        self.autosave.draw_warning(ui)

    def bar_buttons(self) -> list[BarButton]:
        can_undo = any(step.seat == self.viewer for step in self.match.steps)
        return [
            ("Undo", self.undo if can_undo else None, pygame.K_z),
            ("Redo", self.redo if self.match.can_redo else None, pygame.K_y),
            ("Hint", self.toggle_hint if self.asking else None, pygame.K_h),
        ]

    def cancel(self) -> bool:
        if self.hint:
            self._drop_hint()
            return True
        return super().cancel()

    def undo(self) -> None:
        """Go back to the viewer's last decision. Only their own hand is ever shown."""
        match, viewer = self.match, self.viewer
        for step in reversed(range(len(match.steps))):
            if match.steps[step].seat != viewer:
                continue
            if self.board.worth_returning_to(match.state_at(step).view(viewer)):
                was_assisted = match.assisted
                match.undo(step)
                if match.assisted and not was_assisted:
                    message = "You had seen new cards, so this game now counts as assisted."
                    self.app.notify(message, alarm=False)
                self._jumped()
                return

    def redo(self) -> None:
        self.match.redo()
        self._jumped()

    def _jumped(self) -> None:
        self.opponents.cancel()
        self._stop_asking()
        self._result_shown = self.hurrying = False
        self.queue.longest_hold = HOLD
        self.catch_up()
        if self.match.state.seat == self.viewer:
            self._asked = self.viewer
        else:
            self.draw_curtain()
        self.autosave.write()

    def toggle_hint(self) -> None:
        if self.hint:
            self._drop_hint()
        else:
            self.hint = Hint(self.opponents.worker, self.view())
            self.match.assisted = True
            self.autosave.write()

    def _drop_hint(self) -> None:
        if self.hint:
            self.hint.cancel()
        self.hint = None

    def show_menu(self) -> None:
        if self._result_shown:
            self.show_result()
        else:
            self.autosave.retry()
            leave = "Leave without saving" if self.autosave.failure else "Save and leave"
            actions = {"Play this deal again": self._deal_again, leave: self.close}
            self.app.push(Pause(self.app, actions))

    def show_result(self) -> None:
        if not self._result_shown:
            people = set(self.match.people)
            lost = people and people.isdisjoint(self.match.state.winners)
            self.app.sound.play("defeat" if lost else "victory")
        self._result_shown = True
        self.board.show(self.view())
        self.opponents.worker.stop()
        actions = {
            "Title screen": self.app.go_home,
            "Replay and review": lambda: self.app.push(ReplayScreen(self.app, self.match)),
            "Play this deal again": self._deal_again,
            "Play again": self._play_again,
        }
        self.app.push(ResultDialog(self.app, self.board, self.match.state.winners, actions))

    def _play_again(self) -> None:
        self.close()
        start(self.app, Match(self.match.game, self.seats, fresh_seed()))

    def _deal_again(self) -> None:
        self.close()
        start(self.app, self.match.same_deal())

    def removed(self) -> None:
        self.opponents.worker.stop()
        self.autosave.retry()
