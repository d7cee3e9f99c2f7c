"""What the parts of the table share while one frame is drawn."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import partial

from tabletop.games.boss_monster.cards import Card
from tabletop.games.boss_monster.forecast import Forecast
from tabletop.games.boss_monster.moves import Move, Shown
from tabletop.games.boss_monster.state import BossView
from tabletop.games.boss_monster.table.choosing import Choosing
from tabletop.games.boss_monster.table.layout import Layout
from tabletop.games.boss_monster.table.wording import Names
from tabletop.games.boss_monster.tableau import Table
from tabletop.ui import theme
from tabletop.ui.controls import Action, Control
from tabletop.ui.layout import Box
from tabletop.ui.tween import Motion
from tabletop.ui.widgets import Ui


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
    live: bool
    """The table takes input: no cards are laid out over it."""
    supposed: Move | None = None
    """The move that `outlook` supposes, as the pointer is on it."""
    looked_at: Card | None = None
    marks: list[Callable[[], object]] = field(default_factory=list)
    """Glows and tags, to be drawn over the whole table."""

    @property
    def table(self) -> Table:
        return self.view.table

    def suggests(self, moves: Sequence[Move]) -> bool:
        suggested = self.choosing.host.suggested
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
        hot = self.ui.add(Control(key, box, action, preferred=bool(moves) and wanted))
        if hot and card and not card.hidden:
            self.looked_at = card
        inner = box.inflate(-8, -8)
        if moves and wanted:
            hinted = self.suggests(moves)
            self.marks.append(partial(self.ui.glow, inner, theme.GOLD if hinted else theme.GREEN))
            if hinted:
                self.marks.append(partial(self.ui.tag, "Try this", box.midbottom, theme.BRASS))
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
