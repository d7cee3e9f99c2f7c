"""Hover, focus, clicks, drags and keys.

A scene declares its controls afresh as it draws each frame, and input goes to the latest set.
So what can be clicked is always just what is on the screen.
"""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from itertools import product

import pygame

from tabletop.ui import clipboard
from tabletop.ui.keyboard import ENTER, PASTE
from tabletop.ui.layout import Box, Point

Action = Callable[[], object]

_DRAG_DISTANCE = 8
_ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}


@dataclass(slots=True)
class Control:
    key: Hashable
    box: Box
    action: Action | None = None
    """`None` for what can only be looked at."""
    hotkeys: tuple[int, ...] = ()
    preferred: bool = False
    """Takes the focus when nothing has it."""
    default: bool = False
    """Enter presses it when nothing has the focus."""
    lift: Action | None = None
    drop: Callable[[Point], object] | None = None
    """Makes it draggable: `lift` is called as a drag starts, and this where it ends."""
    scroll: Callable[[float], object] | None = None
    typed: Callable[[str], object] | None = None
    """Makes it a text field. Backspace arrives as "\\b"."""
    repeats: bool = False
    """Each click of a double click presses it, as for "one more". Otherwise only the first does."""
    clip: Box | None = None
    on_hotkey: Action | None = None
    """What its hotkeys do, if not the same as a click."""
    on_enter: Action | None = None
    """What Enter does in a text field, once it has ended the typing."""

    def holds(self, point: Point) -> bool:
        return self.box.collidepoint(point) and (not self.clip or self.clip.collidepoint(point))


