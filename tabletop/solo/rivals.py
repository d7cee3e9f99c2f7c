"""Seats rivals at a table."""

from tabletop.bots.rivals import Rival, rival_named, rivals_of
from tabletop.core.match import Seat

__all__ = ["Rival", "rival_named", "rivals_of", "seated"]


def seated(rival: Rival, level: str) -> Seat:
    return Seat(rival.name, level, rival.id)
