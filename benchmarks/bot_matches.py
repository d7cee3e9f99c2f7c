"""Plays a match to its end, with its rivals in their styles."""

import math
from dataclasses import replace

from tabletop.bots.styles import bot_for
from tabletop.core.match import STAND_IN, Match


def play_out(match: Match, level: str = STAND_IN) -> Match:
    """A bot of `level` plays for each person."""
    seats = [replace(seat, bot=seat.bot or level) for seat in match.seats]
    # With no clock, a search is bounded by its play-outs alone and so repeats exactly.
    bots = [bot_for(match.game, s, match.bot_seed(n), math.inf) for n, s in enumerate(seats)]
    while (seat := match.seat) is not None:
        moves = match.state.moves()
        match.play(moves[0] if len(moves) == 1 else bots[seat].choose(match.state.view(seat)))
    return match
