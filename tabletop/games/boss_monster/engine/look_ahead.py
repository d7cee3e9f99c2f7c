"""Runs the rules on a copy of the table with nobody acting, to see what would happen."""

from ..model.abilities import When
from ..model.cards import UNKNOWN, Card, Family, Kind
from ..model.state import GameState, Player, Stack, Visit
from . import figures
from .phases.adventure import Walk

_UNKILLABLE = Kind(" hero", Family.HERO, health=1_000_000)
_UNUSED_ID = 1_000_000


def copy_of(seen: GameState) -> GameState:
    table = seen.copy()
    table.looking_ahead, table.asked = True, None
    return table


def step(table: GameState) -> None:
    """Run the next task. Nobody can say what a player would choose, so a question is dropped."""
    table.agenda.pop().run(table)
    if table.asked is not None:
        table.agenda.pop()
        table.asked = None


def hits(seen: GameState, player: Player, hero: Card | None = None) -> list[int]:
    """The damage that each stack costs a hero who walks the whole dungeon and cannot die.

    Given a hero, abilities that are already used up on it are left out.
    """
    if not any(When.HERO_ENTERS in room.kind.triggers for room in player.rooms):
        damages = figures.damages(seen, player)
        return [damages[room.id] if (room := stack.room) else 0 for stack in player.dungeon]
    table, seat = copy_of(seen), player.seat
    table.card_states = table.card_states if hero else {}
    table.players[seat].dungeon = tuple(
        s if s.room else Stack(s.id, (UNKNOWN,), None, True) for s in player.dungeon
    )
    table.visit = Visit(Card(hero.id if hero else _UNUSED_ID, _UNKILLABLE), seat)
    table.agenda, table.triggered = [Walk()], ()
    dealt, furthest = [0] * len(player.dungeon), 0
    while table.agenda and (before := table.visit):
        step(table)
        if visit := table.visit:
            furthest = min(max(furthest, visit.ahead - 1), len(dealt) - 1)
            dealt[furthest] += visit.damage - before.damage
    return dealt
