"""Building, destroying and rearranging rooms."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto

from tabletop.core.record import quickly

from ...model.cards import Card, Cards, Family, Kind, Treasure, one_of_each, without
from ...model.events import (
    CardMoved,
    CountersChanged,
    DungeonReversed,
    How,
    RoomDeactivated,
    RoomsExchanged,
    RoomsSwapped,
    RoomUncovered,
)
from ...model.moves import Act, Move
from ...model.places import EVERYONE, NEW_STACK, Place, Zone, hand_of, only, place_at
from ...model.rules import MOST_COUNTERS, BuildOver, Rules
from ...model.selectors import Pick, Relation
from ...model.state import GameState, Modifier, Player, Stack, Use, Visit
from ...model.terms import ROOM, Sort
from ...model.triggers import When
from ...model.verbs import Aspect, Forbid, LastingVerb, ThisTurn
from .. import figures
from ..figures import forbidden
from ..selecting import find
from . import memory, piles, triggers


class SlotFault(Enum):
    """Why a room may not go in a slot."""

    NEEDS_A_BASE = auto()
    FULL = auto()
    FACE_DOWN = auto()
    DEACTIVATED = auto()
    NO_MATCH = auto()


_NEEDS_A_BASE, _FULL, _FACE_DOWN, _DEACTIVATED, _NO_MATCH = SlotFault
_ROOM, _BUILD, _COVERING, _MATCHING = Family.ROOM, Act.BUILD, Aspect.COVERING, BuildOver.MATCHING
_BUILDING, _DESTROYING, _DUNGEON = Aspect.BUILDING, Aspect.DESTROYING, Zone.DUNGEON
_BUILT, _DESTROYED, _PLACE = When.BUILT, When.DESTROYED, How.PLACE


def lay(table: GameState, player: Player, stacks: Iterable[Stack]) -> None:
    """Set a dungeon, and work out its active rooms and abilities. Call it after any change."""
    player.dungeon = tuple(stacks)
    player.rooms = player.activated = player.standing = ()
    for stack in player.dungeon:
        if room := stack.room:
            player.rooms += (room,)
    for card in (*player.rooms, player.boss):
        kind = card.kind
        for ability in kind.activated:
            player.activated += (Use(player.seat, card, ability),)
        if kind.standing:
            player.standing += tuple(figures.standing_of(player.seat, card))
    table.standing = ()
    for seat in table.order:
        table.standing += table.players[seat].standing


def _replace_stack(table: GameState, player: Player, stack: Stack) -> None:
    lay(table, player, [stack if old.id == stack.id else old for old in player.dungeon])


def place_of(player: Player, stack: Stack) -> Place:
    return place_at(_DUNGEON, player.seat, stack.id)


def slot_obstacle(
    table: GameState, player: Player, room: Kind, stack: Stack | None
) -> SlotFault | Modifier | None:
    """What keeps the room from going on this stack or, given none, at the left."""
    if stack is None:
        return _obstacle_at_the_left(table, player, room)
    if (below := stack.room) is None:
        return _FACE_DOWN if stack.face_down else _DEACTIVATED
    icons, bans = figures.icons(table, below), forbidden(table, _COVERING, below)
    return _obstacle_on_top(table.rules, room, icons, bans)


def _obstacle_at_the_left(table: GameState, player: Player, room: Kind) -> SlotFault | None:
    if room.advanced:
        return _NEEDS_A_BASE
    return _FULL if len(player.dungeon) >= table.rules.max_rooms else None


def _obstacle_on_top(
    rules: Rules, room: Kind, icons: tuple[Treasure, ...], bans: Sequence[Modifier] = ()
) -> SlotFault | Modifier | None:
    """`icons` and `bans` are those of the room below."""
    for icon in room.treasure:
        if icon in icons:
            break
    else:
        if not room.on_any_room and (room.advanced or rules.build_over is _MATCHING):
            return _NO_MATCH
    for ban in bans:
        if _bans(ban.verb, room):
            return ban
    return None


def _bans(verb: LastingVerb, room: Kind) -> bool:
    return isinstance(verb, Forbid) and verb.card in room.sorts


def could_cover(rules: Rules, beneath: Cards, room: Kind) -> bool:
    """Whether a face-down card on these rooms could be this one."""
    if room.family is not _ROOM:
        return False
    if not beneath:
        return not room.advanced
    below = beneath[-1].kind
    for _, verb, _, aspect in below.standing:
        if aspect is _COVERING and _bans(verb, room):
            return False
    return not _obstacle_on_top(rules, room, below.treasure)


def buildable(table: GameState, player: Player, cards: Iterable[Card]) -> list[Card]:
    """One of each of the rooms among these that the player is not forbidden to build."""
    rooms = one_of_each(cards, ROOM)
    for ban in forbidden(table, _BUILDING, player.seat):
        rooms = [room for room in rooms if not _bans(ban.verb, room.kind)]
    return rooms


def build_moves(table: GameState, player: Player, cards: Iterable[Card]) -> list[Move]:
    if not (rooms := buildable(table, player, cards)):
        return []
    moves, bases, hand, rules = [], [], hand_of(player.seat), table.rules
    for number, stack in enumerate(player.dungeon, 1):
        if below := stack.room:
            icons, bans = figures.icons(table, below), forbidden(table, _COVERING, below)
            bases.append((f" on room {number}", stack.id, icons, bans))
    for card in rooms:
        room = card.kind
        if _obstacle_at_the_left(table, player, room) is None:
            text = f"build {room.name} as a new room"
            moves.append(quickly(Move, (text, _BUILD, card, hand, NEW_STACK, None, 0, None)))
        for where, slot, icons, bans in bases:
            if _obstacle_on_top(rules, room, icons, bans) is None:
                text = f"build {room.name}{where}"
                moves.append(quickly(Move, (text, _BUILD, card, hand, slot, None, 0, None)))
    return moves


def moves_to_build(table: GameState, player: Player, sort: Sort, *, on_top: bool) -> list[Move]:
    moves = build_moves(table, player, [card for card in player.hand if sort in card.kind.sorts])
    return [move for move in moves if not (on_top and move.slot == NEW_STACK)]


def placeable_on(table: GameState, builder: Player, room: Card) -> list[Card]:
    """The builder's rooms that could go on this room, in anyone's dungeon."""
    if (found := table.locate(room)) is None:
        return []
    owner, stack = found[0], found[0].dungeon[found[1]]
    rooms = buildable(table, builder, builder.hand)
    return [each for each in rooms if not slot_obstacle(table, owner, each.kind, stack)]


def build(table: GameState, player: Player, move: Move, *, face_up: bool = False) -> None:
    card, hand = move.card, hand_of(player.seat)
    assert card is not None
    player.hand = without(player.hand, card)
    stacks, place = list(player.dungeon), 0
    if move.slot == NEW_STACK:
        table.stacks_built += 1
        stacks.insert(0, stack := Stack(table.stacks_built, (), card))
        if (visit := table.visit) and visit.seat == player.seat:
            visit.ahead += 1
    else:
        place = [each.id for each in stacks].index(move.slot or 0)
        stack = Stack(stacks[place].id, stacks[place].cards, card)
    stacks[place] = turned_up(table, player, stack) if face_up else stack
    lay(table, player, stacks)
    if face_up:
        _rehouse(table, player)
        table.emit(CardMoved(card, hand, place_of(player, stack), How.BUILD))
        note_built(table, player, [card])
    else:
        memory.placed(player)
        table.emit(CardMoved(card, hand, place_of(player, stack), _PLACE, only(player.seat)))


def turned_up(table: GameState, player: Player, stack: Stack) -> Stack:
    if stack.face_down is None:
        return stack
    memory.lost(player, stack.face_down, EVERYONE)
    if stack.cards:
        _wipe(table, stack.cards[-1])
    return Stack(stack.id, (*stack.cards, stack.face_down))


def note_built(table: GameState, player: Player, rooms: list[Card]) -> None:
    triggers.check_level_up(table, player)
    for room in rooms:
        triggers.notice(table, _BUILT, player.seat, room)


def _wipe(table: GameState, room: Card) -> None:
    """A room that is no longer the top of its stack loses its counters and what was put on it."""
    if (state := table.state_of(room)).counters:
        table.set_state(room, state._replace(counters=0))
    if table.this_turn and table.rules.later_rulings:
        table.this_turn = tuple(each for each in table.this_turn if not _is_on(table, each, room))


def _is_on(table: GameState, modifier: Modifier, room: Card) -> bool:
    use, subject = modifier.use, modifier.subject
    if isinstance(modifier.verb, ThisTurn):
        referents = (trigger.referent for trigger in modifier.verb.ability.triggers)
        return any(each is not None and use.targets[each] == room for each in referents)
    if subject.relation is Relation.THIS:
        return use.card == room
    return subject.pick is not Pick.EACH and room in find(table, use, subject)


def _rehouse(table: GameState, player: Player, place: int | None = None) -> None:
    """A hero whose room is built over or swapped counts as in the room that took its place."""
    visit = table.visit
    if not (visit and visit.seat == player.seat and table.rules.later_rulings) or visit.evicted:
        return
    own = (stack for stack in player.dungeon if stack.id == visit.stack)
    stack = next(own, None) if place is None else player.dungeon[place]
    if stack:
        _move_in(table, visit, stack)


def _move_in(table: GameState, visit: Visit, stack: Stack) -> None:
    """The hero counts as in this stack's room, and takes no new damage from it."""
    if stack.room and stack.room != visit.room:
        dealt = None if visit.dealt is None else figures.damage_to(table, stack.room, visit.hero)
        visit.stack, visit.room, visit.dealt = stack.id, stack.room, dealt


