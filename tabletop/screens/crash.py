"""What the player sees after an unexpected exception."""

import platform
import traceback
from datetime import datetime

from tabletop.core import paths
from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.layout import CENTRE, around, cut_bottom
from tabletop.ui.scene import Scene
from tabletop.ui.widgets import Ui


def write_log(error: Exception) -> str:
    """Returns what to tell the player."""
    log = paths.user_folder() / "logs" / f"error-{datetime.now():%Y%m%d-%H%M%S-%f}.log"
    system = f"Python {platform.python_version()} on {platform.platform()}\n"
    message = "Tabletop met an unexpected error. Your saved games are safe."
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        log.write_text(system + "".join(traceback.format_exception(error)), "utf-8", "replace")
    except OSError as failure:
        return (
            f"Tabletop met an unexpected error, {error!r}, and cannot log it: {failure.strerror}."
        )
    return f"{message}\nThe details are in {log}"


class Crash(Scene):
    overlay = True

    def __init__(self, app: App, message: str) -> None:
        super().__init__(app)
        self.message = message

    def draw(self, ui: Ui) -> None:
        box = ui.dialog("Something went wrong", 860, 300)
        ui.button(around(cut_bottom(box, 46, 10).center, 220, 46), "OK", self.close, primary=True)
        ui.text(self.message, box, theme.BODY, CENTRE)
