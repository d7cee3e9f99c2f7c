"""Tries a build or a use on a copy of the table, and says how good the result is."""

from collections.abc import Iterator, Sequence
from itertools import islice

from ..engine.effects.ability import When
from ..engine.effects.declaring import Occasion, options
from ..engine.effects.hero_verbs import Send
from ..engine.effects.resolving import Resolve
from ..engine.effects.selector import MINE
from ..engine.effects.triggers import Trigger
from ..model.cards import Card, Phase
from ..model.events import Target
from ..model.moves import Move
from ..model.places import NEW_STACK, Zone
from ..model.state import GameState, Stack, Use
from . import card_values
from .dungeon_summary import lair_of
from .evaluation import Evaluation

_MOST_WAYS = 4


def after_builds(table: GameState, seat: int, moves: Sequence[Move]) -> list[float]:
    """A move with no card builds nothing."""
    outlook = Evaluation(table, seat)
    stacks, merits = table.players[seat].dungeon, []
    for move in moves:
        outlook.rebuild(with_room(stacks, move.card, move.slot) if move.card else stacks)
        merits.append(outlook.merit() + (_on_building(outlook, move.card) if move.card else 0))
    return merits


def with_room(stacks: Sequence[Stack], room: Card, slot: int | None) -> list[Stack]:
    if slot == NEW_STACK:
        return [Stack(NEW_STACK, (room,)), *stacks]
    return [Stack(s.id, (*s.cards, room)) if s.id == slot else s for s in stacks]


def _on_building(outlook: Evaluation, room: Card) -> float:
    """The room's when-built effects, less the card that it takes from the hand."""
    table, seat = outlook.table, outlook.seat
    gain = -0.5 * outlook.future * card_values.in_hand(room.kind)
    for number, ability in enumerate(room.kind.abilities):
        if ability.when is not When.BUILT:
            continue
        if any(isinstance(verb, Send) for verb in ability.steps):
            # A hero may be a gift or a wound, so this one is tried out.
            use = Use(seat, room, number)
            best = after_best_use(table, use, Trigger(use))
            gain += 0 if best is None else best - after_use(table, seat)
        else:
            gain += outlook.future * card_values.once((ability,), When.BUILT)
    return gain


def after_best_use(
    table: GameState, use: Use, occasion: Occasion, most: int = _MOST_WAYS
) -> float | None:
    """`None` if the declaration cannot be finished."""
    finished = islice(_ways(table, use), most)
    return max((after_use(table, use.seat, (occasion, way)) for way in finished), default=None)


def best_way(table: GameState, use: Use, occasion: Occasion) -> Use | None:
    finished = islice(_ways(table, use), _MOST_WAYS)
    return max(finished, key=lambda way: after_use(table, use.seat, (occasion, way)), default=None)


def after_use(seen: GameState, seat: int, declared: tuple[Occasion, Use] | None = None) -> float:
    """Once all that is pending has resolved, with nobody answering."""
    if not (declared or seen.pending):
        return Evaluation(seen, seat).merit()
    table = seen.copy()
    table.quiet, table.asked = True, None
    table.agenda = [task for task in table.agenda if isinstance(task, Resolve)]
    if declared:
        declared[0].accept(table, declared[1])
    gains = [0.0] * len(table.players)
    while table.agenda:
        task = table.agenda.pop()
        if isinstance(task, Resolve) and task.use in table.pending:
            for verb in task.use.ability.steps[task.step : task.step + 1]:
                for each, gain in card_values.of_step(table, task.use, verb, seat):
                    gains[each] += gain
        task.run(table)
        if table.asked is not None:
            table.agenda.pop()
            table.asked = None
    return Evaluation(table, seat, gains).merit()


def _ways(table: GameState, use: Use) -> Iterator[Use]:
    if len(use.targets) == len(use.ability.choices):
        yield use
    else:
        for target in likely(table, use):
            yield from _ways(table, use.choosing(target))


def likely(table: GameState, use: Use) -> Sequence[Target]:
    """The options for a declaration's next choice that are worth a look."""
    selector, found = use.ability.choices[len(use.targets)], options(table, use)
    cards = [target for target in found if isinstance(target, Card)]
    if selector.zone is Zone.HAND:
        return sorted(cards, key=lambda card: card_values.in_hand(card.kind))[:1]
    if selector.zone is Zone.SOULS:
        return sorted(cards, key=lambda hero: -hero.kind.health)[:2]
    if selector.noun == "room":
        return _likely_rooms(table, use, cards)
    if selector.zone is Zone.TOWN:
        damage = lair_of(table, table.players[use.seat]).damage
        return sorted(cards, key=lambda h: (h.kind.health > damage + 1, -h.kind.souls))
    return found


def _likely_rooms(table: GameState, use: Use, rooms: list[Card]) -> list[Card]:
    """One's own feeblest, to be given up; else the fiercest that a hero has yet to get past."""
    rooms.sort(key=lambda room: -room.kind.damage - len(room.kind.treasure) / 2)
    visit = table.visit
    if use.ability.choices[len(use.targets)].side == MINE:
        entered = [room for room in rooms if visit and room == visit.room]
        return list(dict.fromkeys(entered + rooms[-1:]))
    if table.phase is not Phase.ADVENTURE or table.active is None:
        return [room for room in rooms if room not in table.players[use.seat].rooms][:2] or rooms
    stacks = table.players[table.active].dungeon
    first = visit.ahead - (table.active == use.seat) if visit else 0
    ahead = [stack.room for stack in stacks[max(0, first) :]]
    return [room for room in rooms if room in ahead][:1]
