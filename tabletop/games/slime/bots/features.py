"""The features by which the bots score a card that they might play.

It is all whole-number arithmetic with no branch on a `Number`, so one definition serves a single
card in plain Python and thousands of games at once in NumPy.
"""

from collections.abc import Callable, Sequence
from functools import reduce
from math import prod
from typing import Any, NamedTuple, TypeAlias

Number: TypeAlias = Any
"""An int, or a NumPy array that holds one for each card and game."""


class Arithmetic(NamedTuple):
    """The few operations that ints and arrays spell differently."""

    least: Callable[[Number, Number], Number]
    most: Callable[[Number, Number], Number]
    clip: Callable[[Number, int], Number]
    """To the range from 0 to a top."""


PLAIN = Arithmetic(min, max, lambda figure, top: min(max(figure, 0), top))


class Choice(NamedTuple):
    """A card that a seat might play. A slime's room is how far it is below the perfect size."""

    rounds_left: int
    behind: int
    """How many seats have yet to play in this round."""
    unseen: int
    room: Number
    rival_rooms: Sequence[Number]
    """Clockwise from the next seat."""
    taker_room: Number
    """Of the seat that is taking the round so far; the dealer's own when leading."""
    pot: Number
    hand_mean: Number
    value: Number
    weak: Number
    beats: Number
    """1 if the card is stronger than all those played before it."""
    threats: Number
    """How many unseen cards could still beat it."""


GRADES = {
    "rounds": 10,
    "stage": 5,  # the rounds left, in coarser steps
    "turn": 4,
    "room": 12,
    "hand": 7,  # the mean value of the cards held
    "taker": 5,  # the room of the seat that is taking the round
    "taker_growing": 2,
    "growing": 2,  # whether the slime is still below the perfect size
    "over_boss": 8,  # its lead over the biggest rival that is still growing
    "over_woss": 8,  # its lead over the smallest rival
    "last_seat": 22,  # the room that the last seat to play would have after taking the pot
    "value": 13,
    "weak": 2,
    "beats": 2,
    "grip": 6,  # how unlikely the card is to be beaten
    "landing": 23,  # the room left after taking the round
    "feeding": 23,  # the room left to a rival who takes the round
    "overtaking": 9,  # "over_boss" after taking the round
    "overtaken": 9,  # how far a rival who takes the round would be ahead
}
"""How many grades each feature has: its grade is a whole number from 0 to one less than this."""

TABLES = (
    ("stage", "room", "value"),
    ("stage", "turn", "value", "weak", "beats"),
    ("rounds", "room", "grip"),
    ("stage", "room", "hand", "beats"),
    ("stage", "turn", "landing"),
    ("turn", "grip", "landing"),
    ("stage", "turn", "taker_growing", "feeding"),
    ("stage", "turn", "taker", "grip"),
    ("stage", "over_boss", "overtaking"),
    ("stage", "over_woss", "grip"),
    ("stage", "growing", "overtaken"),
    ("turn", "last_seat", "grip"),
)
"""Each table has a weight for every mix of its features' grades. A card scores one from each."""

TABLE_SIZES = tuple(prod(GRADES[name] for name in table) for table in TABLES)
_STAGE_BY_ROUNDS_LEFT = (0, 0, 0, 1, 2, 2, 3, 3, 4)


def cells(choice: Choice, arithmetic: Arithmetic = PLAIN) -> list[Number]:
    """The index of this choice's weight in each of `TABLES`."""
    graded = _grades(choice, arithmetic)
    return [
        reduce(lambda cell, name: cell * GRADES[name] + graded[name], table[1:], graded[table[0]])
        for table in TABLES
    ]


def _grades(choice: Choice, arithmetic: Arithmetic) -> dict[str, Number]:
    least, most, clip = arithmetic

    def distance(room: Number, step: int, steps: int) -> Number:
        """0 is too big, 1 is perfect, and higher grades have more room."""
        return (room >= 0) + clip((room + (step - 1)) // step, steps)

    def margin(lead: Number) -> Number:
        return clip(lead // 12 + 4, 7)

    room, rivals, beats = choice.room, choice.rival_rooms, choice.beats
    leading = choice.behind == len(rivals)
    woss_room = reduce(most, rivals)
    boss_room = reduce(least, [most(rival, (rival <= 0) * woss_room) for rival in rivals])
    pot = choice.pot + choice.value
    room_after, taker_room_after = room - pot, choice.taker_room - pot
    loses = 1 - beats
    return {
        "rounds": min(max(choice.rounds_left - 2, 0), 9),
        "stage": _STAGE_BY_ROUNDS_LEFT[min(choice.rounds_left, 8)],
        "turn": 3 if leading else min(choice.behind, 2),
        "room": distance(room, 10, 10),
        "hand": clip(choice.hand_mean - 6, 6),
        "taker": distance(choice.taker_room, 25, 3),
        "taker_growing": clip(choice.taker_room + 1, 1),
        "growing": clip(room, 1),
        "over_boss": margin(boss_room - room),
        "over_woss": margin(woss_room - room),
        "last_seat": distance(rivals[choice.behind - 1] - choice.pot, 4, 20),
        "value": clip(choice.value - 3, 12),
        "weak": choice.weak,
        "beats": beats,
        "grip": beats * (5 - clip(-(-6 * choice.threats // max(choice.unseen, 1)), 4)),
        "landing": beats * (1 + distance(room_after, 3, 20)),
        "feeding": loses * (1 + distance(taker_room_after, 3, 20)),
        "overtaking": beats * (room_after > 0) * (1 + margin(boss_room - room_after)),
        "overtaken": loses * (taker_room_after > 0) * (1 + margin(room - taker_room_after)),
    }
