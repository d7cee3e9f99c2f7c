"""Finds a game's UI, and its printed cards, by the game's name."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import cast

from tabletop.cardfiles.standard import as_printed
from tabletop.core.game import Game
from tabletop.games import listing
from tabletop.ui.board import GameUI


@cache
def ui_of(name: str) -> GameUI:
    module = import_module(f"{listing(name).package}.ui")
    return cast(GameUI, module.UI)


def standard_game(name: str, rules: Mapping[str, object] | None = None) -> Game:
    return as_printed(listing(name).game_class, rules)
