"""The `tabletop` command."""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence

from tabletop.cli.arguments import parser
from tabletop.core.errors import BadInput


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    options = parser().parse_args(arguments, Namespace(cards=None))
    try:
        return _command(options.command)(options)
    except BadInput as error:
        print(error, file=sys.stderr)
        return 1
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would fail again on flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130


def _command(name: str | None) -> Callable[[Namespace], int]:
    """Imports only the command that runs: most need no pygame, and the title no pydantic."""
    match name:
        case "play":
            from .play import play as run
        case "resume":
            from .play import resume as run
        case "simulate":
            from .simulate import run
        case "balance":
            from .balance import run
        case "print":
            from .sheet import run
        case "check":
            from .check import run
        case "licences":
            from .licences import run
        case _:
            from .window import title as run
    return run
