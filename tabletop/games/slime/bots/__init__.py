"""Slime's bots, weakest first."""

from tabletop.bots.search import SearchBot
from tabletop.bots.simple import any_move, following
from tabletop.core.game import BotMaker

from .easy import plausible_card
from .normal import best_card


def _hard(seed: int, think: float | None) -> SearchBot:
    # NumPy is slow to load, and no other level needs it.
    from .hard import SlimeAdviceAnalyst, SlimeAnalyst

    return SearchBot(SlimeAnalyst, SlimeAdviceAnalyst, seed, think)


BOTS: dict[str, BotMaker] = {
    "random": following(any_move),
    "easy": following(plausible_card),
    "normal": following(best_card),
    "hard": _hard,
}
