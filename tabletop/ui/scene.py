"""One screen, or one dialog over a screen."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, ClassVar

import pygame

from tabletop.ui.controls import Controls
from tabletop.ui.widgets import Ui

if TYPE_CHECKING:
    from tabletop.ui.app import App


class Scene(ABC):
    overlay: ClassVar[bool] = False
    """The scene beneath shows through, paused."""
    frame_rate: ClassVar[int] = 60
    music = ""
    """The name of its music. With none, that of the scene beneath plays on."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.controls = Controls()

    @property
    def busy(self) -> bool:
        """Whether it needs frames even though the player is doing nothing."""
        return False

    @abstractmethod
    def draw(self, ui: Ui) -> None: ...

    def update(self, seconds: float) -> None:  # noqa: B027
        """Called before each frame while the scene is on top."""

    def handle(self, event: pygame.Event) -> None:
        """Input that no control used."""
        if event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE:
            self.controls.activate()
        elif is_back(event):
            self.close()

    def close(self) -> None:
        self.app.remove(self)

    def hurry(self) -> None:  # noqa: B027
        """Stop animating."""

    def resumed(self) -> None:  # noqa: B027
        """The scene is on top again."""

    def removed(self) -> None:  # noqa: B027
        """The scene has left the stack for good."""


def is_back(event: pygame.Event) -> bool:
    if event.type == pygame.MOUSEBUTTONDOWN:
        return bool(event.button == pygame.BUTTON_RIGHT)
    return event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE
