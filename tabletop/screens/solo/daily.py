"""The daily deal: a calendar, the chosen day's twist and rivals, and the result to share."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

import pygame

from tabletop.bots.rivals import rival_named
from tabletop.core.match import DAILY
from tabletop.games import TITLES
from tabletop.screens.match.hosting import carry_on, start
from tabletop.screens.match.sharing import copy
from tabletop.screens.saved_games import open_save
from tabletop.screens.solo import deal_code
from tabletop.screens.solo.daily_calendar import Calendar
from tabletop.solo import daily
from tabletop.solo.deals import Deal
from tabletop.solo.twists import twist_on
from tabletop.storage import progress, saves
from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.layout import (
    CENTRE,
    TOP,
    TOP_LEFT,
    Box,
    columns,
    cut_bottom,
    cut_left,
    cut_top,
    spread,
)
from tabletop.ui.scene import Scene
from tabletop.ui.widgets import Ui


def show(app: App, game_name: str) -> None:
    app.push(DailyScreen(app, game_name))


def play(app: App, game: str, day: date, tell: Callable[[str], object]) -> None:
    """Begin or resume the first try or, if there can be none, practise. Raises `BadInput`."""
    twist, challenge = twist_on(game, day).in_words, f"{DAILY}{day}"
    tried = daily.tries_of(game, progress.load(app.notify)).get(day)
    if tried and not tried.place and (path := _unfinished(app, game).get(day)):
        carry_on(app, open_save(path))
        tell(twist)
        return
    match, why = deal_code.match_of(Deal.daily(game, day)), ""
    if tried:
        match.assisted, why = True, "You have had your first try, so this one is for practice."
    elif day > daily.today():
        match.assisted, why = True, "That day has not come, so this is for practice."
    else:
        match.challenge, why = challenge, deal_code.SEEN * match.assisted
        # The try is kept before a card is shown, so that removing its save gives no other.
        progress.update(partial(daily.begin, game, day), app.notify)
    start(app, match)
    tell(f"{twist} {why}".strip())


def _unfinished(app: App, game: str) -> dict[date | None, Path]:
    """The latest unfinished save of each day's deal."""
    latest_last = reversed([*saves.summaries(app.notify)])
    return {
        daily.day_of(s.challenge): s.path for s in latest_last if s.game == game and not s.winners
    }


class DailyScreen(Scene):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.calendar = Calendar(daily.today())
        self._switch(game)

    def _switch(self, game: str) -> None:
        self.game = game
        self.resumed()

    def resumed(self) -> None:
        self.tries = daily.tries_of(self.game, progress.load(self.app.notify))
        under_way = {day for day, each in self.tries.items() if not each.place}
        self._can_continue = under_way and under_way & _unfinished(self.app, self.game).keys()

    def update(self, seconds: float) -> None:
        self.calendar.follow(daily.today())

    def draw(self, ui: Ui) -> None:
        box = ui.page("The daily deal", 1160, 670)
        back, code, share, begin = columns(cut_bottom(box, 50, 14), 4)
        left = cut_left(box, 500, 24)
        ui.choice(cut_top(left, 40, 10), "game", TITLES, self.game, self._switch)
        self._draw_streak(ui, cut_bottom(left, 56, 8))
        self.calendar.draw(ui, left, self.tries)
        day = self.calendar.chosen
        self._draw_day(ui, ui.panel(box, theme.DARK, (20, 14)), day)
        tried = self.tries.get(day)
        label = "Play" if not tried else "Continue" if day in self._can_continue else "Practise"
        ui.button(back, "Back", self.close)
        ui.button(code, "Play a deal code", partial(deal_code.show, self.app))
        copying = partial(self._copy, day) if tried and tried.place else None
        ui.button(share, "Copy result", copying, hotkeys=(pygame.K_c,))
        ui.button(begin, label, partial(self._play, day), key="Play", primary=True)

    def _draw_streak(self, ui: Ui, box: Box) -> None:
        box = ui.panel(box, theme.DARK, (12, 4))
        ui.sprite("badges/streak", cut_left(box, 48, 8).center, 1)
        figures = {
            "Streak": daily.streak(self.tries, self.calendar.today),
            "Best streak": daily.best_streak(self.tries),
            "Played": sum(each.place > 0 for each in self.tries.values()),
            "Won": sum(each.place == 1 and not each.assisted for each in self.tries.values()),
        }
        for (label, figure), cell in zip(figures.items(), columns(box, 4), strict=True):
            ui.text(label, cut_bottom(cell, 18), theme.SMALL, CENTRE)
            ui.text(str(figure), cell, theme.Style(22, theme.GOLD, "bold"), CENTRE)

    def _draw_day(self, ui: Ui, box: Box, day: date) -> None:
        twist, when = twist_on(self.game, day), "Today, " * (day == self.calendar.today)
        ui.text(f"{when}{day:%A} {day.day} {day:%B %Y}", cut_top(box, 24, 2), theme.NOTE, CENTRE)
        ui.text(twist.name, cut_top(box, 46, 4), theme.Style(34, theme.GOLD, "bold"), CENTRE)
        ui.text(twist.about, cut_top(box, 56, 6), theme.Style(19), TOP)
        self._draw_standing(ui, cut_bottom(box, 112, 10), day)
        roles = Deal.daily(self.game, day).roles[1:]
        cells = spread(box, len(roles), min(170, box.w / len(roles) - 8), 8)
        for (level, rival_id), cell in zip(roles, cells, strict=True):
            if rival := rival_named(rival_id):
                cell = ui.panel(cell, theme.SLATE, (4, 8))
                ui.text(f"{level}".capitalize(), cut_bottom(cell, 20), theme.SMALL, CENTRE)
                ui.text(rival.name, cut_bottom(cell, 24), theme.LABEL, CENTRE)
                ui.sprite(rival.portrait, cell.center, 3 if cell.w > 150 else 2)

    def _draw_standing(self, ui: Ui, box: Box, day: date) -> None:
        tried, skin = self.tries.get(day), theme.SLATE
        if tried and tried.place:
            heading = "You won!" if tried.place == 1 else "Your first try"
            words, skin = daily.share_line(self.game, day, self.tries), theme.CHOSEN
        elif day in self._can_continue:
            heading, words = "Your first try is under way", "It is just as you left it."
        elif tried:
            heading = "Your first try was not finished"
            words = "Its save has gone, so this deal is now only for practice."
        else:
            heading = "Everyone gets this deal, and your first try counts"
            words = "Finish it, win or lose, to add to your streak."
            if day < self.calendar.today:
                words = "A past day goes on your calendar, but not in your streak."
            words += ' A hint, or an undo after seeing new cards, marks it "with help".'
        box = ui.panel(box, skin, (14, 10))
        ui.text(heading, cut_top(box, 26, 2), theme.STRONG)
        ui.text(words, box, theme.Style(16, theme.PAPER), TOP_LEFT)

    def _copy(self, day: date) -> None:
        copy(self.app, daily.share_line(self.game, day, self.tries), "Your result")

    def _play(self, day: date) -> None:
        with self.app.reporting():
            play(self.app, self.game, day, partial(self.app.notify, alarm=False))
        self.resumed()
