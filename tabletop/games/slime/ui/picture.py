"""Draws the Slime table as it stands, and takes the viewer's input."""

import math
from abc import ABC
from collections.abc import Hashable
from functools import partial

import pygame

from tabletop.ui import theme
from tabletop.ui.board import Board, BoardContext
from tabletop.ui.canvas import DESIGN_SIZE
from tabletop.ui.controls import Control
from tabletop.ui.layout import (
    CENTRE,
    RIGHT,
    Box,
    Point,
    around,
    cut_left,
    cut_right,
    cut_top,
    rows,
    spread,
)
from tabletop.ui.sprites import draw_card
from tabletop.ui.tween import Pose
from tabletop.ui.widgets import Ui

from .. import text
from ..cards import Card
from ..rules import size_of, strongest
from ..state import SlimeView
from . import count, pets
from .faces import BACK, HEIGHT, WIDTH, blinks, front
from .gauge import draw_gauge
from .layout import Layout
from .pets import Pet
from .piles import PileDialog

_TYPICAL_CARD = 0.075
"""How much a rival's slime grows for each card, which shows nothing of their values."""


def hand_keys(hand: tuple[Card, ...]) -> list[Hashable]:
    return [("hand", card, hand[:place].count(card)) for place, card in enumerate(hand)]


