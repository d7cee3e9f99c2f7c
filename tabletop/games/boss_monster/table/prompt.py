"""The line that says what is asked, and its buttons."""

import re
from functools import partial
from typing import NamedTuple

import pygame

from tabletop.games.boss_monster.cards import Family, Phase
from tabletop.games.boss_monster.moves import Act, Decision, Moment, Move
from tabletop.games.boss_monster.table.frame import Frame
from tabletop.games.boss_monster.table.stopping import Stopping
from tabletop.games.boss_monster.table.wording import outlook_in_words
from tabletop.games.boss_monster.why_not import why_not
from tabletop.games.boss_monster.words import opening, the_hero
from tabletop.ui import theme
from tabletop.ui.controls import Action
from tabletop.ui.layout import CENTRE, columns, cut_right, cut_top
from tabletop.ui.theme import Style


class Button(NamedTuple):
    label: str
    action: Action
    hotkey: int = 0
    primary: bool = False
    move: Move | None = None


def draw_prompt(frame: Frame, stopping: Stopping, *, tray: bool) -> None:
    ui, box, host = frame.ui, frame.layout.prompt.copy(), frame.choosing.host
    asking = bool(frame.choosing.moves)
    words, detail = _question(frame) if asking else _news(frame, stopping)
    buttons = _answers(frame, stopping, tray=tray) if asking else _ways_out(frame, stopping)
    ui.panel(box, theme.KEY if asking else theme.DARK)
    if asking or stopping.offered:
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
    if not host.live:
        return
    box = box.inflate(-6, 6)
    refusal = frame.choosing.refusal if asking else ""
    if refusal or detail:
        ui.text(words, cut_top(box, 21), Style(16, face="bold"))
        ui.text(refusal or detail, box, Style(14, theme.BAD if refusal else theme.GOOD))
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
    fate = frame.outlook.fates.get(heroes[0]) if heroes else None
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


def _answers(frame: Frame, stopping: Stopping, *, tray: bool) -> list[Button]:
    choosing, prompt = frame.choosing, frame.view.prompt
    assert prompt is not None
    buttons = []
    if tray:
        label = "See the cards" if choosing.peeking else "See the table"
        buttons.append(
            Button(label, partial(setattr, choosing, "peeking", not choosing.peeking), pygame.K_t)
        )
    if choosing.selected or prompt.can_back_out:
        buttons.append(Button("Cancel", choosing.back_out))
        uses = choosing.to_confirm
        for move in uses:
            label = (
                f"Ability {move.ability + 1}"
                if len(uses) > 1
                else f"{opening(move.text.split()[0])} it"
            )
            buttons.append(Button(label, partial(choosing.play, move), 0, move is uses[0], move))
        return buttons
    builds = any(move.act is Act.BUILD for move in choosing.moves)
    plain = [move for move in choosing.moves if move.card is None and move.seat is None]
    if prompt.kind is Decision.WINDOW and not builds and len(choosing.moves) > 1:
        buttons.append(
            Button("Pass this phase", partial(_pass_on, frame, stopping, plain[0]), pygame.K_x)
        )
    safe = not builds and (prompt.kind is Decision.WINDOW or len(plain) == len(choosing.moves))
    for move in plain:
        hotkey = pygame.K_n if move.act is Act.PASS else 0
        primary = safe and move is plain[0]
        buttons.append(Button(move.label, partial(choosing.play, move), hotkey, primary, move))
    return buttons


def _pass_on(frame: Frame, stopping: Stopping, move: Move | None) -> None:
    stopping.pass_for_the_phase(frame.table)
    if move:
        frame.choosing.play(move)
    else:
        stopping.respond()


def _news(frame: Frame, stopping: Stopping) -> tuple[str, str]:
    table, host = frame.table, frame.choosing.host
    if stopping.offered:
        return "Does anyone respond?", _situation(frame)
    if _all_out(frame, stopping):
        return "You are out of the game.", "Watch the others play on, or skip ahead."
    if words := host.status or frame.cues.news:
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


def _all_out(frame: Frame, stopping: Stopping) -> bool:
    table = frame.table
    out = stopping.people and all(table.players[seat].out for seat in stopping.people)
    return bool(out and frame.choosing.host.live and not table.result)


def _ways_out(frame: Frame, stopping: Stopping) -> list[Button]:
    host = frame.choosing.host
    if stopping.offered:
        return [
            Button("Pass this phase", partial(_pass_on, frame, stopping, None), pygame.K_x),
            Button("Nobody", stopping.respond, pygame.K_n, primary=True),
        ]
    if _all_out(frame, stopping):
        return [Button("Leave", host.close), Button("Skip to the result", host.hurry, 0, True)]
    return []


def draw_volunteers(frame: Frame, stopping: Stopping) -> None:
    """The neutral stop's buttons, which stand where the hand would."""
    ui, box, seats = frame.ui, frame.layout.hand.copy(), stopping.offered
    ui.panel(box, theme.DARK)
    box = box.inflate(-40, -60)
    advice = "To cast a spell or use an ability now, press your name. The others look away."
    ui.text(advice, cut_top(box, 40, 20), theme.BODY.tinted(theme.SOFT), CENTRE)
    choices: dict[tuple[int, ...], str] = {
        (seat,): frame.choosing.host.seats[seat].name for seat in seats
    }
    choices |= {seats: "Each in turn"} if len(seats) > 1 else {}
    for (who, label), cell in zip(
        choices.items(), columns(cut_top(box, 50), len(choices)), strict=True
    ):
        ui.button(cell, label, partial(stopping.respond, *who), key=("respond", *who))
