"""Slime's bots, weakest first."""

from tabletop.bots.search import MasterBot, SearchBot
from tabletop.bots.simple import any_move, following
from tabletop.core.game import BotMaker

from .easy import plausible_card
from .normal import best_card


def _hard(seed: int, think: float | None) -> SearchBot:
    # NumPy is slow to load, and the lower levels do not need it.
    from .hard import SlimeAnalyst

    return SearchBot(SlimeAnalyst, seed, think)


def _master(seed: int, think: float | None) -> MasterBot:
    from .master import MasterAnalyst, SlimeAdviceAnalyst

    return MasterBot(MasterAnalyst, seed, think, SlimeAdviceAnalyst)


BOTS: dict[str, BotMaker] = {
    "random": following(any_move),
    "easy": following(plausible_card),
    "normal": following(best_card),
    "hard": _hard,
    "master": _master,
}
