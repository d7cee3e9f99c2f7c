"""The `tabletop` command."""

import errno
import io
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import import_module

from tabletop.cardfiles.oversights import warnings_for
from tabletop.cli.arguments import parser
from tabletop.core.errors import BadInput
from tabletop.games import listing

_COMMANDS = {
    None: ("window", "title"),
    "play": ("play", "play"),
    "resume": ("play", "resume"),
    "print": ("sheet", "run"),
    "pack": ("packs", "run"),
    "install": ("packs", "run"),
}
"""The module and function of each. Any other command is `run`, in the module of its name."""


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    try:
        return _run(arguments)
    except OSError as error:
        # A write to a closed pipe fails with EINVAL on Windows, and names no file.
        if error.errno not in (errno.EPIPE, errno.EINVAL) or error.filename:
            raise
        # The reader has left, as `head` does. Python would fail again on flushing at exit.
        for stream in (sys.stdout, sys.stderr):
            with suppress(OSError, ValueError):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        return 1
    except KeyboardInterrupt:
        return 130


def _run(arguments: Sequence[str] | None) -> int:
    try:
        options = parser().parse_args(arguments, Namespace(cards=[]))
        options.cards = [*options.cards_before_command, *options.cards]
        if "check" in options:
            options.check(options)
        if getattr(options, "game", None) is not None:
            for warning in warnings_for(listing(options.game).game_class, options.cards):
                print(f"Warning: {warning}", file=sys.stderr)
        return _command(options.command)(options)
    except BadInput as error:
        print(error, file=sys.stderr)
        return 1
    finally:
        sys.stdout.flush()


def _command(name: str | None) -> Callable[[Namespace], int]:
    """Imports only the command that runs: most need no pygame, and the title no pydantic."""
    module, function = _COMMANDS.get(name, (name, "run"))
    run: Callable[[Namespace], int] = getattr(import_module(f"{__name__}.{module}"), function)
    return run
