"""The `tabletop` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from tabletop import __version__
from tabletop.core.errors import BadInput
from tabletop.games import GAMES


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    options = _parser().parse_args(arguments, argparse.Namespace(cards=None))
    # Only the command that runs is imported: most need no pygame, and the title no pydantic.
    module, function = options.command.split(".")
    try:
        return int(getattr(import_module(f"tabletop.cli.{module}"), function)(options))
    except BadInput as error:
        print(error, file=sys.stderr)
        return 1
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would fail again on flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130


def _parser() -> argparse.ArgumentParser:
    cards = argparse.ArgumentParser(add_help=False)
    cards.add_argument(
        "--cards",
        type=Path,
        metavar="FOLDER",
        default=argparse.SUPPRESS,
        help="a folder shaped like carddata/, whose files stand in for the built-in ones",
    )
    table = argparse.ArgumentParser(add_help=False, parents=[cards])
    table.add_argument("game", metavar="GAME", help=" or ".join(game.name for game in GAMES))
    table.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same deals")
    table.add_argument(
        "--rule",
        type=_rule,
        action="append",
        default=[],
        metavar="OPTION=VALUE",
        help="set a rule option, such as games=1",
    )
    picture = argparse.ArgumentParser(add_help=False)
    picture.add_argument(
        "--screenshot",
        type=Path,
        metavar="FILE.png",
        help="save a picture at the first human decision, and exit",
    )

    parser = argparse.ArgumentParser(
        "tabletop",
        parents=[cards],
        description="A desktop card table. With no command, opens the title screen.",
    )
    parser.add_argument("--version", action="version", version=f"Tabletop {__version__}")
    parser.add_argument(
        "--licences",
        "--licenses",
        action="store_const",
        dest="command",
        const="licences.run",
        help="show the licences of what the executable bundles",
    )
    parser.set_defaults(command="window.title")
    commands = parser.add_subparsers(title="commands")

    play = commands.add_parser("play", parents=[table, picture], help="go straight to a table")
    play.set_defaults(command="play.play")
    play.add_argument("--seats", type=_seats, help='"you" or a bot for each: you,normal,hard')

    resume = commands.add_parser("resume", parents=[picture], help="open a saved game")
    resume.set_defaults(command="play.resume")
    resume.add_argument("file", type=Path, nargs="?", metavar="FILE", help="default: the latest")

    simulate = commands.add_parser("simulate", parents=[table], help="play bots without a window")
    simulate.set_defaults(command="simulate.run")
    simulate.add_argument("--seats", type=_seats, required=True, help="a bot for each: easy,normal")
    simulate.add_argument("--games", type=_count, default=100, metavar="N", help="whole matches")
    simulate.add_argument("--workers", type=_count, metavar="N", help="default: one a core")
    simulate.add_argument("--json", action="store_true", help="print one JSON object")

    balance = commands.add_parser(
        "balance", parents=[table], help="compare your cards with the standard ones"
    )
    balance.set_defaults(command="balance.run")
    balance.add_argument("--card", metavar="NAME", help="also measure what this card is worth")
    balance.add_argument("--players", type=_count, metavar="N")
    balance.add_argument("--bots", default="normal", metavar="LEVEL", help="default: normal")
    balance.add_argument("--deals", "--games", type=_count, metavar="N", help="default: 400")
    balance.add_argument("--workers", type=_count, metavar="N", help="default: one a core")
    balance.add_argument("--json", action="store_true", help="print one JSON object")

    sheet = commands.add_parser("print", parents=[cards], help="save your cards as a PDF to print")
    sheet.set_defaults(command="sheet.run")
    sheet.add_argument("game", metavar="GAME", help=" or ".join(game.name for game in GAMES))
    sheet.add_argument("file", type=Path, metavar="FILE.pdf")

    check = commands.add_parser("check", parents=[cards], help="check the card files")
    check.set_defaults(command="check.run")
    check.add_argument("folder", type=Path, nargs="?", metavar="FOLDER")
    return parser


def _seats(text: str) -> list[str]:
    return [seat.strip().lower() for seat in text.split(",") if seat.strip()]


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("write a whole number, 1 or more")
    return int(text)


def _rule(text: str) -> tuple[str, str]:
    option, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError("write OPTION=VALUE, such as games=1")
    return option, value
