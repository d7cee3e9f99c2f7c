"""Moving cards between decks, hands and the discards."""

from tabletop.core.game import Event
from tabletop.core.record import quickly

from ...model.cards import Card, Cards, Family, by_name, without
from ...model.events import CardMoved, How, Shuffled
from ...model.places import (
    DECK_OF,
    DISCARD,
    EVERYONE,
    PENDING,
    TOWN,
    Audience,
    Place,
    Zone,
    hand_of,
    includes,
    only,
    place_at,
)
from ...model.state import GameState, Piled, Player, Use
from ...model.triggers import When
from ...model.verbs import Aspect
from ..figures import forbidden
from . import memory, triggers

# Looking up an enum's member is slow, and these are read for each card that moves.
_DRAWING, _DRAW, _DISCARD, _DISCARDED = Aspect.DRAWING, How.DRAW, How.DISCARD, When.DISCARDED
_THEN, _SPEND = When.THEN, How.SPEND


def cards_at(table: GameState, place: Place) -> Cards:
    """The cards of a place that can be searched, with a deck's order left secret."""
    if place.seat is not None:
        return table.players[place.seat].hand
    if place == DISCARD:
        return tuple([each.card for each in table.discard])
    return table.town if place == TOWN else by_name(table.decks[place.zone])


def draw(table: GameState, player: Player, family: Family) -> None:
    if forbidden(table, _DRAWING, player.seat):
        return
    zone = DECK_OF[family]
    if not table.decks[zone]:
        _refill(table, family)
    if deck := table.decks[zone]:
        table.decks[zone] = deck[1:]
        memory.drew(table, player.seat, deck[0])
        to_hand(table, player, deck[0], place_at(zone), _DRAW, only(player.seat))


def shuffle(table: GameState, zone: Zone, from_discards: int = 0) -> None:
    # Sorted first, so that the result is the same whichever of two equal cards was taken out.
    cards = list(by_name(table.decks[zone]))
    table.rng.shuffle(cards)
    table.decks[zone] = tuple(cards)
    table.emit(Shuffled(zone, from_discards))


def _refill(table: GameState, family: Family) -> None:
    if pile := [each for each in table.discard if each.card.kind.family is family]:
        table.discard = tuple(each for each in table.discard if each.card.kind.family is not family)
        table.decks[DECK_OF[family]] = tuple(card for card, _ in pile)
        for seat in table.order:
            seen = (card for card, known_to in pile if includes(known_to, seat))
            memory.saw_shuffled(table, seat, family, seen)
        shuffle(table, DECK_OF[family], len(pile))


def to_hand(
    table: GameState, player: Player, card: Card, source: Place, how: How, known_to: Audience
) -> None:
    player.hand += (card,)
    memory.gained(player, card, known_to, how is _DRAW)
    table.emit(CardMoved(card, source, hand_of(player.seat), how, known_to))


def from_hand(player: Player, card: Card, known_to: Audience = EVERYONE) -> Place:
    player.hand = without(player.hand, card)
    memory.lost(player, card, known_to)
    return hand_of(player.seat)


def to_discard(
    table: GameState, card: Card, source: Place, how: How, known_to: Audience = EVERYONE
) -> None:
    table.discard += (quickly(Piled, (card, known_to)),)
    table.emit(CardMoved(card, source, DISCARD, how, known_to))


def discard(table: GameState, player: Player, card: Card, by: int | None) -> None:
    """`by` is whose card causes it. The opening discards have no cause, and are face down."""
    known_to = only(player.seat) if by is None else EVERYONE
    to_discard(table, card, from_hand(player, card, known_to), _DISCARD, known_to)
    if by is not None:
        triggers.notice(table, _DISCARDED, player.seat, card, by=by)


def put_back(table: GameState, player: Player, card: Card) -> None:
    deck, known_to = DECK_OF[card.kind.family], only(player.seat)
    source = from_hand(player, card, known_to)
    table.decks[deck] += (card,)
    table.emit(CardMoved(card, source, Place(deck), How.PUT_BACK, known_to))


def pass_card(table: GameState, giver: Player, taker: Player, card: Card, how: How) -> None:
    known_to = only(taker.seat, giver.seat)
    to_hand(table, taker, card, from_hand(giver, card, known_to), how, known_to)


def fetch(table: GameState, player: Player, card: Card, source: Place, *, shown: bool) -> None:
    known_to = EVERYONE
    if source == DISCARD:
        place = cards_at(table, DISCARD).index(card)
        known_to = EVERYONE if shown else table.discard[place].known_to
        table.discard = table.discard[:place] + table.discard[place + 1 :]
    else:
        table.decks[source.zone] = without(table.decks[source.zone], card)
    to_hand(table, player, card, source, How.FETCH, known_to)


def retire(table: GameState, use: Use, outcome: Event) -> None:
    """End a pending use, resolved or cancelled. A spell's card goes to the discards."""
    if spell := use.is_spell:
        table.emit(outcome)
    place = table.pending.index(use)
    table.pending = table.pending[:place] + table.pending[place + 1 :]
    if spell:
        to_discard(table, use.card, PENDING, _SPEND)
    elif use.ability.when is not _THEN:
        table.emit(outcome)


def show(table: GameState, seat: int, place: Place) -> None:
    """Let a seat see, and so remember, a hand or the face-down discards."""
    if place.seat is not None:
        memory.show_hand(table.players[place.seat], seat)
    elif place == DISCARD:
        table.discard = tuple(
            [
                each if each.known_to == EVERYONE else Piled(each.card, each.known_to | only(seat))
                for each in table.discard
            ]
        )
