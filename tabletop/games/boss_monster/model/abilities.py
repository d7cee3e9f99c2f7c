"""A spell or ability: when it happens, its costs, its targets and its steps."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from .selectors import Selector
from .terms import Phase
from .verbs import Countable, Verb


class When(StrEnum):
    CAST = auto()
    ACTIVATED = auto()
    ALWAYS = auto()
    LEVEL_UP = auto()
    BUILT = auto()
    HERO_ENTERS = auto()
    HERO_DIES = auto()
    WOUNDED = auto()
    YOU_BUILD = auto()
    YOU_BUILD_MONSTER = auto()
    YOU_BUILD_TRAP = auto()
    ROOM_DESTROYED = auto()
    YOU_CAST = auto()


class Limit(StrEnum):
    ONCE_A_TURN = auto()
    ONCE_A_HERO = auto()


class RivalAhead(NamedTuple):
    """The condition that some rival has more of something than you."""

    things: Countable
    by: int


# Compared by identity, which keeps the bots' caches quick.
@dataclass(frozen=True, eq=False)
class Ability:
    when: When
    limit: Limit | None
    may: bool
    phases: tuple[Phase, ...]
    only_if: RivalAhead | None
    cost: tuple[Verb, ...]
    steps: tuple[Verb, ...]
    cancels: bool
    affects_heroes: bool
    """It could change a hero's fate, other than by what it puts in a hand."""
    choices: tuple[Selector, ...]
    """What fills `Use.targets`: the hero or room that set it off, then costs, then targets."""
    first_cost: int
    first_target: int

    @property
    def only_changes_hands(self) -> bool:
        """Not even its cost could change a hero's fate."""
        return not self.affects_heroes and all(verb.only_changes_hands for verb in self.cost)

    @property
    def payments(self) -> tuple[Selector, ...]:
        return self.choices[self.first_cost : self.first_target]
