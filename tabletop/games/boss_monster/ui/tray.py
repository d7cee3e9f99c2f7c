"""Cards laid out in rows: to look through a pile, or to pick from one."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

import pygame

from tabletop.ui import theme
from tabletop.ui.app import App
from tabletop.ui.controls import Control
from tabletop.ui.layout import CENTRE, Box, around, cut_bottom, cut_right, cut_top, spread
from tabletop.ui.scene import Scene
from tabletop.ui.sprites import draw_card
from tabletop.ui.tween import Pose
from tabletop.ui.widgets import Ui

from ..model.cards import Card, one_of_each
from ..model.moves import Act, Move, Shown
from ..model.places import TOWN, Place, Zone
from ..state import BossView
from ..text.grammar import opening
from .faces import HEIGHT, WIDTH, front
from .layout import TOWN_ROWS
from .wording import Names

_HEADING = 28
_PITCH = HEIGHT + 12
_IN_ORDER = (Zone.TOWN, Zone.ENTRANCE, Zone.DUNGEON)
"""Where equal cards differ by their place, and so are not heaped together."""


def laid_out(view: BossView) -> Sequence[Shown]:
    """The cards of this decision that the table does not show well enough to pick from."""
    if view.prompt and view.prompt.shown:
        return view.prompt.shown
    table, shown = view.table, []
    for place in dict.fromkeys(move.place for move in view.moves if move.act is Act.PICK):
        if place == TOWN and len(table.town) > TOWN_ROWS:
            shown.append(Shown(TOWN, table.town))
        elif place and place.zone is Zone.ENTRANCE:
            shown.append(Shown(place, table.players[place.seat or 0].entrance))
    return shown


def draw_tray(
    ui: Ui,
    box: Box,
    piles: Sequence[Shown],
    names: Names,
    moves: Sequence[Move] = (),
    play: Callable[[Move], object] | None = None,
    suggested: str = "",
) -> Card | None:
    """Returns the card that is hovered or focused."""
    across = max(1, int((box.w - 30) // (WIDTH + 10)))
    laid = [(pile, _heaps(pile, moves)) for pile in piles]
    height = sum(_HEADING + _PITCH * -(-len(heaps) // across) for _, heaps in laid)
    looked_at = None
    with ui.pane(box, "tray", height + 6) as content:
        for (place, cards), heaps in laid:
            heading = "Bosses" if place.zone is Zone.BOSS else opening(names.place(place))
            words = f"{heading}: {len(cards) or 'none'}"
            ui.text(words, cut_top(content, _HEADING), theme.STRONG.tinted(theme.GOLD), CENTRE)
            for start in range(0, len(heaps), across):
                line, row = heaps[start : start + across], cut_top(content, HEIGHT, _PITCH - HEIGHT)
                # The rows just out of sight are there for the keyboard to move on to.
                if not row.colliderect(box.inflate(0, 2 * _PITCH)):
                    continue
                for (card, copies, move), cell in zip(
                    line, spread(row, len(line), WIDTH, 10), strict=True
                ):
                    key = "pick", place, card.id
                    pick = partial(play, move) if play and move else None
                    if ui.add(Control(key, cell, pick, preferred=bool(pick))) and not card.hidden:
                        looked_at = card
                    if move:
                        ui.glow(cell, theme.GOLD if move.text == suggested else theme.GOOD)
                    _draw_heap(ui, cell, card, copies, dimmed=bool(moves) and not move)
                    ui.focus_ring(key, cell)
    return looked_at


def _heaps(pile: Shown, moves: Sequence[Move]) -> list[tuple[Card, int, Move | None]]:
    """Each card with its copies and its move, those that can be picked first."""
    here = [move for move in moves if move.card and _same(move.place, pile.place)]
    if pile.place.zone in _IN_ORDER:
        by_card = {move.card: move for move in here}
        return [(card, 1, by_card.get(card)) for card in pile.cards]
    by_kind = {move.card.kind: move for move in here if move.card}
    copies = Counter(card.kind for card in pile.cards)
    heaps = [(card, copies[card.kind], by_kind.get(card.kind)) for card in one_of_each(pile.cards)]
    return sorted(heaps, key=lambda heap: heap[2] is None)


def _same(one: Place | None, other: Place) -> bool:
    return one is not None and one[:2] == other[:2]


def _draw_heap(ui: Ui, cell: Box, card: Card, copies: int, *, dimmed: bool) -> None:
    draw_card(ui, Pose(*cell.center), front(card.kind))
    if dimmed:
        ui.fill(cell, "#1a122688")
    if card.hidden:
        ui.tag("Face down", (cell.centerx, cell.bottom - 24))
    if copies > 1:
        ui.tag(f"x{copies}", (cell.right - 22, cell.y + 40), theme.BRASS)


class PileDialog(Scene):
    overlay = True

    def __init__(self, app: App, title: str, piles: Sequence[Shown], names: Names) -> None:
        super().__init__(app)
        self.title, self.piles, self.names = title, piles, names

    def draw(self, ui: Ui) -> None:
        few = len(self.piles) == 1 and len(self.piles[0].cards) <= 5
        box = ui.dialog(self.title, 1220, 450 if few else 690)
        close = around(cut_bottom(box, 42, 8).center, 200, 42)
        side = cut_right(box, WIDTH * 1.5, 12)
        if card := draw_tray(ui, box, self.piles, self.names):
            draw_card(ui, Pose(*side.center, 1.5), front(card.kind))
        else:
            ui.text("Point at a card to see it large.", side.inflate(-60, 0), theme.SMALL, CENTRE)
        ui.button(close, "Close", self.close, primary=True, hotkeys=(pygame.K_d,))
