"""Draws the corner that holds the decks, the discards and the spells that wait to resolve."""

from functools import partial

import pygame

from tabletop.ui import theme
from tabletop.ui.controls import Control
from tabletop.ui.layout import CENTRE, TOP_LEFT, Box, around, cut_left, cut_top
from tabletop.ui.sprites import draw_card
from tabletop.ui.theme import Style
from tabletop.ui.tween import Pose

from ..model.moves import Shown
from ..model.places import DECKS, DISCARD, Zone
from . import card_art
from .card_faces import HEIGHT, WIDTH, back, front
from .frame import Frame

_DECKS = {
    Zone.HERO_DECK: ("hero", "Heroes"),
    Zone.EPIC_DECK: ("epic", "Epic"),
    Zone.ROOM_DECK: ("room", "Rooms"),
    Zone.SPELL_DECK: ("spell", "Spells"),
}


def draw_decks(frame: Frame) -> None:
    ui, layout, table = frame.ui, frame.layout, frame.table
    for zone in DECKS:
        cell, (picture, name) = layout.deck[zone].copy(), _DECKS[zone]
        top, count = cut_top(cell, 52), len(table.decks[zone])
        pile = ui.art(card_art.asset(f"backs/{picture}"), 1)
        ui.place(pile, cut_left(top, 40).center, alpha=1 if count else 0.25)
        ui.text(str(count), top, Style(19, theme.WHITE if count else theme.FAINT, "bold"))
        ui.text(name, cell.move(5, 0), theme.SMALL, TOP_LEFT)
    box, discards = layout.discards.copy(), tuple(card for card, _ in reversed(table.discard))
    look = partial(frame.board.browse, "Discards, newest first", [Shown(DISCARD, discards)])
    ui.button(box, "", look, key="Discards", hotkeys=(pygame.K_d,))
    top_card = cut_left(box.inflate(-8, 0), 50)
    if discards:
        ui.place(front(discards[0].kind)(ui, 0.28), top_card.center)
    words = Box(top_card.right, box.y, box.right - top_card.right - 4, box.h)
    ui.text(f"Discards\n{len(discards)}", words, theme.LABEL, CENTRE)


def draw_pending(frame: Frame) -> None:
    ui, layout = frame.ui, frame.layout
    for place, card in enumerate(frame.table.spells_pending):
        rest = Pose(*layout.pending(min(place, 6)))
        if card == frame.cues.spotlight:
            rest = Pose(*layout.dungeons.center, 1.5)
        pose = frame.motion.pose(("card", card.id), rest, 0.3)
        outline = around(pose.at, WIDTH * pose.size, HEIGHT * pose.size)
        if ui.add(Control(("pending", card.id), around(rest.at, WIDTH, HEIGHT))):
            frame.hovered = card
        ui.glow(outline, "#c58bf5")
        draw_card(ui, pose, front(card.kind), back(card.kind))
        ui.focus_ring(("pending", card.id), outline)