def take_back(table: GameState, player: Player) -> None:
    """Return the face-down rooms to the hand."""
    for stack in player.dungeon:
        if card := stack.face_down:
            _uncover(table, player, Stack(stack.id, stack.cards))
            player.hand += (card,)
            hand = hand_of(player.seat)
            table.emit(
                CardMoved(card, place_of(player, stack), hand, How.RETURN, only(player.seat))
            )


def _uncover(table: GameState, player: Player, stack: Stack) -> None:
    if stack.cards:
        _replace_stack(table, player, stack)
    else:
        lay(table, player, [other for other in player.dungeon if other.id != stack.id])


def destroy(table: GameState, room: Card, by: int | None = None) -> None:
    destroy_together(table, [room], by)


def destroy_together(table: GameState, rooms: Iterable[Card], by: int | None) -> None:
    """A room that one of them uncovers is not set off by the destruction of the others."""
    doomed = [room for room in rooms if not forbidden(table, _DESTROYING, room)]
    for room in doomed:
        if found := table.locate(room):
            triggers.notice(table, _DESTROYED, found[0].seat, room, by=by)
    for room in doomed:
        if found := table.locate(room):
            piles.to_discard(table, room, _remove_top(table, *found, by), How.DESTROY)


def pick_up(table: GameState, room: Card, by: int) -> None:
    if found := table.locate(room):
        piles.to_hand(table, found[0], room, _remove_top(table, *found, by), How.PICK_UP, EVERYONE)


