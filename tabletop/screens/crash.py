"""What the player sees after an unexpected exception."""

from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.layout import CENTRE
from tabletop.ui.scene import Dialog
from tabletop.ui.widgets import Ui


class Crash(Dialog):
    def __init__(self, app: App, message: str) -> None:
        super().__init__(app)
        self.message = message

    def draw(self, ui: Ui) -> None:
        box = ui.dialog("Something went wrong", 860, 300)
        ui.bottom_button(box, "OK", self.close)
        ui.text(self.message, box, theme.BODY, CENTRE)
