"""Heroes become souls or wounds."""

from ...model.abilities import When
from ...model.cards import Card
from ...model.events import HeroDied, HeroWounded
from ...model.places import Zone
from ...model.state import GameState, Visit
from . import heroes, triggers


def kill(table: GameState, hero: Card, killer: int) -> None:
    """A hero in a dungeon is scored by that dungeon's owner, and any other by `killer`."""
    source, visit = heroes.find(table, hero), table.visit
    if source is None or source.zone is Zone.SOULS:
        return
    player = table.players[killer]
    if visit and visit.hero == hero:
        player = table.players[visit.seat]
        if visit.room and not visit.evicted:
            triggers.notice(table, player, When.HERO_DIES, hero, only=visit.room)
    heroes.lift(table, hero, source)
    player.souls += (hero,)
    table.emit(HeroDied(hero, player.seat, source))


def wound(table: GameState, visit: Visit) -> None:
    player = table.players[visit.seat]
    table.visit = None
    player.wounds += (visit.hero,)
    table.emit(HeroWounded(visit.hero, visit.seat))
    triggers.notice(table, player, When.WOUNDED, visit.hero)
