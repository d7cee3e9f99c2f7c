"""Boss Monster's bots, weakest first."""

from tabletop.bots.search import MasterBot, SearchBot
from tabletop.bots.simple import DeterministicBot, any_move, following
from tabletop.core.game import Bot, BotMaker

from .easy import plausible_move
from .normal import best_move


def _hard(seed: int, think: float | None) -> Bot:
    # NumPy is slow to load, and the lower levels do not need it.
    from .hard import MoveAnalyst

    return SearchBot(MoveAnalyst, seed, think)


def _master(seed: int, think: float | None) -> Bot:
    from .advice import BossAdviceAnalyst
    from .master import MoveAnalyst

    return MasterBot(MoveAnalyst, seed, think, BossAdviceAnalyst)


BOTS: dict[str, BotMaker] = {
    "random": following(any_move),
    "easy": following(plausible_move),
    "normal": lambda seed, think: DeterministicBot(best_move),
    "hard": _hard,
    "master": _master,
}
