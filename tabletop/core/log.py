"""Logs unexpected errors, each to a file in the user folder."""

import platform
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import TypeVar

from tabletop.core import paths
from tabletop.core.errors import BadInput

T = TypeVar("T")
_UNEXPECTED = "Tabletop met an unexpected error"
_logged: set[object] = set()


def write_log(error: BaseException) -> str:
    """Write the traceback to a new file. Returns what to tell the player."""
    log = paths.user_folder() / "logs" / f"error-{datetime.now():%Y%m%d-%H%M%S-%f}.log"
    system = f"Python {platform.python_version()} on {platform.platform()}\n"
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        log.write_text(system + "".join(traceback.format_exception(error)), "utf-8", "replace")
    except OSError as failure:
        return f"{_UNEXPECTED}, {error!r}, and cannot log it: {failure.strerror}."
    return f"{_UNEXPECTED}. Your saved games are safe.\nThe details are in {log}"


def log_once(error: BaseException) -> None:
    """Log an error unless one like it already is: a fault can recur at every move or frame."""
    places = tuple((at.filename, at.lineno) for at in traceback.extract_tb(error.__traceback__))
    # An error from another process has no traceback here, only its message.
    if (key := (paths.user_folder(), type(error), places or str(error))) not in _logged:
        _logged.add(key)
        write_log(error)


def attempt(work: Callable[[], T], fallback: T) -> T:
    """What `work` returns or, if it fails, `fallback`. For help that a game can do without."""
    try:
        return work()
    except Exception as error:
        log_once(error)
        return fallback


@contextmanager
def errors_logged() -> Iterator[None]:
    """Turn an unexpected exception into `BadInput`, for a command to print."""
    try:
        yield
    except (BadInput, BrokenPipeError):
        raise
    except Exception as error:
        raise BadInput(write_log(error)) from error
