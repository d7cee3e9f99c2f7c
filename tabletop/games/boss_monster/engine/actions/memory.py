"""What each seat knows of the others' hands, and of the decks.

Knowledge is a list of kinds that a hand surely holds, in which a card's back stands for "some
room" or "some spell". A face-down room counts as held until it is revealed.
"""

from collections.abc import Iterable
from functools import cache, reduce

from ...model.cards import BACKS, Card, Cards, Family, Kind
from ...model.places import Audience
from ...model.state import GameState, Player

Known = tuple[Kind, ...]
_BACKS = {family: card.kind for family, card in BACKS.items()}
_ROOM, _HELD = Family.ROOM, (Family.ROOM, Family.SPELL)


def gained(player: Player, card: Card, known_to: Audience, drawn: bool) -> None:
    kind, known = card.kind, [*player.known]
    for seat in _watchers(player.seat, len(known)):
        if known_to >> seat & 1:
            known[seat] += (kind,)
        elif drawn:
            known[seat] += (_BACKS[kind.family],)
    player.known = tuple(known)


def lost(player: Player, card: Card, known_to: Audience) -> None:
    known, last = [*player.known], None
    for seat in _watchers(player.seat, len(known)):
        # Most seats know the same, and so are left with the same.
        seen, before = known_to >> seat & 1, known[seat]
        if (seen, before) != last:
            last, left = (seen, before), less(before, card.kind) if seen else _less_any_one(before)
        known[seat] = left
    player.known = tuple(known)


@cache
def _watchers(holder: int, count: int) -> list[int]:
    """A player sees their own hand, and so needs no memory of it."""
    return [seat for seat in range(count) if seat != holder]


def shown(player: Player, cards: Cards) -> None:
    """Everyone sees these cards of the hand."""
    kinds = tuple(card.kind for card in cards)
    player.known = tuple(reduce(less, kinds, known) + kinds for known in player.known)


def counted(player: Player, seats: Iterable[int]) -> None:
    """These seats learn how many of the cards are rooms, and how many are spells."""
    face_down = (stack.face_down for stack in player.dungeon if stack.face_down)
    held = [card.kind.family for card in (*player.hand, *face_down)]
    known = [*player.known]
    for seat in seats:
        families = [kind.family for kind in known[seat]]
        for family in _HELD:
            known[seat] += (_BACKS[family],) * (held.count(family) - families.count(family))
    player.known = tuple(known)


def placed(player: Player) -> None:
    """Everyone can see that the face-down cards are rooms."""
    rooms, known = len([stack for stack in player.dungeon if stack.face_down]), [*player.known]
    for seat in _watchers(player.seat, len(known)):
        unknown = rooms
        for kind in known[seat]:
            if kind.family is _ROOM and not (unknown := unknown - 1):
                break
        known[seat] += (_BACKS[_ROOM],) * unknown
    player.known = tuple(known)


def show_hand(player: Player, seat: int) -> None:
    seen = tuple(card.kind for card in player.hand)
    face_down = player.known[seat]
    for kind in seen:
        face_down = less(face_down, kind)
    player.known = (*player.known[:seat], seen + face_down, *player.known[seat + 1 :])


def saw_shuffled(table: GameState, seat: int, family: Family, cards: Iterable[Card]) -> None:
    """This replaces whatever the seat knew of that family's deck."""
    kept = [kind for kind in table.seen_in_decks.get(seat, ()) if kind.family is not family]
    seen = sorted(kept + [card.kind for card in cards], key=lambda kind: kind.name)
    table.seen_in_decks = table.seen_in_decks | {seat: tuple(seen)}


def drew(table: GameState, seat: int, card: Card) -> None:
    if seen := table.seen_in_decks.get(seat):
        table.seen_in_decks = table.seen_in_decks | {seat: less(seen, card.kind)}


def less(known: Known, kind: Kind) -> Known:
    """What is still sure once a card of this kind has gone."""
    for name in kind.name, _BACKS[kind.family].name:
        for place, each in enumerate(known):
            if each.name == name:
                return known[:place] + known[place + 1 :]
    return known


def _less_any_one(known: Known) -> Known:
    """What is still sure once an unseen card has gone: one fewer of each kind and each family."""
    left: list[Kind] = []
    for family in _HELD:
        back, names, spare = _BACKS[family], [], []
        for kind in known:
            if kind.family is family:
                if kind.name != back.name and kind.name in names:
                    spare.append(kind)
                names.append(kind.name)
        left += spare + [back] * (len(names) - 1 - len(spare))
    return tuple(left)
