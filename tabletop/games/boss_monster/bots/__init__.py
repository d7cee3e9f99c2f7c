"""Boss Monster's bots, weakest first."""

from tabletop.bots.search import SearchBot
from tabletop.bots.simple import DeterministicBot, any_move, following
from tabletop.core.game import Bot, BotMaker

from .easy import plausible_move
from .normal import best_move


def _hard(seed: int, think: float | None) -> Bot:
    # NumPy is slow to load, and no other level needs it.
    from .advice import BossAdviceAnalyst
    from .hard import shortlisting

    return SearchBot(shortlisting, BossAdviceAnalyst, seed, think)


BOTS: dict[str, BotMaker] = {
    "random": following(any_move),
    "easy": following(plausible_move),
    "normal": lambda seed, think: DeterministicBot(best_move),
    "hard": _hard,
}
