"""The rule options."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import BeforeValidator

from tabletop.cardfiles.schema import Model, YesNo, one_of, whole
from tabletop.core.errors import quoted

from .terms import Family

SEATS = range(2, 5)
OPENING_HAND = {Family.ROOM: 5, Family.SPELL: 2}
OPENING_DISCARDS = 2
SEEDED_DISCARDS = {Family.ROOM: 4, Family.SPELL: 2}
MOST_ROOMS = 9
USES_A_TURN = 100
"""How often one player's cards of one name may act in a turn. It ends every endless loop."""


class BuildOver(StrEnum):
    MATCHING = "matching"
    ANY = "any"


class Opening(StrEnum):
    DISCARD_TWO = "discard-two"
    KEEP_SEVEN = "keep-seven"


class RoomsPerTurn(StrEnum):
    ONE = "1"
    UNLIMITED = "unlimited"


def _one_or_unlimited(written: object) -> object:
    if str(written).strip().lower() == RoomsPerTurn.UNLIMITED:
        return RoomsPerTurn.UNLIMITED
    try:
        return RoomsPerTurn(str(whole(1, 1).func(written)))
    except ValueError:
        raise ValueError(f"{quoted(written)} is not allowed here. Write 1 or unlimited.") from None


_ONE_OR_UNLIMITED = BeforeValidator(
    _one_or_unlimited, json_schema_input_type=Literal[1, "1", "unlimited"]
)


class Rules(Model):
    build_over: Annotated[BuildOver, one_of(BuildOver, "a way to build")] = BuildOver.MATCHING
    opening: Annotated[Opening, one_of(Opening, "an opening")] = Opening.DISCARD_TWO
    rooms_per_turn: Annotated[RoomsPerTurn, _ONE_OR_UNLIMITED] = RoomsPerTurn.ONE
    choose_boss: YesNo = False
    souls_to_win: Annotated[int, whole(1, 99)] = 10
    wounds_to_lose: Annotated[int, whole(1, 99)] = 5
    max_rooms: Annotated[int, whole(1, MOST_ROOMS)] = 5


PUBLISHERS_RULES = {"build_over": "any", "opening": "keep-seven"}
