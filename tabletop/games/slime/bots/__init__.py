"""Slime's bots, weakest first."""

from tabletop.bots.simple import any_move, following
from tabletop.games.slime.bots.easy import plausible_card
from tabletop.games.slime.bots.normal import best_card

BOTS = {
    "random": following(any_move),
    "easy": following(plausible_card),
    "normal": following(best_card),
}
