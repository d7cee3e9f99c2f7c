"""A spell or ability: when it happens, its costs, its targets and its steps."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from hashlib import blake2b
from itertools import count

from .amounts import Condition, Reading
from .selectors import Cards, Selector
from .terms import Phase
from .triggers import Trigger, When
from .verbs import Build, Destroy, ExtraRooms, Nesting, PlaceOn, Recover, RemoveCounters, Take, Verb

DEMANDING_STEPS = ExtraRooms | PlaceOn | Take | Recover | Build


Timing = int
"""Stands for a sort of window."""
_timings = count()
TIMINGS = {phase: [[next(_timings) for _ in range(2)] for _ in range(2)] for phase in Phase}
"""By its phase, then whether it is for cancels, and then whether a hero is in a dungeon."""


def _demands(cost: Verb) -> bool:
    return isinstance(cost, RemoveCounters) or (
        isinstance(cost, Destroy) and cost.room.slot is None
    )


class Limit(StrEnum):
    ONCE_A_TURN = auto()
    ONCE_A_HERO = auto()


@dataclass(frozen=True, eq=False, slots=True)
class Ability:
    number: int
    """Its place in `Kind.abilities`, or that of the ability in which it is nested."""
    when: When
    """That of its first trigger."""
    triggers: tuple[Trigger, ...]
    phases: tuple[Phase, ...]
    limit: Limit | None = None
    may: bool = False
    may_if: tuple[Condition, ...] = ()
    """It may be declined if these hold."""
    after_level_up: bool = False
    by_rivals: bool = False
    """It is on a hero, and is used by the rivals of the player whom that hero has come to."""
    they_choose: bool = False
    """Its part is picked by the player for whom it happens, and not by its owner."""
    in_your_step: bool = False
    """It may be used only in its user's own Build or Adventure step."""
    from_hand: bool = False
    only_if: tuple[Condition, ...] = ()
    cost: tuple[Verb, ...] = ()
    steps: tuple[Verb, ...] = ()
    cancels: bool = False
    affects_heroes: bool = True
    """It could change a hero's fate, other than by what it puts in a hand."""
    choices: tuple[Selector, ...] = ()
    """What fills `Use.targets`: an outer ability's, what set it off, its costs, its targets."""
    first_cause: int = 0
    first_cost: int = 0
    first_target: int = 0
    late_condition: bool = False
    """Whether it may be used depends on its targets, and so is tested once all are chosen."""
    needs_a_visit: bool = False
    """One of its targets is a hero in a dungeon."""
    part: int = 0
    """From 1, if it is one of several between which its user picks."""
    alternatives: tuple["Ability", ...] = ()
    """The later parts, if it is the first."""
    extends: bool = False
    """It is the first part over again, with an optional cost paid and more steps."""
    _digest: int = field(init=False, repr=False)
    """Of all the rest. Comparing by it keeps the bots' caches quick."""
    only_changes_hands: bool = field(init=False, repr=False)
    """Not even its cost could change a hero's fate."""
    demanding: bool = field(init=False, repr=False)
    """A cost or a step may need something other than what is chosen."""
    timings: frozenset[Timing] = field(init=False, repr=False)
    """The windows in which it may be declared."""
    chosen_apart: bool = field(init=False, repr=False)
    """No choice of a cost or target can narrow another."""

    def __post_init__(self) -> None:
        digest = blake2b(repr(self).encode(), digest_size=7).digest()
        derived = {
            "_digest": int.from_bytes(digest),
            "only_changes_hands": not self.affects_heroes
            and all(verb.only_changes_hands for verb in self.cost),
            "demanding": any(map(_demands, self.cost))
            or any(isinstance(verb, DEMANDING_STEPS) for verb in self.steps),
            "timings": frozenset(
                timing
                for phase in self.phases
                for timing in TIMINGS[phase][self.cancels][self.needs_a_visit :]
            ),
            "chosen_apart": self._is_chosen_apart(),
        }
        for name, value in derived.items():
            object.__setattr__(self, name, value)

    def _is_chosen_apart(self) -> bool:
        own = self.choices[self.first_cost :]
        if self.late_condition or len(set(map(type, own))) < len(own):
            return False
        # Cards with a relation could be of any class.
        return not any(
            (each.referent is not None and each.referent >= self.first_cost)
            or (isinstance(each, Cards) and each.relation)
            for each in own
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ability) and self._digest == other._digest

    def __hash__(self) -> int:
        return self._digest

    @property
    def payments(self) -> tuple[Selector, ...]:
        return self.choices[self.first_cost : self.first_target]

    @property
    def parts(self) -> tuple["Ability", ...]:
        return (self, *self.alternatives)

    def renumbered(self, number: int) -> "Ability":
        """The same ability, with its parts, for another place in `Kind.abilities`."""
        later = (each.renumbered(n) for n, each in enumerate(self.alternatives, number + 1))
        return replace(self, number=number, alternatives=tuple(later))

    def and_nested(self) -> Iterator["Ability"]:
        yield self
        for verb in self.steps:
            for part in verb.ability.parts if isinstance(verb, Nesting) else ():
                yield from part.and_nested()

    def all_steps(self) -> Iterator[Verb]:
        """Those of all its parts, and those nested in them."""
        return (verb for part in self.parts for each in part.and_nested() for verb in each.steps)

    def referents(self) -> Iterator[int | None]:
        """The places in `Use.targets` to which it refers back."""
        for each in self.and_nested():
            yield from (trigger.referent for trigger in each.triggers)
            yield from (reading.of.referent for reading in each.readings())
            yield from (
                s.referent for verb in each.cost + each.steps for s in verb.selectors().values()
            )

    def readings(self) -> Iterator[Reading]:
        yield from (condition.reading for condition in self.only_if + self.may_if)
        yield from (each.per for verb in self.steps for each in verb.amounts().values() if each.per)
