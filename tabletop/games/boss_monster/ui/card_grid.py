"""Cards laid out in rows: to look through a pile, or to pick from one."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from tabletop.ui import theme
from tabletop.ui.controls import Control
from tabletop.ui.layout import CENTRE, Box, cut_right, cut_top, spread
from tabletop.ui.sprites import draw_card
from tabletop.ui.tween import Pose
from tabletop.ui.widgets import Ui

from ..model.cards import Card, one_of_each
from ..model.moves import Act, Move, Shown
from ..model.places import TOWN, Zone
from ..state import BossView
from ..text.grammar import opening
from ..text.names import Names
from .card_faces import HEIGHT, WIDTH, front
from .choosing import Choosing
from .layout import TOWN_ROWS

_HEADING = 28
_SMALL_HERO = 116, 124
_IN_ORDER = (Zone.TOWN, Zone.ENTRANCE, Zone.DUNGEON)
"""Where equal cards differ by their place, and so are not grouped."""


def piles_to_pick_from(view: BossView) -> Sequence[Shown]:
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


def draw_piles(
    ui: Ui,
    box: Box,
    piles: Sequence[Shown],
    names: Names,
    captions: Mapping[Card, str],
    choosing: Choosing | None = None,
) -> Card | None:
    """With `choosing`, a card that has a move can be picked. Returns the hovered card."""
    moves = choosing.moves if choosing else ()
    suggested = str(choosing.context.suggested) if choosing else ""
    # Heroes share one text, so a small card with its forecast in that place says more.
    only_heroes = all(card in captions for pile in piles for card in pile.cards)
    width, height = shape = _SMALL_HERO if only_heroes else (WIDTH, HEIGHT)
    across, pitch = max(1, int((box.w - 20) // (width + 10))), height + 12
    laid = [(pile, _grouped(pile, moves)) for pile in piles]
    total = sum(_HEADING + pitch * -(-len(groups) // across) for _, groups in laid)
    hovered = None
    with ui.pane(box, "tray", total + 6) as content:
        for (place, cards), groups in laid:
            heading = "Bosses" if place.zone is Zone.BOSS else opening(names.place(place))
            words = f"{heading}: {len(cards) or 'none'}"
            ui.text(words, cut_top(content, _HEADING), theme.STRONG.tinted(theme.GOLD), CENTRE)
            for start in range(0, len(groups), across):
                line, row = groups[start : start + across], cut_top(content, height, 12)
                # The rows just out of sight are there for the keyboard to move on to.
                if not row.colliderect(box.inflate(0, 2 * pitch)):
                    continue
                cells = spread(row, len(line), width, 10)
                for (card, copies, move), cell in zip(line, cells, strict=True):
                    key = "pick", place, card.id
                    pick = partial(choosing.play, move) if choosing and move else None
                    if ui.add(Control(key, cell, pick, preferred=bool(pick))) and not card.hidden:
                        hovered = card
                    if move:
                        ui.glow(cell, theme.GOLD if move.text == suggested else theme.GOOD)
                    kind = (
                        replace(card.kind, text=captions[card]) if card in captions else card.kind
                    )
                    draw_card(ui, Pose(*cell.center), front(kind, shape))
                    _mark_group(ui, cell, card, copies, dimmed=bool(moves) and not move)
                    ui.focus_ring(key, cell)
    return hovered


def _grouped(pile: Shown, moves: Sequence[Move]) -> list[tuple[Card, int, Move | None]]:
    """Each card with its copies and its move, those that can be picked first."""
    here = [move for move in moves if move.place and move.place[:2] == pile.place[:2]]
    if pile.place.zone in _IN_ORDER:
        by_card = {move.card: move for move in here}
        return [(card, 1, by_card.get(card)) for card in pile.cards]
    by_kind = {move.card.kind: move for move in here if move.card}
    copies = Counter(card.kind for card in pile.cards)
    groups = [(card, copies[card.kind], by_kind.get(card.kind)) for card in one_of_each(pile.cards)]
    return sorted(groups, key=lambda group: group[2] is None)


def _mark_group(ui: Ui, cell: Box, card: Card, copies: int, *, dimmed: bool) -> None:
    if dimmed:
        ui.fill(cell, "#1a122688")
    if card.hidden:
        ui.tag("Not known", (cell.centerx, cell.bottom - 24))
    if copies > 1:
        ui.tag(f"x{copies}", (cell.right - 22, cell.y + 40), theme.BRASS)


def browse_piles(
    ui: Ui, box: Box, piles: Sequence[Shown], names: Names, captions: Mapping[Card, str]
) -> None:
    """Draws piles to look through, beside the hovered card at a large size."""
    side = cut_right(box, WIDTH * 1.5, 12)
    if card := draw_piles(ui, box, piles, names, captions):
        draw_card(ui, Pose(*side.center, 1.5), front(card.kind))
    else:
        ui.text("Point at a card to see it large.", side.inflate(-60, 0), theme.SMALL, CENTRE)
