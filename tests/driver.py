"""Plays the real app through pygame's event queue, as a person at the window would."""

import pygame

from tabletop.core.match import Match, Seat
from tabletop.screens.match.hosting import start
from tabletop.screens.match.play import PlayScreen
from tabletop.screens.match.screen import MatchScreen
from tabletop.screens.seating import named
from tabletop.screens.title import Title
from tabletop.storage.settings import SettingsFile
from tabletop.ui.app import App
from tabletop.ui.mouse import DOUBLE_CLICK_SECONDS
from tabletop.ui.window import open_window

# Tests check a screen against the true match, which the screen itself never reads.
MatchScreen.match = property(lambda screen: screen.client.connection.master.match)


class Driver:
    def __init__(self, size=(1280, 720), cards=None, speed="instant"):
        self.app = App(open_window(size), SettingsFile(), cards)
        self.app.settings.speed = speed or self.app.settings.speed
        self.app.settings.lessons_offered = self.app.settings.this_computer_only = True
        pygame.event.clear()
        self.app.push(Title(self.app))
        self.frame()

    def close(self):
        self.app.quit()
        self.app.window.destroy()

    @property
    def scene(self):
        return self.app.top

    @property
    def controls(self):
        return self.scene.controls.all

    @property
    def texts(self):
        return [words for words, _ in self.app.viewport.written]

    def shows(self, words):
        return any(words in text for text in self.texts)

    def sit_down(self, game, roles, seed=1, position=None):
        seats = named([Seat("", None if role == "you" else role) for role in roles.split(",")])
        start(self.app, Match(game, seats, seed, position))
        table = self.scene
        self.wait()
        return table

    def frame(self, seconds=0.25):
        self.app.step(seconds)

    def wait(self):
        """Until nothing moves unless the player does."""
        for _ in range(200_000):
            if not self.scene.busy:
                return self.frame()
            self.scene.update(0.25)
            if isinstance(self.scene, PlayScreen) and self.scene.host.autosave:
                self.scene.host.autosave.finish()
        raise AssertionError("The app never came to rest.")

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, **details))

    def point(self, key):
        """A pixel at which the control is on top."""
        box, scale = self.controls[key].box, self.app.viewport.scale
        for across in (0.5, 0.25, 0.1, 0.03, 0.9):
            for down in (0.5, 0.1, 0.9):
                x, y = (
                    round((box.x + box.w * across) * scale),
                    round((box.y + box.h * down) * scale),
                )
                if self.scene.controls.at((x / scale, y / scale)) is self.controls[key]:
                    return x, y
        raise AssertionError(f"{key} is covered.")

    def move_to(self, pos):
        self.post(pygame.MOUSEMOTION, pos=pos, rel=(0, 0), buttons=(0, 0, 0))

    def hover(self, key):
        self.move_to(self.point(key))
        self.frame()
        self.frame()

    def click(self, key, button=pygame.BUTTON_LEFT):
        self.click_at(self.point(key), button)

    def click_at(self, pos, button=pygame.BUTTON_LEFT):
        self.pause()
        self.post_click(pos, button)
        self.frame()

    def double_click(self, key, button=pygame.BUTTON_LEFT, clicks=2):
        """The hand moves a little, and frames pass, between the clicks."""
        x, y = self.point(key)
        self.pause()
        for number in range(clicks):
            self.post_click((x + 2 * number, y), button)
            for _ in range(3):
                self.frame(0.05)

    def pause(self):
        """Long enough that the next click is not the second of a double click."""
        self.app._time += DOUBLE_CLICK_SECONDS

    def post_click(self, pos, button):
        self.move_to(pos)
        self.post(pygame.MOUSEBUTTONDOWN, pos=pos, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=pos, button=button)

    def drag(self, key, to):
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.point(key), button=pygame.BUTTON_LEFT)
        self.move_to((0, 0))
        self.frame()
        to = to if isinstance(to, pygame.Vector2) else self.point(to)
        self.move_to(tuple(to))
        self.post(pygame.MOUSEBUTTONUP, pos=tuple(to), button=pygame.BUTTON_LEFT)
        self.frame()

    def press(self, *keys, mod=0):
        for key in keys:
            self.post(pygame.KEYDOWN, key=key, mod=mod)
            self.post(pygame.KEYUP, key=key, mod=mod)
        self.frame()

    def strike(self, key, scancode=0, mod=0, repeats=0):
        """Press one key of any layout, and hold it until it has repeated."""
        for _ in range(1 + repeats):
            self.post(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod)
            self.frame(0.06)
        self.post(pygame.KEYUP, key=key, scancode=scancode, mod=mod)
        self.frame()

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.frame()

    def tab_to(self, key):
        """Focus a control with Tab alone, and press Enter on it."""
        self.press(pygame.K_TAB)
        keys = list(self.controls)
        away = keys.index(key) - keys.index(self.scene.controls.focus)
        self.press(*[pygame.K_TAB] * abs(away), mod=pygame.KMOD_SHIFT if away < 0 else 0)
        assert self.scene.controls.focus == key
        self.press(pygame.K_RETURN)

    def overlaps(self):
        """The pairs of texts on the top scene that run into each other."""
        inked = [(w, r.inflate(-2, -r.h // 3)) for w, r in self.app.viewport.written if w.strip()]
        return [
            (words, other)
            for place, (words, rect) in enumerate(inked)
            for other, beneath in inked[:place]
            if rect.colliderect(beneath) and words != other
        ]

    def save(self, path):
        pygame.image.save(self.app.window.get_surface(), path)
