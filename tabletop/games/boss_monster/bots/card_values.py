"""What a card is worth, from its figures and effects alone. The unit is a card in hand."""

from collections.abc import Iterator
from functools import lru_cache

from ..engine.actions import dungeon
from ..engine.selecting import find
from ..model import verbs
from ..model.abilities import Ability, When
from ..model.cards import Family, Kind
from ..model.places import DISCARD, includes
from ..model.state import GameState, Player, Use
from ..model.terms import SPELL
from .verb_values import ability_value, verb_value

UNSEEN_CARD = 0.9

_USES_AHEAD = {
    When.BUILT: 0,
    When.LEVEL_UP: 0,
    When.HERO_ENTERS: 0,
    When.ALWAYS: 1.5,
    When.HERO_DIES: 0.7,
}
"""How many more uses a built room's owner can expect. Entry effects count as damage instead."""


# The caches are keyed by abilities, not kinds: two card folders may give one name to two cards.
@lru_cache(maxsize=4096)
def once(abilities: tuple[Ability, ...], when: When) -> float:
    return sum(ability_value(ability) for ability in abilities if ability.when is when)


@lru_cache(maxsize=4096)
def in_play(abilities: tuple[Ability, ...]) -> float:
    """What a room's text adds while it is active, other than damage."""
    total = 0.0
    for ability in abilities:
        if ability.when is When.ACTIVATED:
            total += max(0.2, 0.5 * ability_value(ability))
        elif not (ability.when is When.ALWAYS and verbs.Boost in map(type, ability.steps)):
            total += _USES_AHEAD.get(ability.when, 0.5) * ability_value(ability)
    return total


@lru_cache(maxsize=4096)
def _of_text(abilities: tuple[Ability, ...]) -> float:
    return sum(min(max(ability_value(ability), 0), 4) for ability in abilities)


def in_hand(kind: Kind) -> float:
    if kind.family is Family.SPELL:
        return 0.8 + 0.4 * _of_text(kind.abilities)
    return 0.2 * kind.damage + 0.15 * len(kind.treasure) + 0.15 * _of_text(kind.abilities)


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
    return sum(in_hand(card.kind) for card in player.hand)


def of_step(table: GameState, use: Use, verb: verbs.Verb, seat: int) -> Iterator[tuple[int, float]]:
    """Each seat's gain from a step that depends on unseen cards or on choices still to come."""
    players = table.players
    match verb:
        case verbs.DiscardHand(who):
            yield from ((each, -of_hand(players[each], seat)) for each in find(table, use, who))
        case verbs.Draw(sort, count, who):
            gain = count * (1.5 if sort == SPELL else 0.7)
            yield from ((each, gain) for each in find(table, use, who))
        case verbs.Discard(_, count, who):
            for each in find(table, use, who):
                yield each, -UNSEEN_CARD * min(count, len(players[each].hand))
        case verbs.Steal(victim):
            for each in find(table, use, victim):
                stolen = UNSEEN_CARD * bool(players[each].hand)
                yield from ((each, -stolen), (use.seat, stolen))
        case verbs.Sacrifice() | verbs.Build() | verbs.ExtraRooms() | verbs.HandStep():
            yield use.seat, _to_its_user(table, use, verb, seat)


def _to_its_user(table: GameState, use: Use, verb: verbs.Verb, seat: int) -> float:
    player = table.players[use.seat]
    if isinstance(verb, verbs.Take) and verb.places == (DISCARD,):
        seen = [card for card, known_to in table.discard if includes(known_to, seat)]
        found = [c.kind for c in seen if verb.card in c.kind.sorts and c not in use.paid]
        return sum(sorted(map(in_hand, found))[-verb.count :])
    if isinstance(verb, verbs.Build | verbs.ExtraRooms) and use.seat == seat:
        return 2.5 if dungeon.build_moves(table, player, player.hand) else 0
    return verb_value(verb)
