"""Hides from a seat what it may not know."""

from ..engine.actions import memory
from ..model.cards import BACKS, UNKNOWN, Family, by_name
from ..model.places import DECKS, EVERYONE, Place, hand_of, includes
from ..model.state import GameState, Piled, Player, Question

ONLOOKER = -1
"""An onlooker's place in `Player.known`."""


def as_seen_by(
    table: GameState, seat: int | None, *, open_hands: bool = False, backs: bool = False
) -> GameState:
    """With `backs`, it tells how many rooms and spells each hand holds, as their backs would."""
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
        seen.seen_in_decks = {n: kinds for n, kinds in table.seen_in_decks.items() if n == seat}
        for player in seen.players:
            if backs or table.in_use.counts_hands:
                memory.counted(player, (ONLOOKER,) if seat is None else (seat, ONLOOKER))
            _hide(player, seat, hand_shown=hand_of(player.seat) in looks_at)
    return seen


def _pile_seen(pile: tuple[Piled, ...], seat: int | None) -> tuple[Piled, ...]:
    return tuple(
        [
            each
            if each.known_to == EVERYONE or includes(each.known_to, seat)
            else Piled(UNKNOWN, each.known_to)
            for each in pile
        ]
    )


def _hide(player: Player, seat: int | None, *, hand_shown: bool) -> None:
    public = player.known[ONLOOKER]
    if player.seat == seat:
        player.known = (public,) * len(player.known)
        return
    player.known = tuple([own if n == seat else public for n, own in enumerate(player.known)])
    if player.offered:
        player.offered = (BACKS[Family.BOSS],) * len(player.offered)
    if not hand_shown:
        player.hand = (UNKNOWN,) * len(player.hand)
    if len(player.rooms) < len(player.dungeon):
        player.dungeon = tuple(
            stack._replace(face_down=BACKS[Family.ROOM]) if stack.face_down else stack
            for stack in player.dungeon
        )
