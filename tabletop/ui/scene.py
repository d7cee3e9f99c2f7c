"""The base classes of every screen and dialog."""

import pygame

from tabletop.ui.app import App, BaseScene
from tabletop.ui.controls import Controls


class Scene(BaseScene):
    def __init__(self, app: App) -> None:
        self.app = app
        self.controls = Controls()

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE:
            self.controls.activate()
        elif is_back(event):
            self.close()

    def close(self) -> None:
        self.app.remove(self)


class Dialog(Scene):
    overlay = True


def is_back(event: pygame.Event) -> bool:
    """Whether `event` is Esc or a right click. A double right click counts once."""
    if event.type == pygame.MOUSEBUTTONDOWN:
        return bool(event.button == pygame.BUTTON_RIGHT and not event.second)
    return event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE
