"""What the player sees after an unexpected exception."""

import platform
import traceback
from datetime import datetime

from tabletop.core import paths
from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.layout import CENTRE
from tabletop.ui.scene import Dialog
from tabletop.ui.widgets import Ui

_UNEXPECTED = "Tabletop met an unexpected error"


def write_log(error: Exception) -> str:
    """Write the traceback to a file in the user folder. Returns what to tell the player."""
    log = paths.user_folder() / "logs" / f"error-{datetime.now():%Y%m%d-%H%M%S-%f}.log"
    system = f"Python {platform.python_version()} on {platform.platform()}\n"
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        log.write_text(system + "".join(traceback.format_exception(error)), "utf-8", "replace")
    except OSError as failure:
        return f"{_UNEXPECTED}, {error!r}, and cannot log it: {failure.strerror}."
    return f"{_UNEXPECTED}. Your saved games are safe.\nThe details are in {log}"


class Crash(Dialog):
    def __init__(self, app: App, message: str) -> None:
        super().__init__(app)
        self.message = message

    def draw(self, ui: Ui) -> None:
        box = ui.dialog("Something went wrong", 860, 300)
        ui.bottom_button(box, "OK", self.close)
        ui.text(self.message, box, theme.BODY, CENTRE)
