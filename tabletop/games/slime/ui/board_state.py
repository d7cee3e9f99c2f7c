"""What the drawing and the animations of the Slime table share."""

import math
from abc import ABC
from collections.abc import Hashable

from tabletop.ui.board import Board, BoardContext
from tabletop.ui.canvas import DESIGN_SIZE
from tabletop.ui.layout import Box, Point, around
from tabletop.ui.tween import Pose

from ..cards import Card, Cards
from ..rules import size_of
from ..state import SlimeView
from .avatars import INKS, Avatar, colours_of, mood_of, preparing
from .layout import Layout

_GROWTH_PER_HIDDEN_CARD = 0.075
"""A rival's slime grows by the number of cards won, so that it gives away none of their values."""


def hand_keys(hand: tuple[Card, ...]) -> list[Hashable]:
    """A control key for each card. Equal cards are numbered, to tell them apart."""
    return [("hand", card, hand[:place].count(card)) for place, card in enumerate(hand)]


class BoardState(Board[SlimeView], ABC):
    def __init__(self, context: BoardContext, view: SlimeView) -> None:
        super().__init__(context, view)
        self.lay_out(Box((0, 0), DESIGN_SIZE), (context.people or [0])[0])
        self.colours = colours_of(context.seats)
        self.inks = [INKS[colour] for colour in self.colours]
        self._preloading = preparing(self.colours)
        self.reset()

    def lay_out(self, window: Box, own_seat: int) -> None:
        self.layout = Layout(window, self.view.players, own_seat, open_play=self.context.open_play)

    def reset(self) -> None:
        self.expressions: dict[int, str] = {}
        self.news = ""
        self.in_flight: Cards = ()
        """The cards of a round that have left the table, but not yet reached their taker."""
        self.counted: int | None = None
        """During the count, how many cards of each pile have been added up."""
        self.titled: set[int] = set()
        """During the count, the seats whose title has been announced."""

    def show(self, view: SlimeView) -> None:
        self.view = view
        if view.seat is not None:
            self.lay_out(self.layout.window, view.seat)

    @property
    def rounds_taken(self) -> int:
        return (sum(map(len, self.view.won)) + len(self.in_flight)) // self.view.players

    def knows_size(self, seat: int) -> bool:
        view = self.view
        told = self.context.app.settings.count_for_me or view.open_hands or view.over
        return seat == view.seat or bool(told)

    def avatar(self, seat: int) -> Avatar:
        view, pile = self.view, self.view.won[seat][: self.counted]
        known = self.knows_size(seat) or self.counted is not None
        growth = size_of(pile) / view.rules.perfect_size
        if not known:
            growth = min(len(pile) * _GROWTH_PER_HIDDEN_CARD, 0.9)
        face = "idle"
        if known and growth >= 0.8:
            face = "proud" if growth == 1 else "worried" if growth < 1 else "panic"
        if seat != self.layout.own_seat and self.counted is None:
            growth = min(growth, 0.9)
        spring = self.motion.number(("wobble", seat), 0, 0.9)
        titled = seat in self.titled or (view.over and self.counted is None and view.counts)
        title = view.counts[-1].titles[seat] if titled else None
        return Avatar(
            seat,
            self.colours[seat],
            self.motion.number(("growth", seat), growth),
            self.expressions.get(seat, face),
            spring ** (1 / 3) * math.cos(14 * spring ** (1 / 3)) if spring > 0 else 0,
            title,
            mood_of(title, view.rules) if title else None,
        )

    def feet(self, seat: int) -> Point:
        spot = self.layout.feet(seat) if self.counted is None else self.layout.podium(seat)
        return self.motion.pose(("feet", seat), Pose(*spot), 0.5).at

    def plate(self, seat: int) -> Box:
        """The seat's name plate."""
        x, y = self.feet(seat)
        return around((x, y + 42), 200, 46)
