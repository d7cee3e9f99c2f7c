"""How a phrase such as "another room of yours" finds what it means on the table."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, Generic, TypeVar, cast

from ...model.cards import Card
from ...model.places import Zone
from ...model.state import GameState, Use

T = TypeVar("T", Card, int)
Scope = Callable[[GameState, Use, Any], Iterable[T]]
"""Its last argument is the earlier choice that the phrase refers to."""


class Pick(Enum):
    CHOSEN = auto()
    """A target that the player chooses."""
    FORCED = auto()
    """A target that needs no choosing, but must be there."""
    ONE = auto()
    EACH = auto()


MINE, ANYONES, THEIRS = 1, 0, -1


@dataclass(frozen=True)
class Selector(Generic[T]):
    words: str
    noun: str
    """One of room, hero, player, card and spell."""
    scope: Scope[T] = field(repr=False)
    pick: Pick
    side: int = ANYONES
    sort: str = ""
    zone: Zone | None = None
    needs_room: bool = False
    """It is told from the room on which it is written."""
    refers_to: str = ""
    """The noun of the earlier choice that "that" means."""
    referent: int | None = None
    slot: int | None = None
    """Its place in `Use.targets`, if it is a target."""
    printed: str = ""
    """How a card words it, where that is not how a card file does."""

    @property
    def text(self) -> str:
        return self.printed or self.words

    def candidates(self, table: GameState, use: Use) -> list[T]:
        that = None if self.referent is None else use.targets[self.referent]
        found: Iterable[Any] = self.scope(table, use, that)
        if self.sort:
            return [card for card in found if self.sort in card.kind.sorts]
        return list(found)

    def find(self, table: GameState, use: Use) -> Sequence[T]:
        if self.slot is None:
            return self.candidates(table, use)
        return [cast(T, use.targets[self.slot])]

    def __str__(self) -> str:
        return self.words


class Choices:
    """Numbers an ability's targets as they are written, and ties each "that" to one of them."""

    def __init__(self) -> None:
        self.made: list[Selector[Any]] = []
        self.paying = self.standing = False

    def bind(self, selector: Selector[T]) -> Selector[T]:
        if noun := selector.refers_to:
            earlier = [place for place, made in enumerate(self.made) if made.noun == noun]
            if not earlier:
                raise ValueError(
                    f'"{selector}" has no earlier {noun} to refer to. Choose one in a step above.'
                )
            selector = replace(selector, referent=earlier[-1])
            meant = self.made[earlier[-1]]
            if selector.noun == noun and selector.side == ANYONES:
                # An earlier step may have moved what was chosen, but not what set this off.
                zone = meant.zone if meant.pick is selector.pick is Pick.ONE else None
                selector = replace(selector, side=meant.side, zone=zone)
        if self.standing and selector.pick is Pick.CHOSEN:
            raise ValueError(
                f'Nobody chooses "{selector}" for an effect that is always on. '
                'Write a phrase with "each" or "this", or change "when".'
            )
        if not self.standing and (self.paying or selector.pick in (Pick.CHOSEN, Pick.FORCED)):
            selector = replace(selector, slot=len(self.made))
            self.made.append(selector)
        return selector
