"""Animates what happens at the Slime table."""

from collections.abc import Sequence
from dataclasses import replace

from tabletop.core.game import Event
from tabletop.ui import theme
from tabletop.ui.animation import HOLD, Script
from tabletop.ui.layout import Box
from tabletop.ui.tween import Pose
from tabletop.ui.widgets import Ui

from .. import text
from ..cards import Card
from ..events import Counted, Dealt, Played, Round, Taken
from ..rules import Title, size_of
from ..state import SlimeView
from . import count, pets
from .faces import BACK, front
from .picture import SlimePicture, hand_keys


class SlimeBoard(SlimePicture):
    def opening(self) -> Script:
        return self._deal(self.view)

    def perform(self, event: Event, after: SlimeView) -> Script:
        match event:
            case Dealt():
                yield from self._deal(after)
            case Played(seat, card):
                yield from self._play(seat, card, after)
            case Taken(taken):
                yield from self._take(taken, after)
            case Counted():
                yield from self._count(after)

    def draw_result(self, ui: Ui, box: Box, winners: Sequence[int]) -> None:
        count.draw_result(ui, box, self.view, self.context.seats, winners)

    def label(self, move: Card, view: SlimeView) -> str:
        return move.name.capitalize()

    def _deal(self, after: SlimeView) -> Script:
        self.news = text.news(Dealt(after.game, after.dealer), self.does)
        self.show(replace(after, hand=(), hand_sizes=(0,) * after.players, open_hands=()))
        self.sound("shuffle")
        yield 0.4
        self.sound("deal")
        self.show(after)
        deck = Pose(*self.layout.middle, face=-1)
        for place, key in enumerate(hand_keys(after.hand)):
            self.motion.launch(key, deck, 0.07 * place)
        for seat, size in enumerate(after.hand_sizes):
            for place in range(size):
                self.motion.launch(("fan", seat, place), deck, 0.07 * place + 0.015 * seat)
        yield 0.07 * max(after.hand_sizes) + 0.5
        self.news = ""

    def _play(self, seat: int, card: Card, after: SlimeView) -> Script:
        if self.context.seats[seat].bot:
            yield 0.2
        start = self.motion.where(("hand", card, 0)) or Pose(*self.layout.hand.center, face=-1)
        if seat != self.layout.anchor:
            start = self.layout.fan(seat, 1)[0]
        self.sound("card")
        self.motion.launch(("trick", len(after.trick) - 1), start)
        self.show(after)
        yield 0.4

    def _take(self, taken: Round, after: SlimeView) -> Script:
        dealer, cards, taker = taken
        self.news = text.news(Taken(taken), self.does)
        yield 0.9
        self.faces[taker] = "gulp"
        mouth = Pose(*self.pet(taker).mouth(self.layout.feet(taker)), size=0.15, angle=120)
        for place, card in enumerate(cards):
            spot = self.layout.played((dealer + place) % len(cards))
            self.effects.fly(front(card), spot, mouth, 0.4 + 0.05 * place)
        self.show(replace(after, won=self.view.won))
        yield 0.35 + 0.05 * len(cards)
        self.show(after)
        self.faces[taker] = "chew"
        self.sound("gulp")
        self._wobble(taker)
        self.effects.burst(mouth.at, (pets.COLOURS[taker], theme.WHITE), 12, 70)
        self.effects.say(f"{size_of(cards):+}", (mouth.x, mouth.y - 50), theme.GOLD)
        yield 0.45
        self.faces.clear()
        self.news = ""

    def _count(self, after: SlimeView) -> Script:
        self.show(after)
        # Everyone watches the count, and the next hand is dealt straight after it.
        self.context.draw_curtain()
        self.counted, self.titled = 0, set()
        spots, result = count.podium(self.layout.table, after.players), after.counts[-1]
        yield 0.9
        longest = max(map(len, after.won))
        pace = min(0.16, 2.4 / max(longest, 1))
        for place in range(longest):
            for (x, y), pile in zip(spots, after.won, strict=True):
                if place < len(pile):
                    start, end = Pose(x, y - 190, 0.5), Pose(x, y - 50, 0.2)
                    self.effects.fly(front(pile[place]), start, end, 0.3, back=BACK, arc=0)
            yield pace
            self.counted = place + 1
            self.sound("tick")
        yield 0.5
        for seat in sorted(range(after.players), key=lambda seat: result.points[seat]):
            self.titled.add(seat)
            self._wobble(seat)
            heart = spots[seat][0], spots[seat][1] - 60
            if result.titles[seat] is Title.BURST:
                self.sound("burst")
                self.effects.burst(heart, (pets.COLOURS[seat], theme.WHITE), 46, 170)
            elif result.titles[seat] in (Title.BOSS, Title.BIG_BOSS):
                self.sound("crown")
                self.effects.burst(heart, (theme.GOLD, theme.WHITE), 26, 140)
            elif result.titles[seat] is Title.WOSS:
                self.sound("sulk")
            yield 0.55
        yield HOLD
        self.counted, self.titled = None, set()

    def _wobble(self, seat: int) -> None:
        self.motion.launch(("wobble", seat), Pose(1, 0))
