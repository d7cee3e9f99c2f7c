"""Checks on the arguments that a program gives to the library. Each raises `BadInput`."""

from numbers import Integral, Real

from tabletop.core.errors import BadInput, quoted


def check_whole(value: object, what: str) -> None:
    # The first test is there for speed, as views are made very often.
    if type(value) is not int and (isinstance(value, bool) or not isinstance(value, Integral)):
        raise wrong_type(value, what, "a whole number")


def check_seat(seat: int | None, players: int | None = None) -> None:
    """`None`, an onlooker, is allowed."""
    if seat is not None:
        check_whole(seat, "A seat")
        if seat < 0 or (players and seat >= players):
            last = f" to {players - 1}" if players else ""
            raise BadInput(f"There is no seat {seat}. Seats are numbered from 0{last}.")


def check_think(think: float | None) -> None:
    if think is not None and (isinstance(think, bool) or not isinstance(think, Real)):
        raise wrong_type(think, "think", "a number of seconds")
    if think is not None and not think >= 0:
        raise BadInput(f"think must be 0 seconds or more, not {think}.")


def wrong_type(value: object, what: str, wanted: str) -> BadInput:
    return BadInput(f"{what} must be {wanted}, not the {type(value).__name__} {quoted(value)}.")
