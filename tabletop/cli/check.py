"""`tabletop check`."""

import sys
from argparse import Namespace

from tabletop.cardfiles.oversights import warnings_for
from tabletop.core.errors import CardFileError, Fault
from tabletop.games import GAMES, load_game


def run(options: Namespace) -> int:
    faults: list[Fault] = []
    warnings: list[Fault] = []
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
    # A file with a fault, or one that could be meant for either game, is spoken of only once.
    told = {fault.place for fault in faults}
    for warning in warnings:
        if warning.place not in told:
            print(f"Warning: {warning}", file=sys.stderr)
        told.add(warning.place)
    if faults:
        print(CardFileError(faults), file=sys.stderr)
    return 1 if faults else 0
