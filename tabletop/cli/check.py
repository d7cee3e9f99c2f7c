"""`tabletop check`."""

import sys
from argparse import Namespace

from tabletop.cardfiles.oversights import warnings_for
from tabletop.core.errors import CardFileError, Fault
from tabletop.core.game import Game
from tabletop.games import GAMES, load_game


def run(options: Namespace) -> int:
    faults: list[Fault] = []
    warnings: list[Fault] = []
    undrawable: list[Fault] = []
    folder = options.folder or options.cards
    for listing in GAMES:
        warnings += warnings_for(listing.game_class, folder)
        try:
            game = load_game(listing.name, folder)
        except CardFileError as error:
            faults += error.faults
        else:
            print(f"{listing.name}: {game.describe()}")
            print(*(f"  {file.label}" for file in game.files.values()), sep="\n")
            undrawable += _font_warnings(game)
    # A file with a fault, or one that could be meant for either game, is spoken of only once.
    told = {fault.place for fault in faults}
    for warning in warnings:
        if warning.place not in told:
            print(f"Warning: {warning}", file=sys.stderr)
        told.add(warning.place)
    for warning in undrawable:
        print(f"Warning: {warning}", file=sys.stderr)
    if faults:
        print(CardFileError(faults), file=sys.stderr)
    return 1 if faults else 0


def _font_warnings(game: Game) -> list[Fault]:
    if str(game.card_figures()).isascii():
        return []
    # Only other alphabets are worth the wait for pygame.
    from tabletop.screens.workshop.loaded_cards import font_warnings, workshop_spec_of

    return font_warnings(workshop_spec_of(game.name).cards(game, game))
