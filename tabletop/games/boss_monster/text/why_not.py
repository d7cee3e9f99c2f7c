"""Why a card that a seat holds or has built cannot be played at this decision."""

from ..engine.actions.dungeon import SlotFault, slot_obstacle
from ..engine.effects.legality import Obstacle, Restriction, obstacle
from ..engine.figures import bearing_on
from ..model.abilities import RivalAhead
from ..model.cards import Card, Family, Phase
from ..model.moves import BossPrompt, Decision, Moment
from ..model.rules import USES_A_TURN
from ..model.selectors import ANYONES, HandCards, Pick, Rooms, Spells
from ..model.state import GameState, Modifier, Stack, Use
from ..model.verbs import Aspect
from .cards import condition_text
from .grammar import a
from .phrases import count_name, sort_name, written

_RESTRICTIONS = {
    Restriction.USED_UP: "It has already been used this turn.",
    Restriction.LOOPING: f"No card may act more than {USES_A_TURN} times in a turn.",
    Restriction.BUILD_STEP_OVER: "Your Build step is over.",
}
_SLOT_FAULTS = {
    SlotFault.NEEDS_A_BASE: (
        "An advanced room must go on top of a room that shares a treasure type with it."
    ),
    SlotFault.FULL: "Your dungeon is full, so build on top of a room.",
    SlotFault.FACE_DOWN: "Nothing can be built on a face-down room.",
    SlotFault.DEACTIVATED: "Nothing can be built on a deactivated room.",
    SlotFault.NO_MATCH: "The two rooms must share a treasure type.",
}


def why_not(table: GameState, card: Card) -> str:
    """`table` is that of a seat's view."""
    if (seat := table.asked) is None:
        return "It is not your move."
    prompt = table.question.prompt(table, seat)
    if prompt.kind not in (Decision.WINDOW, Decision.BUILD):
        return f"{card} is not one of the choices. Those are glowing."
    if card.kind.family is Family.ROOM and card in table.players[seat].hand:
        return _why_not_built(table, seat, prompt, card)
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
            return _in_words(reason)
    return f"{card} has no ability for you to use."


def _in_words(reason: Obstacle) -> str:
    match reason:
        case Restriction():
            return _RESTRICTIONS[reason]
        case RivalAhead():
            return f"It works only if {condition_text(reason)}."
        case HandCards():
            return (
                f"You do not hold enough {count_name(reason.sort or reason.widest)} to pay for it."
            )
        case Spells():
            return "It can only answer a spell that a rival has just cast."
        case Rooms(Pick.CHOSEN, relation=None) if reason.owner is ANYONES:
            return f"It needs {a(sort_name(reason.sort or reason.widest))}."
    if reason.pick is Pick.FORCED:
        return "It needs a hero to be standing in this room."
    return f"It needs {written(reason)}."


def _why_not_built(table: GameState, seat: int, prompt: BossPrompt, card: Card) -> str:
    player = table.players[seat]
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
    reason = slot_obstacle(table, table.players[seat], room.kind, stack)
    if isinstance(reason, Modifier):
        return f"{reason.use.card} does not allow that room to go here."
    return reason and _SLOT_FAULTS[reason]
