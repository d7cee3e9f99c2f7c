"""`tabletop play` and `tabletop resume`, which go straight to a table."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from tabletop.cli import window
from tabletop.cli.dealing import match_for, seats_for
from tabletop.core.errors import BadInput, CardFileError
from tabletop.core.game import Game
from tabletop.core.log import errors_logged
from tabletop.core.match import Match, Seat
from tabletop.games import game_named, load_game
from tabletop.screens.card_faults import CardFaults
from tabletop.screens.game_ui import ui_of
from tabletop.screens.match.hosting import carry_on, start
from tabletop.screens.saved_games import open_save, play_on
from tabletop.screens.seating import named, usual_seats
from tabletop.storage import saves
from tabletop.ui.app import App


@errors_logged()
def play(options: Namespace) -> int:
    seats = _seats(options.game, options.seats)

    def deal(game: Game) -> Match:
        game = game.with_rules(dict(options.rule)) if options.rule else game
        return match_for(game, seats, options)

    try:
        game = load_game(options.game, options.cards)
    except CardFileError as error:
        if options.screenshot:
            raise
        print(error, file=sys.stderr)
        faults = error.faults
        return _open(
            options,
            lambda app: app.push(
                CardFaults(app, options.game, faults, lambda game: start(app, deal(game)))
            ),
        )
    return _open(options, partial(start, match=deal(game)))


@errors_logged()
def resume(options: Namespace) -> int:
    save = open_save(options.file) if options.file else _latest()
    return _open(options, partial(carry_on if options.screenshot else play_on, save=save))


def _latest() -> saves.Save:
    """The latest unfinished game that opens or, failing that, the latest finished one."""
    report = partial(print, file=sys.stderr)
    for summary in _unfinished_first(saves.summaries(report)):
        try:
            return open_save(summary.path)
        except BadInput as error:
            report(error)
    raise BadInput(f"There is no saved game to resume in {saves.folder()}")


def _unfinished_first(summaries: Iterable[saves.Summary]) -> Iterator[saves.Summary]:
    finished = []
    for summary in summaries:
        if summary.winners:
            finished.append(summary)
        else:
            yield summary
    yield from finished


def _open(options: Namespace, begin: Callable[[App], object]) -> int:
    if options.screenshot:
        return window.screenshot(options.cards, begin, options.screenshot)
    return window.run(options.cards, begin)


def _seats(name: str, roles: list[str] | None) -> list[Seat]:
    if roles is None:
        return named(usual_seats(ui_of(name).usual_players))
    return seats_for(game_named(name), roles, "you")
