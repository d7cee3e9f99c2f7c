"""A dialog that only shows something, and has a Close button."""

from collections.abc import Callable
from dataclasses import dataclass

from tabletop.ui.app import App
from tabletop.ui.layout import Box, Point, around, cut_bottom
from tabletop.ui.scene import Scene
from tabletop.ui.widgets import Ui


@dataclass(eq=False)
class InfoDialog(Scene):
    app: App
    title: str
    size: Point
    draw_body: Callable[[Ui, Box], object]
    close_keys: tuple[int, ...] = ()
    overlay = True

    def __post_init__(self) -> None:
        super().__init__(self.app)

    def draw(self, ui: Ui) -> None:
        box = ui.dialog(self.title, self.size[0], min(self.size[1], ui.box.h))
        close = around(cut_bottom(box, 42, 8).center, 200, 42)
        self.draw_body(ui, box)
        ui.button(close, "Close", self.close, primary=True, hotkeys=self.close_keys)
