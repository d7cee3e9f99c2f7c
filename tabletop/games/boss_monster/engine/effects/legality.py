"""Whether a spell or ability may be used, and on what."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from typing import Any

from ...model import verbs
from ...model.abilities import DEMANDING_STEPS, Limit
from ...model.amounts import Condition
from ...model.cards import Card, Cards, Phase, one_of_each
from ...model.rules import USES_A_TURN
from ...model.selectors import Pick, Players, Selector
from ...model.state import GameState, Happening, Modifier, Use
from ...model.triggers import BUILT, UNCOVERED, When
from ...model.verbs import Aspect, Source
from ..actions import dungeon, triggers
from ..figures import forbidden, unmet
from ..selecting import all_exist, candidates, find


class Restriction(Enum):
    USED_UP = auto()
    LOOPING = auto()
    NOT_LEVELLED = auto()
    BUILD_STEP_OVER = auto()
    NO_ROOM_TO_PLACE = auto()
    NOTHING_TO_TAKE = auto()
    CANNOT_PAY = auto()
    NOT_YOUR_STEP = auto()
    NOTHING_TO_REPEAT = auto()
    HAS_AN_ITEM = auto()


Options = Callable[[GameState, Use], Sequence[Any]]
Obstacle = Restriction | Modifier | Condition | Selector
"""A rule that forbids a use, a condition that is not met, or a cost or target that is missing."""
# Looking up an enum's member is slow, and these are read for each card in each window.
_CAST, _ACTIVATED, _THEN = When.CAST, When.ACTIVATED, When.THEN
_CHOSEN, _ONCE_A_HERO = Pick.CHOSEN, Limit.ONCE_A_HERO
_CASTING, _USING, _TEXT, _DESTROYING = Aspect.CASTING, Aspect.USING, Aspect.TEXT, Aspect.DESTROYING
_BANS = frozenset({_CASTING, _USING, _TEXT})


def limit_key(use: Use) -> tuple[int, int | None]:
    """What `CardState.used` holds once this use has counted against its limit."""
    ability = use.ability
    hero = use.targets[ability.first_cost - 1] if ability.limit is _ONCE_A_HERO else None
    return ability.number - max(ability.part - 1, 0), hero.id if isinstance(hero, Card) else None


def times_used(table: GameState, use: Use) -> int:
    return table.uses.get((use.seat, use.card.kind.name), 0)


def can_use(table: GameState, use: Use) -> bool:
    """Whether it may be used, given that this is the right moment for it."""
    return can_finish(table, use) and not _restriction(table, use)


def can_finish(table: GameState, use: Use) -> bool:
    """Whether it has any `completions`. This is quicker, since it does not build them."""
    ability, chosen = use.ability, len(use.targets)
    if (
        ability.chosen_apart
        and chosen >= ability.first_cost
        and _DESTROYING not in table.in_use.aspects
    ):
        return all_exist(table, use, ability.choices[chosen:])
    if not (left := len(ability.choices) - chosen):
        return not (ability.late_condition and _target_fault(table, use))
    if left == 1:
        return bool(options(table, use) if use.ability.late_condition else _untaken(table, use))
    for target in _untaken(table, use):  # noqa: SIM110
        if can_finish(table, use.choosing(target)):
            return True
    return False


def is_optional(table: GameState, use: Use) -> bool:
    return use.ability.may or bool(use.ability.may_if and not unmet(table, use, use.ability.may_if))


def obstacle(table: GameState, use: Use) -> Obstacle | None:
    """Why `can_use` says no."""
    if (reason := _restriction(table, use)) or can_finish(table, use):
        return reason
    while len(use.targets) < len(use.ability.choices):
        if not (found := _untaken(table, use)):
            return use.ability.choices[len(use.targets)]
        use = use.choosing(found[0])
    return _target_fault(table, use)


def _restriction(table: GameState, use: Use) -> Obstacle | None:
    ability = use.ability
    if ability.limit and limit_key(use) in table.state_of(use.card).used:
        return Restriction.USED_UP
    if table.uses and times_used(table, use) >= USES_A_TURN:
        return Restriction.LOOPING
    if ability.after_level_up and not table.players[use.seat].levelled:
        return Restriction.NOT_LEVELLED
    if ability.in_your_step and table.active != use.seat:
        return Restriction.NOT_YOUR_STEP
    early = ability.only_if and not ability.late_condition
    if early and (failed := unmet(table, use, ability.only_if)):
        return failed
    if not _BANS.isdisjoint(table.in_use.aspects) and (bans := _bans(table, use)):
        return bans[0]
    return _shortfall(table, use) if ability.demanding else None


def _shortfall(table: GameState, use: Use) -> Restriction | None:
    for verb in use.ability.cost:
        if not _can_pay(table, use, verb):
            return Restriction.CANNOT_PAY
    for verb in use.ability.steps:
        if isinstance(verb, DEMANDING_STEPS) and (reason := _lack(table, use, verb)):
            return reason
    return None


def _bans(table: GameState, use: Use) -> list[Modifier]:
    when = use.ability.when
    if when is _CAST:
        return forbidden(table, _CASTING, use.seat)
    using = forbidden(table, _USING, use.seat) if when is _ACTIVATED else []
    return using or ([] if when is _THEN else forbidden(table, _TEXT, use.card))


def _can_pay(table: GameState, use: Use, verb: verbs.Verb) -> bool:
    """Tests the costs that need no choice. The others are tested as they are chosen."""
    if isinstance(verb, verbs.RemoveCounters):
        return table.state_of(use.card).counters >= verb.count.fixed
    each = isinstance(verb, verbs.Destroy) and verb.room.slot is None
    return not each or any(candidates(table, use, every) for every in verb.selectors().values())


def _lack(table: GameState, use: Use, verb: verbs.Verb) -> Restriction | None:
    """What a step needs before it may be declared, other than its targets."""
    player = table.players[use.seat]
    match verb:
        case verbs.ExtraRooms() if table.phase is not Phase.BUILD or player.builds is None:
            return Restriction.BUILD_STEP_OVER
        case verbs.PlaceOn() if table.active != use.seat or not player.builds:
            return Restriction.BUILD_STEP_OVER
        case verbs.Take() if remembered_discards(table, use, verb) == ():
            return Restriction.NOTHING_TO_TAKE
        case verbs.Recover(card) if not (use.ability.cost or use.ability.steps[1:]):
            if set(find(table, use, card)).isdisjoint(card for card, _ in table.discard):
                return Restriction.NOTHING_TO_TAKE
        case verbs.Build(sort, True, on_top) if use.ability.may and len(use.ability.steps) == 1:
            if not dungeon.moves_to_build(table, player, sort, on_top=on_top):
                return Restriction.NO_ROOM_TO_PLACE
    return None


def remembered_discards(table: GameState, use: Use, verb: verbs.Take) -> Cards | None:
    """The only discards that it may take, if it may not take just any."""
    if Source.CAST_BY_YOU in verb.sources:
        fitting = [h for h in table.history if h.when is When.SPELL_RESOLVED and h.seat == use.seat]
    elif Source.FORCED_BY_YOU in verb.sources:
        fitting = [
            h for h in table.history if h.when is When.DISCARDED and h.by == use.seat != h.seat
        ]
        # Those before the card that set it off went to the discards for good.
        causes = use.targets[: use.ability.first_cost]
        fitting = fitting[max((n for n, h in enumerate(fitting) if h.card in causes), default=0) :]
    else:
        return None
    cards = [each.card for each in fitting]
    return tuple(c for c, _ in table.discard if c in cards and verb.card in c.kind.sorts)


def _target_fault(table: GameState, use: Use) -> Obstacle | None:
    """What is wrong with these targets, taken together."""
    if failed := unmet(table, use, use.ability.only_if):
        return failed
    player = table.players[use.seat]
    for verb in use.ability.steps:
        match verb:
            case verbs.PlaceOn(room):
                if not any(dungeon.placeable_on(table, player, r) for r in find(table, use, room)):
                    return Restriction.NO_ROOM_TO_PLACE
            case verbs.Repeat() if not repeatable(table, use, verb):
                return Restriction.NOTHING_TO_REPEAT
            case verbs.Equip(_, hero) if all(map(table.item_of, find(table, use, hero))):
                return Restriction.HAS_AN_ITEM
    return None


def repeatable(table: GameState, use: Use, verb: verbs.Repeat) -> list[Use]:
    """The effects that its room has for when it is built or uncovered."""
    return [
        triggers.set_off(Use(use.seat, room, each), each, Happening(When.BUILT, use.seat, room))
        for room in find(table, use, verb.room)
        for each in room.kind.abilities
        if each.part < 2 and (BUILT in each.triggers or UNCOVERED in each.triggers)
    ]


def item_uses(table: GameState, seat: int, item: Card) -> Iterator[Use]:
    """Its boss ability or, if that is a copy, each that it could stand for."""
    for ability in item.kind.activated:
        if not isinstance(verb := ability.steps[0], verbs.Mimic):
            yield Use(seat, item, ability)
            continue
        for other in one_of_each(candidates(table, Use(seat, item, ability), verb.source)):
            mimic = Card(item.id, item.kind.gaining(other.kind))
            gained = mimic.kind.abilities[len(item.kind.abilities) :]
            yield from (Use(seat, mimic, each) for each in gained)


def options(table: GameState, use: Use) -> Sequence[Any]:
    """What the next cost or target could be, whether or not the rest could then be chosen."""
    found, ability = _untaken(table, use), use.ability
    if ability.late_condition and len(use.targets) + 1 == len(ability.choices):
        return [each for each in found if not _target_fault(table, use.choosing(each))]
    return found


def _untaken(table: GameState, use: Use) -> Sequence[Any]:
    selector = use.ability.choices[len(use.targets)]
    found = candidates(table, use, selector)
    if _DESTROYING in table.in_use.aspects and len(use.targets) < use.ability.first_target:
        found = [each for each in found if not forbidden(table, _DESTROYING, each)]
    if not use.targets or selector.pick is not _CHOSEN or isinstance(selector, Players):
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
