"""Seeded random input across every screen."""

import random
from collections import Counter

import pygame

from tabletop.screens.match.play import PlayScreen
from tabletop.screens.title import Title

KEYS = [
    *(pygame.K_RETURN, pygame.K_TAB, pygame.K_SPACE) * 6,
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN) * 2,
    *(pygame.K_ESCAPE, pygame.K_BACKSPACE, pygame.K_PAGEUP, pygame.K_PAGEDOWN),
    *(pygame.K_HOME, pygame.K_END, pygame.K_F1, pygame.K_F5),
    *map(ord, "abdefhklmnopqrtvwxyz,.[]/=-"),
]
TEXTS = ["8", "-", "a", " ", "é火", "{x} %s", "\n", "999"]
SIZES = [(800, 480), (800, 900), (1024, 600), (1300, 480), (801, 481)]
WAYS_OUT = ("Save and leave", "Leave the replay", "Skip", "Title screen", "Leave")


class Monkey:
    def __init__(self, driver, seed):
        self.driver, self.rng = driver, random.Random(seed)
        self.screens = Counter()
        self.weights = {
            self.click_a_control: 300,
            self.click_a_choice: 150,
            self.click_anywhere: 80,
            self.drag: 80,
            self.press_a_key: 300,
            self.hover: 40,
            self.scroll: 20,
            self.type: 20,
            self.change_focus: 8,
            self.resize: 2,
        }

    def run(self, inputs):
        for _ in range(inputs):
            if not self.driver.app.scenes:
                self.driver.app.push(Title(self.driver.app))
                self.driver.frame()
            self.screens[type(self.driver.scene).__name__] += 1
            self.rng.choices(list(self.weights), list(self.weights.values()))[0]()
            if self.rng.random() < 0.35:
                self.driver.frame(self.rng.choice((0.016, 0.1, 2)))
                self.assert_no_dead_end()
        self.driver.frame()

    def assert_no_dead_end(self):
        if not self.driver.app.scenes:
            return
        scene = self.driver.scene
        assert any(control.action for control in scene.controls.all.values()), scene
        if type(scene) is PlayScreen and not scene.busy and scene.match.state.seat is not None:
            bar = ("Undo", "Redo", "Hint", "Rules", "Menu", "Always stop", "Discards")
            ways_on = [key for key, c in scene.controls.all.items() if c.action and key not in bar]
            assert ways_on, "The table waits, but offers nothing."

    def go_home(self):
        """From anywhere, Esc and the buttons that say so lead back to the title screen."""
        driver = self.driver
        for _ in range(20):
            if not driver.app.scenes or isinstance(driver.scene, Title):
                return
            way_out = next((key for key in WAYS_OUT if key in driver.controls), None)
            driver.click(way_out) if way_out else driver.press(pygame.K_ESCAPE)
        raise AssertionError(f"There is no way out of {driver.scene}.")

    def anywhere(self):
        return tuple(self.rng.randrange(-5, side + 5) for side in self.driver.app.window.size)

    def on_a_control(self, *, preferred=False):
        controls = list(self.driver.controls.values())
        controls = [control for control in controls if control.preferred or not preferred]
        if not controls:
            return self.anywhere()
        box, scale = self.rng.choice(controls).box, self.driver.app.viewport.scale
        x, y = box.x + box.w * self.rng.random(), box.y + box.h * self.rng.random()
        return int(x * scale), int(y * scale)

    def click(self, down, up=None, button=pygame.BUTTON_LEFT):
        self.driver.move_to(down)
        self.driver.post(pygame.MOUSEBUTTONDOWN, pos=down, button=button)
        if up:
            self.driver.move_to(up)
            self.driver.frame(0.016)
        self.driver.post(pygame.MOUSEBUTTONUP, pos=up or down, button=button)

    def click_a_control(self):
        self.click(self.on_a_control())

    def click_a_choice(self):
        self.click(self.on_a_control(preferred=True))

    def click_anywhere(self):
        self.click(self.anywhere(), button=self.rng.choice((1, 1, 1, 1, 2, 3)))

    def drag(self):
        self.click(self.on_a_control(preferred=self.rng.random() < 0.5), self.on_a_control())

    def press_a_key(self):
        key, mod = (
            self.rng.choice(KEYS),
            self.rng.choice((0, 0, 0, 0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL)),
        )
        mod = 0 if key == pygame.K_v else mod  # A paste would join whatever was last copied.
        self.driver.post(pygame.KEYDOWN, key=key, mod=mod)
        self.driver.post(pygame.KEYUP, key=key, mod=mod)

    def hover(self):
        self.driver.move_to(self.on_a_control())

    def scroll(self):
        self.driver.post(pygame.MOUSEWHEEL, x=0, y=self.rng.randint(-9, 9))

    def type(self):
        self.driver.post(pygame.TEXTINPUT, text=self.rng.choice(TEXTS))

    def change_focus(self):
        changes = (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWLEAVE)
        self.driver.post(self.rng.choice(changes))

    def resize(self):
        self.driver.app.window.size = self.rng.choice(SIZES)
