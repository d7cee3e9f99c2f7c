"""Shows a folder in the system's file manager."""

import os
import subprocess
import sys
from pathlib import Path

from tabletop.ui.app import App


def open_folder(app: App, folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        show_folder(folder.resolve())
    except OSError:
        app.notify(f"The folder cannot be opened from here. It is {folder}")
    else:
        app.notify(f"The folder is {folder}", alarm=False)


def show_folder(folder: Path) -> None:
    """Raises `OSError`."""
    if sys.platform == "win32":
        os.startfile(folder)
    else:
        opener = "open" if sys.platform == "darwin" else "xdg-open"
        subprocess.Popen([opener, folder], env=_players_environment(), start_new_session=True)


def _players_environment() -> dict[str, str]:
    """The environment without the executable's libraries, which can break other programs."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
    return environment
