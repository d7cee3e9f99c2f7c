"""Slime's bots, weakest first."""

from tabletop.bots.simple import any_move, following

BOTS = {"random": following(any_move), "easy": following(any_move), "normal": following(any_move)}
