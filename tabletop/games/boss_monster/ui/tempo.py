"""Keeps a turn short: the more there is to show, the faster it is shown."""

from ..model.cards import Phase
from ..model.state import GameState

LONGEST_TURN, LONGEST_CROWDED_TURN = 17.5, 19.5
"""In seconds at normal speed: with up to four seats, and with more."""
_UNHURRIED_BUILD = 6.0
_PER_ROOM, _PER_HERO = 0.42, 0.7
"""The seconds that it takes to show a hero crossing a room, and dying or wounding."""
_SHORTEST_ADVENTURE = 0.6
_OVERDUE = 2.5
"""The least tempo for what a crowded turn has left to show once its time is up."""


def tempo(table: GameState, elapsed: float) -> float:
    """How much faster than usual to go, `elapsed` seconds into the turn."""
    overdue = table.five_or_more and elapsed > LONGEST_CROWDED_TURN - 1.5
    return max(_planned(table, elapsed), _OVERDUE if overdue else 1)


def _planned(table: GameState, elapsed: float) -> float:
    if table.phase is not Phase.ADVENTURE:
        late = elapsed - _UNHURRIED_BUILD if table.phase is not Phase.END else 0
        return 1 + max(0, late) / 2.5
    to_show = 0.0
    for player in table.players:
        to_show += len(player.entrance) * (_PER_ROOM * len(player.dungeon) + _PER_HERO)
    if visit := table.visit:
        to_show += _PER_ROOM * (len(table.players[visit.seat].dungeon) - visit.ahead) + _PER_HERO
    longest = LONGEST_CROWDED_TURN if table.five_or_more else LONGEST_TURN
    return to_show / max(longest - 1.5 - elapsed, _SHORTEST_ADVENTURE)
