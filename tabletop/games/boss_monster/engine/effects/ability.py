"""A spell or ability, ready for the engine: a trigger, costs, targets and steps."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, Any

from ...model.cards import Kind, Phase

if TYPE_CHECKING:
    from .amounts import Lead
    from .selector import Selector
    from .verb import LastingVerb, Verb


class When(StrEnum):
    CAST = "cast"
    ACTIVATED = "activated"
    ALWAYS = "always"
    LEVEL_UP = "level up"
    BUILT = "built"
    HERO_ENTERS = "a hero enters"
    HERO_DIES = "a hero dies here"
    YOU_BUILD = "you build another room"
    YOU_BUILD_MONSTER = "you build another monster room"
    YOU_BUILD_TRAP = "you build another trap room"
    ROOM_DESTROYED = "another room of yours is destroyed"
    YOU_CAST = "you cast a spell"
    WOUNDED = "a hero wounds you"

    @classmethod
    def building(cls, room: Kind) -> When:
        return cls.YOU_BUILD_MONSTER if room.monster else cls.YOU_BUILD_TRAP


class Limit(StrEnum):
    ONCE_A_TURN = "once a turn"
    ONCE_A_HERO = "once a hero"


@dataclass(frozen=True, eq=False)
class Ability:
    when: When
    text: str
    limit: Limit | None
    may: bool
    phases: tuple[Phase, ...]
    only_if: Lead | None
    cost: tuple[Verb, ...]
    steps: tuple[Verb, ...]
    standing: tuple[LastingVerb, ...]
    """The steps, if they are always in force."""
    cancels: bool
    choices: tuple[Selector[Any], ...]
    """What fills `Use.targets`: the hero or room that set it off, then costs, then targets."""
    first_cost: int
    first_target: int

    @property
    def worth(self) -> float:
        """Roughly what one use gains its owner, where a card in hand is 1."""
        return sum(verb.worth() for verb in self.cost + self.steps)

    @property
    def sways(self) -> bool:
        return any(verb.sways for verb in self.steps)
