"""Draws the prompt line: what the viewer is asked, or else what is happening."""

from dataclasses import replace
from functools import partial

from tabletop.ui import theme
from tabletop.ui.layout import cut_right, cut_top
from tabletop.ui.theme import Style

from ..model.cards import Phase
from ..model.moves import Decision, Moment
from ..text.grammar import opening, sentence
from ..text.outcomes import forecast_in_words
from ..text.prompts import prompt_lines, whereabouts
from ..text.stops import why_stopped
from ..text.why_not import why_not
from .buttons import answer_buttons, only_bots_left, use_verb, waiting_buttons
from .frame import Frame
from .hover_preview import concerned, outlook


def draw_prompt(frame: Frame, *, can_peek: bool) -> None:
    ui, box, context = frame.ui, frame.layout.prompt.copy(), frame.board.context
    asking, auto_pass = bool(frame.choosing.moves), frame.board.auto_pass
    words, detail = _question(frame) if asking else _news(frame)
    if asking and auto_pass.shared and frame.view.seat is not None:
        words = f"{context.seats[frame.view.seat].name}: {words}"
    buttons = answer_buttons(frame, can_peek=can_peek) if asking else waiting_buttons(frame)
    ui.panel(box, theme.KEY if asking else theme.DARK)
    if asking or auto_pass.offered:
        ui.frame(box, theme.GOLD)
    box = box.inflate(-12, -10)
    widths = [ui.measure(button.label, theme.LABEL)[0] + 22 for button in buttons]
    cells = [cut_right(box, width, 4) for width in reversed(widths)]
    for button, cell in zip(buttons, reversed(cells), strict=True):
        label, action, keys, primary, move, on_key = button
        ui.button(
            cell, label, action, hotkeys=keys, on_hotkey=on_key, primary=primary, style=theme.LABEL
        )
        if move and frame.suggests([move]):
            frame.mark_hint((cell.centerx, cell.y - 12))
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
    words, detail = frame.board.cached("prompt", partial(prompt_lines, view.table, seat))
    card = choosing.selected
    unused = {*view.table.players[seat].hand} - {view.prompt.source, *view.prompt.chosen}
    if choosing.skipping_build:
        return (
            "Go on without building?",
            "You can still build a room. Enter goes on, Esc goes back.",
        )
    if choosing.to_mark:
        marked = f"{len(choosing.marked)} of {choosing.to_mark} marked"
        return words, f"{marked}. Click a card to mark it, and again to keep it."
    if card and choosing.slots:
        words = sentence(f"choose where to build {card}")
        detail = "Point at a glowing slot to see what follows."
    elif card:
        words = f"{use_verb(card)} {card}?"
    elif (card := frame.hovered) and card in unused and not choosing.moves_of(card):
        return words, why_not(view.table, card)
    if frame.previewed and frame.table.phase is not Phase.SETUP:
        detail = f"With that: {_outlook(frame, seat)}."
    elif frame.reasons is not None and not choosing.selected:
        reason = why_stopped(frame.reasons, replace(frame.names, you=seat))
        detail = f"{_hero_fate(frame)} {reason}".strip()
    elif not detail and view.prompt.moment is Moment.BUILD:
        detail = f"As it stands: {_outlook(frame, seat)}."
    return words, detail or _ADVICE.get(view.prompt.kind, "")


def _outlook(frame: Frame, viewer: int) -> str:
    seats = [viewer]
    if frame.previewed:
        idle = frame.board.cached(("forecast", None), partial(outlook, frame.view, None))
        seats = concerned(frame.previewed, viewer, idle, frame.forecast)
    return forecast_in_words(frame.forecast, seats, replace(frame.names, you=viewer))


def _hero_fate(frame: Frame) -> str:
    """Whether the hero in a dungeon, or the next one to enter, will die or wound."""
    table = frame.table
    if table.phase is not Phase.ADVENTURE or table.pending:
        return ""
    heroes = [table.visit.hero] if table.visit else table.players[table.active or 0].entrance[:1]
    fate = frame.fate_of(heroes[0]) if heroes else None
    if fate is None or fate.seat is None or fate.dies is None:
        return ""
    if not fate.sure:
        return "Its fate waits on a choice that is still to come."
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


def _news(frame: Frame) -> tuple[str, str]:
    table, context = frame.table, frame.board.context
    if frame.board.auto_pass.offered:
        return "Does anyone respond?", f"{_situation(frame)} {_hero_fate(frame)}".strip()
    if only_bots_left(frame):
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
        return f"{opening(names.owned(use.seat, use.card))} is about to resolve."
    if table.visit:
        return whereabouts(table.visit, names)
    if table.phase is Phase.BUILD:
        return f"It is {whose} Build step."
    return f"A hero is about to enter {whose} dungeon."
