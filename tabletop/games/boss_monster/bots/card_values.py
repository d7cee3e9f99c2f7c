"""What a card is worth, from its figures and effects alone. The unit is a card in hand."""

from collections.abc import Iterator
from functools import lru_cache

from ..engine.actions import dungeon
from ..engine.effects.ability import Ability, When
from ..engine.effects.card_verbs import Discard, DiscardHand, Draw, Steal, Take
from ..engine.effects.room_verbs import Boost, Build, ExtraRooms, Sacrifice
from ..engine.effects.verb import Verb
from ..model.cards import Family, Kind
from ..model.places import DISCARD, includes
from ..model.state import GameState, Player, Use

UNSEEN_CARD = 0.9

_USES_AHEAD = {
    When.BUILT: 0,
    When.LEVEL_UP: 0,
    When.HERO_ENTERS: 0,
    When.ALWAYS: 1.5,
    When.HERO_DIES: 0.7,
}
"""How much of one use a room's owner can count on. Entry effects are counted as damage."""


# The caches go by abilities, since the kinds of two games' card files may share a name.
@lru_cache(maxsize=4096)
def once(abilities: tuple[Ability, ...], when: When) -> float:
    return sum(ability.worth for ability in abilities if ability.when is when)


@lru_cache(maxsize=4096)
def in_play(abilities: tuple[Ability, ...]) -> float:
    """What a room's text adds while it is active, other than damage."""
    total = 0.0
    for ability in abilities:
        if ability.when is When.ACTIVATED:
            total += max(0.2, 0.5 * ability.worth)
        elif not any(isinstance(verb, Boost) for verb in ability.standing):
            total += _USES_AHEAD.get(ability.when, 0.5) * ability.worth
    return total


@lru_cache(maxsize=4096)
def _of_text(abilities: tuple[Ability, ...]) -> float:
    return sum(min(max(ability.worth, 0), 4) for ability in abilities)


def in_hand(kind: Kind) -> float:
    if kind.family is Family.SPELL:
        return 0.8 + 0.4 * _of_text(kind.abilities)
    return 0.2 * kind.damage + 0.15 * len(kind.treasure) + 0.15 * _of_text(kind.abilities)


def to_keep(table: GameState, player: Player, kind: Kind) -> float:
    """`in_hand`, with an eye to what this player can build."""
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
    """As far as `seat` can tell."""
    if player.seat != seat:
        return UNSEEN_CARD * len(player.hand)
    return sum(in_hand(card.kind) for card in player.hand)


def of_step(table: GameState, use: Use, verb: Verb, seat: int) -> Iterator[tuple[int, float]]:
    """What each player gains from a step that turns on unseen cards or on choices to come."""
    if isinstance(verb, DiscardHand):
        for each in verb.who.find(table, use):
            yield each, -of_hand(table.players[each], seat)
    elif isinstance(verb, Draw):
        for each in verb.who.find(table, use):
            yield each, verb.count * (1.5 if verb.card == "spell" else 0.7)
    elif isinstance(verb, Discard):
        for each in verb.who.find(table, use):
            yield each, -UNSEEN_CARD * min(verb.count, len(table.players[each].hand))
    elif isinstance(verb, Steal):
        for each in verb.victim.find(table, use):
            stolen = UNSEEN_CARD * bool(table.players[each].hand)
            yield from ((each, -stolen), (use.seat, stolen))
    elif isinstance(verb, Sacrifice | Build | ExtraRooms | Take) or not verb.sways:
        yield use.seat, _to_its_user(table, use, verb, seat)


def _to_its_user(table: GameState, use: Use, verb: Verb, seat: int) -> float:
    player = table.players[use.seat]
    if isinstance(verb, Take) and verb.places == (DISCARD,):
        seen = [card for card, known_to in table.discard if includes(known_to, seat)]
        found = [c.kind for c in seen if verb.card in c.kind.sorts and c not in use.paid]
        return sum(sorted(map(in_hand, found))[-verb.count :])
    if isinstance(verb, Build | ExtraRooms) and use.seat == seat:
        return 2.5 if dungeon.build_moves(table, player, player.hand) else 0
    return verb.worth()
