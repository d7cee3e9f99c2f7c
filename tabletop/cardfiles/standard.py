"""A game as it is printed, with none of the player's cards or rule options."""

from functools import cache

from tabletop.cardfiles.folders import standard_files
from tabletop.core.game import Game


@cache
def as_printed(game_class: type[Game]) -> Game:
    return game_class(standard_files(game_class), {})


def has_custom_cards(game: Game) -> bool:
    return game.card_figures() != as_printed(type(game)).card_figures()
