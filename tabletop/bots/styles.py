"""Gives a bot of any level a rival's style."""

from dataclasses import dataclass
from typing import Any

from tabletop.bots.rivals import rival_named
from tabletop.core.game import Bot, Game, Move, Style
from tabletop.core.match import STAND_IN, Seat


@dataclass(frozen=True)
class StyledBot:
    style: Style
    bot: Bot

    def choose(self, view: Any) -> Move:
        move = self.style(view) if len(view.moves) > 1 else None
        return self.bot.choose(view) if move is None else move


def bot_for(game: Game, seat: Seat, seed: int, think: float | None = None) -> Bot:
    """The seat's bot, in its rival's style if it has one."""
    bot, rival = game.bot(seat.bot or STAND_IN, seed, think), rival_named(seat.rival)
    return StyledBot(game.styles[rival.style], bot) if rival and rival.game == game.name else bot
