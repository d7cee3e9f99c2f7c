"""Building, destroying and rearranging rooms."""

from collections.abc import Iterable
from enum import Enum, auto

from ...model.abilities import When
from ...model.cards import Card, Cards, Family, Kind, one_of_each, without
from ...model.events import CardMoved, How, RoomDeactivated, RoomsSwapped
from ...model.moves import Act, Move
from ...model.places import EVERYONE, NEW_STACK, Place, Zone, hand_of, only
from ...model.rules import BuildOver, Rules
from ...model.state import GameState, Modifier, Player, Stack, Use
from ...model.verbs import Aspect, BanOnTop, LastingVerb
from ..figures import bearing_on
from . import memory, piles, triggers


class SlotFault(Enum):
    """Why a room may not go in a slot."""

    NEEDS_A_BASE = auto()
    FULL = auto()
    FACE_DOWN = auto()
    DEACTIVATED = auto()
    NO_MATCH = auto()


_NEEDS_A_BASE, _FULL, _FACE_DOWN, _DEACTIVATED, _NO_MATCH = SlotFault


def lay(table: GameState, player: Player, stacks: Iterable[Stack]) -> None:
    """Set a dungeon, and work out its active rooms and abilities. Call it after any change."""
    player.dungeon = tuple(stacks)
    player.rooms = tuple([room for stack in player.dungeon if (room := stack.room)])
    activated, standing = [], []
    for card in (*player.rooms, player.boss):
        for number, _ in card.kind.activated:
            activated.append(Use(player.seat, card, number))
        for number, verb, subject in card.kind.standing:
            standing.append(Modifier(verb, Use(player.seat, card, number), subject))
    player.activated, player.standing = tuple(activated), tuple(standing)
    table.standing = ()
    for seat in table.order:
        table.standing += table.players[seat].standing


def _replace_stack(table: GameState, player: Player, stack: Stack) -> None:
    lay(table, player, [stack if old.id == stack.id else old for old in player.dungeon])


def place_of(player: Player, stack: Stack) -> Place:
    return Place(Zone.DUNGEON, player.seat, stack.id)


def slot_obstacle(
    table: GameState, player: Player, room: Kind, stack: Stack | None
) -> SlotFault | Modifier | None:
    """What keeps the room from going on this stack or, given none, at the left."""
    if stack is None:
        if room.advanced:
            return _NEEDS_A_BASE
        return _FULL if len(player.dungeon) >= table.rules.max_rooms else None
    if (below := stack.room) is None:
        return _FACE_DOWN if stack.face_down else _DEACTIVATED
    if not _matches(table.rules, room, below):
        return _NO_MATCH
    for modifier in bearing_on(table, Aspect.COVERING, below):
        if _bans(modifier.verb, room):
            return modifier
    return None


def _bans(verb: LastingVerb, room: Kind) -> bool:
    return isinstance(verb, BanOnTop) and verb.card in room.sorts


def _matches(rules: Rules, room: Kind, below: Card) -> bool:
    must_match = room.advanced or rules.build_over is BuildOver.MATCHING
    return not (must_match and set(room.treasure).isdisjoint(below.kind.treasure))


def could_cover(rules: Rules, beneath: Cards, room: Kind) -> bool:
    """Whether a face-down card on these rooms could be this one."""
    if room.family is not Family.ROOM:
        return False
    if not beneath:
        return not room.advanced
    banned = any(_bans(verb, room) for _, verb, _ in beneath[-1].kind.standing)
    return _matches(rules, room, beneath[-1]) and not banned


def build_moves(table: GameState, player: Player, cards: Iterable[Card]) -> list[Move]:
    if bearing_on(table, Aspect.BUILDING, player.seat):
        return []
    hand, building, room = hand_of(player.seat), Act.BUILD, Family.ROOM
    slots: list[tuple[Stack | None, int, str]] = [(None, NEW_STACK, "as a new room")]
    slots += [(stack, stack.id, f"on room {n}") for n, stack in enumerate(player.dungeon, 1)]
    return [
        Move(f"build {card.kind.name} {where}", building, card, hand, slot)
        for card in one_of_each([card for card in cards if card.kind.family is room])
        for stack, slot, where in slots
        if slot_obstacle(table, player, card.kind, stack) is None
    ]


def build(table: GameState, player: Player, move: Move, *, face_up: bool = False) -> None:
    card, hand = move.card, hand_of(player.seat)
    assert card is not None
    player.hand = without(player.hand, card)
    if move.slot == NEW_STACK:
        table.stacks_built += 1
        player.dungeon = (Stack(table.stacks_built, (), card), *player.dungeon)
        if (visit := table.visit) and visit.seat == player.seat:
            table.visit = visit._replace(ahead=visit.ahead + 1)
    below = next((stack for stack in player.dungeon if stack.id == move.slot), player.dungeon[0])
    stack = Stack(below.id, below.cards, card)
    _replace_stack(table, player, turned_up(player, stack) if face_up else stack)
    if face_up:
        table.emit(CardMoved(card, hand, place_of(player, stack), How.BUILD))
        note_built(table, player, [card])
    else:
        memory.placed(player)
        table.emit(CardMoved(card, hand, place_of(player, stack), How.PLACE, only(player.seat)))


def turned_up(player: Player, stack: Stack) -> Stack:
    if stack.face_down is None:
        return stack
    memory.lost(player, stack.face_down, EVERYONE)
    return Stack(stack.id, (*stack.cards, stack.face_down))


def note_built(table: GameState, player: Player, rooms: list[Card]) -> None:
    triggers.check_level_up(table, player)
    for room in rooms:
        triggers.notice(table, player, When.BUILT, only=room)
        triggers.notice(table, player, When.YOU_BUILD, room)
        by_type = When.YOU_BUILD_MONSTER if room.kind.monster else When.YOU_BUILD_TRAP
        triggers.notice(table, player, by_type, room)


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
        lay(table, player, (other for other in player.dungeon if other.id != stack.id))


def destroy(table: GameState, room: Card) -> None:
    if (found := table.locate(room)) is None:
        return
    player, place = found
    stack = player.dungeon[place]
    triggers.notice(table, player, When.ROOM_DESTROYED, room)
    _uncover(table, player, Stack(stack.id, stack.cards[:-1]))
    if (visit := table.visit) and visit.seat == player.seat:
        gap_closed = len(stack.cards) == 1 and place < visit.ahead
        evicted = visit.evicted or visit.room == room
        table.visit = visit._replace(ahead=visit.ahead - gap_closed, evicted=evicted)
    piles.to_discard(table, room, place_of(player, stack), How.DESTROY)


def deactivate(table: GameState, room: Card) -> None:
    if found := table.locate(room):
        player, place = found
        stack = player.dungeon[place]
        _replace_stack(table, player, stack._replace(deactivated=True))
        table.emit(RoomDeactivated(room, place_of(player, stack)))


def swap(table: GameState, one: Card, other: Card) -> None:
    first, second = table.locate(one), table.locate(other)
    if not (first and second and first[0] is second[0]):
        return
    player, stacks = first[0], list(first[0].dungeon)
    stacks[first[1]], stacks[second[1]] = stacks[second[1]], stacks[first[1]]
    lay(table, player, stacks)
    ids: list[int | None] = [stack.id for stack in stacks]
    if (visit := table.visit) and visit.stack in ids and not visit.sent:
        table.visit = visit._replace(ahead=ids.index(visit.stack) + 1)
    table.emit(RoomsSwapped(player.seat, (one, other)))
