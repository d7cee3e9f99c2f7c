"""Tries a build or a use on a copy of the table, and says how good the result is."""

from collections.abc import Sequence
from itertools import islice

from ..engine import look_ahead
from ..engine.effects.declaring import Occasion
from ..engine.effects.legality import completions, options
from ..engine.effects.resolving import Resolve, Trigger
from ..engine.figures import unmet
from ..model.cards import Card, Phase
from ..model.events import Target
from ..model.moves import Move
from ..model.places import NEW_STACK, Zone
from ..model.selectors import COVERED, YOURS, Pick, Relation, Rooms
from ..model.state import GameState, Stack, Use
from ..model.triggers import BUILT, When
from ..model.verbs import Boost, Repeat, Send, Show
from . import card_values
from .dungeon_summary import summary_of
from .evaluation import Evaluation

_MOST_WAYS = 4
_DECLARED = (When.CAST, When.ACTIVATED)


def after_builds(table: GameState, seat: int, moves: Sequence[Move]) -> list[float]:
    """The seat's merit after each build. A move with no card builds nothing."""
    evaluation = Evaluation(table, seat)
    stacks, merits = table.players[seat].dungeon, []
    for move in moves:
        evaluation.rebuild(with_room(stacks, move.card, move.slot) if move.card else stacks)
        merits.append(
            evaluation.merit() + (_on_building(evaluation, move.card) if move.card else 0)
        )
    return merits


def with_room(stacks: Sequence[Stack], room: Card, slot: int | None) -> list[Stack]:
    if slot == NEW_STACK:
        return [Stack(NEW_STACK, (room,)), *stacks]
    return [Stack(s.id, (*s.cards, room)) if s.id == slot else s for s in stacks]


def _on_building(evaluation: Evaluation, room: Card) -> float:
    """The room's when-built effects, less the card that it takes from the hand."""
    table, seat = evaluation.table, evaluation.seat
    gain = -0.5 * evaluation.future * card_values.in_hand(room.kind)
    for ability in room.kind.abilities:
        if BUILT not in ability.triggers or ability.part > 1:
            continue
        if any(isinstance(verb, Send) for verb in ability.steps):
            # A hero that it brings may be a soul or a wound, so only trying it can tell.
            use = Use(seat, room, ability)
            best = after_best_use(table, use, Trigger(use))
            gain += 0 if best is None else best - after_use(table, seat)
        elif (
            ability.only_if
            and not ability.late_condition
            and unmet(table, Use(seat, room, ability), ability.only_if)
        ):
            continue
        else:
            gain += evaluation.future * card_values.once((ability,), BUILT)
    return gain


def after_best_use(
    table: GameState, use: Use, occasion: Occasion, most: int = _MOST_WAYS
) -> float | None:
    """The user's merit with the best targets, or `None` if there are none to choose."""
    finished = islice(completions(table, use, likely), most)
    return max((after_use(table, use.seat, (occasion, way)) for way in finished), default=None)


def after_use(seen: GameState, seat: int, declared: tuple[Occasion, Use] | None = None) -> float:
    """The seat's merit once all that is pending has resolved, with nobody answering."""
    if not (declared or seen.pending):
        return Evaluation(seen, seat).merit()
    table = look_ahead.copy_of(seen)
    table.agenda = [task for task in table.agenda if isinstance(task, Resolve)]
    if declared:
        declared[0].accept(table, declared[1])
    gains = [0.0] * len(table.players)
    while table.agenda:
        task = table.agenda[-1]
        if isinstance(task, Resolve) and task.use in table.pending:
            for verb in task.use.ability.steps[task.step : task.step + 1]:
                for each, gain in card_values.of_step(table, task.use, verb, seat):
                    gains[each] += gain
        look_ahead.step(table)
    return Evaluation(table, seat, gains).merit()


def likely(table: GameState, use: Use) -> Sequence[Target]:
    """The options for a declaration's next choice that are worth a look."""
    selector, found = use.ability.choices[len(use.targets)], options(table, use)
    cards = [target for target in found if isinstance(target, Card)]
    if selector.zone is Zone.HAND and any(isinstance(verb, Show) for verb in use.ability.cost):
        return sorted(cards, key=lambda card: -card.kind.damage)[:1]
    if selector.zone is Zone.HAND:
        return sorted(cards, key=lambda card: card_values.in_hand(card.kind))[:1]
    if selector.relation in (Relation.ALIVE, Relation.VISITING):
        return cards[:2]
    if selector.zone is Zone.SOULS:
        return sorted(cards, key=lambda hero: -hero.kind.health)[:2]
    if selector.relation in COVERED or Repeat in map(type, use.ability.steps):
        return found
    if isinstance(selector, Rooms) and selector.pick is Pick.CHOSEN:
        return _likely_rooms(table, use, cards)
    if selector.zone is Zone.TOWN:
        damage = summary_of(table, table.players[use.seat]).damage
        return sorted(cards, key=lambda h: (h.kind.health > damage + 1, -h.kind.souls))
    return found


def _likely_rooms(table: GameState, use: Use, rooms: list[Card]) -> list[Card]:
    """The user's weakest room, to give up, or else the strongest that a hero has yet to pass."""
    rooms.sort(key=lambda room: -room.kind.damage - len(room.kind.treasure) / 2)
    visit = table.visit
    slot, own = len(use.targets), table.players[use.seat].rooms
    helps = any(
        isinstance(v, Boost) and v.room.slot == slot and v.amount.fixed > 0
        for v in use.ability.steps
    )
    if helps and table.phase is not Phase.ADVENTURE and use.ability.when not in _DECLARED:
        return [room for room in rooms if room in own][:1] or rooms[-1:]
    if use.ability.choices[slot].owner is YOURS:
        entered = [room for room in rooms if visit and room == visit.room]
        return list(dict.fromkeys(entered + rooms[-1:]))
    if table.phase is not Phase.ADVENTURE or table.active is None:
        return [room for room in rooms if room not in own][:2] or rooms
    stacks = table.players[table.active].dungeon
    first = visit.ahead - (table.active == use.seat) if visit else 0
    ahead = [stack.room for stack in stacks[max(0, first) :]]
    return [room for room in rooms if room in ahead][:1]
