"""Tries a build or a use on a copy of the table, and says how good the result is."""

from collections.abc import Iterator, Sequence
from itertools import islice

from tabletop.games.boss_monster.bots import worth
from tabletop.games.boss_monster.bots.lairs import lair_of
from tabletop.games.boss_monster.bots.outlook import Outlook
from tabletop.games.boss_monster.cards import Card, Phase
from tabletop.games.boss_monster.effects.ability import When
from tabletop.games.boss_monster.effects.declaring import Occasion, options
from tabletop.games.boss_monster.effects.hero_verbs import Send
from tabletop.games.boss_monster.effects.resolving import Resolve
from tabletop.games.boss_monster.effects.selector import MINE
from tabletop.games.boss_monster.effects.triggers import Trigger
from tabletop.games.boss_monster.events import Target
from tabletop.games.boss_monster.moves import Move
from tabletop.games.boss_monster.places import NEW_STACK, Zone
from tabletop.games.boss_monster.tableau import Stack, Table, Use

_MOST_WAYS = 4


def after_builds(table: Table, seat: int, moves: Sequence[Move]) -> list[float]:
    """A move with no card builds nothing."""
    outlook = Outlook(table, seat)
    stacks, merits = table.players[seat].dungeon, []
    for move in moves:
        outlook.rebuild(with_room(stacks, move.card, move.slot) if move.card else stacks)
        merits.append(outlook.merit() + (_on_building(outlook, move.card) if move.card else 0))
    return merits


def with_room(stacks: Sequence[Stack], room: Card, slot: int | None) -> list[Stack]:
    if slot == NEW_STACK:
        return [Stack(NEW_STACK, (room,)), *stacks]
    return [Stack(s.id, (*s.cards, room)) if s.id == slot else s for s in stacks]


def _on_building(outlook: Outlook, room: Card) -> float:
    """The room's when-built effects, less the card that it takes from the hand."""
    table, seat = outlook.table, outlook.seat
    gain = -0.5 * outlook.future * worth.in_hand(room.kind)
    for number, ability in enumerate(room.kind.abilities):
        if ability.when is not When.BUILT:
            continue
        if any(isinstance(verb, Send) for verb in ability.steps):
            # A hero may be a gift or a wound, so this one is tried out.
            use = Use(seat, room, number)
            best = after_best_use(table, use, Trigger(use))
            gain += 0 if best is None else best - after_use(table, seat)
        else:
            gain += outlook.future * worth.once((ability,), When.BUILT)
    return gain


def after_best_use(
    table: Table, use: Use, occasion: Occasion, most: int = _MOST_WAYS
) -> float | None:
    """`None` if the declaration cannot be finished."""
    finished = islice(_ways(table, use), most)
    return max((after_use(table, use.seat, (occasion, way)) for way in finished), default=None)


def best_way(table: Table, use: Use, occasion: Occasion) -> Use | None:
    finished = islice(_ways(table, use), _MOST_WAYS)
    return max(finished, key=lambda way: after_use(table, use.seat, (occasion, way)), default=None)


def after_use(seen: Table, seat: int, declared: tuple[Occasion, Use] | None = None) -> float:
    """Once all that is pending has resolved, with nobody answering."""
    if not (declared or seen.pending):
        return Outlook(seen, seat).merit()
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
                for each, gain in worth.of_step(table, task.use, verb, seat):
                    gains[each] += gain
        task.run(table)
        if table.asked is not None:
            table.agenda.pop()
            table.asked = None
    return Outlook(table, seat, gains).merit()


def _ways(table: Table, use: Use) -> Iterator[Use]:
    if len(use.targets) == len(use.ability.choices):
        yield use
    else:
        for target in likely(table, use):
            yield from _ways(table, use.choosing(target))


def likely(table: Table, use: Use) -> Sequence[Target]:
    """The options for a declaration's next choice that are worth a look."""
    selector, found = use.ability.choices[len(use.targets)], options(table, use)
    cards = [target for target in found if isinstance(target, Card)]
    if selector.zone is Zone.HAND:
        return sorted(cards, key=lambda card: worth.in_hand(card.kind))[:1]
    if selector.zone is Zone.SOULS:
        return sorted(cards, key=lambda hero: -hero.kind.health)[:2]
    if selector.noun == "room":
        return _likely_rooms(table, use, cards)
    if selector.zone is Zone.TOWN:
        damage = lair_of(table, table.players[use.seat]).damage
        return sorted(cards, key=lambda h: (h.kind.health > damage + 1, -h.kind.souls))
    return found


def _likely_rooms(table: Table, use: Use, rooms: list[Card]) -> list[Card]:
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
