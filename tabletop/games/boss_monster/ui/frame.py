"""What the parts of the table share while one frame is drawn."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar, cast

from tabletop.ui import theme
from tabletop.ui.controls import Action, Control
from tabletop.ui.layout import Box
from tabletop.ui.tween import Motion
from tabletop.ui.widgets import Ui

from ..analysis.forecast import Fate, Forecast
from ..engine.phases.bait import lured_to
from ..model.cards import Card
from ..model.moves import Act, Move, Shown
from ..model.state import GameState
from ..state import BossView
from .choosing import Choosing
from .layout import Layout
from .wording import Names

T = TypeVar("T")


@dataclass
class Cues:
    """What the running animation adds to the view."""

    news: str = ""
    unseen: set[Card] = field(default_factory=set)
    """Cards that an effect is drawing for the moment."""
    flinching: Card | None = None
    spotlight: Card | None = None
    """The spell that is held up for all to read."""
    introduced: int | None = None
    """While the bosses are revealed, how many have been."""


@dataclass
class Frame:
    ui: Ui
    view: BossView
    layout: Layout
    motion: Motion
    choosing: Choosing
    cues: Cues
    names: Names
    outlook: Forecast
    look_through: Callable[[str, Sequence[Shown]], None]
    worked_out: dict[Hashable, Any]
    live: bool
    """The table takes input: no cards are laid out over it."""
    supposed: Move | None = None
    """The move that `outlook` supposes, as the pointer is on it."""
    looked_at: Card | None = None
    marks: list[Callable[[], object]] = field(default_factory=list)
    """Glows and tags, to be drawn over the whole table."""

    @property
    def table(self) -> GameState:
        return self.view.table

    @property
    def wide_hand(self) -> bool:
        return has_wide_hand(self.view)

    def recall(self, key: Hashable, work_out: Callable[[], T]) -> T:
        """What follows from the view is worked out once, not at every frame."""
        if key not in self.worked_out:
            self.worked_out[key] = work_out()
        return cast(T, self.worked_out[key])

    def fate_of(self, hero: Card) -> Fate | None:
        """For a hero who has missed this turn's Bait phase, where it would go in the next."""
        fate = self.outlook.fates.get(hero)
        if fate and fate.seat is None:
            return Fate(lured_to(self.table, self.outlook.treasure, hero))
        return fate

    def suggests(self, moves: Sequence[Move]) -> bool:
        suggested = self.choosing.context.suggested
        return suggested is not None and any(move.text == str(suggested) for move in moves)

    def offer(
        self,
        key: Hashable,
        box: Box,
        card: Card | None,
        moves: Sequence[Move] = (),
        action: Action | None = None,
        *,
        wanted: bool = True,
    ) -> bool:
        """Declare a thing on the table. It glows if it has moves and they are `wanted` now."""
        if not self.live:
            return False
        # Enter must pass, not use an ability that the player never pointed at.
        picks = wanted and any(move.act is not Act.USE for move in moves)
        hot = self.ui.add(Control(key, box, action, preferred=picks))
        if hot and card and not card.hidden:
            self.looked_at = card
        inner = box.inflate(-8, -8)
        if moves and wanted:
            hinted = self.suggests(moves)
            self.marks.append(partial(self.ui.glow, inner, theme.GOLD if hinted else theme.GOOD))
            if picks:
                self.marks.append(partial(self.ui.arrow, (box.centerx, box.y + min(36, box.h / 4))))
            if hinted:
                self.marks.append(
                    partial(self.ui.tag, "Try this", inner.move(0, -12).midbottom, theme.BRASS)
                )
        self.marks.append(partial(self.ui.focus_ring, key, inner))
        return hot

    def offer_card(
        self, key: Hashable, box: Box, card: Card, otherwise: Action | None = None
    ) -> bool:
        moves = self.choosing.moves_of(card)
        action = partial(self.choosing.click, card) if moves else otherwise
        return self.offer(
            key, box, card, moves, action, wanted=self.choosing.selected in (None, card)
        )


def has_wide_hand(view: BossView) -> bool:
    """The opening hand is new to its owner, so all of it must be readable at once."""
    seat, table = view.seat, view.table
    return seat is not None and not table.turn and len(table.players[seat].hand) > 5
