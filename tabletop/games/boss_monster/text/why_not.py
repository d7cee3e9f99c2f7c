"""Why a card that a seat holds or has built cannot be played at this decision."""

from ..engine.actions import dungeon
from ..engine.actions.figures import Aspect, bearing_on
from ..engine.effects.declaring import obstacle
from ..model.cards import Card, Family, Phase
from ..model.moves import Decision, Moment
from ..model.state import GameState, Stack, Use
from ..state import BossView


def why_not(view: BossView, card: Card) -> str:
    table, seat, prompt = view.table, view.seat, view.prompt
    if prompt is None or seat is None:
        return "It is not your move."
    if prompt.kind not in (Decision.WINDOW, Decision.BUILD):
        return f"{card} is not one of the choices. Those are glowing."
    if card.kind.family is Family.ROOM and card in table.players[seat].hand:
        return _why_not_built(view, seat, card)
    if table.phase is Phase.SETUP:
        return "No spell or ability can be used until the first turn."
    if prompt.kind is not Decision.WINDOW:
        return "No spell or ability can be used while rooms are revealed or an effect resolves."
    spell = card.kind.family is Family.SPELL
    for number, ability in enumerate(card.kind.abilities) if spell else card.kind.activated:
        if table.phase not in ability.phases:
            return f"{card} works only in the {ability.phases[0].capitalize()} phase."
        if ability.cancels != (prompt.moment is Moment.CANCEL):
            only = "answers only a spell that a rival has just cast"
            return f"{card} {only}." if ability.cancels else "Only a cancel can be played now."
        if reason := obstacle(table, Use(seat, card, number)):
            return reason
    return f"{card} has no ability for you to use."


def _why_not_built(view: BossView, seat: int, card: Card) -> str:
    table, player, prompt = view.table, view.table.players[seat], view.prompt
    assert prompt is not None
    if bans := bearing_on(table, Aspect.BUILDING, seat):
        return f"{bans[0].use.card} has stopped you from building."
    if prompt.kind is Decision.WINDOW:
        if table.active != seat or prompt.moment is not Moment.BUILD:
            return "Rooms are built in your own Build step."
        if not player.builds:
            return "You have already placed your room for this step."
    slots = (None, *player.dungeon)
    if any(slot_refusal(table, seat, card, stack) is None for stack in slots):
        return f"{prompt.source} does not let you build {card}."
    if card.kind.advanced:
        return "An advanced room goes on a room with the same treasure, and none here will take it."
    return "Your dungeon is full, and no room in it will take this one on top."


def slot_refusal(table: GameState, seat: int, room: Card, stack: Stack | None) -> str | None:
    return dungeon.slot_obstacle(table, table.players[seat], room.kind, stack)
