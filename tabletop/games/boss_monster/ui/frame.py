"""What the parts of the table share while one frame is drawn."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from tabletop.core.log import attempt
from tabletop.ui import theme
from tabletop.ui.controls import Action, Control
from tabletop.ui.layout import Box, Point
from tabletop.ui.widgets import Ui

from ..analysis.auto_pass import Gain, is_a_stop
from ..analysis.forecast import Fate, Forecast
from ..model.cards import Card, Family
from ..model.moves import Act, Move
from ..text.outcomes import fate_in_words
from .board_state import BoardState
from .hover_preview import outlook, pointed_at
from .layout import ROWS_SLIDE, Layout


def _sliding(board: BoardState) -> Layout:
    """The board's layout, with its rows as far as they have got toward their places."""
    layout = board.layout
    if not layout.crowded:
        return layout
    goals = {seat: row.box.y for seat, row in layout.rows.items()}
    tops = {seat: board.motion.number(("row", seat), y, ROWS_SLIDE) for seat, y in goals.items()}
    return layout if tops == goals else Layout(layout.window, layout.seating, tops)


class Frame:
    def __init__(self, ui: Ui, board: BoardState, *, interactive: bool) -> None:
        """The table is not `interactive` while cards to pick from are laid out over it."""
        self.ui, self.board, self.interactive = ui, board, interactive
        self.view, self.table, self.layout = board.view, board.view.table, _sliding(board)
        self.motion, self.choosing, self.cues = board.motion, board.choosing, board.cues
        self.names, self.wide_hand = board.names, board.wide_hand
        self.previewed = move = pointed_at(self.view, self.choosing, ui.controls.focus)
        """The move under the pointer, which `forecast` treats as made."""
        foresee = partial(board.cached, ("forecast", move), partial(outlook, self.view, move))
        source = board.views_shown, move
        self.forecast: Forecast = board.forecast.get(source, foresee, may_wait=board.may_lag)
        self.hovered: Card | None = None
        self.in_hand: dict[Card, Box] = {}
        """Where each card of the hand has been drawn."""
        self.overlays: list[Callable[[], object]] = []
        """Glows and tags that wait to be drawn, so that no later card covers them."""

    def draw_overlays(self) -> None:
        for draw in self.overlays:
            draw()
        self.overlays.clear()

    def fate_of(self, hero: Card) -> Fate | None:
        """What becomes of a hero this turn or, if it stays in town, where it would go next."""
        fate = self.forecast.fates.get(hero)
        if fate and fate.seat is None:
            return Fate(self.forecast.next_lures.get(hero), sure=fate.sure)
        return fate

    @property
    def reasons(self) -> list[Gain] | None:
        """Why the table has stopped for the viewer, if it has done so in a window."""
        if self.board.context.open_play or not (self.choosing.moves and is_a_stop(self.table)):
            return None
        weigh = partial(self.board.auto_pass.reasons, self.view)
        return self.board.cached("reasons", partial(attempt, weigh, None))

    def mark_reason(self, card: Card | None, at: Point) -> None:
        """Tags the card if it is one that the table has stopped for."""
        busy = self.choosing.selected or self.choosing.context.suggested
        if card and not busy and any(gain.card == card.kind for gain in self.reasons or ()):
            self.overlays.append(partial(self.ui.tag, "Could matter", at, theme.BRASS))

    def fate_captions(self) -> dict[Card, str]:
        """For each hero that has a forecast, two lines to go on its card."""
        fates = ((hero, self.fate_of(hero)) for hero in self.forecast.fates)
        return {h: "\n".join(fate_in_words(h, fate, self.names)[:2]) for h, fate in fates if fate}

    def suggests(self, moves: Sequence[Move]) -> bool:
        suggested = self.choosing.context.suggested
        return suggested is not None and any(move.text == str(suggested) for move in moves)

    def mark_hint(self, key: Hashable, at: Point) -> None:
        self.ui.controls.suggested = key
        self.overlays.append(partial(self.ui.tag, "Try this", at, theme.BRASS))

    def add_control(
        self,
        key: Hashable,
        box: Box,
        card: Card | None,
        moves: Sequence[Move] = (),
        action: Action | None = None,
        *,
        wanted: bool = True,
    ) -> bool:
        """Make `box` a control, which glows for `wanted` moves. Returns whether it is hovered."""
        if not self.interactive:
            return False
        # Enter must pass, not use an ability that the player never pointed at.
        picks = bool(wanted and moves) and any(move.act is not Act.USE for move in moves)
        hot = self.ui.add(Control(key, box, action, preferred=picks))
        if hot and card and not card.hidden:
            self.hovered = card
        inner = box.inflate(-4, -4)
        if moves and wanted:
            hinted = self.suggests(moves)
            # A thick glow would cover the words in a crowded town's rows.
            ring = (
                partial(self.ui.glow, inner)
                if box.h > 44 or box.w < 40
                else partial(self.ui.frame, box, thickness=1)
            )
            self.overlays.append(partial(ring, theme.GOLD if hinted else theme.GOOD))
            if picks:
                self.overlays.append(partial(self._draw_arrow, box, card))
            # A tag would hide the whole of something small, such as an item.
            tag = box.move(0, -12).midtop if box.w < 40 else inner.move(0, -12).midbottom
            # The prompt gives a room's name, but not the text at its foot.
            is_room = card is not None and card.kind.family is Family.ROOM
            self.mark_reason(card, inner.move(0, 6).midtop if is_room else tag)
            if hinted:
                self.mark_hint(key, tag)
        if hot:
            self.overlays.append(partial(self.ui.focus_ring, key, inner))
        return hot

    def _draw_arrow(self, box: Box, card: Card | None) -> None:
        """Over a room's picture, but beside a hero or a boss, so that it covers no figure."""
        if box.w < 40:
            self.ui.arrow((box.centerx, box.y))
        elif card and card.kind.family is not Family.ROOM:
            self.ui.arrow((box.x + 12, box.centery), sideways=True)
        else:
            self.ui.arrow((box.centerx, box.y + min(42, box.h - 14)))

    def add_card(
        self, key: Hashable, box: Box, card: Card, otherwise: Action | None = None
    ) -> None:
        """A click on `card` starts one of its moves or, if it has none, does `otherwise`."""
        moves, wanted = self.choosing.moves_of(card), self.choosing.selected in (None, card)
        action = partial(self.choosing.click, card) if moves else otherwise
        self.add_control(key, box, card, moves, action, wanted=wanted)

    def add_seat(self, key: Hashable, box: Box, seat: int) -> bool:
        """If the decision lets the viewer pick `seat`, makes `box` pick it and returns true."""
        if move := self.choosing.seat_move(seat):
            pick = partial(self.choosing.play, move)
            self.add_control(key, box, self.table.players[seat].boss, [move], pick)
        return move is not None