def _remove_top(table: GameState, player: Player, place: int, by: int | None) -> Place:
    stack = player.dungeon[place]
    *beneath, room = stack.cards
    _wipe(table, room)
    _uncover(table, player, Stack(stack.id, tuple(beneath)))
    if (visit := table.visit) and visit.seat == player.seat:
        if not beneath and place < visit.ahead:
            visit.ahead -= 1
        visit.evicted |= visit.room == room
    if beneath:
        triggers.notice(table, When.UNCOVERED, player.seat, beneath[-1], by=by)
    return place_of(player, stack)


def deactivate(table: GameState, room: Card) -> None:
    if (found := table.locate(room)) and not forbidden(table, Aspect.DEACTIVATING, room):
        player, place = found
        stack = player.dungeon[place]
        _replace_stack(table, player, Stack(stack.id, stack.cards, deactivated=True))
        table.emit(RoomDeactivated(room, place_of(player, stack)))


def swap(table: GameState, one: Card, other: Card) -> None:
    first, second = table.locate(one), table.locate(other)
    if not (first and second and first[0] is second[0]):
        return
    player, stacks, visit = first[0], list(first[0].dungeon), table.visit
    before: list[int | None] = [stack.id for stack in stacks]
    stacks[first[1]], stacks[second[1]] = stacks[second[1]], stacks[first[1]]
    lay(table, player, stacks)
    if visit and visit.stack in before and not visit.sent:
        if table.rules.later_rulings:
            _rehouse(table, player, before.index(visit.stack))
        else:
            after: list[int | None] = [stack.id for stack in stacks]
            visit.ahead = after.index(visit.stack) + 1
    table.emit(RoomsSwapped(player.seat, (one, other)))


def exchange(table: GameState, one: Card, other: Card) -> None:
    """Two stacks of different dungeons change places. A hero inside keeps its place in the row."""
    first, second = table.locate(one), table.locate(other)
    if not (first and second) or first[0] is second[0]:
        return
    given = first[0].dungeon[first[1]], second[0].dungeon[second[1]]
    for (player, _), old, new in zip((first, second), given, given[::-1], strict=True):
        lay(table, player, (new if stack == old else stack for stack in player.dungeon))
    for (player, place), old in zip((first, second), given, strict=True):
        if (visit := table.visit) and visit.stack == old.id and visit.seat == player.seat:
            _move_in(table, visit, player.dungeon[place])
    table.emit(RoomsExchanged((one, other)))


def reverse(table: GameState, player: Player) -> None:
    """A hero inside keeps its place in the row."""
    before: list[int | None] = [stack.id for stack in player.dungeon]
    lay(table, player, player.dungeon[::-1])
    if (visit := table.visit) and visit.stack in before and not visit.sent:
        _rehouse(table, player, before.index(visit.stack))
    table.emit(DungeonReversed(player.seat))


def stack_with(table: GameState, room: Card) -> tuple[Player, int] | None:
    """The owner of a face-up room, covered or not, and its stack's place from the left."""
    for player in table.players:
        for place, stack in enumerate(player.dungeon):
            if room in stack.cards:
                return player, place
    return None


def bring_to_top(table: GameState, room: Card, by: int) -> None:
    if found := stack_with(table, room):
        player, old = found[0], found[0].dungeon[found[1]]
        _wipe(table, old.cards[-1])
        _replace_stack(table, player, Stack(old.id, (*without(old.cards, room), room)))
        _rehouse(table, player)
        table.emit(RoomUncovered(room, place_of(player, old)))
        triggers.notice(table, When.UNCOVERED, player.seat, room, by=by)


def add_counters(table: GameState, card: Card, change: int) -> None:
    """Only an active room or a boss can hold any."""
    state = table.state_of(card)
    change = min(max(change, -state.counters), MOST_COUNTERS - state.counters)
    if change and (card.kind.family is Family.BOSS or table.locate(card)):
        table.set_state(card, state._replace(counters=state.counters + change))
        table.emit(CountersChanged(card, change))
