"""Draws the prompt line: what the viewer is asked, or else what is happening."""

from dataclasses import replace
from functools import partial

from tabletop.ui import theme
from tabletop.ui.layout import Box, cut_right, cut_top
from tabletop.ui.theme import Style

from ..engine.effects.declaring import Declaring
from ..model.cards import Phase
from ..model.moves import Decision, Moment
from ..text.cards import part_text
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
    refusal = frame.choosing.refusal if asking else ""
    widths = [ui.measure(button.label, theme.LABEL)[0] + 22 for button in buttons]
    # A long second line makes the panel grow upward, while its buttons stay where they are.
    room = box.w - 18 - sum(widths) - 4 * len(widths)
    extra = min(
        ui.height_of(refusal or detail, Style(13), room) - ui.height_of("", Style(13), room), 48
    )
    panel = box.union(box.move(0, -extra - 2 * bool(extra))) if context.live else box
    ui.panel(panel, theme.KEY if asking else theme.DARK)
    if asking or auto_pass.offered:
        ui.frame(panel, theme.GOLD)
    box = box.inflate(-12, -10)
    cells = [cut_right(box, width, 4) for width in reversed(widths)]
    for button, cell in zip(buttons, reversed(cells), strict=True):
        label, action, keys, primary, move, on_key = button
        ui.button(
            cell, label, action, hotkeys=keys, on_hotkey=on_key, primary=primary, style=theme.LABEL
        )
        if move and frame.suggests([move]):
            frame.mark_hint(label, (cell.centerx, cell.y - 12))
    if not context.live:
        return
    box = Box(box.x + 3, panel.y + 2, room, panel.h - 4)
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
    if card and choosing.abilities:
        words, detail = f"{card}: choose one.", _ADVICE[Decision.PART]
    elif card and choosing.slots:
        words = sentence(f"choose where to build {card}")
        detail = "Point at a glowing slot to see what follows."
    elif card:
        words = f"{use_verb(card)} {card}?"
    elif (card := frame.hovered) and card in unused and not choosing.moves_of(card):
        return words, why_not(view.table, card)
    if view.prompt.kind is Decision.VOTE:
        words += " Click a boss."
    return words, _detail(frame, seat, detail) or _ADVICE.get(view.prompt.kind, "")


def _detail(frame: Frame, seat: int, detail: str) -> str:
    """The prompt's second line, given what the question itself has for it."""
    view, choosing = frame.view, frame.choosing
    if frame.previewed and frame.table.phase is not Phase.SETUP:
        detail = f"With that: {_outlook(frame, seat)}."
    elif frame.reasons is not None and not choosing.selected:
        reason = why_stopped(frame.reasons, replace(frame.names, you=seat))
        detail = f"{_hero_fate(frame)} {reason}".strip()
    elif not detail and isinstance(asked := view.table.question, Declaring):
        detail = part_text(asked.use.ability) if asked.use.ability.part else ""
    elif not detail and view.prompt and view.prompt.moment is Moment.BUILD:
        detail = f"As it stands: {_outlook(frame, seat)}."
    elif frame.board.context.open_play and view.prompt and view.prompt.kind is Decision.WINDOW:
        detail = _hero_fate(frame) or detail
    return detail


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
    Decision.GIVE: "Click a glowing card in your hand.",
    Decision.PART: "Click one, or press its number.",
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
