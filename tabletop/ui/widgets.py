"""A canvas with buttons, choices, text fields and scrolling panes on it."""

import math
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from tabletop.ui import theme
from tabletop.ui.canvas import Canvas, Viewport
from tabletop.ui.controls import Action, Control, Controls
from tabletop.ui.display_list import DisplayList
from tabletop.ui.layout import CENTRE, Box, Point, around, columns, cut_bottom, cut_left, cut_top
from tabletop.ui.theme import Style

T = TypeVar("T")


class Ui(Canvas):
    def __init__(
        self, surface: DisplayList, viewport: Viewport, controls: Controls, time: float
    ) -> None:
        super().__init__(surface, viewport)
        self.controls = controls
        self.time = time
        """Seconds, for idle motion. It stands still when motion is reduced."""
        self._pane: Box | None = None
        controls.all, controls.suggested = {}, None

    def add(self, control: Control) -> bool:
        """Declare a control. Returns whether the pointer or the focus is on it."""
        control.clip = self._pane
        self.controls.all[control.key] = control
        return self.controls.focus == control.key

    def focus_ring(self, key: Hashable, box: Box) -> None:
        if self.controls.by_keyboard and self.controls.focus == key:
            self.frame(box.inflate(10, 10), theme.OUTLINE, 6)
            self.frame(box.inflate(8, 8), theme.WHITE, 3)

    def glow(self, box: Box, colour: str = theme.GOOD) -> None:
        swell = round(1 + math.sin(self.time * 5))
        self.frame(box.inflate(4 + 2 * swell, 4 + 2 * swell), colour, 3 + swell)

    def arrow(self, tip: Point, *, sideways: bool = False) -> None:
        """Points down, or to the right, at a choice, so that it is not marked by colour alone."""
        sway = 3 * math.sin(self.time * 5)
        for colour, half, back, front in ((theme.OUTLINE, 16, -17, 4), (theme.WHITE, 10, -14, -1)):
            corners: list[Point] = [(-half, back + sway), (half, back + sway), (0, front + sway)]
            corners = [(y, x) for x, y in corners] if sideways else corners
            self.polygon([(tip[0] + x, tip[1] + y) for x, y in corners], colour)

    def button(
        self,
        box: Box,
        label: str,
        action: Action | None,
        *,
        key: Hashable = None,
        hotkeys: tuple[int, ...] = (),
        on_hotkey: Action | None = None,
        primary: bool = False,
        chosen: bool = False,
        repeats: bool = False,
        style: Style = theme.STRONG,
    ) -> None:
        """With no action it is greyed out. Enter presses a primary one while nothing is focused."""
        key = key or label
        control = Control(key, box, action, hotkeys, primary, primary, repeats=repeats)
        control.on_hotkey = on_hotkey
        hot = action and self.add(control)
        if not action:
            skin, ink = theme.DARK, theme.FAINT
        elif primary:
            skin, ink = theme.BRASS_HOT if hot else theme.BRASS, theme.OUTLINE
        else:
            skin, ink = theme.CHOSEN if chosen else theme.KEY_HOT if hot else theme.KEY, theme.WHITE
        face = box.move(0, 2 if hot and self.controls.pressed == key else 0)
        self.panel(face, skin)
        if chosen:
            self.frame(face, theme.WHITE)
        self.text(label, face.inflate(-12, -2), style.tinted(ink), CENTRE)
        self.focus_ring(key, box)

    def bottom_button(
        self, box: Box, label: str, action: Action, *, hotkeys: tuple[int, ...] = ()
    ) -> None:
        """Cut a strip off the bottom of `box`, for a dialog's one primary button."""
        place = around(cut_bottom(box, 44, 10).center, 220, 44)
        self.button(place, label, action, primary=True, hotkeys=hotkeys)

    def choice(
        self,
        box: Box,
        key: Hashable,
        options: Mapping[T, str],
        current: T,
        choose: Callable[[T], object],
    ) -> None:
        """A row of buttons, of which one is on."""
        cells = columns(box, len(options), 4)
        for cell, (value, label) in zip(cells, options.items(), strict=True):
            action, on = partial(choose, value), value == current
            self.button(cell, label, action, key=(key, value), chosen=on, style=theme.LABEL)

    def labelled(self, row: Box, label: str, width: float = 170) -> Box:
        """Write a label at the left of `row`, and return the rest of it."""
        row = row.copy()
        self.text(label, cut_left(row, width, 8), theme.BODY.tinted(theme.SOFT))
        return row

    def field(
        self,
        box: Box,
        key: Hashable,
        value: str,
        change: Callable[[str], object],
        *,
        hint: str = "",
        longest: int = 24,
        hotkeys: tuple[int, ...] = (),
        enter: Action | None = None,
    ) -> None:
        def typed(text: str) -> None:
            nonlocal value
            value = value[:-1] if text == "\b" else (value + text)[:longest]
            change(value)

        def edit() -> None:
            self.controls.editing = self.controls.focus = key

        hot = self.add(Control(key, box, edit, hotkeys, typed=typed, on_enter=enter))
        editing = self.controls.editing == key
        self.panel(box, theme.DARK)
        self.frame(box, theme.GOLD if editing else theme.SOFT if hot else theme.EDGE)
        style = theme.BODY if value else theme.BODY.tinted(theme.FAINT)
        taken = self.text(value or hint, box.inflate(-20, -6), style)
        if editing:
            self.fill(Box(taken.right if value else taken.x, box.y + 8, 2, box.h - 16), theme.GOLD)
        self.focus_ring(key, box)

    @contextmanager
    def pane(self, box: Box, key: Hashable, height: float, *, end: bool = False) -> Iterator[Box]:
        """Scroll content of `height` through `box`. With `end`, it starts at the bottom."""
        most, scrolled = max(0, height - box.h), self.controls.scrolled

        def scroll(distance: float) -> bool:
            before = min(scrolled.get(key, 0), most)
            scrolled[key] = min(max(before + (-distance if end else distance), 0), most)
            return scrolled[key] != before

        offset = min(scrolled.get(key, 0), most)
        offset = most - offset if end else offset
        if most:
            self.add(Control(key, box, scroll=scroll))
            bar = Box(box.right - 12, box.y, 14, box.h)
            pointer = self.controls.pointer
            if self.controls.pressed == key and bar.inflate(24, 400).collidepoint(pointer):
                scroll(most * (pointer[1] - box.y) / box.h - offset)
            thumb = max(24, box.h * box.h / height)
            self.fill(Box(box.right - 6, box.y, 6, box.h), theme.OUTLINE)
            top = box.y + (box.h - thumb) * offset / most
            self.fill(Box(box.right - 6, top, 6, thumb), theme.FAINT)
            self.focus_ring(key, box)
        self._pane = box
        with self.clipped(box):
            yield Box(box.x, box.y - offset, box.w - 14, max(height, box.h))
        self._pane = None
        focused = self.controls.all.get(self.controls.focus)
        if self.controls.by_keyboard and focused and focused.clip is box:
            scroll(max(focused.box.bottom - box.bottom, 0) + min(focused.box.top - box.top, 0))

    def dialog(self, title: str, width: float, height: float) -> Box:
        """Dim the window and draw a titled panel. Returns the room inside it."""
        self.fill(self.box, "#1a1226a0")
        inside = self.panel(box := around(self.box.center, width, height), theme.SLATE, (28, 22))
        self.frame(box.inflate(-8, -8), theme.EDGE)
        self.text(title, cut_top(inside, 36, 14), theme.HEADING, CENTRE)
        return inside

    def page(self, title: str, width: float, height: float) -> Box:
        """As `dialog`, over the menus' backdrop."""
        self.backdrop(theme.BACKDROP)
        return self.dialog(title, width, height)

    def workspace(self) -> Box:
        """Draw the menus' backdrop, dimmed. Returns the window less a margin."""
        self.backdrop(theme.BACKDROP)
        self.fill(self.box, "#1a1226b0")
        return self.box.inflate(-24, -20)

    def tag(self, words: str, at: Point, skin: theme.Skin = theme.DARK) -> None:
        """A few words on a panel of their own size."""
        style = theme.LABEL.tinted(theme.OUTLINE if skin is theme.BRASS else theme.WHITE)
        width, height = self.measure(words, style)
        box = around(at, width + 16, height + 4).clamp(self.box)
        self.panel(box, skin)
        self.text(words, box, style, CENTRE)
