"""For tests of the files that a player may write in, even in a checkout."""

import pytest

from tabletop import CardFileError, load_game
from tabletop.core.paths import CARDDATA


def skip_if_written_in(name):
    standard = load_game(name)
    try:
        here = load_game(name, cards=CARDDATA)
    except CardFileError:
        pytest.skip(f"carddata/{name} is half edited: run tabletop check.")
    if (here.card_figures(), here.rules) != (standard.card_figures(), standard.rules):
        pytest.skip(f"A player has written in carddata/{name}.")