class Controls:
    def __init__(self) -> None:
        self.all: dict[Hashable, Control] = {}
        self.by_keyboard = False
        self.pointer: Point = (-1, -1)
        self.focus: Hashable = None
        self.pressed: Hashable = None
        self.dragged: Hashable = None
        self.editing: Hashable = None
        self.suggested: Hashable = None
        """What a hint points to, declared with each frame. The focus goes to it as it appears."""
        self._was_suggesting = False
        self.clicked = False
        """A control was pressed, and the app has yet to play the click."""
        self.scrolled: dict[Hashable, float] = {}
        self._pressed_at: Point = (0, 0)
        self._first_click: Hashable = None
        self._click_counts = True
        self._last_focus: Point = (0, 0)

    @property
    def typing(self) -> bool:
        return self.editing in self.all

    def at(self, point: Point, *, beneath: Hashable = None) -> Control | None:
        under = (c for c in reversed(self.all.values()) if c.holds(point) and c.key != beneath)
        return next(under, None)

    def update_focus(self) -> None:
        """After a frame is drawn: keep the focus on something that is still there."""
        if self.dragged not in self.all:
            self.dragged = None
        if self.suggested and not self._was_suggesting:
            self.focus = self.suggested
        self._was_suggesting = bool(self.suggested)
        if not self.by_keyboard:
            hovered = self.at(self.pointer, beneath=self.dragged)
            self.focus = hovered and hovered.key
        elif self.focus in self.all:
            self._last_focus = self.all[self.focus].box.center
        else:
            self._focus_preferred()

    def handle(self, event: pygame.Event, point: Point) -> bool:
        """Whether a control used the event. `point` is where a mouse event happened."""
        match event.type:
            case pygame.MOUSEMOTION:
                self._move(point)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return self._press(point, second=event.second)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._release(point)
            case pygame.MOUSEWHEEL:
                return self._scroll(-60 * event.y, self.pointer)
            case pygame.TEXTINPUT:
                return self._type(event.text)
            case pygame.KEYDOWN:
                return self._edit(event) or self._key(event)
            case pygame.WINDOWLEAVE if not self.pressed:
                self.pointer = (-1, -1)
        return False

    def take_over(self, old: "Controls") -> None:
        """Input moves here from another scene's controls. Nothing takes it until it is drawn."""
        old.cancel_press()
        self.all, self._first_click = {}, None
        self.pointer, self.by_keyboard = old.pointer, old.by_keyboard

    def cancel_press(self) -> None:
        self.pressed = self.dragged = None

    def _move(self, point: Point) -> None:
        self.pointer, self.by_keyboard = point, False
        held = self.all.get(self.pressed)
        moved = math.dist(point, self._pressed_at) > _DRAG_DISTANCE
        if held and held.drop and moved and self.dragged is None:
            self.dragged = held.key
            if held.lift:
                held.lift()

    def _press(self, point: Point, *, second: bool) -> bool:
        self.cancel_press()
        self._move(point)
        control = self.at(point)
        self.pressed, self._pressed_at = control and control.key, point
        again = bool(control and control.repeats and control.key == self._first_click)
        self._click_counts = again or not second
        if not second:
            self._first_click = control.key if control and control.action else None
            self.editing = None
        # A second click must not skip the animation that the first began.
        return bool(control and control.action) or (second and self._first_click is not None)

    def _release(self, point: Point) -> None:
        held, dragged = self.all.get(self.pressed), self.dragged
        self.cancel_press()
        if held and held.drop and dragged is not None:
            held.drop(point)
        elif held and held.action and held.holds(point) and self._click_counts:
            self._trigger(held.action)

    def _scroll(self, distance: float, point: Point | None = None) -> bool:
        panes = [control for control in reversed(self.all.values()) if control.scroll]
        pane = next((pane for pane in panes if point and pane.holds(point)), None)
        if (pane := pane or next(iter(panes), None)) and pane.scroll:
            pane.scroll(distance)
        return pane is not None

    def _type(self, text: str) -> bool:
        if (field := self.all.get(self.editing)) and field.typed:
            field.typed(text)
        return field is not None

    def _edit(self, event: pygame.Event) -> bool:
        if not self.typing:
            return False
        if event.key == pygame.K_BACKSPACE:
            self._type("\b")
        elif event.key == PASTE:
            self._type(clipboard.pasted())
        elif event.key in (*ENTER, pygame.K_ESCAPE, pygame.K_TAB, pygame.K_UP, pygame.K_DOWN):
            self.focus, self.editing, self.by_keyboard = self.editing, None, True
            if event.key == pygame.K_TAB:
                # As in any form, typing carries on if the next control is a field too.
                self._tab(-1 if event.mod & pygame.KMOD_SHIFT else 1)
                self.editing = self.focus if self.all[self.focus].typed else None
                return True
            if event.key in ENTER and (enter := self.all[self.focus].on_enter):
                self._trigger(enter)
            return event.key in (*ENTER, pygame.K_ESCAPE)
        return True

    def _key(self, event: pygame.Event) -> bool:
        for key, control in product(event.keys, reversed(self.all.values())):
            if key in control.hotkeys and control.action:
                self._trigger(control.on_hotkey or control.action)
                return True
        if event.key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            return self._scroll(-300 if event.key == pygame.K_PAGEUP else 300)
        if event.key in ENTER:
            self.activate()
        elif event.key == pygame.K_TAB:
            self._tab(-1 if event.mod & pygame.KMOD_SHIFT else 1)
        elif event.key in _ARROWS:
            self._step(*_ARROWS[event.key])
        else:
            return False
        return True

    def activate(self) -> None:
        # What the pointer happens to rest on is not what the player means by Enter.
        if self.by_keyboard:
            control = self.all.get(self.focus)
        else:
            defaults = (each for each in self.all.values() if each.default)
            control = self.all.get(self.suggested) if self.suggested else next(defaults, None)
            self.by_keyboard, self.focus = True, None
        if control and control.action:
            self._trigger(control.action)
        elif not control:
            self._focus_preferred()

    def _trigger(self, action: Action) -> None:
        self.clicked = True
        action()

    def _take_keyboard(self) -> Control | None:
        """Show the keyboard focus. Returns the control that has it, if it was showing already."""
        was, self.by_keyboard = self.by_keyboard, True
        if was and self.focus in self.all:
            return self.all[self.focus]
        self._focus_preferred()
        return None

    def _focus_preferred(self) -> None:
        preferred = [control for control in self.all.values() if control.preferred]
        nearest = min(
            preferred, key=lambda c: math.dist(c.box.center, self._last_focus), default=None
        )
        self.focus = self.suggested if self.suggested in self.all else nearest and nearest.key

    def _tab(self, direction: int) -> None:
        keys, current = list(self.all), self._take_keyboard()
        if current:
            self.focus = keys[(keys.index(current.key) + direction) % len(keys)]
        elif self.focus is None and keys:
            self.focus = keys[0]

    def _step(self, dx: int, dy: int) -> None:
        if not (current := self._take_keyboard()):
            self.focus = self.focus or next(iter(self.all), None)
            return
        if dy and current.scroll and current.scroll(60 * dy):
            return

        def cost(other: Control) -> float:
            here, there = current.box, other.box
            ahead = (there.centerx - here.centerx) * dx + (there.centery - here.centery) * dy
            beside = max(there.top - here.bottom, here.top - there.bottom, 0) if dx else 0
            beside += max(there.left - here.right, here.left - there.right, 0) if dy else 0
            off_line = math.dist(here.center, there.center) - ahead
            return ahead + 6 * beside + off_line / 4 if ahead > 4 else math.inf

        if cost(nearest := min(self.all.values(), key=cost)) < math.inf:
            self.focus = nearest.key
        elif dy:
            self._scroll(60 * dy)
