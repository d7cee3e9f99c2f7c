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
from tabletop.screens.seating import named, short_seed, usual_seats
from tabletop.screens.solo import daily, deal_code
from tabletop.solo import deal_codes
from tabletop.solo.seen import times_dealt
from tabletop.storage import saves
from tabletop.ui.app import App


@errors_logged()
def play(options: Namespace) -> int:
    if options.daily:
        return _open(
            options, lambda app: daily.play(app, options.game, options.daily, _teller(app, options))
        )
    if options.deal is not None:
        return _open(options, partial(_begin, options=options, match=_coded(options)))
    seats = _seats(options.game, options.seats)

    def deal(game: Game) -> Match:
        game = game.with_rules(dict(options.rule)) if options.rule else game
        match = match_for(game, seats, options, short_seed)
        match.assisted = (options.seed is not None or bool(match.start)) and times_dealt(match) > 0
        return match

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
                CardFaults(app, options.game, faults, lambda game: _begin(app, options, deal(game)))
            ),
        )
    return _open(options, partial(_begin, options=options, match=deal(game)))


def _coded(options: Namespace) -> Match:
    deal = deal_codes.read(" ".join(options.deal))
    if options.game not in (None, deal.game_name):
        raise BadInput(f"That code is for {deal.game_name}, not {options.game}. Leave GAME out.")
    return deal_code.match_of(deal)


def _begin(app: App, options: Namespace, match: Match) -> None:
    start(app, match)
    if match.assisted:
        _teller(app, options)(deal_code.SEEN)


def _teller(app: App, options: Namespace) -> Callable[[str], object]:
    """A picture of a deal is the same however often it is taken."""
    return (
        partial(print, file=sys.stderr) if options.screenshot else partial(app.notify, alarm=False)
    )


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
