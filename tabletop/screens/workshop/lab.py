"""The balance lab's screen. It starts at once, and again whenever the cards are saved."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

import pygame

from tabletop.bots.balance import USUAL_DEALS, Plan
from tabletop.bots.experiment import RISK, Experiment, Finding
from tabletop.bots.opponents import SEARCHING
from tabletop.core.errors import BadInput
from tabletop.games.balance_specs import balance_spec_of
from tabletop.screens.game_ui import ui_of
from tabletop.screens.workshop.details import draw_large
from tabletop.screens.workshop.findings import draw_findings
from tabletop.screens.workshop.loaded_cards import LoadedCards
from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.layout import CENTRE, TOP_LEFT, Box, columns, cut_bottom, cut_left, cut_top
from tabletop.ui.scene import Scene
from tabletop.ui.widgets import Ui

DEALS = (100, USUAL_DEALS, 2000)
_REDRAW = 0.25
"""The seconds between fresh figures: any faster, and they could not be read."""
_HOW_TO_READ = (
    "The dot is the difference. Whiskers that cross the middle line mean that it could be luck.\n"
    f"In {1 - RISK:.0%} of runs, every true difference lies within its whiskers."
)


class Lab(Scene):
    # Nothing here is animated, and each frame takes CPU time from the bots.
    frame_rate = 20

    def __init__(self, app: App, loaded: LoadedCards, card: str | None) -> None:
        super().__init__(app)
        self.loaded, self.spec = loaded, balance_spec_of(loaded.name)
        self.plan = Plan(self.spec.usual_players, card=card if self.spec.weighs_cards else None)
        self.experiment: Experiment | None = None
        self.findings: list[list[Finding]] = []
        self.headline, self._age = "", 0.0
        self._start()

    @property
    def running(self) -> bool:
        return bool(self.experiment and self.experiment.running)

    @property
    def busy(self) -> bool:
        return self.running or self.loaded.watch.stale

    def update(self, seconds: float) -> None:
        if self.loaded.watch.stale:
            self._reload()
        if self.experiment and self.running:
            with self.app.reporting():
                self.experiment.advance()
            self._age += seconds
            if self._age >= _REDRAW or not self.running:
                self._refresh_figures()

    def removed(self) -> None:
        self._stop()

    def draw(self, ui: Ui) -> None:
        box = ui.workspace()
        self._draw_plan(ui, cut_left(box, 316, 10))
        head = ui.panel(cut_top(box, 96, 8), theme.SLATE, (12, 9))
        self._draw_progress(ui, cut_bottom(head, 24, 4))
        ui.text(self.headline, head, theme.Style(21, theme.GOLD, "bold"))
        ui.text(_HOW_TO_READ, cut_bottom(box, 36, 4).inflate(-16, 0), theme.SMALL, CENTRE)
        draw_findings(ui, box, self.findings)

    def _draw_plan(self, ui: Ui, box: Box) -> None:
        box, game = ui.panel(box, theme.SLATE, (12, 12)), self.loaded.game
        ui.text("Balance lab", cut_top(box, 34, 8), theme.HEADING._replace(size=20), CENTRE)
        choices: list[tuple[str, str, Iterable[object]]] = [
            ("Players", "players", (*game.seat_counts, *ui_of(game.name).more_seats(game))),
            ("Bots", "level", [level for level in game.bots if level not in SEARCHING]),
            ("Deals", "deals", DEALS),
        ]
        for label, field, values in choices:
            row = ui.labelled(cut_top(box, 34, 6), label, 62)
            options = {value: str(value).capitalize() for value in values}
            ui.choice(row, field, options, getattr(self.plan, field), partial(self._set, field))
        back, run = columns(cut_bottom(box, 44, 8), 2)
        own = self.loaded.own
        card = self.loaded.cards.get(self.plan.card or "", own[0] if len(own) == 1 else None)
        cut_top(box, 6)
        if card:
            draw_large(ui, cut_top(box, 290, 10), card, self.loaded.spec.card_size)
        else:
            self._draw_own(ui, cut_top(box, 290, 4))
        ui.text(self._notes(), box, theme.SMALL, TOP_LEFT)
        ui.button(back, "Back", self.close)
        reseed = partial(self._set, "seed", self.plan.seed + 1)
        label, action = ("Cancel", self._stop) if self.running else ("New deals", reseed)
        ui.button(run, label, action, key="run", primary=True, hotkeys=(pygame.K_c,) * self.running)

    def _draw_own(self, ui: Ui, box: Box) -> None:
        width, height = self.loaded.spec.card_size
        across, down = int(box.w // width), int(box.h // height)
        cards = self.loaded.own[: across * down]
        cut_top(box, (box.h - (height + 8) * -(-len(cards) // across)) / 2)
        for start in range(0, len(cards), across):
            row, line = cut_top(box, height + 8), cards[start : start + across]
            for card, cell in zip(line, columns(row, len(line), 0), strict=True):
                ui.place(card.front(ui, 1), cell.center)

    def _notes(self) -> str:
        if not self.experiment:
            return ""
        spec = self.experiment.spec
        about = "Bots play your cards and rules, then the standard ones, on the same deals."
        if not spec.changed:
            about = f"Nothing is changed yet. {self.loaded.spec.first_step}"
        if self.loaded.faults:
            about = "Your files need fixing, so these are the last good cards."
        return f"{about} {spec.note}"

    def _draw_progress(self, ui: Ui, box: Box) -> None:
        done, deals = self.experiment.done if self.experiment else 0, self.plan.deals
        state = "" if self.running or done == deals else "Cancelled at "
        words = f"{state}{done} of {deals} deals, seed {self.plan.seed}"
        track = ui.panel(cut_left(box, box.w - 300, 12), theme.DARK, (4, 4))
        ui.fill(cut_left(track, track.w * done / deals), theme.GREEN)
        ui.text(words, box, theme.LABEL, (1, 0.5))

    def _set(self, setting: str, value: Any) -> None:
        self.plan = replace(self.plan, **{setting: value})
        self._start()

    def _reload(self) -> None:
        before, faults = self.loaded.game_with(self.plan.card), self.loaded.faults
        self.loaded.reload()
        game = self.loaded.game_with(self.plan.card)
        if self.loaded.faults and self.loaded.faults != faults:
            self.app.notify(str(self.loaded.faults[0]))
        if (game.card_figures(), game.rules) != (before.card_figures(), before.rules):
            if self.plan.card not in self.loaded.cards:
                self.plan = replace(self.plan, card=None)
            self._start()

    def _start(self) -> None:
        self._stop()
        try:
            game = self.loaded.game_with(self.plan.card)
            if needed := ui_of(game.name).more_seats(game).get(self.plan.players):
                game = game.with_rules(needed)
            self.experiment = Experiment(self.spec(game, self.plan))
        except BadInput as error:
            self.experiment, self.findings, self.headline = None, [], str(error)
        self._refresh_figures()

    def _stop(self) -> None:
        if self.experiment:
            self.experiment.stop()
        self._refresh_figures()

    def _refresh_figures(self) -> None:
        self._age = 0
        if self.experiment:
            self.findings, self.headline = self.experiment.findings(), self.experiment.headline()
