"""The answers that are buttons, not cards."""

from functools import partial
from typing import NamedTuple

import pygame

from tabletop.games.boss_monster.moves import Act, Decision, Move
from tabletop.games.boss_monster.table.frame import Frame
from tabletop.games.boss_monster.table.stopping import Stopping
from tabletop.games.boss_monster.words import opening
from tabletop.ui import theme
from tabletop.ui.controls import Action
from tabletop.ui.layout import CENTRE, columns, cut_top


class Button(NamedTuple):
    label: str
    action: Action
    hotkey: int = 0
    primary: bool = False
    move: Move | None = None


def answers(frame: Frame, stopping: Stopping, *, tray: bool) -> list[Button]:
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


def all_out(frame: Frame, stopping: Stopping) -> bool:
    table = frame.table
    out = stopping.people and all(table.players[seat].out for seat in stopping.people)
    return bool(out and frame.choosing.host.live and not table.result)


def ways_out(frame: Frame, stopping: Stopping) -> list[Button]:
    host = frame.choosing.host
    if stopping.offered:
        return [
            Button("Pass this phase", partial(_pass_on, frame, stopping, None), pygame.K_x),
            Button("Nobody", stopping.respond, pygame.K_n, primary=True),
        ]
    if all_out(frame, stopping):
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
