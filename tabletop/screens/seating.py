"""Fills and names the seats of a new match."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from tabletop.core.match import YOU, Seat

BOT_NAMES = ("Bonbon", "Minty", "Marmalade", "Mochi", "Toffee", "Nougat")
USUAL_BOT = "normal"


def usual_seats(players: int, rival: Seat | None = None) -> list[Seat]:
    return [Seat("")] + [rival or Seat("", USUAL_BOT)] * (players - 1)


def named(seats: Sequence[Seat]) -> list[Seat]:
    """The seats, with a name for each bot and for each person who gave none."""
    alone = sum(seat.bot is None for seat in seats) == 1

    def name(number: int, seat: Seat) -> str:
        if seat.bot and not seat.rival:
            return BOT_NAMES[number % len(BOT_NAMES)]
        return seat.name.strip() or (YOU if alone else f"Player {number + 1}")

    return [replace(seat, name=name(number, seat)) for number, seat in enumerate(seats)]


def fresh_seed() -> int:
    """Too long for a guest on a network to work out from their cards."""
    return secrets.randbits(128)


def short_seed() -> int:
    """For a match on this machine alone. It keeps the deal code short."""
    return secrets.randbits(39)
