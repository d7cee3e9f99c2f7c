"""Boss Monster's bots, weakest first."""

from tabletop.bots.simple import any_move, following
from tabletop.core.game import BotMaker

BOTS: dict[str, BotMaker] = {"random": following(any_move)}
