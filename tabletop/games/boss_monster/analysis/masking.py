"""Hides from a seat what it may not know, and deals those cards afresh for a guess."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import count, islice

from tabletop.core.rng import Rng

from ..engine.actions import memory
from ..engine.actions.dungeon import could_cover
from ..model.cards import BACKS, UNKNOWN, Card, Cards, Family, Kind, by_name
from ..model.places import DECKS, Place, Zone, hand_of, includes
from ..model.state import GameState, Piled, Player, Question

_GUESSED_IDS_FROM = 100_000
_ONLOOKER = -1
_DEALS = 30


def as_seen_by(table: GameState, seat: int | None, *, open_hands: bool = False) -> GameState:
    seen = table.copy()
    seen.rng.state = 0
    looks_at: tuple[Place, ...] = ()
    if seat is not None and seat == table.asked:
        looks_at = table.question.looks_at()
    else:
        seen.asked, seen.moves, seen.passed = None, (), 0
        if seen.agenda and isinstance(question := seen.agenda[-1], Question):
            seen.agenda[-1] = question.to_others()
    for zone, cards in table.decks.items():
        searched = looks_at and Place(zone) in looks_at
        seen.decks[zone] = by_name(cards) if searched else (BACKS[DECKS[zone]],) * len(cards)
    if not open_hands:
        seen.discard, seen.gone = _pile_seen(table.discard, seat), _pile_seen(table.gone, seat)
        for player in seen.players:
            _hide(player, seat, hand_shown=hand_of(player.seat) in looks_at)
    return seen


def _pile_seen(pile: tuple[Piled, ...], seat: int | None) -> tuple[Piled, ...]:
    return tuple(p if includes(p.known_to, seat) else Piled(UNKNOWN, p.known_to) for p in pile)


def _hide(player: Player, seat: int | None, *, hand_shown: bool) -> None:
    public = player.known[_ONLOOKER]
    player.known = tuple(own if n == seat else public for n, own in enumerate(player.known))
    if player.seat == seat:
        return
    player.offered = (BACKS[Family.BOSS],) * len(player.offered)
    if not hand_shown:
        player.hand = (UNKNOWN,) * len(player.hand)
    player.dungeon = tuple(
        stack._replace(face_down=BACKS[Family.ROOM]) if stack.face_down else stack
        for stack in player.dungeon
    )


class _Stock:
    """The printed cards that a seat cannot see, shuffled."""

    def __init__(self, seen: GameState, rng: Rng) -> None:
        in_sight = [card for card in seen.cards() if not card.hidden]
        left = Counter(seen.printed)
        left.subtract(card.kind for card in in_sight)
        self.kinds, self.printed, self.rng = list(left.elements()), seen.printed, rng
        rng.shuffle(self.kinds)
        self.strained = False
        """Some card had to be made up, left out, or put where it could not be."""
        self._ids = count(max(_GUESSED_IDS_FROM, *(card.id for card in in_sight), 0) + 1)

    def card(self, kind: Kind) -> Card:
        return Card(next(self._ids), kind)

    def claim(self, kind: Kind) -> Card:
        if kind in self.kinds:
            self.kinds.remove(kind)
        return self.card(kind)

    def deal(self, number: int, *wishes: Callable[[Kind], bool]) -> Cards:
        """Cards that meet the first wish or, once none is left, the next."""
        dealt: list[Kind] = []
        for fits in wishes:
            fitting = (place for place, kind in enumerate(self.kinds) if fits(kind))
            places = list(islice(fitting, number - len(dealt)))
            dealt += [self.kinds.pop(place) for place in reversed(places)]
            self.strained |= len(dealt) < number
        # A hand-made position may hold more cards than were printed.
        while len(dealt) < number:
            dealt.append(self.rng.choice(list(filter(wishes[-1], self.printed))))
        return tuple(map(self.card, dealt))


def _of(family: Family, kind: Kind) -> bool:
    return kind.family is family


def _holdable(kind: Kind) -> bool:
    return kind.family is not Family.HERO


_ROOM, _HERO = partial(_of, Family.ROOM), partial(_of, Family.HERO)
_IN_DECK: dict[Zone, tuple[Callable[[Kind], bool], ...]] = {
    Zone.HERO_DECK: (lambda kind: _HERO(kind) and not kind.epic, _HERO),
    Zone.EPIC_DECK: (lambda kind: kind.epic, _HERO),
    Zone.ROOM_DECK: (_ROOM,),
    Zone.SPELL_DECK: (partial(_of, Family.SPELL),),
}


def guessed(seen: GameState, seat: int | None, rng: Rng) -> GameState:
    # A wrong guess at a face-down room can leave too few cards for the rest, so deal again.
    face_down = any(stack.face_down for player in seen.players for stack in player.dungeon)
    for _ in range(_DEALS if face_down else 1):
        table = _dealt(seen, seat, stock := _Stock(seen, rng))
        if not stock.strained:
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
    sure = [_deal_known(table, p, *each, stock) for p, each in zip(rivals, known, strict=True)]
    for zone, cards in table.decks.items():
        hidden = cards and cards[0].hidden
        deck = list(stock.deal(len(cards), *_IN_DECK[zone]) if hidden else cards)
        rng.shuffle(deck)
        table.decks[zone] = tuple(deck)
    for player, cards in zip(rivals, sure, strict=True):
        stock.strained |= len(cards) > player.hand.count(UNKNOWN)
        if UNKNOWN in player.hand:
            held = cards[: len(player.hand)]
            player.hand = held + stock.deal(len(player.hand) - len(held), _holdable)
    table.discard, table.gone = _refilled(table.discard, stock), _refilled(table.gone, stock)
    return table


def _remembered(player: Player, seat: int | None, stock: _Stock) -> tuple[list[Card], list[Family]]:
    """The cards that the seat knows this player to hold, and the families of some more."""
    known = player.known[_ONLOOKER if seat is None else seat]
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
