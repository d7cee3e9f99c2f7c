"""The line that says what is asked."""

import re
from functools import partial

from tabletop.ui import theme
from tabletop.ui.layout import cut_right, cut_top
from tabletop.ui.theme import Style

from ..model.cards import Family, Phase
from ..model.moves import Decision, Moment
from ..text.grammar import opening, the_hero
from ..text.why_not import why_not
from .auto_pass import AutoPass
from .buttons import all_out, answers, ways_out
from .frame import Frame
from .wording import outlook_in_words


def draw_prompt(frame: Frame, auto_pass: AutoPass, *, tray: bool) -> None:
    ui, box, context = frame.ui, frame.layout.prompt.copy(), frame.choosing.context
    asking = bool(frame.choosing.moves)
    words, detail = _question(frame) if asking else _news(frame, auto_pass)
    if asking and auto_pass.shared and frame.view.seat is not None:
        words = f"{context.seats[frame.view.seat].name}: {words}"
    buttons = answers(frame, auto_pass, tray=tray) if asking else ways_out(frame, auto_pass)
    ui.panel(box, theme.KEY if asking else theme.DARK)
    if asking or auto_pass.offered:
        ui.frame(box, theme.GOLD)
    box = box.inflate(-12, -10)
    widths = [ui.measure(button.label, theme.LABEL)[0] + 22 for button in buttons]
    cells = [cut_right(box, width, 4) for width in reversed(widths)]
    for (label, action, hotkey, primary, move), cell in zip(buttons, reversed(cells), strict=True):
        ui.button(
            cell,
            label,
            action,
            hotkeys=(hotkey,) * bool(hotkey),
            primary=primary,
            style=theme.LABEL,
        )
        if move and frame.suggests([move]):
            frame.marks.append(
                partial(ui.tag, "Try this", (cell.centerx, cell.y - 12), theme.BRASS)
            )
    if not context.live:
        return
    box = box.inflate(-6, 6)
    refusal = frame.choosing.refusal if asking else ""
    if refusal or detail:
        ui.text(words, cut_top(box, 21), Style(16, face="bold"))
        ui.text(refusal or detail, box, Style(14, theme.BAD if refusal else theme.PAPER))
    else:
        ui.text(words, box, Style(17, face="bold"))


def _question(frame: Frame) -> tuple[str, str]:
    view, choosing, seat = frame.view, frame.choosing, frame.view.seat
    assert view.prompt is not None and seat is not None
    words, *rest = re.split(r"(?<=[.?]) (?=[A-Z])", view.prompt.text, maxsplit=1)
    detail, card = "".join(rest), choosing.selected
    counts = frame.table.phase is not Phase.SETUP
    if card and choosing.slots:
        words, detail = (
            f"Choose where to build {card}.",
            "Point at a glowing slot to see what follows.",
        )
    elif card:
        words = f"{'Cast' if card.kind.family is Family.SPELL else 'Use'} {card}?"
    elif (
        (card := frame.looked_at) in view.table.players[seat].hand
        and card
        and not choosing.moves_of(card)
        and card not in (view.prompt.source, *view.prompt.chosen)
    ):
        return words, why_not(view, card)
    if frame.supposed and counts:
        detail = f"With that: {outlook_in_words(frame.outlook, seat)}."
    elif not detail and view.prompt.moment is Moment.BUILD:
        detail = f"As it stands: {outlook_in_words(frame.outlook, seat)}."
    elif view.prompt.moment in (Moment.ENTRANCE, Moment.ROOM) and not choosing.selected:
        detail = f"{_coming(frame)} {detail}".strip()
    return words, detail or _ADVICE.get(view.prompt.kind, "")


def _coming(frame: Frame) -> str:
    """What the hero whom this window is about will come to."""
    table = frame.table
    heroes = [table.visit.hero] if table.visit else table.players[table.active or 0].entrance[:1]
    fate = frame.fate_of(heroes[0]) if heroes else None
    if fate is None or fate.seat is None or fate.dies is None:
        return ""
    if fate.dies:
        return "It is going to die."
    return f"It will wound {frame.names.of(fate.seat)}, with {fate.left} health left."


_ADVICE = {
    Decision.BOSS: "The highest XP plays first. Its power comes once, at Level Up.",
    Decision.BUILD: "Click a glowing room and then a slot, or drag it there.",
    Decision.DISCARD: "Click a card in your hand.",
    Decision.TARGET: "Click one of the glowing choices.",
    Decision.COST: "Click one of the glowing choices.",
    Decision.DESTROY: "Click one of your glowing rooms.",
}


def _news(frame: Frame, auto_pass: AutoPass) -> tuple[str, str]:
    table, context = frame.table, frame.choosing.context
    if auto_pass.offered:
        return "Does anyone respond?", _situation(frame)
    if all_out(frame, auto_pass):
        return "You are out of the game.", "Watch the others play on, or skip ahead."
    if words := context.status or frame.cues.news:
        return words, ""
    if table.active is None:
        return "", ""
    return f"{opening(frame.names.whose(table.active))} {table.phase.capitalize()} step…", ""


def _situation(frame: Frame) -> str:
    table, names = frame.table, frame.names
    whose = names.whose(table.active or 0)
    if table.pending:
        use = table.pending[-1]
        return f"{opening(names.whose(use.seat))} {use.card} is about to resolve."
    if table.visit:
        return f"{opening(the_hero(table.visit.hero))} is in {whose} {table.visit.room}."
    if table.phase is Phase.BUILD:
        return f"It is {whose} Build step."
    return f"The next hero may now enter {whose} dungeon."
