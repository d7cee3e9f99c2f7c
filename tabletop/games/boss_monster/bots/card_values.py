"""What a card is worth, from its figures and effects alone. The unit is a card in hand."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product

from ..engine.actions import dungeon
from ..engine.effects.legality import remembered_discards
from ..engine.figures import amount_of, damage
from ..engine.selecting import find
from ..model import verbs
from ..model.abilities import Ability
from ..model.amounts import Bounds
from ..model.cards import Card, Family, Kind, by_strength
from ..model.places import DISCARD, includes
from ..model.state import GameState, Player, Use
from ..model.terms import SPELL
from ..model.triggers import ALWAYS, BUILT, DIES_HERE, ENTERS_HERE, LEVEL_UP, Scope, Trigger, When
from .verb_values import ability_value, verb_value

UNSEEN_CARD = 0.9

_USES_AHEAD = {
    BUILT: 0,
    LEVEL_UP: 0,
    ENTERS_HERE: 0,
    ALWAYS: 1.5,
    DIES_HERE: 0.7,
    Trigger(When.TURN_STARTS): 2,
    Trigger(When.TURN_ENDS): 2,
    Trigger(When.UNCOVERED, scope=Scope.THIS): 0.1,
    Trigger(When.DESTROYED, scope=Scope.THIS): 0.2,
}
"""How many more uses a built room's owner can expect. Entry effects count as damage instead."""


# The caches are keyed by abilities, not kinds: two card folders may give one name to two cards.
@lru_cache(maxsize=4096)
def once(abilities: tuple[Ability, ...], trigger: Trigger) -> float:
    """What the abilities that this sets off gain. One that waits for Level Up counts under that."""
    firsts = [each for each in abilities if each.part < 2]
    now = sum(ability_value(each) for each in firsts if trigger in each.triggers)
    later = sum(1.5 * max(ability_value(each), 0.5) for each in firsts if each.after_level_up)
    return now + later * (trigger == LEVEL_UP)


@lru_cache(maxsize=4096)
def in_play(abilities: tuple[Ability, ...]) -> float:
    """What a room's text adds while it is active, other than damage."""
    total = 0.0
    for ability in abilities:
        if ability.part > 1 or ability.from_hand:
            continue
        if ability.when is When.ACTIVATED:
            total += max(0.2, 0.5 * ability_value(ability))
        elif not (ability.when is When.ALWAYS and verbs.Boost in map(type, ability.steps)):
            uses = sum(_USES_AHEAD.get(each._replace(sort=None), 0.5) for each in ability.triggers)
            conditional = ability.when is not When.ALWAYS and Bounds in map(type, ability.only_if)
            total += uses * ability_value(ability) * (0.4 if conditional else 1)
    return total


@lru_cache(maxsize=4096)
def _of_text(abilities: tuple[Ability, ...]) -> float:
    return sum(min(max(ability_value(ability), 0), 4) for ability in abilities if ability.part < 2)


@by_strength
def in_hand(kind: Kind) -> float:
    if kind.family is Family.SPELL:
        return 0.8 + 0.4 * _of_text(kind.abilities)
    return 0.2 * kind.damage + 0.15 * len(kind.treasure) + 0.15 * _of_text(kind.abilities)


@by_strength
def of_item(kind: Kind) -> float:
    """Face up."""
    return 0.5 + 0.3 * _of_text(kind.activated)


def to_keep(table: GameState, player: Player, kind: Kind) -> float:
    """As `in_hand`, but more for a room that the player needs, and less for one with no base."""
    rooms = [card.kind for card in player.hand if card.kind.family is Family.ROOM]
    if kind.family is not Family.ROOM:
        return in_hand(kind)
    bases = [room for room in rooms if not room.advanced] + [room.kind for room in player.rooms]
    icons = {icon for base in bases for icon in base.treasure}
    if kind.advanced and icons.isdisjoint(kind.treasure):
        return in_hand(kind) / 2
    empty_places = table.rules.max_rooms - len(player.dungeon)
    scarce = not kind.advanced and sum(not room.advanced for room in rooms) <= min(3, empty_places)
    return in_hand(kind) + 0.6 * scarce + 0.3 * (len(rooms) < 2)


