"""The list of games. A game's code is imported only when it is first used."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import Any, cast

from tabletop.cardfiles.folders import files_in_use
from tabletop.core.checks import wrong_type
from tabletop.core.errors import BadInput, listed, quoted, suggestion
from tabletop.core.game import Game

AnyPath = str | os.PathLike[str]


@dataclass(frozen=True)
class Listing:
    name: str
    title: str
    blurb: str
    sets: Mapping[str, str] = field(default_factory=dict, compare=False)
    """The title of each value of the rule option `sets`, the usual one first."""

    def sets_in_words(self, rules: Mapping[str, object]) -> str:
        """Such as "Base set and The Next Level", or "" for the usual set alone."""
        chosen = rules.get("sets")
        names = [name for name in self.sets if isinstance(chosen, list) and name in chosen]
        return "" if names == [*self.sets][:1] else listed((self.sets[n] for n in names), "and")

    @property
    def package(self) -> str:
        return f"{__name__}.{self.name.replace('-', '_')}"

    @property
    def game_class(self) -> type[Game]:
        return cast(type[Game], import_module(f"{self.package}.game").GAME)


GAMES = (
    Listing("slime", "Best of the Super Slime", "Win tricks, grow to 100, and do not burst."),
    Listing(
        "boss-monster",
        "Boss Monster",
        "Build a dungeon, lure heroes, take their souls.",
        {
            "base": "Base set",
            "next-level": "The Next Level",
            "tools-of-hero-kind": "Tools of Hero-Kind",
            "crash-landing": "Crash Landing",
        },
    ),
)
TITLES = {game.name: game.title for game in GAMES}


def listing(name: str) -> Listing:
    for game in GAMES:
        if game.name == name:
            return game
    known = [game.name for game in GAMES]
    raise BadInput(f"There is no game called {quoted(name)}. {suggestion(name, known)}")


def game_named(name: str) -> type[Game]:
    return listing(name).game_class


def load_game(
    name: str,
    cards: AnyPath | Sequence[AnyPath] | None = None,
    rules: Mapping[str, object] | None = None,
) -> Game:
    """Read a game's card files. `cards` is a pack, or a list of packs. Raises `CardFileError`."""
    game_class = listing(name).game_class
    named: Sequence[Any] = cards if isinstance(cards, list | tuple) else [cards]
    if not all(isinstance(pack, str | os.PathLike | None) for pack in named):
        raise wrong_type(cards, "cards", "the path of a folder or a zip, or a list of them")
    if not isinstance(rules, Mapping | None):
        raise wrong_type(rules, "rules", "a mapping of options to values")
    return game_class(files_in_use(game_class, [Path(pack) for pack in named if pack]), rules or {})
