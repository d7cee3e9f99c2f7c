"""Whether a spell or ability may be used, and on what."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from typing import Any

from ...model.abilities import Limit, RivalAhead
from ...model.cards import Card, Phase
from ...model.rules import USES_A_TURN
from ...model.selectors import Pick, Players, Selector
from ...model.state import GameState, Use
from ...model.verbs import ExtraRooms
from ..selecting import candidates, rivals_ahead


class Restriction(Enum):
    USED_UP = auto()
    LOOPING = auto()
    BUILD_STEP_OVER = auto()


Options = Callable[[GameState, Use], Sequence[Any]]
Obstacle = Restriction | RivalAhead | Selector
"""A rule that forbids a use, a condition that is not met, or a cost or target that is missing."""


def limit_key(use: Use) -> tuple[int, int | None]:
    """What `CardState.used` holds once this use has counted against its limit."""
    hero = use.targets[0] if use.ability.limit is Limit.ONCE_A_HERO else None
    return use.number, hero.id if isinstance(hero, Card) else None


def times_used(table: GameState, use: Use) -> int:
    return table.uses.get((use.seat, use.card.kind.name), 0)


def can_use(table: GameState, use: Use) -> bool:
    """Whether it may be used, given that this is the right moment for it."""
    return can_finish(table, use) and not _restriction(table, use)


def can_finish(table: GameState, use: Use) -> bool:
    """Whether it has any `completions`. This is quicker, since it does not build them."""
    if not (left := len(use.ability.choices) - len(use.targets)):
        return True
    for target in options(table, use):
        if left == 1 or can_finish(table, use.choosing(target)):
            return True
    return False


def obstacle(table: GameState, use: Use) -> Obstacle | None:
    """Why `can_use` says no."""
    if (reason := _restriction(table, use)) or can_finish(table, use):
        return reason
    while found := options(table, use):
        use = use.choosing(found[0])
    return use.ability.choices[len(use.targets)]


def _restriction(table: GameState, use: Use) -> Obstacle | None:
    ability = use.ability
    if ability.limit and limit_key(use) in table.state_of(use.card).used:
        return Restriction.USED_UP
    if times_used(table, use) >= USES_A_TURN:
        return Restriction.LOOPING
    if ability.only_if and not rivals_ahead(table, use):
        return ability.only_if
    for verb in ability.steps:
        if isinstance(verb, ExtraRooms) and (
            table.phase is not Phase.BUILD or table.players[use.seat].builds is None
        ):
            return Restriction.BUILD_STEP_OVER
    return None


def options(table: GameState, use: Use) -> Sequence[Any]:
    """What the next cost or target could be, whether or not the rest could then be chosen."""
    selector = use.ability.choices[len(use.targets)]
    found = candidates(table, use, selector)
    if not use.targets or selector.pick is not Pick.CHOSEN or isinstance(selector, Players):
        return found
    taken = use.targets[use.ability.first_cost :]
    return [card for card in found if card not in taken] if taken else found


def completions(table: GameState, use: Use, among: Options = options) -> Iterator[Use]:
    """Every way to choose the rest of its costs and targets."""
    if len(use.targets) == len(use.ability.choices):
        yield use
    else:
        for target in among(table, use):
            yield from completions(table, use.choosing(target), among)
