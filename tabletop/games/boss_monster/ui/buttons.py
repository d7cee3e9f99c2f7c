"""The answers that are buttons, not cards."""

from functools import partial
from typing import NamedTuple

import pygame

from tabletop.ui import theme
from tabletop.ui.controls import Action
from tabletop.ui.layout import CENTRE, columns, cut_top

from ..model.moves import Act, Decision, Move
from ..text.grammar import opening
from .auto_pass import AutoPass
from .frame import Frame


class Button(NamedTuple):
    label: str
    action: Action
    hotkey: int = 0
    primary: bool = False
    move: Move | None = None


def answers(frame: Frame, auto_pass: AutoPass, *, tray: bool) -> list[Button]:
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
            Button("Pass this phase", partial(_pass_on, frame, auto_pass, plain[0]), pygame.K_x)
        )
    safe = not builds and (prompt.kind is Decision.WINDOW or len(plain) == len(choosing.moves))
    for move in plain:
        hotkey = pygame.K_n if move.act is Act.PASS else 0
        primary = safe and move is plain[0]
        buttons.append(Button(move.label, partial(choosing.play, move), hotkey, primary, move))
    return buttons


def _pass_on(frame: Frame, auto_pass: AutoPass, move: Move | None) -> None:
    auto_pass.pass_for_the_phase(frame.table)
    if move:
        frame.choosing.play(move)
    else:
        auto_pass.respond()


def all_out(frame: Frame, auto_pass: AutoPass) -> bool:
    table = frame.table
    out = auto_pass.people and all(table.players[seat].out for seat in auto_pass.people)
    return bool(out and frame.choosing.context.live and not table.result)


def ways_out(frame: Frame, auto_pass: AutoPass) -> list[Button]:
    context = frame.choosing.context
    if auto_pass.offered:
        return [
            Button("Pass this phase", partial(_pass_on, frame, auto_pass, None), pygame.K_x),
            Button("Nobody", auto_pass.respond, pygame.K_n, primary=True),
        ]
    if all_out(frame, auto_pass):
        return [
            Button("Leave", context.close),
            Button("Skip to the result", context.hurry, 0, True),
        ]
    return []


def draw_volunteers(frame: Frame, auto_pass: AutoPass) -> None:
    """The neutral stop's buttons, which stand where the hand would."""
    ui, box, seats = frame.ui, frame.layout.hand.copy(), auto_pass.offered
    ui.panel(box, theme.DARK)
    box = box.inflate(-40, -60)
    advice = "To cast a spell or use an ability now, press your name. The others look away."
    ui.text(advice, cut_top(box, 40, 20), theme.BODY.tinted(theme.SOFT), CENTRE)
    choices: dict[tuple[int, ...], str] = {
        (seat,): frame.choosing.context.seats[seat].name for seat in seats
    }
    choices |= {seats: "Each in turn"} if len(seats) > 1 else {}
    for (who, label), cell in zip(
        choices.items(), columns(cut_top(box, 50), len(choices)), strict=True
    ):
        ui.button(cell, label, partial(auto_pass.respond, *who), key=("respond", *who))