class SlimePicture(Board[SlimeView], ABC):
    def __init__(self, context: BoardContext, view: SlimeView) -> None:
        super().__init__(context, view)
        people = [number for number, seat in enumerate(context.seats) if seat.bot is None]
        self.layout = Layout(Box((0, 0), DESIGN_SIZE), view.players, (people or [0])[0])
        self.reset()

    def reset(self) -> None:
        self.faces: dict[int, str] = {}
        self.news = ""
        self.counted: int | None = None
        """During the count, how many cards of each pile have been added up."""
        self.titled: set[int] = set()

    def show(self, view: SlimeView) -> None:
        self.view = view
        if view.seat is not None:
            self.layout = Layout(self.layout.window, view.players, view.seat)

    def hand_box(self, window: Box) -> Box:
        return self.layout.hand.inflate(16, 26)

    def prompt_box(self, window: Box) -> Box:
        prompt = self.layout.prompt
        return prompt if self.counted is None else around(self.layout.hand.center, *prompt.size)

    @property
    def covers_hand(self) -> bool:
        return self.counted is not None

    def knows_size(self, seat: int) -> bool:
        view = self.view
        told = self.context.app.settings.count_for_me or view.open_hands or view.over
        return seat == view.seat or bool(told)

    def pet(self, seat: int) -> Pet:
        view, pile = self.view, self.view.won[seat][: self.counted]
        known = self.knows_size(seat) or self.counted is not None
        growth = size_of(pile) / view.rules.perfect_size
        if not known:
            growth = min(len(pile) * _TYPICAL_CARD, 0.9)
        face = "idle"
        if known and growth >= 0.8:
            face = "proud" if growth == 1 else "worried" if growth < 1 else "panic"
        if seat != self.layout.anchor and self.counted is None:
            growth = min(growth, 0.9)
        spring = self.motion.number(("wobble", seat), 0, 0.9)
        titled = seat in self.titled or (view.over and self.counted is None and view.counts)
        return Pet(
            seat,
            self.motion.number(("growth", seat), growth),
            self.faces.get(seat, face),
            spring ** (1 / 3) * math.cos(14 * spring ** (1 / 3)) if spring > 0 else 0,
            view.counts[-1].titles[seat] if titled else None,
        )

    def feet(self, seat: int) -> Point:
        spot = self.layout.feet(seat)
        if self.counted is not None:
            spot = count.podium(self.layout.table, self.view.players)[seat]
        return self.motion.pose(("pet", seat), Pose(*spot), 0.5).at

    def draw(self, ui: Ui) -> None:
        if ui.box != self.layout.window:
            self.layout = Layout(ui.box, self.view.players, self.layout.anchor)
            self.motion.finish()
        ui.backdrop("slime/glade")
        self._draw_bar(ui)
        for seat in range(self.view.players):
            self._draw_seat(ui, seat)
        if self.counted is None:
            self._draw_round(ui)
        else:
            self._draw_count(ui)
        self.effects.draw(ui)

    def _draw_bar(self, ui: Ui) -> None:
        view, bar = self.view, Box(0, 0, ui.box.w, theme.BAR)
        ui.fill(bar, theme.OUTLINE)
        done = sum(map(len, view.won)) // view.players
        total = done + max(view.hand_sizes) + (len(view.trick) == view.players)
        words = (
            f"Game {view.game} of {view.rules.games}  ·  Round {min(done + 1, total)} of {total}"
        )
        ui.text(words, cut_left(bar.move(14, 0), 300), theme.STRONG)
        goal = f"Grow to {view.rules.perfect_size}. At {view.rules.burst_from} you burst."
        ui.text(goal, around(bar.center, 400, bar.h), theme.BODY.tinted(theme.SOFT), CENTRE)

    def _draw_seat(self, ui: Ui, seat: int) -> None:
        view, (x, y) = self.view, self.feet(seat)
        if seat != self.layout.anchor and self.counted is None:
            self._draw_rival_hand(ui, seat)
        self.pet(seat).draw(ui, (x, y), ui.time)
        to_play = (view.dealer + len(view.trick)) % view.players
        waiting = seat == to_play and len(view.trick) < view.players and any(view.hand_sizes)
        plate = around((x, y + 42), 200, 46)
        ui.panel(plate, theme.GLASS)
        if waiting:
            ui.frame(plate, theme.GOLD)
        if seat == view.dealer and any(view.hand_sizes):
            ui.sprite("slime/props/lead", (plate.x + 6, plate.y - 6))
        plate = plate.inflate(-18, -6)
        top, sitter = cut_top(plate, 21), self.context.seats[seat]
        points = view.points[seat]
        if self.counted is not None and seat not in self.titled:
            points -= view.counts[-1].points[seat]
        ui.tag(f"{points} pt{'s' * (points != 1)}", (x + 84, y + 10), theme.BRASS)
        ui.text(sitter.name, top, theme.Style(17, pets.COLOURS[seat], "bold"))
        won = len(view.won[seat]) // view.players
        took = f"{won} round{'' if won == 1 else 's'} won"
        if self.knows_size(seat) and seat != view.seat and self.counted is None:
            took = f"size {view.sizes[seat]}"
        ui.text(took, cut_right(plate, 96), theme.SMALL, RIGHT)
        ui.text(sitter.role if sitter.bot else "", plate, theme.SMALL)

    def _draw_rival_hand(self, ui: Ui, seat: int) -> None:
        if self.view.open_hands:
            hand, row = self.view.open_hands[seat], self.layout.open_hand(seat)
            for card, cell in zip(hand, spread(row, len(hand), 24, 1), strict=True):
                ui.panel(cell.move(0, 7).inflate(0, 14), theme.CARD)
                ui.text(
                    str(card.value), cell.move(0, -2), theme.LABEL.tinted(theme.OUTLINE), CENTRE
                )
                ui.sprite(f"slime/marks/{card.colour}", (cell.centerx, cell.bottom + 1), 1.5)
        for place, pose in enumerate(self.layout.fan(seat, self.view.hand_sizes[seat])):
            draw_card(ui, self.motion.pose(("fan", seat, place), pose, 0.4), BACK)

    def _draw_round(self, ui: Ui) -> None:
        view, layout = self.view, self.layout
        cells = layout.held(len(view.hand))
        looked_at = self._declare_hand(ui, cells)
        words, could_be = self._forecast(looked_at)
        self._draw_trick(ui)
        self._draw_prompt(ui, words)
        if self.knows_size(layout.anchor):
            size = self.motion.number(("size", layout.anchor), view.sizes[layout.anchor])
            draw_gauge(ui, layout.gauge, size, view.rules, pets.COLOURS[layout.anchor], could_be)
        pile, last = rows(layout.buttons, 2)
        show_pile = self._show_pile if view.seat is not None else None
        ui.button(pile, "Your pile", show_pile, hotkeys=(pygame.K_w,), style=theme.LABEL)
        show_last = self._show_last_round if view.last_round else None
        ui.button(last, "Last round", show_last, hotkeys=(pygame.K_l,), style=theme.LABEL)
        self._draw_hand(ui, cells)

    def _declare_hand(self, ui: Ui, cells: list[Box]) -> Card | None:
        """Returns the card that is hovered, focused or dragged."""
        looked_at = None
        for card, key, cell in zip(self.view.hand, hand_keys(self.view.hand), cells, strict=True):
            control = Control(key, cell.inflate(6, 24), preferred=True)
            if self.context.asking:
                control.action, control.drop = (
                    partial(self.context.play, card),
                    partial(self._drop, card),
                )
            hot = ui.add(control)
            if ui.controls.dragged == key or (hot and ui.controls.dragged is None):
                looked_at = card
        return looked_at

    def _drop(self, card: Card, at: Point) -> None:
        if at[1] < self.layout.hand.y - 20:
            self.context.play(card)

    def _draw_hand(self, ui: Ui, cells: list[Box]) -> None:
        controls, hand = ui.controls, self.view.hand
        raised = controls.dragged or controls.focus
        keys = hand_keys(hand)
        if raised in keys and controls.dragged is None:
            # The others make way, so that the raised card hides no number.
            middle = cells[keys.index(raised)].x
            cells = [
                cell.move(math.copysign(18, cell.x - middle) * (cell.x != middle), 0)
                for cell in cells
            ]
        cards = zip(hand, keys, cells, strict=True)
        for card, key, cell in sorted(cards, key=lambda held: held[1] == raised):
            rest = Pose(cell.centerx, cell.centery + (0 if self.context.asking else 10))
            if key == controls.dragged:
                rest = Pose(*controls.pointer)
            elif key == raised:
                rest = Pose(cell.centerx, cell.bottom - HEIGHT * 0.75 + 4, 1.5)
            hinted = str(card) == str(self.context.suggested)
            pose = self.motion.pose(key, rest, 0.35 if self.news else 0.14)
            outline = around(pose.at, WIDTH * pose.size, HEIGHT * pose.size)
            if self.context.asking:
                ui.glow(outline, theme.GOLD if hinted else theme.GREEN)
            draw_card(ui, pose, front(card, blinks(card, ui.time)), BACK)
            ui.focus_ring(key, outline)
            if hinted:
                ui.tag("Try this", (outline.centerx, outline.y - 12), theme.BRASS)

    def _draw_trick(self, ui: Ui) -> None:
        view = self.view
        for place in range(view.players):
            seat = (view.dealer + place) % view.players
            spot = self.layout.played(seat)
            outline = around(spot.at, WIDTH, HEIGHT)
            if place >= len(view.trick):
                asked = self.context.asking and seat == view.seat
                ui.frame(outline, theme.GREEN if asked else "#1d5a3c")
                continue
            card, key = view.trick[place], ("trick", place)
            hot = ui.add(Control(key, outline)) and ui.controls.dragged is None
            pose = self.motion.pose(
                key, spot._replace(size=1.5 if hot else 1), 0.15 if hot else 0.35
            )
            outline = around(pose.at, WIDTH * pose.size, HEIGHT * pose.size)
            landed = math.dist(pose.at, spot.at) < 8
            best = place == strongest(view.trick) and landed
            if best:
                ui.glow(outline, theme.GOLD)
            draw_card(ui, pose, front(card, blinks(card, ui.time)), BACK)
            ui.focus_ring(key, outline)
            weak = card.colour == view.trick[0].colour
            if best or (weak and landed):
                tag = "Taking it" if best else "Weak"
                ui.tag(
                    tag, (outline.centerx, outline.bottom - 2), theme.BRASS if best else theme.DARK
                )

    def _forecast(self, looked_at: Card | None) -> tuple[str, int | None]:
        view = self.view
        if looked_at and self.context.asking:
            return text.consequence((*view.trick, looked_at), view.sizes_in_play_order, view.rules)
        if not view.trick:
            return "Nobody has to follow colour. The strongest card takes them all.", None
        best = view.trick[strongest(view.trick)]
        worth = f"The round is worth {size_of(view.trick)} so far."
        if len(view.trick) == 1:
            return f"{best.name.capitalize()} was led, so {best.colour} is weak. {worth}", None
        why = text.why_strongest(view.trick)
        return f"{best.name.capitalize()} is strongest: {why}. {worth}", None

    def _draw_prompt(self, ui: Ui, detail: str) -> None:
        view, box = self.view, self.layout.prompt
        ui.panel(box, theme.GLASS)
        words = self.news or self.context.status
        if self.context.asking and view.prompt and view.seat is not None:
            ui.frame(box, theme.GOLD)
            words = f"Your turn. {view.prompt.text}"
        elif not words:
            words = f"{self.name((view.dealer + len(view.trick)) % view.players)} to play…"
        box = box.inflate(-24, -8)
        ui.text(words, cut_top(box, 25), theme.STRONG, CENTRE)
        ui.text(detail, box, theme.Style(16, theme.PAPER), CENTRE)

    def _draw_count(self, ui: Ui) -> None:
        view, table = self.view, self.layout.table
        heading = around((table.centerx, table.centery - 250), 800, 50)
        ui.text(f"Game {view.game}: the count", heading, theme.HEADING, CENTRE)
        for seat in range(view.players):
            x, y = self.feet(seat)
            size = size_of(view.won[seat][: self.counted])
            draw_gauge(ui, around((x, y + 90), 200, 34), size, view.rules, pets.COLOURS[seat])
            if seat in self.titled:
                count.draw_title(ui, (x, y), view, seat)
        if self.context.held:
            label = "See the result" if view.over else "Next game"
            box = around((table.centerx, table.centery + 250), 260, 50)
            ui.button(box, label, self.context.release, primary=True)

    def _show_pile(self) -> None:
        pile = self.view.won[self.view.seat or 0]
        summary = f"{len(pile)} cards: your size is {size_of(pile)}."
        self.context.app.push(
            PileDialog(
                self.context.app,
                "Your pile",
                summary if pile else "You have won no round yet.",
                pile,
            )
        )

    def _show_last_round(self) -> None:
        assert self.view.last_round
        dealer, cards, taker = self.view.last_round
        names = [self.name((dealer + place) % len(cards)) for place in range(len(cards))]
        best = strongest(cards)
        summary = (
            f"{self.name(taker)} took it with {cards[best].name}: {text.why_strongest(cards)}."
        )
        self.context.app.push(
            PileDialog(self.context.app, "Last round", summary, cards, names, best)
        )
