"""Why a card that a seat holds or has built cannot be played at this decision."""

from ..engine.actions.dungeon import SlotFault, buildable, slot_obstacle
from ..engine.effects.legality import Obstacle, Restriction, item_uses, obstacle
from ..engine.figures import forbidden
from ..engine.phases.windows import uses_on_heroes
from ..model.amounts import Bounds, RivalAhead
from ..model.cards import Card, Family, Phase
from ..model.moves import BossPrompt, Decision, Moment
from ..model.rules import USES_A_TURN
from ..model.selectors import ANYONES, Cards, Pick, Relation, Rooms, Spells
from ..model.state import GameState, Modifier, Stack, Use
from ..model.verbs import Aspect
from .amounts import needs_text
from .clauses import modifier_name
from .grammar import a, plural
from .phrases import sort_name, written

_RESTRICTIONS = {
    Restriction.USED_UP: "It has already been used this turn.",
    Restriction.LOOPING: f"No card may act more than {USES_A_TURN} times in a turn.",
    Restriction.BUILD_STEP_OVER: "Your Build step is over.",
    Restriction.NOT_LEVELLED: "It works only once your boss has levelled up.",
    Restriction.NO_ROOM_TO_PLACE: "You hold no room that could go there.",
    Restriction.NOTHING_TO_TAKE: "There is no such card in the discards.",
    Restriction.CANNOT_PAY: "You cannot pay its cost.",
    Restriction.NOT_YOUR_STEP: "It works only in your own step.",
    Restriction.NOTHING_TO_REPEAT: "No such room has an effect for being built or uncovered.",
    Restriction.HAS_AN_ITEM: "Each hero that it could go to has an item.",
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
    if card.kind.family is Family.ITEM:
        return _why_not_flipped(table, seat, prompt, card)
    abilities = card.kind.from_hand if card in table.players[seat].hand else card.kind.activated
    reasons = [_why_not_used(table, prompt, Use(seat, card, each)) for each in abilities]
    return next(filter(None, reasons), f"{card} has no ability for you to use.")


def _why_not_flipped(table: GameState, seat: int, prompt: BossPrompt, item: Card) -> str:
    if item not in table.players[seat].ready:
        return "You can use only an item that you have claimed, and that is face up."
    reasons = (_why_not_used(table, prompt, use) for use in item_uses(table, seat, item))
    return next(filter(None, reasons), "There is no other face-up item for it to copy.")


def _why_not_used(table: GameState, prompt: BossPrompt, use: Use) -> str | None:
    card, ability = use.card, use.ability
    if table.phase not in ability.phases:
        return f"{card} works only in the {ability.phases[0].capitalize()} phase."
    if ability.cancels != (prompt.moment is Moment.CANCEL):
        only = "answers only a spell that a rival has just cast"
        return f"{card} {only}." if ability.cancels else "Only a cancel can be played now."
    if card.kind.health and card not in [use.card for use in uses_on_heroes(table, use.seat)]:
        whom = "a rival" if ability.by_rivals else "you"
        return f"You can use {card} only once it has come to {whom}."
    return _in_words(reason) if (reason := obstacle(table, use)) else None


def _in_words(reason: Obstacle) -> str:
    match reason:
        case Restriction():
            return _RESTRICTIONS[reason]
        case RivalAhead() | Bounds():
            return needs_text(reason)
        case Modifier(verb, use):
            return f"{use.card} does not allow it: {modifier_name(verb, 1)}."
        case Cards():
            cards = plural(sort_name(reason.sort or reason.widest))
            return f"You do not hold enough {cards} to pay for it."
        case Spells(relation=Relation.AIMED_AT_YOUR_ROOM):
            return "It can only answer a spell that is aimed at one of your rooms."
        case Spells():
            return "It can only answer a spell that a rival has just cast."
        case Rooms(relation=Relation.DECLARED):
            return "It can only answer a room's ability that a rival has just used."
        case Rooms(Pick.CHOSEN, relation=None) if reason.owner is ANYONES:
            return f"It needs {a(sort_name(reason.sort or reason.widest))}."
    if reason.relation is Relation.IN_THIS_ROOM:
        return "It needs a hero to be standing in this room."
    return f"It needs {written(reason)}."


def _why_not_built(table: GameState, seat: int, prompt: BossPrompt, card: Card) -> str:
    player = table.players[seat]
    if not buildable(table, player, [card]):
        ban = forbidden(table, Aspect.BUILDING, seat)[0]
        return f"{ban.use.card} has stopped you from building."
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
