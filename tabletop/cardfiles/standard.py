"""A game as it is printed, with none of the player's cards or house rules."""

import json
from collections.abc import Mapping
from functools import cache

from tabletop.cardfiles.folders import standard_files
from tabletop.core.game import Game


@cache
def _printed(game_class: type[Game], rules_json: str) -> Game:
    return game_class(standard_files(game_class), json.loads(rules_json))


def as_printed(game_class: type[Game], rules: Mapping[str, object] | None = None) -> Game:
    """Of `rules`, only the choice of sets is kept."""
    usual = _printed(game_class, "{}").rules.model_dump(mode="json")
    chosen = {
        option: value
        for option, value in (rules or {}).items()
        if option in game_class.set_options and value != usual[option]
    }
    return _printed(game_class, json.dumps(chosen))


def with_printed_cards(game: Game) -> Game:
    """The printed game with the same sets as `game`."""
    return as_printed(type(game), game.rules.model_dump(mode="json"))


def has_custom_cards(game: Game) -> bool:
    return game.card_figures() != with_printed_cards(game).card_figures()
