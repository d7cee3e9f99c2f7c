"""Finds each game's table, and the game as it is printed."""

from functools import cache
from importlib import import_module
from typing import cast

from tabletop.cardfiles.folders import standard_files
from tabletop.core.game import Game
from tabletop.games import listing
from tabletop.ui.board import GameUI


def ui_of(name: str) -> GameUI:
    return cast(GameUI, import_module(f"{listing(name).package}.ui").UI)


@cache
def standard_game(name: str) -> Game:
    game_class = listing(name).game_class
    return game_class(standard_files(game_class), {})


def has_custom_cards(game: Game) -> bool:
    return game.card_figures() != standard_game(game.name).card_figures()
