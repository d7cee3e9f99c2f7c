"""The measures of a player: what they have, and what has happened to them this turn."""

from ..model.amounts import Measure, Reading
from ..model.cards import Family
from ..model.state import GameState, Player
from ..model.terms import ROOM
from ..model.triggers import When

EVENTS = {
    Measure.SOULS_GAINED: When.SCORED,
    Measure.HEROES_LURED: When.LURED,
    Measure.HEROES_ENTERED: When.ENTERS_DUNGEON,
    Measure.ROOMS_DESTROYED: When.DESTROYED,
    Measure.SPELLS_CAST: When.SPELL_RESOLVED,
}
"""The event that each of this turn's measures counts."""
IN_HAND = {Measure.ROOMS_IN_HAND: Family.ROOM, Measure.SPELLS_IN_HAND: Family.SPELL}
_ROOMS, _SOULS = Measure.ROOMS, Measure.SOULS


def tally(table: GameState, seat: int, reading: Reading) -> int:
    player, measure = table.players[seat], reading.measure
    if measure is _ROOMS:
        return sum([(reading.sort or ROOM) in room.kind.sorts for room in player.rooms])
    if measure is _SOULS or measure is Measure.WOUNDS:
        return player.soul_total if measure is _SOULS else player.wound_total
    if measure is Measure.CARDS_IN_HAND:
        return len(player.hand)
    if measure in IN_HAND:
        return _held(table, player, IN_HAND[measure])
    happened = [h.card for h in table.history if h.when is EVENTS[measure] and h.seat == seat]
    if measure is Measure.SOULS_GAINED:
        return sum(hero.kind.souls if hero else 1 for hero in happened)
    return len(set(happened))


def _held(table: GameState, player: Player, family: Family) -> int:
    """A declared spell counts until it resolves. In a view, a hidden hand goes by its backs."""
    if player.hand and player.hand[0].hidden:
        placed = sum(stack.face_down is not None for stack in player.dungeon)
        held = sum(kind.family is family for kind in player.known[-1])
        held -= placed if family is Family.ROOM else 0
    else:
        held = sum(card.kind.family is family for card in player.hand)
    declared = (use for use in table.pending if use.is_spell and use.seat == player.seat)
    return held + (len(list(declared)) if family is Family.SPELL else 0)
