"""A month of daily deals, of which one day is chosen."""

import calendar
from collections.abc import Mapping
from datetime import date, timedelta
from functools import partial

import pygame

from tabletop.solo.daily import Try
from tabletop.ui import theme
from tabletop.ui.controls import Control
from tabletop.ui.layout import CENTRE, TOP_LEFT, Box, columns, cut_left, cut_right, cut_top, rows
from tabletop.ui.widgets import Ui


class Calendar:
    def __init__(self, today: date) -> None:
        self.today = self.chosen = today

    def follow(self, today: date) -> None:
        """The screen may be open at midnight."""
        if self.chosen == self.today or self.chosen > today:
            self.chosen = today
        self.today = today

    def _choose(self, day: date) -> None:
        self.chosen = min(day, self.today)

    def draw(self, ui: Ui, box: Box, tries: Mapping[date, Try]) -> None:
        first, top = self.chosen.replace(day=1), cut_top(box, 36, 4)
        following = (first + timedelta(31)).replace(day=1)
        earlier = partial(self._choose, first - timedelta(1))
        later = partial(self._choose, following) if following <= self.today else None
        for cell, sign, action, key in (
            (cut_left(top, 48), "<", earlier, pygame.K_PAGEUP),
            (cut_right(top, 48), ">", later, pygame.K_PAGEDOWN),
        ):
            ui.button(cell, sign, action, hotkeys=(key,), repeats=True)
        ui.text(f"{first:%B %Y}", top, theme.STRONG, CENTRE)
        for name, cell in zip(calendar.day_abbr, columns(cut_top(box, 20, 2), 7, 4), strict=True):
            ui.text(name, cell, theme.SMALL, CENTRE)
        weeks = calendar.monthcalendar(first.year, first.month)
        for week, row in zip(weeks, rows(box, len(weeks), 4), strict=True):
            for number, cell in zip(week, columns(row, 7, 4), strict=True):
                if number:
                    day = first.replace(day=number)
                    self._draw_day(ui, cell, day, tries.get(day))

    def _draw_day(self, ui: Ui, box: Box, day: date, tried: Try | None) -> None:
        come = day <= self.today
        hot = come and ui.add(Control(day, box, partial(self._choose, day)))
        skin = theme.KEY_HOT if hot else theme.KEY if come else theme.DARK
        if tried and tried.place and tried.on_the_day:
            skin = theme.CHOSEN
        inside = ui.panel(box, skin, (7, 4))
        ink = theme.GOLD if day == self.today else theme.WHITE if come else theme.FAINT
        ui.text(str(day.day), inside, theme.LABEL.tinted(ink), TOP_LEFT)
        if tried and tried.place == 1 and not tried.assisted:
            ui.sprite("icons/trophy", (inside.right - 14, inside.bottom - 16))
        elif tried:
            mark = tried.ordinal if tried.place else "…"
            ui.text(mark, inside.move(0, -2), theme.LABEL.tinted(theme.PAPER), (1, 1))
        if day == self.chosen:
            ui.frame(box, theme.GOLD, 3)
        ui.focus_ring(day, box)
