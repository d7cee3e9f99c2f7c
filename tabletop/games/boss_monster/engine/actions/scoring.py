"""Heroes become souls or wounds."""

from ...model.cards import Card
from ...model.events import HeroDied, HeroSent, HeroWounded, TokensAwarded
from ...model.places import Place, Zone
from ...model.rules import MOST_TOKENS
from ...model.state import GameState, Visit
from ...model.triggers import When
from ...model.verbs import Aspect
from .. import figures
from . import heroes, items, triggers

_LIVING = (Zone.DUNGEON, Zone.ENTRANCE, Zone.TOWN)
# Looking up an enum's member is slow, and these are read for each hero.
_SOULS, _RESCUING = Zone.SOULS, Aspect.RESCUING
_DIES, _SCORED, _WOUNDS = When.DIES, When.SCORED, When.WOUNDS


def kill(table: GameState, hero: Card, killer: int) -> None:
    """A hero in a dungeon is scored by that dungeon's owner, and any other by `killer`."""
    source, visit = heroes.find(table, hero), table.visit
    if source is None or source.zone is _SOULS:
        return
    room = None
    if visit and visit.hero == hero:
        killer, room = visit.seat, None if visit.evicted else visit.room
    if source.zone in _LIVING:
        if rescues := figures.bearing_on(table, _RESCUING, hero):
            if table.item_of(hero) in [each.use.card for each in rescues]:
                items.award(table, hero, killer, face_up=True)
            heroes.send(table, hero, source, None)
            return
        triggers.notice(table, _DIES, killer, hero, room)
    score(table, hero, source, killer)


def score(table: GameState, hero: Card, source: Place, seat: int) -> None:
    heroes.lift(table, hero, source)
    table.players[seat].souls += (hero,)
    triggers.notice(table, _SCORED, seat, hero)
    items.award(table, hero, seat, face_up=True)
    table.emit(HeroDied(hero, seat, source))


def award(table: GameState, seat: int, source: Card, souls: int, wounds: int) -> None:
    player = table.players[seat]
    player.soul_tokens = min(player.soul_tokens + souls, MOST_TOKENS)
    player.wound_tokens = min(player.wound_tokens + wounds, MOST_TOKENS)
    for _ in range(souls):
        triggers.notice(table, _SCORED, seat)
    table.emit(TokensAwarded(seat, source, souls, wounds))


def damage(table: GameState, hero: Card, amount: int, source: Card) -> None:
    """In a dungeon, a hero dies only on leaving its room. At an entrance it dies at once."""
    heroes.hurt(table, hero, max(amount, 0), source)
    for player in table.players:
        if hero in player.entrance and figures.health_left(table, hero) <= 0:
            kill(table, hero, player.seat)


def wound(table: GameState, visit: Visit) -> None:
    table.visit = None
    table.players[visit.seat].wounds += (visit.hero,)
    table.emit(HeroWounded(visit.hero, visit.seat))
    triggers.notice(table, _WOUNDS, visit.seat, visit.hero)
    items.award(table, visit.hero, visit.seat, face_up=False)


def count_as_wounds(table: GameState, hero: Card, source: Place, seat: int) -> None:
    heroes.lift(table, hero, source)
    table.players[seat].wounds += (hero,)
    table.emit(HeroSent(hero, source, Place(Zone.WOUNDS, seat)))
    items.award(table, hero, seat, face_up=False)
