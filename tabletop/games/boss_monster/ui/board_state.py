"""What the drawing and the animations of the Boss Monster table share."""

from abc import ABC
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar, cast

import pygame

from tabletop.ui.belated import Belated
from tabletop.ui.board import Board, BoardContext
from tabletop.ui.canvas import DESIGN_SIZE
from tabletop.ui.dialog import InfoDialog
from tabletop.ui.layout import Box, Point

from ..analysis.forecast import Forecast
from ..model.cards import Card, Cards, Phase
from ..model.moves import Shown
from ..model.places import Place
from ..state import BossView
from ..text.names import Names
from .auto_pass import AutoPass
from .card_grid import Labels, browse_piles
from .choosing import Choosing
from .layout import Layout, Seating

T = TypeVar("T")


@dataclass
class Cues:
    """What the running animation tells the drawing code, beyond the view."""

    news: str = ""
    """The latest event in words, for the prompt line."""
    in_flight: set[Card] = field(default_factory=set)
    """Cards that an animation is drawing, so the table must not."""
    flinching: Card | None = None
    spotlight: Card | None = None
    """The spell that is held up for all to read."""
    shown: Cards = ()
    """The cards of a hand that are held up for all to read."""
    introduced: int | None = None
    """While the bosses are being introduced, how many are face up."""


class BoardState(Board[BossView], ABC):
    def __init__(self, context: BoardContext, view: BossView) -> None:
        super().__init__(context, view)
        self.choosing, self.auto_pass = Choosing(context, lambda: self.view), AutoPass(context)
        self.cues = Cues()
        self._cache: dict[Hashable, object] = {}
        self.views_shown = 0
        self.forecast = Belated[Forecast](frames=1)
        self.enlarged: int | None = None
        """The rival whose dungeon was last raided, or that the player asked to see large."""
        self._followed: int | None = None
        self.lay_out(Box((0, 0), DESIGN_SIZE))
        self._follow()

    def lay_out(self, window: Box) -> None:
        table, own = self.view.table, min(self.auto_pass.people, default=0)
        players, slots = len(table.players), [len(player.dungeon) for player in table.players]
        enlarged = (own + 1) % players if self.enlarged is None else self.enlarged
        seating = Seating(
            players, own, enlarged, max(table.rules.max_rooms, *slots), table.in_use.items
        )
        self.layout = Layout(window, seating)

    def enlarge(self, seat: int) -> None:
        if seat not in (self.layout.seating.own, self.enlarged):
            self.enlarged = seat
            self.lay_out(self.layout.window)

    def _follow(self) -> None:
        """Enlarges a dungeon as its raid begins and, at a shared screen, that of the viewer."""
        table, seat = self.view.table, self.view.seat
        if table.phase is Phase.ADVENTURE and table.active is not None:
            raided = table.visit or table.players[table.active].entrance
            seat = table.active if raided else None
        if seat is not None and seat != self._followed:
            self.enlarge(seat)
        self._followed = seat

    def show(self, view: BossView, sound: str = "") -> None:
        if view is not self.view:
            self.view, self._cache = view, {}
            self.views_shown += 1
            self._follow()
        if sound:
            self.sound(sound)

    def cached(self, key: Hashable, compute: Callable[[], T]) -> T:
        """What `compute` returns, kept under `key` until the view changes."""
        if key not in self._cache:
            self._cache[key] = compute()
        return cast(T, self._cache[key])

    @property
    def may_lag(self) -> bool:
        """Whether figures may be a frame or two late. At a shared screen they could be secrets."""
        return self.context.busy and not (self.context.asking or self.auto_pass.shared)

    @property
    def wide_hand(self) -> bool:
        """The opening hand is new to its owner, so it takes the recap's space to be read whole."""
        seat, table = self.view.seat, self.view.table
        return seat is not None and not table.turn and len(table.players[seat].hand) > 5

    @property
    def names(self) -> Names:
        return self.cached("names", self._names)

    def _names(self) -> Names:
        players, people = self.view.table.players, self.auto_pass.people
        bosses = tuple(self.name(p.seat) if p.boss.hidden else str(p.boss) for p in players)
        return Names(bosses, min(people) if len(people) == 1 else None)

    def name(self, seat: int) -> str:
        boss, occupant = self.view.table.players[seat].boss, self.context.seats[seat]
        return str(boss) if occupant.bot and not boss.hidden else occupant.name

    def at(self, place: Place) -> Point:
        return self.layout.point(self.view.table, place, self.view.seat)

    def browse(
        self, title: str, piles: Sequence[Shown], captions: Mapping[Card, str] | None = None
    ) -> None:
        """Opens a dialog in which to look through `piles`."""
        labels = Labels(self.view.table, self.names, captions or {})
        draw = partial(browse_piles, piles=piles, labels=labels)
        size = 1220, 450 if len(piles) == 1 and len(piles[0].cards) <= 5 else 690
        self.context.app.push(InfoDialog(self.context.app, title, size, draw, (pygame.K_d,)))
