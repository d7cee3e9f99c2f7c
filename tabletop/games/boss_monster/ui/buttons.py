"""The buttons on the prompt line, and those that let people at one screen respond."""

from functools import partial
from typing import NamedTuple

import pygame

from tabletop.ui import theme
from tabletop.ui.controls import Action
from tabletop.ui.layout import CENTRE, columns, cut_top

from ..model.cards import Card, Family
from ..model.moves import PASS, Act, Decision, Move
from ..text.prompts import button_label
from .frame import Frame


class Button(NamedTuple):
    label: str
    action: Action | None
    hotkeys: tuple[int, ...] = ()
    primary: bool = False
    move: Move | None = None
    on_hotkey: Action | None = None


def answer_buttons(frame: Frame, *, can_peek: bool) -> list[Button]:
    """For the viewer's decision. With `can_peek`, one swaps the laid-out cards for the table."""
    choosing, prompt = frame.choosing, frame.view.prompt
    assert prompt is not None
    buttons = []
    if can_peek or choosing.parts:
        labels = ("the table", "the cards") if can_peek else ("your hand", "the choices")
        label = f"See {labels[choosing.peeking]}"
        peek = partial(setattr, choosing, "peeking", not choosing.peeking)
        buttons.append(Button(label, peek, (pygame.K_t,)))
    if choosing.to_mark:
        ready = len(choosing.marked) == choosing.to_mark
        return [Button("Discard them", choosing.discard_marked if ready else None, primary=True)]
    if choosing.skipping_build:
        skip = Button(button_label(frame.table, PASS), partial(choosing.play, PASS), primary=True)
        return [skip, Button("Go back", choosing.back_out)]
    if choosing.selected or prompt.can_back_out:
        buttons.append(Button("Cancel", choosing.back_out))
        for move in () if choosing.abilities else choosing.to_confirm:
            # Enter must not discard a room that was picked up to be built.
            use, primary = partial(choosing.play, move), not choosing.slots
            buttons.append(Button(f"{use_verb(move.card)} it", use, (), primary, move))
        return buttons
    return buttons + _plain_buttons(frame, prompt.kind)


def _plain_buttons(frame: Frame, decision: Decision) -> list[Button]:
    """For the moves that are no card or seat, such as passing."""
    choosing, buttons = frame.choosing, []
    builds = any(move.act is Act.BUILD for move in choosing.moves)
    plain = [move for move in choosing.moves if move.card is None and move.seat is None]
    plain = [move for move in plain if move not in choosing.parts]
    if decision is Decision.WINDOW and not builds and len(choosing.moves) > 1:
        buttons.append(_pass_phase_button(frame, partial(choosing.play, plain[0])))
    safe = not builds and (decision is Decision.WINDOW or len(plain) == len(choosing.moves))
    # Enter keeps the hand, as a mulligan cannot be taken back.
    usual = PASS if decision is Decision.MULLIGAN else next(iter(plain), None)
    ask_first = partial(setattr, choosing, "skipping_build", True) if builds else None
    for move in plain:
        hotkeys, primary = (pygame.K_n,) * (move.act is Act.PASS), safe and move == usual
        label, play = button_label(frame.table, move), partial(choosing.play, move)
        buttons.append(Button(label, play, hotkeys, primary, move, ask_first))
    return buttons


def use_verb(card: Card | None) -> str:
    return "Cast" if card and card.kind.family is Family.SPELL else "Use"


def _pass_phase_button(frame: Frame, pass_now: Action) -> Button:
    def pass_phase() -> None:
        frame.board.auto_pass.pass_for_the_phase(frame.table)
        pass_now()

    return Button("Pass this phase", pass_phase, (pygame.K_x,))


def only_bots_left(frame: Frame) -> bool:
    people, table = frame.board.auto_pass.people, frame.table
    out = people and all(table.players[seat].out for seat in people)
    return bool(out and frame.board.context.live and not table.result)


def waiting_buttons(frame: Frame) -> list[Button]:
    """For when the viewer has no decision to make."""
    context, auto_pass = frame.board.context, frame.board.auto_pass
    if auto_pass.offered:
        nobody = Button("Nobody", auto_pass.respond, (pygame.K_n,), primary=True)
        return [_pass_phase_button(frame, auto_pass.respond), nobody]
    if only_bots_left(frame):
        skip = Button("Skip to the result", context.hurry, primary=True)
        return [Button("Leave", context.close), skip]
    return []


def draw_responders(frame: Frame) -> None:
    """In the hand's place, a button for each person who may respond."""
    ui, auto_pass, seats = frame.ui, frame.board.auto_pass, frame.board.auto_pass.offered
    ui.panel(frame.layout.hand, theme.DARK)
    box = frame.layout.hand.inflate(-24, -60)
    advice = "To cast a spell or use an ability now, press your name. The others look away."
    ui.text(advice, cut_top(box, 40, 20), theme.BODY.tinted(theme.SOFT), CENTRE)
    choices = [*((seat,) for seat in seats), *[seats] * (len(seats) > 1)]
    for who, cell in zip(choices, columns(cut_top(box, 56), len(choices), 6), strict=True):
        label = "Each in turn" if who[1:] else frame.board.context.seats[who[0]].name
        if frame.layout.crowded and not who[1:]:  # A compact row names only its boss.
            label += f"\n{frame.table.players[who[0]].boss}"
        ui.button(cell, label, partial(auto_pass.respond, *who), key=("respond", *who))
