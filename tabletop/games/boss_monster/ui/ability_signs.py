"""Draws a card's first ability as a sign for when it works, and a few words for what it does."""

from tabletop.ui import theme
from tabletop.ui.canvas import Canvas
from tabletop.ui.layout import CENTRE, Box, cut_left

from ..model.abilities import Ability
from ..model.cards import Kind
from ..model.selectors import Relation
from ..model.triggers import Scope, Trigger, When
from ..model.verbs import Destroy
from ..text.summaries import summary
from .card_art import icon

_SIGNS = {
    When.ALWAYS: "",
    When.CAST: "",
    When.LEVEL_UP: "level-up",
    When.TURN_STARTS: "hourglass",
    When.TURN_ENDS: "hourglass",
    When.DISCARDED: "cards",
    When.TAKEN: "cards",
    When.BUILT: "hammer",
    When.UNCOVERED: "cards",
    When.ENTERS_DUNGEON: "boot",
    When.ENTERS_ROOM: "boot",
    When.SURVIVES_ROOM: "heart",
    When.DIES: "skull",
    When.SCORED: "soul",
    When.WOUNDS: "wound",
    When.DESTROYED: "rubble",
    When.SPELL_RESOLVING: "spell",
    When.SPELL_RESOLVED: "spell",
    When.ACTIVATED: "ability",
}


def sign_of(ability: Ability) -> str:
    """An icon's name, or "" for an ability that waits for nothing."""
    for cost in ability.cost:
        if isinstance(cost, Destroy) and cost.room.relation is Relation.THIS:
            return "bomb"
    when, _, scope, sort, *_ = ability.triggers[0] if ability.triggers else Trigger(ability.when)
    if when is When.BUILT and scope is not Scope.THIS:
        return (sort and sort.type) or "room"
    return _SIGNS.get(when, "unknown")


def draw_summary(
    canvas: Canvas, kind: Kind, box: Box, ink: str = theme.OUTLINE, sign: str = ""
) -> None:
    """The words end in "…" if the card has further abilities."""
    if kind.abilities:
        box, words = box.copy(), summary(kind.abilities[0]) + "…" * (len(kind.abilities) > 1)
        style, sign = theme.Style(13, ink), sign or sign_of(kind.abilities[0])
        width = canvas.measure(words, style)[0] + 18 * bool(sign)
        box.inflate_ip(min(width - box.w, 0), 0)
        if sign:
            icon(canvas, sign, cut_left(box, 16, 1).center, 1.5)
        canvas.text(words, box, style, CENTRE)
