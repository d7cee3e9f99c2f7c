"""Deals the cards that a seat cannot see afresh, in a way that fits all that it knows."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from itertools import count, islice

from tabletop.core.rng import Rng

from ..engine.actions import memory
from ..engine.actions.dungeon import could_cover
from ..model.cards import BACKS, UNKNOWN, Card, Cards, Family, Kind
from ..model.places import DECK_OF, Zone
from ..model.state import GameState, Piled, Player
from .masking import ONLOOKER

_GUESSED_IDS_FROM = 100_000
_DEALS = 30


class _Stock:
    """The printed cards that a seat cannot see, shuffled."""

    def __init__(self, seen: GameState, rng: Rng) -> None:
        in_sight = [card for card in seen.cards() if not card.hidden]
        left = Counter(seen.printed)
        left.subtract(card.kind for card in in_sight)
        self.kinds, self.printed, self.rng = list(left.elements()), seen.printed, rng
        rng.shuffle(self.kinds)
        self.misdealt = False
        """Some card had to be made up, left out, or put where it could not be."""
        self._ids = count(max(_GUESSED_IDS_FROM, *(card.id for card in in_sight), 0) + 1)

    def card(self, kind: Kind) -> Card:
        return Card(next(self._ids), kind)

    def claim(self, kind: Kind) -> Card:
        if kind in self.kinds:
            self.kinds.remove(kind)
        return self.card(kind)

    def recall(self, number: int, seen: Iterable[Kind]) -> Cards:
        """Up to `number` of the cards that were seen in a deck, and have not turned up since."""
        left = list((Counter(seen) & Counter(self.kinds)).elements())
        self.rng.shuffle(left)
        return tuple(map(self.claim, left[:number]))

    def deal(self, number: int, *filters: Callable[[Kind], bool]) -> Cards:
        """Cards that pass the first filter or, once none is left, the next."""
        dealt: list[Kind] = []
        for fits in filters:
            fitting = (place for place, kind in enumerate(self.kinds) if fits(kind))
            places = list(islice(fitting, number - len(dealt)))
            dealt += [self.kinds.pop(place) for place in reversed(places)]
            self.misdealt |= len(dealt) < number
        # A hand-made position may hold more cards than were printed.
        while len(dealt) < number:
            dealt.append(self.rng.choice(list(filter(filters[-1], self.printed))))
        return tuple(map(self.card, dealt))


def _of(family: Family, kind: Kind) -> bool:
    return kind.family is family


def _holdable(kind: Kind) -> bool:
    return kind.family in DECK_OF


_ROOM, _HERO = partial(_of, Family.ROOM), partial(_of, Family.HERO)
_IN_DECK: dict[Zone, tuple[Callable[[Kind], bool], ...]] = {
    Zone.HERO_DECK: (lambda kind: _HERO(kind) and not kind.epic, _HERO),
    Zone.EPIC_DECK: (lambda kind: kind.epic, _HERO),
    Zone.ROOM_DECK: (_ROOM,),
    Zone.SPELL_DECK: (partial(_of, Family.SPELL),),
    Zone.ITEM_DECK: (partial(_of, Family.ITEM),),
}


def determinized(seen: GameState, seat: int | None, rng: Rng) -> GameState:
    # A wrong guess at a face-down room can leave too few cards for the rest, so deal again.
    face_down = any(stack.face_down for player in seen.players for stack in player.dungeon)
    for _ in range(_DEALS if face_down else 1):
        table = _dealt(seen, seat, stock := _Stock(seen, rng))
        if not stock.misdealt:
            break
    _offer_bosses(table, stock)
    return table


def _offer_bosses(table: GameState, stock: _Stock) -> None:
    if choosing := [each for each in table.players if BACKS[Family.BOSS] in each.offered]:
        in_sight = {card.kind for each in table.players for card in (each.boss, *each.offered)}
        unseen = [kind for kind in table.bosses if kind not in in_sight]
        stock.rng.shuffle(unseen)
        for player in choosing:
            player.offered = tuple(stock.card(unseen.pop()) for _ in player.offered)


def _dealt(seen: GameState, seat: int | None, stock: _Stock) -> GameState:
    table, rng = seen.copy(), stock.rng
    table.rng = Rng(rng.bits())
    rivals = [player for player in table.players if player.seat != seat]
    known = [_remembered(player, seat, stock) for player in rivals]
    decks = {zone: _known_in_deck(table, zone, seat, stock) for zone in table.decks}
    sure = [_deal_known(table, p, *each, stock) for p, each in zip(rivals, known, strict=True)]
    for zone, cards in decks.items():
        deck = [*cards, *stock.deal(len(table.decks[zone]) - len(cards), *_IN_DECK[zone])]
        rng.shuffle(deck)
        table.decks[zone] = tuple(deck)
    for player, cards in zip(rivals, sure, strict=True):
        stock.misdealt |= len(cards) > player.hand.count(UNKNOWN)
        if UNKNOWN in player.hand:
            held = cards[: len(player.hand)]
            player.hand = held + stock.deal(len(player.hand) - len(held), _holdable)
    table.discard, table.gone = _refilled(table.discard, stock), _refilled(table.gone, stock)
    return table


def _known_in_deck(table: GameState, zone: Zone, seat: int | None, stock: _Stock) -> Cards:
    cards, seen = table.decks[zone], () if seat is None else table.seen_in_decks.get(seat, ())
    if cards and not cards[0].hidden:
        return cards
    return stock.recall(len(cards), filter(_IN_DECK[zone][0], seen)) if seen else ()


def _remembered(player: Player, seat: int | None, stock: _Stock) -> tuple[list[Card], list[Family]]:
    """The cards that the seat knows this player to hold, and the families of some more."""
    known = player.known[ONLOOKER if seat is None else seat]
    for card in player.hand:
        known = known if card.hidden else memory.less(known, card.kind)
    backs = [kind.family for kind in known if kind == BACKS[kind.family].kind]
    return [stock.claim(kind) for kind in known if kind != BACKS[kind.family].kind], backs


def _deal_known(
    table: GameState, player: Player, cards: list[Card], backs: list[Family], stock: _Stock
) -> Cards:
    """Fill in the face-down rooms. Returns the rest of what is known, for the hand."""
    stacks = list(player.dungeon)
    unseen = player.hand.count(UNKNOWN) + sum(bool(stack.face_down) for stack in stacks)
    for place, stack in enumerate(stacks):
        if stack.face_down and stack.face_down.hidden:
            fits = partial(could_cover, table.rules, stack.cards)
            fitting = [card for card in cards if fits(card.kind)]
            others = max(0, unseen - len(cards) - backs.count(Family.SPELL))
            if fitting and (pick := stock.rng.below(len(fitting) + others)) < len(fitting):
                cards.remove(room := fitting[pick])
            else:
                (room,) = stock.deal(1, fits, _ROOM)
                if Family.ROOM in backs:
                    backs.remove(Family.ROOM)
            stacks[place], unseen = stack._replace(face_down=room), unseen - 1
    player.dungeon = tuple(stacks)
    for family in (Family.ROOM, Family.SPELL):
        cards += stock.deal(backs.count(family), partial(_of, family))
    return tuple(cards)


def _refilled(pile: tuple[Piled, ...], stock: _Stock) -> tuple[Piled, ...]:
    fresh = iter(stock.deal(sum(card.hidden for card, _ in pile), _holdable))
    return tuple(Piled(next(fresh), each.known_to) if each.card.hidden else each for each in pile)
