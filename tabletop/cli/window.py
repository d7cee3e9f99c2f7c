"""The commands that open the window: `tabletop`, `tabletop play` and `tabletop resume`."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from tabletop.cardfiles.packs import PackPaths
from tabletop.core.errors import BadInput
from tabletop.core.log import errors_logged, write_log
from tabletop.screens.crash import Crash
from tabletop.screens.title import Title
from tabletop.storage.settings import SettingsFile
from tabletop.ui.app import App
from tabletop.ui.canvas import DESIGN_SIZE
from tabletop.ui.window import open_window


@errors_logged()
def title(options: Namespace) -> int:
    return run(options.cards, lambda app: None)


def run(cards: PackPaths, begin: Callable[[App], object]) -> int:
    """Open the title screen, let `begin` put others over it, and run until the player quits."""
    with _opened(cards) as app:
        begin(app)
        return _run_through_errors(app)


@contextmanager
def _opened(cards: PackPaths, *, hidden: bool = False) -> Iterator[App]:
    stored = SettingsFile()
    size = DESIGN_SIZE if hidden else (stored.settings.width, stored.settings.height)
    app = App(open_window(size, hidden=hidden), stored, cards)
    if app.settings.maximised and not hidden:
        app.window.maximize()
    if app.settings.full_screen and not hidden:
        app.set_full_screen(True)
    try:
        app.push(Title(app))
        yield app
    finally:
        app.quit()
        app.window.destroy()


def _run_through_errors(app: App) -> int:
    status = 0
    while app.scenes:
        try:
            app.run()
        except Exception as error:
            status, message = 1, write_log(error)
            print(message, file=sys.stderr)
            if not app.scenes or isinstance(app.top, Crash):
                break
            app.go_home()
            app.push(Crash(app, message))
    return status


def screenshot(cards: PackPaths, begin: Callable[[App], object], file: Path) -> int:
    """Save a picture of what `begin` opens, once it has come to rest."""
    # The title screen does not need this, and must be up quickly.
    from tabletop.ui import own_pictures

    with _opened(cards, hidden=True) as app:
        begin(app)
        app.fast_forward()
        own_pictures.finish()
        app.draw()
        for notice in app.notices.messages:
            print(notice, file=sys.stderr)
        try:
            pygame.image.save(app.window.get_surface(), file)
        except (pygame.error, OSError) as error:
            raise BadInput(f"The picture cannot be saved as {file}: {error}") from None
    return 0
