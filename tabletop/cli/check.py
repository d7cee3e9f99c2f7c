"""`tabletop check`."""

import sys
from argparse import Namespace

from tabletop.core.errors import CardFileError, Fault
from tabletop.games import GAMES, load_game


def run(options: Namespace) -> int:
    faults: list[Fault] = []
    for listing in GAMES:
        try:
            game = load_game(listing.name, options.folder or options.cards)
        except CardFileError as error:
            faults += error.faults
        else:
            print(f"{listing.name}: {game.describe()}")
            print(*(f"  {file.label}" for file in game.files.values()), sep="\n")
    if faults:
        print(CardFileError(faults), file=sys.stderr)
    return 1 if faults else 0
