"""The result of a match: the standings, how it went, and what it earned."""

from collections.abc import Mapping, Sequence
from typing import Any

import pygame

from tabletop.core.errors import listed
from tabletop.core.log import attempt
from tabletop.core.match import Match
from tabletop.screens.match.sharing import Sharing
from tabletop.session.autosave import result_of
from tabletop.session.messages import Over
from tabletop.solo import rating
from tabletop.solo.achievements import suggestions
from tabletop.solo.earned import Earned
from tabletop.solo.stars import stars_left
from tabletop.storage import progress
from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.board import Board
from tabletop.ui.controls import Action
from tabletop.ui.effects import Effects
from tabletop.ui.layout import (
    CENTRE,
    RIGHT,
    TOP_LEFT,
    Box,
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    rows,
)
from tabletop.ui.line_chart import draw_line_chart
from tabletop.ui.scene import Scene, is_back
from tabletop.ui.story import Highlight
from tabletop.ui.widgets import Ui

_CONFETTI = (theme.GOLD, theme.RED, theme.BLUE, theme.GREEN, theme.WHITE)
_RACE_SECONDS = 1.2
_ROWS, _ROW_HEIGHT, _HEADING = 4, 56, 26


class ResultDialog(Scene):
    overlay = True

    def __init__(
        self,
        app: App,
        board: Board[Any],
        over: Over,
        actions: Mapping[str, Action],
        match: Match | None,
        earned: Sequence[Earned],
        sharing: Sharing | None,
    ) -> None:
        """The last of `actions` is the one that Enter takes."""
        super().__init__(app)
        self.board, self.actions, self.earned, self.sharing = board, actions, earned, sharing
        self.winners, self.conceded = over.winners, over.conceded
        people = board.context.people
        # It is the story of the one person here or, with any other number, of a winner.
        seat = people[0] if len(people) == 1 else self.winners[0]
        self.story = match and attempt(lambda: board.story(match, seat), None)
        self._unrated: str | None = None
        self.to_try: list[Earned] = []
        if match and people:
            self._unrated = None if match.challenge else rating.why_unrated(result_of(match))
            so_far = progress.load(app.notify)
            room = max(_ROWS - 1 - len(earned), 0) if earned else _ROWS
            self.to_try = stars_left(match, so_far) or suggestions(so_far, match)[:room]
        self.effects = Effects()
        still = app.settings.reduced_motion or app.settings.speed == "instant"
        self._race_shown = float(still)
        self._celebrating = any(board.context.seats[seat].bot is None for seat in self.winners)

    def update(self, seconds: float) -> None:
        self.effects.advance(seconds)
        self._race_shown = min(self._race_shown + seconds / _RACE_SECONDS, 1)

    def handle(self, event: pygame.Event) -> None:
        # The player may still be tapping Space to skip the last animations.
        if is_back(event):
            self.close()

    def draw(self, ui: Ui) -> None:
        box = ui.dialog("Match over", 1248, 704 if self.story else 440)
        box.inflate_ip(0, 12)
        beside_title = Box(box.right - 456, box.y - 50, 456, 48)
        self._draw_headline(ui, cut_top(box, 40, 4))
        buttons = columns(cut_bottom(box, 46, 10), len(self.actions))
        if self.story:
            below = cut_bottom(box, 270, 8)
            if self.earned or self.to_try:
                self._draw_earned(ui, cut_right(below, 340, 8))
            if highlights := self.story.highlights:
                cells = rows(cut_right(below, 370, 8), len(highlights))
                for each, cell in zip(highlights, cells, strict=True):
                    _draw_highlight(ui, cell, each)
            draw_line_chart(ui, below, self.story.race, self._race_shown)
        self.board.draw_result(ui, box, self.winners)
        for (label, action), button in zip(self.actions.items(), buttons, strict=True):
            ui.button(button, label, action, primary=button is buttons[-1])
        if self.sharing:
            self.sharing.draw(ui, beside_title)
        if self._celebrating and not self.app.settings.reduced_motion:
            self._celebrating = False
            for x in (box.left + 120, box.centerx, box.right - 120):
                self.effects.burst((x, box.top), _CONFETTI, 50, 300)
        self.effects.draw(ui)

    def _draw_headline(self, ui: Ui, box: Box) -> None:
        if len(self.winners) == 1:
            headline = f"{self.board.does(self.winners[0], 'win')}!"
        else:
            headline = f"{listed(map(self.board.name, self.winners), 'and')} share the win!"
        left, right = cut_left(box, 260, 8), cut_right(box, 260, 8)
        ui.text(headline, box, theme.Style(34, face="bold", outlined=True), CENTRE)
        if self.conceded:
            names = listed((self.board.context.seats[seat].name for seat in self.conceded), "and")
            ui.text(f"{names} conceded.", left, theme.STRONG)
        if self._unrated:
            ui.text(self._unrated, right, theme.SMALL, RIGHT)

    def _draw_earned(self, ui: Ui, box: Box) -> None:
        box = ui.panel(box, theme.DARK, (10, 9))
        headings = bool(self.earned) + bool(self.to_try)
        height = _HEADING * headings + _ROW_HEIGHT * (len(self.earned) + len(self.to_try))
        with ui.pane(box, "earned", height) as inside:
            if self.earned:
                ui.text("Earned", cut_top(inside, _HEADING), theme.STRONG, TOP_LEFT)
            for each in self.earned:
                _draw_row(ui, inside, ui.art(each.picture, 1), each, theme.GOLD)
            if self.to_try:
                ui.text("Try next", cut_top(inside, _HEADING), theme.STRONG, TOP_LEFT)
            for each in self.to_try:
                _draw_row(ui, inside, ui.greyed(each.picture, 1), each, theme.WHITE)


def _draw_row(ui: Ui, box: Box, picture: pygame.Surface, each: Earned, ink: str) -> None:
    row = cut_top(box, _ROW_HEIGHT)
    ui.place(picture, cut_left(row, 50, 6).move(0, -2).center)
    ui.text(each.title, cut_top(row, 20), theme.Style(16, ink, "bold"))
    ui.text(each.note, row, theme.SMALL, TOP_LEFT)


def _draw_highlight(ui: Ui, box: Box, highlight: Highlight) -> None:
    box = ui.panel(box, theme.DARK, (10, 10))
    box = around(box.center, box.w, min(box.h, 112))
    with ui.clipped((picture := cut_left(box, 132, 10)).inflate(16, 14)):
        highlight.draw(ui, picture)
    ui.text(highlight.title, cut_top(box, 24, 2), theme.STRONG.tinted(theme.GOLD))
    ui.text(highlight.words, box, theme.Style(16), TOP_LEFT)
