"""Cards laid out in rows: to look through a pile, or to pick from one."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import starmap
from typing import NamedTuple

from tabletop.ui import theme
from tabletop.ui.controls import Control
from tabletop.ui.layout import CENTRE, Box, cut_left, cut_right, cut_top, spread
from tabletop.ui.sprites import draw_card
from tabletop.ui.tween import Pose
from tabletop.ui.widgets import Ui

from ..model.cards import Card, Cards, one_of_each
from ..model.moves import Act, Move, Shown
from ..model.places import TOWN, Place, Zone
from ..model.state import GameState
from ..state import BossView
from ..text.grammar import opening
from ..text.names import Names
from .card_art import item_sprite
from .card_faces import HEIGHT, WIDTH, front
from .choosing import IN_WORDS, Choosing
from .layout import town_rows

_HEADING, _GAP, _NARROWEST_PILE = 30, 10, 300
_SMALL_HERO = 116, 124
_LONGEST_QUEUE = 2
"""More heroes than this at an entrance hide each other."""
_IN_ORDER = (Zone.TOWN, Zone.ENTRANCE, Zone.DUNGEON)
"""Where equal cards differ by their place, and so are not grouped."""


class Labels(NamedTuple):
    """What cards that are laid out are labelled from."""

    table: GameState
    names: Names
    captions: Mapping[Card, str]
    """For heroes, in place of their text."""


class _Group(NamedTuple):
    card: Card
    copies: int
    move: Move | None


def piles_to_pick_from(view: BossView) -> Sequence[Shown]:
    """The cards of this decision that the table does not show well enough to pick from."""
    if view.prompt and view.prompt.kind in IN_WORDS:
        return ()
    table, shown = view.table, list(view.prompt.shown if view.prompt else ())
    covered = {pile.place[:2] for pile in shown} | {(Zone.HAND, view.seat)}
    picks: dict[Place, Cards] = {}
    for move in view.moves:
        if move.act is Act.PICK and move.card and move.place and move.place[:2] not in covered:
            place = move.place._replace(stack=None)
            picks[place] = _queue_at(table, place) or (*picks.get(place, ()), move.card)
    most = {Zone.TOWN: town_rows(table), Zone.ENTRANCE: _LONGEST_QUEUE}
    crowded = (len(cards) > most[at.zone] for at, cards in picks.items() if at.zone in most)
    # What is laid out hides the table, so it must hold every choice.
    return [*shown, *starmap(Shown, picks.items())] if shown or any(crowded) else ()


def _queue_at(table: GameState, place: Place) -> Cards:
    at_entrance = place.zone is Zone.ENTRANCE
    return table.players[place.seat or 0].entrance if at_entrance else table.town * (place == TOWN)


def draw_piles(
    ui: Ui,
    box: Box,
    piles: Sequence[Shown],
    labels: Labels,
    choosing: Choosing | None = None,
) -> Card | None:
    """With `choosing`, a card that has a move can be picked. Returns the hovered card."""
    moves = choosing.moves if choosing else ()
    # Heroes share one text, so a small card with its forecast in that place says more.
    only_heroes = all(card in labels.captions for pile in piles for card in pile.cards)
    width, height = _SMALL_HERO if only_heroes else (WIDTH, HEIGHT)
    across, pitch = max(1, int((box.w - 20) // (width + _GAP))), height + 12
    shelves = _shelved([(pile, _grouped(pile, moves)) for pile in piles], width, box.w - 20)
    heights = [_HEADING + pitch * max(-(-len(g) // across) for _, g, _ in each) for each in shelves]
    hovered = None
    with ui.pane(box, "tray", sum(heights) + 6) as content:
        for shelf, tall in zip(shelves, heights, strict=True):
            strip = cut_top(content, tall)
            strip.inflate_ip(sum(wide for *_, wide in shelf) - strip.w, 0)
            for (place, cards), groups, wide in shelf:
                part = cut_left(strip, wide)
                words = f"{_heading(place, labels)}: {len(cards) or 'none'}"
                ui.text(
                    words, cut_top(part, _HEADING - 4, 4), theme.STRONG.tinted(theme.GOLD), CENTRE
                )
                for start in range(0, len(groups), across):
                    line, row = groups[start : start + across], cut_top(part, height, 12)
                    # The rows just out of sight are there for the keyboard to move on to.
                    if row.colliderect(box.inflate(0, 2 * pitch)):
                        for group, cell in zip(
                            line, spread(row, len(line), width, _GAP), strict=True
                        ):
                            if _draw_group(ui, cell, place, group, labels, choosing):
                                hovered = group.card
    return hovered


def _heading(place: Place, labels: Labels) -> str:
    for player in labels.table.players:
        for stack in player.dungeon:
            if stack.id == place.stack:
                return f"Under {labels.names.owned(player.seat, stack.cards[-1])}"
    return "Bosses" if place.zone is Zone.BOSS else opening(labels.names.place(place))


def _shelved(
    piles: list[tuple[Shown, list[_Group]]], card: float, room: float
) -> list[list[tuple[Shown, list[_Group], float]]]:
    """Small piles share a shelf. Each comes with its width."""
    shelves: list[list[tuple[Shown, list[_Group], float]]] = []
    free = 0.0
    for pile, groups in piles:
        width = min(room, max(_NARROWEST_PILE, len(groups) * (card + _GAP) + 2 * _GAP))
        if width > free:
            shelves.append([])
            free = room
        shelves[-1].append((pile, groups, width))
        free -= width
    return shelves


def _draw_group(
    ui: Ui,
    cell: Box,
    place: Place,
    group: _Group,
    labels: Labels,
    choosing: Choosing | None,
) -> bool:
    """Returns whether it is hovered, and can be shown large."""
    card, copies, move = group
    key, pick = ("pick", place, card.id), None
    if choosing and move:
        pick = partial(choosing.play, move)
        if hinted := move.text == str(choosing.context.suggested):
            ui.controls.suggested = key
        ui.glow(cell, theme.GOLD if hinted else theme.GOOD)
    hot = ui.add(Control(key, cell, pick, preferred=bool(pick)))
    kind = card.kind
    if card in labels.captions:
        kind = replace(kind, text=labels.captions[card], flavour="")
    draw_card(ui, Pose(*cell.center), front(kind, cell.size))
    if item := labels.table.item_of(card):
        ui.place(item_sprite(ui, item.kind, 32), (cell.x + 24, cell.y + 44))
    _mark_group(ui, cell, card, copies, dimmed=bool(choosing and choosing.moves) and not move)
    ui.focus_ring(key, cell)
    return hot and not card.hidden


def _grouped(pile: Shown, moves: Sequence[Move]) -> list[_Group]:
    """Those that can be picked go first."""
    here = [move for move in moves if move.place and move.place[:2] == pile.place[:2]]
    if pile.place.zone in _IN_ORDER:
        by_card = {move.card: move for move in here}
        return [_Group(card, 1, by_card.get(card)) for card in pile.cards]
    by_kind = {move.card.kind: move for move in here if move.card}
    copies = Counter(card.kind for card in pile.cards)
    groups = [_Group(c, copies[c.kind], by_kind.get(c.kind)) for c in one_of_each(pile.cards)]
    return sorted(groups, key=lambda group: group.move is None)


def _mark_group(ui: Ui, cell: Box, card: Card, copies: int, *, dimmed: bool) -> None:
    if dimmed:
        ui.fill(cell, "#1a122688")
    if card.hidden:
        ui.tag("Not known", (cell.centerx, cell.bottom - 24))
    if copies > 1:
        ui.tag(f"x{copies}", (cell.right - 22, cell.y + 40), theme.BRASS)


def browse_piles(
    ui: Ui,
    box: Box,
    piles: Sequence[Shown],
    labels: Labels,
    hovered: Card | None = None,
) -> None:
    """Draws piles to look through, beside the hovered card at a large size."""
    side = cut_right(box, WIDTH * 1.5, 12)
    if card := draw_piles(ui, box, piles, labels) or hovered:
        draw_card(ui, Pose(*side.center, 1.5), front(card.kind))
    else:
        ui.text("Point at a card to see it large.", side.inflate(-60, 0), theme.SMALL, CENTRE)
