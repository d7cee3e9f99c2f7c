"""The commands and flags that `tabletop` takes."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from typing import Literal

from tabletop import __version__
from tabletop.core.errors import quoted
from tabletop.games import TITLES


def parser() -> ArgumentParser:
    cards, game, match, picture, batch = _shared_flags()
    about = "A desktop card table. With no command, opens the title screen."
    top = ArgumentParser("tabletop", description=about)
    # A command's own --cards would replace these, if they were kept under the same name.
    _add_cards_flag(top, "cards_before_command")
    top.add_argument("--version", action="version", version=f"Tabletop {__version__}")
    top.add_argument(
        "--licences",
        "--licenses",
        action="store_const",
        dest="command",
        const="licences",
        help="show the licences of what the executable bundles",
    )
    command = top.add_subparsers(title="commands", dest="command").add_parser

    _add_play_command(command)
    _add_network_commands(command, match)

    resume = command("resume", parents=[picture], help="open a saved game")
    resume.add_argument("file", type=Path, nargs="?", metavar="FILE", help="default: the latest")

    simulate = command("simulate", parents=[match, batch], help="play bots without a window")
    simulate.add_argument("--seats", type=_seats, required=True, help="a bot for each: easy,normal")
    simulate.add_argument("--games", type=_count, default=100, metavar="N", help="whole matches")

    about = "compare your cards with the standard ones"
    balance = command("balance", parents=[match, batch], help=about)
    balance.add_argument("--card", metavar="NAME", help="also measure what this card is worth")
    balance.add_argument("--players", type=_count, metavar="N")
    balance.add_argument("--bots", default="normal", metavar="LEVEL", help="default: normal")
    balance.add_argument("--deals", "--games", type=_count, metavar="N", help="default: 400")

    sheet = command("print", parents=[game], help="save your cards as a PDF to print")
    sheet.add_argument("file", type=Path, metavar="FILE.pdf")

    check = command("check", parents=[cards], help="check the card files")
    check.add_argument("folders", type=Path, nargs="*", metavar="PACK", help="a folder or a zip")

    pack = command("pack", help="check a pack, and save it as a zip with its pictures")
    pack.add_argument("folder", type=Path, metavar="FOLDER")
    pack.add_argument("file", type=Path, metavar="FILE.zip")

    install = command("install", help="check a pack, and add it to those that set-up offers")
    install.add_argument("folder", type=Path, metavar="PACK", help="a folder or a zip")
    return top


def _add_play_command(command: Callable[..., ArgumentParser]) -> None:
    _, _, match, picture, _ = _shared_flags(game_nargs="?")
    play = command("play", parents=[match, picture], help="go straight to a table")
    play.add_argument("--seats", type=_seats, help='"you" or a bot for each: you,normal,hard')
    _add_position_flag(play)
    fixed = play.add_mutually_exclusive_group()
    about = "play the daily deal of today, or of that date"
    fixed.add_argument(
        "--daily", type=_date, nargs="?", const=date.today(), metavar="YYYY-MM-DD", help=about
    )
    about = "play the deal that a code gives; it needs no GAME"
    fixed.add_argument("--deal", nargs="+", metavar="CODE", help=about)
    play.set_defaults(check=partial(_check_play, play))


def _check_play(play: ArgumentParser, options: Namespace) -> None:
    """Exits, as for any wrong flag, if those given do not go together."""
    if options.deal and not options.game and options.deal[-1] in TITLES:
        options.game = options.deal.pop()
    if options.game is None and options.deal is None:
        play.error("the following arguments are required: GAME")
    if fixed := "--daily" if options.daily else "--deal" if options.deal is not None else "":
        for flag in ("seats", "seed", "rule", "position", "cards"):
            if getattr(options, flag) not in (None, []):
                fixes = "which has its own seats, rules and deal, and the built-in cards"
                play.error(f"--{flag} cannot go with {fixed}, {fixes}")


def _add_network_commands(command: Callable[..., ArgumentParser], match: ArgumentParser) -> None:
    table = ArgumentParser(add_help=False, parents=[match])
    about = "the address to listen at; 0.0.0.0 is every network that this machine is on"
    table.add_argument("--bind", metavar="ADDRESS", help=about)
    table.add_argument("--port", type=_port, metavar="N", help="default: 7457; 0 picks a free one")

    host = command("host", parents=[table], help="open a lobby for friends to join")
    host.add_argument("--seats", type=_seats, help='"you", "guest" or a bot: you,guest,hard')

    serve = command("serve", parents=[table], help="host a game with no window")
    serve.add_argument("--seats", type=_seats, help='"guest" or a bot for each: guest,guest,hard')
    _add_position_flag(serve)
    about = "save there after each move, and carry on from it if it exists"
    serve.add_argument("--save", type=Path, metavar="FILE", help=about)
    about = "multiplies the pauses that hide who could respond; 0 is for programs"
    serve.add_argument("--pace", type=_pace, default=1.0, metavar="N", help=about)

    join = command("join", help="join a friend's game")
    join.add_argument("invite", metavar="INVITE", help="as the host gave it: ws://...")
    for each in (host, join):
        each.add_argument("--name", help="what the others see you as")
    join.add_argument("--bot", metavar="LEVEL", help="let a bot play the seat, with no window")


def _add_position_flag(parser: ArgumentParser) -> None:
    about = "start from a position in YAML or JSON"
    parser.add_argument("--position", type=Path, metavar="FILE", help=about)


def _add_cards_flag(parser: ArgumentParser, name: str) -> None:
    about = "a folder shaped like carddata/, or a zip of one; repeat it for several packs"
    parser.add_argument(
        "--cards", dest=name, type=Path, action="append", default=[], metavar="PACK", help=about
    )


def _shared_flags(game_nargs: Literal["?"] | None = None) -> tuple[ArgumentParser, ...]:
    """Groups of flags that several commands take."""
    cards, picture, batch = (ArgumentParser(add_help=False) for _ in range(3))
    _add_cards_flag(cards, "cards")
    game = ArgumentParser(add_help=False, parents=[cards])
    game.add_argument("game", nargs=game_nargs, metavar="GAME", help=" or ".join(TITLES))
    game.add_argument(
        "--rule",
        type=_rule,
        action="append",
        default=[],
        metavar="OPTION=VALUE",
        help="set a rule option, such as games=1",
    )
    match = ArgumentParser(add_help=False, parents=[game])
    match.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same deals")
    about = "save a picture at the first human decision, and exit"
    picture.add_argument("--screenshot", type=Path, metavar="FILE.png", help=about)
    batch.add_argument("--workers", type=_count, metavar="N", help="default and most: one a core")
    batch.add_argument("--json", action="store_true", help="print one JSON object")
    return cards, game, match, picture, batch


def _seats(text: str) -> list[str]:
    return [seat.strip().lower() for seat in text.split(",") if seat.strip()]


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError("write a whole number, 1 or more")
    return int(text)


def _date(text: str) -> date:
    if text in TITLES:
        raise ArgumentTypeError(f"name the game first: tabletop play {text} --daily")
    with suppress(ValueError):
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            return date.fromisoformat(text)
    raise ArgumentTypeError(f"{quoted(text)} is not a date. Write one such as {date.today()}")


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise ArgumentTypeError("write a whole number from 0 to 65535")
    return int(text)


def _pace(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal() or float(text) > 10:
        raise ArgumentTypeError("write a number from 0 to 10")
    return float(text)


def _rule(text: str) -> tuple[str, str]:
    option, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError("write OPTION=VALUE, such as games=1")
    return option, value
