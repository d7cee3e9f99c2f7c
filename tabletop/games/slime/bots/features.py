"""What the policy notices about playing a card.

It is all whole-number arithmetic with no branch on a `Figure`, so one definition serves a single
card in plain Python and thousands of tables at once in NumPy.
"""

from collections.abc import Callable, Sequence
from functools import reduce
from math import prod
from typing import Any, NamedTuple, TypeAlias

Figure: TypeAlias = Any
"""An int, or a NumPy array that holds one for each card and table."""


class Arithmetic(NamedTuple):
    """The few operations that ints and arrays spell differently."""

    least: Callable[[Figure, Figure], Figure]
    most: Callable[[Figure, Figure], Figure]
    clip: Callable[[Figure, int], Figure]
    """To the range from 0 to a top."""


PLAIN = Arithmetic(min, max, lambda figure, top: min(max(figure, 0), top))


class Choice(NamedTuple):
    """A card that a seat might play. A slime's room is how far it is below the perfect size."""

    rounds_left: int
    behind: int
    """How many seats have yet to play in this round."""
    unseen: int
    room: Figure
    rival_rooms: Sequence[Figure]
    """Clockwise from the next seat."""
    taker_room: Figure
    """Of the seat that is taking the round so far; the dealer's own when leading."""
    pot: Figure
    hand_mean: Figure
    value: Figure
    weak: Figure
    beats: Figure
    """1 if the card is stronger than all those played before it."""
    threats: Figure
    """How many unseen cards could still beat it."""


GRADES = {
    "rounds": 10,
    "stage": 5,
    "turn": 4,
    "room": 12,
    "hand": 7,
    "taker": 5,
    "taker_growing": 2,
    "growing": 2,
    "over_boss": 8,
    "over_woss": 8,
    "last_seat": 22,
    "value": 13,
    "weak": 2,
    "beats": 2,
    "grip": 6,
    "landing": 23,
    "feeding": 23,
    "overtaking": 9,
    "overtaken": 9,
}
"""How many grades each feature has."""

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


def cells(choice: Choice, arithmetic: Arithmetic = PLAIN) -> list[Figure]:
    """The place of the choice in each of `TABLES`."""
    graded = _grades(choice, arithmetic)
    return [
        reduce(lambda cell, name: cell * GRADES[name] + graded[name], table[1:], graded[table[0]])
        for table in TABLES
    ]


def _grades(choice: Choice, arithmetic: Arithmetic) -> dict[str, Figure]:
    least, most, clip = arithmetic

    def distance(room: Figure, step: int, steps: int) -> Figure:
        """0 is too big, 1 is perfect, and higher grades have more room."""
        return (room >= 0) + clip((room + (step - 1)) // step, steps)

    def margin(lead: Figure) -> Figure:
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