def of_hand(player: Player, seat: int) -> float:
    """What the player's hand is worth, as far as `seat` can tell."""
    if player.seat != seat:
        return UNSEEN_CARD * len(player.hand)
    return sum([in_hand(card.kind) for card in player.hand])


def of_step(table: GameState, use: Use, verb: verbs.Verb, seat: int) -> Iterator[tuple[int, float]]:  # noqa: C901
    """Each seat's gain from a step that depends on unseen cards or on choices still to come."""
    players = table.players
    match verb:
        case verbs.DiscardHand(who):
            yield from ((each, -of_hand(players[each], seat)) for each in find(table, use, who))
        case verbs.Draw(sort, count, who):
            gain = amount_of(table, use, count) * (1.5 if sort == SPELL else 0.7)
            yield from ((each, gain) for each in find(table, use, who))
        case verbs.Discard(_, count, who):
            for each in find(table, use, who):
                yield (
                    each,
                    -UNSEEN_CARD * min(amount_of(table, use, count), len(players[each].hand)),
                )
        case verbs.Steal(victim):
            for each in find(table, use, victim):
                stolen = UNSEEN_CARD * bool(players[each].hand)
                yield from ((each, -stolen), (use.seat, stolen))
        case verbs.Give(_, to, who):
            for giver, taker in product(find(table, use, who), find(table, use, to)):
                yield from ((giver, -0.4), (taker, 0.4))
        case verbs.PlaceOn(room):
            yield from _gift(table, use, find(table, use, room))
        case verbs.AddCounters() | verbs.RemoveCounters() | verbs.Summon() | verbs.Mimic():
            yield use.seat, verb_value(verb)
        case verbs.Sacrifice() | verbs.Build() | verbs.ExtraRooms() | verbs.HandStep():
            yield use.seat, _to_its_user(table, use, verb, seat)


def _gift(table: GameState, use: Use, rooms: Sequence[Card]) -> Iterator[tuple[int, float]]:
    """The user gives up its turn's room, and the rival's is covered by the weakest that fits."""
    for room in rooms:
        fitting = dungeon.placeable_on(table, table.players[use.seat], room)
        if found := table.locate(room):
            weakest = min((card.kind.damage for card in fitting), default=1)
            yield (
                found[0].seat,
                1.4 * (weakest - damage(table, room)) - in_play(room.kind.abilities),
            )
    growing = len(table.players[use.seat].dungeon) < table.rules.max_rooms
    yield use.seat, -3 if growing else -1


def _to_its_user(table: GameState, use: Use, verb: verbs.Verb, seat: int) -> float:
    player = table.players[use.seat]
    if isinstance(verb, verbs.Take) and verb.places == (DISCARD,):
        seen = [card for card, known_to in table.discard if includes(known_to, seat)]
        seen = list(remembered_discards(table, use, verb) or seen)
        found = [c.kind for c in seen if verb.card in c.kind.sorts and c not in use.paid]
        found = [kind for kind in found if len(kind.treasure) >= verb.icons]
        return sum(sorted(map(in_hand, found))[-verb.count :])
    if isinstance(verb, verbs.Build | verbs.ExtraRooms) and use.seat == seat:
        if isinstance(verb, verbs.Build) and verb.on_top:
            return _best_cover(table, player, verb)
        return 2.5 if dungeon.build_moves(table, player, player.hand) else 0
    return verb_value(verb)


def _best_cover(table: GameState, player: Player, verb: verbs.Build) -> float:
    """The most that building on top of a room adds to the dungeon, less the card."""
    tops = {stack.id: stack.cards[-1].kind.damage for stack in player.dungeon if stack.room}
    moves = dungeon.moves_to_build(table, player, verb.room, on_top=True)
    gains = (move.card.kind.damage - tops[move.slot or 0] for move in moves if move.card)
    return 1.4 * max(gains, default=0) - 0.5
