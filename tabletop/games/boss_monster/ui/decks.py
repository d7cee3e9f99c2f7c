"""Draws the corner that holds the decks, the discards and the spells that wait to resolve."""

from functools import partial

import pygame

from tabletop.ui import theme
from tabletop.ui.controls import Control
from tabletop.ui.layout import BOTTOM, TOP, TOP_LEFT, Box, around, cut_left, cut_top
from tabletop.ui.sprites import draw_card
from tabletop.ui.theme import Style
from tabletop.ui.tween import Pose
from tabletop.ui.widgets import Ui

from ..model.cards import Kind
from ..model.moves import Decision
from ..model.places import Zone
from . import card_art
from .card_count_dialog import show_card_count
from .card_faces import HEIGHT, WIDTH, back, front, skin_of
from .frame import Frame

_TALL_DECK = 70
_DECKS = {
    Zone.HERO_DECK: ("hero", "Heroes"),
    Zone.EPIC_DECK: ("epic", "Epic"),
    Zone.ROOM_DECK: ("room", "Rooms"),
    Zone.SPELL_DECK: ("spell", "Spells"),
    Zone.ITEM_DECK: ("item", "Items"),
}


def draw_decks(frame: Frame) -> None:
    ui, layout, table = frame.ui, frame.layout, frame.table
    for zone, cards in table.decks.items():
        cell, (picture, name) = layout.deck[zone].copy(), _DECKS[zone]
        pile = ui.art(card_art.asset(f"backs/{picture}"), 1)
        if cell.h < _TALL_DECK:
            stand = cut_left(cell, 33, 1)
            top = cut_top(cell, cell.h / 2 + 2)
        else:
            top = cut_top(cell, 52)
            stand, cell = cut_left(top, 40), cell.move(5, 0)
        ui.place(pile, stand.center, alpha=1 if cards else 0.25)
        ui.text(str(len(cards)), top, Style(19, theme.WHITE if cards else theme.FAINT, "bold"))
        ui.text(name, cell, theme.SMALL, TOP_LEFT)
    box, discards = layout.discards.copy(), table.discard
    look = partial(show_card_count, frame.board)
    ui.button(box, "", look, key="Discards", hotkeys=(pygame.K_d,))
    top_card = cut_left(box.inflate(-8, 0), 46)
    if discards:
        _draw_top_discard(ui, around(top_card.center, 44, 52), discards[-1].card.kind)
    words = Box(top_card.right, box.y, box.right - top_card.right - 4, box.h)
    ui.text(f"Discards: {len(discards)}", cut_top(words, words.h / 2), theme.LABEL, BOTTOM)
    ui.text("and heroes left", words, Style(13, theme.SOFT), TOP)


def _draw_top_discard(ui: Ui, box: Box, kind: Kind) -> None:
    """Without its words, which would be too small to read."""
    if kind.is_back:
        ui.place(back(kind)(ui, 0.28), box.center)
    else:
        card_art.draw_scene(ui, kind, ui.panel(box, skin_of(kind), (4, 4)))


def draw_pending(frame: Frame) -> None:
    """The spells that wait to resolve and, on top, the card that the viewer's decision is about."""
    ui, layout, spells = frame.ui, frame.layout, frame.table.spells_pending
    prompt = frame.view.prompt if frame.choosing.moves else None
    # A choice of deck needs the decks' counts, which the card would cover.
    asking = prompt.source if prompt and prompt.kind is not Decision.DRAW else None
    asking = frame.choosing.selected if frame.choosing.abilities else asking
    cards = [*spells, asking] if asking and not asking.hidden and asking not in spells else spells
    for place, card in enumerate(cards):
        rest = Pose(*layout.pending(min(place, 6)))
        if card == frame.cues.spotlight:
            rest = Pose(*layout.dungeons.center, 1.5)
        pose = frame.motion.pose(("card", card.id), rest, 0.3) if card in spells else rest
        outline = around(pose.at, WIDTH * pose.size, HEIGHT * pose.size)
        if ui.add(Control(("pending", card.id), around(rest.at, WIDTH, HEIGHT))):
            frame.hovered = card
        ui.glow(outline, "#c58bf5")
        draw_card(ui, pose, front(card.kind), back(card.kind))
        ui.focus_ring(("pending", card.id), outline)
