"""The list of games. A game's code is imported only when it is first used."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import cast

from tabletop.cardfiles.folders import files_in_use
from tabletop.core.checks import wrong_type
from tabletop.core.errors import BadInput, quoted, suggestion
from tabletop.core.game import Game


@dataclass(frozen=True)
class Listing:
    name: str
    title: str
    blurb: str

    @property
    def package(self) -> str:
        return f"{__name__}.{self.name.replace('-', '_')}"

    @property
    def game_class(self) -> type[Game]:
        return cast(type[Game], import_module(f"{self.package}.game").GAME)


GAMES = (
    Listing("slime", "Best of the Super Slime", "Win tricks, grow to 100, and do not burst."),
    Listing("boss-monster", "Boss Monster", "Build a dungeon, lure heroes, take their souls."),
)
TITLES = {game.name: game.title for game in GAMES}


def listing(name: str) -> Listing:
    for game in GAMES:
        if game.name == name:
            return game
    known = [game.name for game in GAMES]
    raise BadInput(f"There is no game called {quoted(name)}. {suggestion(name, known)}")


def load_game(
    name: str,
    cards: str | os.PathLike[str] | None = None,
    rules: Mapping[str, object] | None = None,
) -> Game:
    """Read a game's card files. Raises `CardFileError`."""
    game_class = listing(name).game_class
    if not isinstance(cards, str | os.PathLike | None):
        raise wrong_type(cards, "cards", "the path of a folder")
    if not isinstance(rules, Mapping | None):
        raise wrong_type(rules, "rules", "a mapping of options to values")
    return game_class(files_in_use(game_class, Path(cards) if cards else None), rules or {})
