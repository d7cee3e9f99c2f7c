"""What a player who counts cards can work out from their view."""

from collections import Counter
from typing import NamedTuple

from ..model.cards import Family, Kind
from ..model.state import GameState, Player


class HandCount(NamedTuple):
    """What a viewer knows of one hand."""

    rooms: int
    spells: int
    unsure: int
    """Further cards, each of which may be a room or a spell."""
    known: tuple[Kind, ...]
    """The cards that it is known to hold. A room among them may have been placed face down."""


def count_hand(player: Player, viewer: int | None) -> HandCount:
    kinds, placed = tuple(card.kind for card in player.hand), 0
    if any(card.hidden for card in player.hand):
        kinds = player.known[-1 if viewer is None else viewer]
        placed = sum(stack.face_down is not None for stack in player.dungeon)
    families = Counter(kind.family for kind in kinds)
    rooms, spells = max(families[Family.ROOM] - placed, 0), families[Family.SPELL]
    known = tuple(kind for kind in kinds if not kind.is_back)
    return HandCount(rooms, spells, len(player.hand) - rooms - spells, known)


def heroes_to_come(seen: GameState) -> Counter[Kind]:
    """The heroes that have not yet been seen, and so are in the two hero decks."""
    printed = Counter(kind for kind in seen.printed if kind.family is Family.HERO)
    return printed - Counter(card.kind for card in seen.cards())
