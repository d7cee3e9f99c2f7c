"""Choosing the seats, rules and packs of a hosted match."""

from collections.abc import Callable
from functools import partial

from tabletop.core.game import Game
from tabletop.core.match import Match, Seat
from tabletop.games import load_game
from tabletop.screens.seating import fresh_seed
from tabletop.screens.set_up import SetUpScreen
from tabletop.ui.app import App
from tabletop.ui.layout import Box, cut_left
from tabletop.ui.widgets import Ui


class HostsSetUp(SetUpScreen):
    start_label = "Done"
    added_seat = Seat("")
    remembered_as = "{} with friends"
    new_seed = staticmethod(fresh_seed)
    suggests = False

    def __init__(
        self, app: App, game: Game, done: Callable[[Match], object], own_seat: int = 0
    ) -> None:
        super().__init__(app, game)
        self._done, self._own_seat = done, own_seat

    def show(self, match: Match) -> None:
        """Open it with the seats and rules of `match`."""
        self.seats = [Seat("", seat.bot) for seat in match.seats]
        self._change_rules(match.game.rules.model_dump(mode="json"))
        self.app.push(self)

    def _draw_seat(self, ui: Ui, row: Box, number: int) -> None:
        own = number == self._own_seat
        ui.text("You" if own else f"Seat {number + 1}", cut_left(row, 168, 8).inflate(-20, 0))
        if not own:
            roles, choose = self._roles("Guest"), partial(self._set_role, number)
            ui.choice(row, ("seat", number), roles, self.seats[number].bot, choose)

    @property
    def _note(self) -> str:
        return "A bot takes each guest's seat that is still empty when you start."

    def _begin(self, match: Match) -> None:
        if self._own_seat in match.people:
            self._done(match)
        else:
            self.app.push(self)
            self.app.notify(f"Seat {self._own_seat + 1} is yours, so the table must keep it.")

    def _remember(self) -> None:
        # From the title screen a host takes the first seat, so no other table would fit.
        if self._own_seat == 0:
            super()._remember()

    def _reload(self) -> None:
        with self.app.reporting():
            self._use_packs(self.packs.added_to(load_game(self.game.name, self.app.cards)))
