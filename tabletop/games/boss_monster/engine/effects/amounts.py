"""Numbers that are counted from the table, and the condition that compares them."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import PlainValidator, model_validator

from tabletop.cardfiles.schema import Model, whole
from tabletop.core.errors import quoted, suggestion

from ...model.cards import souls_of
from ...model.state import GameState, Player
from .spelling import phrase

COUNTS = ("rooms", "monster rooms", "trap rooms", "advanced rooms", "souls", "wounds")
_TYPICAL_COUNT = 3


def count(player: Player, things: str) -> int:
    if things in ("souls", "wounds"):
        return souls_of(getattr(player, things))
    return sum(things[:-1] in room.kind.sorts for room in player.rooms)


@dataclass(frozen=True)
class Amount:
    fixed: int = 1
    per: str = ""

    def of(self, player: Player) -> int:
        return count(player, self.per) if self.per else self.fixed

    @property
    def typical(self) -> int:
        return _TYPICAL_COUNT if self.per else self.fixed

    def english(self, noun: str, sign: str = "") -> str:
        each = f" for each of your {self.per}" if self.per else ""
        return f"{self.fixed:{sign}} {noun}{each}"


def amount(least: int) -> Any:
    """For `Annotated[Amount, amount(1)]`: a number, or a count such as "your trap rooms"."""
    phrases = tuple(f"your {things}" for things in COUNTS)
    number = whole(least, 99)

    def read(written: object) -> Amount:
        words = " ".join(str(written).lower().split())
        if words in phrases:
            return Amount(per=words.removeprefix("your "))
        if isinstance(written, str) and words[:1].isalpha():
            fix = f"Write a whole number, or a count. {suggestion(words, phrases)}"
            raise ValueError(f"{quoted(written)} is not an amount. {fix}")
        if (fixed := number.func(written)) == 0:
            raise ValueError("An amount of 0 would do nothing. Write another number.")
        return Amount(fixed)

    literal: Any = Literal
    return PlainValidator(read, json_schema_input_type=int | literal[phrases])


class Lead(Model):
    """The condition that some rival is ahead of you."""

    a_rival_has_more: Annotated[str, phrase({each: each for each in COUNTS}, "something to count")]
    by: Annotated[int, whole(1, 99)] = 1

    @model_validator(mode="before")
    @classmethod
    def _has_keys(cls, written: object) -> object:
        if not isinstance(written, dict):
            raise ValueError('Write a condition as "only_if: {a_rival_has_more: souls, by: 2}".')
        return written

    def rivals(self, table: GameState, seat: int) -> list[int]:
        things = self.a_rival_has_more
        needed = count(table.players[seat], things) + self.by
        return [each for each in table.rivals(seat) if count(table.players[each], things) >= needed]

    def english(self) -> str:
        margin = f"at least {self.by} " if self.by > 1 else ""
        if (things := self.a_rival_has_more).endswith("rooms"):
            return f"a rival's dungeon has {margin}more {things} than yours"
        return f"a rival has {margin}more {things} than you"
